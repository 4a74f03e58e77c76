// The main journeys in Firefox. Playwright drives only its own build, so this uses WebDriver BiDi.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { PHONE, eventually, host, onPath, urlOf } from "./support.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
  defaultViewport: PHONE.viewport,
});
after(() => browser.close());

async function open(t, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

const point = (name) => `.live button[data-point="${name}"]`;
const text = (page, selector) => page.evaluate((wanted) => document.querySelector(wanted).textContent, selector);
const expectText = (page, selector, expected) => eventually(() => text(page, selector), expected);
const expectLine = (page, expected) => expectText(page, ".record b", expected);
const menus = (page) => page.evaluate(() => [...document.querySelectorAll("select")].map((menu) => menu.value));
const back = (page) => page.evaluate(() => history.back());

async function clickPoints(page, points) {
  for (const name of points) await page.click(point(name));
}

async function follow(page, selector) {
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
}

for (const [where, root] of [
  ["from disk", urlOf("")],
  ["served", await host()],
]) {
  describe(`Firefox, ${where}`, () => {
    test("a game by clicks, a drag and keys, and a reload", async (t) => {
      const page = await open(t, `${root}index.html#opponent=friend`);
      await clickPoints(page, "1c");
      const [from, to] = await Promise.all([8, 1].map(async (name) => (await page.$(point(name))).clickablePoint()));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
      await expectLine(page, "A ~H I");
      await page.keyboard.type("c187");
      await expectText(page, ".headline", "White wins.");
      await page.click("[data-action=review]");
      await page.reload();
      await expectText(page, ".hints:not([hidden]) li", "2-1: win in 5 plies");
    });

    test("the computer replies on a six-point star, and the link is copied", async (t) => {
      const page = await open(t, `${root}index.html`);
      await page.select("[name=points]", "6");
      await page.select("[name=style]", "star");
      await expectLine(page, "BBBWWW/.");
      await clickPoints(page, "1c");
      await expectText(page, ".status", "White played 6-1. Your turn. You are Black.");
      await page.click("[data-action=share]");
      await expectText(page, ".share > span", "The link is copied.");
    });

    test("Chapters, another page and Back lose nothing", async (t) => {
      const page = await open(t, `${root}index.html`);
      await page.select("[name=opponent]", "friend");
      await page.select("[name=rules]", "ascher");
      await clickPoints(page, "1c");
      await page.click(".to-menu");
      await page.waitForFunction(() => scrollY > 1000 && location.hash.includes("moves=1-c"));
      await clickPoints(page, "81");
      await follow(page, '#site-menu [href="sources.html"]');
      await back(page);
      await expectLine(page, "A ~H I");
      await back(page);
      await eventually(() => page.evaluate(() => scrollY < 500 && location.hash.includes("moves=1-c,8-1")), true);
      assert.deepEqual(await menus(page), ["friend", "black", "8", "ring", "ascher"]);
    });

    test("a damaged address opens, and Back to the plain one clears it", async (t) => {
      const page = await open(t, `${root}index.html`);
      await page.evaluate(() => (location.hash = "opponent=friend&moves=1-c,8-1)."));
      await expectLine(page, "A ~H I");
      await back(page);
      await expectLine(page, "A");
      assert.equal((await menus(page))[0], "fallible");
    });

    test("the finder keeps its board", async (t) => {
      const page = await open(t, `${root}positions/index.html`);
      await clickPoints(page, "5c");
      await page.select("[name=mover]", "white");
      await follow(page, ".finder [type=submit]");
      assert.match(page.url(), /h-star-w\.html$/);
      await back(page);
      await expectText(page, ".finder .status", "This is ~H*.");
      assert.deepEqual(await menus(page), ["white"]);
    });

    test("the puzzle's page keeps the attempt, the section, the step and the place", async (t) => {
      const page = await open(t, `${root}puzzle.html`);
      await clickPoints(page, "1c81");
      await page.click("summary");
      await page.click('[data-step="1"]');
      const link = "details .cards > ol > li:last-child a";
      await page.hover(link);
      const place = async () => [
        await text(page, ".record b"),
        await text(page, ".stepper .status"),
        await page.evaluate((wanted) => Math.round(document.querySelector(wanted).getBoundingClientRect().y), link),
      ];
      const before = await place();
      await page.reload();
      await eventually(place, before);
      await follow(page, link);
      await back(page);
      await eventually(place, before);
    });
  });
}
