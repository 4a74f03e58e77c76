// A game in progress. Whether a move is legal, and what it is worth, are looked up in TABLES.

/**
 * @typedef {object} Turn A position, in the orientation that the players see.
 * @property {string} spelling With `~` before it if White is to move.
 * @property {Phase} phase
 */

/**
 * @typedef {object} Choice An attempt to move from one point to the empty one.
 * @property {number} point
 * @property {string} move Such as `4-c`.
 * @property {string} refusal Empty if the move is legal.
 * @property {Turn} next
 * @property {number} rank An index in `TABLES.verdicts`, so higher is better.
 */

/**
 * @param {Turn} turn
 * @returns {State}
 */
function stateOf(turn) {
  return TABLES.states[TABLES.positions[turn.spelling][0]];
}

/**
 * @param {Turn} turn
 * @returns {number} 0 for Black and 1 for White.
 */
function moverOf(turn) {
  return Number(turn.spelling.startsWith("~"));
}

/**
 * @param {Choice} choice
 * @returns {Verdict}
 */
function verdictOf(choice) {
  return TABLES.verdicts[choice.rank];
}

/**
 * @param {string} text A name, a slug or a spelt board.
 * @returns {string | undefined} Its spelling.
 */
function findPosition(text) {
  const spelt = text
    .trim()
    .toUpperCase()
    .replace(/^(.*)-W$/, "~$1");
  if (Object.hasOwn(TABLES.positions, spelt)) return spelt;
  return TABLES.states.find((state) => state.aliases.includes(text.trim().toLowerCase()))?.spelling;
}

/**
 * @param {string} spelling
 * @param {string} rules
 * @param {number} [ply] Without it, the opening is at ply 0 and any other position is later.
 * @returns {Turn | undefined} Nothing, if there are no such rules.
 */
function firstTurn(spelling, rules, ply) {
  const isOpening = TABLES.positions[spelling][0] === TABLES.positions[TABLES.opening][0];
  const phases = TABLES.phases.filter((phase) => phase.rules === rules);
  const phase = phases[ply ?? (isOpening ? 0 : Infinity)] ?? phases.at(-1);
  return phase && { spelling, phase };
}

class Game {
  /**
   * @param {Turn} start
   * @param {boolean} reflex
   */
  constructor(start, reflex) {
    this.start = start;
    this.reflex = reflex;
    /** @type {Choice[]} */
    this.played = [];
  }

  /** @returns {Turn[]} */
  get turns() {
    return [this.start, ...this.played.map((choice) => choice.next)];
  }

  /** @returns {Turn} */
  get now() {
    return this.played.at(-1)?.next ?? this.start;
  }

  /** @returns {number} How many times the game has met its present state. */
  get visits() {
    const { now } = this;
    return this.turns.filter((turn) => stateOf(turn) === stateOf(now) && turn.phase === now.phase).length;
  }

  /**
   * @param {Turn} turn
   * @returns {Choice[]} One for each point, legal or not.
   */
  attempts(turn = this.now) {
    const table = TABLES.legality[this.reflex ? turn.phase.reflex : turn.phase.plain];
    const empty = cellsOf(turn.spelling).indexOf(".");
    const phase = TABLES.phases[turn.phase.next];
    return TABLES.patterns[table[TABLES.positions[turn.spelling][1]]].map((reason, point) => {
      const spelling = (moverOf(turn) ? "" : "~") + swapped(turn.spelling, point, empty);
      const rank = phase.arrivals[TABLES.positions[spelling][0]];
      const move = `${POINTS[point]}-${POINTS[empty]}`;
      return { point, move, refusal: TABLES.reasons[reason], next: { spelling, phase }, rank };
    });
  }

  /**
   * @param {Turn} turn
   * @returns {Choice[]} The legal moves, best first.
   */
  choices(turn = this.now) {
    return this.attempts(turn)
      .filter((choice) => !choice.refusal)
      .sort((one, other) => other.rank - one.rank);
  }

  /**
   * The computer's move. A fallible one plays any legal move half the time.
   * @param {boolean} isFallible
   * @returns {Choice}
   */
  reply(isFallible) {
    const choices = this.choices();
    const isCareless = isFallible && Math.random() < 0.5;
    const pool = choices.filter((choice) => isCareless || choice.rank === choices[0].rank);
    return pool[Math.floor(Math.random() * pool.length)];
  }

  /** @returns {number} The index of the loser's last move that could have avoided defeat, or -1. */
  losingMove() {
    const { turns, now } = this;
    return this.played.findLastIndex(
      (choice, index) =>
        moverOf(turns[index]) === moverOf(now) &&
        verdictOf(choice).outcome === "loss" &&
        verdictOf(this.choices(turns[index])[0]).outcome !== "loss",
    );
  }
}
