// What helps in reading a page: sections that fold away, networks that enlarge, steps through a figure,
// and the large view. Sections and networks work without the script, but would not be remembered.

/**
 * @typedef {object} NetworkView
 * @property {boolean} isEnlarged
 * @property {[number, number]} [scroll] Without it, the network shows its place of interest.
 */

/** @returns {void} */
function startSections() {
  const sections = [...document.querySelectorAll("details")];
  /** @type {HTMLDetailsElement[]} Those that are open only while the page prints. */
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded.push(...sections.filter((section) => !section.open));
    for (const section of unfolded) section.open = true;
  });
  addEventListener("afterprint", () => {
    for (const section of unfolded) section.open = false;
    unfolded = [];
  });
  // A section is known by all its words or, once those have been edited, by its summary.
  const names = namesByContent(sections, (section) => section.textContent ?? "");
  const summaries = namesByContent(sections, (section) => section.querySelector("summary")?.textContent ?? "");
  memory.keep("sections", {
    save: () =>
      sections.map((section, index) => ({
        name: names[index],
        summary: summaries[index],
        isOpen: section.open && !unfolded.includes(section),
      })),
    /** @param {{name: string, summary: string, isOpen: boolean}[]} saved */
    restore: (saved = []) => {
      for (const { name, summary, isOpen } of saved) {
        const index = names.includes(name) ? names.indexOf(name) : summaries.indexOf(summary);
        const isAnothers = names[index] !== name && saved.some((other) => other.name === names[index]);
        if (sections[index] && !isAnothers) sections[index].open = isOpen;
      }
    },
  });
}

/**
 * @param {Element} figure
 * @returns {HTMLElement} The pane that is showing, as a network may have one for each step.
 */
function paneOf(figure) {
  return part(figure.querySelector(":scope > ol > [aria-current=step]") ?? figure, ".pane");
}

/**
 * @param {Element} figure
 * @returns {NetworkView}
 */
function viewOf(figure) {
  const { scrollLeft, scrollTop } = paneOf(figure);
  return { isEnlarged: figure.querySelector(".enlarge :checked") !== null, scroll: [scrollLeft, scrollTop] };
}

/**
 * @param {Element} figure
 * @param {Partial<NetworkView>} view
 * @returns {void}
 */
function setView(figure, { isEnlarged = false, scroll }) {
  const pane = paneOf(figure);
  part(figure, ".enlarge input", HTMLInputElement).checked = isEnlarged;
  // On a phone, a network with small type scrolls even before it is enlarged.
  const scrolls = isEnlarged || pane.scrollWidth > pane.clientWidth;
  // A pane that scrolls must take the focus, so that the keyboard can scroll it.
  if (scrolls) pane.tabIndex = 0;
  else pane.removeAttribute("tabindex");
  if (scrolls) pane.scrollTo(...(scroll ?? placeOfInterest(pane)));
}

/**
 * @param {HTMLElement} pane
 * @returns {[number, number]} The scroll that shows a network's highlighted line, or else its start.
 */
function placeOfInterest(pane) {
  const marks = ["[data-node][aria-current=true]", "[data-node].highlight", ".highlight", ".start", "svg"];
  const found = marks.map((mark) => [...pane.querySelectorAll(mark)]).find((all) => all.length > 0) ?? [];
  const boxes = found.map((element) => element.getBoundingClientRect());
  const first = (found.find((element) => element.matches(".start")) ?? found[0]).getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  /**
   * Centres the whole line, as far as that leaves its first node in view.
   * @param {"left" | "top"} near
   * @param {"right" | "bottom"} far
   */
  const shift = (near, far) => {
    const middle = (Math.min(...boxes.map((box) => box[near])) + Math.max(...boxes.map((box) => box[far]))) / 2;
    const centre = (first[near] + first[far]) / 2;
    const reach = (frame[far] - frame[near]) / 3;
    return Math.min(Math.max(middle, centre - reach), centre + reach) - (frame[near] + frame[far]) / 2;
  };
  return [pane.scrollLeft + shift("left", "right"), pane.scrollTop + shift("top", "bottom")];
}

/** @returns {void} */
function startNetworks() {
  // The playable board can change its network, so they are looked for each time.
  const figures = () => [...document.querySelectorAll(".network")].filter((each) => each.querySelector(".enlarge"));
  document.addEventListener("change", (event) => {
    const figure = targetOf(event, ".enlarge")?.closest(".network");
    if (!figure) return;
    setView(figure, { isEnlarged: viewOf(figure).isEnlarged });
    memory.save();
  });
  /** @returns {[string, Element][]} */
  const named = () => {
    const all = figures();
    const names = namesByContent(all, (figure) => figure.querySelector(".pane svg")?.textContent ?? "");
    return all.map((figure, index) => [names[index], figure]);
  };
  memory.keep("networks", {
    save: () => Object.fromEntries(named().map(([name, figure]) => [name, viewOf(figure)])),
    restore: (saved) => named().forEach(([name, figure]) => setView(figure, saved?.[name] ?? {})),
  });
}

// A stepper steps through the list beside it: a line of play on one board, or the frames of a network.

/**
 * @param {HTMLElement} stepper
 * @param {string} key What to remember its step by.
 * @returns {void}
 */
function startStepper(stepper, key) {
  const frames = [...(stepper.parentElement?.querySelector(":scope > ol")?.children ?? [])];
  const stage = stepper.querySelector(".live");
  const board = stage instanceof HTMLElement ? new LiveBoard(stage) : undefined;
  const network = stepper.closest(".network");
  const buttons = [...stepper.querySelectorAll("button")];
  let current = 0;

  /** @param {number} index */
  const show = (index) => {
    const frame = frames[index];
    if (!frame) return;
    current = index;
    const view = network && viewOf(network);
    for (const each of frames) each.setAttribute("aria-current", each === frame ? "step" : "false");
    if (network && view) setView(network, view);
    board?.show(part(frame, "svg", SVGSVGElement).dataset.board ?? "");
    const captions = frame.querySelectorAll(board ? ":scope > p > *" : ".frame-title");
    write(part(stepper, ".status"), [...captions].map(withoutLinks), " · ");
    for (const button of buttons) setAvailable(button, index + Number(button.dataset.step) in frames);
    memory.save();
  };
  for (const button of buttons) button.addEventListener("click", () => show(current + Number(button.dataset.step)));
  stepper.addEventListener("keydown", (event) => show(current + arrowStep(event)));
  for (const [index, frame] of board ? frames.entries() : []) {
    part(frame, "svg", SVGSVGElement).addEventListener("click", () => show(index));
  }
  stepper.hidden = false;
  memory.keep(key, { save: () => current, restore: (saved) => show(saved in frames ? saved : 0) });
}

/**
 * @param {Element} element
 * @returns {HTMLElement} A copy of its words, each still marked with its language.
 */
function withoutLinks(element) {
  const copy = make("span", {}, ...element.cloneNode(true).childNodes);
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return copy;
}

// The large view fills the screen with one part of the page, for a class to watch. The stylesheet lays it out.

const LARGE_VIEW_FIELD = /(?<=[#&;])view=large\b&?/;

class LargeView {
  /**
   * @param {HTMLElement} root
   * @param {Element} buttons Where its button goes.
   * @param {string} key What to remember it by.
   * @param {boolean} ownsAddress Whether the page's address says if it is open.
   */
  constructor(root, buttons, key, ownsAddress) {
    this.root = root;
    this.isOpen = false;
    this.button = make("button", { type: "button", className: "to-large", onclick: () => this.choose(!this.isOpen) });
    this.button.append(say("large-open"));
    buttons.append(this.button);
    root.tabIndex = -1;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.choose(false));
    // In full screen, Escape ends that without any `keydown`.
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.choose(false));
    memory.keep(`large ${key}`, {
      save: () => this.isOpen,
      restore: (saved) => this.show(ownsAddress ? LARGE_VIEW_FIELD.test(gameAddress() ?? "") : saved === true),
    });
  }

  /**
   * @param {boolean} isOpen
   * @returns {void}
   */
  choose(isOpen) {
    if (isOpen === this.isOpen) return;
    this.show(isOpen);
    // If the browser refuses the full screen, the view still fills its window.
    if (isOpen) document.documentElement.requestFullscreen?.().catch(() => {});
    else this.button.focus();
    memory.save();
  }

  /**
   * @param {boolean} isOpen
   * @returns {void}
   */
  show(isOpen) {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.root.classList.toggle("large-view", isOpen);
    this.button.replaceChildren(say(isOpen ? "large-close" : "large-open"));
    // The keyboard must not wander into what is covered.
    for (let inner = this.root; inner !== document.body && inner.parentElement; inner = inner.parentElement) {
      for (const other of inner.parentElement.children) if (other !== inner) other.toggleAttribute("inert", isOpen);
    }
    if (isOpen) this.root.focus({ preventScroll: true });
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /**
   * @param {string} [game] The address of the game on the board, if it has one.
   * @returns {string | undefined} The address that the page should have, if it should change.
   */
  address(game) {
    if (this.isOpen) return game ? `${game}&view=large` : "#view=large";
    return game ?? (LARGE_VIEW_FIELD.test(gameAddress() ?? "") ? location.pathname + location.search : undefined);
  }
}

/**
 * @param {string | undefined} address
 * @returns {string | undefined} What an address says about the game, if anything.
 */
function withoutViewField(address) {
  const rest = address?.replace(LARGE_VIEW_FIELD, "");
  return rest?.includes("=") ? rest : undefined;
}

/**
 * Offers the large view of a position page's board.
 * @param {HTMLElement} root
 * @returns {void}
 */
function startPositionView(root) {
  const buttons = root.appendChild(make("p", { className: "buttons screen-only" }));
  const view = new LargeView(root, buttons, "position", true);
  memory.keep("view", { save: () => undefined, restore: () => {}, address: () => view.address() });
}
