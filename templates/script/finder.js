// "Which position is this?": names a board that the reader sets up, or goes to one by name.

/**
 * @typedef {object} Search
 * @property {string} board
 * @property {number} mover
 * @property {string} typed
 * @property {number} [held] The first of two points to swap.
 */

class Finder {
  /**
   * @param {HTMLElement} root
   * @param {string} key What to remember its board by.
   */
  constructor(root, key) {
    this.root = root;
    this.menu = part(root, "select", HTMLSelectElement);
    this.box = part(root, "input", HTMLInputElement);
    this.status = part(root, ".status");
    this.board = new TouchBoard(part(root, ".live"), {
      choose: (point) => this.choose(point),
      type: (point) => this.choose(point),
      drop: (from, to) => this.swap(from, to),
      hold: (held) => this.change({ held }),
    });
    /** @type {Search} */
    this.search = { board: this.board.spelling, mover: 0, typed: "" };
    const initial = this.search;

    this.menu.addEventListener("change", () => this.change({ mover: this.menu.selectedIndex }));
    this.box.addEventListener("input", () => this.change({ typed: this.box.value }));
    root.addEventListener("keydown", (event) => this.board.typed(event));
    root.addEventListener("submit", (event) => this.go(event));
    memory.keep(key, {
      save: () => this.search,
      restore: async (saved) => {
        if (!(await loadTablesFor(root, pointsOf(initial.board)))) return;
        showControls(root);
        this.search = saved ?? initial;
        this.draw();
      },
    });
  }

  /** @returns {string} */
  get spelling() {
    return withMover(this.search.board, this.search.mover);
  }

  /**
   * @param {number} point
   * @returns {void}
   */
  choose(point) {
    if (this.search.held === undefined) this.change({ held: point });
    else this.swap(this.search.held, point);
  }

  /**
   * Also forgets any name that was typed, so that Go follows what the reader did last.
   * @param {number} one
   * @param {number} other
   * @returns {void}
   */
  swap(one, other) {
    this.change({ board: swapped(this.search.board, one, other), held: undefined, typed: "" });
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  go(event) {
    event.preventDefault();
    const text = this.search.typed.trim();
    const found = text ? findPosition(tablesOf(this.spelling), text) : this.spelling;
    if (found) {
      // A name with no `~` leaves the side to the menu.
      location.assign(this.linkTo(moverOf({ spelling: found }) ? found : withMover(found, this.search.mover)).href);
    } else {
      write(this.status, [asRefusal([say("finder-unknown", { text })])]);
      this.status.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {string} spelling
   * @returns {HTMLAnchorElement}
   */
  linkTo(spelling) {
    const { slug, name } = stateOf({ spelling });
    const href = (this.root.dataset.pages ?? "").replace(/index\.html$/, `${slug}.html`);
    return make("a", { href, className: "name" }, name);
  }

  /**
   * @param {Partial<Search>} changes
   * @returns {void}
   */
  change(changes) {
    this.search = { ...this.search, ...changes };
    this.draw();
    memory.save();
  }

  /** @returns {void} */
  draw() {
    const { board, mover, typed, held } = this.search;
    this.board.show(board, held);
    this.menu.selectedIndex = mover;
    if (this.box.value !== typed) this.box.value = typed;
    write(this.status, [say("finder-found", { name: this.linkTo(this.spelling) })]);
  }
}

widgetStarters.set("finder", (root, key) => new Finder(root, key));
