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
  const hasRepeated = new Set(game.positions.map(({ identity }) => identity)).size < game.positions.length;
  const lengths = hasRepeated ? lengthsWithRepetition(game) : undefined;
  /** @type {Choice[]} */
  const choices = game.now.moves.map((move) => {
    const left = lengths ? lengths.get(move.next.identity) : move.next.pliesLeft;
    if (typeof left !== "number") return { ...move, outcome: "draw", plies: 0, merit: 0 };
    const plies = left + 1;
    return { ...move, outcome: plies % 2 ? "win" : "loss", plies, merit: (plies % 2 ? 1 : -1) / plies };
  });
  return choices.sort((one, other) => other.merit - one.merit);
}

/**
 * Works backwards from the stalemates, as the solver does, when to enter some states again is to draw.
 * No other repetition matters, since the quickest win never meets a state twice.
 * @param {Game} game
 * @returns {Map<string, number>} The plies left from each state that is still won or lost.
 */
function lengthsWithRepetition(game) {
  /** @type {Map<string, string[]>} */
  const onward = new Map();
  const waiting = [...game.now.moves];
  for (const { next } of waiting) {
    if (onward.has(next.identity) || game.visitsTo(next) + 1 >= VISITS_FOR_A_DRAW) continue;
    const identities = next.moves.map((move) => move.next.identity);
    onward.set(next.identity, identities);
    waiting.push(...next.moves);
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
  if (game.now.moves.length > 0) return undefined;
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
 * The gentle computer gives a beginner the best chance of winning. Merely playing the worst move is
 * not enough, as most games are then drawn by repetition.
 * @param {Game} game
 * @param {string} opponent
 * @returns {Attempt} The computer's move.
 */
function replyTo(game, opponent) {
  if (opponent === "gentle") return anyOf(highest(game.now.moves, (move) => beginnersChance(game.after(move))));
  const isCareless = opponent === "fallible" && Math.random() < CARELESSNESS;
  return anyOf(isCareless ? choicesIn(game) : highest(choicesIn(game), (choice) => choice.merit));
}

/**
 * A beginner is taken to see a win in one move, and otherwise to move at random.
 * @param {Game} game With the beginner to move.
 * @param {number} foresight How many moves the beginner has in which to win.
 * @returns {number} The chance of that, if the computer helps.
 */
function beginnersChance(game, foresight = GENTLE_FORESIGHT) {
  if (foresight === 0 || game.isDrawn) return 0;
  const options = game.now.moves.map((move) => game.after(move));
  if (options.some(({ now }) => now.moves.length === 0)) return 1;
  const chances = options.map((next) =>
    next.isDrawn ? 0 : Math.max(...next.now.moves.map((reply) => beginnersChance(next.after(reply), foresight - 1))),
  );
  return chances.reduce((mean, chance) => mean + chance / chances.length, 0);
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
