// What each move is worth, and which one the computer plays. The tables have the values, except that they
// know nothing of draws by repetition.

/**
 * @typedef {object} Worth
 * @property {"win" | "draw" | "loss"} outcome For the side that moves.
 * @property {number} plies To the end of the game, this move included, or 0 for a draw.
 * @property {number} merit Higher is better: a quick win is best, and a quick loss worst.
 */

/** @typedef {Attempt & Worth} Choice */

/**
 * @param {Game} game
 * @returns {Choice[]} The legal moves, best first.
 */
function choicesIn(game) {
  const repeated = [...game.visitCounts].filter(([, visits]) => visits >= VISITS_FOR_A_DRAW - 1);
  const lengths = repeated.length > 0 && lengthsAvoiding(new Set(repeated.map(([identity]) => identity)), game);
  /** @param {Turn} turn */
  const lengthFrom = (turn) => (lengths ? lengths.get(identityOf(turn)) : pliesLeft(turn));
  const choices = game.moves.map((move) => ({ ...move, ...worthOfLeaving(lengthFrom(move.next)) }));
  return choices.sort((one, other) => other.merit - one.merit);
}

/**
 * @param {number | null | undefined} length How long best play takes after a move, if it ends.
 * @returns {Worth}
 */
function worthOfLeaving(length) {
  if (typeof length !== "number") return { outcome: "draw", plies: 0, merit: 0 };
  const plies = length + 1;
  return plies % 2 ? { outcome: "win", plies, merit: 1 / plies } : { outcome: "loss", plies, merit: -1 / plies };
}

/**
 * Works backwards from the stalemates, as the solver does, when to enter some states is to draw.
 * No other repetition matters, since the quickest win never meets a state twice.
 * @param {Set<string>} drawn
 * @param {Game} game
 * @returns {Map<string, number>} The plies left from each state that is still won or lost.
 */
function lengthsAvoiding(drawn, game) {
  /** @type {Map<string, string[]>} */
  const onward = new Map();
  const waiting = game.moves.map((move) => move.next);
  for (const turn of waiting) {
    if (drawn.has(identityOf(turn)) || onward.has(identityOf(turn))) continue;
    const nexts = movesAt(turn, game.reflex).map((move) => move.next);
    onward.set(identityOf(turn), nexts.map(identityOf));
    waiting.push(...nexts);
  }

  const lengths = new Map();
  for (let plies = 0; ; plies += 1) {
    /** @param {string[]} nexts */
    const isDecided = (nexts) =>
      plies % 2 ? nexts.some((next) => lengths.get(next) % 2 === 0) : nexts.every((next) => lengths.get(next) % 2);
    const decided = [...onward].filter(([identity, nexts]) => !lengths.has(identity) && isDecided(nexts));
    if (decided.length === 0) return lengths;
    for (const [identity] of decided) lengths.set(identity, plies);
  }
}

/**
 * @param {Game} game
 * @returns {{ index: number, better: Choice } | undefined} If the game has ended in stalemate, the
 *   loser's last chance to avoid it.
 */
function losingMove(game) {
  if (game.moves.length > 0) return undefined;
  for (let index = game.played.length - 2; index >= 0; index -= 2) {
    const [better] = choicesIn(game.upTo(index));
    if (better.outcome !== "loss") return { index, better };
  }
  return undefined;
}

// How the computer chooses its move, at each level.

/** The fallible computer plays any legal move this share of the time. */
const CARELESSNESS = 0.5;

/** How many of the reader's moves the gentle computer looks ahead. With fewer, six points is mostly drawn. */
const GENTLE_FORESIGHT = 3;

/**
 * @param {Game} game
 * @param {string} opponent
 * @returns {Attempt} The computer's move.
 */
function replyTo(game, opponent) {
  if (opponent === "gentle") return anyOf(gentlestMoves(game));
  const isCareless = opponent === "fallible" && Math.random() < CARELESSNESS;
  return anyOf(isCareless ? choicesIn(game) : highest(choicesIn(game), (choice) => choice.merit));
}

/**
 * Merely playing the worst move is not enough, as most games are then drawn by repetition.
 * @param {Game} game
 * @returns {Attempt[]} The moves that give a beginner the best chance of winning.
 */
function gentlestMoves(game) {
  const seen = game.turns.map(identityOf);
  return highest(game.moves, (move) => beginnersChance(move.next, seen, game.reflex, GENTLE_FORESIGHT));
}

/**
 * A beginner is taken to see a win in one move, and otherwise to move at random.
 * @param {Turn} turn With the beginner to move.
 * @param {string[]} seen The identities of the turns before it.
 * @param {boolean} reflex
 * @param {number} foresight How many moves the beginner has in which to win.
 * @returns {number} The chance of that, if the computer helps.
 */
function beginnersChance(turn, seen, reflex, foresight) {
  if (foresight === 0 || isDrawnBy(turn, seen)) return 0;
  const options = movesAt(turn, reflex).map(({ next }) => ({ next, replies: movesAt(next, reflex) }));
  if (options.some(({ replies }) => replies.length === 0)) return 1;
  const chances = options.map(({ next, replies }) => {
    if (isDrawnBy(next, seen)) return 0;
    const seenByThen = [...seen, identityOf(turn), identityOf(next)];
    return Math.max(...replies.map((reply) => beginnersChance(reply.next, seenByThen, reflex, foresight - 1)));
  });
  return chances.reduce((mean, chance) => mean + chance / chances.length, 0);
}

/**
 * @param {Turn} turn
 * @param {string[]} seen
 * @returns {boolean} Whether coming to this turn would end the game by repetition.
 */
function isDrawnBy(turn, seen) {
  const identity = identityOf(turn);
  return seen.filter((earlier) => earlier === identity).length + 1 >= VISITS_FOR_A_DRAW;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 * @returns {T[]} Those that share the highest score.
 */
function highest(items, score) {
  const scores = items.map(score);
  return items.filter((_, index) => scores[index] === Math.max(...scores));
}

/**
 * @template T
 * @param {T[]} items
 * @returns {T}
 */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
