// The playable board. Whatever the reader does makes a new `Moment`, from which the page, the
// address and the history are all drawn. No control is ever asked what the game is.

const THINKING_TIME = 700;
const MOST_EARLIER_GAMES = 20;

/**
 * @typedef {object} Moment
 * @property {Match} match
 * @property {string[]} earlier The addresses of games that others have replaced, latest first.
 * @property {HTMLElement[]} news What has happened to the game. It stays until the reader acts.
 * @property {HTMLElement[]} [answer] What there is to say about the point just chosen.
 * @property {number} [held] The counter that has been chosen, to be moved by the next click.
 */

/**
 * @typedef {object} SavedPlay
 * @property {string} [address] Nothing until the author's game has been touched.
 * @property {string[]} [earlier]
 */

class Player {
  /**
   * @param {HTMLElement} root
   * @param {string} key What to remember its game by.
   * @param {boolean} ownsAddress Whether the page's address describes this board's game.
   */
  constructor(root, key, ownsAddress) {
    this.setup = setupOf(root);
    this.ownsAddress = ownsAddress;
    this.timer = 0;
    /** @type {Moment | undefined} Nothing until the tables have come. */
    this.moment = undefined;
    /** @type {SavedPlay} */
    this.saved = {};
    /** @type {Gestures} */
    const gestures = {
      choose: (point) => this.choose(point),
      type: (point) => this.move(point),
      drop: (from, to) => this.move(from, to),
      hold: (point) => this.hold(point),
    };
    this.view = new MatchView(root, gestures, this.setup.goal ? undefined : (node) => this.beginAt(node));

    root.addEventListener("click", (event) => this.act(targetOf(event, "[data-action]")?.getAttribute("data-action")));
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.set(target.name, target.value);
    });
    if (!ownsAddress) root.querySelector(".share")?.setAttribute("hidden", "");
    // If the author changes the game, what was played of the old one no longer applies.
    memory.keep(`${key} ${JSON.stringify(this.setup)}`, {
      save: () => this.saved,
      restore: (saved, isByLink) => this.restore(saved ?? {}, isByLink),
      address: () => (ownsAddress ? this.saved.address : undefined),
    });
  }

  /** @returns {Moment} The controls are hidden until there is one. */
  get present() {
    return /** @type {Moment} */ (this.moment);
  }

  /** @returns {Match} */
  get match() {
    return this.present.match;
  }

  /**
   * @param {SavedPlay} saved
   * @param {boolean} isByLink
   * @returns {Promise<void>}
   */
  async restore(saved, isByLink) {
    clearTimeout(this.timer);
    const linked = this.ownsAddress && (isByLink || !saved.address) ? gameAddress() : undefined;
    const address = linked ?? saved.address;
    const earlier = (linked && this.moment ? this.setAside() : saved.earlier) ?? [];
    const read = address ? await readAddress(address, this.setup) : undefined;
    if (read && "match" in read) {
      const { match, dropped } = read;
      this.saved = { address: addressOf(match, this.setup), earlier };
      this.show({ match, earlier, news: droppedInWords(dropped) });
      if (linked) this.view.reveal();
      return;
    }
    // An address that cannot be opened now is kept, so that a reload can try again.
    this.saved = { address, earlier };
    if (!(await loadTables(pointsOf(this.setup.from)))) return;
    const news = read ? [say("status-unloaded", { points: read.unloaded })] : [];
    this.show({ match: usualMatch(this.setup), earlier, news });
  }

  /**
   * @param {Moment} moment
   * @returns {void}
   */
  show(moment) {
    const { match } = moment;
    const isSameMatch = match === this.moment?.match;
    this.moment = moment;
    this.view.draw(moment);
    if (isSameMatch) return;
    clearTimeout(this.timer);
    const isComputers = stageOf(match) === "playing" && !isReaders(match, match.game.now);
    if (isComputers) this.timer = setTimeout(() => this.reply(), THINKING_TIME);
  }

  /** @returns {void} */
  reply() {
    const { game, opponent } = this.match;
    this.change({ game: game.after(replyTo(game, opponent === "fallible")) }, this.present.news);
  }

  /**
   * @param {Moment} moment
   * @param {boolean} [isNewVisit]
   * @returns {void}
   */
  commit(moment, isNewVisit) {
    this.saved = { address: addressOf(moment.match, this.setup), earlier: moment.earlier };
    this.show(moment);
    memory.save(isNewVisit);
  }

  /**
   * Changes the present game, or how it is played.
   * @param {Partial<Match>} changes
   * @param {HTMLElement[]} [news]
   * @returns {void}
   */
  change(changes, news = []) {
    this.commit({ match: { ...this.match, ...changes }, earlier: this.present.earlier, news });
  }

  /**
   * Goes on to another game. A button brings back the present one, and so does Back if it is cut short.
   * @param {Partial<Match>} changes
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  replace(changes, news) {
    const match = { ...this.match, ...changes };
    const isCutShort = this.match.game.played.length > 0 && stageOf(this.match) === "playing";
    const said = isCutShort ? [...news, say("status-set-aside")] : news;
    this.commit({ match, earlier: this.setAside(), news: said }, isCutShort && this.ownsAddress);
  }

  /** @returns {string[]} The earlier games, after the present one if it has begun. */
  setAside() {
    const present = this.match.game.played.length > 0 ? [addressOf(this.match, this.setup)] : [];
    return [...new Set([...present, ...this.present.earlier])].slice(0, MOST_EARLIER_GAMES);
  }

  /**
   * Says something, and leaves the game as it is.
   * @param {HTMLElement[] | undefined} answer
   * @param {number} [held]
   * @returns {void}
   */
  answer(answer, held) {
    this.show({ ...this.present, news: [], answer, held });
  }

  /**
   * A first click picks a counter up. A second, on the empty point or the same counter, moves it.
   * @param {number} point
   * @returns {void}
   */
  choose(point) {
    if (!this.moment) return;
    const { held } = this.moment;
    if (held !== undefined && [held, emptyPoint(this.match.game.now.spelling)].includes(point)) this.move(held);
    else this.hold(point);
  }

  /**
   * @param {number | undefined} point
   * @returns {void}
   */
  hold(point) {
    if (!this.moment) return;
    const objection = point === undefined ? undefined : objectionTo(this.match, point);
    if (point === undefined || objection) this.answer(objection);
    else this.answer([say("status-held")], point);
  }

  /**
   * @param {number} from
   * @param {number} [to] The empty point, unless a counter is dropped somewhere else.
   * @returns {void}
   */
  move(from, to) {
    if (!this.moment) return;
    const { game } = this.match;
    const isAstray = to !== undefined && to !== emptyPoint(game.now.spelling);
    const objection = objectionTo(this.match, from) ?? (isAstray && [say("status-occupied")]);
    if (objection) this.answer(objection);
    else this.change({ game: game.after(attemptsAt(game.now, game.reflex)[from]) });
  }

  /**
   * @param {string | null | undefined} action
   * @returns {void}
   */
  act(action) {
    if (action === "undo") this.change({ game: undone(this.match) ?? this.match.game });
    if (action === "hints") this.change({ hints: !this.match.hints });
    if (action === "restart") this.restart(tablesOf(this.match.game.now.spelling), []);
    if (action === "review") this.review();
    if (action === "resume") this.resume();
    if (action === "share") this.view.share(new URL(addressOf(this.match, this.setup), location.href).href);
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {void}
   */
  set(name, value) {
    if (name === "opponent" || name === "style") this.change({ [name]: value });
    if (name === "side") this.change({ side: SIDES.indexOf(value) });
    if (name === "points") this.resize(Number(value));
    if (name === "rules") {
      const { start, played } = this.match.game;
      const news = played.length > 0 ? [say("status-new-rules")] : [];
      this.replace({ game: newGame(this.setup, start.spelling, value) }, news);
    }
  }

  /**
   * @param {Tables} tables Those of the board to play on.
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  restart({ opening }, news) {
    const from = pointsOf(opening) === pointsOf(this.setup.from) ? this.setup.from : opening;
    this.replace({ game: newGame(this.setup, from, this.match.game.start.phase.rules) }, news);
  }

  /**
   * @param {number} points
   * @returns {Promise<void>}
   */
  async resize(points) {
    const tables = await loadTables(points);
    if (tables) this.restart(tables, this.match.game.played.length > 0 ? [say("status-new-size")] : []);
    else this.answer([say("status-unloaded", { points })]);
  }

  /**
   * Sets up a class with the reader to move. Choosing it again hands the move over.
   * @param {string} node
   * @returns {void}
   */
  beginAt(node) {
    if (!this.moment) return;
    const { start, played } = this.match.game;
    const mover = played.length === 0 && stateOf(start).node === node ? 1 - moverOf(start) : this.match.side;
    const spelling = findPosition(tablesOf(start.spelling), withMover(node, mover));
    const game = newGame(this.setup, spelling, start.phase.rules);
    this.replace({ game }, [say("status-new-start", { name: stateOf(game.start).name })]);
    this.view.reveal();
  }

  /** @returns {void} */
  review() {
    const mistake = losingMove(this.match.game);
    if (!mistake) return;
    const game = this.match.game.upTo(mistake.index);
    const takesOver = !isReaders(this.match, game.now);
    const news = [say("status-review", { number: mistake.index + 1 })];
    if (takesOver) news.push(say("status-side-changed", { player: playersIn(game)[0] }));
    this.replace({ game, hints: true, side: takesOver ? moverOf(game.now) : this.match.side }, news);
    this.view.board.buttons[mistake.better.point].focus();
  }

  /**
   * The present game goes to the back of the queue, so pressing again reaches each in turn.
   * @returns {Promise<void>}
   */
  async resume() {
    const [address, ...others] = this.present.earlier;
    const read = await readAddress(address, this.setup);
    if ("unloaded" in read) {
      this.answer([say("status-unloaded", { points: read.unloaded })]);
      return;
    }
    const earlier = [...new Set([...others, ...this.setAside()])].filter((other) => other !== address);
    this.commit({ match: read.match, earlier, news: [say("status-resumed")] });
    if (earlier.length === 0) this.view.button("undo").focus({ preventScroll: true });
  }
}
