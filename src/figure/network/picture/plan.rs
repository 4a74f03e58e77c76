//! Where everything in a picture goes: first the nodes and lines, and then loops, numbers and other
//! small things, wherever there is most room.

use itertools::Itertools;
use petgraph::{
    graph::{EdgeIndex, NodeIndex},
    visit::EdgeRef,
};

use super::{
    NetworkPicture,
    draw::{HALO, MARK_SIZE, NAME_SIZE, POINTER},
};
use crate::{
    canvas::{Drawing, Ink, Style, Text, Xy, font::Weight},
    figure::network::{
        layout::{Layout, Spacing, arrange},
        view::{Edge, ValueMark, View},
    },
    game::Colour,
};

const MARGIN: f32 = 2.0;
/// How much further apart the rows of nodes are, to leave room for tags.
const ROOM_FOR_TAGS: f32 = 11.0;
pub const LOOP_RADIUS: f32 = 8.5;
/// Further clearance than this makes a place no better.
const AMPLE: f32 = 11.0;

pub struct PicturePlan {
    /// The top left corner of the picture, and its size.
    pub corner: Xy,
    pub size: Xy,
    pub nodes: PlacedNodes,
    /// One for each edge.
    pub edge_paths: Vec<EdgePath>,
    /// For each node, the tags that hold its values.
    pub(super) tags: Vec<Vec<Tag>>,
    /// The centre of the pointer at the start.
    pub(super) pointer: Option<Xy>,
    /// For each node, the badge on its rim, if it has one.
    pub(super) badges: Vec<Option<Badge>>,
    /// The step numbers beside each highlighted line.
    pub(super) numbers: Vec<Text>,
}

/// The shape that every node has, and the centre of each.
pub struct PlacedNodes {
    pub outline: Outline,
    pub layout: Layout,
}

/// A shape and its centre.
type Badge = (Outline, Xy);

pub struct Tag {
    pub mark: ValueMark,
    pub centre: Xy,
    pub size: Xy,
}

pub enum EdgePath {
    Line(Vec<Xy>),
    Loop {
        centre: Xy,
        /// The best of `n`, `e`, `s` and `w`, for Graphviz, which has only those sides.
        side: char,
    },
}

impl NetworkPicture<'_> {
    pub fn plan(self) -> PicturePlan {
        let outline = self.outline();
        let line = self.shortest_line();
        let spacing = Spacing { node: self.room_for_node(outline, line), line };
        self.plan_with(outline, arrange(self.network, spacing))
    }

    /// The picture with its lines lengthened or shortened to suit some room, but its nodes unchanged.
    pub fn draw_within(self, room: Xy) -> Drawing {
        let natural = self.plan();
        // The caller enlarges a small picture, so only the room's proportions matter then.
        let room = room * f32::max(natural.size.x / room.x, natural.size.y / room.y).min(1.0);
        let cells = natural.nodes.places().collect_vec();
        let (near, far) = Xy::bounds(cells.iter().copied());
        let span = far - near;
        let spare = room - natural.size;
        let factor = |spare: f32, span: f32| (1.0 + spare / span.max(1.0)).clamp(0.78, 1.25);
        let step = Xy::new(factor(spare.x, span.x), factor(spare.y, span.y));
        self.draw_plan(&self.plan_with(natural.nodes.outline, Layout { cells, step }))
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
    fn plan_with(self, outline: Outline, layout: Layout) -> PicturePlan {
        let mut occupancy = Occupancy::default();
        let nodes = PlacedNodes { outline, layout };
        for place in nodes.places() {
            occupancy.add_box(place, outline.size);
            occupancy.keep_in_picture(place, outline.grown(HALO).size);
        }
        let edge_paths = self.plan_edges(&nodes, &mut occupancy);
        let tags = self.plan_tags(&nodes, &mut occupancy);
        let pointer = self.plan_pointer(&nodes, &mut occupancy);
        let badges = self.plan_badges(&nodes, &mut occupancy);
        let numbers = self.plan_step_numbers(&edge_paths, &mut occupancy);
        let (near, far) = occupancy.bounds();
        let margin = Xy::new(MARGIN, MARGIN);
        let (corner, size) = (near - margin, far - near + margin * 2.0);
        PicturePlan { corner, size, nodes, edge_paths, tags, pointer, badges, numbers }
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

    fn plan_badges(self, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> Vec<Option<Badge>> {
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

fn place_loop(node: NodeIndex, nodes: &PlacedNodes, occupancy: &mut Occupancy) -> EdgePath {
    let owner = nodes.place(node);
    let size = Outline::circle(LOOP_RADIUS + 1.5).size;
    let places = nodes.places_around(node, |_| LOOP_RADIUS * 0.85);
    let way = occupancy.clearest(places[..4].to_vec(), size, owner) - owner;
    let side = match (way.x.abs() > way.y.abs(), way.x + way.y > 0.0) {
        (true, true) => 'e',
        (true, false) => 'w',
        (false, true) => 's',
        (false, false) => 'n',
    };
    EdgePath::Loop { centre: occupancy.claim(places, size, owner), side }
}

impl PlacedNodes {
    pub fn place(&self, node: NodeIndex) -> Xy {
        self.layout.cells[node.index()].stretched(self.layout.step)
    }

    fn places(&self) -> impl Iterator<Item = Xy> {
        self.layout.cells.iter().map(|cell| cell.stretched(self.layout.step))
    }

    /// Sixteen places round a node, the four sides first. `beyond` gives the distance from its
    /// outline in each direction.
    fn places_around(&self, node: NodeIndex, beyond: impl Fn(Xy) -> f32) -> Vec<Xy> {
        let steps = [0, 4, 8, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15u8];
        // Going the other way round on the left keeps a mirrored layout symmetrical.
        let turn = if self.place(node).x < 0.0 { -16.0 } else { 16.0 };
        let directions = steps.map(|step| Xy::on_dial(f32::from(step) / turn));
        let place = |way: Xy| self.place(node) + way * (self.outline.reach(way) + beyond(way));
        directions.map(place).into()
    }

    /// Places where a tag touches a node: on its left for Black's value, and on its right for White's.
    fn places_for_tag(&self, node: NodeIndex, mover: Colour, size: Xy) -> Vec<Xy> {
        const OVERLAP: f32 = 2.5;
        let side = if mover == Colour::Black { -1.0 } else { 1.0 };
        let place = |sixteenths: f32| {
            let way = Xy::on_dial(side * sixteenths / 16.0);
            let on_rim = self.place(node) + way * (self.outline.reach(way) - OVERLAP);
            // The tag touches with its corner, except where it is level with the node.
            on_rim + size.stretched(Xy::new(side, (way.y * 2.0).clamp(-1.0, 1.0))) * 0.5
        };
        [6.0, 2.0, 4.0, 7.0, 1.0, 5.0, 3.0, 7.8, 0.2].map(place).into()
    }
}

impl EdgePath {
    /// The middle of the path, and places near it that leave a box of `size` just clear.
    fn places_beside(&self, size: Xy) -> (Xy, Vec<Xy>) {
        let off =
            |way: Xy, by: f32| way * (by + (way.x.abs() * size.x + way.y.abs() * size.y) / 2.0);
        match self {
            Self::Line(points) => {
                let start = points[0];
                let end = points[points.len() - 1];
                let middle = points[(points.len() - 1) / 2].towards(points[points.len() / 2], 0.5);
                let across = (end - start).unit().perpendicular();
                let places = [(0.0, 5.5), (-0.18, 5.5), (0.18, 5.5), (0.0, 12.0)]
                    .into_iter()
                    .cartesian_product([across * -1.0, across]);
                let place = |((along, by), way)| middle + (end - start) * along + off(way, by);
                (middle, places.map(place).collect())
            }
            &Self::Loop { centre, .. } => {
                let ways = (0..8u8).map(|step| Xy::on_dial(f32::from(step) / 8.0));
                (centre, ways.map(|way| centre + off(way, LOOP_RADIUS + 5.5)).collect())
            }
        }
    }
}

/// The shape that every node of a picture has: a box, rounded as far as a circle.
#[derive(Clone, Copy)]
pub struct Outline {
    pub size: Xy,
    pub rounding: f32,
}

impl Outline {
    pub fn circle(radius: f32) -> Self {
        Self { size: Xy::new(radius, radius) * 2.0, rounding: radius }
    }

    pub fn is_circle(self) -> bool {
        self.size == Xy::new(self.rounding, self.rounding) * 2.0
    }

    /// How far it is from the centre to the edge in some direction.
    pub fn reach(self, direction: Xy) -> f32 {
        let way = Xy::new(direction.x.abs(), direction.y.abs()).unit();
        let half = self.size * 0.5;
        let to_side = f32::min(half.x / way.x, half.y / way.y);
        // A corner is part of the circle around this point.
        let pivot = half - Xy::new(self.rounding, self.rounding);
        if way.x * to_side <= pivot.x || way.y * to_side <= pivot.y {
            return to_side;
        }
        let aside = way.perpendicular().dot(pivot);
        way.dot(pivot) + (self.rounding.powi(2) - aside.powi(2)).sqrt()
    }

    pub fn draw(self, drawing: &mut Drawing, centre: Xy, style: Style) {
        drawing.rounded_box(centre - self.size * 0.5, self.size, self.rounding, style);
    }

    pub fn grown(self, by: f32) -> Self {
        Self { size: self.size + Xy::new(by, by) * 2.0, rounding: self.rounding + by }
    }
}

/// Something in the way, taken as a line with round ends that is `2 * spread` thick.
struct Obstacle {
    ends: [Xy; 2],
    spread: f32,
}

/// What is drawn so far.
#[derive(Default)]
pub struct Occupancy {
    obstacles: Vec<Obstacle>,
    /// The corners of every box that the picture must hold.
    corners: Vec<Xy>,
}

impl Occupancy {
    pub fn add_line(&mut self, ends: [Xy; 2]) {
        self.obstacles.push(Obstacle { ends, spread: 1.5 });
    }

    pub fn add_box(&mut self, centre: Xy, size: Xy) {
        let radius = f32::min(size.x, size.y) / 2.0;
        let arm = size * 0.5 - Xy::new(radius, radius);
        self.obstacles.push(Obstacle { ends: [centre - arm, centre + arm], spread: radius });
        self.keep_in_picture(centre, size);
    }

    /// Keeps a box inside the picture, without keeping other things off it.
    pub fn keep_in_picture(&mut self, centre: Xy, size: Xy) {
        self.corners.extend([centre - size * 0.5, centre + size * 0.5]);
    }

    pub fn bounds(&self) -> (Xy, Xy) {
        Xy::bounds(self.corners.iter().copied())
    }

    /// The place with most room for a box that belongs to the node or line at `owner`. Between
    /// places that are nearly as good, it prefers an early one that leaves the picture no larger.
    pub fn clearest(&self, places: Vec<Xy>, size: Xy, owner: Xy) -> Xy {
        let radius = size.length() * 0.36;
        let gap = |place: Xy, &Obstacle { ends: [start, end], spread }: &Obstacle| {
            (place - place.nearest_on(start, end)).length() - spread - radius
        };
        let farthest = places.iter().map(|&place| (place - owner).length()).fold(0.0, f32::max);
        let is_near = |obstacle: &&Obstacle| {
            let is_owner = (obstacle.ends[0].towards(obstacle.ends[1], 0.5) - owner).length() < 0.1;
            !is_owner && gap(owner, obstacle) < farthest + AMPLE
        };
        let near = self.obstacles.iter().filter(is_near).collect_vec();
        let (low, high) = self.bounds();
        let cost = |&(rank, place): &(usize, Xy)| {
            let room = near.iter().map(|obstacle| gap(place, obstacle)).fold(AMPLE, f32::min);
            let (wider_low, wider_high) =
                Xy::bounds([low, high, place - size * 0.5, place + size * 0.5]);
            let growth = (wider_high - wider_low) - (high - low);
            ((0.15 * (growth.x + growth.y) + 0.1 * rank as f32 - room) * 10.0).round() as i32
        };
        places.into_iter().enumerate().min_by_key(cost).map_or(owner, |(_, place)| place)
    }

    /// Puts a box in the clearest of some places.
    pub fn claim(&mut self, places: Vec<Xy>, size: Xy, owner: Xy) -> Xy {
        let place = self.clearest(places, size, owner);
        self.add_box(place, size);
        place
    }
}
