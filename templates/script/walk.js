// Lets the reader walk the compressed network. The moves come from the tables, and the lines from the picture.

/** A step of a walk is this, or else the node that it goes to, by the name that the build drew. */
const SWAP = "swap";

/**
 * @typedef {object} Stop Where a walk has got to.
 * @property {Position} position
 * @property {boolean} isSwapped Whether heavy lines are White's, and names are read as their complements.
 * @property {HTMLElement[]} news How it got there.
 */

/**
 * @typedef {object} Line
 * @property {Element} edge
 * @property {string[]} ends
 * @property {"heavy" | "light"} weight
 * @property {SVGElement} counter It shows whose move the line is.
 */

class Walk {
  /**
   * Puts a board and the controls round the picture. Its key is left out, as a swap would make it untrue.
   * @param {HTMLElement} root
   * @param {Element} picture
   * @param {Position} start
   */
  constructor(root, picture, start) {
    /** @type {Stop} */
    this.first = { position: start, isSwapped: false, news: [] };
    this.stop = this.first;
    /** @type {string[]} */
    this.steps = [];
    this.board = LiveBoard.of(start);
    this.meaning = make("div", { className: "meaning" });
    this.status = make("p", { className: "status" });
    for (const live of [this.meaning, this.status]) live.setAttribute("aria-live", "polite");
    this.choices = make("p", { className: "buttons choices" });
    this.undo = actionButton(say("play-undo"), () => this.retrace(this.steps.slice(0, -1)));
    const restart = actionButton(say("puzzle-restart"), () => this.retrace([]));
    const controls = make("p", { className: "buttons" }, this.undo, restart);
    const pane = make("div", { className: "pane" }, ...picture.cloneNode(true).childNodes);
    this.nodes = [...pane.querySelectorAll("[data-node]")].filter((node) => node instanceof SVGElement);
    // Once a node has been on the page as a link, Chromium gives it the taps that are meant for a line.
    for (const node of this.nodes) node.removeAttribute("href");
    pane.addEventListener("click", (event) => this.clicked(event));
    root.querySelector(".network")?.remove();
    const parts = [this.meaning, this.board.frame, pane, this.choices, this.status, controls];
    root.append(make("figure", { className: "walker" }, ...parts));
    this.lines = [...pane.querySelectorAll("[data-edge]")].map(lineOf);
  }

  /**
   * @param {Stop} stop
   * @param {string} step
   * @returns {Stop | undefined} Nothing, if that step cannot be taken from there.
   */
  after(stop, step) {
    const { position, isSwapped } = stop;
    if (step === SWAP) {
      // Only a position that is its own complement has a double ring.
      const maySwap = nodeOf(position, true) === nodeOf(position, false);
      return maySwap ? { position, isSwapped: !isSwapped, news: [say("walk-did-swap")] } : undefined;
    }
    const way = this.waysFrom(stop).find(({ to }) => to === step);
    if (!way) return undefined;
    const news = [say(`walk-took-${way.line.weight}`, { player: position.players[0], move: way.move })];
    return { position: way.next, isSwapped, news };
  }

  /**
   * @param {Stop} stop
   * @returns {(Attempt & { line: Line, to: string })[]} A legal move for each line that can be taken without a swap.
   */
  waysFrom(stop) {
    const { position, isSwapped } = stop;
    return this.lines.flatMap((line) => {
      const to = line.ends[1 - line.ends.indexOf(nodeOf(position, isSwapped))];
      const move = position.moves.find(({ next }) => nodeOf(next, isSwapped) === to);
      return move && line.weight === weightFor(stop) ? [{ ...move, line, to }] : [];
    });
  }

  /**
   * A line or its far node takes that line. At a double ring, a line of the other weight makes the swap.
   * @param {MouseEvent} event
   * @returns {void}
   */
  clicked(event) {
    const { stop } = this;
    const here = nodeOf(stop.position, stop.isSwapped);
    const edge = targetOf(event, "[data-edge]");
    const node = targetOf(event, "[data-node]")?.getAttribute("data-node");
    if (!edge && !node) return;
    /** @param {{ line: Line, to: string }} way */
    const isChosen = ({ line, to }) => line.edge === edge || to === node;
    const way = this.waysFrom(stop).find(isChosen);
    const other = this.after(stop, SWAP);
    if (way) this.retrace([...this.steps, way.to]);
    else if (other && (node === here || this.waysFrom(other).some(isChosen))) this.retrace([...this.steps, SWAP]);
    else write(this.status, [asRefusal([say("status-refused"), ...this.advice])]);
  }

  /**
   * @param {string[]} steps
   * @returns {void}
   */
  retrace(steps) {
    this.steps = steps;
    this.stop = steps.reduce((stop, step) => this.after(stop, step) ?? stop, this.first);
    this.board.show(this.stop.position.spelling);
    this.drawMeaning();
    this.drawPicture();
    this.drawChoices();
    write(this.status, [...this.stop.news, ...this.advice]);
    setAvailable(this.undo, steps.length > 0);
    memory.save();
  }

  /** @returns {HTMLElement[]} */
  get advice() {
    const { players, state, moves } = this.stop.position;
    const needs = say(`walk-needs-${weightFor(this.stop)}`, { player: players[0], name: state.node });
    if (moves.length === 0) return [needs, say("walk-lost", { winner: players[1] })];
    if (!this.after(this.stop, SWAP)) return [needs];
    if (this.waysFrom(this.stop).length === 0) return [needs, say("walk-must-swap")];
    return this.steps.at(-1) === SWAP ? [needs] : [needs, say("walk-may-swap")];
  }

  /** @returns {void} */
  drawMeaning() {
    const { position, isSwapped } = this.stop;
    const keys = ["heavy", "light"].map((weight, index) => {
      const side = isSwapped ? 1 - index : index;
      const words = say(`walk-means-${weight}`, { player: phraseSpan(position.tables.players[side]) });
      return make("span", { className: `key ${weight} ${SIDES[side]}` }, words);
    });
    const title = make("b", {}, make("bdi", { dir: "ltr" }, position.state.name), " ", position.turnInWords);
    const reading = make("span", { className: "reading" }, say(isSwapped ? "walk-swapped" : "walk-unswapped"));
    this.meaning.classList.toggle("swapped", isSwapped);
    write(this.meaning, [title, ...keys, reading]);
  }

  /** @returns {void} */
  drawPicture() {
    const { position, isSwapped } = this.stop;
    const ways = this.waysFrom(this.stop);
    const offered = ways.map(({ line }) => line.edge);
    for (const { edge, weight, counter } of this.lines) {
      edge.classList.toggle("offered", offered.includes(edge));
      counter.setAttribute("class", `counter ${SIDES[Number((weight === "light") !== isSwapped)]}`);
    }
    for (const node of this.nodes) {
      const drawn = node.dataset.node ?? "";
      const read = readAs(findSpelling(position.tables, drawn) ?? position.spelling, position.rules, isSwapped);
      const isCurrent = drawn === nodeOf(position, isSwapped);
      const way = ways.find(({ to }) => to === drawn);
      part(node, "text", SVGTextElement).textContent = read.state.node;
      node.classList.toggle("renamed", read.state.node !== drawn);
      node.classList.toggle("offered", way !== undefined);
      node.setAttribute("aria-current", String(isCurrent));
      node.dataset.preview = (isCurrent ? position : (way?.next ?? read)).address;
    }
  }

  /** @returns {void} */
  drawChoices() {
    const hadFocus = this.choices.contains(document.activeElement);
    const take = (/** @type {string} */ step) => () => this.retrace([...this.steps, step]);
    const buttons = this.waysFrom(this.stop).map(({ line, to, next }) =>
      actionButton(say(`walk-take-${line.weight}`, { name: next.state.node }), take(to)),
    );
    if (this.after(this.stop, SWAP)) buttons.push(actionButton(say("walk-swap"), take(SWAP)));
    this.choices.replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? this.undo).focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} words
 * @param {() => void} onclick
 * @returns {HTMLButtonElement}
 */
function actionButton(words, onclick) {
  return make("button", { type: "button", onclick }, words);
}

/**
 * Gives an edge of the picture a wide band to click on, and a counter in its middle.
 * @param {Element} edge
 * @returns {Line}
 */
function lineOf(edge) {
  const stroke = part(edge, "path, circle", SVGGeometryElement);
  const band = /** @type {SVGElement} */ (stroke.cloneNode());
  band.classList.add("band");
  const isLoop = stroke instanceof SVGCircleElement;
  const { x, y } = isLoop
    ? { x: stroke.cx.baseVal.value, y: stroke.cy.baseVal.value + stroke.r.baseVal.value }
    : stroke.getPointAtLength(stroke.getTotalLength() / 2);
  const counter = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  for (const [name, value] of Object.entries({ cx: x, cy: y, r: 4.5 })) counter.setAttribute(name, String(value));
  edge.prepend(band);
  edge.append(counter);
  const ends = edge.getAttribute("data-edge")?.split(" ") ?? [];
  return { edge, counter, ends, weight: edge.matches(".black") ? "heavy" : "light" };
}

/**
 * @param {string} spelling
 * @param {string} rules
 * @param {boolean} isSwapped
 * @returns {Position} After a swap, its complement, in which each counter has the other colour.
 */
function readAs(spelling, rules, isSwapped) {
  const complement = spelling.replace(/[BW]/g, (cell) => (cell === "B" ? "W" : "B"));
  return new Position(isSwapped ? complement : spelling, { rules });
}

/**
 * @param {Position} position
 * @param {boolean} isSwapped
 * @returns {string} The node that stands for it, by the name that the build drew.
 */
function nodeOf({ spelling, rules }, isSwapped) {
  return readAs(spelling, rules, isSwapped).state.node;
}

/**
 * @param {Stop} stop
 * @returns {Line["weight"]} That of the lines of the side to move.
 */
function weightFor({ position, isSwapped }) {
  return position.mover === Number(isSwapped) ? "heavy" : "light";
}

startEach("walk", (root, key) => {
  // A walk with no network of its own borrows the page's first, which keeps the page light.
  const picture = root.querySelector(".pane") ?? document.querySelector(".pane");
  const address = picture?.querySelector(".start")?.getAttribute("href");
  if (!picture || !address) return;
  /** @type {Walk | undefined} Nothing until the tables have come. */
  let walk;
  memory.keepers.set(key, {
    save: () => walk?.steps,
    restore: async (saved = []) => {
      const start = (await loadTablesFor(root, LETTERED_POINTS)) && (await positionLinkedBy(address));
      if (start?.isLettered) (walk ??= new Walk(root, picture, start)).retrace(saved);
    },
  });
});
