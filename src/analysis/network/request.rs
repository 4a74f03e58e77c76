use std::{cell::LazyCell, sync::Arc};

use super::{Neighbourhood, Network, Subgraph, USUAL_TREE_DEPTH, View};
use crate::{analysis::Solution, game::Position, notation::Record, problem::Problem};

const USUAL_DEPTH_AROUND: usize = 2;

/// Which network is wanted, by a command or by a page.
#[derive(Clone, Debug)]
pub struct Request {
    pub view: View,
    pub root: Position,
    pub only: Option<Subgraph>,
    pub around: Option<Position>,
    /// How far a tree is unfolded, or how far `around` reaches.
    pub depth: Option<usize>,
    pub values: bool,
    /// Marks only the values that the solver knows after this round.
    pub round: Option<usize>,
    pub highlight: Option<Record>,
}

impl Request {
    /// A view with nothing added to it or cut from it.
    pub fn plain(view: View, root: Position) -> Self {
        let (only, around, depth, round, highlight) = Default::default();
        Self { view, root, only, around, depth, values: false, round, highlight }
    }

    pub fn is_plain(&self) -> bool {
        !(self.is_part() || self.has_values() || self.highlight.is_some())
    }

    fn is_part(&self) -> bool {
        self.only.is_some() || self.around.is_some()
    }

    fn has_values(&self) -> bool {
        self.values || self.round.is_some()
    }

    /// Each option that makes no sense for the view, with why. `dashes` come before its name.
    pub fn misfits(&self, dashes: &str) -> Vec<(&'static str, String)> {
        let view = self.view;
        let has_neighbourhoods = match view {
            View::Compressed | View::Classes | View::States => true,
            View::Boards | View::Tree => false,
        };
        let rules = [
            ("only", self.only.is_some() && view != View::States, "`states`".into()),
            (
                "around",
                self.around.is_some() && !has_neighbourhoods,
                "`compressed`, `classes` and `states`".into(),
            ),
            (
                "depth",
                self.depth.is_some() && self.around.is_none() && view != View::Tree,
                format!("`tree` and to `{dashes}around`"),
            ),
        ];
        let broken = rules.into_iter().filter(|&(_, is_broken, _)| is_broken);
        let explain = |(option, _, use_of): (&'static str, _, String)| {
            (option, format!("`{dashes}{option}` applies to {use_of}, not to `{view}`"))
        };
        broken.map(explain).collect()
    }

    /// Why a ply would make no difference, if it would not.
    pub fn why_ply_is_idle(&self) -> Option<&'static str> {
        if self.root.rules().expires_after().is_none() {
            return Some("these rules are the same at every ply");
        }
        (self.view != View::Tree && self.highlight.is_none())
            .then_some("only a tree or a highlighted line begins at a ply")
    }

    /// The game is solved only if the network is small enough.
    pub fn build(
        &self,
        is_picture: bool,
        solve: impl FnOnce() -> Arc<Solution>,
    ) -> Result<Network, Problem> {
        self.build_from(is_picture, solve, Network::new)
    }

    /// The same, for a caller that can supply the whole of a view more cheaply.
    pub fn build_from(
        &self,
        is_picture: bool,
        solve: impl FnOnce() -> Arc<Solution>,
        whole: impl FnOnce(View, &Solution) -> Result<Network, Problem>,
    ) -> Result<Network, Problem> {
        // Part of a network may be drawn although the whole is too large.
        self.view.check_size(self.root.size(), is_picture && !self.is_part())?;
        let solution = LazyCell::new(solve);
        let mut network = if self.view == View::Tree {
            Network::tree(self.root, self.depth.unwrap_or(USUAL_TREE_DEPTH), is_picture)?
        } else {
            whole(self.view, &solution)?
        };
        if let Some(part) = self.only {
            network.keep_only(part, &solution)?;
        }
        if let Some(centre) = self.around {
            let depth = self.depth.unwrap_or(USUAL_DEPTH_AROUND);
            network.keep_around(Neighbourhood { centre, depth })?;
        }
        self.view.check_nodes(network.graph.node_count(), is_picture)?;
        if let Some(line) = &self.highlight {
            network.highlight(line.clone())?;
        }
        if self.has_values() {
            network.mark_values(&solution, self.round);
        }
        if self.round.is_some() {
            network.check_any_decided()?;
        }
        Ok(network)
    }
}
