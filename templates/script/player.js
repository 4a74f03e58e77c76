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
    this.earlier = new EarlierGames(setupKey);
    /** @type {Gestures} */
    const gestures = {
      choose: (point) => this.choose(point),
      type: (point) => this.move(point),
      drop: (from, to) => this.move(from, to),
      hold: (point) => this.hold(point),
    };
    this.view = new MatchView(root, gestures, this.setup.goal ? undefined : (node) => this.beginAt(node));
    this.largeView = new LargeView(this.view.part(".table"), this.view.part(".buttons"), key, ownsAddress, () =>
      this.putDown(),
    );

    root.addEventListener("click", (event) => this.act(targetOf(event, "[data-action]")?.getAttribute("data-action")));
    root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.set(target.name, target.value);
    });
    root.addEventListener("keydown", (event) => this.view.board.typed(event));
    // A browser may have kept this page alive while another game was played on a copy of it.
    addEventListener("pageshow", ({ persisted }) => persisted && this.moment && this.arriveAt(this.moment));
    if (!ownsAddress) root.querySelector(".share")?.setAttribute("hidden", "");
    if (ownsAddress) {
      // After the author has changed the game, a reload still has the old game's address. This drops it.
      memory.keep("setup", {
        save: () => JSON.stringify(this.setup),
        restore: (saved, isByLink) => {
          const isEdited = saved !== undefined && saved !== JSON.stringify(this.setup);
          const withoutGame = location.pathname + location.search;
          if (isEdited && !isByLink && gameAddress()) history.replaceState(history.state, "", withoutGame);
        },
      });
    }
    memory.keep(setupKey, {
      save: () => this.saved,
      restore: (saved, isByLink) => this.restore(saved, isByLink),
      address: () => (ownsAddress ? this.largeView.address(this.saved?.address) : undefined),
    });
  }

  /** @returns {Moment} For the controls' handlers, which cannot run until there is one. */
  get present() {
    return /** @type {Moment} */ (this.moment);
  }

  /** @returns {Match} */
  get match() {
    return this.present.match;
  }

  /**
   * @param {SavedMatch | undefined} saved
   * @param {boolean} isByLink
   * @returns {Promise<void>}
   */
  async restore(saved, isByLink) {
    clearTimeout(this.timer);
    const linked = this.ownsAddress && (isByLink || !saved?.address) ? withoutViewField(gameAddress()) : undefined;
    const wanted = linked ? { address: linked } : saved;
    const read = wanted?.address ? await readSaved(wanted, this.setup) : undefined;
    if (read && "match" in read) {
      this.saved = savedFrom(read.match, this.setup);
      this.arriveAt({ match: read.match, news: droppedInWords(read.dropped) });
      if (linked) this.view.reveal();
      return;
    }
    // An address that cannot be opened now is kept, so that a reload can try again.
    this.saved = wanted;
    if (!(await loadTablesFor(this.view.root, pointsOf(this.setup.from)))) return;
    const news = read ? [say("status-unloaded", { points: read.unloaded })] : [];
    const hasLeftOne = this.arriveAt({ match: defaultMatch(this.setup), news });
    // On a phone, the button that brings back the earlier game would be just below the screen.
    if (hasLeftOne && isByLink && this.view.isOnScreen) this.view.reveal();
  }

  /**
   * Shows the game that a link or the history has led to, and offers back the one that was left.
   * @param {Moment} moment
   * @returns {boolean} Whether one was left.
   */
  arriveAt(moment) {
    const hasLeftOne = this.earlier.switchTo(this.worthKeeping(moment.match));
    this.show(hasLeftOne ? { match: moment.match, news: [...moment.news, say("status-set-aside")] } : moment);
    return hasLeftOne;
  }

  /**
   * @param {Match} match
   * @returns {SavedMatch | undefined} Nothing until a move has been made.
   */
  worthKeeping(match) {
    return match.game.played.length > 0 ? savedFrom(match, this.setup) : undefined;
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
    if (awaited(match) === "computer") this.timer = setTimeout(() => this.reply(), THINKING_TIME);
  }

  /** @returns {void} */
  reply() {
    const { game, opponent } = this.match;
    this.change({ game: game.after(replyTo(game, opponent)) }, this.present.news);
  }

  /**
   * @param {Moment} moment
   * @param {boolean} [isNewVisit]
   * @returns {void}
   */
  commit(moment, isNewVisit) {
    this.saved = savedFrom(moment.match, this.setup);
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
    const match = changedMatch(this.match, changes);
    this.earlier.follow(this.worthKeeping(match));
    this.commit({ match, news });
  }

  /**
   * Goes on to another game, and sets the present one aside. If that is unfinished, Back returns to it too.
   * @param {Match} match
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  replace(match, news) {
    const isCutShort = this.match.game.played.length > 0 && stageOf(this.match) === "playing";
    const said = isCutShort ? [...news, say("status-set-aside")] : news;
    this.earlier.switchTo(this.worthKeeping(match));
    this.commit({ match, news: said }, isCutShort && this.ownsAddress);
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
      this.replace(nextMatch(this.match, newGame(this.setup, start.spelling, value)), news);
    }
  }

  /**
   * @param {Tables} tables Those of the board to play on.
   * @param {HTMLElement[]} news
   * @returns {void}
   */
  restart({ opening }, news) {
    const from = pointsOf(opening) === pointsOf(this.setup.from) ? this.setup.from : opening;
    this.replace(nextMatch(this.match, newGame(this.setup, from, this.match.game.start.phase.rules)), news);
  }

  /**
   * @param {number} points
   * @returns {Promise<void>}
   */
  async resize(points) {
    const tables = await loadTables(points);
    if (tables) this.restart(tables, this.match.game.played.length > 0 ? [say("status-new-size")] : []);
    else this.refuse([say("status-unloaded", { points })]);
  }

  /**
   * Starts from a node of the network, with the reader to move. Choosing it again hands the move over.
   * @param {string} node
   * @returns {void}
   */
  beginAt(node) {
    if (!this.moment) return;
    const { start, played } = this.match.game;
    const ownSide = this.match.beforeReview.side ?? this.match.side;
    const mover = played.length === 0 && stateOf(start).node === node ? 1 - moverOf(start) : ownSide;
    const spelling = findPosition(tablesOf(start.spelling), withMover(node, mover)) ?? start.spelling;
    const game = new Game(chosenTurn(spelling, start.phase.rules), this.setup.reflex);
    this.replace(nextMatch(this.match, game), [newStartInWords(game)]);
    this.view.reveal();
    this.view.focusOn(game.moves[0]?.point ?? 0);
  }

  /** @returns {void} */
  review() {
    const mistake = losingMove(this.match.game);
    if (!mistake) return;
    const match = reviewedMatch(this.match, mistake.index);
    const news = [say("status-review", { number: mistake.index + 1 })];
    if (match.side !== this.match.side) news.push(say("status-side-changed", { player: playersAt(match.game.now)[0] }));
    this.replace(match, news);
    this.view.focusOn(mistake.better.point);
  }

  /**
   * The present game goes to the back of the queue, so pressing again reaches each in turn.
   * @returns {Promise<void>}
   */
  async resume() {
    const saved = this.earlier.next;
    if (!saved) return;
    const read = await readSaved(saved, this.setup);
    if ("unloaded" in read) {
      this.refuse([say("status-unloaded", { points: read.unloaded })]);
      return;
    }
    this.earlier.switchTo(saved, "back");
    this.commit({ match: read.match, news: [say("status-resumed")] });
    if (!this.earlier.next) this.view.button("undo").focus({ preventScroll: true });
  }
}

// The games that one board has set aside. They belong to the tab and not to an entry in its history,
// so that a game is offered back however the reader left it: by a button, by Back or by a link.

const MOST_EARLIER_GAMES = 20;

/**
 * @typedef {object} Shelf
 * @property {SavedMatch[]} earlier Latest first.
 * @property {SavedMatch} [playing] The game that was last on the board, if it had begun.
 */

class EarlierGames {
  /** @param {string} board What tells this board from the others on its page. */
  constructor(board) {
    // A host gives one page for `/`, `/index` and `/index.html`.
    const page = location.pathname.replace(/\.html$/, "").replace(/\/index$/, "/");
    this.key = `games ${page} ${board}`;
    // In Firefox a page that is kept alive for Back never sees what a later copy of it stores.
    // A message makes the browser drop such a page, and load it afresh when it is wanted.
    this.copies = new BroadcastChannel(this.key);
    this.copies.onmessage = () => {};
    this.copies.postMessage("opened");
  }

  /** @returns {Shelf} */
  get shelf() {
    return readStored(this.key) ?? { earlier: [] };
  }

  /** @returns {SavedMatch | undefined} The one to offer. */
  get next() {
    return this.shelf.earlier[0];
  }

  /**
   * Notes that the game on the board has gone on.
   * @param {SavedMatch | undefined} playing
   * @returns {void}
   */
  follow(playing) {
    writeStored(this.key, { ...this.shelf, playing });
  }

  /**
   * Notes that a game has been put on the board, and sets aside any other that was there.
   * @param {SavedMatch | undefined} playing
   * @param {"front" | "back"} end Where that one joins the queue.
   * @returns {boolean} Whether there was one.
   */
  switchTo(playing, end = "front") {
    const { earlier, playing: last } = this.shelf;
    const left = last && last.address !== playing?.address ? [last] : [];
    const others = earlier.filter(({ address }) => address !== last?.address && address !== playing?.address);
    const kept = others.slice(0, MOST_EARLIER_GAMES - left.length);
    writeStored(this.key, { earlier: end === "front" ? [...left, ...kept] : [...kept, ...left], playing });
    return left.length > 0;
  }
}

widgetStarters.set("player", (root, key) => {
  new PlayableBoard(root, key, root === document.querySelector(".player:not([data-goal])"));
});
