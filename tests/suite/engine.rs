//! The engine against published results, the reference tables and a naive solver.

mod naive;

use std::collections::BTreeSet;

use itertools::Itertools;
use mutorere::{
    analysis::{self, Solution, Value},
    game::{Position, Rules, Size},
    notation::{name, parse_position},
};

use self::naive::Rule;
use crate::support::*;

fn lines(from: &str, to: &str, rules: Rules, reflex: bool) -> Vec<String> {
    let [from, to] = [from, to].map(|text| parse_position(text, rules).unwrap());
    let lines = analysis::shortest_lines(from, to, reflex).unwrap();
    lines.into_iter().map(|line| line.into_iter().map(name).join(" ")).collect()
}

fn plies(line: &str) -> usize {
    line.matches(' ').count()
}

fn successors(state: Position) -> BTreeSet<String> {
    state.moves().map(|(_, next)| name(next)).collect()
}

/// Jelliss's table of black moves.
const TABLE: &str = "A>H B>I,J,K C>L,M C*>N,O D>P,Q E>R,S,T,U F>V G>W H>A,Z I>B J>B,Y K>B,Y L>C \
    M>C,X N>C*,O O>C*,N P>D Q>Q,D R>T,E S>E T>E,R U>E V>F,V W>G X>C,M Y>B,J,K Z>A,H H*>I* I*>H*,L* \
    J*>P* K*>N* L*>I* M*>U* N*>K* O*>S* P*>J*,S* Q*>T* R*>W* S*>O*,P* T*>Q* U*>M*,V* V*>U* W*>R* \
    X*> Y*> Z*>";

#[test]
fn black_moves_are_the_articles_table_and_the_loop_at_z() {
    let mut listed = 0;
    for (from, targets) in TABLE.split(' ').map(|entry| entry.split_once('>').unwrap()) {
        let mut expected: BTreeSet<_> =
            targets.split_terminator(',').map(|to| format!("~{to}")).collect();
        listed += expected.len();
        expected.extend((from == "Z").then(|| "~Z".to_owned()));
        assert_eq!(successors(position(from)), expected, "from {from}");
    }
    assert_eq!(listed, 69);
}

#[test]
fn every_state_agrees_with_the_reference() {
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    let reference = rows(&data("states.csv"));
    assert_eq!(reference.len(), 92);
    for row in reference {
        let state = position(&row["name"]);
        let expected = match (row["value"].as_str(), row["plies"].parse()) {
            ("win", Ok(plies)) => Value::Win(plies),
            ("loss", Ok(plies)) => Value::Loss(plies),
            _ => Value::Draw,
        };
        assert_eq!(name(state), row["name"]);
        assert_eq!(state.board().to_string(), row["board"]);
        assert_eq!(solution.value(state), expected, "{row:?}");
        assert_eq!(solution.is_reachable(state).to_string(), row["reachable"], "{row:?}");
        assert_eq!(successors(state), row["next"].split_whitespace().map(String::from).collect());
    }
}

#[test]
fn every_move_and_value_on_the_small_boards_agrees_with_a_naive_solver() {
    let rule_sets = [
        ("jelliss", Rule::CentreAlways),
        ("ascher", Rule::CentreFor(4)),
        ("one-each", Rule::CentreFor(2)),
        ("first-only", Rule::CentreFor(1)),
        ("free", Rule::CentreFor(0)),
        ("contact", Rule::EveryMove),
        ("first-0", Rule::CentreFor(0)),
        ("first-3", Rule::CentreFor(3)),
        // The engine keeps a table for every eighth ply, and this is long enough to need two.
        ("first-17", Rule::CentreFor(17)),
    ];
    assert!(Rules::ALL.iter().all(|it| rule_sets.iter().any(|(name, _)| *name == it.to_string())));
    for (points, (rules, rule)) in [4, 6, 8].into_iter().cartesian_product(rule_sets) {
        let rules: Rules = rules.parse().unwrap();
        let solution = Solution::new(Size::new(points).unwrap(), rules);
        let as_position = |state: &naive::State| {
            let (rim, centre) = state.board.split_at(points.into());
            let mark = if state.mover == 'W' { "~" } else { "" };
            parse_position(&format!("{mark}{rim}/{centre}"), rules).unwrap().at_ply(state.ply)
        };
        let states = naive::states(points.into(), rule);
        let lengths = naive::solve(&states, rule);
        for state in &states {
            let position = as_position(state);
            let moves = naive::moves(state, rule).iter().map(as_position).collect_vec();
            let value = match lengths.get(state) {
                None => Value::Draw,
                Some(&plies) if plies % 2 == 1 => Value::Win(plies),
                Some(&plies) => Value::Loss(plies),
            };
            assert_eq!(position.moves().map(|(_, next)| next).collect_vec(), moves, "{rules}");
            assert_eq!(solution.value(position), value, "{state:?} under {rules}");
        }
    }
    // Any of nine points is empty, four of the other eight are Black's, and either side is to move.
    assert_eq!(naive::states(8, Rule::CentreAlways).len(), 9 * 70 * 2);
}

#[test]
fn every_census_agrees_with_the_reference() {
    for row in rows(&data("census.csv")) {
        let stats =
            run(&format!("stats --json --points {} --rules {}", row["points"], row["rules"]))
                .json();
        for (column, expected) in &row {
            let found = stats.pointer(&format!("/{}", column.replace("start_", "start/"))).unwrap();
            assert_eq!(
                found.to_string().replace("null", "").trim_matches('"'),
                expected,
                "{column} in {row:?}"
            );
        }
    }
}

#[test]
fn class_counts_are_oeis_a005655() {
    let classes =
        |points| Solution::new(Size::new(points).unwrap(), Rules::Jelliss).census().classes;
    assert_eq!([4, 6, 8, 10, 12, 14, 16].map(classes), [6, 15, 46, 148, 522, 1869, 6910]);
}

#[test]
fn play_reaches_the_published_1180_boards() {
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    let mut frontier = vec![Position::start(Size::EIGHT, Rules::Jelliss)];
    let mut seen = BTreeSet::new();
    while let Some(here) = frontier.pop() {
        if seen.insert(here) {
            frontier.extend(here.moves().map(|(_, next)| next));
        }
    }
    let by_outcome = seen.iter().counts_by(|&each| solution.value(each).cmp(&Value::Draw) as i8);
    assert_eq!(
        (seen.len(), by_outcome[&1], by_outcome[&-1], by_outcome[&0]),
        (1180, 208, 128, 844)
    );
}

#[test]
fn the_shortest_game_is_unique() {
    assert_eq!(lines("A", "Z*", Rules::Jelliss, false), ["A ~H I ~B I* ~H* Z*"]);
}

#[test]
fn the_puzzle_has_one_shortest_solution() {
    let solution = "A ~H I ~B K* ~N* O* ~S* E ~S O ~C* L* ~I* B ~I H ~Z";
    assert_eq!(lines("A", "~Z", Rules::Jelliss, true), [solution]);
    assert_eq!(
        lines("A", "~Z", Rules::Jelliss, false).iter().map(|line| plies(line)).collect_vec(),
        [17; 8]
    );
}

#[test]
fn seven_of_the_eight_odd_circuits_come_home_by_j_or_k() {
    let circuits = lines("~B", "B", Rules::Jelliss, false);
    assert_eq!(circuits.iter().map(|line| plies(line)).collect_vec(), [11; 8]);
    assert_eq!(
        circuits.iter().filter(|line| line.ends_with("~J* B") || line.ends_with("~K* B")).count(),
        7
    );
}

#[test]
fn aschers_rule_ruins_the_puzzle() {
    assert_eq!(lines("A", "~Z", Rules::Ascher, true), [""; 0]);
    assert_eq!(plies(&lines("A", "~Z", Rules::Ascher, false)[0]), 7);
}

#[test]
fn under_aschers_rule_the_opening_board_is_a_win_later_on() {
    let solution = Solution::new(Size::EIGHT, Rules::Ascher);
    let start = Position::start(Size::EIGHT, Rules::Ascher);
    assert_eq!([0, 4].map(|ply| solution.value(start.at_ply(ply))), [Value::Draw, Value::Win(1)]);
}

#[test]
fn missing_a_win_loses_only_at_i_star_and_m() {
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    let can_lose =
        |from: &&str| position(from).moves().any(|(_, next)| solution.value(next) > Value::Draw);
    assert_eq!(
        ["H", "J", "K", "M", "O", "C*", "I*"].into_iter().filter(can_lose).collect_vec(),
        ["M", "I*"]
    );
}

/// A page's rule sets share their tables, and must still each have their own answers.
#[test]
fn every_restriction_on_one_page_agrees_with_the_reference() {
    let mut page = String::new();
    let mut expected = Vec::new();
    for row in rows(&data("restriction.csv")).iter().filter(|row| row["points"] == "10") {
        let rules = format!("first-{}", row["restricted_plies"]);
        page += &format!("{rules}: [[value: BBBBBWWWWW/. rules={rules}]]\n\n");
        expected.push(match row["value"].as_str() {
            "win" => format!("{rules}: a win for Black in {} pl", row["plies"]),
            "loss" => format!("{rules}: a win for White in {} pl", row["plies"]),
            _ => format!("{rules}: a draw"),
        });
    }
    assert_eq!(expected.len(), 61);
    let html = one_page(page).pages().read("page.html");
    assert_has(&html, &expected.iter().map(String::as_str).collect_vec());
}
