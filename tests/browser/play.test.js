import assert from "node:assert/strict";
import test from "node:test";
import { REFERENCE, board, clickPoints, line, mutorere, open, point, press, status, urlOf } from "./support.js";

const FRIEND = "index.html#opponent=friend";
const SHORTEST_GAME = "18c187";
const RULES = ["jelliss", "ascher", "one-each", "first-only", "free", "contact"];

test("a whole game by pointer, and the move that lost it", async (t) => {
  const page = await open(t, FRIEND);
  await clickPoints(page, SHORTEST_GAME);
  assert.equal(await line(page), "A ~H I ~B I* ~H* Z*");
  assert.match(await status(page), /White wins\. The losing move was move 5, 8-1; 2-1 would have kept the win/);
  await press(page, "Go back to that move");
  assert.deepEqual(await page.locator(".hints li").allTextContents(), ["2-1 win in 5 plies", "8-1 loss in 2 plies"]);
});

test("a whole game by touch", async (t) => {
  const page = await open(t, FRIEND, { hasTouch: true, viewport: { width: 375, height: 700 } });
  for (const name of SHORTEST_GAME) await point(page, name).tap();
  assert.match(await status(page), /White wins/);
});

test("a whole game by keyboard, announced move by move", async (t) => {
  const page = await open(t, FRIEND);
  while ((await page.evaluate(() => document.activeElement.dataset.point)) !== "1") await page.keyboard.press("Tab");
  assert.equal(await point(page, 1).getAttribute("aria-label"), "Point 1, black counter, can move");
  await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("status").textContent(), "Black played 1-c. White to move, at ~H.");
  await page.keyboard.type(SHORTEST_GAME.slice(1));
  assert.match(await status(page), /White wins/);
});

test("the board keeps the player's orientation", async (t) => {
  const page = await open(t, `${FRIEND}&from=WWWWBBBB/.`);
  await clickPoints(page, "54");
  assert.equal(await board(page), "WWW.WBBB/B");
  assert.equal(await page.locator('.live circle[data-point="5"]').getAttribute("fill"), "var(--white)");
});

test("an illegal move says why, and changes nothing", async (t) => {
  const page = await open(t, FRIEND);
  for (const [points, reason] of [
    ["2", /between two of its own/],
    ["5", /belongs to the other side/],
    ["c", /no counter/],
    ["16", /not next to the empty point/],
  ]) {
    await clickPoints(page, points);
    assert.match(await status(page), reason);
  }
  assert.equal(await line(page), "A ~H");
});

test("Ascher's restriction lapses after four plies", async (t) => {
  const page = await open(t, `${FRIEND}&from=WWWWBBBB/.`);
  await page.locator("[name=rules]").selectOption("ascher");
  await clickPoints(page, "6");
  assert.match(await status(page), /Not allowed/);
  await clickPoints(page, "54c34c32c4");
  assert.match(await status(page), /White wins\. The losing move was move 7, 3-c/);
});

test("repetition is noticed, and then is a draw", async (t) => {
  const page = await open(t, FRIEND);
  await clickPoints(page, "18c18c");
  assert.match(await status(page), /repetition/);
  await clickPoints(page, "18c18c");
  assert.match(await status(page), /the game is a draw/);
});

test("the computer opens for Black, and undo takes back its reply too", async (t) => {
  const page = await open(t, "index.html");
  await page.getByLabel("You play").selectOption("white");
  await page.getByText("White to move, at ~H").waitFor();
  await page.locator(".movable").click();
  await page.getByText("White to move, at ~B").waitFor();
  await press(page, "Undo");
  assert.equal(await line(page), "A ~H");
});

test("the network follows the game, and a node sets one up", async (t) => {
  const page = await open(t, FRIEND);
  await clickPoints(page, "18c");
  const lit = (selector, name) =>
    page.locator(selector).evaluateAll((all, key) => all.map((each) => each.dataset[key]).sort(), name);
  assert.deepEqual(await lit("[data-node].visited", "node"), ["A", "B", "H", "I"]);
  assert.deepEqual(await lit("[data-edge].visited", "edge"), ["A H", "B I", "H I"]);
  assert.deepEqual(await lit('[data-node][aria-current="true"]', "node"), ["B"]);
  await page.locator('[data-node="O*"]').click();
  assert.deepEqual([await line(page), await board(page)], ["O*", REFERENCE["O*"].board]);
  await page.locator('[data-node="O*"]').click();
  assert.equal(await line(page), "~O*");
});

test("a node never changes the reader's side, and undo brings back the game it cut short", async (t) => {
  const page = await open(t, `${FRIEND}&side=white`);
  await clickPoints(page, "18c");
  await page.locator('[data-node="A"]').click();
  assert.equal(await line(page), "~A");
  await press(page, "Undo");
  assert.equal(await line(page), "A ~H I ~B");
  assert.equal(await page.getByLabel("You play").inputValue(), "white");
});

test("the menu of rules says what each one is", async (t) => {
  const page = await open(t, FRIEND);
  await page.locator("[name=rules]").selectOption("ascher");
  assert.match(await page.locator(".rule").textContent(), /lasts for each player’s first two moves/);
});

test("a jump to the chapters keeps the game's address", async (t) => {
  const page = await open(t, FRIEND, { viewport: { width: 375, height: 700 } });
  await clickPoints(page, "18");
  await page.getByRole("link", { name: "Chapters" }).click();
  await page.waitForFunction(() => location.hash.includes("moves=1-c,8-1"));
  assert.ok(await page.evaluate(() => scrollY > 0));
});

/** Lets the computer move once from each address, with its random number set to `luck`. */
async function replies(page, addresses, luck) {
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (action) => wait(action, 0);
  });
  await page.reload();
  return page.evaluate(
    async ([fragments, number]) => {
      Math.random = () => number;
      const moves = [];
      for (const fragment of fragments) {
        location.hash = fragment;
        while (!location.hash.includes("moves=")) await new Promise((resume) => setTimeout(resume));
        const name = document.querySelector(".record").textContent.split(" ")[1];
        moves.push({ name, move: new URLSearchParams(location.hash).get("moves") });
      }
      return moves;
    },
    [addresses, luck],
  );
}

const LIVE_STATES = Object.keys(REFERENCE).filter((name) => REFERENCE[name].next);
const computerAt = (name, opponent) => `from=${name}&opponent=${opponent}&side=${name[0] === "~" ? "black" : "white"}`;
const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };

test("from every state, the perfect opponent keeps a draw and shortens a win", async (t) => {
  const page = await open(t, "index.html");
  // No state has more than four moves, so these numbers make it try all that it would ever choose.
  for (const luck of [0, 0.3, 0.6, 0.99]) {
    const moves = await replies(
      page,
      LIVE_STATES.map((name) => computerAt(name, "perfect")),
      luck,
    );
    LIVE_STATES.forEach((name, index) => {
      const [before, next] = [REFERENCE[name], REFERENCE[moves[index].name]];
      assert.ok(before.next.split(" ").includes(moves[index].name), name);
      assert.equal(next.value, OPPOSITE[before.value], name);
      if (before.value !== "draw") assert.equal(next.plies, before.plies - 1, name);
    });
  }
});

test("it plays as the engine would under every rule set", async (t) => {
  const page = await open(t, "index.html");
  const cases = RULES.flatMap((rules) =>
    ["A", "~B", "B", "C", "I*", "~C*"].flatMap((name) => ["0", "3", "4"].map((ply) => ({ rules, name, ply }))),
  );
  const addresses = cases.map(({ rules, name, ply }) => `${computerAt(name, "perfect")}&rules=${rules}&ply=${ply}`);
  (await replies(page, addresses, 0.99)).forEach(({ move }, index) => {
    const { rules, name, ply } = cases[index];
    const shown = JSON.parse(mutorere("show", name, "--rules", rules, "--ply", ply, "--json"));
    const played = shown.moves.find((each) => each.move === move);
    assert.deepEqual([played.value, played.plies], [shown.value, shown.plies], addresses[index]);
  });
});

test("the fallible opponent can blunder", async (t) => {
  const page = await open(t, "index.html");
  const [{ name }] = await replies(page, [computerAt("C*", "fallible")], 0.49);
  assert.equal(name, "~N");
  await page.evaluate(() => {
    const numbers = [0, 0.99];
    Math.random = () => numbers.shift();
    location.hash = "from=I*&opponent=fallible&side=white";
  });
  await page.getByText("White to move, at ~H*").waitFor();
});

test("a shared address brings back the whole game", async (t) => {
  const page = await open(t, `${FRIEND}&rules=ascher&from=WWWWBBBB/.`);
  await clickPoints(page, "54c34");
  const address = "index.html#from=WWWWBBBB/.&rules=ascher&ply=0&moves=5-c,4-5,c-4,3-c,4-3&opponent=friend&side=black";
  assert.equal(page.url(), urlOf(address));
  for (const shown of [await open(t, address), (await page.reload(), page)]) {
    assert.deepEqual([await line(shown), await board(shown)], ["A ~H I ~B K* ~N*", "WWB.WBBB/W"]);
    assert.equal(await shown.locator("[name=rules]").inputValue(), "ascher");
  }
});

test("a mangled address gets a message and the starting position", async (t) => {
  const fragments = [
    "from=BBBBB",
    "from=constructor",
    "moves=2-c",
    "moves=4-c,5",
    "rules=x",
    "ply=-1",
    "side=",
    "%E0%",
    "x",
  ];
  for (const fragment of fragments) {
    const page = await open(t, `index.html#${fragment}`);
    assert.match(await status(page), /That address is not a game/, fragment);
    assert.equal(await board(page), "BBBBWWWW/.");
  }
  assert.doesNotMatch(await status(await open(t, "index.html#contents")), /not a game/);
});

test("counters slide, unless less motion is asked for", async (t) => {
  for (const [reducedMotion, slides] of [
    ["no-preference", 1],
    ["reduce", 0],
  ]) {
    const page = await open(t, FRIEND, { reducedMotion });
    const animations = await point(page, 1).evaluate((button) => (button.click(), document.getAnimations().length));
    assert.equal(animations, slides);
  }
});
