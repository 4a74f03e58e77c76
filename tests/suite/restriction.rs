//! `first-N`, and how long the restriction must last.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use mutorere::{
    analysis::{Solution, Value},
    game::{Position, Rules, Size},
};
use serde_json::json;

use crate::{figures::figure, site::page, support::*};

fn first(plies: u8) -> Rules {
    Rules::first(plies).unwrap()
}

/// The separate solver's value of the start under `first-0` to `first-60`.
fn reference(points: u8) -> Vec<(String, Option<usize>)> {
    let rows = rows(&data("restriction.csv")).into_iter();
    let rows = rows.filter(|row| row["points"] == points.to_string());
    rows.map(|row| (row["value"].clone(), row["plies"].parse().ok())).collect()
}

#[test]
fn one_run_values_the_start_under_every_shorter_restriction() {
    for (points, least) in [(4, 0), (6, 1), (8, 4), (10, 10), (12, 18), (14, 28), (16, 40)] {
        let stats = run(&format!("stats --points {points} --rules first-60 --json")).json();
        let expected = reference(points).into_iter();
        let expected = expected.map(|(value, plies)| json!({"value": value, "plies": plies}));
        assert_eq!(items(&stats["start_by_restriction"]), expected.collect_vec());
        assert_eq!(stats["least_restriction_for_draw"], least);
    }
    assert_has(
        &run("stats --points 10 --rules first-12").text(),
        &["7 to 9      a win for White in 12 plies", "makes the start a draw is 10."],
    );
    assert_has(&run("stats --points 10 --rules first-9").text(), &["None of these"]);
}

#[test]
fn each_rule_set_solved_alone_agrees_with_the_reference() {
    for (plies, (_, length)) in (0..=24).zip(reference(12)) {
        let census = Solution::new(Size::new(12).unwrap(), first(plies)).census();
        assert_eq!(census.start.plies(), length, "first-{plies}");
    }
}

#[test]
fn a_number_of_plies_plays_as_the_rule_set_with_that_name() {
    for (plies, name) in [(0, "free"), (1, "first-only"), (2, "one-each"), (4, "ascher")] {
        let [numbered, named] = [format!("first-{plies}"), name.into()]
            .map(|rules| run(&format!("stats --points 10 --random --json --rules {rules}")).json());
        assert_eq!(numbered["rules"], format!("first-{plies}"));
        for (key, value) in named.as_object().unwrap().iter().filter(|(key, _)| *key != "rules") {
            assert_eq!(&numbered[key], value, "{key} under {name}");
        }
    }
}

/// Every position that play can meet, with its ply.
fn played_out(start: Position) -> BTreeSet<Position> {
    let mut met = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(here) = waiting.pop() {
        if met.insert(here) {
            waiting.extend(here.moves().map(|(_, next)| next));
        }
    }
    met
}

#[test]
fn every_position_before_the_lapse_is_worth_its_best_move() {
    let solution = Solution::new(Size::EIGHT, first(19));
    for position in played_out(Position::start(Size::EIGHT, first(19))) {
        let best = solution.choices(position).map(|choice| choice.value).max();
        assert_eq!(solution.value(position), best.unwrap_or(Value::Loss(0)), "{position:?}");
    }
}

#[test]
fn the_reachable_states_are_those_met_by_playing_every_game_out() {
    for (points, plies) in [4, 6, 8, 10].into_iter().cartesian_product([3, 5, 6, 7, 12]) {
        let size = Size::new(points).unwrap();
        let met = played_out(Position::start(size, first(plies)));
        let states = met.iter().map(|it| (it.board().canonical(), it.mover())).unique().count();
        assert_eq!(Solution::new(size, first(plies)).census().reachable, states);
    }
}

#[test]
fn best_play_lasts_as_long_as_its_value_says() {
    let start = Position::start(Size::new(14).unwrap(), first(26));
    let line = Solution::new(Size::new(14).unwrap(), first(26)).best_play(start);
    assert_eq!(Some(line.len()), reference(14)[26].1);
    assert!(line.last().unwrap().next.is_stalemate());
}

#[test]
fn every_command_and_sheet_takes_it() {
    assert_eq!(run("show A --rules First-3 --json").json()["value"], "loss");
    assert_eq!(run("solve --to ~Z --rules first-4 --json").json()["plies"], 7);
    assert_eq!(
        run(&format!("replay {BESTS_GAME} --rules first-9 --json")).json()["winner"],
        "white"
    );
    run(&format!("replay {BESTS_GAME} --rules first-10")).fails(&["move 10", "illegal"]);
    assert_has(&run("graph --rules first-9").text(), &["first-9 rules", "after the first 9 moves"]);
    assert_has(&run("board A --moves --rules first-9").text(), &["first-9"]);
    assert_eq!(run("sheet puzzles --rules first-9 --format json").json()["rules"], "first-9");
    let folder = Folder::empty().with("sheet.yaml", "kind: board\nrules: first-9");
    assert!(folder.run("sheet sheet.yaml").succeeds().starts_with(b"%PDF"));
}

#[test]
fn a_page_links_only_to_places_that_show_the_same_game() {
    let page = "[[restriction: first-9]] [[line: A ~H rules=first-4]] [[line: A ~H rules=first-9]] \
        [[line: B ~Y rules=first-9]] [[line: BBBWWW/. rules=first-9]]\n\n```play\n```";
    let html = Folder::edition().with("content/index.md", page).pages().read("index.html");
    assert_has(
        &html,
        &["first 9 moves", "h-w.html#ascher-ply-1", "<span class=\"name\">~H<", "y-w.html#free"],
    );
    assert!(!html.contains("first-9"));
}

#[test]
fn what_cannot_be_done_is_refused() {
    for rules in ["first-201", "first-N", "first--1", "first-99999999999999999999", "first-1.5"] {
        let ran = run(&format!("stats --rules {rules}"));
        assert_eq!(ran.0.status.code(), Some(2));
        assert_has(&ran.errors(), &[rules, "from 0 up to the limit of 200"]);
    }
    run("stats --random --points 20 --rules first-200").fails(&["1,000,000", "`first-10`"]);
    run("graph states --only safe --points 20 --rules first-200").fails(&["1,000,000"]);
    assert_each_fails(&[
        ("[[value: A rules=first-201]]", &["limit of 200"]),
        ("```play\nrules: first-9\n```", &["page.md:2:8", "named rule sets"]),
        ("[[count: longer-lines to=Z* rules=first-50]]", &["limit of 8 restricted plies"]),
        ("[[count: safe-states points=20 rules=first-200]]", &["1,000,000"]),
    ]);
}

#[test]
fn random_play_can_begin_anywhere() {
    let from = |position: &str| {
        let stats = run(&format!("stats --random --json --from {position}")).json();
        ["black_wins", "plies"].map(|key| stats["random"][key].as_f64().unwrap())
    };
    assert_eq!(from("z-w"), [1.0, 0.0]);
    // Both first moves lead to ~H, so it is the published game less one ply.
    let [chance, plies] = from("h-w");
    assert!((chance - 0.494_268).abs() < 1e-6 && (plies - 47.4197).abs() < 1e-4);
    assert!((from("BBBWWW/.")[1] - 82.0).abs() < 1e-6);
    // After the lapse, Ascher's rules are no rules at all.
    assert!((from("A --rules ascher --ply 4")[0] - 0.695_258).abs() < 1e-6);
    assert_has(&run("stats --random --from i-star").text(), &["at random from I*"]);
    assert_eq!(run("stats --from i-star").0.status.code(), Some(2));
}

#[test]
fn json_says_where_random_play_begins() {
    let stats = run("stats --random --json --from A --rules ascher --ply 4").json();
    assert_eq!(stats["random_from"], serde_json::json!({ "position": "A", "ply": 4 }));
    assert_eq!(run("stats --random --json").json().get("random_from"), None);
}

#[test]
fn a_misspelt_rule_set_is_offered_first_n() {
    for typed in ["firts-4", "4"] {
        assert_has(&run(&format!("stats --rules {typed}")).errors(), &["first-N", "'first-4'"]);
    }
}

#[test]
fn the_table_and_the_chart_show_the_reference() {
    let table = rows(&figure("table\nof: restriction\npoints: 12\nplies: 20", "").succeeds());
    let chart = figure("restriction-chart\npoints: 12\nplies: 20", "--bare").text();
    assert_eq!(table.len(), 21);
    let mut expected_bars = Vec::new();
    for points in [4, 6, 8, 10, 12] {
        let values = reference(points).into_iter().take(21).map(|(value, _)| value).collect_vec();
        for (row, value) in table.iter().zip(&values) {
            assert!(row[&format!("{points} points")].starts_with(value), "{row:?}");
        }
        expected_bars.extend(values.into_iter().dedup_with_count());
    }
    let tints = HashMap::from([("#c9e4f8", "win"), ("#f0aa78", "loss"), ("#ffffff", "draw")]);
    let chart = roxmltree::Document::parse(&chart).unwrap();
    let bars = chart.descendants().filter_map(|bar| {
        let cells = bar.attribute("width")?.parse::<usize>().ok()? / 9;
        Some((cells, tints.get(bar.attribute("fill")?)?.to_string()))
    });
    assert_eq!(bars.collect_vec(), expected_bars);
}

#[test]
fn the_chapter_gives_the_least_restriction_for_each_size() {
    let rows = [
        "| 8 | 4 | 4 |",
        "| 10 | 5 | 10 |",
        "| 12 | 6 | 18 |",
        "| 14 | 7 | 28 |",
        "| 16 | 8 | 40 |",
    ];
    assert_has(&page("markdown/restriction.md"), &rows);
}

#[test]
fn a_win_from_the_start_and_one_after_the_lapse_are_labelled_apart() {
    assert_has(
        &run("stats --points 10 --rules ascher").text(),
        &["Longest win after the lapse", "in 9 plies.\nThat is at ply 0"],
    );
    let head = "| The start, at ply 0 | Classes | Drawn states after the lapse | Longest win after";
    assert_has(&page("markdown/larger-boards.md"), &[head]);
}

#[test]
fn a_picture_and_its_data_say_which_ply_their_values_are_for() {
    let graph = |flags: &str| run(&format!("graph states --rules ascher --values {flags}"));
    for flags in ["--format svg", "--format svg --bare", "--format tikz --bare", "", "--bare"] {
        assert_has(&graph(flags).text(), &["Values are for ply 4 or later. At ply 0 the start is"]);
    }
    let json = graph("--format json").json();
    let start = items(&json["nodes"]).iter().find(|node| node["start"] == true).unwrap();
    let mark = &start["values"][0];
    let shown = run(&format!("show A --rules ascher --ply {} --json", mark["ply"])).json();
    assert_eq!([&mark["value"], &mark["ply"]], [&json!("win"), &json!(4)]);
    assert_eq!([&shown["value"], &shown["ply"]], [&mark["value"], &mark["ply"]]);
    assert_eq!(json["graph"]["start_at_ply_0"]["value"], "draw");
    assert_eq!(rows(&graph("--format csv").succeeds())[0]["from_ply"], "4");
    assert_has(&graph("--format graphml").text(), &["\"node-ply\">4<", "ply_0_value\">draw<"]);
}
