// Loads the tables for each size of board, and finds a position in them by what it is called.

const SIDES = ["black", "white"];

/** The size of board whose positions have letters for names. */
const LETTERED_POINTS = 8;

/**
 * For every spelt position of the sizes that are loaded: its tables, the index of its state, and
 * which point of the state's own diagram each of its points is.
 * @type {Record<string, { tables: Tables, index: number, points: number[] }>}
 */
const orientations = {};

/**
 * @param {number} points
 * @returns {Promise<Tables | undefined>} Nothing, if there are none or they cannot be had.
 */
async function loadTables(points) {
  if (points in TABLE_FILES && !window.TABLES?.[points]) {
    await loadScript(TABLE_FILES[points]);
    if (window.TABLES?.[points]) addOrientations(window.TABLES[points]);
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
  const refusal = asRefusal([say("status-unloaded", { points })]);
  widget.querySelector(".unloaded")?.remove();
  if (!tables) widget.prepend(make("p", { className: "unloaded screen-only" }, refusal));
  return tables;
}

/**
 * Notes each state, turned and flipped in every way.
 * @param {Tables} tables
 * @returns {void}
 */
function addOrientations(tables) {
  const rim = [...Array(pointsOf(tables.opening)).keys()];
  const turns = rim.map((steps) => [...rim.slice(steps), ...rim.slice(0, steps)]);
  for (const order of [...turns, ...turns.map((turn) => [...turn].reverse())]) {
    for (const [index, { spelling }] of tables.states.entries()) {
      const cells = cellsOf(spelling);
      const board = `${order.map((point) => cells[point]).join("")}/${cells.at(-1)}`;
      orientations[withMover(board, moverOf(spelling))] = { tables, index, points: [...order, rim.length] };
    }
  }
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
function findSpelling(tables, text) {
  const typed = retyped(text).toUpperCase();
  const spelt = typed.replace(/^(.*)-W$/, "~$1");
  if (orientations[spelt]?.tables === tables) return spelt;
  const isTyped = (/** @type {string} */ name) => name.toUpperCase() === typed;
  return tables.states.find(({ name, slug, aliases = [] }) => [name, slug, ...aliases].some(isTyped))?.spelling;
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
 * @returns {number} 0 for Black and 1 for White.
 */
function moverOf(spelling) {
  return Number(spelling.startsWith("~"));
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
