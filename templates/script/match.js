// A game with its settings. The board, the controls and the address are all drawn from this.

/** A new visitor plays against the first. */
const OPPONENTS = ["gentle", "fallible", "perfect", "friend"];
const STYLES = ["ring", "star"];

/**
 * @typedef {object} Match
 * @property {Game} game
 * @property {string} opponent
 * @property {number} side The reader's, against the computer.
 * @property {string} style
 * @property {boolean} hints
 * @property {{ name: string, par: number }} [goal] For a puzzle, the state to reach and the fewest
 *   plies that it takes.
 * @property {{ side?: number, hints?: boolean }} beforeReview The reader's own settings, where going
 *   back to the losing move has changed them for this game alone.
 */

/**
 * @typedef {object} SavedMatch
 * @property {string} address
 * @property {Match["beforeReview"]} [beforeReview] It is kept out of the address, which may be shared.
 */

/**
 * @typedef {object} Setup What the page's author asked for.
 * @property {string} from
 * @property {string} rules
 * @property {number | undefined} ply
 * @property {string} style
 * @property {boolean} reflex
 * @property {Match["goal"]} goal
 */

/**
 * @param {HTMLElement} root
 * @returns {Setup}
 */
function setupOf({ dataset }) {
  const { from = "", rules = "", ply, style = "", goal, par } = dataset;
  const puzzle = goal ? { name: goal, par: Number(par) } : undefined;
  return { from, rules, ply: Number(ply ?? Infinity), style, reflex: "reflex" in dataset, goal: puzzle };
}

/**
 * @param {Setup} setup
 * @param {string} spelling
 * @param {string} rules
 * @returns {Game} A game from there, which is at the author's ply if it is the author's game.
 */
function newGame(setup, spelling = setup.from, rules = setup.rules) {
  const isAuthors = spelling === setup.from && rules === setup.rules;
  return new Game(isAuthors ? turnAt(spelling, rules, setup.ply) : chosenTurn(spelling, rules), setup.reflex);
}

/**
 * @param {string} spelling
 * @param {string} rules
 * @returns {Turn} A start that the reader chose. The opening is at ply 0 for either side.
 */
function chosenTurn(spelling, rules) {
  return turnAt(spelling, rules, isOpening({ spelling }) ? 0 : undefined);
}

/**
 * @param {Setup} setup
 * @returns {Match}
 */
function defaultMatch(setup) {
  const { style, goal } = setup;
  const game = newGame(setup);
  const opponent = goal ? "friend" : OPPONENTS[0];
  return { game, opponent, side: moverOf(game.start), style, hints: false, goal, beforeReview: {} };
}

/**
 * @param {Match} match
 * @param {Partial<Match>} changes
 * @returns {Match} A setting that the reader changes is no longer put back after a review.
 */
function changedMatch(match, changes) {
  const untouched = Object.entries(match.beforeReview).filter(([name]) => !(name in changes));
  return { ...match, ...changes, beforeReview: Object.fromEntries(untouched) };
}

/**
 * @param {Match} match
 * @param {number} plies
 * @returns {Match} The match after so many, with hints on and the reader to move.
 */
function reviewedMatch(match, plies) {
  const game = match.game.upTo(plies);
  const side = isReaders(match, game.now) ? match.side : moverOf(game.now);
  const beforeReview = { side: match.side, hints: match.hints, ...match.beforeReview };
  return { ...match, game, side, hints: true, beforeReview };
}

/**
 * @param {Match} match
 * @param {Game} game
 * @returns {Match} Another game, with the reader's own settings.
 */
function nextMatch(match, game) {
  return { ...match, ...match.beforeReview, game, beforeReview: {} };
}

/**
 * @param {Match} match
 * @returns {"playing" | "stalemate" | "draw" | "solved"}
 */
function stageOf({ game, goal }) {
  if (stateOf(game.now).name === goal?.name) return "solved";
  if (game.moves.length === 0) return "stalemate";
  return !goal && game.visits >= VISITS_FOR_A_DRAW ? "draw" : "playing";
}

/**
 * @param {Match} match
 * @param {Turn} turn
 * @returns {boolean} Whether that turn is the reader's to play, and not the computer's.
 */
function isReaders({ opponent, side }, turn) {
  return opponent === "friend" || moverOf(turn) === side;
}

/**
 * @param {Match} match
 * @returns {"reader" | "computer" | undefined} Who is to move, unless the game is over.
 */
function awaited(match) {
  if (stageOf(match) !== "playing") return undefined;
  return isReaders(match, match.game.now) ? "reader" : "computer";
}

/**
 * @param {Match} match
 * @returns {Game | undefined} The game before the reader's last move, if there was one.
 */
function undone(match) {
  const wereReaders = match.game.turns.slice(0, -1).map((turn) => isReaders(match, turn));
  const plies = wereReaders.lastIndexOf(true);
  return plies < 0 ? undefined : match.game.upTo(plies);
}
