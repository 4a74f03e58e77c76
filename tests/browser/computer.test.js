// How often the computer is beaten. The games are played by the published script, with seeded dice.

import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./support.js";

/** In the page: how many games are won by a player who takes any win in one move, and otherwise moves at random. */
async function beginnersWins({ opponent, points, side, games }) {
  const { loadTables, Position, Game, replyTo } = window.MUTORERE;
  // The "minimal standard" generator of Park and Miller.
  let seed = 1234567;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const beginnersMove = ({ now: { moves } }) =>
    moves.find(({ next }) => next.moves.length === 0) ?? moves[Math.floor(Math.random() * moves.length)];

  const start = new Game(new Position((await loadTables(points)).opening, { rules: "jelliss" }));
  let wins = 0;
  for (let played = 0; played < games; played += 1) {
    let game = start;
    while (game.now.moves.length > 0 && !game.isDrawn) {
      game = game.after(game.now.mover === side ? beginnersMove(game) : replyTo(game, opponent));
    }
    if (game.now.moves.length === 0 && game.now.mover !== side) wins += 1;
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
