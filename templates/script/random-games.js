// Plays games at random, one to watch or many at once, and sets a class's own results beside them.

const WATCHED_MOVE_TIME = 450;

/** Once there are more games than this, the share is noted less and less often. */
const SHARES_NOTED = 100;

/**
 * @typedef {object} Tally It is plain data, and stays small however many games there are.
 * @property {number} games
 * @property {number} blackWins
 * @property {number} moves
 * @property {number[]} bars How many games fell in each bar of the chart of lengths.
 * @property {[number, number][]} shares Black's share of the wins after so many games.
 */

/** @typedef {{ end: Position, moves: number }} Playout A random game, so far. */

/** @typedef {{ tally: Tally, figures: string[] }} Results The games on screen, and what is in each box. */

class RandomGames {
  /**
   * @param {HTMLElement} root
   * @param {string} key What to remember its games by.
   */
  constructor(root, key) {
    this.root = root;
    this.from = root.dataset.from ?? "";
    this.board = new LiveBoard(part(root, ".live"));
    this.headline = part(root, ".headline");
    this.rows = [...root.querySelectorAll("tbody tr")].filter((row) => row instanceof HTMLElement);
    /** The most moves that each bar takes. */
    this.longest = this.rows.map((row) => Number(row.dataset.longest ?? Infinity));
    this.boxes = [...root.querySelectorAll("input")];
    this.tally = emptyTally(this.longest);
    /** @type {Playout | undefined} The game that is being watched, so far. */
    this.watched = undefined;
    this.timer = 0;
    this.mean = Number(root.dataset.mean);
    this.storageKey = `random games ${location.pathname} ${key}`;

    const meanMark = make("b", { className: "mean" }, say("random-computed-mean", { mean: this.mean }));
    part(this.rows[this.barOf(this.mean)], ".bars").append(meanMark);

    onActions(root, {
      play: (button) => this.play(Number(button.getAttribute("data-games"))),
      clear: () => this.clear(),
    });
    root.addEventListener("input", () => this.update());
    new LargeView(part(root, ".trial"), part(root, ".buttons.others"), key, false);
    memory.keepers.set(key, { save: () => this.results, restore: (saved) => this.restore(saved) });
    // Back may bring the page out of the browser's cache, with older results than the tab's.
    addEventListener("pageshow", (event) => event.persisted && this.restore(this.results));
    showControls(root);
  }

  /** @returns {Results} */
  get results() {
    return { tally: this.tally, figures: this.boxes.map((box) => box.value) };
  }

  /**
   * The tab's copy comes first: it is the latest, and is there for a reader who comes back by a link.
   * @param {Results | undefined} saved
   * @returns {void}
   */
  restore(saved) {
    const results = readStored(this.storageKey) ?? saved;
    this.tally = results?.tally ?? emptyTally(this.longest);
    this.boxes.forEach((box, index) => (box.value = results?.figures?.[index] ?? ""));
    this.draw();
  }

  /** @returns {void} */
  update() {
    this.draw();
    writeStored(this.storageKey, this.results);
    memory.save();
  }

  /**
   * A game that is being watched is finished first, since to drop the long ones would bias the tally.
   * @param {number} games One is played slowly.
   * @returns {Promise<void>}
   */
  async play(games) {
    const points = pointsOf(this.from);
    if (!(await loadTables(points))) return write(this.headline, [say("status-unloaded", { points })]);
    const { watched } = this;
    const { rules, ply = Infinity } = this.root.dataset;
    const fresh = { end: new Position(this.from, { rules, ply: Number(ply) }), moves: 0 };
    if (watched) this.finish([playedOut(watched)]);
    if (games > 1) this.finish(Array.from({ length: games }, () => playedOut(fresh)));
    else if (!watched) this.watch(fresh);
  }

  /**
   * @param {Playout} game
   * @returns {void}
   */
  watch(game) {
    const next = anyOf(game.end.moves)?.next;
    if (!next) return this.finish([game]);
    this.setWatched(game);
    this.board.show(game.end.spelling);
    write(this.headline, [say("random-so-far", { moves: game.moves })]);
    this.timer = setTimeout(() => this.watch({ end: next, moves: game.moves + 1 }), WATCHED_MOVE_TIME);
  }

  /**
   * Counts some games, and shows how the last one ended.
   * @param {Playout[]} games
   * @returns {void}
   */
  finish(games) {
    this.setWatched(undefined);
    const { tally } = this;
    for (const { end, moves } of games) {
      tally.games += 1;
      tally.blackWins += Number(SIDES[end.mover] === "white");
      tally.moves += moves;
      tally.bars[this.barOf(moves)] += 1;
      const isNoted = tally.games % Math.ceil(tally.games / SHARES_NOTED) === 0;
      if (isNoted) tally.shares.push([tally.games, tally.blackWins / tally.games]);
    }
    const { end, moves } = games[games.length - 1];
    this.board.show(end.spelling);
    write(this.headline, [say("random-ended", { player: end.players[1], moves })]);
    this.update();
  }

  /**
   * @param {number} moves In one game.
   * @returns {number} The index of its bar.
   */
  barOf(moves) {
    return this.longest.findIndex((most) => moves <= most);
  }

  /** @returns {void} */
  clear() {
    this.setWatched(undefined);
    this.tally = emptyTally(this.longest);
    this.board.show(this.from);
    write(this.headline, []);
    this.update();
  }

  /**
   * @param {Playout | undefined} game
   * @returns {void}
   */
  setWatched(game) {
    clearTimeout(this.timer);
    this.watched = game;
    this.root.classList.toggle("watching", game !== undefined);
  }

  /** @returns {void} */
  draw() {
    const { tally: classTally, remarks } = readClassResults(this.boxes, this.longest);
    const { games, blackWins } = this.tally;
    const mean = meanLength(this.tally);
    const player = part(this.root, ".first-player").firstChild ?? "";
    const summary = games > 0 ? [say("random-summary", { games, player, wins: blackWins, mean })] : [];
    write(part(this.root, ".status"), summary);
    write(part(this.root, ".remark"), remarks);
    drawShares(part(this.root, ".shares"), this.tally, classTally);
    drawLengths(this.rows, this.tally, classTally);
    for (const [name, number] of Object.entries({ screen: mean, room: meanLength(classTally), computed: this.mean })) {
      part(this.root, `tfoot .${name}`).replaceChildren(number ? say("number", { number }) : "");
    }
  }
}

/**
 * @param {Playout} game
 * @returns {Playout} The same, played at random to its end.
 */
function playedOut({ end, moves }) {
  for (; end.moves.length > 0; moves += 1) end = anyOf(end.moves).next;
  return { end, moves };
}

/**
 * @param {number[]} longest The most moves that each bar takes.
 * @returns {Tally}
 */
function emptyTally(longest) {
  return { games: 0, blackWins: 0, moves: 0, bars: longest.map(() => 0), shares: [] };
}

/**
 * @param {Tally} tally
 * @returns {number} To one decimal place.
 */
function meanLength({ moves, games }) {
  return Math.round((10 * moves) / games) / 10;
}

// What a teacher has copied from the class's sheet. An empty box is read as NaN, which fails every
// comparison and is not drawn.

/**
 * @param {HTMLInputElement[]} boxes The games, the wins and the moves, and then one for each bar.
 * @param {number[]} longest The most moves that each bar takes.
 * @returns {{ tally: Tally, remarks: HTMLElement[] }} What can be charted, and what is missing or cannot be.
 */
function readClassResults(boxes, longest) {
  const nothing = emptyTally(longest);
  const figures = boxes.map((box) => wholeNumber(box.value));
  const [games, blackWins, moves, ...squares] = figures;
  const tally = { games, blackWins, moves, bars: squares.map((count) => count || 0), shares: [] };

  const mistyped = boxes.find((box, index) => box.value.trim() && Number.isNaN(figures[index]));
  const fault = mistyped ? say("random-not-a-number", { text: mistyped.value }) : contradiction(tally, longest);
  if (fault) return { tally: nothing, remarks: [asRefusal([fault])] };
  if (figures.every(Number.isNaN)) return { tally: nothing, remarks: [] };

  const empty = boxes.slice(0, 3).filter((box) => !box.value.trim());
  const labels = empty.map((box) => box.previousElementSibling ?? "");
  const remarks = labels.length > 0 ? [say("random-missing", { boxes: listOf(labels) })] : [];
  const shaded = sumOf(tally.bars);
  if (shaded < games) remarks.push(say("random-squares", { squares: shaded, games }));
  if (shaded !== games) tally.bars = nothing.bars;
  return { tally: games > 0 ? tally : nothing, remarks };
}

/**
 * @param {Tally} tally
 * @param {number[]} longest
 * @returns {HTMLElement | undefined} Why these figures cannot all be right.
 */
function contradiction({ games, blackWins, moves, bars }, longest) {
  const squares = sumOf(bars);
  const unshaded = games - squares;
  // A game has at least one move more than the bar before its own takes.
  const least = games + sumOf(bars.map((count, bar) => count * (longest[bar - 1] ?? 0)));
  const most = unshaded === 0 ? sumOf(bars.map((count, bar) => count && count * longest[bar])) : Infinity;
  if (games === 0) return say("random-no-games");
  if (blackWins > games) return say("random-too-many-wins");
  if (unshaded < 0) return say("random-squares", { squares, games });
  if (moves < least) return say("random-too-few-moves", { moves: least });
  if (moves > most) return say("random-too-many-moves", { moves: most });
  return undefined;
}

/**
 * Thousands may be set apart by a space or by the edition's own mark. Any other mark may be a decimal point.
 * @param {string} text
 * @returns {number} NaN, if it is not one whole number.
 */
function wholeNumber(text) {
  const spaced = text
    .trim()
    .replaceAll(NUMBER_STYLES[0].groupMark || " ", " ")
    .normalize("NFKC");
  return /^(\d{1,9}|[1-9]\d{0,2}( \d{3}){1,2})$/.test(spaced) ? Number(spaced.replaceAll(" ", "")) : NaN;
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function sumOf(numbers) {
  return numbers.reduce((sum, more) => sum + more, 0);
}

// The two charts, which the page has set out. Each series has a CSS class: `screen` for the games played
// here, `room` for a class's own, and `computed`.

/**
 * @param {number} share
 * @returns {HTMLElement} To one decimal place.
 */
function inPercent(share) {
  return say("number-percent", { number: Math.round(share * 1000) / 10 });
}

/**
 * @param {Element} chart
 * @param {Tally} screen
 * @param {Tally} classTally The class's own results.
 * @returns {void}
 */
function drawShares(chart, screen, classTally) {
  const most = Math.max(10, screen.games, classTally.games);
  const latest = screen.games > 0 ? [[screen.games, screen.blackWins / screen.games]] : [];
  const points = [...screen.shares, ...latest].map(([games, share]) => `${games / most},${1 - share}`);
  part(chart, "polyline", SVGElement).setAttribute("points", points.join(" "));
  for (const [name, { games, blackWins }] of Object.entries({ screen, room: classTally })) {
    const mark = part(chart, `circle.${name}`, SVGElement);
    const share = blackWins / games;
    mark.toggleAttribute("hidden", Number.isNaN(share));
    mark.setAttribute("cx", `${(100 * games) / most}%`);
    mark.setAttribute("cy", `${100 - 100 * (share || 0)}%`);
    part(chart, `.legend .${name} b`).replaceChildren(Number.isNaN(share) ? "" : inPercent(share));
  }
  part(chart, ".most").replaceChildren(say("number", { number: most }));
}

/**
 * @param {HTMLElement[]} rows One for each bar.
 * @param {Tally} screen
 * @param {Tally} classTally
 * @returns {void}
 */
function drawLengths(rows, screen, classTally) {
  /** @param {Tally} tally */
  const sharesOf = ({ bars }) => bars.map((games) => games / sumOf(bars));
  const computed = rows.map((row) => Number(row.dataset.share));
  const series = { screen: sharesOf(screen), room: sharesOf(classTally), computed };
  const widest = Math.max(...Object.values(series).flat().filter(Number.isFinite));
  for (const [name, shares] of Object.entries(series)) {
    for (const [index, row] of rows.entries()) {
      const share = shares[index];
      part(row, `.bars .${name}`).style.width = `${(100 * (share || 0)) / widest}%`;
      part(row, `td.${name}`).replaceChildren(Number.isFinite(share) ? inPercent(share) : "");
    }
  }
}

startEach("random-games", (root, key) => new RandomGames(root, key));
