// The playable board, with its controls.

const THINKING_TIME = 550;

class Player {
  /**
   * @param {HTMLElement} root
   * @param {boolean} ownsAddress Whether the page's address describes this board's game.
   */
  constructor(root, ownsAddress) {
    this.root = root;
    this.ownsAddress = ownsAddress;
    this.goal = root.dataset.goal;
    this.board = new LiveBoard(root);
    this.status = part(root, ".status", HTMLElement);
    this.showsHints = false;
    this.timer = 0;
    this.match = this.usualMatch();
    /** @type {Game | undefined} The game that a new one cut short, which Undo brings back. */
    this.setAside = undefined;
    /** @type {Game | undefined} The last game to be started from a node. */
    this.chosen = undefined;

    this.board.listen((point) => this.attempt(point));
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("change", () => this.optionsChanged());
    for (const hidden of root.querySelectorAll(".help, .buttons, .options, .record")) hidden.removeAttribute("hidden");
    // Following a link would throw away the attempt at a puzzle.
    if (this.goal) for (const node of root.querySelectorAll("[data-node]")) node.removeAttribute("href");
    this.draw("");
    if (ownsAddress) {
      addEventListener("hashchange", () => this.followAddress());
      this.followAddress();
    }
  }

  /** @returns {Game} */
  get game() {
    return this.match.game;
  }

  /** @returns {boolean} */
  get isOver() {
    const hasEnded = this.goal ? stateOf(this.game.now).name === this.goal : this.game.visits >= VISITS_FOR_A_DRAW;
    return hasEnded || this.game.choices().length === 0;
  }

  /**
   * @param {Turn} turn
   * @returns {boolean}
   */
  isHumans(turn) {
    return this.match.opponent === "friend" || moverOf(turn) === this.match.side;
  }

  /**
   * @param {string} [rules]
   * @returns {Match} The game that the page's author set up.
   */
  usualMatch(rules) {
    const { from = "", rules: usual = "", ply } = this.root.dataset;
    const isUsual = (rules ?? usual) === usual;
    const start = /** @type {Turn} */ (firstTurn(from, rules ?? usual, isUsual ? Number(ply ?? Infinity) : undefined));
    const game = new Game(start, "reflex" in this.root.dataset);
    return { game, opponent: this.goal ? "friend" : OPPONENTS[0], side: moverOf(start) };
  }

  /** @returns {void} */
  followAddress() {
    const fragment = location.hash.slice(1);
    const isAnchor = [...document.querySelectorAll("[id]")].some((element) => encodeURI(element.id) === fragment);
    if (isAnchor && this.game.played.length > 0) this.saveAddress();
    if (!fragment || isAnchor) return;
    const match = readAddress(fragment);
    const isMangled = typeof match === "string";
    this.match = isMangled ? this.usualMatch() : match;
    this.draw(isMangled ? `That address is not a game: ${match}. Here is the starting position. ` : "");
  }

  /**
   * @param {number} point
   * @returns {void}
   */
  attempt(point) {
    const choice = this.game.attempts()[point];
    if (this.isOver) this.say("The game is over. ");
    else if (!this.isHumans(this.game.now)) this.say("Wait for the computer’s move. ");
    else if (choice.refusal) this.say(`Not allowed: ${choice.refusal}. `);
    else this.play(choice);
  }

  /**
   * @param {Choice} choice
   * @returns {void}
   */
  play(choice) {
    this.game.played.push(choice);
    this.changed(lastMoveInWords(this.game));
  }

  /** @returns {number} How many moves an undo would keep, or -1 if there is nothing to undo. */
  undoLength() {
    return this.game.turns.slice(0, -1).findLastIndex((turn) => this.isHumans(turn));
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  clicked(event) {
    const target = event.target instanceof Element && event.target.closest("[data-action], [data-node]");
    if (!target) return;
    const node = target.getAttribute("data-node");
    const action = target.getAttribute("data-action");
    const { game } = this;
    if (node && !this.goal && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.beginAt(node);
    } else if (action === "restart") {
      this.begin(this.usualMatch(game.start.phase.rules).game.start);
    } else if (action === "undo" && this.undoLength() >= 0) {
      game.played.length = this.undoLength();
    } else if (action === "undo" && this.setAside) {
      [this.match.game, this.setAside] = [this.setAside, undefined];
    } else if (action === "review") {
      game.played.length = game.losingMove();
      this.match.side = moverOf(game.now);
      this.showsHints = true;
      this.board.buttons[game.choices()[0].point].focus();
    } else if (action === "hints") {
      this.showsHints = !this.showsHints;
    } else {
      return;
    }
    this.changed("");
  }

  /**
   * @param {Turn | undefined} start
   * @returns {void}
   */
  begin(start) {
    if (this.game.played.length > 0) this.setAside = this.game;
    this.match.game = new Game(start ?? this.game.start, this.game.reflex);
  }

  /**
   * Sets up a class with the reader to move. Choosing it again hands the move over.
   * @param {string} node
   * @returns {void}
   */
  beginAt(node) {
    const { game } = this;
    const isAgain = game === this.chosen && game.played.length === 0 && stateOf(game.start).node === node;
    const mover = isAgain ? 1 - moverOf(game.start) : this.match.side;
    this.begin(firstTurn(findPosition(mover ? `~${node}` : node) ?? TABLES.opening, game.start.phase.rules));
    this.chosen = this.game;
  }

  /**
   * @param {string} name
   * @returns {HTMLSelectElement}
   */
  option(name) {
    return part(this.root, `[name=${name}]`, HTMLSelectElement);
  }

  /** @returns {void} */
  optionsChanged() {
    const rules = this.option("rules").value;
    if (rules !== this.game.start.phase.rules) this.begin(firstTurn(this.game.start.spelling, rules));
    this.match.opponent = this.option("opponent").value;
    this.match.side = this.option("side").selectedIndex;
    this.changed("");
  }

  /** @returns {void} */
  saveAddress() {
    if (this.ownsAddress) history.replaceState(null, "", addressOf(this.match));
  }

  /**
   * @param {string} news
   * @returns {void}
   */
  changed(news) {
    this.saveAddress();
    this.draw(news);
  }

  /**
   * @param {string} news Words to go before the state of play.
   * @returns {void}
   */
  say(news) {
    const { game, goal } = this;
    this.status.textContent =
      news + (goal ? puzzleInWords(game, goal, Number(this.root.dataset.par)) : gameInWords(game));
  }

  /**
   * @param {string} news
   * @returns {void}
   */
  draw(news) {
    const { game, isOver } = this;
    const isHumans = this.isHumans(game.now);
    this.board.show(game.now.spelling);
    this.say(news);
    this.drawChoices(isOver || !isHumans ? [] : game.choices());
    this.drawControls();
    drawPath(this.root, game.turns);
    clearTimeout(this.timer);
    if (!isOver && !isHumans) {
      this.timer = setTimeout(() => this.play(game.reply(this.match.opponent === "fallible")), THINKING_TIME);
    }
  }

  /**
   * @param {Choice[]} choices
   * @returns {void}
   */
  drawChoices(choices) {
    this.board.buttons.forEach((button, point) => {
      const choice = choices.find((legal) => legal.point === point);
      const hint = choice && this.showsHints ? verdictOf(choice) : undefined;
      button.classList.toggle("movable", choice !== undefined);
      button.dataset.hint = hint?.outcome ?? "";
      if (choice) button.ariaLabel += `, can move${hint ? `: ${hint.text}` : ""}`;
    });
    const hints = part(this.root, ".hints", HTMLElement);
    hints.hidden = !this.showsHints;
    hints.replaceChildren(
      ...choices.map((choice) => make("li", {}, make("b", {}, choice.move), ` ${verdictOf(choice).text}`)),
    );
  }

  /** @returns {void} */
  drawControls() {
    const { game, root } = this;
    setAvailable(part(root, "[data-action=undo]", HTMLElement), this.undoLength() >= 0 || this.setAside !== undefined);
    const record = part(root, ".record", HTMLElement);
    record.replaceChildren(game.turns.map((turn) => stateOf(turn).name).join(" "));
    if (this.goal) return;
    if (this.ownsAddress) record.append(" · ", make("a", { href: addressOf(this.match) }, "Link to this game"));
    part(root, "[data-action=hints]", HTMLElement).ariaPressed = String(this.showsHints);
    part(root, "[data-action=review]", HTMLElement).hidden = game.choices().length > 0 || game.losingMove() < 0;
    this.option("opponent").value = this.match.opponent;
    this.option("rules").value = game.start.phase.rules;
    part(root, ".rule", HTMLElement).textContent = this.option("rules").selectedOptions[0].dataset.rule ?? "";
    this.option("side").selectedIndex = this.match.side;
    this.option("side").disabled = this.match.opponent === "friend";
  }
}
