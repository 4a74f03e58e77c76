// Starts each widget on the page. They are restored in this order, so sections come before what is in them.

enableGameLinks();
startSections();
const addressed = document.querySelector(".player:not([data-goal])");
const widgets = [...document.querySelectorAll(".stepper, .player, .finder, .random-games, .position-board")];
const widgetNames = namesByContent(widgets, (widget) => widget.textContent ?? "");
for (const [index, widget] of widgets.entries()) {
  const name = widgetNames[index];
  if (!(widget instanceof HTMLElement)) continue;
  if (widget.matches(".stepper")) startStepper(widget, `stepper ${name}`);
  else if (widget.matches(".player")) new PlayableBoard(widget, `player ${name}`, widget === addressed);
  else if (widget.matches(".random-games")) new RandomGames(widget, `random games ${name}`);
  else if (widget.matches(".position-board")) startPositionView(widget);
  else new Finder(widget, `finder ${name}`);
}
startNetworks();
memory.start();
