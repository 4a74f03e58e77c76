//! Which puzzles a sheet sets, and whether their answers are right.

use std::collections::BTreeSet;

use itertools::Itertools;
use mutorere::{
    analysis::{Solution, Value},
    game::{Colour, Position, Rules, Size},
    notation::{name, parse_move, parse_position},
};

use crate::support::*;

pub fn puzzles(options: &str) -> Vec<serde_json::Value> {
    items(&run(&format!("sheet puzzles {options} --format json")).json()["puzzles"]).to_vec()
}

fn basic_name(puzzle: &serde_json::Value) -> String {
    let position = position(word(&puzzle["position"]));
    name(if position.mover() == Colour::Black { position } else { position.complement() })
}

/// A plain search that shares nothing with the solver but the rules.
fn wins_within(position: Position, plies: usize) -> bool {
    plies > 0
        && position.moves().any(|(_, next)| {
            next.moves().all(|(_, reply)| wins_within(reply, plies.saturating_sub(2)))
        })
}

#[test]
fn every_answer_holds_when_it_is_played() {
    for (rules, points, count) in [
        (Rules::Jelliss, 8, 120),
        (Rules::Ascher, 8, 120),
        (Rules::OneEach, 6, 12),
        (Rules::Jelliss, 10, 80),
    ] {
        let solution = Solution::new(Size::new(points).unwrap(), rules);
        let puzzles = puzzles(&format!("--rules {rules} --points {points} --count {count}"));
        assert_eq!(puzzles.len(), count);
        for puzzle in puzzles {
            let position = parse_position(word(&puzzle["position"]), rules).unwrap();
            let size = position.board().size();
            let answers = items(&puzzle["answers"])
                .iter()
                .map(|text| parse_move(word(text), size).unwrap())
                .collect_vec();
            let is_right = |next: Position| match word(&puzzle["goal"]) {
                "win" => next.moves().all(|(_, reply)| wins_within(reply, 9)),
                _ => !wins_within(next, 9),
            };
            let right = position
                .moves()
                .filter(|&(_, next)| is_right(next))
                .map(|(step, _)| step)
                .collect_vec();
            assert_eq!(answers, right, "{puzzle}");
            assert!((1..position.moves().count()).contains(&right.len()), "{puzzle}");
            assert_eq!(puzzle["goal"] == "win", wins_within(position, 9));
            assert!(solution.is_reachable(position));
            assert_ne!(position.board().canonical(), Position::start(size, rules).board());
        }
    }
}

#[test]
fn the_eleven_distinct_puzzles_come_first_from_easy_to_hard() {
    let first = puzzles("--count 30 --seed 5")[..11].to_vec();
    let named = |goal: &str| {
        first
            .iter()
            .filter(|puzzle| puzzle["goal"] == goal)
            .map(basic_name)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .join(" ")
    };
    assert_eq!([named("win"), named("survive")], ["C* H I* J K M O", "B P* S* U*"]);
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    let values = first.iter().map(|puzzle| solution.value(position(word(&puzzle["position"]))));
    assert_eq!(values.filter_map(Value::plies).collect_vec(), [1, 1, 1, 1, 3, 3, 5]);
}

#[test]
fn no_board_repeats_and_a_shortage_is_counted() {
    let boards = |name: &str| {
        position(name).board().orientations().flat_map(|board| [board, board.complement()])
    };
    let exist = "H J K M O C* I* B P* S* U*".split(' ').flat_map(boards).unique().count();
    let all = puzzles(&format!("--count {exist}"));
    assert_eq!(
        all.iter().map(|puzzle| position(word(&puzzle["position"])).board()).unique().count(),
        exist
    );
    run(&format!("sheet puzzles --count {}", exist + 1)).fails(&[&format!("only {exist} puzzles")]);
    run("sheet puzzles --rules contact").fails(&["0 puzzles"]);
    run("sheet puzzles --points 4").fails(&["0 puzzles"]);
}

#[test]
fn a_seed_decides_the_sheet() {
    for kind in ["puzzles", "symmetry", "network"] {
        let [one, again, other] =
            [7, 7, 8].map(|seed| run(&format!("sheet {kind} --seed {seed}")).succeeds());
        assert!(one == again && one != other, "{kind}");
    }
    assert_ne!(puzzles("--seed 7"), puzzles("--seed 8"));
}

#[test]
fn a_teacher_can_choose_the_puzzles() {
    assert_eq!(
        puzzles("--positions H"),
        [serde_json::json!({"position": ".BBBWWWW/B", "goal": "win", "answers": ["2-1"]})]
    );
    run("sheet puzzles --positions H,F").fails(&["`F` is not a puzzle"]);
}

#[test]
fn mistakes_in_a_sheet_file_are_placed() {
    let sample = |name: &str| {
        Folder::empty().with(name, data(&format!("sheets/{name}"))).run(&format!("sheet {name}"))
    };
    sample("misspelt-key.yaml").fails(&[
        "misspelt-key.yaml:3:1",
        "`per_pgae`",
        "did you mean `per_page`",
    ]);
    sample("too-many.yaml").fails(&["too-many.yaml:2:8", "limit of 1000"]);
    Folder::empty()
        .with("s.yaml", "kind: board\ntitle: 棋")
        .run("sheet s.yaml")
        .fails(&["s.yaml:2:8", "`棋` (U+68CB)"]);
    run("sheet puzles").fails(&["did you mean `puzzles`"]);
    run("sheet board --count 3").fails(&["no use for `count`"]);
    run("sheet board --players Solo").fails(&["two different names"]);
}

#[test]
fn one_run_reports_everything_wrong_with_a_sheet() {
    let folder =
        Folder::empty().with("a.yaml", "kind: puzzles\ntitle: 日\npositions: [A, Z, H, H]");
    folder.run("sheet a.yaml").fails(&["日", "`A` is not", "`Z` is not", "listed twice"]);
    run("sheet puzzles --rules ascher --ply 2").fails(&["after the restriction has lapsed"]);
}

#[test]
fn tabs_and_no_break_spaces_around_keys_are_spaces() {
    let folder = Folder::empty().with("a.yaml", "kind:\u{A0}puzzles\npositions:\n\t-\u{A0}H\n");
    let sheet = folder.run("sheet a.yaml --format json").json();
    assert_eq!(sheet["puzzles"][0]["position"], ".BBBWWWW/B");
    assert_eq!(folder.run("sheet a.yaml --format json -o a.yaml").0.status.code(), Some(2));
}
