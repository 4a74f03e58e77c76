// The moves from a position. Whether one is legal is looked up in the tables.

/**
 * @typedef {object} Attempt A try at moving from one point to the empty one.
 * @property {number} point
 * @property {string} move Such as `4-c`.
 * @property {Reason | undefined} refusal Nothing if the move is legal.
 * @property {Turn} next
 */

/**
 * @param {Turn} turn
 * @param {boolean} reflex
 * @returns {Attempt[]} One for each point, legal or not.
 */
function attemptsAt({ spelling, phase }, reflex) {
  const { legality, reasons, rules } = tablesOf(spelling);
  const { index, points } = orientationOf(spelling);
  const row = legality[reflex ? phase.reflex : phase.plain][index];
  const empty = emptyPoint(spelling);
  return points.map((inDiagram, point) => ({
    point,
    move: `${pointName(spelling, point)}-${pointName(spelling, empty)}`,
    refusal: row[inDiagram] === "-" ? undefined : reasons[parseInt(row[inDiagram], 36)],
    next: {
      spelling: withMover(swapped(spelling, point, empty), 1 - moverOf({ spelling })),
      phase: rules[phase.rules].phases[phase.next],
    },
  }));
}

/**
 * @param {Turn} turn
 * @param {boolean} reflex
 * @returns {Attempt[]}
 */
function movesAt(turn, reflex) {
  return attemptsAt(turn, reflex).filter((attempt) => !attempt.refusal);
}

/**
 * @param {Turn} turn
 * @returns {number | null} The plies that best play takes: odd if the mover wins, and null for a draw.
 */
function pliesLeft({ spelling, phase }) {
  const mark = phase.lengths[orientationOf(spelling).index];
  return mark === "-" ? null : parseInt(mark, 36);
}

/**
 * @param {Turn} turn
 * @returns {HTMLElement} Whose turn it is, after a dot of their colour.
 */
function turnInWords(turn) {
  const words = say(movesAt(turn, false).length > 0 ? "to-move" : "cannot-move", { player: playersAt(turn)[0] });
  return make("span", { className: `turn ${SIDES[moverOf(turn)]}` }, words);
}
