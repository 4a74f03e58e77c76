// How often the computer is beaten. The games are played by the published script, with seeded dice.

import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./support.js";

/** In the page: how many games are won by a player who takes any win in one move, and otherwise moves at random. */
async function beginnersWins({ opponent, points, side, games }) {
  const { loadTables, turnAt, Game, movesAt, moverOf, stageOf, replyTo } = window.MUTORERE;
  // The "minimal standard" generator of Park and Miller.
  let seed = 1234567;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const beginnersMove = ({ moves }) =>
    moves.find(({ next }) => movesAt(next, false).length === 0) ?? moves[Math.floor(Math.random() * moves.length)];

  const start = new Game(turnAt((await loadTables(points)).opening, "jelliss"), false);
  let wins = 0;
  for (let played = 0; played < games; played += 1) {
    let game = start;
    while (stageOf({ game }) === "playing") {
      game = game.after(moverOf(game.now) === side ? beginnersMove(game) : replyTo(game, opponent));
    }
    if (stageOf({ game }) === "stalemate" && moverOf(game.now) !== side) wins += 1;
  }
  return wins;
}

// Six points is the closer call, so it has more games.
for (const [points, games] of [
  [6, 1000],
  [8, 200],
]) {
  test(`on ${points} points a beginner beats the gentle computer more often than not, on either side`, async (t) => {
    const page = await open(t, "index.html");
    for (const [side, name] of ["Black", "White"].entries()) {
      const gentle = await page.evaluate(beginnersWins, { opponent: "gentle", points, side, games });
      const fallible = await page.evaluate(beginnersWins, { opponent: "fallible", points, side, games });
      t.diagnostic(`As ${name}, of ${games} games: ${gentle} won against gentle, and ${fallible} against fallible.`);
      assert.ok(gentle > games / 2 && gentle > fallible, name);
    }
  });
}
