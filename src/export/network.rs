//! A network as DOT, JSON, GraphML or CSV.
//!
//! The DOT is drawn as nearly like our own picture as it can ask for, and is written to be edited by
//! hand. vis-network reads less of it than Graphviz does. It needs numbers without quotes, drops the
//! edges of a subgraph, and lets each `node` or `edge` statement replace the one before.

use askama::{Template, filters::escape};
use itertools::Itertools;
use petgraph::graph::{EdgeIndex, NodeIndex};
use serde::Serialize;

use super::{
    escape::Dot,
    format::{Format, hundredths, render, to_csv, to_json},
};
use crate::{
    analysis::Value,
    canvas::{Ink, Xy, column, font::Weight, paragraph, plain},
    figure::network::{
        Border, EdgePath, Network, NetworkPicture, Node, PicturePlan, Sign, ValueMark, View,
        line_width, tint,
    },
    game::{Board, Colour, Point, Rules},
    notation::{name, spelling},
    words::{Phrase, Words},
};

/// Our layout is stretched by this much, as Graphviz draws loops and labels larger than we do.
const SPREAD: Xy = Xy::new(1.3, 1.3);
/// DOT puts a node's two values inside it and not on tags, so such nodes need still more room.
const SPREAD_FOR_TWO_VALUES: Xy = Xy::new(1.95, 1.45);
const ROOM_FOR_TWO_VALUES: Xy = Xy::new(30.0, 8.0);
const LEGEND_SIZE: f32 = 13.0;
const LEAST_LEGEND_WIDTH: f32 = 520.0;

/// A network to be written. The template for DOT asks this for the attributes of each part.
#[derive(Template)]
#[template(path = "network.dot")]
pub struct NetworkFile<'a> {
    pub picture: NetworkPicture<'a>,
    /// Our layout. Without one, Graphviz chooses its own.
    pub plan: Option<&'a PicturePlan>,
    /// Leaves out DOT's title and legend.
    pub is_bare: bool,
    /// The flags of `graph` that made it, other than those for the game and the words.
    pub flags: Vec<String>,
}

/// Edges that look alike. Its style is complete, so that an edit to it changes no later group.
struct EdgeGroup {
    signs: Vec<Sign>,
    style: Vec<String>,
    lines: Vec<EdgeIndex>,
    loops: Vec<EdgeIndex>,
}

impl NetworkFile<'_> {
    /// Any format that is not one of data gives DOT.
    pub fn write(&self, format: Format) -> Vec<u8> {
        let data = || NetworkData::new(self.picture.network, self.plan);
        match format {
            Format::Csv => csv(self.picture.network),
            Format::Json => to_json(&data()).into(),
            Format::Graphml => render(&data()).into(),
            _ => render(self).into(),
        }
    }

    /// It names no folder, so that a file to be shared does not depend on where it was made.
    fn command(&self) -> String {
        let network = self.picture.network;
        let (points, rules) = (network.origin.size(), network.origin.rules());
        let game = format!("mutorere graph {} --points {points} --rules {rules}", network.view);
        let content = self.has_own_words().then(|| "--content .".to_owned());
        [game].iter().chain(&self.flags).chain(&content).join(" ")
    }

    fn has_own_words(&self) -> bool {
        let english = NetworkPicture { words: Words::english(), ..self.picture };
        let texts = |picture| legend_phrases(picture).map(|phrase| phrase.text);
        texts(self.picture).ne(texts(english))
    }

    /// Graphviz does not wrap text, so these lines are no wider than the picture.
    fn legend(&self) -> Vec<String> {
        let phrases = if self.is_bare {
            Vec::from_iter(self.picture.proviso())
        } else {
            legend_phrases(self.picture).collect()
        };
        let width = self.plan.map_or(0.0, |plan| plan.size.x * self.spread().x);
        let wrap = |phrase| paragraph(plain(phrase, LEGEND_SIZE), width.max(LEAST_LEGEND_WIDTH));
        let page = column(phrases.into_iter().map(wrap), 0.0);
        page.texts().map(|text| text.words.to_string()).collect()
    }

    fn spread(&self) -> Xy {
        if self.picture.has_tags() { SPREAD_FOR_TWO_VALUES } else { SPREAD }
    }

    fn has_boards(&self) -> bool {
        self.picture.boards || self.picture.has_boards() && self.picture.network.can_be_drawn()
    }

    fn is_round(&self) -> bool {
        let network = self.picture.network;
        network.can_be_drawn() && !self.has_boards() && !network.has_values()
    }

    /// The size of our own nodes, enlarged for Graphviz's type, if they are to fit our layout.
    fn node_size(&self, scale: f32) -> Option<String> {
        let extra = if self.picture.has_tags() { ROOM_FOR_TWO_VALUES } else { Xy::default() };
        let inches = (self.plan?.nodes.outline.size + extra) * (scale / 72.0);
        Some(format!("width={:.2}, height={:.2}", inches.x, inches.y))
    }

    fn node_style(&self) -> &'static str {
        if self.is_round() { "filled" } else { "filled,rounded" }
    }

    fn node(&self, index: NodeIndex) -> Vec<String> {
        let picture = self.picture;
        let node = &picture.network.graph[index];
        let mut attributes = Vec::from_iter(self.pos(index));
        let label = self.label(index);
        if label != picture.network.id(index) {
            attributes.push(quoted("label", &label));
        }
        let classes = picture.node_classes(index);
        if !classes.is_empty() {
            attributes.push(quoted("class", &classes));
        }
        if let [tint] = self.tints(index)[..] {
            attributes.push(quoted("fillcolor", tint));
        } else if node.marks.is_empty() && picture.glows(index) {
            attributes.push(quoted("fillcolor", Ink::Glow.hex()));
        }
        let border = picture.border(node);
        attributes.extend(match border {
            Border::Plain => None,
            Border::SelfComplementary => Some("peripheries=2".into()),
            Border::Stalemate => Some("penwidth=3.5".into()),
            Border::Repeat => Some(format!("style=\"{},dashed\"", self.node_style())),
        });
        if picture.glows(index) {
            attributes.push(quoted("color", Ink::Accent.hex()));
            attributes.extend((border != Border::Stalemate).then(|| "penwidth=2".into()));
        }
        if node.is_start {
            attributes.push("shape=house, style=filled".into());
            attributes.extend(self.node_size(1.3));
        }
        attributes
    }

    /// One for the whole node, or one for each half if its two values differ.
    fn tints(&self, index: NodeIndex) -> Vec<&'static str> {
        let marks = self.picture.network.graph[index].marks.iter();
        marks.map(|mark| tint(mark.standing).hex()).dedup().collect()
    }

    /// In steps from the bottom left. Only a parent in a tree stands between two rows.
    fn pos(&self, index: NodeIndex) -> Option<String> {
        let cells = &self.plan?.nodes.layout.cells;
        let (top_left, bottom_right) = Xy::bounds(cells.iter().copied());
        let cell = cells[index.index()];
        let is_tree = self.picture.network.view == View::Tree;
        let round = |steps: f32| hundredths(if is_tree { steps } else { steps.round() }).0;
        Some(format!("pos=\"{},{}\"", round(cell.x - top_left.x), round(bottom_right.y - cell.y)))
    }

    /// The node's spelt board, unless that is its id already.
    fn board_comment(&self, index: NodeIndex) -> Option<String> {
        let network = self.picture.network;
        Some(spelling(network.graph[index].position)).filter(|board| *board != network.id(index))
    }

    fn label(&self, index: NodeIndex) -> String {
        let picture = self.picture;
        let network = picture.network;
        let node = &network.graph[index];
        let board = self.has_boards().then(|| board_in_text(node.position.board()));
        let name = if !network.view.has_picture() {
            Some(network.id(index))
        } else if self.has_boards() && !picture.has_names() {
            (node.position.mover() == Colour::White).then(|| "~".to_owned())
        } else {
            Some(name(node.position))
        };
        let symbols =
            node.marks.iter().map(|mark| picture.symbol(mark.standing, mark.value).to_string());
        let marks = node.marks.iter().any(ValueMark::is_known).then(|| balanced(symbols.collect()));
        [board, name, marks].into_iter().flatten().join("\n")
    }

    /// Black's moves and then White's; then the optional ones, and last those that are highlighted.
    fn edge_groups(&self) -> Vec<EdgeGroup> {
        let picture = self.picture;
        let network = picture.network;
        let by_look = network.graph.edge_indices().into_group_map_by(|&index| {
            let edge = &network.graph[index];
            (picture.edge_glows(index), edge.is_optional, edge.mover)
        });
        let groups = by_look.into_iter().sorted().map(|((glows, is_optional, mover), edges)| {
            // A highlighted move of White's must stay thinner than any move of Black's.
            let width = line_width(mover) * if glows { 1.8 } else { 1.0 };
            let mut signs = vec![Sign::Line(mover)];
            signs.extend(is_optional.then_some(Sign::Dotted));
            let mut style = vec![
                quoted("class", &picture.edge_classes(edges[0])),
                format!("penwidth={width:.1}"),
                format!("style={}", if is_optional { "dotted" } else { "solid" }),
            ];
            if glows {
                signs.extend(picture.emphasis().map(Sign::Glow));
                style.extend(["color", "fontcolor"].map(|key| quoted(key, Ink::Accent.hex())));
            } else {
                style.push("color=black".into());
            }
            let (loops, lines) =
                edges.into_iter().partition(|&edge| network.ends(edge).iter().all_equal());
            EdgeGroup { signs, style, lines, loops }
        });
        groups.collect()
    }

    fn edge(&self, index: EdgeIndex) -> Vec<String> {
        let network = self.picture.network;
        let edge = &network.graph[index];
        let mut attributes = Vec::from_iter(edge.step.map(|step| format!("label=\"{step}\"")));
        // Number the highlighted steps, except in our layout of a directed graph: that has no room
        // for numbers, and its arrows show the order.
        if edge.is_highlighted() && !(network.view.is_directed() && self.plan.is_some()) {
            let key = if edge.step.is_some() { "xlabel" } else { "label" };
            attributes.push(quoted(key, &edge.highlighted_steps.iter().join(",")));
        }
        if let Some(plan) = self.plan
            && let EdgePath::Loop { side, .. } = plan.edge_paths[index.index()]
        {
            attributes.push(format!("tailport={side}, headport={side}"));
        }
        attributes
    }
}

/// The title, the subtitle and the meaning of each sign.
fn legend_phrases(picture: NetworkPicture) -> impl Iterator<Item = Phrase> {
    let words = picture.words;
    let meanings = picture.signs().into_iter().filter_map(move |sign| match sign {
        // DOT has no pointers or badges, so other marks stand in for them.
        Sign::Start if picture.marks_start_after_lapse() => Some(words.legend_start_again_house()),
        Sign::Start => Some(words.legend_start_house(words.player(Colour::Black))),
        Sign::Mover(Colour::Black) => None,
        Sign::Mover(Colour::White) => Some(picture.meaning(Sign::Tilde)),
        Sign::UnmarkedDraw => Some(words.legend_draw()),
        sign => Some(picture.meaning(sign)),
    });
    [picture.title(), picture.subtitle()].into_iter().chain(meanings)
}

fn quoted(key: &str, text: &str) -> String {
    let Ok(text) = escape(text, Dot);
    format!("{key}=\"{text}\"")
}

/// A line break would end a comment, and what followed would be read as DOT.
fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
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

const CSV_HEADER: &str = "from,to,mover,optional,move,highlighted,from_name,to_name,\
    from_value,to_value,count,from_ply,to_ply,from_point,to_point,points,rules\n";

/// GraphML numbers the nodes, as an id must be an XML name token, which `~H*` is not.
#[derive(Serialize, Template)]
#[template(path = "network.graphml")]
struct NetworkData {
    #[serde(flatten)]
    about: About,
    directed: bool,
    /// Whether two edges may join the same nodes. With `graph`, it makes the JSON node-link data.
    multigraph: bool,
    graph: About,
    nodes: Vec<NodeData>,
    edges: Vec<EdgeData>,
}

#[derive(Clone, Serialize)]
struct About {
    view: View,
    points: u8,
    rules: Rules,
    note: String,
    /// The value of a new game, if values are shown and the restriction lapses. The node of the
    /// starting position may show the value that it has later in a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    start_at_ply_0: Option<Value>,
}

#[derive(Serialize)]
struct NodeData {
    id: String,
    name: String,
    board: String,
    mover: Option<Colour>,
    start: bool,
    repeat: bool,
    highlighted: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<ValueMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[i32; 2]>,
}

#[derive(Serialize)]
struct EdgeData {
    from: String,
    to: String,
    /// The same two ends, under the names that networkx and d3 look for.
    source: String,
    target: String,
    mover: Colour,
    optional: bool,
    #[serde(rename = "move")]
    step: Option<String>,
    highlighted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    /// The places of its ends in `nodes`.
    #[serde(skip)]
    ends: [usize; 2],
}

impl NetworkData {
    /// Each `pos` is taken from the plan, if there is one.
    fn new(network: &Network, plan: Option<&PicturePlan>) -> Self {
        let is_directed = network.view.is_directed();
        let nodes = network.graph.node_indices().map(|index| {
            let node = &network.graph[index];
            let place = plan.map(|plan| plan.nodes.place(index) - plan.corner);
            NodeData {
                id: network.id(index),
                name: name(node.position),
                board: node.position.board().to_string(),
                mover: is_directed.then(|| node.position.mover()),
                start: node.is_start,
                repeat: node.is_repeat,
                highlighted: node.visit.is_some(),
                values: node.marks.iter().copied().filter(ValueMark::is_known).collect(),
                pos: place.map(|place| [place.x, place.y].map(|length| length.round() as i32)),
            }
        });
        let edges = network.graph.edge_indices().map(|index| {
            let edge = &network.graph[index];
            let [from, to] = network.ends(index);
            EdgeData {
                from: network.id(from),
                to: network.id(to),
                source: network.id(from),
                target: network.id(to),
                mover: edge.mover,
                optional: edge.is_optional,
                step: edge.step.map(|step| step.to_string()),
                highlighted: edge.is_highlighted(),
                count: edge.count,
                ends: [from.index(), to.index()],
            }
        });
        let ends = |edge| {
            let [from, to] = network.ends(edge);
            if is_directed || from < to { [from, to] } else { [to, from] }
        };
        let about = About {
            view: network.view,
            points: network.origin.size().points(),
            rules: network.origin.rules(),
            note: NetworkPicture::new(network, Words::english()).rules_note().text,
            start_at_ply_0: network.value_at_ply_0,
        };
        Self {
            graph: about.clone(),
            about,
            directed: is_directed,
            multigraph: !network.graph.edge_indices().map(ends).all_unique(),
            nodes: nodes.collect(),
            edges: edges.collect(),
        }
    }

    /// GraphML has no lists, so where a node has two values each name starts with its side.
    fn side(&self, mover: Colour) -> String {
        if self.directed { String::new() } else { format!("{mover}_") }
    }

    fn sides(&self) -> impl Iterator<Item = String> {
        let marks = self.nodes.iter().flat_map(|node| &node.values);
        marks.map(|mark| self.side(mark.mover)).unique()
    }
}

/// One row for each edge. CSV has nowhere else to describe its ends or its game.
fn csv(network: &Network) -> Vec<u8> {
    let values = |node: &Node| {
        let is_known = node.marks.iter().any(ValueMark::is_known);
        is_known.then(|| node.marks.iter().map(|mark| mark.standing).join(" "))
    };
    let game = (network.origin.size().points(), network.origin.rules());
    let rows = network.graph.edge_indices().map(|index| {
        let edge = &network.graph[index];
        let ids = network.ends(index).map(|end| network.id(end));
        let ends = network.ends(index).map(|end| &network.graph[end]);
        let step = edge.step.map(|step| step.to_string());
        let own = (ids, edge.mover, edge.is_optional, step, edge.is_highlighted());
        let names = ends.map(|node| name(node.position));
        let plies = ends.map(|node| node.marks.iter().find(|mark| mark.is_known())?.ply);
        // A spreadsheet can take a move such as `2-1` for a date.
        let points = edge.step.map(|step| [step.from, step.to].map(|point| point.to_string()));
        (own, names, ends.map(values), edge.count, plies, points.unwrap_or_default(), game)
    });
    [CSV_HEADER.into(), to_csv(rows)].concat()
}
