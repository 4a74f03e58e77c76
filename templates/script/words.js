// Says the messages of the catalogue. Each comes out as an element, so that it can be marked as
// English and can hold a link. Its words are never parsed as HTML.

/** @typedef {string | number | Node} Filling What a message is given for a variable. */

/** @typedef {string | { number: string } | Node} Value A number is its figures, as `1` and `1.0` may differ. */

/**
 * @param {string} id
 * @param {Record<string, Filling>} [variables]
 * @returns {HTMLElement}
 */
function say(id, variables = {}) {
  const isUntranslated = UNTRANSLATED.includes(id);
  return phraseSpan({ text: fillIn(MESSAGES[id], variables, NUMBER_STYLES[Number(isUntranslated)]), isUntranslated });
}

/**
 * @param {Filling[]} items At least one.
 * @returns {Filling} "a, b and c".
 */
function listOf(items) {
  return items.reduce((list, item, index) => say(index < items.length - 1 ? "list-more" : "list-and", { list, item }));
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
    const value = valueOf(piece.by);
    const by = value instanceof Node ? (value.textContent ?? "") : value;
    const keys = typeof by === "string" ? [by] : [Number(by.number), pluralForm(by.number, numbers.plurals)];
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
 * Applies the rules that the build has chosen for the language, as `src/words/plurals.rs` does.
 * @param {string} figures
 * @param {NumberStyle["plurals"]} plurals
 * @returns {string}
 */
function pluralForm(figures, plurals) {
  const n = figures.replace("-", "");
  const [i, f = ""] = n.split(".");
  const t = f.replace(/0+$/, "");
  /** @type {Record<string, string | number>} The operands of Unicode Technical Standard 35, part 3. */
  const operands = { n, i, f, t, v: f.length, w: t.length };
  /** @param {Relation} relation */
  const holds = ({ operand, modulus = Infinity, isNegated = false, ranges }) => {
    const value = Number(operands[operand] ?? 0) % modulus;
    return (value % 1 === 0 && ranges.some(([least, most]) => least <= value && value <= most)) !== isNegated;
  };
  return plurals.find(([, alternatives]) => alternatives.some((all) => all.every(holds)))?.[0] ?? "other";
}
