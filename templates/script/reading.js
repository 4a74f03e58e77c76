// What helps in reading a page: sections that fold away, and networks that enlarge.
// Both work without the script, but would not be remembered.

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
  const names = namesByContent(sections);
  const summaries = namesByContent(sections.map((section) => section.querySelector("summary")));
  memory.keepers.set("sections", {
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
  document.addEventListener("change", (event) => {
    const figure = targetOf(event, ".enlarge")?.closest(".network");
    if (!figure) return;
    setView(figure, { isEnlarged: viewOf(figure).isEnlarged });
    memory.save();
  });
  /** @returns {[string, Element][]} The playable board can change its network, so they are looked for each time. */
  const named = () => {
    const figures = [...document.querySelectorAll(".network")].filter((each) => each.querySelector(".enlarge"));
    const names = namesByContent(figures.map((figure) => figure.querySelector(".pane svg")));
    return figures.map((figure, index) => [names[index], figure]);
  };
  memory.keepers.set("networks", {
    save: () => Object.fromEntries(named().map(([name, figure]) => [name, viewOf(figure)])),
    restore: (saved) => named().forEach(([name, figure]) => setView(figure, saved?.[name] ?? {})),
  });
}
