// Shows the position that a name or a node stands for, on a card beside it. `main.js` says when.

/** In milliseconds. A pointer that only passes over a name opens nothing. */
const PREVIEW_DELAY = 200;

/** In pixels, between the card and its name, and between the card and the edge of the screen. */
const PREVIEW_GAP = 8;

const previewCard = make("div", { id: "position-preview", className: "screen-only", hidden: true });
previewCard.setAttribute("role", "tooltip");
document.body.append(previewCard);

/** @type {{ mark: Element, by: string } | undefined} What the card describes, and the type of event that opened it. */
let previewed;
/** @type {Element | undefined} What was last asked for, as the tables may take a while to come. */
let wantedMark;

previews.show = async (mark, { type }) => {
  if (mark === previewed?.mark) return true;
  wantedMark = mark;
  const delay = type === "pointerover" && !previewed ? PREVIEW_DELAY : 0;
  const [contents] = await Promise.all([previewOf(mark), new Promise((done) => setTimeout(done, delay))]);
  if (!contents) {
    hidePreview();
    return false;
  }
  if (mark !== wantedMark || (type !== "click" && !mark.matches(":hover, :focus"))) return true;
  hidePreview();
  previewed = { mark, by: type };
  if (type === "click") contents.append(make("span", { className: "note" }, say("glance-tap-again")));
  previewCard.replaceChildren(contents);
  previewCard.dataset.by = type;
  previewCard.hidden = false;
  mark.setAttribute("aria-describedby", previewCard.id);
  placePreview();
  return true;
};

/**
 * @param {Element} mark
 * @returns {Promise<HTMLElement | undefined>} Nothing, on a size of board that has no tables.
 */
async function previewOf(mark) {
  const address = mark.getAttribute("data-preview") ?? mark.getAttribute("href");
  const name = mark.getAttribute("data-node") ?? mark.textContent;
  // A name has no link if the site does not show its rules. Then only its board and its turn are known.
  const position = await positionLinkedBy(address ?? (name.includes("/") ? `#from=${name}` : `${name}.html`));
  if (!position) return undefined;
  const { state, players, rules, pliesLeft: plies } = position;
  const title = position.isLettered ? make("b", { dir: "ltr" }, state.name) : "";
  const winner = plies === null ? undefined : { player: players[1 - (plies % 2)], plies };
  const value = say(winner ? "glance-won" : "glance-drawn", { rules, ...winner });
  return make("div", {}, LiveBoard.of(position).frame, title, " ", position.turnInWords, " ", address ? value : "");
}

/**
 * Puts the card above or below what it describes, or failing that beside it.
 * @returns {void}
 */
function placePreview() {
  if (!previewed) return;
  // A name under a board is part of that picture, which the card must not cover either.
  const around = (previewed.mark.closest(".cards li") ?? previewed.mark).getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height] = [previewCard.offsetWidth + 2 * PREVIEW_GAP, previewCard.offsetHeight + 2 * PREVIEW_GAP];
  /** @param {DOMRect} box */
  const placesBy = ({ left, right, top, bottom }) => {
    const x = Math.max(0, Math.min((left + right - width) / 2, clientWidth - width));
    const y = Math.max(0, Math.min((top + bottom - height) / 2, clientHeight - height));
    return [
      { x, y: top - height },
      { x, y: bottom },
      { x: right, y },
      { x: left - width, y },
    ];
  };
  const places = [around, previewed.mark.getBoundingClientRect()].flatMap(placesBy);
  const place = places.find(({ x, y }) => x >= 0 && y >= 0 && x + width <= clientWidth && y + height <= clientHeight);
  previewCard.style.left = `${(place?.x ?? 0) + PREVIEW_GAP}px`;
  previewCard.style.top = `${(place?.y ?? 0) + PREVIEW_GAP}px`;
  // With no room, or once its name has scrolled away, the card is not seen. A screen reader still has it.
  previewCard.style.visibility = place && around.bottom > 0 && around.top < clientHeight ? "" : "hidden";
}

/** @returns {void} */
function hidePreview() {
  previewed?.mark.removeAttribute("aria-describedby");
  previewed = wantedMark = undefined;
  previewCard.hidden = true;
}

// The card lets a mouse through to the nodes under it, but stays while the mouse is over it.
addEventListener("pointermove", (event) => {
  if (previewed?.by !== "pointerover" || targetOf(event, POSITION_MARK)) return;
  if (targetOf(event, ".cards li")?.contains(previewed.mark)) return;
  const { left, right, top, bottom } = previewCard.getBoundingClientRect();
  const distance = Math.max(left - event.clientX, event.clientX - right, top - event.clientY, event.clientY - bottom);
  if (distance > PREVIEW_GAP + 1) hidePreview();
});
previewCard.addEventListener("click", () => previewed && activate(previewed.mark));
addEventListener("click", hidePreview);
// Safari sends no click for a tap on plain text.
addEventListener("pointerdown", (event) => targetOf(event, `${POSITION_MARK}, #position-preview`) || hidePreview());
addEventListener("focusout", ({ target }) => previewed?.by === "focusin" && target === previewed.mark && hidePreview());
addEventListener("keydown", ({ key }) => key === "Escape" && hidePreview());
addEventListener("scroll", placePreview, true);
addEventListener("resize", placePreview);
