//! What each view of the network holds.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::*;

pub fn graph(arguments: &str) -> Value {
    run(&format!("graph {arguments} --format json")).json()
}

fn lines(graph: &Value, keep: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let kept = items(&graph["edges"]).iter().filter(|edge| keep(edge));
    kept.map(|edge| [word(&edge["from"]), word(&edge["to"])].iter().sorted().join("-")).collect()
}

fn set(list: &str) -> BTreeSet<String> {
    list.split(' ').map(String::from).collect()
}

#[test]
fn the_compressed_network_is_jellisss() {
    let compressed = graph("compressed");
    let of = |mover: &str, optional: bool| {
        lines(&compressed, |edge| edge["mover"] == mover && edge["optional"] == optional)
    };
    let heavy =
        "A-H B-I C-L C-M D-Q E-R E-T E-U F-V G-W H-Z M-X R-T K*-N* O*-S* J*-P* P*-S* Q-Q V-V";
    let light = "B-J* B-K* C-N* C-O* D-P* E-S* H-I I-L M-U Q-T R-W U-V N*-O* J*-Y* K*-Y*";
    assert_eq!([of("black", false), of("white", false)], [set(heavy), set(light)]);
    assert_eq!([of("black", true), of("white", true)], [set("A-Z C-X"), set("B-Y*")]);
}

#[test]
fn each_view_has_the_published_size() {
    for (view, nodes, edges) in [
        ("compressed", 26, 37),
        ("classes", 46, 74),
        ("states", 92, 140),
        ("boards", 1260, 2160),
        ("states --rules ascher", 92, 146),
        ("states --points 10", 296, 492),
    ] {
        let graph = graph(view);
        assert_eq!(
            [&graph["nodes"], &graph["edges"]].map(|list| items(list).len()),
            [nodes, edges],
            "{view}"
        );
        assert_eq!(rows(&run(&format!("graph {view} --format csv")).succeeds()).len(), edges);
    }
}

#[test]
fn a_line_is_optional_whether_or_not_the_restriction_expires() {
    let optional = |rules: &str| {
        lines(&graph(&format!("classes --rules {rules}")), |edge| edge["optional"] == true)
    };
    let forbidden = set("A-Z B-Y C-X A-Z* B-Y* C*-X*");
    assert_eq!(
        [optional("jelliss"), optional("ascher"), optional("free")],
        [forbidden.clone(), forbidden, BTreeSet::new()]
    );
}

#[test]
fn values_agree_with_the_reference_for_each_side_to_move() {
    let (states, classes) = (graph("states --values"), graph("classes --values"));
    let node = |graph: &Value, id: &str| {
        items(&graph["nodes"]).iter().find(|node| node["id"] == id).unwrap().clone()
    };
    for row in rows(&data("states.csv")) {
        let class = row["name"].trim_start_matches('~');
        let side = usize::from(class != row["name"]);
        for mark in
            [&node(&states, &row["name"])["values"][0], &node(&classes, class)["values"][side]]
        {
            assert_eq!(
                (word(&mark["value"]), mark["reachable"].to_string()),
                (row["value"].as_str(), row["reachable"].clone())
            );
        }
    }
}

#[test]
fn a_tree_unfolds_each_position_once() {
    let tree = graph("tree");
    let nodes = items(&tree["nodes"]);
    assert_eq!(
        nodes.iter().take(7).map(|node| word(&node["name"])).join(" "),
        "A ~H I ~B I* J* K*"
    );
    assert_eq!(items(&tree["edges"]).len(), nodes.len() - 1);
    let (repeats, firsts): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| node["repeat"] == true);
    assert!(firsts.iter().map(|node| word(&node["name"])).all_unique());
    assert!(repeats.iter().any(|node| node["name"] == "A"));
    assert!(
        repeats
            .iter()
            .all(|node| items(&tree["edges"]).iter().all(|edge| edge["from"] != node["id"]))
    );
    assert_eq!(items(&graph("tree --from i-star --depth 1")["nodes"]).len(), 3);
}

#[test]
fn a_highlight_finds_states_through_their_complements() {
    let traced = |view: &str| {
        lines(&graph(&format!("{view} --highlight {SHORTEST_GAME}")), |edge| {
            edge["highlighted"] == true
        })
    };
    assert_eq!(traced("compressed"), set("A-H H-I B-I H-Z"));
    assert_eq!(traced("classes"), set("A-H H-I B-I B-I* H*-I* H*-Z*"));
    assert_eq!(["states", "boards", "tree"].map(|view| traced(view).len()), [6; 3]);
    assert_eq!(graph("classes --highlight BBBWWW/.")["points"], json!(6));
}

#[test]
fn an_illegal_highlight_is_refused_by_its_step() {
    run("graph --highlight A,~H,B").fails(&["step 2", "`~H` to `B`", "leads to `I`"]);
    run("graph --highlight A,~Z --rules ascher").fails(&["step 1"]);
    run("graph --highlight A,~Z --rules ascher --ply 4").succeeds();
    run("graph tree --depth 2 --highlight A,~H,I,~B").fails(&["step 3", "not in this `tree`"]);
}

#[test]
fn a_view_that_makes_no_sense_names_one_that_does() {
    run("graph compressed --points 10").fails(&["no `compressed` view", "`classes`"]);
    run("graph boards --format svg").fails(&["no picture", "`states`"]);
}

#[test]
fn every_picture_names_its_rules_and_has_a_legend() {
    for rules in mutorere::game::Rules::ALL {
        for view in
            ["compressed", "classes --values", "states --boards", "tree", "classes --points 6"]
        {
            let picture = run(&format!("graph {view} --rules {rules} --format svg")).text();
            roxmltree::Document::parse(&picture).unwrap();
            assert_has(
                &picture,
                &[&format!("{rules} rules"), ">Heavy line: a move by Black</text>"],
            );
        }
    }
}
