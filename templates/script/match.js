// A game, and a match, which is a game with its settings. The board, the controls and the address
// are all drawn from the match.

/** A game ends as a draw when one state has come up this often. */
const VISITS_FOR_A_DRAW = 3;

/** A game never changes. A move makes another. */
class Game {
  /**
   * @param {Position} start
   * @param {Attempt[]} played
   */
  constructor(start, played = []) {
    this.start = start;
    this.played = played;
    this.positions = [start, ...played.map((move) => move.next)];
    this.now = this.positions[played.length];
    this.isDrawn = this.visitsTo(this.now) >= VISITS_FOR_A_DRAW;
  }

  /**
   * @param {Position} position
   * @returns {number} How many times the game has met that state.
   */
  visitsTo({ identity }) {
    return this.positions.filter((position) => position.identity === identity).length;
  }

  /**
   * @param {Attempt} move
   * @returns {Game}
   */
  after(move) {
    return new Game(this.start, [...this.played, move]);
  }

  /**
   * @param {number} plies
   * @returns {Game} The game as it was after so many.
   */
  upTo(plies) {
    return new Game(this.start, this.played.slice(0, plies));
  }
}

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
 * @property {Goal} [goal] Only a puzzle has one.
 * @property {{ side?: number, hints?: boolean }} beforeReview The reader's own settings, where going
 *   back to the losing move has changed them for this game alone.
 */

/** @typedef {{ name: string, par: number }} Goal The state to reach, and the fewest plies that it takes. */

/**
 * What the page's author asked for.
 * @typedef {{ from: string, rules: string, ply: number, style: string, reflex: boolean, goal?: Goal }} Setup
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
 * @returns {Match}
 */
function defaultMatch(setup) {
  const { style, goal } = setup;
  const game = new Game(new Position(setup.from, setup));
  const opponent = goal ? "friend" : OPPONENTS[0];
  return { game, opponent, side: game.start.mover, style, hints: false, goal, beforeReview: {} };
}

/**
 * @param {Match} match
 * @returns {"reader" | "computer" | "stalemate" | "draw" | "solved"} Who is to move, or how the game has ended.
 */
function stageOf(match) {
  const { game, goal } = match;
  if (game.now.state.name === goal?.name) return "solved";
  if (game.now.moves.length === 0) return "stalemate";
  if (game.isDrawn && !goal) return "draw";
  return isReaders(match, game.now) ? "reader" : "computer";
}

/**
 * @param {Match} match
 * @param {Position} position
 * @returns {boolean} Whether that one is the reader's to play, and not the computer's.
 */
function isReaders({ opponent, side }, { mover }) {
  return opponent === "friend" || mover === side;
}

/**
 * @param {Match} match
 * @returns {Game | undefined} The game before the reader's last move, if there was one.
 */
function undone(match) {
  const wereReaders = match.game.positions.slice(0, -1).map((position) => isReaders(match, position));
  const plies = wereReaders.lastIndexOf(true);
  return plies < 0 ? undefined : match.game.upTo(plies);
}
