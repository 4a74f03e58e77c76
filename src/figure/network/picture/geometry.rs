//! Where everything in a picture goes, and how room is found for loops, numbers and other small
//! things.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use crate::{
    canvas::{Drawing, Style, Text, Xy},
    figure::network::view::ValueMark,
    game::Colour,
};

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
    /// For each node, the badge on its rim and its centre, if it has one.
    pub(super) badges: Vec<Option<(Outline, Xy)>>,
    /// The step numbers beside each highlighted line.
    pub(super) numbers: Vec<Text>,
}

/// The shape that every node has, and the centre of each.
pub struct PlacedNodes {
    pub outline: Outline,
    pub(super) places: Vec<Xy>,
}

pub struct Tag {
    pub mark: ValueMark,
    pub centre: Xy,
    pub size: Xy,
}

pub enum EdgePath {
    Line(Vec<Xy>),
    Loop {
        centre: Xy,
        /// Up, down, left or right: the best side, for Graphviz, which has only those four.
        side: Xy,
    },
}

impl PlacedNodes {
    pub fn place(&self, node: NodeIndex) -> Xy {
        self.places[node.index()]
    }

    /// Sixteen places round a node, the four sides first. `beyond` gives the distance from its
    /// outline in each direction.
    pub(super) fn places_around(&self, node: NodeIndex, beyond: impl Fn(Xy) -> f32) -> Vec<Xy> {
        let steps = [0, 4, 8, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15u8];
        // Going the other way round on the left keeps a mirrored layout symmetrical.
        let turn = if self.place(node).x < 0.0 { -16.0 } else { 16.0 };
        let directions = steps.map(|step| Xy::on_dial(f32::from(step) / turn));
        let place = |way: Xy| self.place(node) + way * (self.outline.reach(way) + beyond(way));
        directions.map(place).into()
    }

    /// Places where a tag touches a node: on its left for Black's value, and on its right for White's.
    pub(super) fn places_for_tag(&self, node: NodeIndex, mover: Colour, size: Xy) -> Vec<Xy> {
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
    pub(super) fn places_beside(&self, size: Xy) -> (Xy, Vec<Xy>) {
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
        if self.is_circle() {
            return self.rounding;
        }
        let core = self.size * 0.5 - Xy::new(self.rounding, self.rounding);
        let is_inside = |distance: f32| {
            let point = direction.unit() * distance;
            let beyond =
                Xy::new((point.x.abs() - core.x).max(0.0), (point.y.abs() - core.y).max(0.0));
            beyond.length() < self.rounding
        };
        let mut inside = 0.0;
        let mut outside = self.size.length();
        for _ in 0..12 {
            let middle = f32::midpoint(inside, outside);
            if is_inside(middle) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        outside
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
