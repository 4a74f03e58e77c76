// A board on the page whose counters can change. Its geometry is that of the SVG that the build drew.

/**
 * @param {SVGCircleElement} from
 * @param {SVGCircleElement} to
 * @returns {string} The CSS transform that takes one to the other.
 */
function translation(from, to) {
  return `translate(${to.cx.baseVal.value - from.cx.baseVal.value}px, ${to.cy.baseVal.value - from.cy.baseVal.value}px)`;
}

class LiveBoard {
  /**
   * @param {Position} position
   * @returns {LiveBoard} One that shows it, and is not yet on the page.
   */
  static of({ tables, spelling }) {
    const board = new LiveBoard(make("div", { className: "live", innerHTML: tables.board }));
    board.show(spelling);
    return board;
  }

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
    if (isOneSlide && this.frame.isConnected) this.slide(this.circles[from], this.circles[to]);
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
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timing = { duration: 220, easing: "ease-out" };
    to.animate({ transform: [translation(to, from), "none"] }, timing);
    // The empty point may be painted over the sliding counter, so it appears only once that has left.
    for (const mark of [from, this.cross]) mark.animate({ opacity: [0, 0, 1] }, timing);
  }
}
