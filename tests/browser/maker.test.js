import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { MAKER, MAKER_SITE, MODULE, assertSameAsCommand } from "./maker-support.js";
import {
  PHONE,
  built,
  eventually,
  faultsInHtml,
  host,
  isInView,
  open,
  press,
  respeltWords,
  scratch,
  violations,
} from "./support.js";

const SCREENS = [{ viewport: { width: 375, height: 667 } }, { viewport: { width: 1366, height: 657 } }];

/** The page as a teacher first meets it. */
async function openFolded(t, address = MAKER, options = {}) {
  const page = await open(t, address, options);
  await page.locator(".preview img").waitFor();
  return page;
}

const unfold = (page) => page.locator(".fold").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));

async function openMaker(...where) {
  const page = await openFolded(...where);
  await unfold(page);
  return page;
}

const isSettled = (page) => page.waitForFunction(() => !document.querySelector("dialog[open], .busy"));

async function chooseKind(page, kind) {
  await page.locator("[data-action=kinds]").click();
  await page.locator(`[name=kind][value=${kind}]`).click();
  await page.waitForURL(new RegExp(`kind=${kind}$`));
  await isSettled(page);
}

async function download(page, start = () => page.locator("[type=submit]").click()) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await file.path());
}

const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
const shown = (page) =>
  page.locator(".field:visible [name]").evaluateAll((all) => [...new Set(all.map(({ name }) => name))]);
const values = (page) =>
  page.evaluate(() => [...new FormData(document.querySelector("form"))].filter(([name]) => name !== "instructions"));
const expectCaption = (page, caption) => eventually(() => page.locator(".pager > span").textContent(), caption);
const pickBoards = (page) => page.locator("[name=positions] + button").click();
const expectSummary = (page, summary) => eventually(() => page.locator(".summary").textContent(), summary);
const box = (page, name) => page.locator(`form [name=${name}]`);

test("the main choices, the preview and the download are on the first screen, and the rest is folded", async (t) => {
  for (const screen of SCREENS) {
    const page = await openFolded(t, MAKER, screen);
    assert.deepEqual(await shown(page), ["kind", "versions", "level"]);
    for (const each of ["[name=versions]", ".preview img", "[data-action=key]", "[type=submit]"]) {
      assert.ok(await isInView(page.locator(each)), each);
    }
    await unfold(page);
    await page.getByLabel("Name for the white team").focus();
    assert.ok(await isInView(page.locator("[type=submit]")));
    await page.locator("[data-action=kinds]").click();
    const sizes = await page.locator(".kinds fieldset").evaluateAll((all) => all.map((each) => each.elements.length));
    assert.deepEqual(sizes, [3, 3, 4, 3]);
  }
});

test("it says how many pages will come out, and warns when one more line doubles them", async (t) => {
  const page = await openMaker(t, `${MAKER}#versions=29&ask=Why&part=questions&kind=puzzles`);
  await expectSummary(page, "1 page for each pupil, 29 in all.");
  assert.ok(await page.locator(".notice").isHidden());
  await box(page, "lines").fill("8");
  await expectSummary(page, "2 pages for each pupil, 58 in all.");
  assert.match(await page.locator(".question .caution").textContent(), /add to the pages/);
  assert.equal(textOf(await download(page)).match(/\f/g).length, 58);
  await chooseKind(page, "hunt");
  await expectSummary(page, "2 pages to copy. The answer key adds 1 page.");
});

test("the preview enlarges, and the key is one press away", async (t) => {
  const page = await openFolded(t, `${MAKER}#versions=3&kind=puzzles`, SCREENS[0]);
  await press(page, "Answer key");
  await page.locator(".preview img[alt*='Answer key']").waitFor();
  await page.locator(".preview").click();
  assert.ok((await page.locator(".enlarged img[alt*='Answer key']").boundingBox()).width >= 600);
  await press(page, "Done");
  await press(page, "Answer key");
  await page.locator(".preview img[alt$='Version 1']").waitFor();
});

test("New set deals other exercises, Start again empties the form, and Back undoes each", async (t) => {
  const page = await openMaker(t, `${MAKER}#title=Friday&kind=symmetry`);
  await press(page, "New set");
  const seed = await box(page, "seed").inputValue();
  assert.match(seed, /^\d{4}$/);
  assertSameAsCommand(await download(page), "symmetry", "--title", "Friday", "--seed", seed);
  await press(page, "Start again");
  assertSameAsCommand(await download(page), "puzzles");
  await page.goBack();
  await eventually(() => box(page, "seed").inputValue(), seed);
  await page.goBack();
  assertSameAsCommand(await download(page), "symmetry", "--title", "Friday");
});

test("Print hands the same PDF to a new tab", async (t) => {
  const page = await openFolded(t);
  await page.evaluate(() => (window.open = () => ({ location: { replace: (url) => (window.printed = url) } })));
  await press(page, "Print");
  await page.getByText("open in a new tab").waitFor();
  const bytes = await page.evaluate(async () => [...new Uint8Array(await (await fetch(window.printed)).arrayBuffer())]);
  assertSameAsCommand(Buffer.from(bytes), "puzzles");
});

test("Enter downloads nothing, and a double click one file, which is named after the title", async (t) => {
  const page = await openMaker(t);
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await box(page, "title").fill("Half");
  await page.keyboard.press("Enter");
  await box(page, "title").fill("Room 7: Tūī / Kea?");
  await download(page, () => page.locator("[type=submit]").dblclick({ delay: 100 }));
  await box(page, "part").selectOption("key");
  await download(page);
  assert.deepEqual(names, ["room-7-tūī-kea.pdf", "room-7-tūī-kea-key.pdf"]);
});

test("empty boxes show the real defaults, and a sentence can be added to the instructions", async (t) => {
  const page = await openMaker(t);
  const defaults = ["title", "count", "per_page"].map((name) => box(page, name).getAttribute("placeholder"));
  assert.deepEqual(await Promise.all(defaults), ["Find the right move", "6", "6"]);
  const given = await box(page, "instructions").inputValue();
  const printed = async () => textOf(await download(page)).replace(/\s+/g, " ");
  assert.ok(given.length > 20 && (await printed()).includes(given), given);
  assert.doesNotMatch(page.url(), /instructions/);
  await box(page, "instructions").fill(`${given} Work in pairs.`);
  assert.ok((await printed()).includes(`${given} Work in pairs.`));
});

test("the page has none of the program's own terms", async (t) => {
  const page = await openMaker(t, `${MAKER}#positions=.BBWWW/B&points=6&kind=cards`);
  await page.locator(".boards li svg").waitFor();
  const terms = /seed|jelliss|ascher|plies|the usual|[.BW]{6}\/|\d{10}/i;
  assert.doesNotMatch(await page.locator("main").textContent(), terms);
  await chooseKind(page, "puzzles");
  await box(page, "seed").fill("x");
  await eventually(() => page.locator(".objection .refusal").textContent(), "Type a whole number, such as 7.");
});

test("another kind keeps only what means the same, and the rest waits for its own kind", async (t) => {
  const own = "title=Friday&instructions=Win.&count=3&part=key";
  const page = await openMaker(t, `${MAKER}#${own}&paper=letter&kind=puzzles`);
  const first = await download(page);
  for (const kind of ["counters", "symmetry"]) {
    await chooseKind(page, kind);
    assertSameAsCommand(await download(page), kind, "--paper", "letter");
  }
  await chooseKind(page, "puzzles");
  assert.ok((await download(page)).equals(first));
});

test("choosing Questions shows the box to type in", async (t) => {
  for (const screen of SCREENS) {
    const page = await openFolded(t, MAKER, screen);
    await chooseKind(page, "questions");
    await page.locator(".question .refusal").waitFor();
    for (const each of [box(page, "ask"), page.locator(".notice")]) assert.ok(await isInView(each));
  }
});

test("a choice that spoils a sheet is explained at its control, and the download leads there", async (t) => {
  for (const [choices, name, words, better] of [
    ["kind=network", "paper", /too small to draw in/, "a3"],
    ["count=26&paper=a3&kind=network", "count", /Try 13 or fewer/, "13"],
    ["count=30&per_page=30&kind=puzzles", "per_page", /very small/, "12"],
  ]) {
    const page = await openFolded(t, `${MAKER}#${choices}`, SCREENS[0]);
    await page.getByRole("button", { name: words }).click();
    const caution = page.locator(`.field:has([name=${name}]:focus) .caution`);
    assert.match(await caution.textContent(), words);
    assert.ok(await isInView(caution));
    await (name === "paper" ? box(page, name).selectOption(better) : box(page, name).fill(better));
    await page.locator(".notice").waitFor({ state: "hidden" });
  }
});

test("a teacher makes 28 easy sheets on the star with a question, and the link gives the key again", async (t) => {
  const page = await openMaker(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.getByLabel("Level").selectOption("easy");
  await page.getByLabel("How many pupils").fill("28");
  await page.getByLabel("Shape").selectOption("Star");
  await page.getByLabel("Question", { exact: true }).fill("Which was hardest: #1 & why?\nSay it in te reo, e hoa mā.");
  await page.getByLabel("Answer, for the key").fill('Any "good" reason.');
  await page.getByLabel("Pages to print").selectOption("Sheets only");
  await expectCaption(page, "Page 1 of 28");
  const sheets = await download(page);
  await page.getByLabel("Pages to print").selectOption("Answer key only");
  const key = await download(page);

  const file = join(scratch, "by-hand.yaml");
  writeFileSync(
    file,
    `kind: puzzles
questions:
  - ask: |
      Which was hardest: #1 & why?
      Say it in te reo, e hoa mā.
    answer: Any "good" reason.`,
  );
  const flags = ["--level", "easy", "--versions", "28", "--style", "star", "--part"];
  assertSameAsCommand(sheets, file, ...flags, "questions");
  assertSameAsCommand(key, file, ...flags, "key");
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("blob:") && !url.endsWith("/assets/icon.svg")),
    [],
  );

  assert.ok((await download(await openMaker(t, page.url()))).equals(key));
  await page.reload();
  assert.ok((await download(page)).equals(key));
  await page.goBack();
  assert.ok((await download(page)).equals(sheets));

  writeFileSync(file, await download(page, () => press(page, "Save as a sheet file")));
  assertSameAsCommand(sheets, file);
});

test("Back closes the boards to pick from, and keeps the page and what was picked", async (t) => {
  const page = await openMaker(t, `${MAKER}#title=Friday&kind=cards`);
  await pickBoards(page);
  await page.locator(".picker li button").first().click();
  await page.goBack();
  await eventually(async () => page.url(), `${MAKER}#title=Friday&positions=A&kind=cards`);
  assert.ok(await page.locator(".picker").isHidden());
});

test("every kind downloads as the command makes it", async (t) => {
  const page = await openMaker(t, `${MAKER}#ask=Why&kind=board`);
  const kinds = await page.locator("[name=kind]").evaluateAll((all) => all.map(({ value }) => value));
  assert.equal(kinds.length, 13);
  writeFileSync(join(scratch, "asked.yaml"), "questions: [Why]");
  for (const kind of kinds) {
    await chooseKind(page, kind);
    assertSameAsCommand(await download(page), "asked.yaml", "--kind", kind);
  }
});

test("every other choice does what its flag does", async (t) => {
  for (const choices of [
    "paper=letter&rules=ascher&points=10&seed=18446744073709551615&count=4&per_page=2&kind=puzzles",
    "paper=a3&versions=3&points=6&style=star&kind=network",
    "versions=5&seed=77&points=12&title=Akomanga 7&instructions=Mahi takirua.&kind=symmetry",
    "set=network&paper=tabloid&kind=cards",
  ]) {
    const flags = [...new URLSearchParams(choices)].flatMap(([name, value]) => [`--${name.replace("_", "-")}`, value]);
    assertSameAsCommand(await download(await openMaker(t, `${MAKER}#${choices}`)), ...flags);
  }
  const page = await openMaker(t);
  await page.getByLabel("Name for the white team").fill("Tūī, Room 7");
  await page.getByLabel("both sides").check();
  await page.reload();
  assertSameAsCommand(await download(page), "puzzles", "--two-sided", "--players", "Black", "Tūī, Room 7");
});

test("a kind shows only its own choices, and what was typed for another is kept", async (t) => {
  const page = await openMaker(t);
  await page.getByLabel("How many pupils").fill("12");
  await chooseKind(page, "record");
  const own = ["title", "instructions", "ask", "answer", "lines", "position"];
  await eventually(() => shown(page), ["kind", ...own, "points", "rules", "players", "paper", "two_sided"]);
  assertSameAsCommand(await download(page), "record");
  await chooseKind(page, "symmetry");
  assertSameAsCommand(await download(page), "symmetry", "--versions", "12");
});

test("boards are picked by sight, and taken out again", async (t) => {
  const page = await openMaker(t, `${MAKER}#kind=cards`);
  await pickBoards(page);
  const boards = page.locator("dialog li button");
  await boards.first().waitFor();
  assert.equal(await boards.count(), 92);
  const picked = [];
  for (const index of [9, 0, 60]) {
    await boards.nth(index).click();
    const board = await boards.nth(index).locator("svg").getAttribute("data-board");
    picked.push((await boards.nth(index).textContent()).includes("White to move") ? `~${board}` : board);
  }
  await press(page, "Done");
  await page.locator(".boards li button").nth(1).click();
  await page.reload();
  assertSameAsCommand(await download(page), "cards", "--positions", picked[0], picked[2]);
});

test("a choice that cannot work is explained beside its control, and nothing typed is lost", async (t) => {
  const page = await openMaker(t, MAKER, PHONE);
  await page.getByLabel("Title").fill("Room 7");
  await page.getByLabel("How many pupils").fill("twenty");
  await page.getByLabel("Question", { exact: true }).fill("First");
  await press(page, "Add another question");
  await page.getByLabel("Answer, for the key").nth(1).fill("An answer to nothing");
  const typed = await values(page);
  await press(page, "Download PDF");
  const beside = (name) => page.locator(`.field:has([name=${name}]) .objection`).allTextContents();
  await eventually(() => beside("versions"), ["Type a whole number from 1 to 100."]);
  assert.deepEqual(await beside("ask"), ["", "Type the question here."]);
  await eventually(() => page.evaluate(() => document.activeElement.name), "versions");
  assert.ok(await isInView(page.locator(".objection .refusal").first()));
  await page.reload();
  await page.locator(".objection .refusal").first().waitFor();
  assert.deepEqual(await values(page), typed);

  await page.getByLabel("How many pupils").fill("20");
  await page.getByRole("button", { name: "Remove this question" }).nth(1).click();
  assert.match(textOf(await download(page)), /Room 7.*Version 20.*First/s);
  assert.equal(await page.locator(".refusal:visible").count(), 0);
});

test("a link survives a mail program, and one that is cut short says so", async (t) => {
  const choices = "title=A+%26+B%3D100%25.&versions=2&kind=symmetry";
  for (const mangled of [encodeURIComponent(choices), `${choices}).`, choices.replaceAll("&", "&amp;")]) {
    const page = await openMaker(t, `${MAKER}#${mangled}`);
    assertSameAsCommand(await download(page), "symmetry", "--versions", "2", "--title", "A & B=100%.");
    assert.ok(await page.locator(".damaged").isHidden());
  }
  for (const damaged of ["level=easy&versions=2", "level=eas&kind=puzzles", "kind=puzz"]) {
    assert.ok(await (await openMaker(t, `${MAKER}#${damaged}`)).locator(".damaged").isVisible(), damaged);
  }
});

test("a link survives a tracker and a second mail program, and so does a question with % and ? in it", async (t) => {
  const question = "Is 50%25 of %41 ā?x=1 &amp; 2+2?";
  const choices = String(new URLSearchParams({ ask: question, kind: "board" }));
  const encoded = encodeURIComponent(choices);
  for (const [mangled, unused] of [
    [choices, ""],
    [encodeURIComponent(encoded), ""],
    [`${choices}?utm_source=x`, "utm_source=x"],
    [`${encoded}?utm_source=x`, "utm_source=x"],
  ]) {
    const page = await openMaker(t, `${MAKER}#${mangled}`);
    const { kind, ask } = Object.fromEntries(await values(page));
    assert.deepEqual([kind, ask], ["board", question], mangled);
    assert.equal(await page.locator(".damaged code").textContent(), unused, mangled);
  }
});

test("a tick box that is not ticked is hidden like any other control that the module does not offer", async (t) => {
  const page = await openMaker(t);
  // Every kind takes `two_sided`, so the box is given a key that a board has no use for.
  await page.getByLabel("both sides").evaluate((box) => (box.name = "level"));
  await chooseKind(page, "board");
  await page.getByLabel("both sides").waitFor({ state: "hidden" });
  await chooseKind(page, "puzzles");
  await page.getByLabel("both sides").waitFor();
});

test("going to the menu, or to another page and back by any way, keeps the choices", async (t) => {
  const page = await openMaker(t, `${MAKER}#level=hard&kind=puzzles`, PHONE);
  await page.getByLabel("Title").fill("Friday");
  await page.locator(".to-menu").click();
  await eventually(async () => page.url(), `${MAKER}#level=hard&title=Friday&kind=puzzles`);
  await page.locator("#site-menu a").first().click();
  await page.goBack();
  assertSameAsCommand(await download(page), "puzzles", "--level", "hard", "--title", "Friday");
  await page.locator("#site-menu a").first().click();
  await page.locator("#site-menu").getByRole("link", { name: "Make your own sheets" }).click();
  await eventually(() => box(page, "title").inputValue(), "Friday");
});

test("long work shows its progress, and the page still answers", async (t) => {
  const page = await openMaker(t, `${MAKER}#versions=100&count=50&kind=puzzles`);
  const downloaded = download(page);
  await page.waitForFunction(() => document.querySelector(".busy progress")?.position > 0);
  await page.getByLabel("Title").fill("Typed meanwhile");
  assert.ok(await page.locator("progress").isVisible());
  assert.ok((await downloaded).length > 5e6);
});

test("it can be worked by keyboard alone", async (t) => {
  const page = await openMaker(t);
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs += 1) {
      assert.ok(tabs < 120, selector);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("[data-action=kinds]");
  await page.keyboard.press("Enter");
  await tabTo("[name=kind]");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.locator("[name=level]").waitFor({ state: "hidden" });
  await tabTo("[name=positions] + button");
  await page.keyboard.press("Enter");
  await page.locator("dialog[open]").waitFor();
  for (const key of ["Tab", "Space", "Escape"]) await page.keyboard.press(key);
  await tabTo("[name=title]");
  await page.keyboard.type("Keys");
  await tabTo("[type=submit]");
  const pdf = await download(page, () => page.keyboard.press("Enter"));
  assertSameAsCommand(pdf, "cards", "--positions", "A", "--title", "Keys");
});

test("the page is valid and accessible, and fits a small phone", async (t) => {
  assert.deepEqual(await faultsInHtml(join(MAKER_SITE, "maker.html")), []);
  for (const [colorScheme, width] of [
    ["light", 320],
    ["dark", 1280],
  ]) {
    const page = await openMaker(t, `${MAKER}#ask=Why&position=A&kind=puzzles`, {
      colorScheme,
      // On a shorter screen, axe faults any button that is passing under the download.
      viewport: { width, height: 3000 },
    });
    await page.getByLabel("How many pupils").fill("0");
    await page.locator(".objection .refusal").waitFor();
    assert.deepEqual(await violations(page), []);
    await page.locator("[data-action=kinds]").click();
    assert.deepEqual(await violations(page), []);
    await press(page, "Done");
    await pickBoards(page);
    await page.locator("dialog li button").first().click();
    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("it uses the edition's words, language, players and font", async (t) => {
  const font = readFileSync("/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf");
  const settings = "language: ru\nplayers: [黒, 白]\nfont: own.ttf\nresources: [own.ttf]";
  const site = built({ "site.yaml": settings, "words.ftl": respeltWords(), "own.ttf": font }, "--maker", MODULE);
  const page = await openMaker(t, pathToFileURL(join(site, "maker.html")).href);
  await page.locator("[name=title]").fill("七組");
  assertSameAsCommand(await download(page), "puzzles", "--title", "七組", "--content", join(site, "../content"));

  await page.locator("[name=versions]").fill("0");
  await page.locator(".objection .refusal").waitFor();
  await page.locator("[data-action=pick]").first().click();
  await page.locator("dialog li").first().waitFor();
  const said = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .flatMap((each) => [each.textContent, each.placeholder, each.alt, each.ariaLabel])
      .join(" "),
  );
  assert.match(said, /黒/);
  assert.doesNotMatch(said, /[A-Za-z]{2}/);
});

test("it downloads and prints under a sub-path, with the least Content-Security-Policy that the manual gives", async (t) => {
  const [, policy] = readFileSync(new URL("../../docs/maker.md", import.meta.url), "utf8").match(/`(default-src.*?)`/);
  const root = await host(scratch, { "content-security-policy": policy });
  const page = await openMaker(t, `${root}room-7/site/maker.html`);
  assertSameAsCommand(await download(page), "puzzles");

  // The new tab inherits the policy, which could keep the browser's viewer from showing the PDF.
  const [tab] = await Promise.all([page.waitForEvent("popup"), press(page, "Print")]);
  const viewer = () => tab.frames().find((frame) => frame.url().startsWith("chrome-extension:"));
  await eventually(async () => viewer() !== undefined, true);
  await eventually(() => viewer().locator("#pagelength").textContent(), "2");
});

test("if the module cannot be had, the page says so", async (t) => {
  const site = built({ "index.md": "# Home" }, "--maker", MODULE);
  rmSync(join(site, "assets/maker/module.js"));
  const page = await open(t, pathToFileURL(join(site, "maker.html")).href, SCREENS[0]);
  const message = page.getByText("The sheet maker could not run");
  await message.waitFor();
  assert.ok(await isInView(message));
});

test("the module is at most 1.5 MB when gzipped", (t) => {
  const bytes = gzipSync(readFileSync(join(MAKER_SITE, "assets/maker/module.js"))).length;
  t.diagnostic(`It is ${bytes} bytes.`);
  assert.ok(bytes <= 1_500_000);
});
