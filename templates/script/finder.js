// "Which position is this?": names a board that the reader sets up, or goes to one by name.

/**
 * @param {HTMLElement} root
 * @returns {void}
 */
function startFinder(root) {
  const board = new LiveBoard(root);
  const status = part(root, ".status", HTMLElement);
  const mover = part(root, "select", HTMLSelectElement);
  const name = part(root, "input", HTMLInputElement);
  /** @type {number | undefined} */
  let held;

  /** @param {string} spelling */
  const linkTo = (spelling) => {
    const state = TABLES.states[TABLES.positions[spelling][0]];
    const href = (root.dataset.pages ?? "").replace(/index\.html$/, `${state.slug}.html`);
    return make("a", { href, className: "name" }, state.name);
  };
  const report = () => {
    board.buttons.forEach((button, point) => button.setAttribute("aria-pressed", String(point === held)));
    status.replaceChildren("This is ", linkTo((mover.selectedIndex ? "~" : "") + board.spelling), ".");
  };
  board.listen((point) => {
    if (held !== undefined) board.show(swapped(board.spelling, held, point));
    held = held === undefined ? point : undefined;
    report();
  });
  mover.addEventListener("change", report);
  part(root, "form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const spelling = findPosition(name.value);
    if (spelling) location.assign(linkTo(spelling).href);
    else
      status.textContent = `There is no position named “${name.value}”. Names are A to Z, with an optional ~ before and * after.`;
  });
  root.hidden = false;
  report();
}
