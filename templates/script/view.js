// Draws a match: the board, the words about it, the controls and the network. It decides nothing.

class MatchView {
  /**
   * @param {HTMLElement} root
   * @param {Gestures} gestures
   * @param {(node: string) => void} [chooseNode]
   */
  constructor(root, gestures, chooseNode) {
    this.root = root;
    const spares = root.querySelector("template")?.content;
    const pictures = [root, ...(spares ? [document.importNode(spares, true)] : [])];
    /** @param {string} selector */
    const all = (selector) =>
      pictures.flatMap((each) => [...each.querySelectorAll(selector)]).filter((each) => each instanceof HTMLElement);
    this.boards = all(".live").map((frame) => new TouchBoard(frame, gestures));
    this.maps = all(".map").map((frame) => new NetworkMap(frame, chooseNode));
    this.board = this.boards[0];
    this.map = this.maps[0];
  }

  /**
   * @param {Moment} moment
   * @param {boolean} hasEarlier Whether there is a game to bring back.
   * @returns {void}
   */
  draw(moment, hasEarlier) {
    const { match } = moment;
    this.board = this.swapIn(this.boards, this.board, match);
    this.map = this.swapIn(this.maps, this.map, match);
    showControls(this.root);
    this.drawBoard(moment);
    this.drawWords(moment);
    setAvailable(part(this.root, "[data-action=undo]"), undone(match) !== undefined);
    part(this.root, "[data-action=resume]").hidden = !hasEarlier;
    if (!match.goal) this.drawSettings(match);
    this.map.show(match.game, match.beforeReview.side ?? match.side);
    this.placeRefusal();
  }

  /**
   * Puts the picture that suits a match in place of the one that is showing.
   * @template {{ frame: HTMLElement }} T
   * @param {T[]} pictures
   * @param {T} showing
   * @param {Match} match
   * @returns {T}
   */
  swapIn(pictures, showing, { game, style }) {
    const suits = (/** @type {T} */ { frame: { dataset } }) =>
      Number(dataset.points) === game.now.points && (dataset.style ?? style) === style;
    const wanted = pictures.find(suits) ?? showing;
    if (wanted !== showing) showing.frame.replaceWith(wanted.frame);
    return wanted;
  }

  /**
   * The counters, which of them can move, and any hints.
   * @param {Moment} moment
   * @returns {void}
   */
  drawBoard({ match, held }) {
    const { game, hints } = match;
    const choices = stageOf(match) === "reader" ? choicesIn(game) : [];
    const choiceAt = (/** @type {number} */ point) => choices.find((choice) => choice.point === point);
    const worthOf = (/** @type {Choice} */ { outcome, plies }) => say(`value-${outcome}`, { plies });
    this.board.show(game.now.spelling, held, (index, point) => {
      const choice = choiceAt(index);
      return choice ? say(hints ? "touch-hinted" : "touch-movable", { point, value: worthOf(choice) }) : point;
    });
    this.board.buttons.forEach((button, point) => {
      const hint = hints ? choiceAt(point)?.outcome : undefined;
      button.classList.toggle("movable", choiceAt(point) !== undefined);
      button.classList.toggle("destination", held !== undefined && point === emptyPoint(game.now.spelling));
      button.replaceChildren(hint ? make("span", { className: `badge ${hint}` }, say(`hint-${hint}`)) : "");
    });
    const worths = choices.map((choice) => say("hint-move", { move: choice.move, value: worthOf(choice) }));
    part(this.root, ".hints").hidden = !hints;
    part(this.root, ".hints").replaceChildren(...worths.map((worth) => make("li", {}, worth)));
  }

  /**
   * @param {Moment} moment
   * @returns {void}
   */
  drawWords(moment) {
    const { words, side } = headlineOf(moment.match);
    // The status repeats the headline for a screen reader, so that it is read out in its place.
    const echo = make("span", { className: "unseen" }, words.cloneNode(true));
    const headline = make("span", { className: side === undefined ? "" : `turn ${SIDES[side]}` }, words);
    write(part(this.root, ".headline"), [headline]);
    write(part(this.root, ".status"), [...statusOf(moment), echo]);
    write(part(this.root, ".record"), [recordOf(moment.match.game)]);
  }

  /**
   * A refusal that would be below the screen goes above the headline. Scrolling is the last resort,
   * since it moves the board from under a finger that may be about to tap again.
   * @returns {void}
   */
  placeRefusal() {
    const status = part(this.root, ".status");
    const refusal = status.querySelector(".refusal");
    status.classList.remove("raised");
    if (!refusal) return;
    status.classList.toggle("raised", refusal.getBoundingClientRect().bottom > innerHeight);
    refusal.scrollIntoView({ block: "nearest" });
  }

  /**
   * The controls that a puzzle lacks.
   * @param {Match} match
   * @returns {void}
   */
  drawSettings({ game, opponent, side, style, hints }) {
    const { points, rules, phase } = game.now;
    const values = { opponent, side: SIDES[side], points, style, rules };
    const menu = (/** @type {string} */ name) => part(this.root, `select[name=${name}]`, HTMLSelectElement);
    for (const [name, value] of Object.entries(values)) menu(name).value = String(value);
    menu("side").disabled = opponent === "friend";
    part(this.root, "[data-action=review]").hidden = !losingMove(game);
    part(this.root, "[data-action=hints]").setAttribute("aria-pressed", String(hints));
    write(part(this.root, ".rule"), [say("status-aim"), ...phase.rule.map(phraseSpan)]);
    part(this.root, ".share > span").replaceChildren();
  }

  /**
   * Copies a link, or failing that shows it ready to be copied.
   * @param {string} link
   * @returns {Promise<void>}
   */
  async share(link) {
    const notice = part(this.root, ".share > span");
    try {
      await navigator.clipboard.writeText(link);
      notice.replaceChildren(say("share-copied"));
    } catch {
      const box = make("input", { type: "text", readOnly: true, value: link });
      notice.replaceChildren(make("label", {}, say("share-by-hand"), box));
      box.focus();
      box.select();
    }
  }

  /**
   * Scrolls to the board, if need be, when something far from it has changed the game.
   * @returns {void}
   */
  reveal() {
    part(this.root, ".table").scrollIntoView({ block: "nearest" });
  }
}

// The picture of the network under the board.

class NetworkMap {
  /**
   * @param {HTMLElement} frame An element of class `map`.
   * @param {(node: string) => void} [choose] Without it, the nodes stay as the build drew them.
   */
  constructor(frame, choose) {
    this.frame = frame;
    this.nodes = [...frame.querySelectorAll("[data-node]")].filter((node) => node instanceof SVGElement);
    this.takesFocus = Boolean(choose) || this.nodes.some((node) => node.matches("a"));
    frame.addEventListener("keydown", (event) => this.typed(event));
    if (!choose) return;
    frame.addEventListener("click", (event) => {
      const name = targetOf(event, "[data-node]")?.getAttribute("data-node");
      if (!name || isShortcut(event)) return;
      event.preventDefault();
      choose(name);
    });
    part(frame, ".pane svg", SVGSVGElement).setAttribute("role", "group");
    for (const node of this.nodes) {
      node.setAttribute("role", "button");
      node.setAttribute("aria-label", node.dataset.node ?? "");
    }
  }

  /**
   * Lights up a game.
   * @param {Game} game
   * @param {number} side Who would move first from a node that is chosen.
   * @returns {void}
   */
  show({ positions, now }, side) {
    const path = positions.map(({ state }) => state.node);
    const edges = path.slice(1).flatMap((node, index) => [`${path[index]} ${node}`, `${node} ${path[index]}`]);
    for (const edge of this.frame.querySelectorAll("[data-edge]")) {
      edge.classList.toggle("visited", edges.includes(edge.getAttribute("data-edge") ?? ""));
    }
    for (const node of this.nodes) {
      const name = node.dataset.node ?? "";
      const isCurrent = name === now.state.node;
      node.classList.toggle("visited", path.includes(name));
      node.setAttribute("aria-current", String(isCurrent));
      // The whole network is one tab stop, and the arrow keys move within it.
      if (this.takesFocus) node.tabIndex = isCurrent ? 0 : -1;
      node.dataset.preview = (isCurrent ? now : now.startAt(withMover(name, side))).address;
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  typed(event) {
    const index = this.nodes.findIndex((node) => node === event.target);
    if (index < 0 || isShortcut(event)) return;
    const isPress = ["Enter", " "].includes(event.key);
    if (isPress || arrowStep(event)) event.preventDefault();
    if (isPress) activate(this.nodes[index]);
    if (!arrowStep(event)) return;
    const next = this.nodes[(index + arrowStep(event) + this.nodes.length) % this.nodes.length];
    for (const node of this.nodes) node.tabIndex = node === next ? 0 : -1;
    next.focus();
  }
}

// What the board says about a match.

/**
 * @param {Match} match
 * @returns {{ words: HTMLElement, side?: number }} Whose turn it is or how the game ended, and the
 *   side that this is about.
 */
function headlineOf(match) {
  const { game, goal, opponent } = match;
  const [player, other] = game.now.players;
  const side = game.now.mover;
  const winning = isReaders(match, game.now) ? "headline-wins" : "headline-you-win";
  switch (stageOf(match)) {
    case "solved":
      return { words: say("headline-solved") };
    case "draw":
      return { words: say("headline-draw") };
    case "stalemate":
      if (goal) return { words: say("cannot-move", { player }), side };
      return { words: say(winning, { player: other }), side: 1 - side };
    case "computer":
      return { words: say("headline-thinking", { player }), side };
    case "reader":
      return { words: say(opponent === "friend" ? "to-move" : "headline-your-turn", { player }), side };
  }
}

/**
 * @param {Moment} moment
 * @returns {HTMLElement[]} All that is said under the board.
 */
function statusOf({ match, news, refusal, held }) {
  const { now, played } = match.game;
  const remarks = match.goal ? remarksOnPuzzle(match.game, match.goal) : remarksOnGame(match.game);
  if (refusal) return [asRefusal(refusal), ...remarks];
  if (held !== undefined) return [...news, say("status-held"), ...remarks];
  if (played.length === 0 && news.length === 0 && stageOf(match) === "reader") return [say("status-how"), ...remarks];
  const lastMove = played.slice(-1).map(({ move }) => say("status-played", { player: now.players[1], move }));
  return [...news, ...lastMove, ...remarks];
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]} Whatever there is to add to the headline.
 */
function remarksOnGame(game) {
  if (game.isDrawn) return [say("status-drawn")];
  if (game.now.moves.length > 0) return game.visitsTo(game.now) > 1 ? [say("status-repeated")] : [];
  const [loser, winner] = game.now.players;
  const result = say("status-stalemate", { loser, winner });
  const mistake = losingMove(game);
  if (!mistake) return game.played.length > 0 ? [result, say("status-hopeless", { player: loser })] : [result];
  const { index, better } = mistake;
  const variables = { number: index + 1, move: game.played[index].move, better: better.move };
  return [result, say(better.outcome === "win" ? "status-lost-win" : "status-lost-draw", variables)];
}

/**
 * @param {Game} game
 * @param {Goal} goal
 * @returns {HTMLElement[]}
 */
function remarksOnPuzzle(game, { name: goal, par }) {
  const [name, plies] = [game.now.state.name, game.played.length];
  if (name === goal) return [say(plies > par ? "puzzle-solved-slowly" : "puzzle-solved", { plies, par })];
  if (game.now.moves.length === 0) return [say("puzzle-failed", { name, goal })];
  return [say("puzzle-at", { name, goal }), ...(game.visitsTo(game.now) > 1 ? [say("puzzle-repeated")] : [])];
}

/**
 * @param {Game} game
 * @returns {HTMLElement} The game so far: its positions if they have letters, and otherwise its moves.
 */
function recordOf({ now, positions, played }) {
  const listed = (/** @type {string[]} */ items) => make("b", { dir: "ltr" }, items.join(" "));
  if (now.isLettered) return say("status-record", { names: listed(positions.map(({ state }) => state.name)) });
  if (played.length === 0) return say("status-record-empty");
  return say("status-record-moves", { moves: listed(played.map(({ move }) => move)) });
}

/**
 * @param {Match} match
 * @param {number} point
 * @returns {HTMLElement[] | undefined} Why the reader may not move from there, if that is so.
 */
function objectionTo(match, point) {
  const { now } = match.game;
  if (stageOf(match) !== "reader") return [say(stageOf(match) === "computer" ? "status-wait" : "status-over")];
  const { refusal } = now.attempts[point];
  if (refusal?.kind === "restriction") return [say("status-refused"), ...now.phase.rule.map(phraseSpan)];
  if (refusal?.kind === "turn") return [say("status-turn", { player: now.players[0] }), phraseSpan(refusal.words)];
  return refusal && [phraseSpan(refusal.words)];
}
