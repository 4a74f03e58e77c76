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
    const { match, held } = moment;
    const { game } = match;
    const choices = awaited(match) === "reader" ? choicesIn(game) : [];
    this.board = this.swapIn(this.boards, this.board, match);
    this.map = this.swapIn(this.maps, this.map, match);
    showControls(this.root);
    this.drawBoard(match, choices, held);
    this.drawWords(match, statusOf(moment));
    this.drawHints(match.hints, choices);
    this.drawButtons(match, hasEarlier);
    this.drawSettings(match);
    this.map.show(game.turns, match.beforeReview.side ?? match.side);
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
  swapIn(pictures, showing, match) {
    const suits = (/** @type {T} */ { frame }) =>
      Number(frame.dataset.points) === pointsOf(match.game.now.spelling) &&
      (frame.dataset.style ?? match.style) === match.style;
    const wanted = pictures.find(suits) ?? showing;
    if (wanted !== showing) showing.frame.replaceWith(wanted.frame);
    return wanted;
  }

  /**
   * @param {Match} match
   * @param {Choice[]} choices
   * @param {number | undefined} held
   * @returns {void}
   */
  drawBoard({ game, hints }, choices, held) {
    const { spelling } = game.now;
    /** @param {number} point */
    const choiceAt = (point) => choices.find((choice) => choice.point === point);
    this.board.show(spelling, held, (index, point) => {
      const choice = choiceAt(index);
      return choice ? say(hints ? "touch-hinted" : "touch-movable", { point, value: worthInWords(choice) }) : point;
    });
    this.board.buttons.forEach((button, point) => {
      const hint = hints ? choiceAt(point)?.outcome : undefined;
      button.classList.toggle("movable", choiceAt(point) !== undefined);
      button.classList.toggle("destination", held !== undefined && point === emptyPoint(spelling));
      button.replaceChildren(hint ? make("span", { className: `badge ${hint}` }, say(`hint-${hint}`)) : "");
    });
  }

  /**
   * @param {Match} match
   * @param {HTMLElement[]} status
   * @returns {void}
   */
  drawWords(match, status) {
    const { words, side } = headlineOf(match);
    // The status repeats the headline for a screen reader, so that it is read out in its place.
    const echo = make("span", { className: "unseen" }, words.cloneNode(true));
    const headline = make("span", { className: side === undefined ? "" : `turn ${SIDES[side]}` }, words);
    write(this.part(".headline"), [headline]);
    write(this.part(".status"), [...status, echo]);
    write(this.part(".record"), [recordOf(match.game)]);
  }

  /**
   * A refusal that would be below the screen goes above the headline. Scrolling is the last resort,
   * since it moves the board from under a finger that may be about to tap again.
   * @returns {void}
   */
  placeRefusal() {
    const status = this.part(".status");
    const refusal = status.querySelector(".refusal");
    status.classList.remove("raised");
    if (!refusal) return;
    status.classList.toggle("raised", refusal.getBoundingClientRect().bottom > innerHeight);
    refusal.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {boolean} isOn
   * @param {Choice[]} choices
   * @returns {void}
   */
  drawHints(isOn, choices) {
    const hints = choices.map((choice) => say("hint-move", { move: choice.move, value: worthInWords(choice) }));
    this.part(".hints").hidden = !isOn;
    this.part(".hints").replaceChildren(...hints.map((hint) => make("li", {}, hint)));
  }

  /**
   * @param {Match} match
   * @param {boolean} hasEarlier
   * @returns {void}
   */
  drawButtons(match, hasEarlier) {
    setAvailable(this.button("undo"), undone(match) !== undefined);
    this.button("resume").hidden = !hasEarlier;
    if (match.goal) return;
    this.button("review").hidden = !losingMove(match.game);
    this.button("hints").setAttribute("aria-pressed", String(match.hints));
  }

  /**
   * @param {Match} match
   * @returns {void}
   */
  drawSettings({ game, opponent, side, style, goal }) {
    if (goal) return;
    const { spelling, phase } = game.now;
    const values = { opponent, side: SIDES[side], points: pointsOf(spelling), style, rules: phase.rules };
    /** @param {string} name */
    const menu = (name) => part(this.root, `select[name=${name}]`, HTMLSelectElement);
    for (const [name, value] of Object.entries(values)) menu(name).value = String(value);
    menu("side").disabled = opponent === "friend";
    write(this.part(".rule"), [say("status-aim"), ...ruleInWords(phase)]);
    this.part(".share > span").replaceChildren();
  }

  /**
   * Copies a link, or failing that shows it ready to be copied.
   * @param {string} link
   * @returns {Promise<void>}
   */
  async share(link) {
    const notice = this.part(".share > span");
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

  /** @returns {boolean} Whether any of the board is in view. */
  get isOnScreen() {
    const { top, bottom } = this.board.frame.getBoundingClientRect();
    return top < innerHeight && bottom > 0;
  }

  /**
   * Scrolls to the board, if need be, when something far from it has changed the game.
   * @returns {void}
   */
  reveal() {
    this.part(".table").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} point
   * @returns {void}
   */
  focusOn(point) {
    this.board.buttons[point].focus();
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement}
   */
  part(selector) {
    return part(this.root, selector);
  }

  /**
   * @param {string} action
   * @returns {HTMLElement}
   */
  button(action) {
    return this.part(`[data-action=${action}]`);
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
   * @param {Turn[]} turns
   * @param {number} side Who would move first from a node that is chosen.
   * @returns {void}
   */
  show(turns, side) {
    const path = turns.map((turn) => stateOf(turn).node);
    const edges = path.slice(1).flatMap((node, index) => [`${path[index]} ${node}`, `${node} ${path[index]}`]);
    for (const edge of this.frame.querySelectorAll("[data-edge]")) {
      edge.classList.toggle("visited", edges.includes(edge.getAttribute("data-edge") ?? ""));
    }
    for (const node of this.nodes) {
      const isCurrent = node.dataset.node === path.at(-1);
      node.classList.toggle("visited", path.includes(node.dataset.node ?? ""));
      node.setAttribute("aria-current", String(isCurrent));
      // The whole network is one tab stop, and the arrow keys move within it.
      if (this.takesFocus) node.tabIndex = isCurrent ? 0 : -1;
      const { spelling, phase } = turns[turns.length - 1];
      const start = findPosition(tablesOf(spelling), withMover(node.dataset.node ?? "", side)) ?? spelling;
      setPreview(node, isCurrent ? { spelling, phase } : chosenTurn(start, phase.rules));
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

/** A damaged address is quoted only this far. */
const LONGEST_QUOTATION = 40;

/**
 * @param {Match} match
 * @returns {{ words: HTMLElement, side?: number }} Whose turn it is or how the game ended, and the
 *   side that this is about.
 */
function headlineOf(match) {
  const { game, goal, opponent } = match;
  const [player, other] = playersAt(game.now);
  const side = moverOf(game.now);
  const isComputers = !isReaders(match, game.now);
  switch (stageOf(match)) {
    case "solved":
      return { words: say("headline-solved") };
    case "draw":
      return { words: say("headline-draw") };
    case "stalemate":
      if (goal) return { words: say("cannot-move", { player }), side };
      return { words: say(isComputers ? "headline-you-win" : "headline-wins", { player: other }), side: 1 - side };
    case "playing":
      if (opponent === "friend") return { words: say("to-move", { player }), side };
      return { words: say(isComputers ? "headline-thinking" : "headline-your-turn", { player }), side };
  }
}

/**
 * @param {Moment} moment
 * @returns {HTMLElement[]} All that is said under the board.
 */
function statusOf({ match, news, refusal, held }) {
  const { game } = match;
  const lastMove = game.played
    .slice(-1)
    .map(({ move }) => say("status-played", { player: playersAt(game.now)[1], move }));
  const isFirstMove = game.played.length === 0 && awaited(match) === "reader";
  const prompt = isFirstMove && news.length === 0 ? [say("status-how")] : lastMove;
  if (refusal) return [asRefusal(refusal), ...remarksOn(match)];
  return [...news, ...(held === undefined ? prompt : [say("status-held")]), ...remarksOn(match)];
}

/**
 * @param {Game} game
 * @returns {HTMLElement} The game so far: its positions if they have letters, and otherwise its moves.
 */
function recordOf(game) {
  /** @param {string[]} items */
  const listed = (items) => make("b", { dir: "ltr" }, items.join(" "));
  if (isLettered(game.now))
    return say("status-record", { names: listed(game.turns.map((turn) => stateOf(turn).name)) });
  if (game.played.length === 0) return say("status-record-empty");
  return say("status-record-moves", { moves: listed(game.played.map(({ move }) => move)) });
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function newStartInWords({ start }) {
  return isLettered(start) ? say("status-new-start", { name: stateOf(start).name }) : say("status-new-start-unnamed");
}

/**
 * @param {Match} match
 * @returns {HTMLElement[]} Whatever there is to add to the headline.
 */
function remarksOn(match) {
  const { game, goal } = match;
  const stage = stageOf(match);
  if (goal) return puzzleInWords(game, goal, stage);
  if (stage === "stalemate") return defeatInWords(game);
  if (stage === "draw") return [say("status-drawn")];
  return game.visits > 1 ? [say("status-repeated")] : [];
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]}
 */
function defeatInWords(game) {
  const [loser, winner] = playersAt(game.now);
  const result = say("status-stalemate", { loser, winner });
  const mistake = losingMove(game);
  if (!mistake) return game.played.length > 0 ? [result, say("status-hopeless", { player: loser })] : [result];
  const { index, better } = mistake;
  const variables = { number: index + 1, move: game.played[index].move, better: better.move };
  return [result, say(better.outcome === "win" ? "status-lost-win" : "status-lost-draw", variables)];
}

/**
 * @param {Game} game
 * @param {{ name: string, par: number }} goal
 * @param {ReturnType<typeof stageOf>} stage
 * @returns {HTMLElement[]}
 */
function puzzleInWords(game, goal, stage) {
  const names = { name: stateOf(game.now).name, goal: goal.name };
  const [plies, par] = [game.played.length, goal.par];
  if (stage === "solved") return [say(plies > par ? "puzzle-solved-slowly" : "puzzle-solved", { plies, par })];
  if (stage === "stalemate") return [say("puzzle-failed", names)];
  return [say("puzzle-at", names), ...(game.visits > 1 ? [say("puzzle-repeated")] : [])];
}

/**
 * @param {Phase} phase
 * @returns {HTMLElement[]} The restriction that is in force, and how long it lasts.
 */
function ruleInWords({ rule, lasts }) {
  return (lasts ? [rule, lasts] : [rule]).map(phraseSpan);
}

/**
 * @param {Match} match
 * @param {number} point
 * @returns {HTMLElement[] | undefined} Why the reader may not move from there, if that is so.
 */
function objectionTo(match, point) {
  const { now, reflex } = match.game;
  if (stageOf(match) !== "playing") return [say("status-over")];
  if (!isReaders(match, now)) return [say("status-wait")];
  const { refusal } = attemptsAt(now, reflex)[point];
  if (refusal?.kind === "restriction") return [say("status-refused"), ...ruleInWords(now.phase)];
  if (refusal?.kind === "turn") return [say("status-turn", { player: playersAt(now)[0] }), phraseSpan(refusal.words)];
  return refusal && [phraseSpan(refusal.words)];
}

/**
 * @param {Worth} worth
 * @returns {HTMLElement}
 */
function worthInWords({ outcome, plies }) {
  return say(`value-${outcome}`, { plies });
}

/**
 * @param {string[]} dropped
 * @returns {HTMLElement[]}
 */
function droppedInWords(dropped) {
  const quoted = dropped.map((text) =>
    say("status-quoted", { text: text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text }),
  );
  return quoted.length > 0 ? [say("status-dropped", { parts: listOf(quoted) })] : [];
}
