// Walking the compressed network.

import assert from "node:assert/strict";
import test from "node:test";
import {
  REFERENCE,
  SMALL_PHONE,
  board,
  edition,
  eventually,
  isInView,
  open,
  press,
  status,
  violations,
} from "./support.js";

const node = (page, name) => page.locator(`.walker [data-node="${name}"]`);
const meaning = (page) => page.locator(".meaning").textContent();
const choices = (page) => page.locator(".choices button").allTextContents();

/** Checks that the walk names this state, and shows the reference's board for it, perhaps turned or flipped. */
async function expectState(page, name) {
  assert.equal(await page.locator(".meaning b > bdi").textContent(), name);
  const [rim, centre] = (await board(page, ".walker")).split("/");
  const [expectedRim, expectedCentre] = REFERENCE[name].board.split("/");
  const isSameRim = [rim, [...rim].reverse().join("")].some((each) => (each + each).includes(expectedRim));
  assert.ok(isSameRim && centre === expectedCentre, `${rim}/${centre} is not ${name}`);
}

for (const [how, options] of [
  ["click", {}],
  ["tap", { ...SMALL_PHONE, hasTouch: true }],
]) {
  test(`the shortest game can be walked by a ${how} on each line, with a swap at B`, async (t) => {
    const page = await open(t, "network.html", options);
    await page.locator(".walker").evaluate((walker) => walker.scrollIntoView());
    const take = (edge) => page.locator(`.walker [data-edge="${edge}"] .counter`)[how]();
    for (const [edge, name] of Object.entries({ "A H": "~H", "H I": "I", "B I": "~B" })) {
      await take(edge);
      await expectState(page, name);
    }
    assert.match(await meaning(page), /White to move A heavy line is a move by Black/);
    await take("B I");
    await expectState(page, "~B");
    assert.match(await meaning(page), /White to move A heavy line is a move by White/);
    assert.equal(await page.locator('.walker [data-edge="B I"] .counter.white').count(), 1);
    const names = await Promise.all(["I", "J*", "B"].map((name) => node(page, name).textContent()));
    assert.deepEqual(names, ["I*", "J", "B"]);
    for (const [edge, name] of Object.entries({ "B I": "I*", "H I": "~H*", "H Z": "Z*" })) {
      await take(edge);
      await expectState(page, name);
    }
    assert.match(await status(page, ".walker"), /Black needs a light line from Z\*\. .* White wins/);
    for (const part of [".meaning", ".live", ".pane"]) assert.ok(await isInView(page.locator(`.walker ${part}`)), part);
  });
}

test("at every state that play can reach, the walk offers just the reference's transitions", async (t) => {
  const page = await open(t, "network.html");
  await page.locator(".choices button").first().waitFor();
  const found = await page.evaluate(() => {
    const buttons = () => [...document.querySelectorAll(".choices button")];
    const name = () => document.querySelector(".meaning b > bdi").textContent;
    const [next, seen] = [{}, new Set()];
    const explore = () => {
      const here = name();
      const stop = document.querySelector(".meaning").textContent;
      if (seen.has(stop)) return;
      seen.add(stop);
      next[here] ??= [];
      for (const index of buttons().keys()) {
        buttons()[index].click();
        if (name() !== here && !next[here].includes(name())) next[here].push(name());
        explore();
        document.querySelector(".walker > :last-child button").click();
      }
    };
    explore();
    return next;
  });
  assert.equal(Object.keys(found).length, 86);
  for (const [name, next] of Object.entries(found)) {
    assert.deepEqual(next.sort(), REFERENCE[name].next.split(" ").filter(Boolean).sort(), name);
  }
});

test("the keyboard walks, a wrong line is refused, and steps are undone and remembered", async (t) => {
  const page = await open(t, "network.html");
  await node(page, "Z").click();
  assert.match(await page.locator(".walker .refusal").textContent(), /not allowed\. Black needs a heavy line from A/);
  await page.locator(".choices button").first().focus();
  for (const name of ["~H", "I", "~B"]) {
    await page.keyboard.press("Enter");
    await expectState(page, name);
  }
  assert.deepEqual(await choices(page), ["Light line to J*", "Light line to K*", "Swap heavy and light"]);
  await press(page, "Swap heavy and light");
  await page.reload();
  await eventually(() => choices(page), ["Heavy line to I*", "Swap heavy and light"]);
  assert.deepEqual(await violations(page), []);
  await press(page, "Undo");
  assert.match(await meaning(page), /^~B .* heavy line is a move by Black/);
  await press(page, "Start again");
  await expectState(page, "A");
});

test("a walk with no network of its own copies the page's first, and leaves that one as it is", async (t) => {
  const page = await open(t, edition({ "index.md": '```network\nview: compressed\n```\n\n<div class="walk"></div>' }));
  await node(page, "H").click();
  await expectState(page, "~H");
  assert.equal(await page.locator(".network [href][data-node]").count(), 26);
});
