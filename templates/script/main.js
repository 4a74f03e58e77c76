// Brings each widget on the page to life.

const addressed = document.querySelector(".player:not([data-goal])");
for (const widget of document.querySelectorAll(".player, .stepper, .finder")) {
  if (!(widget instanceof HTMLElement)) continue;
  if (widget.matches(".player")) new Player(widget, widget === addressed);
  else if (widget.matches(".stepper")) startStepper(widget);
  else startFinder(widget);
}
