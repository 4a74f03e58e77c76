//! Draws a planned picture from the back to the front, and says what size its nodes are.
//!
//! A node with one value has it inside. Where a node has a value for each side to move, each is on a
//! tag at its rim, Black's on the left and White's on the right. Most are draws, which get no tag, so
//! the picture is hardly wider than it is without values.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::{
    NetworkPicture, line_width,
    plan::{EdgePath, LOOP_RADIUS, Outline, PicturePlan, Tag},
};
use crate::{
    analysis::Value,
    canvas::{Dash, Drawing, Ink, NodeRole, Role, Shape, Style, Text, Xy, font::Weight, plain},
    figure::network::{Node, Standing, ValueMark},
    game::{Colour, Position},
    notation::{name, slug},
    words::Phrase,
};

pub const FOLD: Style = Style::line(Ink::Accent, 1.2).with_dash(Dash::Dashed);
pub const GLOW: Style = Style::line(Ink::Glow, 9.0);
/// How far a glow shows around a node.
pub const HALO: f32 = 4.5;
pub const NAME_SIZE: f32 = 13.0;
const NAME_HEIGHT: f32 = 14.0;
const BOARD: f32 = 46.0;
const NUMBER_SIZE: f32 = 7.0;
/// The length of the pointer at the start.
pub const POINTER: f32 = 13.0;
const MOVER_BADGE: Outline = Outline { size: Xy::new(9.0, 9.0), rounding: 1.0 };
pub const MARK_SIZE: f32 = 10.5;
const MARK_HEIGHT: f32 = 13.0;
const TAG_HEIGHT: f32 = 15.0;
const LEAST_TAG_WIDTH: f32 = 15.0;

/// What a node's outline says about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Plain,
    SelfComplementary,
    Stalemate,
    Repeat,
}

impl Border {
    pub fn draw(self, drawing: &mut Drawing, centre: Xy, outline: Outline, ink: Ink, fill: Ink) {
        let style = Style::line(ink, 1.0).filled(fill);
        let style = match self {
            Self::Stalemate => Style { width: 2.6, ..style },
            Self::Repeat => style.with_dash(Dash::Dashed),
            Self::Plain | Self::SelfComplementary => style,
        };
        outline.draw(drawing, centre, style);
        if self == Self::SelfComplementary {
            outline.grown(-2.2).draw(drawing, centre, Style::line(ink, 0.7));
        }
    }
}

impl NetworkPicture<'_> {
    pub fn draw(self) -> Drawing {
        self.draw_plan(&self.plan())
    }

    pub fn draw_plan(self, plan: &PicturePlan) -> Drawing {
        let mut picture = Drawing::default();
        let axis =
            self.network.start().filter(|_| self.folded).map(|start| plan.nodes.place(start).x);
        if let Some(axis) = axis {
            let top = Xy::new(axis, plan.corner.y);
            picture.line([top, top + Xy::new(0.0, plan.size.y)], FOLD);
        }
        let is_faded = |node| axis.is_some_and(|axis| plan.nodes.place(node).x < axis - 1.0);
        let faded = self.network.graph.node_indices().map(is_faded).collect_vec();
        self.draw_glows(&mut picture, plan);
        self.draw_edges(&mut picture, plan, &faded);
        for node in self.network.graph.node_indices() {
            self.draw_node(&mut picture, plan, node, faded[node.index()]);
        }
        picture.shapes.extend(plan.numbers.iter().cloned().map(Shape::Text));

        let description =
            Phrase::sentences([self.words.network_alt(self.title()), self.subtitle()]);
        let mut drawing = Drawing { description, ..Drawing::new(plan.size) };
        drawing.place(picture, plan.corner * -1.0, 1.0);
        drawing
    }

    fn draw_glows(self, drawing: &mut Drawing, plan: &PicturePlan) {
        let graph = &self.network.graph;
        for node in graph.node_indices().filter(|&node| self.glows(node)) {
            let halo = plan.nodes.outline.grown(HALO);
            halo.draw(drawing, plan.nodes.place(node), Style::solid(Ink::Glow));
        }
        for edge in graph.edge_indices().filter(|&edge| self.edge_glows(edge)) {
            plan.edge_paths[edge.index()].draw(drawing, GLOW, false);
        }
    }

    fn draw_edges(self, drawing: &mut Drawing, plan: &PicturePlan, faded: &[bool]) {
        let network = self.network;
        let is_directed = network.view.is_directed();
        let mut edges = Drawing::default();
        for (index, path) in network.graph.edge_indices().zip(&plan.edge_paths) {
            let edge = &network.graph[index];
            let ends = network.ends(index);
            let ink =
                if ends.iter().any(|end| faded[end.index()]) { Ink::Faint } else { Ink::Text };
            let dash = if edge.is_optional { Dash::Dotted } else { Dash::Solid };
            let width = line_width(edge.mover) * if is_directed { 0.8 } else { 1.0 };
            let name = ends.map(|end| name(network.graph[end].position)).join(" ");
            edges.shapes.push(Shape::Begin(Role::Edge { name, classes: self.edge_classes(index) }));
            path.draw(&mut edges, Style::line(ink, width).with_dash(dash), is_directed);
            edges.shapes.push(Shape::End);
        }
        drawing.shapes.extend(if self.is_frame { merged(edges.shapes) } else { edges.shapes });
    }

    fn draw_node(self, drawing: &mut Drawing, plan: &PicturePlan, index: NodeIndex, faded: bool) {
        let node = &self.network.graph[index];
        let centre = plan.nodes.place(index);
        let has_role =
            !self.is_frame || node.is_start || node.marks.iter().any(ValueMark::is_known);
        if has_role {
            drawing.shapes.push(Shape::Begin(self.role(index)));
        }

        let fill = if let [mark] = node.marks[..] { tint(mark.standing) } else { Ink::Paper };
        let line = if faded { Ink::Faint } else { Ink::Text };
        self.border(node).draw(drawing, centre, plan.nodes.outline, line, fill);
        if let Some(pointer) = plan.pointer.filter(|_| node.is_start) {
            self.draw_pointer(drawing, pointer, (centre - pointer).unit());
        }

        let [board_at, mut name_at, mark_at] =
            self.row_centres(node).map(|down| centre + Xy::new(0.0, down));
        if self.has_boards() {
            self.draw_board(drawing, index, board_at);
        }
        if let Some((badge, badge_at)) = plan.badges[index.index()] {
            if self.has_names() {
                badge.draw(drawing, badge_at, Style::line(line, 0.6).filled(Ink::Paper));
                name_at = badge_at;
            } else {
                draw_mover(drawing, badge_at, node.position.mover());
            }
        }
        if self.has_names() {
            let ink = if faded { Ink::Muted } else { Ink::Text };
            drawing.text(Text::centred(name(node.position), name_at, NAME_SIZE).bold().inked(ink));
        }
        if let [mark] = node.marks[..]
            && mark.is_known()
        {
            drawing.text(Text::centred(self.symbol(mark.standing, mark.value), mark_at, MARK_SIZE));
        }
        let tags = plan.tags[index.index()].iter().filter(|tag| tag.mark.is_known());
        for &Tag { mark, centre, size } in tags.clone() {
            draw_tag(drawing, centre, size, mark.mover, tint(mark.standing));
            drawing.text(Text::centred(self.symbol(mark.standing, mark.value), centre, NAME_SIZE));
        }

        if has_role {
            drawing.shapes.push(Shape::End);
            if node.marks.len() > 1 {
                link_right_half(drawing, node, centre, plan.nodes.outline, tags);
            }
        }
    }

    /// How far the board, the name and the mark are below the centre of a node.
    fn row_centres(self, node: &Node) -> [f32; 3] {
        let [board, name] = self.rows();
        let is_bare_name = board == 0.0 && matches!(node.marks[..], [mark] if !mark.is_known());
        if node.marks.len() != 1 || is_bare_name {
            return [0.0; 3];
        }
        let top = -(board + name + MARK_HEIGHT) / 2.0;
        [top + board / 2.0, top + board + name / 2.0, top + board + name + MARK_HEIGHT / 2.0]
    }

    fn role(self, index: NodeIndex) -> Role {
        let node = &self.network.graph[index];
        // A class stands for several states. Its link is to the one whose value is on the left or,
        // with no values, to the one that is highlighted or at the centre.
        let emphasised = node.visit.or(node.centre).filter(|_| node.marks.is_empty());
        Role::Node(Box::new(NodeRole {
            name: name(node.position),
            slug: plain_slug(node.position),
            classes: self.node_classes(index),
            id: self.has_anchors.then(|| node_id(node.position)),
            position: emphasised.unwrap_or(node.position),
        }))
    }

    fn draw_board(self, drawing: &mut Drawing, index: NodeIndex, centre: Xy) {
        let look = self.look.clone().with_numbers_for(BOARD, NUMBER_SIZE);
        let board = self.network.graph[index].position.board();
        let picture = if self.gaps.contains(&index) {
            look.draw_blank(board.size())
        } else {
            look.draw(board, self.words)
        };
        let room = Xy::new(BOARD, BOARD);
        drawing.fit(picture, centre - room * 0.5, room);
    }

    pub(super) fn draw_pointer(self, drawing: &mut Drawing, centre: Xy, towards: Xy) {
        let ahead = towards * (POINTER / 2.0);
        let wing = towards.perpendicular() * (POINTER * 0.45);
        let tip = centre + ahead;
        let base = centre - ahead;
        let ink = if self.look.for_photocopier { Ink::Text } else { Ink::Accent };
        drawing.line([tip, base + wing, base + ahead * 0.6, base - wing, tip], Style::solid(ink));
    }

    /// A sign that survives a photocopier, such as `+3`, `−2` or `=`.
    pub fn symbol(self, standing: Standing, value: Value) -> Phrase {
        let plies = value.plies().unwrap_or(0);
        match standing {
            Standing::Win => format!("+{plies}").into(),
            Standing::Loss => format!("−{plies}").into(),
            Standing::Stalemate => self.words.mark_stalemate(),
            Standing::Draw => "=".into(),
            Standing::Unreachable => "×".into(),
            Standing::Undecided => Phrase::default(),
        }
    }
}

// The size and shape of the nodes.
impl NetworkPicture<'_> {
    /// A circle, or a box if each node holds a value under its name or board.
    pub(super) fn outline(self) -> Outline {
        let nodes = self.network.graph.node_weights();
        let widest_name =
            if self.has_names() { nodes.map(name_width).fold(0.0, f32::max) } else { 0.0 };
        if !self.network.has_values() || self.has_tags() {
            let contents = if self.has_boards() { BOARD } else { widest_name.max(24.0) };
            return Outline::circle(contents / 2.0 + 2.0);
        }
        let [board, name] = self.rows();
        let width = f32::max(board + 4.0, widest_name).max(self.mark_width()) + 5.0;
        Outline { size: Xy::new(width, board + name + MARK_HEIGHT + 5.0), rounding: 10.0 }
    }

    /// The heights of the board and the name in a box, each 0 if there is none.
    fn rows(self) -> [f32; 2] {
        let board = if self.has_boards() { BOARD + 1.0 } else { 0.0 };
        let name = if self.has_names() { NAME_HEIGHT } else { 0.0 };
        [board, name]
    }

    /// The small label on a node's rim. It holds the name if a board fills the node. Where positions
    /// have no names, it is a square that shows whose move it is.
    pub(super) fn badge(self, node: NodeIndex, outline: Outline) -> Option<Outline> {
        if !self.has_names() {
            return self.network.view.is_directed().then_some(MOVER_BADGE);
        }
        (self.boards && outline.is_circle()).then(|| {
            let width = name_width(&self.network.graph[node]) + 7.0;
            Outline { size: Xy::new(width.max(17.0), 17.0), rounding: 8.5 }
        })
    }

    pub fn border(self, node: &Node) -> Border {
        let is_directed = self.network.view.is_directed();
        if is_directed && node.position.is_stalemate() {
            Border::Stalemate
        } else if node.is_repeat {
            Border::Repeat
        } else if !is_directed && node.position.board().is_self_complementary() {
            Border::SelfComplementary
        } else {
            Border::Plain
        }
    }

    /// The room for the mark inside a node. It allows for marks yet to come, so that every round is
    /// one size.
    fn mark_width(self) -> f32 {
        let width = |mark: &ValueMark| {
            let symbol = self.symbol(Standing::of(mark.value), mark.value);
            Weight::Regular.width(&symbol) * MARK_SIZE
        };
        self.network.marks().map(width).fold(12.0, f32::max) + 6.0
    }

    pub fn has_tags(self) -> bool {
        !self.network.view.is_directed() && self.network.has_values()
    }

    /// What the picture has to make room for. Each round allows for what later rounds will decide, so
    /// that all are one size.
    pub(super) fn final_standing(self, mark: &ValueMark) -> Standing {
        if self.network.round.is_some() { Standing::of(mark.value) } else { mark.standing }
    }

    /// The size of a value's tag, if it has one.
    pub(super) fn tag_size(self, mark: &ValueMark) -> Option<Xy> {
        let standing = self.final_standing(mark);
        (!self.network.view.is_directed() && standing != Standing::Draw).then(|| {
            let text_width = plain(self.symbol(standing, mark.value), NAME_SIZE).width();
            Xy::new(LEAST_TAG_WIDTH.max(text_width + 4.0), TAG_HEIGHT)
        })
    }
}

fn name_width(node: &Node) -> f32 {
    Weight::Bold.width(&name(node.position)) * NAME_SIZE
}

/// A square of the mover's colour. Its pale rim lets a black one show on a dark page.
pub fn draw_mover(drawing: &mut Drawing, centre: Xy, mover: Colour) {
    MOVER_BADGE.grown(1.2).draw(drawing, centre, Style::solid(Ink::Plate));
    MOVER_BADGE.draw(drawing, centre, Style::line(Ink::Black, 1.0).filled(Ink::of(mover)));
}

/// The id of a node on a page, such as `node-h-star`.
pub fn node_id(position: Position) -> String {
    format!("node-{}", plain_slug(position))
}

/// A slug without the dot and the slash of a spelt board.
fn plain_slug(position: Position) -> String {
    slug(position).replace(['.', '/'], "_")
}

/// Lays an unseen link over the right half of a node, and the tag for White's value.
fn link_right_half<'a>(
    drawing: &mut Drawing,
    node: &Node,
    centre: Xy,
    outline: Outline,
    tags: impl Iterator<Item = &'a Tag>,
) {
    let white_to_move = Position::new(node.position.board(), Colour::White, node.position.rules());
    let size = Xy::new(outline.size.x.max(NAME_SIZE * 3.2) / 2.0, outline.size.y);
    drawing.shapes.push(Shape::Begin(Role::HalfOfNode(white_to_move)));
    drawing.rounded_box(centre - Xy::new(0.0, size.y / 2.0), size, 3.0, Style::default());
    for tag in tags.filter(|tag| tag.mark.mover == Colour::White) {
        drawing.rounded_box(tag.centre - tag.size * 0.5, tag.size, 3.0, Style::default());
    }
    drawing.shapes.push(Shape::End);
}

pub fn tint(standing: Standing) -> Ink {
    match standing {
        Standing::Win => Ink::Win,
        Standing::Loss | Standing::Stalemate => Ink::Loss,
        Standing::Draw | Standing::Unreachable | Standing::Undecided => Ink::Paper,
    }
}

/// A tag's outline is as heavy or light as its side's lines.
pub fn draw_tag(drawing: &mut Drawing, centre: Xy, size: Xy, mover: Colour, tint: Ink) {
    let style = Style::line(Ink::Text, line_width(mover) * 0.5).filled(tint);
    drawing.rounded_box(centre - size * 0.5, size, 3.0, style);
}

/// Joins all the lines of one style into one shape, and drops their roles, to keep a page small.
fn merged(shapes: Vec<Shape>) -> Vec<Shape> {
    let mut lines = Vec::<(Style, Vec<_>)>::new();
    let mut others = Vec::new();
    for shape in shapes.into_iter().filter(|shape| !matches!(shape, Shape::Begin(_) | Shape::End)) {
        let Shape::Lines { runs, style } = shape else {
            others.push(shape);
            continue;
        };
        match lines.iter_mut().find(|(known, _)| *known == style) {
            Some((_, earlier)) => earlier.extend(runs),
            None => lines.push((style, runs)),
        }
    }
    lines.into_iter().map(|(style, runs)| Shape::Lines { runs, style }).chain(others).collect()
}

impl EdgePath {
    fn draw(&self, drawing: &mut Drawing, style: Style, has_head: bool) {
        match self {
            Self::Line(points) if has_head => {
                drawing.arrow(points.clone(), 6.0 + style.width, style)
            }
            Self::Line(points) => drawing.line(points.clone(), style),
            Self::Loop { centre, .. } => drawing.circle(*centre, LOOP_RADIUS, style),
        }
    }
}
