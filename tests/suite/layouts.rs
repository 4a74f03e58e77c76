//! The geometry of the pictures, measured from the SVG.

use std::collections::BTreeMap;

use itertools::Itertools;
use mutorere::notation::name;

use crate::{graphs::graph, support::*};

type Xy = [f64; 2];

struct Picture {
    size: Xy,
    /// The centre and half the size of each node.
    nodes: BTreeMap<String, (Xy, Xy)>,
    lines: Vec<[String; 2]>,
    smallest_type: f64,
}

impl Picture {
    fn of(arguments: &str) -> Self {
        let svg = run(&format!("graph {arguments} --format svg")).text();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number = |node: roxmltree::Node, name: &str| {
            node.attribute(name).unwrap().parse::<f64>().unwrap()
        };
        let data = graph(arguments);
        let ids = items(&data["nodes"]).iter().map(|node| word(&node["id"]).to_owned());
        let boxes =
            document.descendants().filter(|node| node.has_attribute("data-node")).map(|node| {
                let [x, y, width, height] = ["x", "y", "width", "height"]
                    .map(|name| number(node.first_element_child().unwrap(), name));
                ([x + width / 2.0, y + height / 2.0], [width / 2.0, height / 2.0])
            });
        let lines = items(&data["edges"])
            .iter()
            .map(|edge| ["from", "to"].map(|end| word(&edge[end]).to_owned()));
        let texts = document.descendants().filter(|node| node.has_tag_name("text"));
        Self {
            size: ["width", "height"].map(|name| number(document.root_element(), name) * 0.75),
            nodes: ids.zip_eq(boxes).collect(),
            lines: lines.filter(|[from, to]| from != to).collect(),
            smallest_type: texts.map(|text| number(text, "font-size")).fold(f64::MAX, f64::min),
        }
    }

    fn at(&self, id: &str) -> Xy {
        self.nodes[id].0
    }

    fn crossings(&self) -> usize {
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

    fn assert_nodes_are_apart(&self) {
        for [(one, (a, half)), (other, (b, _))] in self.nodes.iter().array_combinations() {
            let apart = [0, 1].map(|axis| (a[axis] - b[axis]) / (2.0 * half[axis]));
            assert!(apart[0].hypot(apart[1]) > 1.1, "{one} touches {other}");
        }
    }

    fn assert_lines_miss_nodes(&self) {
        for (line, (id, (centre, half))) in self.lines.iter().cartesian_product(&self.nodes) {
            let [a, b] = line
                .each_ref()
                .map(|end| [0, 1].map(|axis| (self.at(end)[axis] - centre[axis]) / half[axis]));
            let along = [b[0] - a[0], b[1] - a[1]];
            let share = (-(a[0] * along[0] + a[1] * along[1]) / along[0].hypot(along[1]).powi(2))
                .clamp(0.0, 1.0);
            let clearance = (a[0] + share * along[0]).hypot(a[1] + share * along[1]);
            assert!(line.contains(id) || clearance > 1.2, "{line:?} runs through {id}");
        }
    }
}

fn assert_near(one: f64, other: f64) {
    assert!((one - other).abs() < 0.3, "{one} is not {other}");
}

#[test]
fn crossings_are_few() {
    assert_eq!(["compressed", "classes"].map(|view| Picture::of(view).crossings()), [0, 0]);
    assert!((1..=38).contains(&Picture::of("states").crossings()));
    assert_eq!(Picture::of("tree").crossings(), 0);
}

#[test]
fn nothing_overlaps_in_the_named_networks() {
    for (view, options) in ["compressed", "classes", "states"].into_iter().cartesian_product([
        "",
        "--rules free",
        "--values",
        "--boards",
    ]) {
        let picture = Picture::of(&format!("{view} {options}"));
        picture.assert_nodes_are_apart();
        picture.assert_lines_miss_nodes();
    }
}

#[test]
fn the_named_networks_are_legible_on_a4() {
    for view in ["compressed", "classes", "states", "states --values", "tree"] {
        let Picture { size: [width, height], smallest_type, .. } = Picture::of(view);
        let scale = f64::min(595.0 / width, 842.0 / height);
        assert!(
            smallest_type * scale >= 8.0,
            "{view} has type of {} points",
            smallest_type * scale
        );
    }
}

#[test]
fn swapping_the_colours_mirrors_the_classes_and_one_half_is_the_compressed_network() {
    let picture = Picture::of("classes");
    let axis = picture.at("A")[0];
    for (id, &([x, y], _)) in &picture.nodes {
        let [mirror_x, mirror_y] = picture.at(&name(position(id).complement()).replace('~', ""));
        assert_near(x + mirror_x, 2.0 * axis);
        assert_near(y, mirror_y);
    }
    let half = picture.nodes.keys().filter(|id| picture.at(id)[0] > axis - 1.0).collect_vec();
    assert_eq!(half, Picture::of("compressed").nodes.keys().collect_vec());
}

#[test]
fn swapping_colours_and_mover_gives_the_states_a_half_turn() {
    let picture = Picture::of("states");
    for (id, axis) in picture.nodes.keys().cartesian_product([0, 1]) {
        let opposite = picture.at(&name(position(id).complement()));
        assert_near(
            picture.at(id)[axis] + opposite[axis],
            picture.at("A")[axis] + picture.at("~A")[axis],
        );
    }
}

#[test]
fn automatic_layouts_are_repeatable_and_keep_nodes_apart() {
    for view in [
        "compressed --points 6 --boards",
        "states --points 6",
        "classes --points 10",
        "states --points 10",
    ] {
        let [one, again] = [(); 2].map(|()| Picture::of(view));
        assert_eq!(one.nodes, again.nodes);
        one.assert_nodes_are_apart();
    }
}
