// A position, with all that the tables say of it: its name, its value and which moves are legal.

/**
 * @typedef {object} Attempt A try at moving from one point to the empty one.
 * @property {number} point
 * @property {string} move Such as `4-c`.
 * @property {Reason | undefined} refusal Nothing if the move is legal.
 * @property {Position} next
 */

/**
 * A thousand games meet the same few positions again and again.
 * @type {Record<string, Attempt[]>}
 */
const knownAttempts = {};

class Position {
  /**
   * @param {string} spelling In the orientation that the players see. Its tables must be loaded.
   * @param {{ rules?: string, ply?: number, reflex?: boolean }} conditions Each has a default.
   */
  constructor(spelling, { rules = "", ply, reflex = false } = {}) {
    const { tables, index } = orientations[spelling];
    this.spelling = spelling;
    this.tables = tables;
    this.state = tables.states[index];
    this.mover = moverOf(spelling);
    this.points = pointsOf(spelling);
    /** Whether its name is a letter, and not the whole board spelt out. */
    this.isLettered = this.points === LETTERED_POINTS;
    this.reflex = reflex;
    this.rules = Object.hasOwn(tables.rules, rules) ? rules : Object.keys(tables.rules)[0];
    const { phases, defaults } = tables.rules[this.rules];
    /** Plies are counted only until the restriction ends. */
    this.ply = Math.min(ply ?? defaults[index], phases.length - 1);
    this.phase = phases[this.ply];
    /** The plies that best play takes: odd if the mover wins, and null for a draw. */
    this.pliesLeft = this.phase.lengths[index] === "-" ? null : parseInt(this.phase.lengths[index], 36);
    /** The same for two positions of a game if one repeats the other. */
    this.identity = `${this.state.name} ${this.ply}`;
    /** @type {Attempt[] | undefined} */
    this.knownMoves = undefined;
  }

  /** @returns {Attempt[]} One for each point, legal or not. */
  get attempts() {
    const { spelling, tables, phase, rules, ply, reflex } = this;
    const { index, points } = orientations[spelling];
    const row = tables.legality[reflex ? phase.reflex : phase.plain][index];
    const empty = emptyPoint(spelling);
    const named = (/** @type {number} */ point) => (point === this.points ? "c" : point + 1);
    return (knownAttempts[`${spelling} ${rules} ${ply} ${reflex}`] ??= points.map((inDiagram, point) => ({
      point,
      move: `${named(point)}-${named(empty)}`,
      refusal: row[inDiagram] === "-" ? undefined : tables.reasons[parseInt(row[inDiagram], 36)],
      next: new Position(withMover(swapped(spelling, point, empty), 1 - this.mover), { rules, ply: ply + 1, reflex }),
    })));
  }

  /** @returns {Attempt[]} The legal ones. */
  get moves() {
    return (this.knownMoves ??= this.attempts.filter((attempt) => !attempt.refusal));
  }

  /** @returns {HTMLElement[]} The names of the side to move and of the other. */
  get players() {
    return [this.mover, 1 - this.mover].map((side) => phraseSpan(this.tables.players[side]));
  }

  /** @returns {HTMLElement} Whose turn it is, after a dot of their colour. */
  get turnInWords() {
    const words = say(this.moves.length > 0 ? "to-move" : "cannot-move", { player: this.players[0] });
    return make("span", { className: `turn ${SIDES[this.mover]}` }, words);
  }

  /** @returns {string} What `positionLinkedBy` reads as this position. */
  get address() {
    return `#from=${this.spelling}&rules=${this.rules}&ply=${this.ply}`;
  }

  /**
   * @param {string} name That of a position on this size of board, or its spelling.
   * @param {string} rules
   * @returns {Position} That one, as a start that the reader chose. The opening is at ply 0 for either side.
   */
  startAt(name, rules = this.rules) {
    const spelling = findSpelling(this.tables, name) ?? this.spelling;
    const isOpening = new Position(spelling).state.node === new Position(this.tables.opening).state.node;
    return new Position(spelling, { rules, ply: isOpening ? 0 : undefined, reflex: this.reflex });
  }
}

/**
 * @param {string} address Of a position's page, as in `b-w.html#ascher-ply-3`, or of a game.
 * @returns {Promise<Position | undefined>} The position that it shows, under its rules.
 */
async function positionLinkedBy(address) {
  const { pathname, hash } = new URL(address, location.href);
  const fields = Object.fromEntries(fieldsIn(hash));
  const tables = await loadTables(fields.from ? pointsOf(fields.from) : LETTERED_POINTS);
  const spelling = tables && findSpelling(tables, fields.from ?? pathname.replace(/.*\/|\.html$/g, ""));
  // An address with no ply is for the rest of the game.
  const [rules, ply = Infinity] = fields.from ? [fields.rules, fields.ply] : hash.slice(1).split("-ply-");
  return spelling ? new Position(spelling, { rules, ply: Number(ply) }) : undefined;
}

/**
 * @template T
 * @param {T[]} items
 * @returns {T} One at random.
 */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
