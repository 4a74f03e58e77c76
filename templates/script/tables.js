// Loads the tables for each size of board, and looks positions up in them.

const SIDES = ["black", "white"];

/** The size of board whose positions have letters for names. */
const LETTERED_POINTS = 8;

/**
 * @typedef {object} Turn A position, in the orientation that the players see.
 * @property {string} spelling With `~` before it if White is to move.
 * @property {Phase} phase
 */

/**
 * For every spelt position of the sizes that are loaded: the index of its state, and which point
 * of the state's own diagram each of its points is.
 * @type {Map<string, { index: number, points: number[] }>}
 */
const orientations = new Map();

/**
 * @param {number} points
 * @returns {Promise<Tables | undefined>} Nothing, if there are none or they cannot be had.
 */
async function loadTables(points) {
  if (points in TABLE_FILES && !window.TABLES?.[points]) {
    await loadScript(TABLE_FILES[points]);
    window.TABLES?.[points]?.states.forEach(addOrientations);
  }
  return window.TABLES?.[points];
}

/**
 * Loads the tables without which a widget cannot start, or says in it that they are missing.
 * @param {Element} widget
 * @param {number} points
 * @returns {Promise<Tables | undefined>}
 */
async function loadTablesFor(widget, points) {
  const tables = await loadTables(points);
  widget.querySelector(".unloaded")?.remove();
  if (!tables)
    widget.prepend(make("p", { className: "unloaded screen-only" }, asRefusal([say("status-unloaded", { points })])));
  return tables;
}

/**
 * Notes a state turned and flipped in every way.
 * @param {State} state
 * @param {number} index
 * @returns {void}
 */
function addOrientations(state, index) {
  const cells = cellsOf(state.spelling);
  const rim = [...cells.keys()].slice(0, -1);
  const turns = rim.map((steps) => [...rim.slice(steps), ...rim.slice(0, steps)]);
  for (const order of [...turns, ...turns.map((turn) => [...turn].reverse())]) {
    const board = `${order.map((point) => cells[point]).join("")}/${cells.at(-1)}`;
    orientations.set(withMover(board, moverOf(state)), { index, points: [...order, rim.length] });
  }
}

/**
 * @param {string} spelling
 * @returns {{ index: number, points: number[] }}
 */
function orientationOf(spelling) {
  const orientation = orientations.get(spelling);
  if (orientation) return orientation;
  throw new Error(`The tables have no ${spelling}`);
}

/**
 * @param {string} spelling On a board whose tables are loaded.
 * @returns {Tables}
 */
function tablesOf(spelling) {
  return /** @type {Tables} */ (window.TABLES?.[pointsOf(spelling)]);
}

/**
 * @param {{ spelling: string }} turn
 * @returns {State}
 */
function stateOf({ spelling }) {
  return tablesOf(spelling).states[orientationOf(spelling).index];
}

/**
 * @param {{ spelling: string }} turn
 * @returns {number} 0 for Black and 1 for White.
 */
function moverOf({ spelling }) {
  return Number(spelling.startsWith("~"));
}

/**
 * @param {{ spelling: string }} turn
 * @returns {boolean} Whether its name is a letter, and not the whole board spelt out.
 */
function isLettered({ spelling }) {
  return pointsOf(spelling) === LETTERED_POINTS;
}

/**
 * @param {{ spelling: string }} turn
 * @returns {boolean} Whether the counters stand as they do at the start, whoever is to move.
 */
function isOpening(turn) {
  return stateOf(turn).node === stateOf({ spelling: tablesOf(turn.spelling).opening }).node;
}

/**
 * @param {string} board Its spelling or its name.
 * @param {number} mover
 * @returns {string}
 */
function withMover(board, mover) {
  return mover ? `~${board}` : board;
}

/**
 * @param {string} text
 * @returns {string} Without spaces, and with the plain marks that a phone or a word processor replaces.
 */
function retyped(text) {
  return text
    .replace(/[˜∼～]/g, "~")
    .replace(/[∗⁎＊]/g, "*")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

/**
 * @param {Tables} tables
 * @param {string} text A name, a slug or a spelt board.
 * @returns {string | undefined} Its spelling.
 */
function findPosition(tables, text) {
  const spelt = retyped(text)
    .toUpperCase()
    .replace(/^(.*)-W$/, "~$1");
  if (orientations.has(spelt) && tablesOf(spelt) === tables) return spelt;
  const isTyped = (/** @type {string} */ name) => name.toLowerCase() === retyped(text).toLowerCase();
  return tables.states.find(({ name, slug, aliases = [] }) => [name, slug, ...aliases].some(isTyped))?.spelling;
}

/**
 * @param {string} spelling
 * @param {string} rules
 * @param {number} [ply] Without it, the default ply for that position.
 * @returns {Turn}
 */
function turnAt(spelling, rules, ply) {
  const { phases, defaults } = tablesOf(spelling).rules[rules];
  return { spelling, phase: phases[Math.min(ply ?? defaults[orientationOf(spelling).index], phases.length - 1)] };
}

/**
 * @param {string} address Of a position's page, as in `b-w.html#ascher-ply-3`, or of a game.
 * @returns {Promise<Turn | undefined>} The position that it shows, under its rules.
 */
async function turnLinkedBy(address) {
  const { pathname, hash } = new URL(address, location.href);
  const { from, rules, ply } = Object.fromEntries(fieldsIn(hash));
  const tables = await loadTables(from ? pointsOf(from) : LETTERED_POINTS);
  const spelling = tables && findPosition(tables, from ?? pathname.replace(/.*\/|\.html$/g, ""));
  if (!spelling) return undefined;
  // A page's anchor with no ply is for the rest of the game.
  const [name, plies = Infinity] = from ? [rules, ply] : hash.slice(1).split("-ply-");
  return turnAt(spelling, name in tables.rules ? name : Object.keys(tables.rules)[0], Number(plies));
}

/**
 * Makes a node preview a position other than the one that the build linked it to.
 * @param {SVGElement} node
 * @param {Turn} turn
 * @returns {void}
 */
function setPreview(node, { spelling, phase }) {
  node.dataset.preview = `#from=${spelling}&rules=${phase.rules}&ply=${phase.ply}`;
}

/**
 * @param {{ spelling: string }} turn
 * @returns {HTMLElement[]} The names of the side to move and of the other.
 */
function playersAt(turn) {
  const { players } = tablesOf(turn.spelling);
  return [players[moverOf(turn)], players[1 - moverOf(turn)]].map(phraseSpan);
}

// A spelling, such as `~.WWWBBBB/W`, is the rim clockwise and then the centre. `~` means White to move.

/**
 * @param {string} spelling
 * @returns {string[]} What stands on each point: round the rim, and then in the centre.
 */
function cellsOf(spelling) {
  return [...spelling.replace(/[~/]/g, "")];
}

/**
 * @param {string} spelling
 * @returns {number} How many points the rim has.
 */
function pointsOf(spelling) {
  return cellsOf(spelling).length - 1;
}

/**
 * @param {string} spelling
 * @returns {number}
 */
function emptyPoint(spelling) {
  return cellsOf(spelling).indexOf(".");
}

/**
 * @param {string} spelling
 * @param {number} point An index in its cells.
 * @returns {string} The point as a move names it.
 */
function pointName(spelling, point) {
  return point === pointsOf(spelling) ? "c" : String(point + 1);
}

/**
 * @param {string} spelling
 * @param {number} one
 * @param {number} other
 * @returns {string} The board with the contents of two points exchanged, and no side to move.
 */
function swapped(spelling, one, other) {
  const cells = cellsOf(spelling);
  [cells[one], cells[other]] = [cells[other], cells[one]];
  return `${cells.slice(0, -1).join("")}/${cells.at(-1)}`;
}
