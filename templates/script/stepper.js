// A stepper steps through the list beside it: a line of play on one board, or the frames of a network.

startEach("stepper", (stepper, key) => {
  const frames = [...(stepper.parentElement?.querySelector(":scope > ol")?.children ?? [])];
  const stage = stepper.querySelector(".live");
  const board = stage instanceof HTMLElement ? new LiveBoard(stage) : undefined;
  const network = stepper.closest(".network");
  const buttons = [...stepper.querySelectorAll("button")];
  let current = 0;

  /** @param {number} index */
  const show = (index) => {
    const frame = frames[index];
    if (!frame) return;
    current = index;
    const view = network && viewOf(network);
    for (const each of frames) each.setAttribute("aria-current", each === frame ? "step" : "false");
    if (network && view) setView(network, view);
    board?.show(part(frame, "svg", SVGSVGElement).dataset.board ?? "");
    const captions = frame.querySelectorAll(board ? ":scope > p > *" : ".frame-title");
    write(part(stepper, ".status"), [...captions].map(withoutLinks), " · ");
    for (const button of buttons) setAvailable(button, index + Number(button.dataset.step) in frames);
    memory.save();
  };
  for (const button of buttons) button.addEventListener("click", () => show(current + Number(button.dataset.step)));
  stepper.addEventListener("keydown", (event) => show(current + arrowStep(event)));
  for (const [index, frame] of board ? frames.entries() : []) {
    part(frame, "svg", SVGSVGElement).addEventListener("click", () => show(index));
  }
  stepper.hidden = false;
  memory.keepers.set(key, { save: () => current, restore: (saved) => show(saved in frames ? saved : 0) });
});

/**
 * @param {Element} element
 * @returns {HTMLElement} A copy of its words, each still marked with its language.
 */
function withoutLinks(element) {
  const copy = make("span", {}, ...element.cloneNode(true).childNodes);
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return copy;
}
