import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { PAGES, open, urlOf } from "./support.js";

const poppler = (program, pdf, ...words) => execFileSync(program, words, { input: pdf, maxBuffer: 1 << 26 });

/** The lines of text on each printed page, with how far down the page each is, but not its number. */
async function printed(page, path) {
  await page.goto(urlOf(path));
  const layout = poppler("pdftotext", await page.pdf({ format: "A4" }), "-bbox-layout", "-", "-").toString();
  return [...layout.matchAll(/<page .*?height="([\d.]+)">(.*?)<\/page>/gs)].map(([, height, body]) =>
    [...body.matchAll(/<line .*?yMax="([\d.]+)">(.*?)<\/line>/gs)]
      .map(([, bottom, words]) => ({ down: bottom / height, text: words.replace(/\s*<.*?>\s*/g, "") }))
      .filter(({ down }) => down < 0.945)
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
