// A link opens the state that it shows, under the rules that it shows.

import assert from "node:assert/strict";
import test from "node:test";
import { PAGES, REFERENCE, board, built, eventually, hints, mutorere, open, urlOf } from "./support.js";
import { pathToFileURL } from "node:url";

/**
 * Runs in a page. For each link to a position in a figure or table, gives the name and any value that
 * the reader sees there. A value is for the side to move on arrival: "+3", "-2", "=", or just its sign.
 */
function claimsOfLinks() {
  const plies = (text) => text.match(/(\d+) pl/)?.[1];
  const fromWords = (text) =>
    ({ win: `+${plies(text)}`, los: `-${plies(text)}`, dra: "=", sta: "-0" })[text.slice(0, 3)];

  const ofNode = (link) => {
    const node = link.matches(".half") ? link.previousElementSibling : link;
    const marks = [...node.querySelectorAll("text")].filter((text) => /^([+−]\d+|=|lost|×)$/.test(text.textContent));
    // Where a node has a value for each side to move, each is on its own side, and a draw is not written.
    const hasTwo = node.nextElementSibling?.matches(".half");
    const middle = hasTwo && Number(node.nextElementSibling.firstElementChild.getAttribute("x"));
    const isOnRight = (text) => Number(text.getAttribute("x")) > middle;
    const isOwn = (text) => !hasTwo || isOnRight(text) === link.matches(".half");
    const unwritten = hasTwo && !node.closest(".frames") ? "=" : undefined;
    const mark = marks.find(isOwn)?.textContent.replace("−", "-").replace("lost", "-0") ?? unwritten;
    // A line may pass through a node with either side to move, and in either half of the network.
    const isOpen = !mark && node.matches(".highlight");
    return {
      name: isOpen ? undefined : (link.dataset.node ?? link.ariaLabel),
      value: mark,
    };
  };

  const ofCard = (link, card) => {
    const notes = [...card.querySelectorAll(".note")].map((note) => note.textContent);
    const heading = card.closest("figure").querySelector(".heading")?.textContent;
    const mover = link.textContent.startsWith("~") ? "White" : "Black";
    if (heading?.includes("draw") || notes.includes("A draw, with best play.")) return "=";
    if (heading) return `${heading.includes("win") ? "-" : "+"}${(plies(notes[0]) ?? 1) - 1}`;
    const outlook = notes.at(-1)?.match(/^(\w+) (can win|has won)/);
    if (outlook) return `${outlook[1] === mover ? "+" : "-"}${plies(notes.at(-1)) ?? 0}`;
    return notes[0] && fromWords(notes[0]);
  };

  const ofCell = (cell) => {
    const head = [...cell.closest("table").tHead.rows[0].cells].map((heading) => heading.textContent);
    if (head[0] === "Value") return fromWords(cell.parentElement.cells[0].textContent);
    return { At: "=", "Play to": "=", "Never to": "+" }[head[cell.cellIndex]];
  };

  const links = document.querySelectorAll(":is(figure, table) a[href]:is(.name, [data-node], .half)");
  return [...links].map((link) => {
    const [card, cell] = [link.closest(".label")?.closest("li"), link.closest("td")];
    const claim = link.matches(".name")
      ? {
          name: link.textContent,
          value: card ? ofCard(link, card) : cell && ofCell(cell),
        }
      : ofNode(link);
    const subtitle = link.closest(".network")?.querySelector("figcaption").textContent;
    const rules = subtitle?.match(/points, ([\w-]+) rules/)?.[1];
    return {
      ...claim,
      rules,
      url: new URL(link.getAttribute("href"), location.href).href,
    };
  });
}

/** Runs in a position's page. What the reader finds first on arrival. */
function arrivalOnPage() {
  const panel = [...document.querySelectorAll(".under")].find((panel) => panel.checkVisibility());
  const verdict = panel.querySelector(".outlook strong");
  const name = document.querySelector("h1").textContent.replace("Position ", "");
  const isWin = verdict.textContent.includes(name.startsWith("~") ? "White" : "Black");
  const plies = verdict.textContent.match(/\d+/)?.[0] ?? 0;
  return {
    name,
    value: verdict.textContent.includes("draw") ? "=" : `${isWin ? "+" : "-"}${plies}`,
    rules: [panel.querySelector("h2 code").textContent],
    comesUp: !document.querySelector("main").textContent.includes("It never does."),
  };
}

/** The same on the playable board, whose hints give the value of each move. */
async function arrivalOnBoard(page, url) {
  const address = new URLSearchParams(new URL(url).hash.slice(1));
  await eventually(() => board(page), address.get("from").replace("~", ""));
  const { name } = JSON.parse(mutorere("show", address.get("from"), "--json"));
  const moves = await hints(page);
  const lengths = (word) => moves.filter((move) => move.includes(word)).map((move) => move.match(/(\d+) pl/)[1]);
  let value = `-${Math.max(0, ...lengths("loss"))}`;
  if (moves.some((move) => move.includes("draw"))) value = "=";
  if (lengths("win").length > 0) value = `+${Math.min(...lengths("win"))}`;
  return {
    name,
    value,
    rules: [await page.locator("select[name=rules]").inputValue()],
  };
}

async function followEveryLink(t, urls) {
  const page = await open(t, urls[0]);
  const claims = [];
  for (const from of urls) {
    await page.goto(from);
    claims.push(
      ...(await page.evaluate(claimsOfLinks)).map((claim) => ({
        ...claim,
        from,
      })),
    );
  }
  const arrivals = new Map();
  for (const url of new Set(claims.map((claim) => claim.url).sort())) {
    // A game must be read afresh from its address.
    if (url.includes("=")) await page.goto("about:blank");
    await page.goto(url);
    arrivals.set(url, url.includes("=") ? await arrivalOnBoard(page, url) : await page.evaluate(arrivalOnPage));
  }
  const isKept = ({ name, value, rules, url }) => {
    const found = arrivals.get(url);
    const hasValue = value === "×" ? !found.comesUp : !value || [found.value, found.value[0]].includes(value);
    return hasValue && (!name || name === found.name) && (!rules || found.rules.includes(rules));
  };
  assert.deepEqual(
    claims.filter((claim) => !isKept(claim)).map((claim) => ({ ...claim, found: arrivals.get(claim.url) })),
    [],
  );
  return claims;
}

test("every link in every figure and table arrives at the name and value that it shows", async (t) => {
  const claims = await followEveryLink(t, PAGES.filter((path) => path !== "print.html").map(urlOf));
  const valued = claims.filter((claim) => claim.value);
  t.diagnostic(`${claims.length} links, of which ${valued.length} show a value.`);
  assert.ok(valued.length > 700);
  assert.ok(valued.some(({ url }) => url.includes("#ascher")) && valued.some(({ url }) => url.includes("#from=")));
});

test("so do an author's figures under every rule set, early in the game and late", async (t) => {
  const blocks = ["ascher", "one-each", "contact"].flatMap((rules) => [
    `network\nview: tree\ndepth: 5\nvalues: true\nrules: ${rules}`,
    `network\nview: states\nonly: safe\nvalues: true\nrules: ${rules}`,
    `table\nof: values\nrules: ${rules}`,
  ]);
  blocks.push("play", "moves\nposition: C\nrules: ascher\nply: 1", "moves\nposition: BBBWWW/.\nrules: free");
  const site = built({
    "index.md": blocks.map((block) => `\`\`\`${block}\n\`\`\`\n`).join("\n"),
  });
  const claims = await followEveryLink(t, [`${pathToFileURL(site)}/index.html`]);
  assert.ok(claims.some(({ url }) => url.endsWith("b-w.html#one-each")));
  assert.ok(claims.some(({ url }) => url.endsWith("b-w.html#ascher-ply-3")));
});

async function movesUnder(page, heading) {
  const moves = page.locator(".moves figure:visible", { hasText: heading });
  // A click returns before the page that it opens has loaded.
  await moves.waitFor();
  await page.waitForLoadState();
  return moves.locator(".name").allTextContents();
}

test("B in the network for Ascher's rule shows the win, and N's page shows the move that loses", async (t) => {
  const page = await open(t, "rule-sets.html");
  const node = page.locator("[data-node=B]");
  const { width, height } = await node.boundingBox();
  await node.click({ position: { x: 0.4 * width, y: height / 2 } });
  assert.deepEqual(await movesUnder(page, "A win for Black"), ["~Y"]);
  await page.goto(urlOf("rule-sets.html"));
  await page.locator("td").getByRole("link", { name: "N", exact: true }).click();
  assert.deepEqual(await movesUnder(page, "A loss for Black"), ["~C*"]);
  await page.getByRole("link", { name: "jelliss", exact: true }).click();
  assert.match(await page.locator(".outlook:visible").textContent(), /ascher.*the moves differ/);
});

test("a position's board, value and moves are on its first screen, and a move keeps the rule set", async (t) => {
  for (const viewport of [
    { width: 1366, height: 657 },
    { width: 375, height: 667 },
  ]) {
    const page = await open(t, "positions/b-w.html", { viewport });
    await page.locator(".switch:visible").getByRole("link", { name: "ascher" }).click();
    const parts = await page.locator(":is(.position-board svg, .outlook, .moves .name):visible").all();
    assert.equal(parts.length, 6);
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${y + height} of ${viewport.height}`);
    }
    await page.goto(urlOf("positions/k-star.html#ascher"));
    await page.locator(".moves .name:visible").click();
    await page.waitForURL(urlOf("positions/n-star-w.html#ascher"));
    assert.deepEqual(await movesUnder(page, "A loss for White"), ["C"]);
  }
});

test("each half of a node opens the state whose value it holds", async (t) => {
  const page = await open(t, "solving.html");
  for (const [across, slug] of [
    [0.25, "x"],
    [0.75, "x-w"],
  ]) {
    const node = page.locator(".network:not(.frames) [data-node=X]");
    await node.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await node.boundingBox();
    await page.mouse.click(x + across * width, y + height / 2);
    await page.waitForURL(urlOf(`positions/${slug}.html`));
    await page.goBack();
  }
});

test("the shortest game has a step for each number in its picture, and H opens its first visit", async (t) => {
  const page = await open(t, "network.html");
  assert.equal(await page.locator("main > ol > li").count(), 6);
  await page.locator(".node.highlight[data-node=H]").click();
  assert.equal(page.url(), urlOf("positions/h-w.html"));
});

test("the whole network is a page with a menu and links, and marks the position even without script", async (t) => {
  const page = await open(t, "positions/n-star-w.html", {
    javaScriptEnabled: false,
  });
  await page.getByRole("link", { name: "See the whole network" }).click();
  assert.equal(await page.locator("[data-node]:target").getAttribute("data-node"), "N*");
  const fill = (selector) =>
    page
      .locator(`${selector} > rect`)
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
  assert.notEqual(await fill(":target"), await fill("[data-node=N]"));
  assert.equal(await page.locator("a[data-node]").count(), 46);
  assert.ok(await page.locator("#site-menu").isVisible());
});

test("a link to a game opens it, or without script the page of its position", async (t) => {
  for (const [javaScriptEnabled, within] of [
    [true, ".player .live"],
    [false, ".cards"],
  ]) {
    const page = await open(t, "network.html", { javaScriptEnabled });
    await page.getByRole("link", { name: "Play from F" }).click();
    await eventually(() => page.locator(`${within} svg`).first().getAttribute("data-board"), REFERENCE.F.board);
    await page.goto(urlOf("positions/f.html"));
    assert.equal(await page.getByText("Play from here").first().isVisible(), javaScriptEnabled);
  }
});

test("the boards to learn tick each safe move and question each mistake", async (t) => {
  const page = await open(t, "mistakes.html");
  const b = page.locator(".answers li").first();
  // From B, the counters on 1 and 3 lead to ~J and ~K, and that on 5 to ~I, which White wins.
  assert.equal(REFERENCE["~I"].value, "win");
  assert.deepEqual(await b.locator(".note").allTextContents(), ["Play 1-c or 3-c.", "5-c loses."]);
  const marked = await b.locator("svg").evaluate((svg) => {
    // The question mark is the stroke that ends with a dot.
    const mark = [...svg.querySelectorAll("path")].findLast((path) => path.getAttribute("d").endsWith("h0"));
    return svg.querySelector("[data-point='5']").isPointInFill(mark.getPointAtLength(0));
  });
  assert.ok(marked);
});
