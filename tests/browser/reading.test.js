import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  BINARY,
  PHONE,
  board,
  clickPoints,
  drag,
  eventually,
  isInView,
  line,
  open,
  play,
  press,
  scratch,
  status,
} from "./support.js";

const SOLUTION = "A ~H I ~B K* ~N* O* ~S* E ~S O ~C* L* ~I* B ~I H ~Z";

test("the puzzle can be solved while its solution is hidden", async (t) => {
  const page = await open(t, "puzzle.html");
  await play(page, "18c7812c78c21c812");
  assert.equal(await line(page), SOLUTION);
  assert.match(await status(page), /Solved in 17 plies, and there is no shorter way/);
  assert.equal(await page.locator(".stepper").isVisible(), false);
});

test("the puzzle enforces reflex play", async (t) => {
  const page = await open(t, "puzzle.html");
  await play(page, "18c18");
  await clickPoints(page, "c");
  assert.match(await status(page), /a side that can stalemate the other must/);
  await play(page, "7");
  assert.match(await status(page), /The game ends at Z\*, but the goal is ~Z/);
});

test("a line steps forwards and back as one continuous game", async (t) => {
  const page = await open(t, "puzzle.html");
  await page.getByText("Show the solution").click();
  const boards = [await board(page, ".stepper")];
  for (const name of SOLUTION.split(" ").slice(1)) {
    await press(page, "Forward");
    assert.ok((await status(page, ".stepper")).includes(` to ${name} `));
    boards.push(await board(page, ".stepper"));
    assert.equal([...boards.at(-1)].filter((cell, index) => cell !== boards.at(-2)[index]).length, 2);
  }
  await press(page, "Back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await board(page, ".stepper"), boards.at(-3));
});

test("a board that is set up gets its name and its page", async (t) => {
  const page = await open(t, "positions/index.html");
  await clickPoints(page, "5c");
  await page.getByLabel("To move").last().selectOption("white");
  assert.equal(await status(page, ".finder"), "This is ~H*.");
  await page.locator(".finder .status a").click();
  await page.waitForURL(/h-star-w\.html$/);
});

test("Go opens the page of a board that was set up after any name was typed", async (t) => {
  const page = await open(t, "positions/index.html");
  await page.getByLabel("Or type a name").fill("K");
  await drag(page, 5, "c");
  await press(page, "Go");
  await page.waitForURL(/h-star\.html$/);
});

test("the box goes to a position by any of its names", async (t) => {
  for (const [name, slug] of [
    [" ~h* ", "h-star-w"],
    ["~ H*", "h-star-w"],
    ["˜\u00a0h ∗", "h-star-w"],
    ["k – star", "k-star"],
    ["A*", "a"],
    ["K-star", "k-star"],
    ["wwwwbbbb/.-w", "a-w"],
    ["~ wwww bbbb / .", "a-w"],
  ]) {
    const page = await open(t, "positions/index.html");
    await page.getByLabel("Or type a name").fill("H**");
    await press(page, "Go");
    assert.match(await status(page, ".finder"), /no position named “H\*\*”/);
    await page.getByLabel("Or type a name").fill(name);
    await page.keyboard.press("Enter");
    await page.waitForURL(new RegExp(`positions/${slug}\\.html$`));
  }
});

test("on a phone a network can be enlarged without widening the page", async (t) => {
  const page = await open(t, "opening.html", { viewport: { width: 375, height: 700 }, javaScriptEnabled: false });
  await page.getByLabel("Enlarge").check();
  assert.ok((await page.locator(".pane svg").boundingBox()).width > 600);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("an enlarged network opens on its highlighted line, or else its start", async (t) => {
  let checked = 0;
  for (const path of ["opening.html", "network.html"]) {
    const page = await open(t, path, PHONE);
    for (const network of await page.locator(".network:has(.highlight, .start):has(.enlarge:visible)").all()) {
      await network.getByLabel("Enlarge").check();
      const marks = (await network.locator(".highlight").count()) ? ".highlight" : ".start";
      const pane = await network.locator(".pane").boundingBox();
      const { x, y, width, height } = await network.locator(`[data-node]${marks}`).first().boundingBox();
      assert.ok(x >= pane.x && x + width <= pane.x + pane.width, path);
      assert.ok(y >= pane.y && y + height <= pane.y + pane.height, path);
      checked += 1;
    }
  }
  assert.ok(checked >= 3);
});

test("the solver's rounds are shown one at a time, and the round is kept", async (t) => {
  const page = await open(t, "solving.html", PHONE);
  const titles = await page.locator(".frames .frame-title").allTextContents();
  const showing = () => page.locator(".frames > ol > li:visible .frame-title").allTextContents();
  assert.equal(titles.length, 6);
  for (const title of titles.slice(1)) {
    await page.locator(".frames").getByRole("button", { name: "Forward" }).click();
    assert.deepEqual([await status(page, ".frames"), await showing()], [title, [title]]);
  }
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  assert.deepEqual(await showing(), [titles.at(-2)]);
});

test("closed sections open for printing, and close again", async (t) => {
  const page = await open(t, "puzzle.html");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => (window.wasOpen = document.querySelector("details").open)),
  );
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => [window.wasOpen, document.querySelector("details").open]), [true, false]);
});

test("in print and without JavaScript, the widgets show words and no dead controls", async (t) => {
  for (const [media, javaScriptEnabled] of [
    ["print", true],
    ["screen", false],
  ]) {
    for (const [path, widget, words] of [
      ["index.html", ".player", /to move|Your turn/],
      ["index.html", ".player", /Heavy line/],
      ["positions/index.html", ".finder", /To name a board/],
    ]) {
      const page = await open(t, path, { javaScriptEnabled });
      await page.emulateMedia({ media });
      assert.match(await page.locator(widget).innerText(), words);
      assert.equal(await page.locator(`${widget} :is(button, select):visible`).count(), 0);
    }
  }
});

test("without JavaScript a reader can click through a game", async (t) => {
  const page = await open(t, "index.html", { javaScriptEnabled: false });
  assert.match(await page.locator(".player").innerText(), /Click through a game from A[^]*Heavy line/);
  await page.locator("p.unscripted a").click();
  for (const name of ["~H", "I", "~B", "I*", "~H*", "Z*"]) {
    await page.locator(".cards.medium").getByRole("link", { name, exact: true }).first().click();
  }
  assert.match(await page.locator("main").textContent(), /This is a stalemate/);
});

test("a position's page leads to a game from there", async (t) => {
  const page = await open(t, "positions/h-star-w.html");
  await page.getByRole("link", { name: "Play from here" }).click();
  await eventually(() => line(page), "~H*");
});

test("serve reloads the browser when a page is saved", async (t) => {
  const content = join(scratch, "edition");
  const save = (text) => writeFileSync(join(content, "index.md"), text);
  mkdirSync(content);
  save("First words");
  const server = spawn(BINARY, ["serve", "--content", content, "--port", "0"]);
  t.after(() => server.kill());
  let said = "";
  while (!said.includes("Ctrl-C")) said += (await once(server.stderr, "data"))[0];
  const page = await open(t, said.match(/http\S+/)[0]);
  save("Second thoughts");
  await page.getByText("Second thoughts").waitFor();
  save("[[H**]]");
  assert.match(await page.getByRole("alert").textContent(), /index\.md:1:3/);
  assert.ok(await page.getByText("Second thoughts").isVisible());
});

test("on a phone the finder's answer shows with its board, and a typed name heeds To move", async (t) => {
  const page = await open(t, "positions/index.html", { viewport: { width: 375, height: 553 } });
  await page.locator(".finder").evaluate((finder) => finder.scrollIntoView());
  for (const part of [".status", ".live"]) assert.ok(await isInView(page.locator(`.finder ${part}`)), part);
  await page.locator(".finder input").fill("H*");
  await page.locator(".finder select").selectOption({ label: "White" });
  await page.locator(".finder input").press("Enter");
  await page.waitForURL(/h-star-w\.html$/);
});
