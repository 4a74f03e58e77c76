// A match as the fragment of a URL. Addresses get shared, so this format must stay readable:
//   #from=BBBBWWWW/.&rules=ascher&ply=0&moves=4-c,5-4&opponent=friend&side=black&style=star&hints=on
// Every key is optional. The large view, in `large-view.js`, reads and writes one more, `view`.

/** The opponent of an address that names none. It differs from a new visitor's, as shared links rely on it. */
const UNNAMED_OPPONENT = "fallible";

/** What an email or a chat may leave on the end of a link. */
const STRAY_ENDING = /[\s.,;:!?'"’”…)\]>]$/;

/** A damaged address is quoted only this far. */
const LONGEST_QUOTATION = 40;

/**
 * `beforeReview` is kept out of the address, which may be shared.
 * @typedef {{ address: string, beforeReview?: Match["beforeReview"] }} SavedMatch
 */

/**
 * @param {Match} match
 * @param {Setup} setup
 * @returns {SavedMatch}
 */
function saveMatch({ game, opponent, side, style, hints, beforeReview }, setup) {
  const { spelling, tables, rules, ply } = game.start;
  const fields = [
    `from=${spelling}`,
    `rules=${rules}`,
    tables.rules[rules].phases.length > 1 && `ply=${ply}`,
    game.played.length > 0 && `moves=${game.played.map((attempt) => attempt.move).join(",")}`,
    `opponent=${opponent}`,
    `side=${SIDES[side]}`,
    (style !== STYLES[0] || style !== setup.style) && `style=${style}`,
    hints && "hints=on",
  ];
  return { address: `#${fields.filter(Boolean).join("&")}`, beforeReview };
}

/**
 * Keeps all that is good in an address.
 * @param {SavedMatch} saved
 * @param {Setup} setup
 * @returns {Promise<{ match?: Match, news: HTMLElement[] }>} The match and what had to be left out
 *   of it, or else why it cannot be opened.
 */
async function readMatch({ address, beforeReview = {} }, setup) {
  const fields = new Fields(address);
  const points = pointsIn(fields, setup);
  const tables = await loadTables(points);
  if (!tables) return { news: [say("status-unloaded", { points })] };

  fields.choose("points", [String(points)]);
  const hasStart = fields.peek("from") !== undefined;
  const from = fields.take("from", (text) => findSpelling(tables, text) ?? findSpelling(tables, `${text}.`));
  const rules = fields.choose("rules", Object.keys(tables.rules));
  const ply = fields.take("ply", (text) => (/^\d+$/.test(text) ? Number(text) : undefined));
  const start = new Position(from ?? tables.opening, { rules, ply, reflex: setup.reflex });
  const side = fields.choose("side", SIDES);
  const match = {
    // If `from` cannot be read, its moves are left out, as they make no sense from the opening.
    game: new Game(start, hasStart && !from ? [] : movesIn(fields, start)),
    opponent: fields.choose("opponent", OPPONENTS) ?? UNNAMED_OPPONENT,
    side: side ? SIDES.indexOf(side) : start.mover,
    style: fields.choose("style", STYLES) ?? setup.style,
    hints: fields.choose("hints", ["on", "off"]) === "on",
    goal: setup.goal,
    beforeReview,
  };
  return { match, news: fields.leftoversInWords() };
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
 * @param {Fields} fields
 * @param {Position} start
 * @returns {Attempt[]} As far as they are legal.
 */
function movesIn(fields, start) {
  const texts = fields.take("moves", (text) => (text ? text.split(",") : [])) ?? [];
  /** @type {Attempt[]} */
  const played = [];
  for (const text of texts) {
    const { moves } = played.at(-1)?.next ?? start;
    const move = fields.trimming(text, (name) => moves.find((attempt) => attempt.move === name.toLowerCase()));
    if (!move) break;
    played.push(move);
  }
  fields.dropped.push(texts.slice(played.length).join(","));
  return played;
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

  /** @returns {HTMLElement[]} */
  leftoversInWords() {
    const unread = this.unread.map(([key, text]) => (text ? `${key}=${text}` : key));
    const quoted = [...this.dropped, ...unread].filter(Boolean).map((whole) => {
      const text = whole.length > LONGEST_QUOTATION ? `${whole.slice(0, LONGEST_QUOTATION)}…` : whole;
      return say("status-quoted", { text });
    });
    return quoted.length > 0 ? [say("status-dropped", { parts: listOf(quoted) })] : [];
  }
}
