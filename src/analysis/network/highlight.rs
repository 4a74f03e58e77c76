//! Tracing a line of play through a network.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Network, View};
use crate::{
    game::Position,
    notation::{Record, name},
    problem::Problem,
};

impl Network {
    pub(super) fn highlight(&mut self, line: Record) -> Result<(), Problem> {
        let view = self.view;
        // Each edge by its ends and its mover, with the nodes in that order.
        let mut edges = HashMap::new();
        for edge in self.graph.edge_indices() {
            let [from, to] = self.ends(edge);
            let back = (!view.is_directed()).then_some([to, from]);
            for ends in [[from, to]].into_iter().chain(back) {
                let keys = ends.map(|end| view.key(self.graph[end].position));
                edges.insert((keys, self.graph[edge].mover), (edge, ends));
            }
        }
        let find = |step: [Position; 2]| {
            edges.get(&(step.map(|position| view.key(position)), step[0].mover())).copied()
        };

        for (number, step) in (1..).zip(line.positions().array_windows()) {
            let mirrored = || find(step.map(Position::complement));
            let found = find(step).or_else(|| mirrored().filter(|_| view == View::Compressed));
            let (edge, ends) = found.ok_or_else(|| {
                let [from, to] = step.map(name);
                self.lacks(&format!("step {number} of the line, from `{from}` to `{to}`,"))
            })?;
            self.graph[edge].highlighted_steps.push(number);
            for (end, position) in ends.into_iter().zip(step) {
                self.graph[end].visit = Some(position);
            }
        }
        if line.steps.is_empty() {
            let node = self.find(line.start);
            let node = node.ok_or_else(|| self.lacks(&format!("`{}`", name(line.start))))?;
            self.graph[node].visit = Some(line.start);
        }
        self.highlighted = Some(line);
        Ok(())
    }
}
