// A game with its settings. The board, the controls and the address are all drawn from this.

const OPPONENTS = ["fallible", "perfect", "friend"];
const SIDES = ["black", "white"];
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
  const ply = spelling === setup.from && rules === setup.rules ? setup.ply : undefined;
  return new Game(turnAt(spelling, rules, ply), setup.reflex);
}

/**
 * @param {Setup} setup
 * @returns {Match}
 */
function usualMatch(setup) {
  const { style, goal } = setup;
  const game = newGame(setup);
  return { game, opponent: goal ? "friend" : OPPONENTS[0], side: moverOf(game.start), style, hints: false, goal };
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
 * @returns {boolean}
 */
function isReaders({ opponent, side }, turn) {
  return opponent === "friend" || moverOf(turn) === side;
}

/**
 * @param {Match} match
 * @returns {Game | undefined} The game before the reader's last move, if there was one.
 */
function undone(match) {
  const plies = match.game.turns.slice(0, -1).findLastIndex((turn) => isReaders(match, turn));
  return plies < 0 ? undefined : match.game.upTo(plies);
}
