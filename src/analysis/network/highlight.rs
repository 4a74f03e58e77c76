//! Tracing a line of play through a network.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Network, View};
use crate::{
    game::{Colour, Position},
    notation::{Record, name},
    problem::Problem,
};

impl Network {
    pub fn highlight(&mut self, line: Record) -> Result<(), Problem> {
        let view = self.view;
        let key = |position: Position| match view {
            View::Compressed | View::Classes => {
                Position::new(position.board(), Colour::Black, position.rules()).canonical()
            }
            View::States => position.state(),
            View::Boards => position.under(position.rules()),
            View::Tree => position.canonical(),
        };
        let mut edges = HashMap::new();
        for edge in self.graph.edge_indices() {
            let (from, to) = self.graph.edge_endpoints(edge).expect("the edge is in the graph");
            let (from, to) = (key(self.graph[from].position), key(self.graph[to].position));
            edges.insert((from, to, self.graph[edge].mover), edge);
            if !view.is_directed() {
                edges.insert((to, from, self.graph[edge].mover), edge);
            }
        }
        let find =
            |from: Position, to: Position| edges.get(&(key(from), key(to), from.mover())).copied();
        let is_folded = view == View::Compressed;

        for (number, (from, to)) in (1..).zip(line.positions().tuple_windows()) {
            let mirrored = || find(from.complement(), to.complement()).filter(|_| is_folded);
            let edge = find(from, to).or_else(mirrored).ok_or_else(|| {
                let (from, to) = (name(from), name(to));
                absent(view, &format!("step {number} of the line, from `{from}` to `{to}`,"))
            })?;
            self.graph[edge].highlighted_steps.push(number);
            let (from, to) = self.graph.edge_endpoints(edge).expect("the edge is in the graph");
            self.graph[from].is_highlighted = true;
            self.graph[to].is_highlighted = true;
        }
        if line.steps.is_empty() {
            let (own, mirrored) = (key(line.start), key(line.start.complement()));
            let node = (self.graph.node_weights_mut()).find(|node| {
                key(node.position) == own || is_folded && key(node.position) == mirrored
            });
            node.ok_or_else(|| absent(view, &format!("`{}`", name(line.start))))?.is_highlighted =
                true;
        }
        self.highlighted = Some(line);
        Ok(())
    }
}

fn absent(view: View, what: &str) -> Problem {
    Problem::new(format!("{what} is not in this `{view}` view")).help(match view {
        View::Tree => "unfold the tree further, or from where the line starts",
        _ => "a loop that play cannot reach is left out; `states` has every move",
    })
}
