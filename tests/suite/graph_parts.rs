//! Parts of a network and rounds of the solver, from the command and in a page.

use std::{collections::BTreeSet, sync::LazyLock};

use itertools::Itertools;
use serde_json::Value;

use crate::{
    graphs::{graph, lines, set},
    support::*,
};

fn ids(network: &Value, keep: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let kept = items(&network["nodes"]).iter().filter(|node| keep(node));
    kept.map(|node| word(&node["id"]).to_owned()).collect()
}

fn size(arguments: &str) -> [usize; 2] {
    let network = graph(arguments);
    ["nodes", "edges"].map(|list| items(&network[list]).len())
}

/// The pages that these tests look at, built together.
static BUILT: LazyLock<Pages> = LazyLock::new(|| {
    let parts = ["", "only: safe", "around: A", "round: 1", "values: true", "points: 6"];
    let parts = parts.map(|option| format!("```network\nview: states\n{option}\n```"));
    let small = ["highlight: BBBWWW/.", "view: states, around: Z*, depth: 0, rounds: true"];
    Folder::edition()
        .with("content/counts.md", "[[count: safe-states]] by [[count: safe-transitions]].")
        .with("content/rounds.md", network_block("view: states, rounds: true"))
        .with("content/parts.md", parts.join("\n\n"))
        .with("content/small.md", small.map(network_block).join("\n\n"))
        .check()
});

fn network_block(options: &str) -> String {
    format!("```network\n{}\n```", options.replace(", ", "\n"))
}

#[test]
fn a_part_keeps_its_states_and_the_transitions_between_them() {
    let reference = rows(&data("states.csv"));
    for (part, column, values) in [
        ("reachable", "reachable", "true"),
        ("drawn", "value", "draw"),
        ("decided", "value", "win loss"),
    ] {
        let kept = reference.iter().filter(|row| values.contains(&row[column])).collect_vec();
        let names: BTreeSet<_> = kept.iter().map(|row| row["name"].clone()).collect();
        let targets = kept.iter().flat_map(|row| row["next"].split(' '));
        let network = graph(&format!("states --only {part}"));
        assert_eq!(ids(&network, |_| true), names);
        assert_eq!(
            items(&network["edges"]).len(),
            targets.filter(|&to| names.contains(to)).count()
        );
    }
}

#[test]
fn safe_play_has_the_published_size() {
    assert_eq!(size("states --only safe"), [51, 70]);
    assert_has(&BUILT.read("counts.html"), &["51 by 70."]);
}

#[test]
fn safe_play_begins_while_the_restriction_holds() {
    let safe = ids(&graph("states --only safe --rules ascher"), |_| true);
    assert!(safe.is_superset(&set("A ~H I ~B")) && !safe.contains("~Z"));
}

#[test]
fn a_neighbourhood_follows_edges_in_both_directions() {
    let near = |arguments: &str| ids(&graph(arguments), |_| true);
    assert_eq!(near("states --around i-star --depth 1"), set("~B I* ~H* ~L*"));
    assert_eq!(near("compressed --around A"), set("A H I Z"));
    assert_eq!(near("compressed --around ~H* --depth 1"), set("A H I Z"));
    assert_eq!(near("classes --around G --depth 0"), set("G"));
    assert_eq!(near("states --only decided --around i-star --depth 1"), set("I* ~H* ~L*"));
    assert_eq!(lines(&graph("classes --around H --depth 1"), |_| true), set("A-H A-Z H-I H-Z"));
}

#[test]
fn part_of_a_network_can_be_drawn_when_the_whole_cannot() {
    run("graph states --points 12 --format svg").fails(&["limit of 300"]);
    run("graph states --around BBBBBBWWWWWW/. --format svg").succeeds();
    run("graph states --around BBBBBBWWWWWW/. --depth 99 --format svg").fails(&["limit of 300"]);
}

#[test]
fn what_a_part_lacks_is_named() {
    run("graph states --only drawn --around i-star").fails(&["`I*` is not in this part"]);
    run(&format!("graph classes --around A --highlight {SHORTEST_GAME}"))
        .fails(&["step 3", "a greater depth"]);
    run("graph states --only decided --points 4").fails(&["no state is decided"]);
    run("graph states --around BBBWWW/. --points 8").fails(&["has 6 points, not 8"]);
}

const ROUNDS: [&str; 7] = ["X* Y* Z*", "H J K M Z", "N*", "C* O", "L", "I*", ""];

#[test]
fn each_round_adds_the_published_states() {
    let mut known = BTreeSet::new();
    for (round, decided) in ROUNDS.into_iter().enumerate() {
        known.extend(decided.split_whitespace().map(String::from));
        let states = graph(&format!("states --round {round}"));
        assert_eq!(ids(&states, |node| node["values"].is_array()).len(), 2 * known.len());
        for network in [states, graph(&format!("classes --round {round}"))] {
            assert_eq!(ids(&network, |node| node["values"][0]["mover"] == "black"), known);
        }
    }
}

#[test]
fn a_page_can_step_through_the_rounds() {
    let html = BUILT.read("rounds.html");
    assert_eq!(html.matches("class=\"frame-title\"").count(), 6);
    assert_has(
        &without_tags(&html).split_whitespace().join(" "),
        &["Round 0: the stalemates", "Round 4: lost in 4 plies", "Round 5: won in 5 plies"],
    );
    let last = html.rsplit("This round decides").next().unwrap().split("</p>").next().unwrap();
    assert_has(last, &["i-star.html", "i-w.html"]);
    assert!(html.len() < 180_000, "{} bytes leave no room for the rest of a page", html.len());
}

#[test]
fn only_a_figure_that_is_exported_offers_its_files() {
    let html = BUILT.read("parts.html");
    assert_eq!(html.matches("graphs/states.dot").count(), 1);
}

#[test]
fn an_option_that_makes_no_sense_is_refused_at_its_line() {
    let cases = [
        ("view: classes, only: safe", "`only` applies to `states`"),
        ("view: tree, around: A", "`around` applies to"),
        ("view: states, depth: 2", "`depth` applies to"),
        ("rounds: true, round: 2", "`rounds` shows them all"),
        ("around: A, folded: true, view: classes", "only whole"),
    ];
    let pages = cases.map(|(options, _)| network_block(options));
    for (report, (_, message)) in reports(pages).iter().zip(cases) {
        assert_has(report, &["error: ", message, "page.md:3:"]);
    }
    let pages = ["around: G, rounds: true", "around: G, round: 1"].map(network_block);
    reports(pages).iter().for_each(|report| assert_has(report, &["error: no round decides"]));
}

#[test]
fn an_option_with_no_effect_gets_a_warning() {
    for (options, key) in [("from: H", "from"), ("rules: ascher, ply: 1", "ply")] {
        one_page(network_block(options)).check().warns(&[&format!("warning: `{key}` is ignored")]);
    }
}

#[test]
fn safe_play_has_the_values_of_the_plies_at_which_it_is_played() {
    let values = |rules: &str| {
        let graph =
            run(&format!("graph states --only safe --values --rules {rules} --format json"));
        let nodes = graph.json()["nodes"].take();
        let value = |node: &serde_json::Value| {
            let mark = &node["values"][0];
            format!("{} {} {}", word(&node["name"]), word(&mark["value"]), mark["plies"])
        };
        items(&nodes).iter().map(value).collect::<Vec<_>>()
    };
    assert_eq!(values("one-each"), ["A loss 4", "I loss 2", "Y* loss 0", "~B win 1", "~H win 3"]);
    assert!(values("ascher").iter().all(|value| value.ends_with("draw null")));
}

#[test]
fn a_round_of_a_part_that_is_all_drawn_is_refused() {
    run("graph states --only drawn --round 2").fails(&["every state is drawn"]);
}

#[test]
fn a_spelt_highlight_sets_the_size_and_one_round_is_still_a_list() {
    assert_has(&BUILT.read("small.html"), &["on 6 points", "<ol>\n<li><p class=\"frame-title\">"]);
}
