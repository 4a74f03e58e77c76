// Back, Forward and reload, from disk and from a server.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  PHONE,
  board,
  choose,
  clickPoints,
  eventually,
  host,
  line,
  open,
  play,
  press,
  status,
  urlOf,
} from "./support.js";

/** Everything that the playable board shows. */
const shown = async (page) => ({
  line: await line(page),
  ...(await page.locator(".player").evaluate((player) => ({
    board: { ...player.querySelector(".live").dataset, ...player.querySelector(".live svg").dataset },
    menus: [...player.querySelectorAll("select")].map((menu) => menu.value),
    hints: player.querySelector(".hints:not([hidden])")?.textContent,
    buttons: [...player.querySelectorAll("[data-action]:not([hidden])")].map((button) => button.outerHTML),
    address: location.hash,
  }))),
});

const chapters = (page) => page.getByRole("link", { name: "Chapters" }).click();

async function leave(page) {
  await page.locator("#site-menu").getByRole("link", { name: "Sources" }).click();
  await page.waitForURL(/sources\.html$/);
}

/** Checks that a reload, and going away and coming back, change nothing that `read` sees. */
async function assertKept(page, read, away = leave) {
  const before = await read(page);
  await page.reload();
  await eventually(() => read(page), before);
  await away(page);
  await page.goBack();
  await eventually(() => read(page), before);
}

for (const [where, root] of [
  ["from disk", urlOf("")],
  ["served", await host()],
]) {
  describe(where, () => {
    test("every control of the playable board survives Back and reload", async (t) => {
      const page = await open(t, `${root}index.html`, PHONE);
      for (const use of [
        () => press(page, "Hints"),
        () => choose(page, "opponent", "perfect"),
        () => choose(page, "side", "white").then(() => eventually(() => line(page), "A ~H")),
        () => choose(page, "opponent", "friend"),
        () => press(page, "Undo"),
        () => play(page, "18c187"),
        () => press(page, "Go back to that move"),
        () => choose(page, "style", "star"),
        () => choose(page, "rules", "ascher"),
        () => page.locator('[data-node="F"]').click(),
        () => press(page, "New game"),
        () => choose(page, "points", "6").then(() => eventually(() => board(page), "BBBWWW/.")),
        () => press(page, "Bring back the earlier game").then(() => eventually(() => line(page), "A ~H I ~B I*")),
      ]) {
        const before = await shown(page);
        await use();
        assert.notDeepEqual(await shown(page), before, String(use));
        await assertKept(page, shown);
      }
    });

    test("settings chosen before Chapters are still those of the game", async (t) => {
      const page = await open(t, `${root}index.html`, PHONE);
      await choose(page, "opponent", "friend");
      await choose(page, "rules", "ascher");
      await chapters(page);
      await leave(page);
      await page.goBack();
      await play(page, "18c78");
      assert.match(page.url(), /rules=ascher&ply=0&moves=1-c,8-1,c-8,7-c,8-7&opponent=friend/);
    });

    test("Chapters and Back return to the board, and rewind nothing", async (t) => {
      const page = await open(t, `${root}index.html#opponent=friend`, PHONE);
      await play(page, "18");
      await chapters(page);
      await page.waitForFunction(() => location.hash.includes("moves=1-c,8-1") && scrollY > 1000);
      await play(page, "c");
      await page.goBack();
      await page.waitForFunction(() => location.hash.includes("moves=1-c,8-1,c-8") && scrollY < 100);
      assert.equal(await line(page), "A ~H I ~B");
      await play(page, "7");
      await page.goForward();
      await page.waitForFunction(() => location.hash.includes("moves=1-c,8-1,c-8,7-c"));
      await assertKept(page, shown);
    });

    test("two steps Back from another page, past Chapters, rewind nothing", async (t) => {
      const page = await open(t, `${root}index.html#opponent=friend`, PHONE);
      await play(page, "1");
      await chapters(page);
      await play(page, "8");
      const game = await shown(page);
      await leave(page);
      await page.evaluate(() => history.go(-2));
      await eventually(() => shown(page), game);
    });

    test("Back from a game's address to the plain one clears the board", async (t) => {
      const page = await open(t, `${root}index.html`);
      const plain = await shown(page);
      await page.goto(`${root}index.html#from=f&rules=free&opponent=friend`);
      await eventually(() => line(page), "F");
      await play(page, "1");
      const game = await shown(page);
      await page.goBack();
      await eventually(() => shown(page), plain);
      await page.goForward();
      await eventually(() => shown(page), game);
    });

    test("Back returns to a game that was cut short", async (t) => {
      const page = await open(t, `${root}index.html#opponent=friend`);
      await play(page, "18");
      const game = await shown(page);
      await choose(page, "rules", "ascher");
      await choose(page, "points", "6");
      await eventually(() => board(page), "BBBWWW/.");
      await page.reload();
      await page.goBack();
      await eventually(() => shown(page), game);
    });

    test("an attempt at the puzzle is kept", async (t) => {
      const page = await open(t, `${root}puzzle.html`);
      await play(page, "18c18");
      await assertKept(page, shown, async () => {
        await page.locator('.player [data-node="Z"]').click();
        await page.waitForURL(/z\.html$/);
      });
      await clickPoints(page, "c");
      assert.match(await status(page), /Under reflex play/);
      await press(page, "Start again");
      await assertKept(page, shown);
    });

    test("the finder keeps its board, its side to move and what was typed", async (t) => {
      const page = await open(t, `${root}positions/index.html`);
      const found = async () => [
        await board(page, ".finder"),
        await status(page, ".finder"),
        await page.locator("[name=mover]").inputValue(),
        await page.locator("[name=name]").inputValue(),
      ];
      await clickPoints(page, "5c");
      await choose(page, "mover", "white");
      await page.locator("[name=name]").fill("k");
      assert.deepEqual(await found(), ["BBBB.WWW/W", "This is ~H*.", "white", "k"]);
      await assertKept(page, found, async () => {
        await page.locator(".finder .status a").click();
        await page.waitForURL(/h-star-w\.html$/);
      });
    });

    test("Back from a position finds the same place, section, step and enlargement", async (t) => {
      const page = await open(t, `${root}puzzle.html`, PHONE);
      await page.getByText("Show the solution").click();
      for (let step = 0; step < 3; step += 1) await press(page, "Forward");
      const network = page.locator("details .network");
      await network.getByLabel("Enlarge").check();
      const node = network.locator('[data-node="E"]');
      await node.hover();
      const place = async () => [await board(page, ".stepper"), await node.locator("text").boundingBox()];
      await page.waitForFunction(
        () => history.state.kept.networks.at(-1)?.[0] === document.querySelector("details .pane").scrollLeft,
      );
      await assertKept(page, place, async () => {
        await node.click();
        await page.waitForURL(/e(-w)?\.html$/);
      });
    });
  });
}
