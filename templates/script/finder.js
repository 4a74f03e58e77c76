// "Which position is this?": names a board that the reader sets up, or goes to one by name.

/** @typedef {{ board: string, mover: number, typed: string, held?: number }} Search `held` is to be swapped. */

startEach("finder", (root, key) => {
  const menu = part(root, "select", HTMLSelectElement);
  const box = part(root, "input", HTMLInputElement);
  const status = part(root, ".status");
  const board = new TouchBoard(part(root, ".live"), { choose: move, move, hold: (held) => change({ held }) });
  /** @type {Search} */
  const initial = { board: board.spelling, mover: 0, typed: "" };
  let search = initial;

  /**
   * Picks a point, or swaps two. A swap forgets any typed name, so that Go follows what the reader did last.
   * @param {number} one
   * @param {number | undefined} other
   * @returns {void}
   */
  function move(one, other = search.held) {
    if (other === undefined) change({ held: one });
    else change({ board: swapped(search.board, one, other), held: undefined, typed: "" });
  }

  /**
   * @param {string} spelling With no `~`, it leaves the side to the menu.
   * @returns {HTMLAnchorElement}
   */
  function linkTo(spelling) {
    const { slug, name } = new Position(moverOf(spelling) ? spelling : withMover(spelling, search.mover)).state;
    const href = (root.dataset.pages ?? "").replace(/index\.html$/, `${slug}.html`);
    return make("a", { href, className: "name" }, name);
  }

  /**
   * @param {Partial<Search>} changes
   * @returns {void}
   */
  function change(changes) {
    search = { ...search, ...changes };
    board.show(search.board, search.held);
    menu.selectedIndex = search.mover;
    if (box.value !== search.typed) box.value = search.typed;
    write(status, [say("finder-found", { name: linkTo(search.board) })]);
    memory.save();
  }

  menu.addEventListener("change", () => change({ mover: menu.selectedIndex }));
  box.addEventListener("input", () => change({ typed: box.value }));
  root.addEventListener("keydown", (event) => board.typed(event));
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = search.typed.trim();
    const found = text ? findSpelling(new Position(search.board).tables, text) : search.board;
    if (found) return location.assign(linkTo(found).href);
    write(status, [asRefusal([say("finder-unknown", { text })])]);
    status.scrollIntoView({ block: "nearest" });
  });
  memory.keepers.set(key, {
    save: () => search,
    restore: async (saved = initial) => {
      if (!(await loadTablesFor(root, LETTERED_POINTS))) return;
      showControls(root);
      change({ held: undefined, ...saved });
    },
  });
});
