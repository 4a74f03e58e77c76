//! A network as a picture: what there is to choose about it, what it emphasises, and what it says
//! about itself. `plan` decides where everything goes, and `draw` draws it.

mod draw;
mod plan;

use std::sync::LazyLock;

pub use draw::{Border, node_id, tint};
use draw::{FOLD, GLOW, HALO, MARK_SIZE, draw_mover, draw_tag};
use itertools::Itertools;
use petgraph::graph::{EdgeIndex, NodeIndex};
use plan::Outline;
pub use plan::{EdgePath, Occupancy, PicturePlan};

use super::{Network, Standing, Subgraph, ValueMark, View};
use crate::{
    analysis::Value,
    canvas::{Dash, Drawing, Ink, Style, Text, Xy},
    figure::board::BoardLook,
    figure::legend::{Legend, SAMPLE},
    game::{Colour, Restriction, Size},
    notation::{Record, name},
    words::{Phrase, Words},
};

/// A longer highlighted line is cut short in the legend.
const MOST_NAMES: usize = 60;

/// A network and how to draw it.
#[derive(Clone, Copy)]
pub struct NetworkPicture<'a> {
    pub network: &'a Network,
    pub words: &'a Words,
    pub boards: bool,
    /// Draws the mirror line, and fades the half that the compressed network leaves out.
    pub folded: bool,
    /// How any boards in the nodes are drawn.
    pub look: &'a BoardLook,
    /// Whether a node that is drawn as a board has its name too.
    pub names: bool,
    /// Nodes whose boards are left for a pupil to fill in.
    pub gaps: &'a [NodeIndex],
    /// Whether it is one of many rounds on a page. To keep that page small, edges and undecided
    /// nodes then have no CSS classes or links.
    pub is_frame: bool,
    /// Gives each node an id.
    pub has_anchors: bool,
}

impl<'a> NetworkPicture<'a> {
    pub fn new(network: &'a Network, words: &'a Words) -> Self {
        static DEFAULT_LOOK: LazyLock<BoardLook> = LazyLock::new(BoardLook::default);
        Self {
            network,
            words,
            boards: false,
            folded: false,
            look: &DEFAULT_LOOK,
            names: true,
            gaps: &[],
            is_frame: false,
            has_anchors: false,
        }
    }

    /// Only positions on eight points have letters. Any other is drawn, as spellings are hard to read.
    pub fn has_names(self) -> bool {
        self.names && self.network.origin.size() == Size::EIGHT
    }

    pub fn has_boards(self) -> bool {
        self.boards || !self.has_names()
    }

    pub fn emphasis(self) -> Option<Emphasis> {
        if self.network.highlighted.is_some() {
            Some(Emphasis::Line)
        } else if self.network.round.is_some() {
            Some(Emphasis::Round)
        } else if self.network.depth_around.is_some() {
            Some(Emphasis::Centre)
        } else {
            None
        }
    }

    pub fn glows(self, node: NodeIndex) -> bool {
        match self.emphasis() {
            Some(Emphasis::Line) => self.network.graph[node].visit.is_some(),
            Some(Emphasis::Round) => self.network.just_decided(node).next().is_some(),
            Some(Emphasis::Centre) | None => self.network.graph[node].centre.is_some(),
        }
    }

    pub fn edge_glows(self, edge: EdgeIndex) -> bool {
        match self.emphasis() {
            Some(Emphasis::Round) => self.network.is_reason(edge),
            _ => self.network.graph[edge].is_highlighted(),
        }
    }

    pub fn node_classes(self, index: NodeIndex) -> String {
        let node = &self.network.graph[index];
        let class_of = |mark: &ValueMark| match self.network.view.is_directed() {
            true => mark.standing.to_string(),
            false => format!("{}-{}", mark.mover, mark.standing),
        };
        let flags = [
            (node.is_repeat, "repeat"),
            (node.is_start, "start"),
            (node.centre.is_some(), "centre"),
            (self.glows(index), "highlight"),
        ];
        node.marks.iter().map(class_of).chain(those_set(flags)).join(" ")
    }

    pub fn edge_classes(self, index: EdgeIndex) -> String {
        let edge = &self.network.graph[index];
        let flags = [(edge.is_optional, "optional"), (self.edge_glows(index), "highlight")];
        [edge.mover.to_string()].into_iter().chain(those_set(flags)).join(" ")
    }
}

/// Black's moves are heavy lines, and White's are light.
pub fn line_width(mover: Colour) -> f32 {
    match mover {
        Colour::Black => 2.8,
        Colour::White => 1.0,
    }
}

/// One thing at a time glows, so that the legend can say what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The highlighted line.
    Line,
    /// What the solver's round decides, and why.
    Round,
    /// The centre of a neighbourhood.
    Centre,
}

fn those_set<const N: usize>(flags: [(bool, &str); N]) -> impl Iterator<Item = String> {
    flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, class)| class.to_owned())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Start,
    Line(Colour),
    Dotted,
    Loop,
    Border(Border),
    Tilde,
    Mover(Colour),
    /// The two tags of a node that has a value for each side to move.
    Tags,
    Mark(Standing),
    /// A draw, where the other values are on tags.
    UnmarkedDraw,
    Glow(Emphasis),
    Fold,
}

impl NetworkPicture<'_> {
    /// The signs that the picture has, in the order of its legend.
    pub fn signs(self) -> Vec<Sign> {
        let network = self.network;
        let graph = &network.graph;
        let is_directed = network.view.is_directed();
        let has_border = |border| graph.node_weights().any(|node| self.border(node) == border);
        let candidates = [
            (Sign::Start, network.start().is_some()),
            (Sign::Line(Colour::Black), true),
            (Sign::Line(Colour::White), true),
            (Sign::Dotted, graph.edge_weights().any(|edge| edge.is_optional)),
            (Sign::Loop, graph.node_indices().any(|node| graph.contains_edge(node, node))),
            (Sign::Border(Border::SelfComplementary), has_border(Border::SelfComplementary)),
            (Sign::Border(Border::Stalemate), has_border(Border::Stalemate)),
            (Sign::Border(Border::Repeat), has_border(Border::Repeat)),
            (Sign::Tilde, is_directed && self.has_names()),
            (Sign::Mover(Colour::Black), is_directed && !self.has_names()),
            (Sign::Mover(Colour::White), is_directed && !self.has_names()),
            (Sign::Tags, self.has_tags()),
        ];
        let used = candidates.into_iter().filter(|&(_, is_used)| is_used);
        let mut signs = used.map(|(sign, _)| sign).collect_vec();
        signs.extend(self.standings().map(|standing| match standing {
            Standing::Draw if self.has_tags() => Sign::UnmarkedDraw,
            _ => Sign::Mark(standing),
        }));
        signs.extend(self.emphasis().map(Sign::Glow));
        if self.folded {
            signs.push(Sign::Fold);
        }
        signs
    }

    /// Every round lists the same standings, so that its page is the same size.
    fn standings(self) -> impl Iterator<Item = Standing> {
        let is_round = self.network.round.is_some();
        let standing = |mark| match self.final_standing(mark) {
            Standing::Draw if is_round => Standing::Undecided,
            standing => standing,
        };
        let undecided = is_round.then_some(Standing::Undecided);
        self.network.marks().map(standing).chain(undecided).sorted().dedup()
    }

    pub fn sample(self, sign: Sign) -> Drawing {
        let mut drawing = Drawing::new(SAMPLE);
        let centre = SAMPLE * 0.5;
        let ends = [5.0, SAMPLE.x - 5.0].map(|x| Xy::new(x, centre.y));
        let node = |drawing: &mut Drawing, border: Border, radius| {
            border.draw(drawing, centre, Outline::circle(radius), Ink::Text, Ink::Paper);
        };
        match sign {
            Sign::Start => self.draw_pointer(&mut drawing, centre, Xy::new(1.0, 0.0)),
            Sign::Line(colour) => drawing.line(ends, Style::line(Ink::Text, line_width(colour))),
            Sign::Dotted => drawing.line(ends, Style::line(Ink::Text, 2.0).with_dash(Dash::Dotted)),
            Sign::Loop => drawing.circle(centre, 5.0, Style::line(Ink::Text, 2.0)),
            Sign::Border(border) => node(&mut drawing, border, 6.0),
            Sign::Tilde => drawing.text(Text::centred("~", centre, 13.0).bold()),
            Sign::Mover(colour) => draw_mover(&mut drawing, centre, colour),
            Sign::Tags => {
                for (colour, across) in Colour::BOTH.into_iter().zip([-8.0, 8.0]) {
                    let centre = centre + Xy::new(across, 0.0);
                    draw_tag(&mut drawing, centre, Xy::new(14.0, 12.0), colour, Ink::Paper);
                }
            }
            Sign::UnmarkedDraw => node(&mut drawing, Border::Plain, 6.0),
            Sign::Mark(Standing::Undecided) if self.has_tags() => {
                node(&mut drawing, Border::Plain, 6.0)
            }
            Sign::Mark(standing) => {
                draw_tag(&mut drawing, centre, Xy::new(28.0, 12.0), Colour::White, tint(standing));
                let example =
                    if standing == Standing::Win { Value::Win(3) } else { Value::Loss(2) };
                let symbol = Text::centred(self.symbol(standing, example), centre, MARK_SIZE);
                // A word that is too long for the sample is left out, as the meaning quotes it.
                if (1.0..=26.0).contains(&symbol.width()) {
                    drawing.text(symbol);
                }
            }
            Sign::Glow(Emphasis::Line) => drawing.line(ends, GLOW),
            Sign::Glow(Emphasis::Round | Emphasis::Centre) => {
                drawing.circle(centre, 3.0 + HALO, Style::solid(Ink::Glow));
                node(&mut drawing, Border::Plain, 4.0);
            }
            Sign::Fold => drawing.line(ends, FOLD),
        }
        drawing
    }

    /// Words that make sense without the sample.
    pub fn meaning(self, sign: Sign) -> Phrase {
        let words = self.words;
        let network = self.network;
        let [black, white] = Colour::BOTH.map(|side| words.player(side));
        match sign {
            Sign::Start if self.marks_start_after_lapse() => words.legend_start_again(),
            Sign::Start => words.legend_start(black),
            Sign::Line(Colour::Black) => words.legend_heavy(black),
            Sign::Line(Colour::White) => words.legend_light(white),
            Sign::Dotted => self.when_allowed(),
            Sign::Loop => words.legend_loop(),
            Sign::Border(Border::SelfComplementary) if network.view == View::Compressed => {
                words.legend_double_compressed()
            }
            Sign::Border(Border::SelfComplementary) => words.legend_double(),
            Sign::Border(Border::Stalemate) => words.legend_thick(),
            Sign::Border(Border::Repeat) => words.legend_dashed(),
            Sign::Border(Border::Plain) => Phrase::default(),
            Sign::Tilde => words.legend_tilde(white),
            Sign::Mover(Colour::Black) => words.legend_black_square(black),
            Sign::Mover(Colour::White) => words.legend_white_square(white),
            Sign::Tags => words.legend_tags(black, white),
            Sign::Mark(Standing::Win) => words.legend_win(),
            Sign::Mark(Standing::Loss) => words.legend_loss(),
            Sign::Mark(Standing::Stalemate) => words.legend_stalemate(words.mark_stalemate()),
            Sign::Mark(Standing::Draw) => words.legend_draw(),
            Sign::UnmarkedDraw => words.legend_unmarked_draw(),
            Sign::Mark(Standing::Unreachable) => words.legend_unreachable(),
            Sign::Mark(Standing::Undecided) => words.legend_undecided(),
            Sign::Glow(Emphasis::Line) => words.legend_highlight(self.highlighted_names()),
            Sign::Glow(Emphasis::Round) if network.view.is_directed() => words.legend_round_moves(),
            Sign::Glow(Emphasis::Round) => words.legend_round(),
            Sign::Glow(Emphasis::Centre) => words.legend_centre(self.centre_name()),
            Sign::Fold => words.legend_fold(),
        }
    }

    /// Whether the start's node is marked with the value that its board has after the restriction lapses.
    pub fn marks_start_after_lapse(self) -> bool {
        let network = self.network;
        let is_late = |start: NodeIndex| network.graph[start].position.ply().is_none();
        network.value_at_ply_0.is_some() && network.start().is_some_and(is_late)
    }

    fn when_allowed(self) -> Phrase {
        let rules = self.network.origin.rules();
        match (rules.expires_after(), rules.opening_restriction()) {
            (Some(plies), _) => self.words.legend_dotted_later(plies),
            (None, Restriction::EveryMove) => self.words.legend_dotted_contact(),
            (None, Restriction::IntoCentre | Restriction::None) => self.words.legend_dotted(),
        }
    }

    fn highlighted_names(self) -> String {
        let mut names = self.network.highlighted.as_ref().map(Record::names).unwrap_or_default();
        if names.len() > MOST_NAMES {
            names.truncate(MOST_NAMES);
            names.push("…".to_owned());
        }
        names.join(" ")
    }

    pub fn legend(self) -> Legend {
        let entries = self.signs().into_iter().map(|sign| (self.sample(sign), self.meaning(sign)));
        Legend {
            title: self.title(),
            subtitle: self.subtitle(),
            proviso: self.proviso(),
            entries: entries.collect(),
        }
    }

    pub fn title(self) -> Phrase {
        let words = self.words;
        let game = self.words.game_name();
        let title = match self.network.view {
            View::Compressed => words.network_compressed(game),
            View::Classes => words.network_classes(game),
            View::States => words.network_states(game),
            View::Boards => words.network_boards(game),
            View::Tree => words.network_tree(game, name(self.network.origin)),
        };
        // Frames share one legend, so its title names no round.
        let round = self.network.round.filter(|_| !self.is_frame);
        round.map_or(title.clone(), |round| words.network_round(title, round))
    }

    pub fn subtitle(self) -> Phrase {
        let words = self.words;
        let network = self.network;
        let nodes = network.graph.node_count();
        let points = network.origin.size().points();
        let rules = self.rules_note();
        let contents = match network.view {
            View::Compressed => words.network_compressed_size(nodes, points, rules),
            View::Classes => words.network_classes_size(nodes, points, rules),
            View::States => words.network_states_size(nodes, points, rules),
            View::Boards => words.network_boards_size(nodes, points, rules),
            View::Tree => words.network_tree_size(nodes, points, rules),
        };
        let only = network.only.map(|part| match part {
            Subgraph::Reachable => words.network_only_reachable(),
            Subgraph::Drawn => words.network_only_drawn(),
            Subgraph::Decided => words.network_only_decided(),
            Subgraph::Safe => words.network_only_safe(),
        });
        let around =
            network.depth_around.map(|depth| words.network_around(self.centre_name(), depth));
        Phrase::sentences([Some(contents), only, around, self.proviso()].into_iter().flatten())
    }

    /// Says which ply the values are for, where that makes a difference.
    pub fn proviso(self) -> Option<Phrase> {
        let (network, words) = (self.network, self.words);
        let start = words.verdict(network.value_at_ply_0?, Colour::Black);
        Some(match network.origin.ply() {
            _ if network.follows_play() => words.network_values_first_met(),
            Some(ply) => words.network_values_from_root(ply),
            None => words.network_values_after_lapse(network.origin.ply_or_lapse()?, start),
        })
    }

    pub fn rules_note(self) -> Phrase {
        let origin = self.network.origin;
        if self.network.follows_play() {
            self.words.rules_name(origin.rules())
        } else {
            self.words.rules_note(origin)
        }
    }

    /// The name of the node at the centre of a neighbourhood.
    fn centre_name(self) -> String {
        let centre = self.network.graph.node_weights().find(|node| node.centre.is_some());
        centre.map(|node| name(node.position)).unwrap_or_default()
    }
}
