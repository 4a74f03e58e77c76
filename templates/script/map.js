// The picture of the network under the playable board.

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
   * @returns {void}
   */
  show(turns) {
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
    if (isPress) this.nodes[index].dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    if (!arrowStep(event)) return;
    const next = this.nodes[(index + arrowStep(event) + this.nodes.length) % this.nodes.length];
    for (const node of this.nodes) node.tabIndex = node === next ? 0 : -1;
    next.focus();
  }
}
