// A game as the fragment of a URL. Addresses get shared, so this format must stay readable:
//   #from=BBBBWWWW/.&rules=ascher&ply=0&moves=4-c,5-4&opponent=friend&side=black
// Every key is optional.

const OPPONENTS = ["fallible", "perfect", "friend"];
const SIDES = ["black", "white"];

/**
 * @typedef {object} Match
 * @property {Game} game
 * @property {string} opponent
 * @property {number} side The human's, against the computer.
 */

/**
 * @param {Match} match
 * @returns {string}
 */
function addressOf({ game, opponent, side }) {
  const { spelling, phase } = game.start;
  const phases = TABLES.phases.filter((other) => other.rules === phase.rules);
  const ply = phases.length > 1 ? `&ply=${phases.indexOf(phase)}` : "";
  const moves = game.played.length > 0 ? `&moves=${game.played.map((choice) => choice.move).join(",")}` : "";
  return `#from=${spelling}&rules=${phase.rules}${ply}${moves}&opponent=${opponent}&side=${SIDES[side]}`;
}

/**
 * @param {string} fragment Without its `#`.
 * @returns {Match | string} The match, or what is wrong with the address.
 */
function readAddress(fragment) {
  const entries = [...new URLSearchParams(fragment)];
  const keys = ["from", "rules", "ply", "moves", "opponent", "side"];
  const fields = Object.fromEntries(entries);
  const isSound = entries.every(([key, value]) => keys.includes(key) && fields[key] === value);
  if (!isSound || !/^\d+$/.test(fields.ply ?? "0")) return "part of it is garbled";

  const spelling = findPosition(fields.from ?? TABLES.opening);
  if (!spelling) return "it names no position";
  const start = firstTurn(
    spelling,
    fields.rules ?? TABLES.phases[0].rules,
    fields.ply ? Number(fields.ply) : undefined,
  );
  if (!start) return "it names no rule set";
  const opponent = fields.opponent ?? OPPONENTS[0];
  const side = fields.side === undefined ? moverOf(start) : SIDES.indexOf(fields.side);
  if (!OPPONENTS.includes(opponent) || side < 0) return "it names no opponent or side";

  const game = new Game(start, false);
  for (const move of fields.moves ? fields.moves.split(",") : []) {
    const choice = game.choices().find((legal) => legal.move === move);
    if (!choice) return `move ${game.played.length + 1} is not legal`;
    game.played.push(choice);
  }
  return { game, opponent, side };
}
