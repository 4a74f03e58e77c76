// The large view, and the block that plays random games.

import assert from "node:assert/strict";
import test from "node:test";
import { board, edition, eventually, headline, isInView, open, play, press, status, violations } from "./support.js";

const SCREEN = { viewport: { width: 1920, height: 1080 } };
const PROJECTORS = [SCREEN.viewport, { width: 1280, height: 720 }, { width: 1024, height: 768 }];
const isLarge = (page) => page.locator(".large-view").isVisible();

async function assertReadFromTheBack(page, picture, turn) {
  const { height } = page.viewportSize();
  const box = await page.locator(`.large-view ${picture}`).boundingBox();
  assert.ok(box.height >= 0.75 * height && (await isInView(page.locator(`.large-view ${picture}`))));
  const type = await page.locator(`.large-view ${turn}`).evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  assert.ok(type >= height / 16, `${type} pixels`);
  for (const button of await page.locator(".large-view .buttons button:visible").all()) {
    assert.ok(await isInView(button));
  }
}

test("one button fills the screen with the board, play goes on, and Escape leaves", async (t) => {
  const page = await open(t, "index.html#opponent=friend", SCREEN);
  await press(page, "Fill the screen");
  await page.keyboard.type("4");
  await play(page, "5");
  await press(page, "Undo");
  await press(page, "Hints");
  assert.equal(await headline(page), "White to move");
  assert.deepEqual(await violations(page), []);
  for (let tabs = 0; tabs < 20; tabs += 1) {
    await page.keyboard.press("Tab");
    assert.ok(await page.evaluate(() => document.activeElement.matches("body, .large-view *")));
  }

  await page.reload();
  await eventually(() => isLarge(page), true);
  await eventually(() => board(page), "BBB.WWWW/B");
  await page.keyboard.press("Escape");
  assert.ok(!(await isLarge(page)) && !page.url().includes("view="));
  assert.equal(await board(page), "BBB.WWWW/B");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Fill the screen");
});

test("`view=large` suits any projector, on the home page and on a position's", async (t) => {
  for (const viewport of PROJECTORS) {
    const game = await open(t, "index.html#style=star&opponent=friend&hints=on&view=large", { viewport });
    await game.locator(".badge").first().waitFor();
    assert.doesNotMatch(await status(game), /left out/);
    await assertReadFromTheBack(game, ".live svg", ".turn");

    const position = await open(t, "positions/h-star-w.html#view=large", { viewport });
    await assertReadFromTheBack(position, "svg", ".turn");
    await position.keyboard.press("Escape");
    await position.waitForURL(/h-star-w\.html$/);
    await press(position, "Fill the screen");
    await position.waitForURL(/#view=large$/);
  }
});

test("`view=large` alone keeps the author's game", async (t) => {
  const home = edition({ "index.md": "```play\npoints: 6\nrules: one-each\n```" });
  const page = await open(t, `${home}#view=large`, SCREEN);
  await page.locator(".large-view .movable").first().waitFor();
  assert.equal(await page.locator("select[name=rules]").inputValue(), "one-each");
});

const games = (page) => status(page, ".random-games");
const numbersIn = (text) => text.match(/\d[\d,.]*\d|\d/g).map((number) => Number(number.replaceAll(",", "")));
const column = async (page, name) => (await page.locator(`td.${name}`).allTextContents()).map(parseFloat);

/** The same games on every run. */
function seedRandom() {
  let state = 2026;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

// From a separate solver: Black's chance, and the mean length.
for (const [options, chance, mean] of [
  ["", 0.494268, 48.4197],
  ["rules: ascher", 0.520688, 34.2732],
  ["rules: one-each", 0.390516, 26.7049],
  ["points: 6\nstyle: star", 0.45614, 82],
]) {
  test(`100,000 random games close in on the exact values, with "${options}"`, async (t) => {
    const page = await open(t, edition({ "index.md": `\`\`\`random-games\n${options}\n\`\`\`` }));
    await page.evaluate(seedRandom);
    await page.getByText("Play 1,000").evaluate((button) => Array.from({ length: 100 }, () => button.click()));
    await page.getByText("of 100,000 games").waitFor();
    const [wins, played, length] = numbersIn(await games(page));
    // Each bound is about four standard errors.
    assert.ok(Math.abs(wins / played - chance) < 0.0065, `${wins}`);
    assert.ok(Math.abs(length / mean - 1) < 0.02, `${length}`);
    assert.equal(await page.locator(".legend .computed b").textContent(), `${(100 * chance).toFixed(1)}%`);
    const computed = await column(page, "computed");
    (await column(page, "screen")).forEach((share, bar) => assert.ok(Math.abs(share - computed[bar]) < 0.7));
    const points = (await page.locator("polyline").getAttribute("points")).split(" ");
    assert.deepEqual(points.at(-1).split(",").map(Number), [1, 1 - wins / played]);
  });
}

test("a game can be watched move by move, and is counted once however it ends", async (t) => {
  const page = await open(t, "playing-well.html#random-games");
  await page.evaluate(seedRandom);
  await page.clock.install();
  await press(page, "Watch a game");
  await page.getByText("Moves so far").waitFor();
  await page.clock.runFor(1000);
  assert.notEqual(await board(page, ".random-games"), "BBBBWWWW/.");
  await press(page, "Play 10");
  await page.clock.runFor(600_000);
  assert.match(await games(page), /of 11 games/);
  await press(page, "Watch a game");
  await page.clock.runFor(600_000);
  assert.match(await games(page), /of 12 games/);
  const ending = await page.locator(".trial .headline").textContent();
  assert.equal(ending.startsWith("Black won"), numbersIn(ending)[0] % 2 === 1);
});

test("a class's results join both charts, are checked, and outlast a reload", async (t) => {
  const page = await open(t, "playing-well.html#random-games");
  await press(page, "Play 100");
  await page.getByLabel("Games played").fill("40");
  await page.getByLabel("Won by Black").fill("41");
  assert.equal(await page.locator(".remark").textContent(), "There are more wins than games.");
  await page.getByLabel("Won by Black").fill("25");
  await page.getByLabel("Moves in each game").fill("20, 21 1o1");
  assert.equal(await page.locator(".remark").textContent(), "“1o1” is not a whole number.");
  await page.getByLabel("Moves in each game").fill("20, 21;101 8");
  const before = await games(page);
  await page.reload();
  await eventually(() => games(page), before);
  assert.equal(await page.locator(".remark").textContent(), "Lengths typed: 4. Their mean: 37.5.");
  assert.deepEqual(await column(page, "room"), [50, 25, 0, 0, 0, 25]);
  assert.equal(await page.locator(".legend .room b").textContent(), "62.5%");
  assert.equal(await page.locator("circle.room").getAttribute("cx"), "40%");
  assert.deepEqual(await violations(page), []);
  await press(page, "Start again");
  assert.equal(await games(page), "");
});

test("Escape puts a counter down before it leaves the large view", async (t) => {
  const page = await open(t, "index.html#opponent=friend");
  const counts = () => Promise.all([".destination", ".large-view"].map((each) => page.locator(each).count()));
  // In the full screen the browser keeps the key to itself, and only ends the full screen.
  const endFullScreen = async () => {
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
  };
  for (const escape of [endFullScreen, () => page.keyboard.press("Escape")]) {
    await press(page, "Fill the screen");
    await page.locator('.live button[data-point="1"]').click();
    await eventually(counts, [1, 1]);
    await escape();
    await eventually(counts, [0, 1]);
    await page.keyboard.press("Escape");
    await eventually(counts, [0, 0]);
  }
});

test("a position's large view keeps the rule set that the reader chose", async (t) => {
  const page = await open(t, "positions/k-star.html");
  const panel = () => page.locator(".under:has(.large-view:visible)").getAttribute("id");
  await page.locator(".switch:visible").getByRole("link", { name: "ascher" }).click();
  await press(page, "Fill the screen");
  assert.equal(await panel(), "ascher");
  await page.reload();
  assert.equal(await panel(), "ascher");
  await page.goBack();
  await eventually(() => page.locator(".large-view, [inert]").count(), 0);
});
