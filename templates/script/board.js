// A board on the page whose counters can change. Its geometry is that of the SVG the build drew.

/** The points, in the order in which a board is spelt. */
const POINTS = ["1", "2", "3", "4", "5", "6", "7", "8", "c"];

/** @type {Record<string, string>} */
const CONTENTS = { B: "black counter", W: "white counter", ".": "empty" };

/**
 * @param {string} spelling
 * @returns {string[]} What stands on each point.
 */
function cellsOf(spelling) {
  return [...spelling.replace(/[~/]/g, "")];
}

/**
 * @param {string} spelling
 * @param {number} one
 * @param {number} other
 * @returns {string} The board with the contents of two points exchanged, and no side to move.
 */
function swapped(spelling, one, other) {
  const cells = cellsOf(spelling);
  [cells[one], cells[other]] = [cells[other], cells[one]];
  return `${cells.slice(0, -1).join("")}/${cells.at(-1)}`;
}

class LiveBoard {
  /** @param {Element} root An element that contains a `.live` board. */
  constructor(root) {
    this.frame = part(root, ".live", HTMLElement);
    this.svg = part(this.frame, "svg", SVGSVGElement);
    this.circles = [...this.svg.querySelectorAll("circle")].filter((circle) => circle.dataset.point);
    /** How each kind of point is drawn. */
    this.looks = new Map(
      cellsOf(this.spelling).map((cell, index) => [
        cell,
        ["r", "fill", "stroke", "stroke-width"].map((name) => [name, this.circles[index].getAttribute(name)]),
      ]),
    );
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
  }

  /** @returns {string} */
  get spelling() {
    return this.svg.dataset.board ?? "";
  }

  /**
   * Lays a button over each point. While one has the focus, typing a point's name presses it.
   * @param {(point: number) => void} choose
   * @returns {void}
   */
  listen(choose) {
    const { width, height } = this.svg.viewBox.baseVal;
    this.buttons = this.circles.map((circle, index) => {
      const button = make("button", { type: "button", onclick: () => choose(index) });
      button.dataset.point = POINTS[index];
      button.style.left = `${(100 * circle.cx.baseVal.value) / width}%`;
      button.style.top = `${(100 * circle.cy.baseVal.value) / height}%`;
      return button;
    });
    this.frame.append(...this.buttons);
    this.frame.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const button = this.buttons[POINTS.indexOf(event.key.toLowerCase())];
      button?.focus();
      button?.click();
    });
    this.show(this.spelling);
  }

  /**
   * @param {string} spelling
   * @returns {void}
   */
  show(spelling) {
    const [before, after] = [cellsOf(this.spelling), cellsOf(spelling)];
    const labels = after.map((cell, index) => {
      const circle = this.circles[index];
      for (const [name, value] of this.looks.get(cell) ?? []) circle.setAttribute(String(name), value ?? "none");
      const label = `${circle.dataset.point === "c" ? "Centre" : `Point ${index + 1}`}, ${CONTENTS[cell]}`;
      this.buttons[index]?.setAttribute("aria-label", label);
      return label;
    });
    part(this.svg, "title", SVGTitleElement).textContent = labels.join("; ");
    const [from, to] = [after.indexOf("."), before.indexOf(".")];
    const isOneSlide = from !== to && swapped(this.spelling, from, to) === spelling.replace("~", "");
    this.svg.dataset.board = spelling.replace("~", "");
    if (isOneSlide) this.slide(this.circles[from], this.circles[to]);
  }

  /**
   * @param {SVGCircleElement} from
   * @param {SVGCircleElement} to
   * @returns {void}
   */
  slide(from, to) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const across = from.cx.baseVal.value - to.cx.baseVal.value;
    const down = from.cy.baseVal.value - to.cy.baseVal.value;
    to.animate({ transform: [`translate(${across}px, ${down}px)`, "none"] }, { duration: 220, easing: "ease-out" });
  }
}
