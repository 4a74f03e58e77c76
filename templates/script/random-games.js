// Plays games at random, one to watch or many at once, and sets a class's own results beside them.

const WATCHED_MOVE_TIME = 450;

class RandomGames {
  /**
   * @param {HTMLElement} root
   * @param {string} key What to remember its games by.
   */
  constructor(root, key) {
    this.root = root;
    this.from = root.dataset.from ?? "";
    this.board = new LiveBoard(part(root, ".live"));
    this.rows = [...root.querySelectorAll("tbody tr")].filter((row) => row instanceof HTMLElement);
    this.longest = this.rows.map((row) => Number(row.dataset.longest ?? Infinity));
    this.boxes = [...root.querySelectorAll("input")];
    this.tally = emptyTally(this.longest);
    /** @type {Playout | undefined} The game that is being watched, so far. */
    this.watched = undefined;
    this.timer = 0;

    root.addEventListener("click", (event) => {
      const button = targetOf(event, "[data-games]");
      if (button) this.play(Number(button.getAttribute("data-games")));
      if (targetOf(event, "[data-action=clear]")) this.clear();
    });
    root.addEventListener("input", () => {
      this.draw();
      memory.save();
    });
    new LargeView(part(root, ".trial"), part(root, ".buttons.others"), key, false);
    memory.keep(key, {
      save: () => ({ tally: this.tally, typed: this.boxes.map((box) => box.value) }),
      restore: (saved) => {
        this.tally = saved?.tally ?? emptyTally(this.longest);
        this.boxes.forEach((box, index) => (box.value = saved?.typed[index] ?? ""));
        this.draw();
      },
    });
    showControls(root);
  }

  /**
   * A game that is being watched is finished first, since to drop the long ones would bias the tally.
   * @param {number} games One is played slowly.
   * @returns {Promise<void>}
   */
  async play(games) {
    const points = pointsOf(this.from);
    if (!(await loadTables(points))) {
      write(this.headline, [say("status-unloaded", { points })]);
      return;
    }
    const { watched } = this;
    const start = turnAt(this.from, this.root.dataset.rules ?? "", Number(this.root.dataset.ply ?? Infinity));
    if (watched) this.finish([playAtRandom(watched.end, watched.moves)]);
    if (games > 1) this.finish(Array.from({ length: games }, () => playAtRandom(start)));
    else if (!watched) this.watch({ end: start, moves: 0 });
  }

  /**
   * @param {Playout} game
   * @returns {void}
   */
  watch(game) {
    const next = afterRandomMove(game.end);
    if (!next) {
      this.finish([game]);
      return;
    }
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
    for (const game of games) addToTally(this.tally, game, this.longest);
    const { end, moves } = games[games.length - 1];
    const winner = playersAt(end)[1];
    this.board.show(end.spelling);
    write(this.headline, [say("random-ended", { player: winner, moves })]);
    this.draw();
    memory.save();
  }

  /** @returns {void} */
  clear() {
    this.setWatched(undefined);
    this.tally = emptyTally(this.longest);
    this.board.show(this.from);
    write(this.headline, []);
    this.draw();
    memory.save();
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

  /** @returns {HTMLElement} */
  get headline() {
    return part(this.root, ".headline");
  }

  /** @returns {void} */
  draw() {
    const { tally: classTally, remark } = readClassResults(this.root, this.longest);
    const { games, blackWins, moves } = this.tally;
    const mean = meanLength(moves, games);
    const player = part(this.root, ".first-player").firstChild ?? "";
    const summary = games > 0 ? [say("random-summary", { games, player, wins: blackWins, mean })] : [];
    write(part(this.root, ".status"), summary);
    write(part(this.root, ".remark"), remark ? [remark] : []);
    drawShares(part(this.root, ".shares"), this.tally, classTally);
    drawLengths(this.rows, this.tally, classTally);
  }
}

// Playing and counting. The moves are looked up in the tables, like any others.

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

/**
 * @typedef {object} Playout A random game, so far.
 * @property {Turn} end
 * @property {number} moves
 */

/**
 * Where the moves from each turn lead. A thousand games meet the same few positions again and again.
 * @type {Map<string, Turn[]>}
 */
const knownResults = new Map();

/**
 * @param {Turn} turn
 * @returns {Turn | undefined} After any one of the legal moves. Nothing, if the game is over.
 */
function afterRandomMove(turn) {
  const key = `${turn.spelling} ${turn.phase.rules} ${turn.phase.ply}`;
  const results = knownResults.get(key) ?? movesAt(turn, false).map((move) => move.next);
  knownResults.set(key, results);
  return results[Math.floor(Math.random() * results.length)];
}

/**
 * @param {Turn} from
 * @param {number} [moves] How many have been made already.
 * @returns {Playout}
 */
function playAtRandom(from, moves = 0) {
  const game = { end: from, moves };
  for (let next = afterRandomMove(from); next; next = afterRandomMove(next)) {
    game.end = next;
    game.moves += 1;
  }
  return game;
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
 * @param {Playout} game
 * @param {number[]} longest
 * @returns {void}
 */
function addToTally(tally, { end, moves }, longest) {
  tally.games += 1;
  tally.blackWins += Number(SIDES[moverOf(end)] === "white");
  addLength(tally, moves, longest);
  if (tally.games % Math.ceil(tally.games / SHARES_NOTED) === 0) {
    tally.shares.push([tally.games, tally.blackWins / tally.games]);
  }
}

/**
 * @param {Tally} tally
 * @param {number} moves In one game.
 * @param {number[]} longest
 * @returns {void}
 */
function addLength(tally, moves, longest) {
  tally.moves += moves;
  tally.bars[longest.findIndex((most) => moves <= most)] += 1;
}

/**
 * @param {number} moves In all the games.
 * @param {number} games
 * @returns {number} To one decimal place.
 */
function meanLength(moves, games) {
  return Math.round((10 * moves) / games) / 10;
}

// What a teacher has typed of a class's own games.

/**
 * @param {Element} root It holds the boxes, any of which may be empty.
 * @param {number[]} longest The most moves that each bar takes.
 * @returns {{ tally: Tally, remark?: HTMLElement }} The remark sums up the lengths, or is a refusal.
 */
function readClassResults(root, longest) {
  const tally = emptyTally(longest);
  const typed = ["games", "wins", "lengths"].map((name) => part(root, `[name=${name}]`, HTMLInputElement).value);
  const [games, wins] = typed;
  const notNumber = typed.flatMap(wordsIn).find((word) => !/^\d{1,6}$/.test(word));
  const notSingle = [games, wins].find((text) => wordsIn(text).length > 1);
  const text = notNumber ?? notSingle;
  if (text) return { tally, remark: asRefusal([say("random-not-a-number", { text })]) };

  const [played, won, lengths] = typed.map((text) => wordsIn(text).map(Number));
  if (won[0] > played[0]) return { tally, remark: asRefusal([say("random-too-many-wins")]) };
  if (played.length > 0 && won.length > 0) Object.assign(tally, { games: played[0], blackWins: won[0] });
  if (lengths.length === 0) return { tally };
  for (const moves of lengths) addLength(tally, moves, longest);
  const mean = meanLength(tally.moves, lengths.length);
  return { tally, remark: say("random-class-mean", { games: lengths.length, mean }) };
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function wordsIn(text) {
  return text.normalize("NFKC").match(/[^\s,;]+/g) ?? [];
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
    mark.toggleAttribute("hidden", games === 0);
    mark.setAttribute("cx", `${(100 * games) / most}%`);
    mark.setAttribute("cy", `${100 - (100 * blackWins) / (games || 1)}%`);
    part(chart, `.legend .${name} b`).replaceChildren(games > 0 ? inPercent(blackWins / games) : "");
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
  const sharesOf = ({ bars }) => bars.map((games) => games / bars.reduce((sum, more) => sum + more));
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

widgetStarters.set("random-games", (root, key) => new RandomGames(root, key));
