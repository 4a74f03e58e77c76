// What the script says, in an edition that has its own words.

import assert from "node:assert/strict";
import test from "node:test";
import {
  PHONE,
  choose,
  clickPoints,
  edition,
  eventually,
  headline,
  hints,
  open,
  play,
  point,
  shareOfCounterUnderHints,
  status,
} from "./support.js";

const WORDS = `
-move = { $case ->
    [of] хода
   *[plain] ход
}
-mark = <b>&amp;</b>
to-move = { -move(case: "plain") } { $player ->
    [Black] чёрных
   *[other] { $player }
}
status-how = { -mark } { "{" }{ { "\\u0416" } } { 12345.50 }
    { 2 ->
        [few] два
       *[other] много
    } { -move(case: "of") }
status-held = { status-aim }
status-aim = Цель
status-played = { $move }, { $move }
value-win = { $plies ->
    [one] { $plies } полуход
    [few] { $plies } полухода
   *[many] { $plies } полуходов
}
value-draw = ничья
number-group-mark = { " " }
number-decimal-mark = ,
list-more = { $list }; { $item }
list-and = { $list } и { $item }
point-centre = центр
board-alt-counters = { $black } / { $white } / { $empty }
status-lost-win = №{ $number }
`;
const HOME = edition({ "index.md": "```play\n```", "site.yaml": "language: ru", "words.ftl": WORDS });

test("terms, references, literals and selections are said as Fluent has them, and stay text", async (t) => {
  const page = await open(t, `${HOME}#opponent=friend`);
  assert.equal(await status(page), "<b>&amp;</b> {Ж 12 345,50 два хода ход чёрных");
  assert.equal(await page.locator(".status b").count(), 0);
  assert.equal(await page.locator(".live title").textContent(), "1; 2; 3 и 4 / 5; 6; 7 и 8 / центр");
  await clickPoints(page, "1");
  assert.equal(await status(page), "Цель ход чёрных");
  await clickPoints(page, "c");
  assert.deepEqual([await headline(page), await status(page)], ["ход White", "1-c, 1-c ход White"]);
});

test("plurals are the edition's, but English in a message that is still English", async (t) => {
  for (const [from, expected] of [
    ["H", "1 полуход"],
    ["O", "3 полухода"],
    ["I*", "5 полуходов"],
  ]) {
    const page = await open(t, `${HOME}#from=${from}&hints=on`);
    assert.equal((await hints(page))[0].split(": ")[1], expected);
  }
  // Japanese has one plural form, so its rules would make this "1 plies".
  const page = await open(t, `${edition({ "index.md": "```play\n```", "site.yaml": "language: ja" })}#from=H&hints=on`);
  assert.match((await hints(page))[0], /win in 1 ply$/);
});

// The numbers are among the samples in CLDR's chart of plural rules. A browser may not know Inari Sami, `smn`.
for (const [language, expected] of [
  ["pt-PT", { 0: "other", 1: "one", "1.0": "other", 1000000: "many" }],
  ["smn", { 1: "one", 2: "two", 3: "other" }],
  ["lt-x-school", { 21: "one", 22: "few", 12: "other", 1.5: "many", "2.0": "few" }],
]) {
  test(`the script picks the plural forms that the build does, in ${language}`, async (t) => {
    const variants = ["one", "two", "few", "many"].map((form) => ` [${form}] ${form}\n`).join("");
    const choices = Object.keys(expected).map((number) => `{ ${number} ->\n${variants} *[other] other\n}`);
    const words = `to-move = ${choices.join(" ")}`;
    const home = edition({ "index.md": "```play\n```", "site.yaml": `language: ${language}`, "words.ftl": words });
    const page = await open(t, `${home}#opponent=friend`);
    const forms = Object.values(expected).join(" ");
    await eventually(() => headline(page), forms);
    await page.goto(home.replace("index.html", "positions/a.html"));
    assert.ok((await page.locator("main").textContent()).includes(forms));
  });
}

test("what is still English is marked so", async (t) => {
  const page = await open(t, `${HOME}#opponent=friend`);
  assert.equal(await point(page, 2).getAttribute("lang"), "en");
  await choose(page, "rules", "ascher");
  await play(page, "18c187");
  const english = await page.locator('.status > span > [lang="en"]').allTextContents();
  assert.deepEqual(english, ["Black cannot move, so White wins."]);
  assert.match(await status(page), /№5/);
});

test("long words wrap, and the buttons stay where they are", async (t) => {
  const long = (id) => `${id} = ${"Whakawhitiwhitiwhakaaro ".repeat(2)}`;
  const words = [
    "play-undo",
    "play-restart",
    "play-hints",
    "hint-draw",
    "headline-your-turn",
    "play-rules-free",
    "play-side",
    "play-share",
  ];
  const page = await open(
    t,
    `${edition({ "index.md": "```play\n```", "words.ftl": words.map(long).join("\n") })}#hints=on`,
    PHONE,
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assert.ok((await shareOfCounterUnderHints(page)) < 0.25);
  const before = await page.locator("[data-action=undo]").boundingBox();
  await play(page, "1");
  assert.deepEqual(await page.locator("[data-action=undo]").boundingBox(), before);
});
