// What the playable board says about a game.

/** A game ends as a draw when one state has come up this often. */
const VISITS_FOR_A_DRAW = 3;

/**
 * @param {Game} game
 * @returns {string} The move just made, if there is one.
 */
function lastMoveInWords(game) {
  const last = game.played.at(-1);
  return last ? `${TABLES.players[1 - moverOf(game.now)]} played ${last.move}. ` : "";
}

/**
 * @param {Game} game
 * @returns {string}
 */
function turnInWords(game) {
  return `${TABLES.players[moverOf(game.now)]} to move, at ${stateOf(game.now).name}.`;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function gameInWords(game) {
  if (game.choices().length === 0) return defeatInWords(game);
  if (game.visits >= VISITS_FOR_A_DRAW) {
    return `${stateOf(game.now).name} has come up three times. Play could go round like this for ever, so the game is a draw.`;
  }
  const warning = game.visits > 1 ? " This position is a repetition; one more and the game is a draw." : "";
  return turnInWords(game) + warning;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function defeatInWords(game) {
  const [loser, winner] = [TABLES.players[moverOf(game.now)], TABLES.players[1 - moverOf(game.now)]];
  const result = `${loser} cannot move, so ${winner} wins.`;
  const index = game.losingMove();
  if (index < 0) return game.played.length > 0 ? `${result} No move could have saved ${loser}.` : result;
  const better = game.choices(game.turns[index])[0];
  const kept = verdictOf(better).outcome;
  return `${result} The losing move was move ${index + 1}, ${game.played[index].move}; ${better.move} would have kept the ${kept}.`;
}

/**
 * @param {Game} game
 * @param {string} goal The name of the state to reach.
 * @param {number} par The fewest plies that it takes.
 * @returns {string}
 */
function puzzleInWords(game, goal, par) {
  const { name } = stateOf(game.now);
  const plies = game.played.length;
  if (name === goal) {
    return `Solved in ${plies} plies${plies > par ? `. It can be done in ${par}.` : ", and there is no shorter way."}`;
  }
  if (game.choices().length === 0)
    return `The game ends at ${name}, but the goal is ${goal}. Undo and try another way.`;
  return `${turnInWords(game)} The goal is ${goal}.${game.visits > 1 ? " You have been here before." : ""}`;
}
