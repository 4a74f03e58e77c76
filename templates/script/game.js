// A game, as its start and its moves.

/** A game ends as a draw when one state has come up this often. */
const VISITS_FOR_A_DRAW = 3;

/**
 * @param {Turn} turn
 * @returns {string} The same for two turns of a game if one repeats the other.
 */
function identityOf(turn) {
  return `${stateOf(turn).name} ${turn.phase.ply}`;
}

/** A game never changes. A move makes another. */
class Game {
  /**
   * @param {Turn} start
   * @param {boolean} reflex
   * @param {Attempt[]} played
   */
  constructor(start, reflex, played = []) {
    this.start = start;
    this.reflex = reflex;
    this.played = played;
    this.now = played.at(-1)?.next ?? start;
  }

  /** @returns {Turn[]} */
  get turns() {
    return [this.start, ...this.played.map((attempt) => attempt.next)];
  }

  /** @returns {Attempt[]} The legal moves. */
  get moves() {
    return movesAt(this.now, this.reflex);
  }

  /** @returns {Map<string, number>} How often each identity has come up. */
  get visitCounts() {
    const counts = new Map();
    for (const identity of this.turns.map(identityOf)) counts.set(identity, (counts.get(identity) ?? 0) + 1);
    return counts;
  }

  /** @returns {number} How many times the game has met its present state. */
  get visits() {
    return this.visitCounts.get(identityOf(this.now)) ?? 0;
  }

  /**
   * @param {Attempt} move
   * @returns {Game}
   */
  after(move) {
    return new Game(this.start, this.reflex, [...this.played, move]);
  }

  /**
   * @param {number} plies
   * @returns {Game} The game as it was after so many.
   */
  upTo(plies) {
    return new Game(this.start, this.reflex, this.played.slice(0, plies));
  }
}
