// A match as the fragment of a URL. Addresses get shared, so this format must stay readable:
//   #from=BBBBWWWW/.&rules=ascher&ply=0&moves=4-c,5-4&opponent=friend&side=black&style=star&hints=on
// Every key is optional. The large view, in `large-view.js`, reads and writes one more, `view`.

/** The opponent of an address that names none. It differs from a new visitor's, as shared links rely on it. */
const UNNAMED_OPPONENT = "fallible";

/** What an email or a chat may leave on the end of a link. */
const STRAY_ENDING = /[\s.,;:!?'"’”…)\]>]$/;

/**
 * @param {Match} match
 * @param {Setup} setup
 * @returns {string}
 */
function addressOf({ game, opponent, side, style, hints }, setup) {
  const { spelling, phase } = game.start;
  const fields = [
    `from=${spelling}`,
    `rules=${phase.rules}`,
    tablesOf(spelling).rules[phase.rules].phases.length > 1 && `ply=${phase.ply}`,
    game.played.length > 0 && `moves=${game.played.map((attempt) => attempt.move).join(",")}`,
    `opponent=${opponent}`,
    `side=${SIDES[side]}`,
    (style !== STYLES[0] || style !== setup.style) && `style=${style}`,
    hints && "hints=on",
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

/**
 * Keeps all that is good in an address.
 * @param {string} address
 * @param {Setup} setup
 * @returns {Promise<{ match: Match, dropped: string[] } | { unloaded: number }>} The match and what
 *   had to be left out of it, or the size whose tables could not be had.
 */
async function readAddress(address, setup) {
  const fields = new Fields(address);
  const points = pointsIn(fields, setup);
  const tables = await loadTables(points);
  if (!tables) return { unloaded: points };

  fields.take("points", (text) => (text === String(points) ? text : undefined));
  const hasStart = fields.peek("from") !== undefined;
  const from = fields.take("from", (text) => findPosition(tables, text) ?? findPosition(tables, `${text}.`));
  const ruleSets = Object.keys(tables.rules);
  const rules = fields.choose("rules", ruleSets) ?? ruleSets[0];
  const ply = fields.take("ply", (text) => (/^\d+$/.test(text) ? Number(text) : undefined));
  const start = new Game(turnAt(from ?? tables.opening, rules, ply), setup.reflex);
  const side = fields.choose("side", SIDES);
  const match = {
    // If `from` cannot be read, its moves are left out, as they make no sense from the opening.
    game: hasStart && !from ? start : playOut(start, fields),
    opponent: fields.choose("opponent", OPPONENTS) ?? UNNAMED_OPPONENT,
    side: side ? SIDES.indexOf(side) : moverOf(start.now),
    style: fields.choose("style", STYLES) ?? setup.style,
    hints: fields.choose("hints", ["on", "off"]) === "on",
    goal: setup.goal,
    beforeReview: {},
  };
  return { match, dropped: fields.leftovers() };
}

/**
 * @param {Match} match
 * @param {Setup} setup
 * @returns {SavedMatch}
 */
function savedFrom(match, setup) {
  return { address: addressOf(match, setup), beforeReview: match.beforeReview };
}

/**
 * @param {SavedMatch} saved
 * @param {Setup} setup
 * @returns {ReturnType<typeof readAddress>}
 */
async function readSaved({ address, beforeReview = {} }, setup) {
  const read = await readAddress(address, setup);
  return "match" in read ? { ...read, match: { ...read.match, beforeReview } } : read;
}

/**
 * @param {Fields} fields
 * @param {Setup} setup
 * @returns {number} The size that `from` has, or else `points`, or else the author's board.
 */
function pointsIn(fields, setup) {
  const from = retyped(fields.peek("from") ?? "");
  const isLetter = /^~?[a-z]\b(?!\.*[bw/])/i.test(from);
  const sizes = [
    isLetter ? LETTERED_POINTS : from.match(/[bw.]*(?=\/)/i)?.[0].length,
    parseInt(fields.peek("points") ?? ""),
  ];
  return sizes.find((points) => points && points in TABLE_FILES) ?? pointsOf(setup.from);
}

/**
 * @param {Game} start
 * @param {Fields} fields
 * @returns {Game} The game as far as its moves are legal.
 */
function playOut(start, fields) {
  const moves = fields.take("moves", (text) => (text ? text.split(",") : [])) ?? [];
  /** @type {Attempt[]} */
  const played = [];
  for (const [index, text] of moves.entries()) {
    const legal = movesAt(played.at(-1)?.next ?? start.now, start.reflex);
    const move = fields.trimming(text, (name) => legal.find((attempt) => attempt.move === name.toLowerCase()));
    if (!move) {
      fields.dropped.push(moves.slice(index).join(","));
      break;
    }
    played.push(move);
  }
  return new Game(start.now, start.reflex, played);
}

/** The keys and values of an address, and a note of whatever is not used. */
class Fields {
  /** @param {string} address */
  constructor(address) {
    this.unread = fieldsIn(address);
    /** @type {string[]} */
    this.dropped = [];
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  peek(key) {
    return this.unread.find(([name]) => name === key)?.[1];
  }

  /**
   * @template T
   * @param {string} key
   * @param {(text: string) => T | undefined} read
   * @returns {T | undefined}
   */
  take(key, read) {
    const text = this.peek(key);
    const value = text === undefined ? undefined : this.trimming(text, read);
    if (value !== undefined) this.unread = this.unread.filter((field) => field[0] !== key || field[1] !== text);
    return value;
  }

  /**
   * @param {string} key
   * @param {string[]} choices
   * @returns {string | undefined}
   */
  choose(key, choices) {
    return this.take(key, (text) => choices.find((choice) => choice === text.toLowerCase()));
  }

  /**
   * Reads some text, with as little punctuation taken off its end as will do.
   * @template T
   * @param {string} text
   * @param {(text: string) => T | undefined} read
   * @returns {T | undefined}
   */
  trimming(text, read) {
    let kept = text;
    while (read(kept) === undefined && STRAY_ENDING.test(kept)) kept = kept.slice(0, -1);
    const value = read(kept);
    if (value !== undefined) this.dropped.push(text.slice(kept.length));
    return value;
  }

  /** @returns {string[]} */
  leftovers() {
    const unread = this.unread.map(([key, text]) => (text ? `${key}=${text}` : key));
    return [...this.dropped, ...unread].filter(Boolean);
  }
}
