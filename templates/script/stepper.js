// Steps through a line of play on one board. The frames are the small boards printed beneath it.

/**
 * @param {HTMLElement} stepper
 * @returns {void}
 */
function startStepper(stepper) {
  const frames = [...(stepper.parentElement?.querySelectorAll("li") ?? [])];
  const board = new LiveBoard(stepper);
  const buttons = [...stepper.querySelectorAll("button")];
  let current = 0;

  /** @param {number} index */
  const show = (index) => {
    const frame = frames[index];
    if (!frame) return;
    current = index;
    board.show(part(frame, "svg", SVGSVGElement).dataset.board ?? "");
    const words = [...part(frame, "p", HTMLElement).children].map((child) => child.textContent);
    part(stepper, ".status", HTMLElement).textContent = words.join(" · ");
    for (const each of frames) each.setAttribute("aria-current", each === frame ? "step" : "false");
    for (const button of buttons) setAvailable(button, index + Number(button.dataset.step) in frames);
  };
  for (const button of buttons) button.addEventListener("click", () => show(current + Number(button.dataset.step)));
  frames.forEach((frame, index) => part(frame, "svg", SVGSVGElement).addEventListener("click", () => show(index)));
  stepper.addEventListener("keydown", ({ key }) =>
    show(current + Number(key === "ArrowRight") - Number(key === "ArrowLeft")),
  );
  stepper.hidden = false;
  show(0);
}
