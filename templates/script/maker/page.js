// The sheet maker's page. Each change to the form goes into the address and then to the module,
// whose review says which controls to show, what is wrong and what to preview.

/** A pause in typing, in milliseconds, after which the preview catches up. */
const TYPING_PAUSE = 150;
/** For this many milliseconds after a download, another press is taken for part of a double click. */
const DOUBLE_CLICK = 1000;
/** What the tab keeps the latest choices under. */
const LAST_ADDRESS = `maker ${location.pathname}`;

class MakerPage {
  /** @param {HTMLFormElement} root */
  constructor(root) {
    this.root = root;
    this.form = new MakerForm(root);
    this.progress = part(root, "progress", HTMLProgressElement);
    this.result = part(root, ".result");
    /** The page to preview. */
    this.page = 1;
    /** Whether the present address is one for Back to return to, as it was opened, shared or printed. */
    this.nextChangeAddsHistory = false;
    this.timer = 0;
    /** The work that has been asked for, which is done in order. */
    this.queue = Promise.resolve();
    this.jobsLeft = 0;
    /** @type {MadeSheet | null} */
    this.made = null;
    /** What is being saved, or has just been. */
    this.saving = "";
    /** @type {HTMLDialogElement | undefined} The one that has the present entry in the history. */
    this.dialog = undefined;

    root.addEventListener("input", ({ target }) => this.changed(/** @type {Control} */ (target).name));
    onActions(document.body, {
      kinds: () => this.openDialog(".kinds"),
      done: () => this.dialog?.close(),
      previous: () => this.turnTo(this.page - 1),
      next: () => this.turnTo(this.page + 1),
      key: () => this.turnTo(this.isAtKey ? 1 : (this.made?.keyPage ?? 1)),
      enlarge: () => this.enlarge(),
      notice: () => this.form.focusOnRemark(),
      add: () => visibleControl(this.form.addQuestion()).focus(),
      remove: (button) => this.removeQuestion(button),
      pick: (button) => this.enqueue(() => this.pick(/** @type {Element} */ (button.closest(".boards")))),
      deal: () => this.dealNewSet(),
      restart: () => this.startAgain(),
      share: () => this.share(),
      save: () => this.save("yaml"),
      print: () => this.save("print"),
    });
    // The arrow keys click on each kind as they pass it, but with no `detail`.
    addEventListener("click", (event) => targetOf(event, "[name=kind]") && event.detail > 0 && this.dialog?.close());
    root.addEventListener("keydown", (event) => {
      // Enter would otherwise download a sheet that is half made.
      if (event.key !== "Enter" || !targetOf(event, "input, select")) return;
      event.preventDefault();
      this.dialog?.close();
    });
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save("pdf");
    });
    addEventListener("close", () => this.dialog && history.back(), true);
    addEventListener("popstate", () => this.arrive());
    // The menu's link to this page has no choices in it.
    if (!location.hash) history.replaceState(history.state, "", readStored(LAST_ADDRESS));
    this.showStatus("loading");
    this.readAddress();
    showControls(document.body);
  }

  /**
   * The history has moved to another entry.
   * @returns {void}
   */
  arrive() {
    const { dialog } = this;
    this.dialog = undefined;
    dialog?.close();
    // What was chosen in a dialog is kept. So are the choices that an anchor has replaced in the
    // address, once the browser has scrolled to it.
    if (dialog) this.writeAddress();
    else if (location.hash && !choicesInAddress()) setTimeout(() => this.writeAddress());
    else this.readAddress();
  }

  /**
   * A dialog has an entry in the history, so that Back closes it and stays on the page.
   * @param {string} selector
   * @returns {void}
   */
  openDialog(selector) {
    if (this.dialog) return;
    this.dialog = part(document.body, selector, HTMLDialogElement);
    history.pushState(history.state, "");
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  /** @returns {void} */
  readAddress() {
    const choices = choicesInAddress();
    const unused = this.form.fill(choices ?? []);
    const isCutShort = choices !== undefined && !choices.some(([name]) => name === "kind");
    part(this.root, ".damaged").hidden = unused.length === 0 && !isCutShort;
    part(this.root, ".damaged code").textContent = unused.join(" ");
    this.nextChangeAddsHistory = choices !== undefined;
    if (choices) writeStored(LAST_ADDRESS, location.hash);
    this.turnTo(1);
  }

  /** @returns {void} */
  writeAddress() {
    const address = this.form.address;
    if (address === location.hash) return;
    writeStored(LAST_ADDRESS, address);
    const addsHistory = this.nextChangeAddsHistory && !this.dialog;
    try {
      history[addsHistory ? "pushState" : "replaceState"](history.state, "", address);
      if (addsHistory) this.nextChangeAddsHistory = false;
    } catch {
      // Browsers limit how often the history may change. The next pause in typing tries again.
    }
  }

  /**
   * @param {string} [name] That of the control.
   * @returns {void}
   */
  changed(name) {
    if (name === "kind" || name === "part") this.page = 1;
    if (name === "kind") {
      this.form.changeKind();
      this.result.querySelector("img")?.remove();
      this.nextChangeAddsHistory = true;
    }
    this.writeAddress();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.writeAddress();
      this.turnTo(this.page);
    }, TYPING_PAUSE);
  }

  /** @returns {boolean} */
  get isAtKey() {
    return this.page >= (this.made?.keyPage ?? Infinity);
  }

  /**
   * @param {number} page
   * @returns {void}
   */
  turnTo(page) {
    this.page = Math.max(1, page);
    this.enqueue(async () => void (await this.review()));
  }

  /** @returns {void} */
  enlarge() {
    const image = this.result.querySelector("img");
    if (!image || !this.made) return;
    write(part(document.body, ".enlarged h2"), [phraseSpan(this.made.caption)]);
    part(document.body, ".enlarged div").replaceChildren(image.cloneNode());
    this.openDialog(".enlarged");
  }

  /** @returns {void} */
  dealNewSet() {
    part(this.root, "[name=seed]", HTMLInputElement).value = String(1000 + Math.floor(Math.random() * 9000));
    this.changedAtOnePress();
  }

  /** @returns {void} */
  startAgain() {
    this.form.fill([]);
    this.form.setAside.clear();
    this.changedAtOnePress();
    this.readAddress();
    scrollTo(0, 0);
  }

  /**
   * Back undoes such a change.
   * @returns {void}
   */
  changedAtOnePress() {
    this.nextChangeAddsHistory = true;
    this.changed();
  }

  /**
   * There is always a question to type in, even if it is blank.
   * @param {Element} button
   * @returns {void}
   */
  removeQuestion(button) {
    button.closest(".question")?.remove();
    if (!this.form.questions.firstChild) this.form.addQuestion();
    part(this.root, "[data-action=add]").focus();
    this.changedAtOnePress();
  }

  /**
   * @param {Element} boards
   * @returns {Promise<void>}
   */
  async pick(boards) {
    fillPicker(boards, JSON.parse(await callMaker("boards", this.form.choices, controlsIn(boards)[0].name)));
    this.openDialog(".picker");
  }

  /** @returns {Promise<void>} */
  async share() {
    this.keepAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      this.showStatus("copied");
    } catch {
      this.showStatus("not-copied");
    }
  }

  /** @returns {void} */
  keepAddress() {
    this.writeAddress();
    this.nextChangeAddsHistory = true;
  }

  /**
   * @param {"pdf" | "print" | "yaml"} purpose
   * @returns {void}
   */
  save(purpose) {
    const request = purpose + this.form.choices;
    if (request === this.saving) return;
    this.saving = request;
    clearTimeout(this.timer);
    // A browser lets a tab open only at the moment of the press. If it refuses, the PDF is downloaded.
    const tab = purpose === "print" ? open() : null;
    this.enqueue(async () => {
      const made = await this.review();
      if (!made) return this.form.focusOnRemark();
      this.keepAddress();
      this.progress.max = made.pages;
      const extension = purpose === "yaml" ? "yaml" : "pdf";
      const contents = extension === "pdf" ? await callMaker("pdf") : made.sheetFile;
      const href = URL.createObjectURL(new Blob([contents], { type: `application/${extension}` }));
      if (tab) tab.location.replace(href);
      else make("a", { href, download: `${made.stem}.${extension}` }).click();
      return tab ? "opened" : "saved";
    });
    this.queue.then(() => {
      if (!this.made) tab?.close();
      setTimeout(() => request === this.saving && (this.saving = ""), DOUBLE_CLICK);
    });
  }

  /** @returns {Promise<MadeSheet | null>} The sheet that the form now asks for, if it can be made. */
  async review() {
    const { choices } = this.form;
    const { page } = this;
    /** @type {Review} */
    const review = JSON.parse(await callMaker("review", choices, page));
    if (choices !== this.form.choices || page !== this.page) return this.review();
    this.form.show(review);
    const { made, objections } = review;
    this.made = made;
    this.page = made?.page ?? page;
    // The control in question may be folded away or off the screen, but this is always in view.
    const [remark] = made?.cautions ?? objections;
    const notice = part(this.result, ".notice");
    notice.hidden = !remark;
    if (remark) write(notice, [phraseSpan(remark.words)]);
    write(part(this.result, ".summary"), made ? [phraseSpan(made.summary)] : []);
    this.result.classList.toggle("refused", !made);
    return made;
  }

  /** @returns {Promise<void>} */
  async updatePreview() {
    if (!this.made) return;
    const { page, pages, keyPage, caption, description } = this.made;
    const src = URL.createObjectURL(new Blob([await callMaker("preview", page)], { type: "image/png" }));
    const image = make("img", { src, alt: description.text });
    await image.decode();
    const old = this.result.querySelector("img");
    URL.revokeObjectURL(old?.src ?? "");
    old?.remove();
    part(this.result, ".preview").prepend(image);
    write(part(this.result, ".pager span:not(button *)"), [phraseSpan(caption)]);
    setAvailable(part(this.result, "[data-action=previous]"), page > 1);
    setAvailable(part(this.result, "[data-action=next]"), page < pages);
    const key = part(this.result, "[data-action=key]");
    key.hidden = keyPage === null || keyPage === 1;
    key.setAttribute("aria-pressed", String(this.isAtKey));
  }

  /**
   * @param {() => Promise<string | void>} job It gives any status to show when it is done.
   * @returns {void}
   */
  enqueue(job) {
    this.jobsLeft += 1;
    this.result.classList.add("busy");
    this.queue = this.queue.then(async () => {
      // With no value, the bar shows only that work is going on.
      this.progress.removeAttribute("value");
      // Quick work is not announced, or a screen reader would speak at every letter.
      const slow = setTimeout(() => this.showStatus(this.result.querySelector("img") ? "working" : "loading"), 400);
      try {
        const status = await job();
        // The preview is drawn only when no other job is waiting.
        if (this.jobsLeft === 1) await this.updatePreview();
        this.showStatus(status ?? "");
      } catch (error) {
        this.made = null;
        console.error(error);
        this.showStatus("failed");
      }
      clearTimeout(slow);
      this.jobsLeft -= 1;
      this.result.classList.toggle("busy", this.jobsLeft > 0);
    });
  }

  /**
   * @param {string} status
   * @returns {void}
   */
  showStatus(status) {
    showOnly(this.result, "data-status", [status]);
  }
}

new MakerPage(part(document.body, ".maker", HTMLFormElement));
