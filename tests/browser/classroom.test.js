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
const column = async (page, name) => (await page.locator(`tbody td.${name}`).allTextContents()).map(parseFloat);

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
    assert.equal(await page.locator("tfoot .computed").textContent(), String(Number(mean.toFixed(1))));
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

const BLOCK = "playing-well.html#random-games";
const BARS = ["1 to 20", "21 to 40", "41 to 60", "61 to 80", "81 to 100", "more than 100"];
const BOXES = ["Games played", "Games won by Black", "Moves in all the games", ...BARS];
const SHEET = [40, 25, 1500, 20, 10, "", 0, "", 10];
const remark = (page) => page.locator(".remark").textContent();
const NOTHING = ["", "", ""];

/** The class's share of the wins, its first bar and its mean. */
const charted = (page) =>
  Promise.all([".legend .room b", "tbody td.room", "tfoot .room"].map((it) => page.locator(it).first().textContent()));

async function copySheet(page, figures) {
  for (const [index, label] of BOXES.entries()) {
    await page.getByLabel(label, { exact: true }).fill(String(figures[index] ?? ""));
  }
}

test("the figures on a class's sheet join both charts", async (t) => {
  const page = await open(t, BLOCK);
  await press(page, "Play 100");
  await copySheet(page, SHEET);
  assert.equal(await remark(page), "");
  assert.deepEqual(await charted(page), ["62.5%", "50%", "37.5"]);
  assert.deepEqual(await column(page, "room"), [50, 25, 0, 0, 0, 25]);
  assert.equal(await page.locator("circle.room").getAttribute("cx"), "40%");
  assert.deepEqual(await violations(page), []);
  await press(page, "Fill the screen");
  for (const each of await page.locator(".trial :is(input, tfoot)").all()) assert.ok(await isInView(each));
});

test("figures that cannot be right are explained, and none is charted", async (t) => {
  const page = await open(t, BLOCK);
  for (const [figures, reason] of [
    [[40, 41, 1500], /more wins than games/],
    [[0, 0], /at least one game/],
    [[3, 2, "", 20, 20], /add up to 40 and the games to 3/],
    [[40, 25, "", 1500], /add up to 1,500 and the games to 40/],
    [[50, 25, 48], /at least 50/],
    [[3, 2, 42, 1, 2], /at least 43/],
    [[3, 2, 101, 1, 2], /at most 100/],
    ...["1o1", "48.4", "1.000", "1,00", "12 47 8", "-3"].map((text) => [[3, 2, text], /is not a whole number/]),
  ]) {
    await copySheet(page, figures);
    assert.match(await page.locator(".remark .refusal").textContent(), reason);
    assert.deepEqual(await charted(page), NOTHING);
  }
});

test("what is missing is named, and the rest is charted", async (t) => {
  const page = await open(t, BLOCK);
  for (const [figures, missing, expected] of [
    [[], /^$/, NOTHING],
    [["", 2, 60, 3], /^Still to fill in: Games played.$/, NOTHING],
    [[3, "", "", 3], /^Still to fill in: Games won by Black and Moves in all the games.$/, ["", "100%", ""]],
    [[4, 1, 90, 3], /add up to 3 and the games to 4/, ["25%", "", "22.5"]],
  ]) {
    await copySheet(page, figures);
    assert.match(await remark(page), missing);
    assert.deepEqual(await charted(page), expected);
  }
});

test("1,000 is a thousand, unless the edition's comma is a decimal point", async (t) => {
  const page = await open(t, BLOCK);
  await copySheet(page, ["1,000", 494, "48 400"]);
  assert.deepEqual(await charted(page), ["49.4%", "", "48.4"]);
  const words = "number-group-mark = .\nnumber-decimal-mark = ,";
  const other = await open(t, edition({ "index.md": "```random-games\n```", "words.ftl": words }));
  await copySheet(other, ["1,000", 494]);
  assert.match(await remark(other), /“1,000” is not a whole number/);
  await copySheet(other, ["1.000", 494]);
  assert.equal((await charted(other))[0], "49,4%");
});

test("the results outlast a visit to the notes, by Back or by a link, and a reload", async (t) => {
  const page = await open(t, BLOCK);
  await press(page, "Play 100");
  await copySheet(page, SHEET);
  await page.getByText("of 100 games").waitFor();
  const results = async () => [await games(page), await charted(page)];
  const before = await results();
  const byLink = () => page.getByRole("link", { name: "a thousand random games" }).click();
  for (const comeBack of [() => page.goBack(), byLink]) {
    await page.locator("main").getByRole("link", { name: "For teachers", exact: true }).first().click();
    await page.waitForURL(/teachers/);
    await comeBack();
    await page.waitForURL(/playing-well/);
    await eventually(results, before);
  }
  await press(page, "Start again");
  await page.reload();
  await eventually(results, ["", before[1]]);
});

test("before any game, the charts have the computed bars and mean, and say what the lines show", async (t) => {
  const page = await open(t, BLOCK);
  assert.equal(await page.locator("tr:has(.mean) th").textContent(), "41 to 60");
  assert.equal(await page.locator(".bars .mean").textContent(), "The computed mean, 48.4, falls here.");
  assert.match(await page.locator(".shares").innerText(), /solid line follows Black’s share.*dashed line is/);
  for (const bar of await page.locator(".bars .computed").all()) {
    const { width, height } = await bar.boundingBox();
    assert.ok(width > height);
  }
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
