// Says the messages of the catalogue. What is said is an element, so that it can be marked as
// English and can hold a link. Words reach it only as text.

/** @typedef {string | number | Node} Filling What a message is given for a variable. */

/** @typedef {string | { number: string } | Node} Value A number is its figures, as `1` and `1.0` may differ. */

/**
 * @param {string} id
 * @param {Record<string, Filling>} [variables]
 * @returns {HTMLElement}
 */
function say(id, variables = {}) {
  const isUntranslated = UNTRANSLATED.includes(id);
  return marked(fillIn(MESSAGES[id], variables, NUMBER_STYLES[Number(isUntranslated)]), isUntranslated);
}

/**
 * @param {Phrase} phrase
 * @returns {HTMLElement}
 */
function phraseSpan({ text, isUntranslated }) {
  return marked([text], isUntranslated);
}

/**
 * @param {Filling[]} items At least one.
 * @returns {Filling} "a, b and c".
 */
function listOf(items) {
  return items.reduce((list, item, index) => say(index < items.length - 1 ? "list-more" : "list-and", { list, item }));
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
  const all = make("span", {}, ...joined(sentences, between));
  if (!all.isEqualNode(element.firstChild)) element.replaceChildren(all);
}

/**
 * @param {Node[]} sentences
 * @returns {HTMLElement} The sentences, set apart as the reason why something cannot be done.
 */
function asRefusal(sentences) {
  return make("strong", { className: "refusal" }, ...joined(sentences, " "));
}

/**
 * @param {Node[]} sentences
 * @param {string} between
 * @returns {(Node | string)[]}
 */
function joined(sentences, between) {
  return sentences.flatMap((sentence) => [between, sentence]).slice(1);
}

/**
 * @param {(Node | string)[]} pieces
 * @param {boolean} [isUntranslated]
 * @returns {HTMLElement}
 */
function marked(pieces, isUntranslated) {
  const span = make("span", {}, ...pieces);
  if (isUntranslated && pieces.some((piece) => typeof piece === "string" && /\p{L}/u.test(piece))) span.lang = "en";
  return span;
}

/**
 * @param {Piece[]} pieces
 * @param {Record<string, Filling>} variables
 * @param {NumberStyle} numbers
 * @returns {(Node | string)[]}
 */
function fillIn(pieces, variables, numbers) {
  /** @param {Operand} operand */
  const valueOf = (operand) => {
    const value = typeof operand === "object" && "variable" in operand ? variables[operand.variable] : operand;
    return typeof value === "number" ? { number: String(value) } : value;
  };
  return pieces.flatMap((piece) => {
    if (typeof piece === "string") return piece;
    if (!("by" in piece)) return contentFor(valueOf(piece), numbers);
    const keys = keysFor(valueOf(piece.by), numbers);
    const [, chosen] = piece.variants.find(([key]) => keys.includes(key)) ?? piece.variants[piece.default];
    return fillIn(chosen, variables, numbers);
  });
}

/**
 * @param {Value} value
 * @param {NumberStyle} numbers
 * @returns {Node | string}
 */
function contentFor(value, { groupMark, decimalMark }) {
  if (value instanceof Node) return value.cloneNode(true);
  // Among right-to-left words, `~H*` would show as `*H~`, and `2-1` as another move.
  if (typeof value === "string") return /^[\w~*./-]+$/.test(value) ? make("bdi", { dir: "ltr" }, value) : value;
  const [whole, fraction] = value.number.split(".");
  return whole.split(/\B(?=(?:\d{3})+$)/).join(groupMark) + (fraction ? decimalMark + fraction : "");
}

/**
 * @param {Value} value
 * @param {NumberStyle} numbers
 * @returns {(string | number | null)[]} The keys of the variants that suit a value.
 */
function keysFor(value, { plurals }) {
  if (value instanceof Node) return [value.textContent];
  if (typeof value === "string") return [value];
  return [Number(value.number), pluralForm(value.number.replace("-", ""), plurals)];
}

/**
 * Applies the rules that the build has chosen for the language, as `src/words/plurals.rs` does.
 * @param {string} figures
 * @param {NumberStyle["plurals"]} plurals
 * @returns {string}
 */
function pluralForm(figures, plurals) {
  const [i, f = ""] = figures.split(".");
  const t = f.replace(/0+$/, "");
  /** @type {Record<string, string | number>} The operands of Unicode Technical Standard 35, part 3. */
  const operands = { n: figures, i, f, t, v: f.length, w: t.length };
  /** @param {Relation} relation */
  const holds = ({ operand, modulus, isNegated, ranges }) => {
    const value = Number(operands[operand] ?? 0) % (modulus ?? Infinity);
    return (value % 1 === 0 && ranges.some(([least, most]) => least <= value && value <= most)) !== isNegated;
  };
  return plurals.find(([, alternatives]) => alternatives.some((all) => all.every(holds)))?.[0] ?? "other";
}
