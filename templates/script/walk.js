// Lets the reader walk the compressed network. The moves come from the tables, and the lines from the picture.

/** A step of a walk is this, or else the node that it goes to, by the name that the build drew. */
const SWAP = "swap";

/**
 * @typedef {object} Stop Where a walk has got to.
 * @property {Turn} turn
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
   * @param {HTMLElement} root
   * @param {string} key What to remember its steps by.
   */
  constructor(root, key) {
    this.root = root;
    // A walk with no network of its own borrows the page's first, which keeps the page light.
    const picture = root.querySelector(".pane") ?? document.querySelector(".pane");
    this.pane = make("div", { className: "pane" }, ...(picture?.cloneNode(true).childNodes ?? []));
    this.nodes = [...this.pane.querySelectorAll("[data-node]")].filter((node) => node instanceof SVGElement);
    /** @type {string[]} */
    this.steps = [];
    /** @type {Line[]} */
    this.lines = [];
    this.meaning = make("div", { className: "meaning" });
    this.status = make("p", { className: "status" });
    this.choices = make("p", { className: "buttons choices" });
    this.undo = actionButton(say("play-undo"), () => this.retrace(this.steps.slice(0, -1)));
    const address = this.pane.querySelector(".start")?.getAttribute("href");
    if (!address) return;
    memory.keep(key, {
      save: () => this.steps,
      restore: async (saved = []) => {
        if (!this.board && (await loadTablesFor(root, LETTERED_POINTS))) this.build(await turnLinkedBy(address));
        if (this.board) this.retrace(saved);
      },
    });
  }

  /**
   * Puts the board and the controls round the picture. Its key is left out, as a swap would make it untrue.
   * @param {Turn | undefined} start
   * @returns {void}
   */
  build(start) {
    if (!start || !isLettered(start)) return;
    this.start = start;
    this.board = LiveBoard.from(tablesOf(start.spelling));
    for (const node of this.nodes) node.removeAttribute("href");
    for (const live of [this.meaning, this.status]) live.setAttribute("aria-live", "polite");
    this.pane.addEventListener("click", (event) => this.clicked(event));
    const restart = actionButton(say("puzzle-restart"), () => this.retrace([]));
    const controls = make("p", { className: "buttons" }, this.undo, restart);
    const parts = [this.meaning, this.board.frame, this.pane, this.choices, this.status, controls];
    this.root.querySelector(".network")?.remove();
    this.root.append(make("figure", { className: "walker" }, ...parts));
    this.lines = [...this.pane.querySelectorAll("[data-edge]")].map(lineOf);
  }

  /** @returns {Stop} */
  get stop() {
    /** @type {Stop} */
    let stop = { turn: /** @type {Turn} */ (this.start), isSwapped: false, news: [] };
    for (const step of this.steps) stop = this.after(stop, step) ?? stop;
    return stop;
  }

  /**
   * @param {Stop} stop
   * @param {string} step
   * @returns {Stop | undefined} Nothing, if that step cannot be taken from there.
   */
  after(stop, step) {
    const { turn, isSwapped } = stop;
    if (step === SWAP) {
      const news = [say("walk-did-swap")];
      return maySwap(turn) ? { turn, isSwapped: !isSwapped, news } : undefined;
    }
    const way = this.waysFrom(stop).find(({ to }) => to === step);
    if (!way) return undefined;
    const news = [say(`walk-took-${way.line.weight}`, { player: playersAt(turn)[0], move: way.move })];
    return { turn: way.next, isSwapped, news };
  }

  /**
   * @param {Stop} stop
   * @returns {(Attempt & { line: Line, to: string })[]} A legal move for each line that can be taken without a swap.
   */
  waysFrom(stop) {
    const from = nodeOf(stop.turn, stop.isSwapped);
    const moves = movesAt(stop.turn, false);
    return this.lines.flatMap((line) => {
      const to = line.ends[1 - line.ends.indexOf(from)];
      const move = moves.find(({ next }) => nodeOf(next, stop.isSwapped) === to);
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
    const here = nodeOf(stop.turn, stop.isSwapped);
    const edge = targetOf(event, "[data-edge]");
    const node = targetOf(event, "[data-node]")?.getAttribute("data-node");
    if (!edge && !node) return;
    /** @param {{ line: Line, to: string }} way */
    const isChosen = ({ line, to }) => line.edge === edge || to === node;
    const way = this.waysFrom(stop).find(isChosen);
    const other = this.after(stop, SWAP);
    if (way) this.retrace([...this.steps, way.to]);
    else if (other && (node === here || this.waysFrom(other).some(isChosen))) this.retrace([...this.steps, SWAP]);
    else write(this.status, [asRefusal([say("status-refused"), ...this.adviceAt(stop)])]);
  }

  /**
   * @param {string[]} steps
   * @returns {void}
   */
  retrace(steps) {
    this.steps = steps;
    const { stop } = this;
    this.board?.show(stop.turn.spelling);
    this.drawMeaning(stop);
    this.drawPicture(stop);
    this.drawChoices(stop);
    write(this.status, [...stop.news, ...this.adviceAt(stop)]);
    setAvailable(this.undo, steps.length > 0);
    memory.save();
  }

  /**
   * @param {Stop} stop
   * @returns {HTMLElement[]}
   */
  adviceAt(stop) {
    const [player, other] = playersAt(stop.turn);
    const name = stateOf(stop.turn).node;
    const needs = say(`walk-needs-${weightFor(stop)}`, { player, name });
    if (movesAt(stop.turn, false).length === 0) return [needs, say("walk-lost", { winner: other })];
    if (!maySwap(stop.turn)) return [needs];
    if (this.waysFrom(stop).length === 0) return [needs, say("walk-must-swap")];
    return this.steps.at(-1) === SWAP ? [needs] : [needs, say("walk-may-swap")];
  }

  /**
   * @param {Stop} stop
   * @returns {void}
   */
  drawMeaning({ turn, isSwapped }) {
    const { players } = tablesOf(turn.spelling);
    /** @type {(weight: string, side: number) => HTMLElement} */
    const key = (weight, side) =>
      make(
        "span",
        { className: `key ${weight} ${SIDES[side]}` },
        say(`walk-means-${weight}`, { player: phraseSpan(players[side]) }),
      );
    this.meaning.classList.toggle("swapped", isSwapped);
    write(this.meaning, [
      make("b", {}, make("bdi", { dir: "ltr" }, stateOf(turn).name), " ", turnInWords(turn)),
      key("heavy", Number(isSwapped)),
      key("light", Number(!isSwapped)),
      make("span", { className: "reading" }, say(isSwapped ? "walk-swapped" : "walk-unswapped")),
    ]);
  }

  /**
   * @param {Stop} stop
   * @returns {void}
   */
  drawPicture(stop) {
    const { turn, isSwapped } = stop;
    const ways = this.waysFrom(stop);
    for (const { edge, weight, counter } of this.lines) {
      edge.classList.toggle(
        "offered",
        ways.some(({ line }) => line.edge === edge),
      );
      counter.setAttribute("class", `counter ${SIDES[Number((weight === "light") !== isSwapped)]}`);
    }
    for (const node of this.nodes) {
      const drawn = node.dataset.node ?? "";
      const spelling = findPosition(tablesOf(turn.spelling), drawn) ?? turn.spelling;
      const read = turnAt(isSwapped ? complementOf(spelling) : spelling, turn.phase.rules);
      const isCurrent = drawn === nodeOf(turn, isSwapped);
      const way = ways.find(({ to }) => to === drawn);
      part(node, "text", SVGTextElement).textContent = stateOf(read).node;
      node.classList.toggle("renamed", stateOf(read).node !== drawn);
      node.classList.toggle("offered", way !== undefined);
      node.setAttribute("aria-current", String(isCurrent));
      setPreview(node, isCurrent ? turn : (way?.next ?? read));
    }
  }

  /**
   * @param {Stop} stop
   * @returns {void}
   */
  drawChoices(stop) {
    const hadFocus = this.choices.contains(document.activeElement);
    const buttons = this.waysFrom(stop).map(({ line, to, next }) =>
      actionButton(say(`walk-take-${line.weight}`, { name: stateOf(next).node }), () =>
        this.retrace([...this.steps, to]),
      ),
    );
    if (maySwap(stop.turn)) buttons.push(actionButton(say("walk-swap"), () => this.retrace([...this.steps, SWAP])));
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
  return {
    edge,
    counter,
    ends: edge.getAttribute("data-edge")?.split(" ") ?? [],
    weight: edge.matches(".black") ? "heavy" : "light",
  };
}

/**
 * @param {string} spelling
 * @returns {string} With the colours of the counters swapped.
 */
function complementOf(spelling) {
  return spelling.replace(/[BW]/g, (cell) => (cell === "B" ? "W" : "B"));
}

/**
 * @param {Turn} turn
 * @param {boolean} isSwapped
 * @returns {string} The node that stands for it, by the name that the build drew.
 */
function nodeOf({ spelling }, isSwapped) {
  return stateOf({ spelling: isSwapped ? complementOf(spelling) : spelling }).node;
}

/**
 * @param {Turn} turn
 * @returns {boolean} Whether it is its own complement, and so has a double ring.
 */
function maySwap(turn) {
  return nodeOf(turn, true) === nodeOf(turn, false);
}

/**
 * @param {Stop} stop
 * @returns {Line["weight"]} That of the lines of the side to move.
 */
function weightFor({ turn, isSwapped }) {
  return moverOf(turn) === Number(isSwapped) ? "heavy" : "light";
}

widgetStarters.set("walk", (root, key) => new Walk(root, key));
