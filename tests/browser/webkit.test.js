// The main journeys in WebKitGTK, through its WebDriver server. It has no headless mode, so Xvfb is its screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after } from "node:test";
import { describeJourneys } from "./journeys.js";
import { PHONE, SITE, eventually } from "./support.js";

const CONTROL = "\uE009";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => screen.kill());
const [display] = await once(screen.stdout, "data");
const port = await freePort();
const driver = spawn(process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", [`--port=${port}`], {
  env: { ...process.env, DISPLAY: `:${parseInt(display)}` },
  stdio: "ignore",
});
after(() => [driver, screen].forEach((program) => program.kill()));

async function command(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}
await eventually(async () => (await command("GET", "/status")).ready, true);

/** In the page: its text as it would print. This driver cannot print, so the page is told that it is printing. */
function textUnderPrintRules(rules) {
  dispatchEvent(new Event("beforeprint"));
  for (const link of document.querySelectorAll("link[rel=stylesheet]")) {
    const textContent = rules[link.href.split("/assets/")[1]];
    link.replaceWith(Object.assign(document.createElement("style"), { textContent }));
  }
  const text = document.body.innerText;
  dispatchEvent(new Event("afterprint"));
  return text;
}
const asIfPrinting = (name) =>
  readFileSync(join(SITE, "assets", name), "utf8")
    .replaceAll("@media screen", "@media speech")
    .replaceAll("@media print", "@media all");
const STYLESHEETS = readdirSync(join(SITE, "assets"), { recursive: true }).filter((name) => name.endsWith(".css"));
const PRINT_RULES = Object.fromEntries(STYLESHEETS.map((name) => [name, asIfPrinting(name)]));

async function open(t, url) {
  const { sessionId } = await command("POST", "/session", { capabilities: {} });
  t.after(() => command("DELETE", `/session/${sessionId}`));
  const post = (path, body = {}) => command("POST", `/session/${sessionId}/${path}`, body);
  const evaluate = (action, ...args) => post("execute/sync", { script: `return (${action})(...arguments)`, args });
  const find = (value) => post("element", { using: "css selector", value });
  const click = async (selector) => post(`element/${Object.values(await find(selector))[0]}/click`);
  const moveTo = async (selector) => ({ type: "pointerMove", origin: await find(selector), x: 0, y: 0, duration: 50 });
  const useMouse = (actions) => post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  const useKeys = (actions) => post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const stroke = (value, ...between) => [{ type: "keyDown", value }, ...between, { type: "keyUp", value }];

  await post("timeouts", { implicit: 5000 });
  await post("window/rect", PHONE.viewport);
  await post("url", { url });
  return {
    evaluate,
    click,
    async hover(selector) {
      await evaluate((wanted) => document.querySelector(wanted).scrollIntoView({ block: "center" }), selector);
      await useMouse([await moveTo(selector)]);
    },
    select: (selector, value) => click(`${selector} [value="${value}"]`),
    type: (text) => useKeys([...text].flatMap((key) => stroke(key))),
    reload: () => post("refresh"),
    drag: async (source, target) =>
      useMouse([
        await moveTo(source),
        { type: "pointerDown", button: 0 },
        await moveTo(target),
        { type: "pointerUp", button: 0 },
      ]),
    paste: () => useKeys(stroke(CONTROL, ...stroke("v"))),
    printedText: () => evaluate(textUnderPrintRules, PRINT_RULES),
  };
}

describeJourneys("WebKit", open);
