import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { PAGES, SITE, faultsInHtml, open, play, press, urlOf, violations } from "./support.js";

// The position pages share one template, so a page of each shape stands for them in the slow checks.
const SAMPLE = PAGES.filter((path) => !path.startsWith("positions") || /\/(index|a|e|x|i-star|z-star)\./.test(path));
const PHONE = { width: 375, height: 700 };
const DESKTOP = { width: 1280, height: 900 };

async function visit(page, path) {
  await page.goto(urlOf(path));
  await page.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await Promise.all([...document.images].map((image) => Object.assign(image, { loading: "eager" }).decode()));
  });
}

test("every page is valid HTML", async () => {
  assert.ok(PAGES.length > 100);
  const found = [];
  for (const path of PAGES) found.push(...(await faultsInHtml(join(SITE, path))));
  assert.deepEqual(found, []);
});

for (const colorScheme of ["light", "dark"]) {
  for (const viewport of [PHONE, DESKTOP]) {
    test(`axe finds no WCAG AA violation in ${colorScheme} at ${viewport.width} pixels`, async (t) => {
      const page = await open(t, "index.html#opponent=friend", { colorScheme, viewport });
      await play(page, "18c");
      await press(page, "Hints");
      const found = await violations(page);
      for (const path of SAMPLE) {
        await visit(page, path);
        found.push(...(await violations(page)));
      }
      assert.deepEqual(found, []);
    });
  }
}

test("every page fits a phone, and loads at most 250 kB, or 50 if it is plain text, all from the site", async (t) => {
  const page = await open(t, "sources.html", { viewport: PHONE });
  const loaded = new Set();
  page.on("request", (request) => loaded.add(request.url()));
  const weights = { plain: [], other: [] };
  for (const path of PAGES) {
    loaded.clear();
    await visit(page, path);
    // The script saves its state once it has all its parts and tables.
    await page.waitForFunction(() => history.state || !document.querySelector("script[src$='site.js']"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, path);
    // The browser may not ask again for what it has cached.
    for (const url of await page.locator("link").evaluateAll((links) => links.map(({ href }) => href))) loaded.add(url);
    assert.ok(
      [...loaded].every((url) => url.startsWith(urlOf(""))),
      path,
    );
    if (path === "print.html") continue;
    const bytes = [...loaded].reduce((sum, url) => sum + statSync(fileURLToPath(url)).size, 0);
    const isPlain = (await page.locator("main :is(svg, img)").count()) === 0;
    assert.ok(bytes <= (isPlain ? 50_000 : 250_000), `${path} loads ${bytes} bytes`);
    weights[isPlain ? "plain" : "other"].push({ path, bytes });
  }
  assert.ok(weights.plain.some(({ path }) => path === "glossary.html"));
  for (const [kind, pages] of Object.entries(weights)) {
    const [{ path, bytes }] = pages.sort((one, other) => other.bytes - one.bytes);
    t.diagnostic(`The heaviest ${kind} page is ${path}, which loads ${bytes} bytes.`);
  }
});
