import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { PAGES, open, urlOf } from "./support.js";

const poppler = (program, pdf, ...words) => execFileSync(program, words, { input: pdf, maxBuffer: 1 << 26 });

/** The lines of text on each printed page, with how far down the page each is, but not its margins. */
async function printed(page, path) {
  await page.goto(urlOf(path));
  const layout = poppler("pdftotext", await page.pdf({ format: "A4" }), "-bbox-layout", "-", "-").toString();
  return [...layout.matchAll(/<page .*?height="([\d.]+)">(.*?)<\/page>/gs)].map(([, height, body]) =>
    [...body.matchAll(/<line .*?yMax="([\d.]+)">(.*?)<\/line>/gs)]
      .map(([, bottom, words]) => ({ down: bottom / height, text: words.replace(/\s*<.*?>\s*/g, "") }))
      .filter(({ down }) => down > 0.055 && down < 0.945)
      .sort((one, other) => one.down - other.down),
  );
}

test("no page prints a sheet that is nearly blank, or one that ends with a heading", async (t) => {
  const page = await open(t, "sources.html");
  const found = [];
  for (const path of PAGES) {
    const sheets = await printed(page, path);
    const headings = await page.locator("h1, h2, h3, figcaption.heading, .frame-title").allTextContents();
    const isHeading = (text) => headings.some((heading) => heading.replace(/\s/g, "") === text);
    for (const [index, lines] of sheets.entries()) {
      const last = lines.at(-1);
      if (!(last?.down > 0.2)) found.push(`${path}, sheet ${index + 1}, is nearly blank`);
      else if (isHeading(last.text)) found.push(`${path}, sheet ${index + 1}, ends with a heading`);
    }
  }
  assert.deepEqual(found, []);
});

test("the book prints the puzzle's solution, every round and every key, even without script", async (t) => {
  const page = await open(t, "print.html", { javaScriptEnabled: false });
  const text = (await printed(page, "print.html")).flatMap((lines) => lines.map((line) => line.text)).join("\n");
  assert.match(text, /Theonlysolutionofthislength/);
  assert.equal(text.match(/^Round\d:/gm).length, 6);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".legend:visible").count(), await page.locator(".network:visible").count());
  assert.ok((await page.locator(".legend:visible").count()) > 10);
});

test("the book numbers its pages, heads each with its chapter, and keeps its figures whole and legible", async (t) => {
  const page = await open(t, "print.html");
  const pdf = await page.pdf({ format: "A4" });
  const sheets = poppler("pdftotext", pdf, "-layout", "-", "-").toString().split("\f").slice(1, -1);
  const lines = sheets.map((sheet) => sheet.trim().split(/\s*\n\s*/));
  assert.deepEqual(
    lines.map((sheet) => sheet.at(-1)),
    lines.map((_, index) => String(index + 2)),
  );
  const solving = lines.filter(([head]) => /^Mū Tōrere +\d+\. Solving the game$/.test(head));
  assert.match(solving[0][1], /^\d+\. Solving the game$/);
  const count = (sheet, pattern) => sheet.filter((line) => pattern.test(line)).length;
  assert.equal(count(solving.flat(), /^Round \d/), 6);
  for (const sheet of solving) assert.equal(count(sheet, /^Round \d/), count(sheet, /^This round decides/));
  // Every legend has both of these.
  for (const sheet of lines) assert.equal(count(sheet, /Heavy line:/), count(sheet, /Light line:/));
  const text = sheets.join(" ").replace(/\s+/g, " ");
  assert.match(text, /The answers\. A tick marks a good move/);
  assert.doesNotMatch(text, /play (it|from) here/i);

  await page.emulateMedia({ media: "print" });
  // The width of A4 within the margins.
  await page.setViewportSize({ width: 658, height: 900 });
  const smallestInPoints = await page.locator(".pane svg text").evaluateAll((texts) => {
    const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a * 0.75;
    return Math.min(...texts.filter((text) => text.checkVisibility()).map(size));
  });
  t.diagnostic(`The smallest type in a network is ${smallestInPoints.toFixed(1)} pt.`);
  assert.ok(smallestInPoints >= 7.5);
  const keepsWhole = (legend) => getComputedStyle(legend).breakInside === "avoid";
  assert.ok(await page.locator(".legend").first().evaluate(keepsWhole));
});
