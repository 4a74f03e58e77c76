//! Which puzzles a sheet sets, and whether their answers are right.

use std::collections::BTreeSet;

use itertools::Itertools;
use mutorere::{
    analysis::{Solution, Value},
    game::{Colour, Position, Rules, Size},
    notation::{name, parse_move, parse_position},
};

use super::*;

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
            [7, 7, 8].map(|seed| sheet(&format!("{kind} --seed {seed} --part key")));
        assert!(one == again && one != other, "{kind}");
    }
    assert_ne!(puzzles("--seed 7"), puzzles("--seed 8"));
}

#[test]
fn a_teacher_can_choose_the_puzzles() {
    assert_eq!(
        puzzles("--positions H"),
        [
            serde_json::json!({"position": ".BBBWWWW/B", "goal": "win", "answers": ["2-1"], "depth": 1, "version": 1})
        ]
    );
    run("sheet puzzles --positions H,F").fails(&["`F` is not a puzzle"]);
}

#[test]
fn levels_go_by_how_far_one_must_look() {
    for (level, depths, names) in
        [("easy", 1..=2, "H J K M P* U*"), ("medium", 3..=4, "C* O S*"), ("hard", 5..=6, "B I*")]
    {
        let dealt = puzzles(&format!("--level {level} --versions 3"));
        assert_eq!(dealt.iter().map(basic_name).sorted().dedup().join(" "), names);
        for puzzle in dealt {
            let start = position(word(&puzzle["position"]));
            let is_decided = |plies: &usize| match word(&puzzle["goal"]) {
                "win" => wins_within(start, *plies),
                _ => start.moves().any(|(_, next)| wins_within(next, plies - 1)),
            };
            let depth = (1..10).find(is_decided).unwrap();
            assert!(puzzle["depth"] == depth && depths.contains(&depth), "{puzzle}");
        }
    }
}

#[test]
fn versions_differ_and_none_repeats_a_board() {
    for (options, count) in [
        ("", 6),
        ("--level hard", 6),
        ("--level hard --count 1", 1),
        ("--level easy --rules ascher --count 12", 12),
        ("--points 6", 6),
        ("--positions H,O,B", 3),
    ] {
        let dealt = puzzles(&format!("{options} --versions 30"));
        let mut sheets = BTreeSet::new();
        for (version, sheet) in (1..=30).zip_eq(dealt.chunks(count)) {
            assert!(sheet.iter().all(|puzzle| puzzle["version"] == version));
            let boards: BTreeSet<_> =
                sheet.iter().map(|it| position(word(&it["position"])).board()).collect();
            assert!(boards.len() == count && sheets.insert(boards), "{options}");
        }
        assert_eq!(puzzles(&format!("{options} --versions 4")), dealt[..4 * count]);
    }
    let neighbours = puzzles("--versions 8");
    assert!(neighbours.iter().map(|puzzle| word(&puzzle["position"])).all_unique());
}

/// I* can lie in 16 ways and take 2 colourings. B with its colours swapped is B flipped.
#[test]
fn a_level_with_too_few_puzzles_says_how_many_it_has() {
    assert_eq!(puzzles("--level hard --count 48").len(), 48);
    run("sheet puzzles --level hard --count 49").fails(&["only 48 hard puzzles", "2 distinct"]);
    run("sheet puzzles --level hard --count 48 --versions 2")
        .fails(&["only 1 different sheet", "only 48 hard puzzles"]);
    run("sheet puzzles --level medium --points 6").fails(&["0 medium puzzles"]);
    run("sheet puzzles --level hard --positions H").fails(&["`H` is easy, not hard"]);
    run("sheet network --count 26 --versions 2").fails(&["only 1 different sheet"]);
}
