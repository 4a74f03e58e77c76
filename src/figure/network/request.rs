//! Which network is wanted, and the files of those that every site has. The `network` block and
//! the flags of `graph` are both read here.

use super::{
    graph::{DEFAULT_TREE_DEPTH, Network},
    view::{Neighbourhood, Purpose, Subgraph, View},
};
use crate::{
    figure::context::Context,
    game::{Position, Size},
    limits,
    notation::Record,
    options::{Conditions, Options, check_followable, read_line},
    problem::Problem,
};

const DEFAULT_DEPTH_AROUND: usize = 2;
/// The keys that decide how large a network is, with the most telling first.
const KEYS_FOR_SIZE: [&str; 4] = ["depth", "points", "around", "from"];
pub const DOWNLOAD_VIEWS: [View; 3] = [View::Compressed, View::Classes, View::States];
pub const DOWNLOAD_FORMATS: [&str; 4] = ["dot", "svg", "csv", "json"];

pub struct NetworkRequest {
    pub view: View,
    /// The root of a tree. For any other view it gives only the size and the rules.
    pub root: Position,
    only: Option<Subgraph>,
    around: Option<Position>,
    /// How far a tree is unfolded, or how far `around` reaches.
    depth: Option<usize>,
    values: bool,
    /// Marks only the values that the solver knows after this round.
    pub round: Option<usize>,
    highlight: Option<Record>,
    /// The key or flag to name if the network is too large.
    key_for_size: String,
}

impl NetworkRequest {
    pub fn read(options: &mut Options) -> Self {
        // The first position that is spelt out sets the size of the board for the rest.
        let mut conditions = options.conditions();
        let from = read_position(options, "from", &mut conditions);
        let around = read_position(options, "around", &mut conditions);
        options.join_list("highlight");
        let highlight = options.get("highlight", |text| read_line(text, conditions, false));
        if let Some(line) = &highlight {
            conditions = conditions.matching(line.start);
        }
        let key_for_size = KEYS_FOR_SIZE.into_iter().find(|key| options.has(key)).unwrap_or("view");
        let request = Self {
            key_for_size: options.name_of(key_for_size),
            view: options.keyword("view").unwrap_or(View::Compressed),
            root: from.unwrap_or(conditions.start()),
            only: options.keyword("only"),
            around,
            depth: options.number("depth", 0..=limits::TREE_DEPTH),
            values: options.is_on("values"),
            round: options.number("round", 0..=limits::ROUND),
            highlight,
        };
        request.check_against_view(options);
        request
    }

    /// Whether it is a whole view, with nothing marked on it.
    pub fn is_plain(&self) -> bool {
        !self.is_part() && !self.has_values() && self.highlight.is_none()
    }

    pub fn can_be_folded(&self) -> bool {
        self.view == View::Classes && self.root.size() == Size::EIGHT && self.around.is_none()
    }

    /// The game is solved only if the network is small enough for its use.
    pub fn build(&self, purpose: Purpose, context: &Context) -> Result<Network, Problem> {
        let too_large = |problem: Problem| problem.about(&self.key_for_size);
        // Part of a network may be drawn although the whole is too large.
        let purpose_of_whole = if self.is_part() { Purpose::Data } else { purpose };
        self.view.check_size(self.root.size(), purpose_of_whole).map_err(too_large)?;
        if self.only == Some(Subgraph::Safe) {
            check_followable(Position::start(self.root.size(), self.root.rules()), "safe play")?;
        }
        let solution = || context.solutions.of(self.root);
        let mut network = if self.view == View::Tree {
            Network::tree(self.root, self.depth.unwrap_or(DEFAULT_TREE_DEPTH), purpose)
                .map_err(too_large)?
        } else {
            context.whole_network(self.view, self.root)?
        };
        if let Some(part) = self.only {
            network.keep_only(part, &solution())?;
        }
        if let Some(centre) = self.around {
            let depth = self.depth.unwrap_or(DEFAULT_DEPTH_AROUND);
            network.keep_around(Neighbourhood { centre, depth })?;
        }
        self.view.check_nodes(network.graph.node_count(), purpose).map_err(too_large)?;
        if let Some(line) = &self.highlight {
            network.highlight(line.clone())?;
        }
        if self.has_values() {
            network.mark_values(&solution(), self.round);
        }
        if self.round.is_some() {
            network.check_any_decided()?;
        }
        Ok(network)
    }

    fn is_part(&self) -> bool {
        self.only.is_some() || self.around.is_some()
    }

    fn has_values(&self) -> bool {
        self.values || self.round.is_some()
    }

    /// Refuses the options that make no sense for the view, and warns of those that do nothing.
    fn check_against_view(&self, options: &mut Options) {
        let is_tree = self.view == View::Tree;
        if self.only.is_some() && self.view != View::States {
            self.refuse(options, "only", "`states`");
        }
        if self.around.is_some() && matches!(self.view, View::Boards | View::Tree) {
            self.refuse(options, "around", "`compressed`, `classes` and `states`");
        }
        if self.depth.is_some() && self.around.is_none() && !is_tree {
            self.refuse(options, "depth", "`tree` and to the part around a position");
        }
        // In a block, a spelt `from` may be there only to give the size of the board.
        if !is_tree && options.is_flag("from") {
            self.refuse(options, "from", "`tree`");
        } else if !is_tree && self.root.size() == Size::EIGHT {
            options.warn_if_given("from", "only a tree has a root");
        }
        if self.root.rules().expires_after().is_some() && !is_tree && self.highlight.is_none() {
            options.warn_if_given("ply", "only a tree or a highlighted line begins at a ply");
        }
    }

    fn refuse(&self, options: &mut Options, key: &str, its_views: &str) {
        let name = options.name_of(key);
        let message = format!("{name} applies to {its_views}, not to `{}`", self.view);
        let problem = if options.is_flag(key) {
            Problem::bad_usage(message)
        } else {
            Problem::new(message).help("remove it, or choose another `view`")
        };
        options.refuse(key, problem);
    }
}

fn read_position(
    options: &mut Options,
    key: &'static str,
    conditions: &mut Conditions,
) -> Option<Position> {
    let position = options.get(key, |text| conditions.position(text))?;
    *conditions = conditions.matching(position);
    Some(position)
}

pub fn download_path(view: View, format: &str) -> String {
    format!("graphs/{view}.{format}")
}
