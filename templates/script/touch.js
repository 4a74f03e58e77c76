// A touch board is a live board that answers to the pointer and the keyboard.

/** A press that wanders fewer pixels than this is still a click. */
const DRAG_THRESHOLD = 8;

/** In milliseconds. Safari does not count taps, so a double one is told by the clock. */
const DOUBLE_CLICK_TIME = 400;

/** @type {Record<string, string>} */
const CONTENTS = { B: "touch-black", W: "touch-white", ".": "touch-empty" };

/**
 * @typedef {object} Gestures
 * @property {(point: number) => void} choose A point is clicked, tapped or pressed.
 * @property {(from: number, to?: number) => void} move A point's name is typed, or its counter is dragged to another.
 * @property {(point: number | undefined) => void} hold It is let go elsewhere, or Escape is pressed.
 */

class TouchBoard extends LiveBoard {
  /**
   * @param {HTMLElement} frame
   * @param {Gestures} gestures
   */
  constructor(frame, gestures) {
    super(frame);
    this.gestures = gestures;
    /** The click that ends a drag is not a choice. */
    this.wasDragged = false;
    /** The last click, if it moved a counter. */
    this.lastMove = { point: -1, time: 0 };
    const { width, height } = this.svg.viewBox.baseVal;
    this.buttons = this.circles.map(({ dataset, cx, cy }, point) => {
      const button = frame.appendChild(make("button", { type: "button" }));
      button.dataset.point = dataset.point;
      button.style.left = `${(100 * cx.baseVal.value) / width}%`;
      button.style.top = `${(100 * cy.baseVal.value) / height}%`;
      button.addEventListener("pointerdown", (event) => this.pressed(event, point));
      button.addEventListener("click", (event) => this.clicked(event, point));
      return button;
    });
  }

  /**
   * The second half of a double click is no choice, if the first half has made a move.
   * @param {MouseEvent} click
   * @param {number} point
   * @returns {void}
   */
  clicked({ detail, timeStamp }, point) {
    const { spelling, lastMove } = this;
    const isByKeyboard = detail === 0;
    const isRepeat = point === lastMove.point && (detail > 1 || timeStamp - lastMove.time < DOUBLE_CLICK_TIME);
    if (isByKeyboard || !(this.wasDragged || isRepeat)) this.gestures.choose(point);
    this.wasDragged = false;
    if (!isRepeat) this.lastMove = { point: this.spelling === spelling ? -1 : point, time: timeStamp };
  }

  /**
   * @param {string} spelling
   * @param {number} [held] The point that has been chosen first.
   * @param {(point: number, name: HTMLElement) => HTMLElement} [label] Says more about a point.
   * @returns {void}
   */
  show(spelling, held, label = (_, name) => name) {
    super.show(spelling);
    cellsOf(spelling).forEach((cell, point) => {
      const button = this.buttons[point];
      const id = button.dataset.point === "c" ? "touch-centre" : "touch-point";
      const words = label(point, say(id, { number: point + 1, contents: say(CONTENTS[cell]) }));
      button.setAttribute("aria-label", words.textContent);
      button.setAttribute("aria-pressed", String(point === held));
      button.lang = words.lang || document.documentElement.lang;
      button.classList.toggle("counter", cell !== ".");
    });
  }

  /**
   * @param {KeyboardEvent} event From anywhere in the board's widget, so that typing works after New game too.
   * @returns {void}
   */
  typed(event) {
    if (targetOf(event, "select, input[type=text]")) return;
    const point = this.buttons.findIndex((button) => button.dataset.point === event.key.toLowerCase());
    if (event.key === "Escape") this.gestures.hold(undefined);
    if (point < 0 || isShortcut(event)) return;
    this.buttons[point].focus();
    this.gestures.move(point);
  }

  /**
   * @param {PointerEvent} press
   * @param {number} point
   * @returns {void}
   */
  pressed(press, point) {
    if (!press.isPrimary || press.button !== 0) return;
    this.wasDragged = false;
    if (point === emptyPoint(this.spelling)) return;
    const [button, counter] = [this.buttons[point], this.circles[point]];
    // A copy of the counter follows the pointer, once that has gone far enough.
    const ghost = /** @type {SVGElement} */ (counter.cloneNode());
    ghost.removeAttribute("data-point");
    button.setPointerCapture(press.pointerId);
    button.onpointermove = ({ clientX, clientY }) => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (!ghost.isConnected && Math.hypot(across, down) < DRAG_THRESHOLD) return;
      const scale = this.svg.viewBox.baseVal.width / this.svg.getBoundingClientRect().width;
      this.svg.appendChild(ghost).style.transform = `translate(${across * scale}px, ${down * scale}px)`;
      counter.classList.add("lifted");
    };
    button.onpointerup = button.onpointercancel = ({ type }) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      if (!ghost.isConnected) return;
      const to = type === "pointerup" ? this.pointUnder(ghost) : point;
      ghost.remove();
      counter.classList.remove("lifted");
      this.wasDragged = true;
      if (to < 0 || to === point) this.gestures.hold(point);
      else this.gestures.move(point, to);
      // The reader has dragged the counter there, so it needs no animation.
      for (const animation of this.svg.getAnimations({ subtree: true })) animation.finish();
    };
  }

  /**
   * @param {Element} counter
   * @returns {number} The nearest point that it touches, or -1.
   */
  pointUnder(counter) {
    const box = counter.getBoundingClientRect();
    const distances = this.buttons.map((button) => {
      const { x, y, width } = button.getBoundingClientRect();
      const inset = (width - box.width) / 2;
      return Math.hypot(x + inset - box.x, y + inset - box.y);
    });
    const least = Math.min(...distances);
    return least < box.width * 1.2 ? distances.indexOf(least) : -1;
  }
}
