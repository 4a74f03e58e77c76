//! A network for Graphviz, drawn as nearly like our own picture as DOT can ask for.

use askama::Template;
use itertools::Itertools;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::{format::render, svg::Tenths};
use crate::{
    canvas::{Ink, Xy, column, font::Weight, paragraph, plain},
    figure::network::{
        Border, EdgePath, NetworkPicture, PicturePlan, Sign, ValueMark, line_width, tint,
    },
    game::{Board, Colour, Point},
    notation::name,
    words::Phrase,
};

/// Our layout is stretched by this much, as Graphviz draws loops and labels larger than we do.
const SPREAD: Xy = Xy::new(1.3, 1.3);
/// DOT puts a node's two values inside it and not on tags, so such nodes need still more room.
const SPREAD_FOR_TWO_VALUES: Xy = Xy::new(1.95, 1.45);
const ROOM_FOR_TWO_VALUES: Xy = Xy::new(30.0, 8.0);
const LEGEND_SIZE: f32 = 13.0;
const LEAST_LEGEND_WIDTH: f32 = 520.0;

#[derive(Clone, Copy, Default)]
pub struct DotOptions {
    /// Leaves the layout to Graphviz.
    pub is_unpinned: bool,
    /// Leaves out the title and legend.
    pub is_bare: bool,
}

/// The template asks this for the attributes of each part of the graph.
#[derive(Template)]
#[template(path = "network.dot")]
struct DotFile<'a> {
    picture: NetworkPicture<'a>,
    /// Our layout, if it is to be kept.
    plan: Option<PicturePlan>,
    has_boards: bool,
    is_round: bool,
    is_bare: bool,
}

type Attributes = Vec<(&'static str, String)>;

pub fn file(picture: NetworkPicture, options: DotOptions) -> String {
    let network = picture.network;
    let has_boards = picture.boards || picture.has_boards() && network.can_be_drawn();
    render(&DotFile {
        picture,
        plan: (network.can_be_drawn() && !options.is_unpinned).then(|| picture.plan()),
        has_boards,
        is_round: network.can_be_drawn() && !has_boards && network.marks().next().is_none(),
        is_bare: options.is_bare,
    })
}

impl DotFile<'_> {
    fn legend(&self) -> Vec<String> {
        if self.is_bare {
            return self.picture.proviso().map_or_else(Vec::new, |proviso| self.wrapped([proviso]));
        }
        let picture = self.picture;
        let words = picture.words;
        let meanings = picture.signs().into_iter().filter_map(|sign| match sign {
            // DOT has no pointers or badges, so other marks stand in for them.
            Sign::Start if picture.marks_start_after_lapse() => {
                Some(words.legend_start_again_house())
            }
            Sign::Start => Some(words.legend_start_house(words.player(Colour::Black))),
            Sign::Mover(Colour::Black) => None,
            Sign::Mover(Colour::White) => Some(picture.meaning(Sign::Tilde)),
            Sign::UnmarkedDraw => Some(words.legend_draw()),
            sign => Some(picture.meaning(sign)),
        });
        self.wrapped([picture.title(), picture.subtitle()].into_iter().chain(meanings))
    }

    /// Graphviz does not wrap text, so these lines are no wider than the picture.
    fn wrapped(&self, phrases: impl IntoIterator<Item = Phrase>) -> Vec<String> {
        let width = self.plan.as_ref().map_or(0.0, |plan| plan.size.x * self.spread().x);
        let wrap = |phrase| paragraph(plain(phrase, LEGEND_SIZE), width.max(LEAST_LEGEND_WIDTH));
        let page = column(phrases.into_iter().map(wrap), 0.0);
        // A blank line keeps the legend clear of the picture.
        [" "].into_iter().chain(page.texts().map(|text| &*text.words)).map(String::from).collect()
    }

    fn spread(&self) -> Xy {
        if self.picture.has_tags() { SPREAD_FOR_TWO_VALUES } else { SPREAD }
    }

    fn node_defaults(&self) -> Attributes {
        let mut attributes = vec![
            ("shape", if self.is_round { "circle" } else { "box" }.into()),
            ("style", self.style().into()),
            ("margin", "0.04".into()),
        ];
        attributes.extend(self.size(1.12));
        if self.has_boards || self.picture.has_tags() {
            attributes.push(("fontsize", "11".into()));
        }
        if !self.has_boards && self.plan.is_some() {
            attributes.push(("fixedsize", "shape".into()));
        }
        attributes
    }

    /// The size of our own nodes, enlarged for Graphviz's type, if they are to fit our layout.
    fn size(&self, scale: f32) -> Attributes {
        let Some(plan) = &self.plan else { return Attributes::new() };
        let inches = |points: f32| format!("{:.2}", points * scale / 72.0);
        let extra = if self.picture.has_tags() { ROOM_FOR_TWO_VALUES } else { Xy::default() };
        let size = plan.nodes.outline.size + extra;
        vec![("width", inches(size.x)), ("height", inches(size.y))]
    }

    fn style(&self) -> &'static str {
        if self.is_round { "filled" } else { "filled,rounded" }
    }

    fn node(&self, index: NodeIndex) -> Attributes {
        let picture = self.picture;
        let node = &self.picture.network.graph[index];
        let label = self.label(index);
        let classes = picture.node_classes(index);
        let mut attributes = Attributes::new();
        if label != picture.network.id(index) {
            attributes.push(("label", label));
        }
        // Two values each tint half of the node.
        let tints = node.marks.iter().map(|mark| tint(mark.standing).hex()).dedup().join(";0.5:");
        if !tints.is_empty() {
            attributes.push(("fillcolor", tints));
        } else if picture.glows(index) {
            attributes.push(("fillcolor", Ink::Glow.hex().into()));
        }
        let border = picture.border(node);
        match border {
            Border::Plain => {}
            Border::SelfComplementary => attributes.push(("peripheries", "2".into())),
            Border::Stalemate => attributes.push(("penwidth", "3.5".into())),
            Border::Repeat => attributes.push(("style", format!("{},dashed", self.style()))),
        }
        if picture.glows(index) {
            attributes.push(("color", Ink::Accent.hex().into()));
            if border != Border::Stalemate {
                attributes.push(("penwidth", "2".into()));
            }
        }
        if !classes.is_empty() {
            attributes.push(("class", classes));
        }
        if node.is_start {
            attributes.extend([("shape", "house".into()), ("style", "filled".into())]);
            attributes.extend(self.size(1.3));
        }
        if let Some(plan) = &self.plan {
            let place = (plan.nodes.place(index) - plan.corner).stretched(self.spread());
            let up = plan.size.y * self.spread().y - place.y;
            attributes.push(("pos", format!("{},{}", place.x.round(), up.round())));
        }
        attributes
    }

    fn label(&self, index: NodeIndex) -> String {
        let picture = self.picture;
        let network = self.picture.network;
        let node = &network.graph[index];
        let board = self.has_boards.then(|| board_in_text(node.position.board()));
        let name = if !network.view.has_picture() {
            Some(network.id(index))
        } else if self.has_boards && !picture.has_names() {
            (node.position.mover() == Colour::White).then(|| "~".to_owned())
        } else {
            Some(name(node.position))
        };
        let symbols =
            node.marks.iter().map(|mark| picture.symbol(mark.standing, mark.value).to_string());
        let marks = node.marks.iter().any(ValueMark::is_known).then(|| balanced(symbols.collect()));
        [board, name, marks].into_iter().flatten().join("\n")
    }

    fn edge(&self, index: EdgeIndex) -> Attributes {
        let picture = self.picture;
        let edge = &self.picture.network.graph[index];
        // A highlighted move of White's must stay thinner than any move of Black's.
        let width =
            Tenths(line_width(edge.mover) * if picture.edge_glows(index) { 1.8 } else { 1.0 })
                .to_string();
        let mut attributes = vec![("class", picture.edge_classes(index)), ("penwidth", width)];
        if edge.is_optional {
            attributes.push(("style", "dotted".into()));
        }
        attributes.extend(edge.step.map(|step| ("label", step.to_string())));
        if picture.edge_glows(index) {
            attributes.extend(["color", "fontcolor"].map(|key| (key, Ink::Accent.hex().into())));
        }
        // Number the highlighted steps, except in our layout of a directed graph: that has no room
        // for numbers, and its arrows show the order.
        if edge.is_highlighted() && !(picture.network.view.is_directed() && self.plan.is_some()) {
            let key = if edge.step.is_some() { "xlabel" } else { "label" };
            attributes.push((key, edge.highlighted_steps.iter().join(",")));
        }
        let path = self.plan.as_ref().map(|plan| &plan.edge_paths[index.index()]);
        if let Some(&EdgePath::Loop { side, .. }) = path {
            attributes.extend(["tailport", "headport"].map(|key| (key, port(side).to_owned())));
        }
        attributes
    }
}

/// Pads the narrower of two values, so that the bar between them lies where their tints meet.
fn balanced(mut symbols: Vec<String>) -> String {
    if let [left, right] = &mut symbols[..] {
        let spaces =
            (Weight::Bold.width(left) - Weight::Bold.width(right)) / Weight::Bold.width(" ");
        let padding = " ".repeat(spaces.abs().round() as usize);
        if spaces < 0.0 { left.insert_str(0, &padding) } else { right.push_str(&padding) }
    }
    symbols.join(" | ")
}

fn port(side: Xy) -> &'static str {
    match (side.x.abs() > side.y.abs(), side.x + side.y > 0.0) {
        (true, true) => "e",
        (true, false) => "w",
        (false, true) => "s",
        (false, false) => "n",
    }
}

/// Three rows, with the centre in the middle and point 1 at the top, or just right of it.
fn board_in_text(board: Board) -> String {
    let symbol = |point| match board.at(point) {
        Some(Colour::Black) => '●',
        Some(Colour::White) => '○',
        None => '×',
    };
    let half = board.size().counters();
    let from_left = |steps: u8| Point::Rim((steps + 2 * half - half.div_ceil(2)) % (2 * half) + 1);
    let top = (1..half).map(from_left).collect_vec();
    let middle = vec![from_left(0), Point::Centre, from_left(half)];
    let bottom = (half + 1..2 * half).rev().map(from_left).collect_vec();
    let gap = " ".repeat(1 + 2 * usize::from(half.saturating_sub(4)));
    let row = |points: Vec<Point>, gap: &str| points.into_iter().map(symbol).join(gap);
    [row(top, " "), row(middle, &gap), row(bottom, " ")].join("\n")
}
