//! The top of a position's page: a panel with its board, value and moves under each rule set. The
//! stylesheet shows the one that the address names.

use std::iter;

use itertools::Itertools;

use super::Widget;
use crate::{
    figure::{Context, RichPiece, RichText, board_and_moves},
    game::{Position, Rules},
    notation::slug,
    page::{
        game_address::starting_from,
        position_links::{rules_anchor, under_other_rules},
    },
    words::{Conjunction, Slot},
};

pub struct Panel {
    /// The state under one rule set, at one ply.
    pub position: Position,
    pub id: String,
    pub heading_id: String,
    pub heading: RichText,
    /// Links to the other rule sets.
    pub switch: RichText,
    pub board: [Widget; 1],
    pub outlook: RichText,
    pub moves: Vec<Widget>,
}

/// The rule sets under which a state is not as it is under its own.
pub struct Differences {
    pub in_value: Vec<Position>,
    /// These give it the same value, but by other moves.
    pub in_moves: Vec<Position>,
}

impl Differences {
    pub fn of(state: Position, context: &Context) -> Self {
        let solutions = &context.solutions;
        let moves = |position| {
            solutions.of(position).choices(position).map(|it| (it.step, it.value)).collect_vec()
        };
        let (mut in_moves, in_value): (Vec<_>, _) = under_each_rule_set(state)
            .partition(|&it| solutions.value(it) == solutions.value(state));
        in_moves.retain(|&other| moves(other) != moves(state));
        Self { in_value, in_moves }
    }
}

impl Panel {
    /// The first is for the state's own rules, and says where the others differ.
    pub fn all(state: Position, differences: &Differences, context: &Context) -> Vec<Self> {
        let words = context.words;
        let links = |others: &[Position]| {
            let links = others.iter().map(|&other| RichText(vec![RichPiece::Panel(other)]));
            (!others.is_empty()).then(|| RichText::list(links, Conjunction::And, words))
        };
        let remarks = [
            links(&differences.in_value)
                .map(|it| RichText::filled(words.position_differs(Slot(0)), &[it])),
            links(&differences.in_moves)
                .map(|it| RichText::filled(words.position_moves_differ(Slot(0)), &[it])),
        ];
        let mut own = Self::new(state, context);
        own.heading_id = "moves".into();
        own.outlook =
            RichText::joined(iter::once(own.outlook).chain(remarks.into_iter().flatten()), " ");
        let others = under_other_rules(state).into_iter().map(|other| Self::new(other, context));
        iter::once(own).chain(others).collect()
    }

    fn new(position: Position, context: &Context) -> Self {
        let (words, rules) = (context.words, position.rules());
        let heading = match position.ply() {
            Some(ply) => words.position_under_early(Slot(0), ply),
            None => words.position_under(Slot(0)),
        };
        let choices = under_each_rule_set(position).map(|other| match other.rules() == rules {
            true => RichText::strong(rules.to_string()),
            false => RichText(vec![RichPiece::Panel(other)]),
        });
        let value = match position.is_stalemate() {
            true => words.position_stalemate(Slot(0)),
            false => words.position_value(Slot(0)),
        };
        let value = RichText::filled(value, &[RichText::strong(context.verdict(position))]);
        let has_lapsed = rules.expires_after().is_some() && position.ply().is_none();
        let lapse = has_lapsed.then(|| RichText::text(words.position_under_lapsed()));
        let (board, moves) = board_and_moves(position, context);
        Self {
            position,
            id: rules_anchor(position),
            heading_id: format!("moves-{}", rules_anchor(position)),
            heading: RichText::filled(heading, &[RichText::code(rules)]),
            switch: RichText::filled(
                words.position_switch(Slot(0)),
                &[RichText::joined(choices, " ")],
            ),
            board: [Widget::Figure(board)],
            outlook: RichText::joined(iter::once(value).chain(lapse), " "),
            moves: moves.into_iter().map(Widget::Figure).collect(),
        }
    }

    pub fn game_address(&self) -> String {
        starting_from(&slug(self.position), self.position)
    }
}

fn under_each_rule_set(state: Position) -> impl Iterator<Item = Position> {
    Rules::ALL.iter().map(move |&rules| state.under(rules).at_default_ply())
}
