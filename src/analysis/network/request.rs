use std::{cell::LazyCell, sync::Arc};

use super::{Network, View};
use crate::{analysis::Solution, game::Position, notation::Record, problem::Problem};

/// Which network is wanted, by a command or by a page.
#[derive(Clone, Debug)]
pub struct Request {
    pub view: View,
    pub root: Position,
    pub depth: usize,
    pub values: bool,
    pub highlight: Option<Record>,
}

impl Request {
    /// A view with nothing added to it.
    pub fn plain(view: View, root: Position) -> Self {
        Self { view, root, depth: View::USUAL_TREE_DEPTH, values: false, highlight: None }
    }

    /// The game is solved only if the network is small enough.
    pub fn build(
        &self,
        is_picture: bool,
        solve: impl FnOnce() -> Arc<Solution>,
    ) -> Result<Network, Problem> {
        self.view.check_size(self.root.size(), is_picture)?;
        let solution = LazyCell::new(solve);
        let mut network = match self.view {
            View::Tree => Network::tree(self.root, self.depth, is_picture)?,
            _ => Network::new(self.view, &solution)?,
        };
        if let Some(line) = &self.highlight {
            network.highlight(line.clone())?;
        }
        if self.values {
            network.mark_values(&solution);
        }
        Ok(network)
    }
}
