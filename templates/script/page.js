// Small helpers for working with the page.

/**
 * Finds an element that the templates always provide.
 * @template {Element} T
 * @param {Element} root
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(root, selector, kind) {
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
