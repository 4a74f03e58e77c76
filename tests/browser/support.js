import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const BINARY = process.env.MUTORERE ?? fromRoot("target/debug/mutorere");
export const scratch = mkdtempSync(join(tmpdir(), "mutorere-"));
// An awkward path shows that the site works from anywhere.
export const SITE = join(scratch, "some where", "kēmu");
export const mutorere = (...words) => execFileSync(BINARY, words, { cwd: scratch, stdio: "pipe", encoding: "utf8" });
mutorere("build", "--out", SITE);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium") ?? "chromium",
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The separate solver's results, by name. */
export const REFERENCE = Object.fromEntries(
  readFileSync(fromRoot("tests/data/states.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(","))
    .map(([name, board, value, plies, , next]) => [name, { board, value, plies: Number(plies), next }]),
);

export const urlOf = (address) => `${pathToFileURL(SITE)}/${address}`;

/** Opens a page that the test closes when it ends, and fails the test if a script throws. */
export async function open(test, address, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address.startsWith("http") ? address : urlOf(address));
  return page;
}

export const status = (page, within = ".player") => page.locator(`${within} .status`).first().textContent();
export const board = (page, within = ".player") =>
  page.locator(`${within} .live svg`).first().getAttribute("data-board");
export const line = (page) => page.locator(".record b").textContent();
export const headline = (page) => page.locator(".headline").first().textContent();
export const point = (page, name) => page.locator(`.live button[data-point="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

export async function clickPoints(page, points) {
  for (const name of points) await point(page, name).click();
}

/** Moves the counter on each of these points in turn, by clicking it and then the empty point. */
export async function play(page, points) {
  for (const name of points) {
    await point(page, name).click();
    await page.locator(".destination").click();
  }
}
