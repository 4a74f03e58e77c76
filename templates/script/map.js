// The picture of the network beside the playable board.

/**
 * Lights up a game in the network.
 * @param {Element} root
 * @param {Turn[]} turns
 * @returns {void}
 */
function drawPath(root, turns) {
  const nodes = turns.map((turn) => stateOf(turn).node);
  const edges = nodes.slice(1).flatMap((node, index) => [`${nodes[index]} ${node}`, `${node} ${nodes[index]}`]);
  for (const edge of root.querySelectorAll("[data-edge]")) {
    edge.classList.toggle("visited", edges.includes(edge.getAttribute("data-edge") ?? ""));
  }
  for (const node of root.querySelectorAll("[data-node]")) {
    const name = node.getAttribute("data-node") ?? "";
    node.classList.toggle("visited", nodes.includes(name));
    node.setAttribute("aria-current", String(name === nodes.at(-1)));
  }
}
