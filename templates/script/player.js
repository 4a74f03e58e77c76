// The playable board. Whatever the reader does makes a new `Moment`, from which the page, the
// address and the history are all drawn. No control is ever asked what the game is.

const THINKING_TIME = 700;

/**
 * @typedef {object} Moment
 * @property {Match} match
 * @property {HTMLElement[]} news What has happened to the game. It stays until the reader acts.
 * @property {HTMLElement[]} [refusal] Why what the reader has just tried cannot be done.
 * @property {number} [held] The counter that has been chosen, to be moved by the next click.
 */

class PlayableBoard {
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
    /** @type {SavedMatch | undefined} Nothing until the author's game has been touched. */
    this.saved = undefined;
    // If the author changes the game, what was played of the old one no longer applies.
    const setupKey = `${key} ${JSON.stringify(this.setup)}`;
    this.earlier = new EarlierGames(setupKey, this.setup);
    this.view = new MatchView(root, this, this.setup.goal ? undefined : (node) => this.beginAt(node));
    const [table, buttons] = [part(root, ".table"), part(root, ".buttons")];
    const largeView = new LargeView(table, buttons, key, ownsAddress, () => this.putDown());

    onActions(root, {
      undo: () => this.change({ game: undone(this.match) ?? this.match.game }),
      hints: () => this.change({ hints: !this.match.hints }),
      restart: () => this.restart(this.match.game.now.tables, []),
      review: () => this.review(),
      resume: () => this.resume(),
      share: () => this.view.share(new URL(saveMatch(this.match, this.setup).address, location.href).href),
    });
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.set(target.name, target.value);
    });
    root.addEventListener("keydown", (event) => this.view.board.typed(event));
    // A browser may have kept this page alive while another game was played on a copy of it.
    addEventListener("pageshow", ({ persisted }) => persisted && this.moment && this.arriveAt(this.moment));
    if (!ownsAddress) root.querySelector(".share")?.setAttribute("hidden", "");
    if (ownsAddress) {
      // After the author has changed the game, a reload still has the old game's address. This drops it.
      memory.keepers.set("setup", {
        save: () => JSON.stringify(this.setup),
        restore: (saved, isByLink) => {
          const isEdited = saved !== undefined && saved !== JSON.stringify(this.setup);
          const withoutGame = location.pathname + location.search;
          if (isEdited && !isByLink && gameAddress()) history.replaceState(history.state, "", withoutGame);
        },
      });
    }
    memory.keepers.set(setupKey, {
      save: () => this.saved,
      restore: (saved, isByLink) => this.restore(saved, isByLink),
      address: () => (ownsAddress ? largeView.address(this.saved?.address) : undefined),
    });
  }

  /** @returns {Match} For the controls, which are hidden until there is one. */
  get match() {
    return /** @type {Moment} */ (this.moment).match;
  }

  /**
   * @param {SavedMatch | undefined} saved
   * @param {boolean} isByLink
   * @returns {Promise<void>}
   */
  async restore(saved, isByLink) {
    clearTimeout(this.timer);
    // An address may speak only of the large view, and have no game in it.
    const address = gameAddress()?.replace(LARGE_VIEW_FIELD, "$1") ?? "";
    const isLinked = this.ownsAddress && address.includes("=") && (isByLink || !saved?.address);
    const wanted = isLinked ? { address } : saved;
    const { match, news } = wanted?.address ? await readMatch(wanted, this.setup) : { news: [] };
    // An address that cannot be opened now is kept, so that a reload can try again.
    this.saved = match ? saveMatch(match, this.setup) : wanted;
    if (!match && !(await loadTablesFor(this.view.root, pointsOf(this.setup.from)))) return;
    const hasLeftOne = this.arriveAt({ match: match ?? defaultMatch(this.setup), news });
    const { top, bottom } = this.view.board.frame.getBoundingClientRect();
    const isOnScreen = top < innerHeight && bottom > 0;
    // A linked game comes into view. So does the offer of an earlier one, which a phone would just cut off.
    if (match ? isLinked : hasLeftOne && isByLink && isOnScreen) this.view.reveal();
  }

  /**
   * Shows the game that a link or the history has led to, and offers back the one that was left.
   * @param {Moment} moment
   * @returns {boolean} Whether one was left.
   */
  arriveAt(moment) {
    const hasLeftOne = this.earlier.switchTo(moment.match);
    this.show(hasLeftOne ? { match: moment.match, news: [...moment.news, say("status-set-aside")] } : moment);
    return hasLeftOne;
  }

  /**
   * @param {Moment} moment
   * @returns {void}
   */
  show(moment) {
    const { match } = moment;
    const isSameMatch = match === this.moment?.match;
    this.moment = moment;
    this.view.draw(moment, this.earlier.next !== undefined);
    if (isSameMatch) return;
    clearTimeout(this.timer);
    const reply = () => this.change({ game: match.game.after(replyTo(match.game, match.opponent)) }, this.moment?.news);
    if (stageOf(match) === "computer") this.timer = setTimeout(reply, THINKING_TIME);
  }

  /**
   * @param {Moment} moment
   * @param {boolean} [isNewVisit]
   * @returns {void}
   */
  commit(moment, isNewVisit) {
    this.saved = saveMatch(moment.match, this.setup);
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
    // A setting that the reader changes is no longer put back after a review.
    const untouched = Object.entries(this.match.beforeReview).filter(([name]) => !(name in changes));
    const match = { ...this.match, ...changes, beforeReview: Object.fromEntries(untouched) };
    this.earlier.follow(match);
    this.commit({ match, news });
  }

  /**
   * Goes on to another game, and sets the present one aside. If that is unfinished, Back returns to it too.
   * @param {Match} match
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  replace(match, news) {
    const isCutShort = this.match.game.played.length > 0 && ["reader", "computer"].includes(stageOf(this.match));
    const said = isCutShort ? [...news, say("status-set-aside")] : news;
    this.earlier.switchTo(match);
    this.commit({ match, news: said }, isCutShort && this.ownsAddress);
  }

  /**
   * Starts another game, with the reader's own settings.
   * @param {Position} start
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  begin(start, news) {
    this.replace({ ...this.match, ...this.match.beforeReview, game: new Game(start), beforeReview: {} }, news);
  }

  /**
   * @param {string} spelling
   * @param {string} rules
   * @returns {Position} It is at the author's ply if it is the author's game.
   */
  startFrom(spelling, rules) {
    const position = new Position(spelling, this.setup);
    return spelling === this.setup.from && rules === this.setup.rules ? position : position.startAt(spelling, rules);
  }

  /**
   * Says why not, and leaves the game as it is.
   * @param {HTMLElement[]} refusal
   * @returns {void}
   */
  refuse(refusal) {
    this.show({ match: this.match, news: [], refusal });
  }

  /**
   * A first click picks a counter up. A second, on the empty point or the same counter, moves it.
   * If the first was refused, the reason stays through the second, so that it can be read.
   * @param {number} point
   * @returns {void}
   */
  choose(point) {
    if (!this.moment) return;
    const { held, refusal } = this.moment;
    const empty = emptyPoint(this.match.game.now.spelling);
    if (refusal && point === empty) return;
    if (held !== undefined && [held, empty].includes(point)) this.move(held);
    else this.hold(point);
  }

  /**
   * @param {number | undefined} point
   * @returns {void}
   */
  hold(point) {
    if (!this.moment) return;
    const objection = point === undefined ? undefined : objectionTo(this.match, point);
    if (objection) this.refuse(objection);
    else this.show({ match: this.match, news: [], held: point });
  }

  /** @returns {boolean} Whether a counter had been chosen. */
  putDown() {
    const wasHeld = this.moment?.held !== undefined;
    if (wasHeld) this.hold(undefined);
    return wasHeld;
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
    if (objection) this.refuse(objection);
    else this.change({ game: game.after(game.now.attempts[from]) });
  }

  /**
   * @param {string} name That of a menu.
   * @param {string} value
   * @returns {Promise<void>}
   */
  async set(name, value) {
    const { start, played } = this.match.game;
    const ifBegun = (/** @type {string} */ id) => (played.length > 0 ? [say(id)] : []);
    if (name === "opponent" || name === "style") this.change({ [name]: value });
    if (name === "side") this.change({ side: SIDES.indexOf(value) });
    if (name === "rules") this.begin(this.startFrom(start.spelling, value), ifBegun("status-new-rules"));
    if (name === "points") {
      const tables = await loadTables(Number(value));
      if (tables) this.restart(tables, ifBegun("status-new-size"));
      else this.refuse([say("status-unloaded", { points: Number(value) })]);
    }
  }

  /**
   * @param {Tables} tables Those of the board to play on.
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  restart({ opening }, news) {
    const from = pointsOf(opening) === pointsOf(this.setup.from) ? this.setup.from : opening;
    this.begin(this.startFrom(from, this.match.game.start.rules), news);
  }

  /**
   * Starts from a node of the network, with the reader to move. Choosing it again hands the move over.
   * @param {string} node
   * @returns {void}
   */
  beginAt(node) {
    if (!this.moment) return;
    const { game, side, beforeReview } = this.match;
    const isAgain = game.played.length === 0 && game.start.state.node === node;
    const start = game.start.startAt(withMover(node, isAgain ? 1 - game.start.mover : (beforeReview.side ?? side)));
    const news = say(start.isLettered ? "status-new-start" : "status-new-start-unnamed", { name: start.state.name });
    this.begin(start, [news]);
    this.view.reveal();
    this.view.board.buttons[start.moves[0]?.point ?? 0].focus();
  }

  /**
   * Goes back to the losing move, with hints on and the reader to play it.
   * @returns {void}
   */
  review() {
    const { match } = this;
    const mistake = losingMove(match.game);
    if (!mistake) return;
    const game = match.game.upTo(mistake.index);
    const side = isReaders(match, game.now) ? match.side : game.now.mover;
    const beforeReview = { side: match.side, hints: match.hints, ...match.beforeReview };
    const news = [say("status-review", { number: mistake.index + 1 })];
    if (side !== match.side) news.push(say("status-side-changed", { player: game.now.players[0] }));
    this.replace({ ...match, game, side, hints: true, beforeReview }, news);
    this.view.board.buttons[mistake.better.point].focus();
  }

  /**
   * The present game goes to the back of the queue, so pressing again reaches each in turn.
   * @returns {Promise<void>}
   */
  async resume() {
    const saved = this.earlier.next;
    if (!saved) return;
    const { match, news } = await readMatch(saved, this.setup);
    if (!match) return this.refuse(news);
    this.earlier.switchTo(match, "back");
    this.commit({ match, news: [say("status-resumed")] });
    if (!this.earlier.next) part(this.view.root, "[data-action=undo]").focus({ preventScroll: true });
  }
}

// The games that one board has set aside. They belong to the tab and not to an entry in its history,
// so that a game is offered back however the reader left it: by a button, by Back or by a link.

const MOST_EARLIER_GAMES = 20;

class EarlierGames {
  /**
   * @param {string} board What tells this board from the others on its page.
   * @param {Setup} setup
   */
  constructor(board, setup) {
    this.setup = setup;
    // A host gives one page for `/`, `/index` and `/index.html`.
    const page = location.pathname.replace(/\.html$/, "").replace(/\/index$/, "/");
    this.key = `games ${page} ${board}`;
    // In Firefox a page that is kept alive for Back never sees what a later copy of it stores.
    // A message makes the browser drop such a page, and load it afresh when it is wanted.
    this.copies = new BroadcastChannel(this.key);
    this.copies.onmessage = () => {};
    this.copies.postMessage("opened");
  }

  /** @returns {{ earlier: SavedMatch[], playing?: SavedMatch }} The latest first, and the game on the board. */
  get shelf() {
    return readStored(this.key) ?? { earlier: [] };
  }

  /** @returns {SavedMatch | undefined} The one to offer. */
  get next() {
    return this.shelf.earlier[0];
  }

  /**
   * Notes how the game on the board stands.
   * @param {Match} match It is worth keeping once a move has been made.
   * @param {SavedMatch[]} earlier
   * @returns {void}
   */
  follow(match, earlier = this.shelf.earlier) {
    const playing = match.game.played.length > 0 ? saveMatch(match, this.setup) : undefined;
    writeStored(this.key, { earlier, playing });
  }

  /**
   * Notes that a game has been put on the board, and sets aside any other that was there.
   * @param {Match} match
   * @param {"front" | "back"} end Where that one joins the queue.
   * @returns {boolean} Whether there was one.
   */
  switchTo(match, end = "front") {
    const { earlier, playing: last } = this.shelf;
    const { address } = saveMatch(match, this.setup);
    const left = last && last.address !== address ? [last] : [];
    const others = earlier.filter((other) => other.address !== last?.address && other.address !== address);
    const kept = others.slice(0, MOST_EARLIER_GAMES - left.length);
    this.follow(match, end === "front" ? [...left, ...kept] : [...kept, ...left]);
    return left.length > 0;
  }
}

const FIRST_BOARD = document.querySelector(".player:not([data-goal])");
startEach("player", (root, key) => new PlayableBoard(root, key, root === FIRST_BOARD));
