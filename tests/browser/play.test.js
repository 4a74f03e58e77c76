import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import {
  PHONE,
  SMALL_PHONE,
  REFERENCE,
  board,
  choose,
  clickPoints,
  drag,
  edition,
  eventually,
  headline,
  hints,
  isInView,
  line,
  mutorere,
  open,
  play,
  point,
  press,
  record,
  shareOfCounterUnderHints,
  status,
  urlOf,
} from "./support.js";

const FRIEND = "index.html#opponent=friend";
const SHORTEST_GAME = "18c187";
const RULES = ["jelliss", "ascher", "one-each", "first-only", "free", "contact"];

test("the first screen has one sentence, the board and whose turn it is, and no jargon", async (t) => {
  for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }]) {
    const page = await open(t, "index.html", { viewport });
    assert.match(await page.locator("main > p").first().textContent(), /^[^.]+ win by [^.]+\.$/);
    assert.equal(await headline(page), "Your turn. You are Black.");
    const [table, settings, map] = await Promise.all(
      [".table", ".settings", ".map"].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(table.y + table.height <= viewport.height && table.y < settings.y && settings.y < map.y);
    assert.doesNotMatch(await page.locator(".table").innerText(), /jelliss|pl(y|ies)|~|\bA\b/);
  }
});

test("a whole game by pointer, and the move that lost it", async (t) => {
  const page = await open(t, FRIEND);
  await play(page, SHORTEST_GAME);
  assert.equal(await line(page), "A ~H I ~B I* ~H* Z*");
  assert.match(await status(page), /White wins\. The losing move was move 5, 8-1; 2-1 would have kept the win/);
  await press(page, "Go back to that move");
  assert.deepEqual(await hints(page), ["2-1: win in 5 plies", "8-1: loss in 2 plies"]);
  assert.ok(page.url().endsWith("&rules=jelliss&moves=1-c,8-1,c-8,1-c&opponent=friend&side=black&hints=on"));
});

test("a whole game by touch", async (t) => {
  const page = await open(t, FRIEND, { hasTouch: true, viewport: { width: 375, height: 700 } });
  for (const name of "1c81c81c8178") await point(page, name).tap();
  assert.match(await status(page), /White wins/);
});

test("a whole game by keyboard, announced move by move", async (t) => {
  const page = await open(t, FRIEND);
  while ((await page.evaluate(() => document.activeElement.dataset.point)) !== "1") await page.keyboard.press("Tab");
  assert.equal(await point(page, 1).getAttribute("aria-label"), "Point 1, black counter, can move");
  await page.keyboard.press("Enter");
  assert.equal(await point(page, 1).getAttribute("aria-pressed"), "true");
  await page.keyboard.press("Escape");
  assert.equal(await point(page, 1).getAttribute("aria-pressed"), "false");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("status").textContent(), "Black played 1-c. White to move");
  await page.keyboard.type(SHORTEST_GAME.slice(1));
  assert.match(await status(page), /White wins/);
});

test("a counter and then its destination is one move, however slow the second click", async (t) => {
  const page = await open(t, "index.html");
  await page.clock.install();
  await clickPoints(page, "1");
  await page.clock.runFor(5000);
  await clickPoints(page, "c");
  await page.clock.runFor(5000);
  assert.equal(await line(page), "A ~H I");
});

test("a counter can be dragged, but only to the empty point", async (t) => {
  const page = await open(t, FRIEND);
  await drag(page, 1, 6);
  assert.match(await status(page), /only to the empty point/);
  await drag(page, 2, "c");
  assert.match(await status(page), /not allowed/);
  assert.equal(await line(page), "A");
  for (const [from, to] of ["1c", "81", "c8", "1c", "81", "78"]) await drag(page, from, to);
  assert.equal(await line(page), "A ~H I ~B I* ~H* Z*");
});

test("a finger drags a counter without scrolling the page", async (t) => {
  const page = await open(t, "index.html", { ...PHONE, hasTouch: true });
  const screen = await page.context().newCDPSession(page);
  for (const [type, name] of [["touchStart", 4], ["touchMove", "c"], ["touchEnd"]]) {
    const box = name && (await point(page, name).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await eventually(() => line(page), "A ~H I");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the cross is on the empty point of every board", async (t) => {
  for (const [address, points] of [
    ["", "18"],
    ["&style=star", "18"],
    ["&points=6", "16"],
    ["&points=6&style=star", "16"],
  ]) {
    const page = await open(t, FRIEND + address, { reducedMotion: "reduce" });
    for (const name of points) {
      await play(page, name);
      const marks = [page.locator('.live [data-point="c"] + path'), point(page, name)];
      const [cross, empty] = await Promise.all(marks.map((mark) => mark.boundingBox()));
      assert.ok(Math.abs(cross.x + cross.width / 2 - empty.x - empty.width / 2) < 1, address);
      assert.ok(Math.abs(cross.y + cross.height / 2 - empty.y - empty.height / 2) < 1, address);
    }
  }
});

test("the board keeps the player's orientation", async (t) => {
  const page = await open(t, `${FRIEND}&from=WWWWBBBB/.`);
  await play(page, "54");
  assert.equal(await board(page), "WWW.WBBB/B");
  assert.equal(await page.locator('.live circle[data-point="5"]').getAttribute("fill"), "var(--white,#ffffff)");
});

test("an illegal move says why, and changes nothing", async (t) => {
  const page = await open(t, FRIEND);
  for (const [points, reason] of [
    ["c", /That point is empty/],
    ["2", /only if it is next to one of the other player’s counters\. This rule lasts for the whole game/],
    ["5", /It is Black’s turn\. That counter has to wait/],
    ["2c", /only if it is next to one of the other player’s counters/],
    ["1c6", /not next to the empty point/],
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
  assert.match(await status(page), /not allowed.* ends after 4 more moves/);
  await play(page, "54c");
  await clickPoints(page, "2");
  assert.match(await status(page), /not allowed.* ends after this move/);
  await play(page, "34c32c4");
  assert.match(await status(page), /White wins\. The losing move was move 7, 3-c/);
});

test("repetition is noticed, and then is a draw", async (t) => {
  const page = await open(t, FRIEND);
  await play(page, "18c18c");
  assert.match(await status(page), /come up before, perhaps turned or flipped/);
  await play(page, "18c18c");
  assert.match(await status(page), /counting turned and flipped boards as the same.* the game is a draw/);
  assert.equal(await headline(page), "A draw.");
});

const nextOf = (name) => REFERENCE[name].next.split(" ").filter(Boolean);

/** What entering a state is worth to the side that does, by trying every line of the separate solver's moves. */
function worthOfEntering(name, before, depth = 14) {
  if (depth === 0 || before.filter((earlier) => earlier === name).length >= 2) return 0;
  const replies = nextOf(name);
  const best = Math.max(-101, ...replies.map((next) => worthOfEntering(next, [...before, name], depth - 1)));
  return Math.sign(best) - best;
}

function worthInWords(worth) {
  const plies = 101 - Math.abs(worth);
  return worth === 0 ? "draw" : `${worth > 0 ? "win" : "loss"} in ${plies} ${plies === 1 ? "ply" : "plies"}`;
}

/** The shortest way from a state back to itself, if there is one. */
function circuitFrom(start) {
  const routes = [[start]];
  for (const names of routes) {
    const nexts = nextOf(names.at(-1));
    if (nexts.includes(start)) return names;
    const fresh = nexts.filter((next) => routes.every((route) => route.at(-1) !== next));
    routes.push(...fresh.map((next) => [...names, next]));
  }
}

/** In the page: plays through these states, and gives every hint on the way with the line that it makes. */
function hintsAlong(names) {
  const type = (move) =>
    document.querySelector(".player").dispatchEvent(new KeyboardEvent("keydown", { key: move[0] }));
  return names.flatMap((_, ply) => {
    const tried = [...document.querySelectorAll(".hints li")].map((hint) => {
      const [move, said] = hint.textContent.split(": ");
      type(move);
      const before = document.querySelector(".record b").textContent.split(" ");
      document.querySelector("[data-action=undo]").click();
      return { move, said, name: before.pop(), before };
    });
    if (names[ply + 1]) type(tried.find(({ name }) => name === names[ply + 1]).move);
    return tried;
  });
}

test("hints allow for a draw by repetition, at once or further on", async (t) => {
  const page = await open(t, "index.html", { reducedMotion: "reduce" });
  const corrected = new Set();
  for (const start of ["~O*", "C*", "I*", "L", "H", "M"]) {
    await page.evaluate((name) => (location.hash = `from=${name}&opponent=friend&hints=on`), start);
    await eventually(() => line(page), start);
    const circuit = circuitFrom(start);
    for (const { said, name, before } of await page.evaluate(hintsAlong, [...circuit, ...circuit])) {
      const ordinary = worthInWords(worthOfEntering(name, []));
      assert.equal(said, worthInWords(worthOfEntering(name, before)), `${before} then ${name}`);
      if (said !== ordinary) corrected.add(`${ordinary}, ${before.filter((each) => each === name).length} visits`);
    }
  }
  assert.ok(corrected.has("loss in 4 plies, 2 visits"));
  assert.ok([...corrected].some((each) => !each.endsWith("2 visits")));
});

test("the three badges differ in colour and in words", async (t) => {
  const page = await open(t, `${FRIEND}&from=B&rules=ascher&hints=on`);
  const badges = await page
    .locator(".badge")
    .evaluateAll((all) => all.map((badge) => [badge.textContent, getComputedStyle(badge).backgroundColor]));
  assert.deepEqual(
    badges.map(([word]) => word),
    ["draw", "win", "draw", "loss"],
  );
  assert.equal(new Set(badges.map(([, colour]) => colour)).size, 3);
});

test("axe finds nothing amiss on either size, with a counter in hand", async (t) => {
  for (const [points, colorScheme] of [
    [6, "light"],
    [8, "dark"],
  ]) {
    const page = await open(t, `${FRIEND}&points=${points}&rules=free&style=star&hints=on`, { ...PHONE, colorScheme });
    await clickPoints(page, "1");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run(".player"));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`),
      [],
    );
  }
});

test("Undo stays under the pointer, whatever is said", async (t) => {
  const page = await open(t, FRIEND, PHONE);
  const place = () => page.locator("[data-action=undo]").boundingBox();
  const first = await place();
  for (const step of [() => clickPoints(page, "2"), () => press(page, "Hints"), () => play(page, SHORTEST_GAME)]) {
    await step();
    assert.deepEqual(await place(), first);
  }
});

test("Opponent follows the board's buttons, and the network is one tab stop with arrow keys", async (t) => {
  const page = await open(t, FRIEND);
  const focused = () => page.evaluate(() => document.activeElement.name || document.activeElement.dataset.node);
  await page.getByRole("button", { name: "Fill the screen" }).press("Tab");
  assert.equal(await focused(), "opponent");
  await page.getByRole("button", { name: "Link to this game" }).press("Tab");
  assert.equal(await focused(), "A");
  await page.keyboard.press("ArrowRight");
  const name = await focused();
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.closest(".pane")), null);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual([name === "A", await line(page)], [false, name]);
});

test("the computer opens for Black, and undo takes back its reply too", async (t) => {
  const page = await open(t, "index.html");
  await page.getByLabel("You play").selectOption("white");
  await eventually(() => line(page), "A ~H");
  await page.locator(".movable").dblclick();
  await eventually(() => line(page), "A ~H I ~B");
  await press(page, "Undo");
  assert.equal(await line(page), "A ~H");
});

test("the network follows the game, and a node sets one up", async (t) => {
  const page = await open(t, FRIEND);
  await play(page, "18c");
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

test("a node never changes the reader's side, and a button brings back the game it cut short", async (t) => {
  const page = await open(t, `${FRIEND}&side=white`);
  await play(page, "18c");
  await page.locator('[data-node="A"]').click();
  assert.equal(await line(page), "~A");
  await press(page, "Bring back the earlier game");
  assert.equal(await line(page), "A ~H I ~B");
  assert.equal(await page.getByLabel("You play").inputValue(), "white");
});

test("on a phone, a node brings the board into view and says what has happened", async (t) => {
  const page = await open(t, `${FRIEND}&moves=1-c`, { ...PHONE, hasTouch: true });
  await page.locator('[data-node="F"]').tap();
  await page.locator("#position-preview").tap();
  assert.match(await status(page), /a new game, from F\. Your earlier game is kept/);
  const { y, height } = await page.locator(".table").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
});

test("changes of rules say so and lose no game, and Undo stays within its own", async (t) => {
  const page = await open(t, FRIEND);
  await play(page, "18c");
  await choose(page, "rules", "ascher");
  assert.match(await status(page), /The rules have changed, so this is a new game\. Your earlier game is kept/);
  await play(page, "4");
  await choose(page, "rules", "free");
  await choose(page, "rules", "contact");
  await page.locator("[data-action=undo]").click({ force: true });
  assert.equal(await line(page), "A");
  for (const expected of [
    ["A ~H", "ascher"],
    ["A ~H I ~B", "jelliss"],
    ["A ~H", "ascher"],
  ]) {
    await press(page, "Bring back the earlier game");
    assert.deepEqual([await line(page), await page.locator("[name=rules]").inputValue()], expected);
  }
});

test("going back to the computer's losing move says that the reader has changed sides", async (t) => {
  const moves = "moves=1-c,8-1,c-8,1-c,8-1,7-8";
  const won = await open(t, `index.html#${moves}&side=white`);
  assert.equal(await headline(won), "You win!");
  await press(won, "Go back to that move");
  assert.match(await status(won), /back at move 5.* so you now play Black/);
  const lost = await open(t, `index.html#${moves}&side=black`);
  await press(lost, "Go back to that move");
  assert.doesNotMatch(await status(lost), /now play/);
});

test("going back to the losing move changes the side and the hints for that game alone", async (t) => {
  const settings = async (page) => [
    await page.getByLabel("You play").inputValue(),
    await page.locator(".hints").evaluate((list) => !list.hidden),
  ];
  const reviewed = async () => {
    const page = await open(t, "index.html#moves=1-c,8-1,c-8,1-c,8-1,7-8&side=white");
    await press(page, "Go back to that move");
    await page.reload();
    await eventually(() => settings(page), ["black", true]);
    return page;
  };
  for (const startAnother of [
    (page) => press(page, "New game"),
    (page) => choose(page, "rules", "free"),
    (page) => choose(page, "points", "6"),
    (page) => page.locator('[data-node="F"]').click(),
  ]) {
    const page = await reviewed();
    await startAnother(page);
    await eventually(() => settings(page), ["white", false]);
  }

  const resumed = await reviewed();
  await press(resumed, "New game");
  await press(resumed, "Bring back the earlier game");
  await eventually(() => settings(resumed), ["black", true]);
  await press(resumed, "New game");
  assert.deepEqual(await settings(resumed), ["white", false]);

  const chosen = await reviewed();
  for (const name of ["Hints", "Hints", "New game"]) await press(chosen, name);
  assert.deepEqual(await settings(chosen), ["white", true]);
});

test("an opening that is chosen as a start has the whole restriction, whoever moves first", async (t) => {
  for (const [points, node] of [
    [8, "A"],
    [6, "BBBWWW/."],
  ]) {
    const chooseNode = (page) => page.locator(`[data-node="${node}"]`).click();
    const chooseRules = (page) => choose(page, "rules", "ascher");
    for (const steps of [
      [chooseRules, chooseNode],
      [chooseNode, chooseRules],
    ]) {
      const page = await open(t, `${FRIEND}&points=${points}`);
      for (const step of steps) await step(page);
      await page.reload();
      await eventually(() => headline(page), "White to move");
      await clickPoints(page, [points - 1]);
      assert.match(await status(page), /not allowed.* ends after 4 more moves/);
    }
  }
});

test("a refusal is in view on any screen, and leaves the board where it is, uncovered", async (t) => {
  for (const viewport of [SMALL_PHONE.viewport, { width: 375, height: 667 }, { width: 1280, height: 900 }]) {
    const page = await open(t, "index.html", { viewport });
    const before = await page.locator(".live").boundingBox();
    const refusal = page.locator(".refusal");
    for (const attempt of [() => drag(page, 2, "c"), () => drag(page, 1, 6), () => clickPoints(page, "7")]) {
      await attempt();
      assert.ok(await isInView(refusal), `${attempt} at ${viewport.height}`);
      assert.deepEqual(await page.locator(".live").boundingBox(), before);
      const { y, height } = await refusal.boundingBox();
      assert.ok(y + height <= before.y + 5 || y >= before.y + before.height);
    }
  }
  const sideways = await open(t, FRIEND, { viewport: { width: 667, height: 300 } });
  await clickPoints(sideways, "2");
  assert.ok(await isInView(sideways.locator(".refusal")));
});

test("a refusal has a frame and a mark, and an instruction has neither", async (t) => {
  const page = await open(t, FRIEND);
  const look = () =>
    page
      .locator(".status > span > *")
      .first()
      .evaluate((words) => [getComputedStyle(words).borderTopStyle, getComputedStyle(words, "::before").content]);
  await clickPoints(page, "2");
  assert.deepEqual(await look(), ["solid", '"!"']);
  await clickPoints(page, "1");
  assert.deepEqual(await look(), ["none", "none"]);
});

test("hints leave the face of every counter showing", async (t) => {
  for (const look of ["points=8&style=star", "points=6&style=star", "points=8", "points=6"]) {
    const page = await open(t, `${FRIEND}&rules=free&hints=on&${look}`, SMALL_PHONE);
    await page.locator(".badge").first().waitFor();
    assert.ok((await shareOfCounterUnderHints(page)) < 0.25, look);
  }
});

test("on six points the game is told by its moves, and no board is spelt out", async (t) => {
  const page = await open(t, `${FRIEND}&points=6`);
  await eventually(() => record(page), "No moves so far.");
  await play(page, "16");
  assert.equal(await record(page), "Moves so far: 1-c 6-1");
  await page.locator('[data-node="BWBWBW/."]').click();
  assert.doesNotMatch(await page.locator(".player").innerText(), /[BW.]{6}/);
});

test("after a node is chosen by keyboard, the focus is in view on a counter that can move", async (t) => {
  const page = await open(t, FRIEND, SMALL_PHONE);
  await page.locator('[data-node="F"]').press("Enter");
  assert.ok(await isInView(page.locator(".movable:focus")));
  await page.keyboard.type("1");
  assert.equal(await line(page), "F ~V");
});

test("a typed number moves a counter after any button, but not from a menu", async (t) => {
  const page = await open(t, FRIEND);
  for (const name of ["Hints", "Undo", "New game"]) {
    await press(page, name);
    await page.keyboard.type("1");
    assert.equal(await line(page), "A ~H", name);
  }
  await page.getByLabel("Shape").press("8");
  assert.equal(await line(page), "A ~H");
});

test("each rule set is described, as it stands in this game", async (t) => {
  const page = await open(t, `${FRIEND}&rules=ascher`);
  const rule = () => page.locator(".rule").textContent();
  const options = await page.locator("[name=rules] option").allTextContents();
  assert.deepEqual(
    options.map((option) => option.match(/^\w+ \w+ .+ \((.+)\)$/)[1]),
    RULES,
  );
  assert.match(await rule(), /only if .* ends after 4 more moves/);
  await play(page, "18c7");
  assert.match(await rule(), /Any of your counters may .* has already ended/);
  await page.locator('[data-node="F"]').click();
  assert.match(await rule(), /has already ended/);
  await page.locator('[data-node="A"]').click();
  assert.match(await rule(), /ends after 4 more moves/);
});

test("six points can be chosen, with hints and a network of its own", async (t) => {
  const page = await open(t, `${FRIEND}&rules=free&hints=on`);
  await choose(page, "points", "6");
  await eventually(() => board(page), "BBBWWW/.");
  assert.deepEqual(await hints(page), ["2-c: win in 1 ply", "1-c: draw", "3-c: draw"]);
  assert.equal(await page.locator(".map [data-node]").count(), 15);
  await play(page, "2");
  assert.equal(await headline(page), "Black wins.");
  assert.equal(await page.locator(".map [data-node].visited").count(), 2);
  await page.locator('[data-node="BWBWBW/."]').click();
  await press(page, "New game");
  assert.equal(await board(page), "BBBWWW/.");
});

test("a block can ask for six points and a star, and each board on a page keeps its own game", async (t) => {
  const blocks = [
    "play\npoints: 6\nstyle: star\nrules: one-each",
    "play\nposition: F",
    "puzzle\npoints: 6\nto: ~.BBWWW/B",
  ];
  const page = await open(t, edition({ "index.md": blocks.map((block) => `\`\`\`${block}\n\`\`\`\n`).join("") }));
  const players = await page.locator(".player").all();
  assert.equal(await players[0].locator(".live").getAttribute("data-style"), "star");
  await players[1].locator("[name=opponent]").selectOption("friend");
  for (const player of players.slice(1)) await point(player, 1).dblclick();
  await page.reload();
  assert.deepEqual(await Promise.all(players.map(record)), [
    "No moves so far.",
    "Positions so far: F ~V",
    "Moves so far: 1-c",
  ]);
  assert.match(await players[2].locator(".status").textContent(), /Solved in 1 ply,/);
  assert.doesNotMatch(page.url(), /#/);
});

test("a page loads only the parts and the tables that it needs", async (t) => {
  const player = ["site", "board", "touch", "large-view", "player"];
  for (const [address, files] of [
    ["index.html", [...player, "tables"]],
    ["index.html#from=BBBWWW/.", [...player, "tables-6"]],
    ["opening.html", ["site", "board", "stepper"]],
    ["positions/a.html", ["site", "board", "large-view"]],
    ["corrections.html", ["site"]],
    ["sources.html", []],
  ]) {
    const page = await open(t, address);
    const sources = await page.evaluate(() => [...document.scripts].map(({ src }) => src.match(/([^/]*)\.js$/)[1]));
    assert.deepEqual(sources, files);
  }
});

test("an author's script may use the same names as the site's", async (t) => {
  const script = "<script>const memory = 1; let make, say, LiveBoard;</script>";
  const page = await open(t, `${edition({ "index.md": `${script}\n\n\`\`\`play\n\`\`\`` })}#opponent=friend`);
  await play(page, "1");
  assert.equal(await line(page), "A ~H");
});

test("tables that fail to load are named as the cause, and JavaScript is not", async (t) => {
  const page = await open(t, "sources.html");
  await page.route("**/tables.js", (route) => route.abort());
  for (const address of ["index.html", "positions/index.html", "network.html"]) {
    await page.goto(urlOf(address));
    await page.getByText("The game on 8 points could not be loaded").waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /JavaScript/);
  }
});

test("a double click on the cross makes one move and no complaint", async (t) => {
  const page = await open(t, FRIEND);
  await clickPoints(page, "1");
  await point(page, "c").dblclick();
  assert.deepEqual([await line(page), await page.locator(".refusal").count()], ["A ~H", 0]);
  await point(page, "8").dblclick();
  assert.equal(await line(page), "A ~H I");
  await clickPoints(page, "5");
  assert.match(await status(page), /^It is Black’s turn/);
});

test("an address may have capitals in its choices", async (t) => {
  const page = await open(t, "index.html#rules=Ascher&opponent=Friend&moves=1-C");
  assert.deepEqual([await page.locator("[name=rules]").inputValue(), await line(page)], ["ascher", "A ~H"]);
  assert.doesNotMatch(await status(page), /left out/);
});

test("a refusal and the line that says whose turn it is, or who won, can both be read", async (t) => {
  const page = await open(t, FRIEND);
  for (const [width, height] of [
    [320, 480],
    [375, 553],
    [667, 300],
    [768, 950],
    [1366, 657],
  ]) {
    await page.setViewportSize({ width, height });
    for (const game of ["rules=jelliss", "rules=ascher", "from=Z*"]) {
      await page.goto(urlOf("sources.html"));
      await page.goto(urlOf(`${FRIEND}&${game}`));
      await page.evaluate(() => scrollTo(0, 0));
      await clickPoints(page, "2");
      const [refusal, turn] = [page.locator(".refusal"), page.locator(".headline .turn")];
      const [one, other] = [await refusal.boundingBox(), await turn.boundingBox()];
      const where = `${game} at ${width} by ${height}`;
      assert.ok((await isInView(refusal)) && (await isInView(turn)), where);
      assert.ok(one.y + one.height <= other.y || one.y >= other.y + other.height, where);
    }
  }
});

test("an author's file keeps the name of the six-point tables, and eight points still play", async (t) => {
  const page = await open(t, edition({ "index.md": "```play\n```", "assets/tables-6.js": "// Mine" }));
  await choose(page, "opponent", "friend");
  await play(page, "1");
  await choose(page, "points", "6");
  await page.getByText("The game on 6 points could not be loaded").waitFor();
  assert.deepEqual([await line(page), await page.locator("[name=points]").inputValue()], ["A ~H", "8"]);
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
        const name = document.querySelector(".record b").textContent.split(" ")[1];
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
    ["A", "~B", "B", "C", "I*", "~C*", "WWBW.BBW/B", "BBBWWW/.", "~WB.WBW/B", "WBBWBW/."].flatMap((name) =>
      ["0", "3", "4"].map((ply) => ({ rules, name, ply })),
    ),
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
  await eventually(() => line(page), "I* ~H*");
});

test("counters slide, unless less motion is asked for", async (t) => {
  for (const [reducedMotion, slides] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await open(t, FRIEND, { reducedMotion });
    const animations = await point(page, 1).evaluate(
      (button) => (button.click(), button.click(), document.getAnimations().length),
    );
    assert.equal(animations > 0, slides);
  }
});
