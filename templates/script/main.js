// The end of the script that every page loads. It fetches the parts that this page needs, and starts its widgets.

const SCRIPT_URL = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/**
 * The parts that each class of widget needs, in order. `src/page/script/mod.rs` says what is in each.
 * @type {Record<string, string[]>}
 */
const WIDGET_PARTS = {
  finder: ["board", "touch", "finder"],
  player: ["board", "touch", "large-view", "player"],
  "position-board": ["board", "large-view"],
  "random-games": ["board", "large-view", "random-games"],
  stepper: ["board", "stepper"],
  walk: ["board", "walk"],
};

/** What stands for a position: its name, its node in a network, or one half of a node. */
const POSITION_MARK = ".name, [data-node], .half";

/**
 * The parts add to this as they load. `key` is what to remember a widget by.
 * @type {Map<string, (root: HTMLElement, key: string) => void>}
 */
const widgetStarters = new Map();

/** @type {{ show?: (mark: Element, event: Event) => Promise<boolean> }} Its part fills this in. */
const previews = {};

/** @type {Map<string, Promise<boolean>>} */
const requestedParts = new Map();

/**
 * A page that is opened from disk can neither `fetch` nor `import`, but it can add a script.
 * @param {string} path From this script.
 * @returns {Promise<boolean>} Whether it could be had.
 */
function loadScript(path) {
  const src = new URL(path, SCRIPT_URL).href;
  return new Promise((done) => {
    document.head.append(make("script", { src, async: false, onload: () => done(true), onerror: () => done(false) }));
  });
}

/**
 * @param {string[]} names
 * @returns {Promise<boolean>} Whether they could all be had.
 */
async function loadParts(names) {
  for (const name of names) if (!requestedParts.has(name)) requestedParts.set(name, loadScript(`parts/${name}.js`));
  return (await Promise.all(names.map((name) => requestedParts.get(name)))).every(Boolean);
}

/** @returns {Promise<void>} */
async function startWidgets() {
  const kinds = Object.keys(WIDGET_PARTS);
  const widgets = [...document.querySelectorAll(kinds.map((kind) => `.${kind}`).join())];
  const names = namesByContent(widgets, (widget) => widget.textContent ?? "");
  const widgetKinds = widgets.map((widget) => kinds.find((kind) => widget.classList.contains(kind)) ?? "");
  const loaded = await Promise.all(widgetKinds.map((kind) => loadParts(WIDGET_PARTS[kind])));
  for (const [index, widget] of widgets.entries()) {
    const kind = widgetKinds[index];
    if (loaded[index] && widget instanceof HTMLElement) widgetStarters.get(kind)?.(widget, `${kind} ${names[index]}`);
  }
}

/**
 * Asks for a preview when a position is pointed at or focused, or when its node is first tapped.
 * @returns {void}
 */
function watchPositions() {
  /** @type {(mark: Element, event: Event) => Promise<boolean | undefined>} */
  const preview = async (mark, event) => (await loadParts(["board", "previews"])) && previews.show?.(mark, event);
  let isTouch = false;
  addEventListener("pointerover", (event) => {
    isTouch = event.pointerType === "touch";
    const mark = targetOf(event, POSITION_MARK);
    const isFromWithin = event.relatedTarget instanceof Node && mark?.contains(event.relatedTarget);
    if (mark && !isTouch && !isFromWithin) preview(mark, event);
  });
  addEventListener("focusin", (event) => {
    const mark = targetOf(event, POSITION_MARK);
    if (mark?.matches(":focus-visible")) preview(mark, event);
  });
  /** @param {MouseEvent} event */
  const lookFirst = async (event) => {
    const node = targetOf(event, "[href][data-node], .half");
    if (!node || !isTouch || event.detail === 0 || node.hasAttribute("aria-describedby")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await preview(node, event))) activate(node);
  };
  addEventListener("click", lookFirst, true);
}

// Without a script, a link to a game leads to the page of its first position.
for (const link of document.querySelectorAll("a[data-game]")) {
  link.setAttribute("href", link.getAttribute("data-game") ?? "");
}
for (const remark of document.querySelectorAll(".no-script")) remark.remove();
watchPositions();
// They are restored in this order, so sections come before what is in them.
startSections();
startWidgets().finally(() => {
  startNetworks();
  memory.start();
});
