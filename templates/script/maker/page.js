// The sheet maker's page. Each change to the form goes into the address and then to the module,
// whose review says which controls to show, what is wrong and what to preview.

/** A pause in typing, in milliseconds, after which the preview catches up. */
const TYPING_PAUSE = 150;

class MakerPage {
  /** @param {HTMLFormElement} root */
  constructor(root) {
    this.root = root;
    this.form = new MakerForm(root);
    this.progress = part(root, "progress", HTMLProgressElement);
    this.worker = new MakerWorker(() => (this.progress.value += 1));
    this.result = part(root, ".result");
    /** The page to preview. */
    this.page = 1;
    /** Whether the present address is one for Back to return to, as it was opened, shared or printed. */
    this.nextChangeAddsHistory = false;
    this.timer = 0;
    /** The work that has been asked for, which is done in order. */
    this.queue = Promise.resolve();
    this.jobsLeft = 0;
    /** @type {MadeSheet | null} The sheet whose preview is yet to be drawn. */
    this.toPreview = null;

    root.addEventListener("input", ({ target }) => this.changed(/** @type {Control} */ (target).name));
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.save("pdf");
    });
    addEventListener("popstate", () => {
      // An anchor has replaced the choices in the address. They go back once the browser has scrolled to it.
      if (location.hash && !choicesInAddress()) setTimeout(() => this.writeAddress());
      else this.readAddress();
    });
    this.showStatus("loading");
    this.readAddress();
    showControls(document.body);
  }

  /** @returns {void} */
  readAddress() {
    closePicker();
    const choices = choicesInAddress();
    const unused = fillForm(this.form, choices ?? []);
    const isCutShort = choices !== undefined && !choices.some(([name]) => name === "kind");
    part(this.root, ".damaged").hidden = unused.length === 0 && !isCutShort;
    part(this.root, ".damaged code").textContent = unused.join(" ");
    this.nextChangeAddsHistory = choices !== undefined;
    this.page = 1;
    this.refresh();
  }

  /** @returns {void} */
  writeAddress() {
    const address = addressOfForm(this.form);
    if (address === location.hash) return;
    try {
      history[this.nextChangeAddsHistory ? "pushState" : "replaceState"](history.state, "", address);
      this.nextChangeAddsHistory = false;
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
    if (name === "kind") this.nextChangeAddsHistory = true;
    this.writeAddress();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.writeAddress();
      this.refresh();
    }, TYPING_PAUSE);
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  clicked(event) {
    const button = targetOf(event, "button");
    const action = button?.getAttribute("data-action");
    const [question, boards] = [button?.closest(".question"), button?.closest(".boards")];
    if (button?.hasAttribute("data-step")) this.turnPage(Number(button.getAttribute("data-step")));
    if (action === "add") visibleControl(this.form.addQuestion()).focus();
    if (action === "remove" && question) this.removeQuestion(question);
    if (action === "pick" && boards) this.pick(boards);
    if (action === "share") this.share();
    if (action === "save") this.save("yaml");
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  turnPage(step) {
    this.page = Math.max(1, this.page + step);
    this.refresh();
  }

  /**
   * @param {Element} question
   * @returns {void}
   */
  removeQuestion(question) {
    this.form.removeQuestion(question);
    part(this.root, "[data-action=add]").focus();
    // This lets Back bring the question back.
    this.nextChangeAddsHistory = true;
    this.changed();
  }

  /**
   * @param {Element} boards
   * @returns {void}
   */
  pick(boards) {
    this.enqueue(async () => {
      openPicker(boards, JSON.parse(await this.worker.call("boards", this.form.choices, controlsIn(boards)[0].name)));
      return this.root.querySelector(".field .refusal") ? "refused" : "";
    });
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
   * @param {"pdf" | "yaml"} extension
   * @returns {void}
   */
  save(extension) {
    clearTimeout(this.timer);
    this.enqueue(async () => {
      const made = await this.review();
      if (!made) {
        this.form.focusOnObjection();
        return "refused";
      }
      this.keepAddress();
      this.progress.max = made.pages;
      const contents = extension === "pdf" ? await this.worker.call("pdf") : made.sheetFile;
      download(new Blob([contents], { type: `application/${extension}` }), `${made.stem}.${extension}`);
      return "saved";
    });
  }

  /** @returns {void} */
  refresh() {
    this.enqueue(async () => ((await this.review()) ? "" : "refused"));
  }

  /** @returns {Promise<MadeSheet | null>} The sheet that the form now asks for, if it can be made. */
  async review() {
    const { choices } = this.form;
    const { page } = this;
    /** @type {Review} */
    const review = JSON.parse(await this.worker.call("review", choices, page));
    if (choices !== this.form.choices || page !== this.page) return this.review();
    this.form.show(review);
    this.page = review.made?.page ?? page;
    this.toPreview = review.made;
    part(this.result, ".preview").classList.toggle("stale", !review.made);
    return review.made;
  }

  /** @returns {Promise<void>} */
  async updatePreview() {
    if (!this.toPreview) return;
    const { page, pages, caption, description } = this.toPreview;
    this.toPreview = null;
    const src = URL.createObjectURL(new Blob([await this.worker.call("preview", page)], { type: "image/png" }));
    const image = make("img", { src, alt: description.text });
    await image.decode();
    URL.revokeObjectURL(this.result.querySelector("img")?.src ?? "");
    part(this.result, ".preview").replaceChildren(image);
    write(part(this.result, ".pager span:not(button *)"), [phraseSpan(caption)]);
    setAvailable(part(this.result, '[data-step="-1"]'), page > 1);
    setAvailable(part(this.result, '[data-step="1"]'), page < pages);
  }

  /**
   * @param {() => Promise<string>} job It gives the status to show when it is done.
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
        this.showStatus(status);
      } catch (error) {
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
    for (const words of this.result.querySelectorAll("[data-status]")) {
      words.toggleAttribute("hidden", words.getAttribute("data-status") !== status);
    }
  }
}

/**
 * @param {Blob} contents
 * @param {string} name
 * @returns {void}
 */
function download(contents, name) {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

new MakerPage(part(document.body, ".maker", HTMLFormElement));
