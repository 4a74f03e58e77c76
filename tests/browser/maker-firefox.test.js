import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { MAKER, assertSameAsCommand } from "./maker-support.js";
import { PHONE, eventually, host, onPath, scratch } from "./support.js";

const DOWNLOADS = join(scratch, "downloads");
mkdirSync(DOWNLOADS);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
  defaultViewport: PHONE.viewport,
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": DOWNLOADS, "pdfjs.disabled": true },
});
after(() => browser.close());

async function download(page, name) {
  const file = join(DOWNLOADS, name);
  await page.click("[type=submit]");
  await page.waitForSelector("[data-status=saved]:not([hidden])");
  await eventually(async () => existsSync(file) && readFileSync(file).includes("%%EOF"), true);
  const bytes = readFileSync(file);
  rmSync(file);
  return bytes;
}

for (const [where, address] of [
  ["from disk", MAKER],
  ["under a sub-path", `${await host(scratch)}room-7/site/maker.html`],
]) {
  test(`Firefox makes a class set ${where}, and its key after a reload`, async () => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.waitForSelector(".preview img");
    await page.$$eval(".fold", (all) => all.forEach((fold) => (fold.open = true)));
    await page.select("[name=level]", "easy");
    await page.select("[name=style]", "star");
    await page.type("[name=versions]", "28");
    await page.type("[name=title]", "Mahi takirua.");
    const flags = ["puzzles", "--level", "easy", "--style", "star", "--versions", "28", "--title", "Mahi takirua."];
    assertSameAsCommand(await download(page, "mahi-takirua.pdf"), ...flags);

    await page.select("[name=part]", "key");
    await page.reload();
    await page.waitForSelector(".preview img");
    assertSameAsCommand(await download(page, "mahi-takirua-key.pdf"), ...flags, "--part", "key");

    await page.click(".own-questions summary");
    await page.click("[data-action=pick]");
    await page.waitForSelector("dialog[open] svg");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
  });
}
