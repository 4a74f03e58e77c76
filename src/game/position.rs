//! A position, and the moves that can be played from it.

use std::fmt;

use super::{Board, Colour, Point, Restriction, Rules, Size};

/// Everything that decides what can happen next: the board, whose turn it is, the rules, and how
/// much longer a restriction that expires will hold.
///
/// ```
/// use mutorere::game::{Position, Rules, Size};
///
/// let start = Position::start(Size::EIGHT, Rules::Jelliss);
/// let moves: Vec<String> = start.moves().map(|(step, _)| step.to_string()).collect();
/// assert_eq!(moves, ["1-c", "4-c"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    mover: Colour,
    rules: Rules,
    restricted_plies: u8,
}

impl Position {
    /// A position in mid-game, when any restriction that expires has done so.
    pub fn new(board: Board, mover: Colour, rules: Rules) -> Self {
        Self { board, mover, rules, restricted_plies: 0 }
    }

    /// The position before the first move.
    pub fn start(size: Size, rules: Rules) -> Self {
        Self::new(Board::opening(size), Colour::Black, rules).at_ply(0)
    }

    /// The same position, met when `ply` moves have been made.
    pub fn at_ply(self, ply: u32) -> Self {
        let restricted = u32::from(self.rules.expires_after().unwrap_or(0));
        Self { restricted_plies: restricted.saturating_sub(ply) as u8, ..self }
    }

    /// Whether this is the state in which play starts, whatever the ply.
    pub(crate) fn is_opening(self) -> bool {
        self.state() == Self::start(self.size(), self.rules).state()
    }

    /// What a position means when no ply is given: the opening is at ply 0, and any other comes
    /// after the restriction has expired.
    pub(crate) fn at_default_ply(self) -> Self {
        self.at_ply(if self.is_opening() { 0 } else { u32::MAX })
    }

    /// Where the counters stand.
    pub fn board(self) -> Board {
        self.board
    }

    /// Whose turn it is.
    pub fn mover(self) -> Colour {
        self.mover
    }

    /// The rule set in use.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The same position with the colours and the mover swapped.
    pub fn complement(self) -> Self {
        Self { board: self.board.complement(), mover: self.mover.opponent(), ..self }
    }

    /// Every legal move with the position that it leads to, in the order of the points.
    pub fn moves(self) -> impl Iterator<Item = (Move, Self)> + Clone {
        let to = self.board.empty_point();
        let movable = self.board.movable(self.mover, self.restriction());
        (self.size().all_points())
            .filter(move |&from| movable & self.size().bit(from) != 0)
            .map(move |from| (Move { from, to }, self.after(Move { from, to })))
    }

    /// Makes a move.
    ///
    /// # Errors
    /// Says why, if the move is not legal.
    pub fn play(self, step: Move) -> Result<Self, IllegalMove> {
        let from = self.size().bit(step.from);
        let allows = |restriction| self.board.movable(self.mover, restriction) & from != 0;
        Err(match self.board.at(step.from) {
            _ if self.is_stalemate() => IllegalMove::GameOver,
            _ if from == 0 || self.size().bit(step.to) == 0 => IllegalMove::NoSuchPoint,
            None => IllegalMove::NoCounter,
            Some(colour) if colour != self.mover => IllegalMove::EnemyCounter,
            _ if step.to != self.board.empty_point() => IllegalMove::Occupied,
            _ if allows(self.restriction()) => return Ok(self.after(step)),
            _ if !allows(Restriction::None) => IllegalMove::TooFar,
            _ => match self.restriction() {
                Restriction::EveryMove => IllegalMove::NoContact,
                Restriction::IntoCentre | Restriction::None => IllegalMove::BetweenItsOwn,
            },
        })
    }

    /// Whether the side to move has no move, and so has lost.
    pub fn is_stalemate(self) -> bool {
        self.board.movable(self.mover, self.restriction()) == 0
    }

    /// The legal moves. Under `reflex` play, a side that can stalemate the other must do so.
    pub(crate) fn moves_under(self, reflex: bool) -> impl Iterator<Item = (Move, Self)> + Clone {
        let must_win = reflex && self.moves().any(|(_, next)| next.is_stalemate());
        self.moves().filter(move |(_, next)| !must_win || next.is_stalemate())
    }

    /// The moves that lead to the state of `goal`.
    pub(crate) fn moves_to(self, goal: Self) -> impl Iterator<Item = Move> {
        let goal = goal.state();
        self.moves().filter(move |(_, next)| next.state() == goal).map(|(step, _)| step)
    }

    /// The moves that only the restriction forbids.
    pub(crate) fn forbidden_moves(self) -> impl Iterator<Item = Move> {
        let unrestricted = self.under(Rules::Free).moves().map(|(step, _)| step);
        unrestricted.filter(move |&step| self.play(step).is_err())
    }

    pub(crate) fn size(self) -> Size {
        self.board.size()
    }

    /// How many moves have been made, if a restriction that expires still holds.
    pub(crate) fn ply(self) -> Option<u8> {
        self.ply_or_lapse().filter(|_| self.restricted_plies > 0)
    }

    /// The ply or, once the restriction has lapsed, the first ply at which it has. Under rules that
    /// are the same at every ply there is none.
    pub(crate) fn ply_or_lapse(self) -> Option<u8> {
        Some(self.rules.expires_after()? - self.restricted_plies)
    }

    /// For how many more plies a restriction that expires will hold.
    pub(crate) fn restricted_plies(self) -> u8 {
        self.restricted_plies
    }

    /// The same board and mover in mid-game under other rules.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self::new(self.board, self.mover, rules)
    }

    pub(crate) fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    pub(crate) fn canonical(self) -> Self {
        self.with_board(self.board.canonical())
    }

    /// The class and the mover, forgetting the orientation and the ply.
    pub(crate) fn state(self) -> Self {
        self.under(self.rules).canonical()
    }

    /// The board recoloured, if need be, so that the side to move is Black.
    pub(crate) fn as_black(self) -> Board {
        match self.mover {
            Colour::Black => self.board,
            Colour::White => self.board.complement(),
        }
    }

    pub(crate) fn restriction(self) -> Restriction {
        match self.restricted_plies {
            0 => self.rules.lasting_restriction(),
            _ => self.rules.opening_restriction(),
        }
    }

    fn after(self, step: Move) -> Self {
        Self {
            board: self.board.swapping(step.from, step.to),
            mover: self.mover.opponent(),
            restricted_plies: self.restricted_plies.saturating_sub(1),
            ..self
        }
    }
}

/// One counter sliding to the empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the counter stands.
    pub from: Point,
    /// Where it goes.
    pub to: Point,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The side to move is stalemated.
    #[error("the game is already over")]
    GameOver,
    /// The move names a point beyond the last.
    #[error("this board has no such point")]
    NoSuchPoint,
    /// The move starts from the empty point.
    #[error("there is no counter on that point")]
    NoCounter,
    /// The move starts from an enemy counter.
    #[error("that counter belongs to the other side")]
    EnemyCounter,
    /// The move ends on a counter.
    #[error("a counter can move only to the empty point")]
    Occupied,
    /// The move would be a jump.
    #[error("that counter is not next to the empty point")]
    TooFar,
    /// The restriction on entering the centre forbids the move.
    #[error("a counter between two of its own may not enter the centre")]
    BetweenItsOwn,
    /// The contact rule forbids the move.
    #[error("a counter may move only if it is next to an enemy")]
    NoContact,
}
