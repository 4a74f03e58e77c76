//! Which message states each fact about the game.

use std::fmt::Display;

use super::{
    Words,
    phrase::{Phrase, Slot},
};
use crate::{
    analysis::{Outcome, Value, review::Ply},
    game::{Board, Colour, Point, Position, Restriction, Rules},
};

/// What joins the last two items of a list.
#[derive(Clone, Copy, Debug)]
pub enum Conjunction {
    And,
    Or,
    /// A comma, as between the other items.
    Comma,
}

impl Words {
    /// "a, b and c".
    pub fn list(
        &self,
        items: impl IntoIterator<Item = impl Display>,
        conjunction: Conjunction,
    ) -> Phrase {
        let items = items.into_iter().map(|item| Phrase::from(item.to_string()));
        let add = |conjunction, [list, item]: [Phrase; 2]| self.lengthened(list, conjunction, item);
        fold(items.collect(), conjunction, add).unwrap_or_else(|| self.list_empty())
    }

    /// Makes a list of things that are more than text, such as links. `fill` is given a phrase with
    /// two slots, and puts the list so far and the next item in them.
    pub fn join<T>(
        &self,
        items: Vec<T>,
        conjunction: Conjunction,
        fill: fn(Phrase, &[T]) -> T,
    ) -> Option<T> {
        fold(items, conjunction, |conjunction, both| {
            fill(self.lengthened(Slot(0), conjunction, Slot(1)), &both)
        })
    }

    fn lengthened(
        &self,
        list: impl Display,
        conjunction: Conjunction,
        item: impl Display,
    ) -> Phrase {
        match conjunction {
            Conjunction::And => self.list_and(list, item),
            Conjunction::Or => self.list_or(list, item),
            Conjunction::Comma => self.list_more(list, item),
        }
    }

    /// Whose move it is.
    pub fn turn(&self, position: Position) -> Phrase {
        let player = self.player(position.mover());
        if position.is_stalemate() { self.cannot_move(player) } else { self.to_move(player) }
    }

    pub fn point(&self, point: Point) -> Phrase {
        match point {
            Point::Rim(number) => self.number(number),
            Point::Centre => self.point_centre(),
        }
    }

    /// Where the counters stand, for someone who cannot see them.
    pub fn counters(&self, board: Board) -> Phrase {
        self.shared.board_descriptions.get_or_insert_with(board, || {
            let [black, white] = Colour::BOTH.map(|colour| {
                let points =
                    board.size().all_points().filter(|&point| board.at(point) == Some(colour));
                self.list(points.map(|point| self.point(point)), Conjunction::And)
            });
            self.board_alt_counters(black, white, self.point(board.empty_point()))
        })
    }

    /// "win in 3 plies", "draw" or "loss in 2 plies".
    pub fn value(&self, value: Value) -> Phrase {
        match value {
            Value::Win(plies) => self.value_win(plies),
            Value::Draw => self.value_draw(),
            Value::Loss(plies) => self.value_loss(plies),
        }
    }

    /// "a draw" or "a win for White in 2 plies", if this is the value for `side`.
    pub fn verdict(&self, value: Value, side: Colour) -> Phrase {
        match value.winner(side) {
            Some((winner, plies)) => self.verdict_win(self.player(winner), plies),
            None => self.verdict_draw(),
        }
    }

    /// What a move threw away, if it was a mistake.
    pub fn criticism(&self, ply: &Ply) -> Option<Phrase> {
        let better = self.list(ply.better.iter().map(|choice| choice.step), Conjunction::Or);
        Some(match ply.better.first()?.value.outcome() {
            Outcome::Win => self.mistake_lost_win(better),
            Outcome::Draw | Outcome::Loss => self.mistake_lost_draw(better),
        })
    }

    /// Names a position's rules and, if their restriction expires, says whether it still holds.
    pub fn rules_note(&self, position: Position) -> Phrase {
        let rules = position.rules();
        match (rules.expires_after(), position.ply()) {
            (None, _) => self.rules_name(rules),
            (Some(_), Some(ply)) => self.rules_before_lapse(rules, ply),
            (Some(_), None) => self.rules_after_lapse(rules),
        }
    }

    /// The restriction in a child's words, and how long it lasts if it expires.
    pub fn restriction(&self, rules: Rules) -> Phrase {
        let rule = self.rule(rules.opening_restriction());
        match rules.expires_after() {
            Some(plies) => Phrase::sentences([rule, self.restriction_lasts(plies)]),
            None => rule,
        }
    }

    /// What a restriction says while it holds.
    pub(crate) fn rule(&self, restriction: Restriction) -> Phrase {
        match restriction {
            Restriction::None => self.restriction_none(),
            Restriction::IntoCentre => self.restriction_centre(),
            Restriction::EveryMove => self.restriction_contact(),
        }
    }
}

/// Adds each item to those before it with a comma, but the last with `conjunction`.
fn fold<T>(
    mut items: Vec<T>,
    conjunction: Conjunction,
    add: impl Fn(Conjunction, [T; 2]) -> T,
) -> Option<T> {
    let last = items.pop()?;
    Some(match items.into_iter().reduce(|list, item| add(Conjunction::Comma, [list, item])) {
        Some(list) => add(conjunction, [list, last]),
        None => last,
    })
}
