//! `network`: a picture of a network, or one for each round of the solver. The flags of `graph` are
//! read here too.

use super::{Recipe, boards::BoardOptions};
use crate::{
    figure::{
        board::BoardLook,
        context::Context,
        model::{Figure, Frame, PictureFigure, RichText},
        network::{DEFAULT_TREE_DEPTH, Network, NetworkPicture, Purpose, Subgraph, View},
    },
    game::{Position, Rules, Size},
    limits,
    notation::{Record, tabulated},
    options::{Options, check_followable, read_line},
    problem::Problem,
    words::{Conjunction, Phrase, Slot, Words},
};

const DEFAULT_DEPTH_AROUND: usize = 2;
/// The keys that decide how large a network is, with the most telling first.
const KEYS_FOR_SIZE: [&str; 4] = ["depth", "points", "around", "from"];

pub fn network(options: &mut Options) -> Option<Recipe> {
    let block = NetworkBlock::read(options);
    Some(Box::new(move |context| block.figures(context)))
}

pub struct NetworkBlock {
    pub view: View,
    /// The root of a tree. For any other view it gives only the size and the rules.
    root: Position,
    only: Option<Subgraph>,
    around: Option<Position>,
    /// How far a tree is unfolded, or how far `around` reaches.
    depth: Option<usize>,
    values: bool,
    /// Marks only the values that the solver knows after this round.
    round: Option<usize>,
    highlight: Option<Record>,
    shows_boards: bool,
    board: BoardOptions,
    is_folded: bool,
    shows_rounds: bool,
    has_anchors: bool,
    caption: Option<String>,
    /// The key or flag to name if the network is too large.
    key_for_size: String,
}

impl NetworkBlock {
    pub fn read(options: &mut Options) -> Self {
        // The first position that is spelt out sets the size of the board for the rest.
        let mut conditions = options.conditions();
        let [from, around] = ["from", "around"].map(|key| {
            let position = options.get(key, |text| conditions.position(text))?;
            conditions = conditions.matching(position);
            Some(position)
        });
        options.join_list("highlight");
        let highlight = options.get("highlight", |text| read_line(text, conditions, false));
        if let Some(line) = &highlight {
            conditions = conditions.matching(line.start);
        }
        let key_for_size = KEYS_FOR_SIZE.into_iter().find(|key| options.has(key)).unwrap_or("view");
        let block = Self {
            key_for_size: options.name_of(key_for_size),
            view: options.keyword("view").unwrap_or(View::Compressed),
            root: from.unwrap_or(conditions.start()),
            only: options.keyword("only"),
            around,
            depth: options.number("depth", 0..=limits::TREE_DEPTH),
            values: options.is_on("values"),
            round: options.number("round", 0..=limits::ROUND),
            highlight,
            shows_boards: options.is_on("boards"),
            board: BoardOptions::read(options, BoardLook::default()),
            is_folded: options.is_on("folded"),
            shows_rounds: options.is_on("rounds"),
            has_anchors: options.is_on("anchors"),
            caption: options.caption("caption"),
        };
        block.check(options);
        block
    }

    /// Refuses the options that make no sense together, and warns of those that do nothing.
    fn check(&self, options: &mut Options) {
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
        let can_be_folded =
            self.view == View::Classes && self.root.size() == Size::EIGHT && self.around.is_none();
        if self.is_folded && !can_be_folded {
            let message = "only the `classes` view on eight points can be folded, and only whole";
            options.refuse("folded", Problem::new(message));
        }
        if self.root.size() == Size::EIGHT && !self.shows_boards && self.board.has_names {
            for key in ["numbers", "style"] {
                options.warn_if_given(key, "the nodes are not drawn as boards");
            }
        }
        if self.shows_rounds && self.round.is_some() {
            let problem = Problem::new("`round` shows one round, and `rounds` shows them all");
            options.refuse("round", problem.help("remove one of them"));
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

    /// The game is solved only if the network is small enough for its use.
    pub fn network(&self, purpose: Purpose, context: &Context) -> Result<Network, Problem> {
        let too_large = |problem: Problem| problem.about(&self.key_for_size);
        // Part of a network may be drawn although the whole is too large.
        let purpose_of_whole =
            if self.only.is_some() || self.around.is_some() { Purpose::Data } else { purpose };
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
            network.keep_around(centre, self.depth.unwrap_or(DEFAULT_DEPTH_AROUND))?;
        }
        self.view.check_nodes(network.graph.node_count(), purpose).map_err(too_large)?;
        if let Some(line) = &self.highlight {
            network.highlight(line.clone())?;
        }
        if self.values || self.round.is_some() {
            network.mark_values(&solution(), self.round)?;
        }
        Ok(network)
    }

    pub fn picture<'a>(&'a self, network: &'a Network, words: &'a Words) -> NetworkPicture<'a> {
        NetworkPicture {
            boards: self.shows_boards,
            look: &self.board.look,
            names: self.board.has_names,
            folded: self.is_folded,
            is_frame: self.shows_rounds,
            has_anchors: self.has_anchors,
            ..NetworkPicture::new(network, words)
        }
    }

    pub fn figures(&self, context: &Context) -> Result<Vec<Figure>, Problem> {
        let words = context.words;
        let network = self.network(Purpose::Picture, context)?;
        let networks = if self.shows_rounds {
            network.rounds(&context.solutions.of(self.root))?
        } else {
            vec![network]
        };
        let frames = networks.iter().map(|network| {
            let round = network.round.filter(|_| self.shows_rounds);
            Frame {
                picture: self.picture(network, words).draw(),
                round: round.map(|round| describe_round(network, round, words)),
            }
        });
        let last = &networks[networks.len() - 1];
        Ok(vec![Figure::Picture(PictureFigure {
            frames: frames.collect(),
            legend: self.picture(last, words).legend(),
            caption: self.caption.clone(),
            downloads: self.downloads(last, words).unwrap_or_default(),
        })])
    }

    /// Links to the files of the network, if it is one of those that every site has.
    fn downloads(&self, network: &Network, words: &Words) -> Option<RichText> {
        let is_default_game =
            self.root.size() == Size::EIGHT && self.root.rules() == Rules::Jelliss;
        let is_whole = self.only.is_none() && self.around.is_none();
        let is_marked = network.has_values() || self.highlight.is_some();
        let is_plain =
            is_whole && !is_marked && !self.shows_boards && self.board.has_names && !self.is_folded;
        (View::ON_EVERY_SITE.contains(&self.view) && is_default_game && is_plain).then(|| {
            let link =
                |name: Phrase, format| RichText::download(name, self.view.download_path(format));
            let links = ["dot", "svg", "csv", "json"]
                .map(|format| link(format.to_uppercase().into(), format));
            let links = links.into_iter().chain([link(words.format_graphml(), "graphml")]);
            RichText::filled(words.network_downloads(Slot(0)), &[RichText::joined(links, " · ")])
        })
    }
}

/// What a round finds, and which states it decides.
fn describe_round(network: &Network, round: usize, words: &Words) -> (Phrase, RichText) {
    // A game ends with the loser to move, so losses take an even number of plies.
    let title = match round {
        0 => words.round_first(round),
        _ if round.is_multiple_of(2) => words.round_losses(round),
        _ => words.round_wins(round),
    };
    let decided = network.graph.node_indices().flat_map(|node| network.just_decided(node));
    let names = tabulated(decided).into_iter().map(RichText::name);
    let names = RichText::list(names, Conjunction::And, words);
    (title, RichText::filled(words.round_decides(Slot(0)), &[names]))
}
