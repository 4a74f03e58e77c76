// The end of the site's script. It fetches the parts that its tag lists, and each starts its own widgets.

const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript);

/** What stands for a position: its name, its node in a network, or one half of a node. */
const POSITION_MARK = ".name, [data-node], .half";

/** @type {{ show?: (mark: Element, event: Event) => Promise<boolean> }} Its part fills this in. */
const previews = {};

/** @type {Record<string, Promise<boolean>>} */
const requestedScripts = {};

/**
 * A page that is opened from disk can neither `fetch` nor `import`, but it can add a script. Those
 * that are added run in order, and each only once.
 * @param {string} path From this script.
 * @returns {Promise<boolean>} Whether it could be had. If not, it can be asked for again.
 */
async function loadScript(path) {
  const src = new URL(path, SCRIPT.src).href;
  const isLoaded = await (requestedScripts[path] ??= new Promise((done) => {
    document.head.append(make("script", { src, async: false, onload: () => done(true), onerror: () => done(false) }));
  }));
  if (!isLoaded) delete requestedScripts[path];
  return isLoaded;
}

/**
 * @param {string[]} names
 * @returns {Promise<boolean>} Whether they could all be had.
 */
async function loadParts(names) {
  return (await Promise.all(names.map((name) => loadScript(`parts/${name}.js`)))).every(Boolean);
}

/**
 * @param {string} kind A class of element.
 * @param {(root: HTMLElement, key: string) => unknown} start Is given each, and what to remember it by.
 * @returns {void}
 */
function startEach(kind, start) {
  const roots = [...document.getElementsByClassName(kind)].filter((root) => root instanceof HTMLElement);
  namesByContent(roots).forEach((name, index) => start(roots[index], `${kind} ${name}`));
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
loadParts(SCRIPT.dataset.parts?.split(" ") ?? []).finally(() => {
  startNetworks();
  memory.start();
});
