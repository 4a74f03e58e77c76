// A board on the page whose counters can change. Its geometry is that of the SVG the build drew.

/**
 * @param {string} spelling
 * @returns {string[]} What stands on each point: round the rim, and then in the centre.
 */
function cellsOf(spelling) {
  return [...spelling.replace(/[~/]/g, "")];
}

/**
 * @param {string} spelling
 * @returns {number} How many points the rim has.
 */
function pointsOf(spelling) {
  return cellsOf(spelling).length - 1;
}

/**
 * @param {string} spelling
 * @returns {number}
 */
function emptyPoint(spelling) {
  return cellsOf(spelling).indexOf(".");
}

/**
 * @param {string} spelling
 * @param {number} point An index in its cells.
 * @returns {string} The point as a move names it.
 */
function pointName(spelling, point) {
  return point === pointsOf(spelling) ? "c" : String(point + 1);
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

/**
 * @param {SVGCircleElement} from
 * @param {SVGCircleElement} to
 * @returns {string} The CSS transform that takes one to the other.
 */
function translation(from, to) {
  return `translate(${to.cx.baseVal.value - from.cx.baseVal.value}px, ${to.cy.baseVal.value - from.cy.baseVal.value}px)`;
}

class LiveBoard {
  /** @param {HTMLElement} frame An element of class `live`. */
  constructor(frame) {
    this.frame = frame;
    this.svg = part(frame, "svg", SVGSVGElement);
    this.circles = [...this.svg.querySelectorAll("circle")].filter((circle) => circle.dataset.point);
    this.cross = part(this.svg, "[data-point=c] + path", SVGPathElement);
    this.crossDrawnOn = this.circles[emptyPoint(this.spelling)];
    /** How each kind of point is drawn. */
    this.looks = new Map(
      cellsOf(this.spelling).map((cell, index) => [
        cell,
        ["r", "fill", "stroke", "stroke-width"].map((name) => [name, this.circles[index].getAttribute(name)]),
      ]),
    );
    this.slides = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @returns {string} */
  get spelling() {
    return this.svg.dataset.board ?? "";
  }

  /**
   * @param {string} spelling
   * @returns {void}
   */
  show(spelling) {
    const [from, to] = [emptyPoint(spelling), emptyPoint(this.spelling)];
    const isOneSlide = from !== to && swapped(this.spelling, from, to) === spelling.replace("~", "");
    this.svg.dataset.board = spelling.replace("~", "");
    cellsOf(spelling).forEach((cell, index) => {
      const circle = this.circles[index];
      for (const [name, value] of this.looks.get(cell) ?? []) circle.setAttribute(String(name), value ?? "none");
    });
    this.cross.style.transform = translation(this.crossDrawnOn, this.circles[from]);
    this.describe();
    if (isOneSlide && this.slides) this.slide(this.circles[from], this.circles[to]);
  }

  /** @returns {void} */
  describe() {
    const cells = cellsOf(this.spelling);
    /** @param {number} point */
    const named = (point) => (point < cells.length - 1 ? say("number", { number: point + 1 }) : say("point-centre"));
    const [black, white, empty] = [..."BW."].map((wanted) =>
      listOf(cells.flatMap((cell, point) => (cell === wanted ? [named(point)] : []))),
    );
    const { textContent, lang } = say("board-alt-counters", { black, white, empty });
    const title = part(this.svg, "title", SVGTitleElement);
    title.textContent = textContent;
    title.setAttribute("lang", lang || document.documentElement.lang);
  }

  /**
   * @param {SVGCircleElement} from
   * @param {SVGCircleElement} to
   * @returns {void}
   */
  slide(from, to) {
    const timing = { duration: 220, easing: "ease-out" };
    to.animate({ transform: [translation(to, from), "none"] }, timing);
    // The empty point is drawn over whatever comes before it, so it waits for the counter to leave.
    for (const mark of [from, this.cross]) mark.animate({ opacity: [0, 0, 1] }, timing);
  }
}
