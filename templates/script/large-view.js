// The large view fills the screen with one part of the page, for a class to watch. The stylesheet lays it out.

const LARGE_VIEW_FIELD = /([#&;])view=large\b&?/;

class LargeView {
  /**
   * @param {HTMLElement} root
   * @param {Element} buttons Where its button goes.
   * @param {string} key What to remember it by.
   * @param {boolean} ownsAddress Whether the page's address says if it is open.
   * @param {() => boolean} [putDown] Puts down a chosen counter, and says whether there was one.
   */
  constructor(root, buttons, key, ownsAddress, putDown) {
    this.root = root;
    this.isOpen = false;
    this.button = make("button", { type: "button", className: "to-large", onclick: () => this.toggle() });
    this.button.append(say("large-open"));
    buttons.append(this.button);
    root.tabIndex = -1;
    const escape = () => {
      if (this.isOpen && !putDown?.()) this.toggle();
    };
    addEventListener("keydown", ({ key }) => key === "Escape" && escape(), true);
    // In full screen, Escape ends that without any `keydown`.
    addEventListener("fullscreenchange", () => document.fullscreenElement || escape());
    memory.keepers.set(`large ${key}`, {
      save: () => this.isOpen,
      restore: (saved) => this.show(ownsAddress ? LARGE_VIEW_FIELD.test(gameAddress() ?? "") : saved === true),
    });
  }

  /** @returns {void} */
  toggle() {
    this.show(!this.isOpen);
    // If the browser refuses the full screen, the view still fills its window.
    if (this.isOpen) document.documentElement.requestFullscreen?.().catch(() => {});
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

// A position's page has a board for each rule set, and its anchor says which is showing. So only the
// first board, which needs no anchor, may put `view=large` in the address.
startEach("position-board", (root, key) => {
  const buttons = root.appendChild(make("p", { className: "buttons screen-only" }));
  const isFirst = root === document.querySelector(".position-board");
  const view = new LargeView(root, buttons, key, isFirst);
  // Back may lead to another rule set, and hide this board.
  addEventListener("popstate", () => view.show(false));
  if (isFirst) memory.keepers.set("view", { save: () => undefined, restore: () => {}, address: () => view.address() });
});
