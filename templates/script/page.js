// Helpers that the site's script and the sheet maker's share: for elements, events, words, storage and links.

/**
 * Finds an element that the templates always provide.
 * @template {Element} [T=HTMLElement]
 * @param {Element} root
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
function part(root, selector, kind = /** @type {any} */ (HTMLElement)) {
  const found = root.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Greys out a button but leaves it focusable, so that a keyboard user does not lose their place.
 * @param {HTMLElement} button
 * @param {boolean} isAvailable
 * @returns {void}
 */
function setAvailable(button, isAvailable) {
  button.setAttribute("aria-disabled", String(!isAvailable));
}

/**
 * Swaps what a widget shows without a script for its controls.
 * @param {Element} root
 * @returns {void}
 */
function showControls(root) {
  for (const element of root.querySelectorAll(".scripted, .unscripted")) {
    element.toggleAttribute("hidden", element.matches(".unscripted"));
  }
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {Element | null} The nearest such element around the event's target.
 */
function targetOf(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, (button: Element) => unknown>} actions What its buttons do, by their `data-action`.
 * @returns {void}
 */
function onActions(root, actions) {
  root.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-action]");
    if (button) actions[button.getAttribute("data-action") ?? ""]?.(button);
  });
}

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {boolean} Whether the event is meant for the browser, as Alt with an arrow is.
 */
function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * @param {KeyboardEvent} event
 * @returns {number} 1 for the right arrow, -1 for the left, and otherwise 0.
 */
function arrowStep(event) {
  return isShortcut(event) ? 0 : Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
}

/**
 * Clicks an element, as one in a picture has no `click` method.
 * @param {Element} element
 * @returns {void}
 */
function activate(element) {
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

// Words on the page.

/**
 * @param {Phrase | { text: (Node | string)[], isUntranslated: boolean }} phrase
 * @returns {HTMLElement} It is marked as English if it is untranslated and has any letters.
 */
function phraseSpan({ text, isUntranslated }) {
  const pieces = [text].flat();
  const span = make("span", {}, ...pieces);
  if (isUntranslated && pieces.some((piece) => typeof piece === "string" && /\p{L}/u.test(piece))) span.lang = "en";
  return span;
}

/**
 * Fills an element with sentences. A live region is left alone if they are the same, or else a
 * screen reader would read them again.
 * @param {Element} element
 * @param {Node[]} sentences
 * @param {string} [between]
 * @returns {void}
 */
function write(element, sentences, between = " ") {
  const all = make("span", {}, ...sentences.flatMap((sentence) => [between, sentence]).slice(1));
  if (!all.isEqualNode(element.firstChild)) element.replaceChildren(all);
}

/**
 * @param {Node[]} sentences
 * @returns {HTMLElement} The sentences, set apart as the reason why something cannot be done.
 */
function asRefusal(sentences) {
  const refusal = make("strong", { className: "refusal" });
  write(refusal, sentences);
  return refusal;
}

// What the tab remembers from one page to the next, in `sessionStorage`.

/**
 * Where the browser forbids storage, values last only as long as the page.
 * @type {Map<string | number, unknown>}
 */
const unstored = new Map();

/**
 * @param {string | number} key
 * @returns {any} Nothing, if there is no such value.
 */
function readStored(key) {
  try {
    return unstored.get(key) ?? JSON.parse(sessionStorage.getItem(`mutorere ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string | number} key
 * @param {unknown} value As JSON, or nothing to forget it.
 * @returns {void}
 */
function writeStored(key, value) {
  try {
    if (value === undefined) sessionStorage.removeItem(`mutorere ${key}`);
    else sessionStorage.setItem(`mutorere ${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

// Mail programs and trackers change the fragment of a link. These undo that.

/** A percent-encoded ASCII character. */
const ESCAPE = /%([2-7][\da-f])/gi;

/**
 * Each mail program on the way may have percent-encoded the fragment again.
 * @param {RegExp} [finished] What it looks like with those layers off, if it has escapes of its own.
 * @returns {string} The page's fragment, with its `#`.
 */
function decodedFragment(finished) {
  let text = location.hash;
  while (text.match(ESCAPE) && !finished?.test(text)) {
    text = text.replace(ESCAPE, (_, code) => String.fromCharCode(parseInt(code, 16)));
  }
  return text;
}

/**
 * A tracker adds its key with `?` or `&`, and HTML mail may escape the `&`.
 * @param {string} address A fragment, with its `#`.
 * @returns {[string, string][]} Its keys and values.
 */
function fieldsIn(address) {
  return [...new URLSearchParams(address.slice(1).replace(/&amp;|\?(?=\w+=)/g, "&"))];
}
