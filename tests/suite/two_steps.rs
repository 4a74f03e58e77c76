//! The two steps of "Playing well", checked against the solver.

use std::mem::discriminant;

use itertools::Itertools;
use mutorere::{
    analysis::{Solution, Value},
    game::{Move, Point, Position, Rules},
    notation::parse_position,
};

use crate::{site::page, support::*};

/// Every move that the two steps allow.
fn two_steps(position: Position) -> Vec<Move> {
    let moves = position.moves().map(|(step, _)| step);
    let (from_centre, from_rim): (Vec<_>, Vec<_>) =
        moves.partition(|step| step.from == Point::Centre);
    let enemies = |step: &Move| enemies_beside(position, step.from);
    match from_rim.iter().map(enemies).min() {
        Some(fewest) => from_rim.into_iter().filter(|step| enemies(step) == fewest).collect(),
        None => from_centre,
    }
}

fn enemies_beside(position: Position, point: Point) -> usize {
    let Point::Rim(number) = point else { return 0 };
    let points = position.board().size().points();
    let others = (0..points - 1).map(|steps| Point::Rim((number + steps) % points + 1));
    let is_enemy = |&point: &Point| position.board().at(point) == Some(position.mover().opponent());
    others.clone().take_while(is_enemy).count() + others.rev().take_while(is_enemy).count()
}

/// The values of the moves that they allow.
fn values_of_two_steps(solution: &Solution, position: Position) -> Vec<Value> {
    let allowed = two_steps(position);
    let chosen = solution.choices(position).filter(|choice| allowed.contains(&choice.step));
    chosen.map(|choice| choice.value).collect()
}

fn allows_a_mistake(solution: &Solution, position: Position) -> bool {
    let best = discriminant(&solution.value(position));
    values_of_two_steps(solution, position).iter().any(|value| discriminant(value) != best)
}

fn allows_a_slower_win(solution: &Solution, position: Position) -> bool {
    let best = solution.value(position);
    matches!(best, Value::Win(_))
        && values_of_two_steps(solution, position).iter().any(|&it| it != best)
}

/// One position of each state on a board, and the solution of that game.
fn game(points: usize, rules: Rules) -> (Vec<Position>, Solution) {
    let mut states = Vec::new();
    for (mover, gap) in ["", "~"].into_iter().cartesian_product([0, points]) {
        for black in (0..=points).filter(|&point| point != gap).combinations(points / 2) {
            let counter = |point| if black.contains(&point) { 'B' } else { 'W' };
            let mut board: String =
                (0..=points).map(|point| if point == gap { '.' } else { counter(point) }).collect();
            board.insert(points, '/');
            states.push(parse_position(&format!("{mover}{board}"), rules).unwrap().at_ply(100));
        }
    }
    let solution = Solution::new(states[0].board().size(), rules);
    (states.into_iter().unique_by(Position::to_string).collect(), solution)
}

#[test]
fn they_are_perfect_on_six_and_eight_points_under_every_rule_set_at_every_ply() {
    for (points, count) in [(6, 30), (8, 92)] {
        for &rules in Rules::ALL {
            let (states, solution) = game(points, rules);
            assert_eq!(states.len(), count);
            for (state, ply) in states.into_iter().cartesian_product(0..=4) {
                let position = state.at_ply(ply);
                assert!(!allows_a_mistake(&solution, position), "{state}, {rules}, ply {ply}");
                assert!(!allows_a_slower_win(&solution, position), "{state}, {rules}, ply {ply}");
            }
        }
    }
}

#[test]
fn they_fail_on_ten_points_as_the_chapter_shows() {
    for (rules, failures) in [(Rules::Jelliss, 8), (Rules::Ascher, 6)] {
        let (states, solution) = game(10, rules);
        assert_eq!(
            states.into_iter().filter(|&state| allows_a_mistake(&solution, state)).count(),
            failures
        );
    }
    let shown = position(".WWBBBWWWB/B");
    assert!(allows_a_mistake(&Solution::new(shown.board().size(), Rules::Jelliss), shown));
    assert_eq!(two_steps(shown), ["10-1".parse().unwrap()]);
    assert_has(&page("playing-well.html"), &["data-board=\".WWBBBWWWB/B\"", "10-1 loses."]);
}
