import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { BINARY, board, clickPoints, line, open, press, scratch, status } from "./support.js";

const SOLUTION = "A ~H I ~B K* ~N* O* ~S* E ~S O ~C* L* ~I* B ~I H ~Z";

test("the puzzle can be solved while its solution is hidden", async (t) => {
  const page = await open(t, "puzzle.html");
  await clickPoints(page, "18c7812c");
  await page.locator('.player [data-node="Z"]').click();
  await clickPoints(page, "78c21c812");
  assert.equal(await line(page), SOLUTION);
  assert.match(await status(page), /Solved in 17 plies, and there is no shorter way/);
  assert.equal(await page.locator(".stepper").isVisible(), false);
});

test("the puzzle enforces reflex play", async (t) => {
  const page = await open(t, "puzzle.html");
  await clickPoints(page, "18c18c");
  assert.match(await status(page), /a side that can stalemate the other must/);
  await clickPoints(page, "7");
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

test("the box goes to a position by any of its names", async (t) => {
  for (const [name, slug] of [
    [" ~h* ", "h-star-w"],
    ["A*", "a"],
    ["K-star", "k-star"],
    ["wwwwbbbb/.-w", "a-w"],
  ]) {
    const page = await open(t, "positions/index.html");
    await page.getByLabel("Or go to a name").fill("H**");
    await press(page, "Go");
    assert.match(await status(page, ".finder"), /no position named “H\*\*”/);
    await page.getByLabel("Or go to a name").fill(name);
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

test("without JavaScript a reader can click through a game", async (t) => {
  const page = await open(t, "index.html", { javaScriptEnabled: false });
  await page.getByRole("link", { name: "Click through a game from A" }).click();
  for (const name of ["~H", "I", "~B", "I*", "~H*", "Z*"]) {
    await page.locator(".cards.medium").getByRole("link", { name, exact: true }).first().click();
  }
  assert.match(await page.locator("main").textContent(), /This is a stalemate/);
});

test("a position's page leads to a game from there", async (t) => {
  const page = await open(t, "positions/h-star-w.html");
  await page.getByRole("link", { name: "Play from here" }).click();
  await page.getByText("White to move, at ~H*").waitFor();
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
