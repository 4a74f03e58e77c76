// The card that shows what a position's name or node stands for.

import assert from "node:assert/strict";
import test from "node:test";
import { REFERENCE, SMALL_PHONE, board, choose, edition, eventually, open, violations } from "./support.js";

const CARD = "#position-preview";
const said = async (page) => (await page.locator(`${CARD} > div > :not(.live)`).allTextContents()).join(" | ");

test("pointing at a name shows its board, its turn and its value, until Escape or the pointer leaves", async (t) => {
  const page = await open(t, edition({ "index.md": "# Names\n\n[[I*]] and [[~H*]] and [[Z*]] and [[~B]]" }));
  for (const [name, expected] of Object.entries({
    "I*": `Black to move | Black can win in ${REFERENCE["I*"].plies} plies`,
    "~H*": "White to move | White can win in 1 ply",
    "Z*": "Black cannot move | White has won",
    "~B": "White to move | A draw with best play",
  })) {
    await page.getByRole("link", { name, exact: true }).hover();
    await eventually(() => said(page), `${name} | ${expected} (jelliss rules)`);
    assert.equal(await board(page, CARD), REFERENCE[name].board);
  }
  const card = await page.locator(CARD).boundingBox();
  await page.mouse.move(card.x + card.width / 2, card.y + card.height / 2, { steps: 12 });
  assert.ok(await page.locator(CARD).isVisible());
  await page.mouse.move(0, 0);
  await page.locator(CARD).waitFor({ state: "hidden" });
  await page.getByRole("link", { name: "I*" }).focus();
  await eventually(() => board(page, CARD), REFERENCE["I*"].board);
  const description = await page.evaluate(
    () => document.getElementById(document.activeElement.getAttribute("aria-describedby")).textContent,
  );
  assert.match(description, /^Black counters on .*Black can win/);
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(`${CARD}:visible, [aria-describedby]`).count(), 0);
});

test("the value is under the figure's rules, at its ply, and on its size of board", async (t) => {
  const blocks = [
    "```board\nposition: A\nrules: ascher\n```",
    "```board\nposition: A\nrules: ascher\nply: 4\n```",
    "```board\nposition: BBBWWW/.\nrules: free\n```",
    "```play\n```",
  ];
  const page = await open(t, edition({ "index.md": blocks.join("\n\n") }));
  const expected = [
    "A | Black to move | A draw with best play (ascher rules)",
    "A | Black to move | Black can win in 1 ply (ascher rules)",
    "Black to move | Black can win in 1 ply (free rules)",
  ];
  for (const [index, words] of expected.entries()) {
    await page.locator(".cards .name").nth(index).focus();
    await eventually(() => said(page), words);
  }
  await choose(page, "rules", "free");
  await page.locator('.map [data-node="A"]').hover();
  await eventually(() => said(page), "A | Black to move | Black can win in 1 ply (free rules)");
});

test("a card neither covers its node nor leaves the screen", async (t) => {
  for (const viewport of [SMALL_PHONE.viewport, { width: 667, height: 300 }]) {
    const page = await open(t, "network.html", { viewport });
    for (const name of ["T", "W", "X", "A", "E"]) {
      const node = page.locator(`.network [data-node="${name}"]`).first();
      await node.hover();
      await page.locator(`${CARD} b`).getByText(name, { exact: true }).waitFor();
      const [card, mark] = [await page.locator(CARD).boundingBox(), await node.boundingBox()];
      const isApart = (at, size) => card[at] + card[size] <= mark[at] || mark[at] + mark[size] <= card[at];
      assert.ok(isApart("x", "width") || isApart("y", "height"), name);
      assert.ok(card.x >= 0 && card.x + card.width <= viewport.width, name);
      assert.ok(card.y >= 0 && card.y + card.height <= viewport.height, name);
    }
  }
});

test("a first tap on a node shows it, and a second follows it", async (t) => {
  const page = await open(t, "graphs/classes.html", { ...SMALL_PHONE, hasTouch: true });
  for (const name of ["B", "K*"]) {
    await page.locator("h1").tap();
    await page.locator(CARD).waitFor({ state: "hidden" });
    await page.locator(`[data-node="${name}"]`).tap();
    await eventually(() => board(page, CARD), REFERENCE[name].board);
  }
  await page.locator('[data-node="K*"]').tap();
  await page.waitForURL(/k-star\.html$/);
});

test("without the tables, the first tap follows a node", async (t) => {
  const page = await open(t, "graphs/classes.html", { hasTouch: true });
  await page.route("**/tables.js", (route) => route.abort());
  await page.reload();
  await page.locator('[data-node="B"]').tap();
  await page.waitForURL(/b\.html$/);
});
