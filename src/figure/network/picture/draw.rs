//! Decides where each part of a picture goes, and draws them from the back to the front.

use itertools::Itertools;
use petgraph::{
    graph::{EdgeIndex, NodeIndex},
    visit::EdgeRef,
};

use super::{
    NetworkPicture,
    geometry::{EdgePath, LOOP_RADIUS, Occupancy, Outline, PicturePlan, PlacedNodes, Tag},
    line_width,
    nodes::{MARK_SIZE, NAME_SIZE, POINTER},
};
use crate::{
    canvas::{Dash, Drawing, Ink, Role, Shape, Style, Text, Xy, font::Weight},
    figure::network::{
        layout::{Spacing, arrange},
        view::{Edge, ValueMark, View},
    },
    notation::name,
    words::Phrase,
};

pub const FOLD: Style = Style::line(Ink::Accent, 1.2).with_dash(Dash::Dashed);
pub const GLOW: Style = Style::line(Ink::Glow, 9.0);
/// How far a glow shows around a node.
pub const HALO: f32 = 4.5;
const MARGIN: f32 = 2.0;
/// How much further apart the rows of nodes are, to leave room for tags.
const ROOM_FOR_TAGS: f32 = 11.0;

impl NetworkPicture<'_> {
    /// The picture with its title and legend, to stand alone.
    pub fn draw_with_legend(self) -> Drawing {
        self.legend().beneath(self.draw())
    }

    pub fn draw(self) -> Drawing {
        self.draw_plan(&self.plan())
    }

    /// The picture with its lines lengthened or shortened to suit some room, but its nodes unchanged.
    pub fn draw_within(self, room: Xy) -> Drawing {
        let natural = self.plan();
        // The caller enlarges a small picture, so only the room's proportions matter then.
        let room = room * f32::max(natural.size.x / room.x, natural.size.y / room.y).min(1.0);
        let (near, far) = Xy::bounds(natural.nodes.places.iter().copied());
        let span = far - near;
        let spare = room - natural.size;
        let factor = |spare: f32, span: f32| (1.0 + spare / span.max(1.0)).clamp(0.78, 1.25);
        let factors = Xy::new(factor(spare.x, span.x), factor(spare.y, span.y));
        let places = natural.nodes.places.iter().map(|place| place.stretched(factors));
        self.draw_plan(&self.plan_from_places(natural.nodes.outline, places.collect()))
    }

    fn draw_plan(self, plan: &PicturePlan) -> Drawing {
        let mut picture = Drawing::default();
        let axis =
            self.network.start().filter(|_| self.folded).map(|start| plan.nodes.place(start).x);
        if let Some(axis) = axis {
            let top = Xy::new(axis, plan.corner.y);
            picture.line([top, top + Xy::new(0.0, plan.size.y)], FOLD);
        }
        let is_faded = |node| axis.is_some_and(|axis| plan.nodes.place(node).x < axis - 1.0);
        self.draw_glows(&mut picture, plan);
        self.draw_edges(&mut picture, plan, is_faded);
        for node in self.network.graph.node_indices() {
            self.draw_node(&mut picture, plan, node, is_faded(node));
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

    fn draw_edges(
        self,
        drawing: &mut Drawing,
        plan: &PicturePlan,
        is_faded: impl Fn(NodeIndex) -> bool,
    ) {
        let network = self.network;
        let is_directed = self.network.view.is_directed();
        let mut edges = Drawing::default();
        for (index, path) in network.graph.edge_indices().zip(&plan.edge_paths) {
            let edge = &network.graph[index];
            let ends = network.ends(index);
            let ink = if ends.into_iter().any(&is_faded) { Ink::Faint } else { Ink::Text };
            let dash = if edge.is_optional { Dash::Dotted } else { Dash::Solid };
            let width = line_width(edge.mover) * if is_directed { 0.8 } else { 1.0 };
            let name = ends.map(|end| name(network.graph[end].position)).join(" ");
            edges.shapes.push(Shape::Begin(Role::Edge { name, classes: self.edge_classes(index) }));
            path.draw(&mut edges, Style::line(ink, width).with_dash(dash), is_directed);
            edges.shapes.push(Shape::End);
        }
        drawing.shapes.extend(if self.is_frame { merged(edges.shapes) } else { edges.shapes });
    }

    pub fn plan(self) -> PicturePlan {
        let outline = self.outline();
        let line = self.shortest_line();
        let spacing = Spacing { node: self.room_for_node(outline, line), line };
        self.plan_from_places(outline, arrange(self.network, spacing))
    }

    /// Tags lie between the rows of nodes, so they need more width only if they would meet.
    fn room_for_node(self, outline: Outline, line: f32) -> Xy {
        let widths = self.network.marks().filter_map(|mark| Some(self.tag_size(mark)?.x));
        let Some(widest) = widths.reduce(f32::max) else { return outline.size };
        Xy::new(outline.size.x.max(2.0 * widest + 2.5 - line), outline.size.y + ROOM_FOR_TAGS)
    }

    fn shortest_line(self) -> f32 {
        let network = self.network;
        let is_sparse = network.view == View::Compressed || network.graph.node_count() <= 20;
        let is_tree = network.view == View::Tree;
        match (is_sparse && !is_tree, self.has_boards()) {
            (true, true) => 42.0,
            (true, false) => 27.0,
            (false, true) => 30.0,
            // A highlighted line has a glow and may carry a number.
            (false, false) if is_tree || network.highlighted.is_some() => 22.0,
            (false, false) => 17.0,
        }
    }

    /// Joins up the nodes, and then finds room for the small things, the most important first.
    fn plan_from_places(self, outline: Outline, places: Vec<Xy>) -> PicturePlan {
        let mut occupancy = Occupancy::default();
        for &place in &places {
            occupancy.add_box(place, outline.size);
            occupancy.keep_in_picture(place, outline.grown(HALO).size);
        }
        let nodes = PlacedNodes { outline, places };
        let edge_paths = self.plan_edges(&nodes, &mut occupancy);
        let tags = self.plan_tags(&nodes, &mut occupancy);
        let pointer = self.plan_pointer(&nodes, &mut occupancy);
        let badges = self.plan_badges(&nodes, &mut occupancy);
        let numbers = self.plan_step_numbers(&edge_paths, &mut occupancy);
        let (near, far) = occupancy.bounds();
        let margin = Xy::new(MARGIN, MARGIN);
        PicturePlan {
            corner: near - margin,
            size: far - near + margin * 2.0,
            nodes,
            edge_paths,
            tags,
            pointer,
            badges,
            numbers,
        }
    }

    /// Lines come first, as a loop goes wherever they leave room.
    fn plan_edges(self, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> Vec<EdgePath> {
        let graph = &self.network.graph;
        let lines = graph.edge_indices().map(|edge| self.line(edge, nodes)).collect_vec();
        for &ends in lines.iter().flatten().flat_map(|points| points.array_windows()) {
            occupancy.add_line(ends);
        }
        let paths = graph.edge_references().zip(lines).map(|(edge, line)| match line {
            Some(points) => EdgePath::Line(points),
            None => place_loop(edge.source(), nodes, occupancy),
        });
        paths.collect()
    }

    fn plan_tags(self, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> Vec<Vec<Tag>> {
        let graph = &self.network.graph;
        let tags_of = |node: NodeIndex| {
            let plan_tag = |&mark: &ValueMark| {
                let size = self.tag_size(&mark)?;
                let places = nodes.places_for_tag(node, mark.mover, size);
                Some(Tag { mark, centre: occupancy.claim(places, size, nodes.place(node)), size })
            };
            graph[node].marks.iter().filter_map(plan_tag).collect()
        };
        graph.node_indices().map(tags_of).collect()
    }

    fn plan_pointer(self, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> Option<Xy> {
        let start = self.network.start()?;
        let places = nodes.places_around(start, |_| POINTER / 2.0 + 0.5);
        Some(occupancy.claim(places, Xy::new(POINTER, POINTER) * 1.1, nodes.place(start)))
    }

    fn plan_badges(
        self,
        nodes: &PlacedNodes,
        occupancy: &mut Occupancy,
    ) -> Vec<Option<(Outline, Xy)>> {
        let plan_badge = |node| {
            let badge = self.badge(node, nodes.outline)?;
            let places = if nodes.outline.is_circle() {
                nodes.places_around(node, |way| badge.reach(way) - 3.0)
            } else {
                // A round board leaves the corners of a box free.
                vec![nodes.place(node) - (nodes.outline.size - badge.size) * 0.5]
            };
            Some((badge, occupancy.claim(places, badge.size, nodes.place(node))))
        };
        self.network.graph.node_indices().map(plan_badge).collect()
    }

    /// Arrows show the order of a highlighted line. Without them it takes numbers.
    fn plan_step_numbers(self, paths: &[EdgePath], occupancy: &mut Occupancy) -> Vec<Text> {
        let view = self.network.view;
        // The compressed network must stay legible in a narrow column.
        let type_size = if view == View::Compressed { NAME_SIZE } else { MARK_SIZE };
        let number = |(edge, path): (&Edge, &EdgePath)| {
            let steps = &edge.highlighted_steps;
            let numbers = steps.iter().take(2).join(",") + if steps.len() > 2 { "…" } else { "" };
            let size = Xy::new(Weight::Bold.width(&numbers) * type_size, type_size * 0.8);
            let (owner, places) = path.places_beside(size);
            let centre = occupancy.claim(places, size, owner);
            Text::centred(numbers, centre, type_size).bold().inked(Ink::Accent)
        };
        let edges = self.network.graph.edge_weights().zip(paths);
        edges.filter(|(edge, _)| edge.is_highlighted() && !view.is_directed()).map(number).collect()
    }

    /// The points of an edge, from one outline to the other, unless it is a loop.
    fn line(self, edge: EdgeIndex, nodes: &PlacedNodes) -> Option<Vec<Xy>> {
        let graph = &self.network.graph;
        let [from, to] = self.network.ends(edge);
        if from == to {
            return None;
        }
        let start = nodes.place(from);
        let end = nodes.place(to);
        // Edges that join the same two nodes bend apart.
        let twins = graph.edges_connecting(from, to).chain(graph.edges_connecting(to, from));
        let twins = twins.map(|twin| twin.id()).collect_vec();
        let rank = twins.iter().filter(|&&twin| twin < edge).count();
        let sideways = (end - start).unit().perpendicular() * if from < to { 12.0 } else { -12.0 };
        let bend =
            start.towards(end, 0.5) + sideways * (rank as f32 - (twins.len() - 1) as f32 / 2.0);
        let leave = |centre: Xy| {
            centre + (bend - centre).unit() * (nodes.outline.reach(bend - centre) + 0.5)
        };
        Some(match twins.len() {
            1 => vec![leave(start), leave(end)],
            _ => vec![leave(start), bend, leave(end)],
        })
    }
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

fn place_loop(node: NodeIndex, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> EdgePath {
    let owner = nodes.place(node);
    let size = Outline::circle(LOOP_RADIUS + 1.5).size;
    let places = nodes.places_around(node, |_| LOOP_RADIUS * 0.85);
    let side = (occupancy.clearest(places[..4].to_vec(), size, owner) - owner).unit();
    EdgePath::Loop { centre: occupancy.claim(places, size, owner), side }
}
