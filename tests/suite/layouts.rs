//! The geometry of the pictures, measured from the SVG.

use std::{collections::BTreeMap, f64::consts::TAU};

use itertools::Itertools;
use mutorere::notation::name;

use crate::support::*;

pub type Xy = [f64; 2];

#[derive(Default)]
pub struct Picture {
    pub size: Xy,
    /// The centre and half the size of each node.
    pub nodes: BTreeMap<String, (Xy, Xy)>,
    pub lines: Vec<[String; 2]>,
    /// The node that each loop is on, and points along the loop.
    pub loops: Vec<(String, Vec<Xy>)>,
    pub smallest_type: f64,
}

pub fn number(element: roxmltree::Node, name: &str) -> f64 {
    element.attribute(name).unwrap().parse().unwrap()
}

/// How far `point` is from the stretch between two others.
fn distance(point: Xy, [a, b]: [Xy; 2]) -> f64 {
    let (along, to) = ([b[0] - a[0], b[1] - a[1]], [point[0] - a[0], point[1] - a[1]]);
    let share = (to[0] * along[0] + to[1] * along[1]) / along[0].hypot(along[1]).powi(2);
    let [x, y] = [0, 1].map(|axis| to[axis] - share.clamp(0.0, 1.0) * along[axis]);
    x.hypot(y)
}

impl Picture {
    pub fn of(arguments: &str) -> Self {
        let svg = run(&format!("graph {arguments} --format svg")).text();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let having = |name| document.descendants().filter(move |node| node.has_attribute(name));
        // A tree repeats names, so a repeat is told apart by its place.
        let ids = having("data-node").enumerate().map(|(index, node)| {
            let name = node.attribute("data-node").unwrap();
            let is_repeat = node.attribute("class").unwrap().contains("repeat");
            if is_repeat { format!("{name} {index}") } else { name.to_owned() }
        });
        let ids = ids.collect_vec();
        let boxes = having("data-node").map(|node| {
            let [x, y, width, height] = ["x", "y", "width", "height"]
                .map(|name| number(node.first_element_child().unwrap(), name));
            ([x + width / 2.0, y + height / 2.0], [width / 2.0, height / 2.0])
        });
        let lines = having("data-edge").enumerate().map(|(index, edge)| {
            let (from, to) = edge.attribute("data-edge").unwrap().split_once(' ').unwrap();
            // Each arrow of a tree leads to the next of its nodes.
            let to = if arguments.starts_with("tree") { &ids[index + 1] } else { to };
            [from, to].map(String::from)
        });
        let loops = having("data-edge").filter_map(|edge| {
            let circle = edge.children().find(|shape| shape.has_tag_name("circle"))?;
            let [x, y, radius] = ["cx", "cy", "r"].map(|name| number(circle, name));
            let turns = (0..24).map(|step| (f64::from(step) * TAU / 24.0).sin_cos());
            let points = turns.map(|(sin, cos)| [x + radius * cos, y + radius * sin]);
            Some((edge.attribute("data-edge")?.split(' ').next()?.to_owned(), points.collect()))
        });
        let sizes = having("font-size").map(|text| number(text, "font-size"));
        Self {
            size: ["width", "height"].map(|name| number(document.root_element(), name) * 0.75),
            nodes: ids.iter().cloned().zip_eq(boxes).collect(),
            lines: lines.filter(|[from, to]| from != to).collect(),
            loops: loops.collect(),
            smallest_type: sizes.fold(f64::MAX, f64::min),
        }
    }

    pub fn at(&self, id: &str) -> Xy {
        self.nodes[id].0
    }

    pub fn crossings(&self) -> usize {
        let side = |[a, b]: [Xy; 2], p: Xy| {
            ((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])).signum()
        };
        let straddles = |line: [Xy; 2], [p, q]: [Xy; 2]| side(line, p) != side(line, q);
        let apart = self
            .lines
            .iter()
            .array_combinations()
            .filter(|[one, other]| one.iter().all(|end| !other.contains(end)));
        let ends = apart.map(|pair| pair.map(|line| line.each_ref().map(|end| self.at(end))));
        ends.filter(|&[one, other]| straddles(one, other) && straddles(other, one)).count()
    }

    /// A point measured from a node's centre, in units of half the node.
    fn seen_from(&self, id: &str, point: Xy) -> Xy {
        let (centre, half) = self.nodes[id];
        [0, 1].map(|axis| (point[axis] - centre[axis]) / half[axis])
    }

    fn distance_from(&self, id: &str, point: Xy) -> f64 {
        let [x, y] = self.seen_from(id, point);
        x.hypot(y)
    }

    fn assert_nodes_are_apart(&self) {
        for [one, other] in self.nodes.keys().array_combinations() {
            assert!(self.distance_from(one, self.at(other)) > 2.2, "{one} touches {other}");
        }
    }

    fn assert_lines_miss_nodes(&self) {
        for (line, id) in self.lines.iter().cartesian_product(self.nodes.keys()) {
            let ends = line.each_ref().map(|end| self.seen_from(id, self.at(end)));
            assert!(
                line.contains(id) || distance([0.0; 2], ends) > 1.2,
                "{line:?} runs through {id}"
            );
        }
    }

    pub fn assert_loops_are_clear(&self) {
        for (own, points) in &self.loops {
            // The rest of a loop is hidden behind its node.
            for &point in points.iter().filter(|&&point| self.distance_from(own, point) > 1.1) {
                for line in &self.lines {
                    let room = distance(point, line.each_ref().map(|end| self.at(end)));
                    assert!(room > 2.5, "the loop on {own} touches {line:?}");
                }
                for id in self.nodes.keys().filter(|&id| id != own) {
                    assert!(self.distance_from(id, point) > 1.1, "the loop on {own} touches {id}");
                }
            }
        }
    }
}

fn assert_near(one: f64, other: f64) {
    assert!((one - other).abs() < 0.3, "{one} is not {other}");
}

/// The views that have a layout made for them, and the crossings that it may have.
const MADE: [(&str, usize); 9] = [
    ("compressed", 0),
    ("classes", 0),
    ("states", 38),
    ("states --only safe", 10),
    ("states --only decided", 0),
    ("compressed --points 6", 0),
    ("classes --points 6", 0),
    ("states --points 6", 4),
    ("classes --points 10", 95),
];

fn complement(id: &str) -> String {
    name(position(id).complement())
}

#[test]
fn crossings_are_few() {
    for (view, most) in MADE.into_iter().chain([("tree", 0)]) {
        let crossings = Picture::of(view).crossings();
        assert!(crossings <= most && (most == 0 || crossings > 0), "{view} has {crossings}");
    }
}

#[test]
fn nothing_overlaps_in_the_made_layouts() {
    for ((view, _), options) in
        MADE.into_iter().cartesian_product(["", "--rules free", "--values", "--boards"])
    {
        let picture = Picture::of(&format!("{view} {options} --bare"));
        picture.assert_nodes_are_apart();
        picture.assert_lines_miss_nodes();
        picture.assert_loops_are_clear();
    }
}

#[test]
fn the_named_networks_are_legible_on_a4() {
    for view in ["compressed", "classes", "states", "states --values", "tree"] {
        let Picture { size: [width, height], smallest_type, .. } = Picture::of(view);
        let size = smallest_type * f64::min(595.0 / width, 842.0 / height);
        assert!(size >= 7.9, "{view} has type of {size} points");
    }
}

#[test]
fn the_states_are_legible_on_a_slide() {
    let Picture { size: [width, height], smallest_type, .. } = Picture::of("states --bare");
    assert!(smallest_type * f64::min(960.0 / width, 540.0 / height) >= 12.0);
}

#[test]
fn swapping_the_colours_mirrors_the_classes() {
    for (points, start) in [(6, "BBBWWW/."), (8, "A"), (10, "BBBBBWWWWW/.")] {
        let picture = Picture::of(&format!("classes --points {points}"));
        for (id, &([x, y], _)) in &picture.nodes {
            let [mirror_x, mirror_y] = picture.at(&complement(id).replace('~', ""));
            assert_near(x + mirror_x, 2.0 * picture.at(start)[0]);
            assert_near(y, mirror_y);
        }
        if points < 10 {
            let half =
                picture.nodes.keys().filter(|id| picture.at(id)[0] > picture.at(start)[0] - 1.0);
            assert!(half.eq(Picture::of(&format!("compressed --points {points}")).nodes.keys()));
        }
    }
}

#[test]
fn swapping_colours_and_mover_gives_the_states_a_half_turn() {
    for (points, start) in [(6, "BBBWWW/."), (8, "A")] {
        let picture = Picture::of(&format!("states --points {points}"));
        let sum = |id: &str, axis: usize| picture.at(id)[axis] + picture.at(&complement(id))[axis];
        for (id, axis) in picture.nodes.keys().cartesian_product([0, 1]) {
            assert_near(sum(id, axis), sum(start, axis));
        }
    }
}

#[test]
fn every_round_has_the_same_layout_and_page() {
    for view in ["states", "compressed", "states --around i-star"] {
        let rounds = [0, 1, 5, 6].map(|round| Picture::of(&format!("{view} --round {round}")));
        assert!(rounds.iter().map(|round| (round.size, &round.nodes)).all_equal(), "{view}");
    }
}

#[test]
fn what_lies_around_any_position_is_clear_and_fits_a_phone() {
    let names = rows(&data("states.csv")).into_iter().map(|row| row["name"].clone());
    // The rest are their complements.
    let basic = names.filter(|name| !name.contains(['~', '*']));
    for (name, view) in basic.cartesian_product(["classes", "states"]) {
        let picture = Picture::of(&format!("{view} --around {name} --bare"));
        picture.assert_nodes_are_apart();
        picture.assert_lines_miss_nodes();
        picture.assert_loops_are_clear();
        let pixels = picture.smallest_type * 375.0 / picture.size[0];
        assert!(pixels >= 11.0, "{view} around {name} has type of {pixels} pixels");
    }
}

#[test]
fn automatic_layouts_are_repeatable_and_keep_nodes_apart() {
    for view in ["classes --points 4", "states --only decided --rules free", "states --points 10"] {
        let [one, again] = [(); 2].map(|()| Picture::of(view));
        assert_eq!(one.nodes, again.nodes);
        one.assert_nodes_are_apart();
    }
}
