//! The positions that a block or a directive can ask for: a named set, such as `stalemates`, or
//! the shortest lines between two.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::context::Context;
use crate::{
    analysis::{Choice, Solution, puzzles::Puzzle, shortest_lines},
    game::{Colour, Point, Position},
    limits,
    notation::{Record, is_illustrated, tabulated},
    options::{Keyword, Options},
    problem::{Problem, check_limit},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PositionSet {
    Lettered,
    CentreEmpty,
    CentreBlack,
    SelfComplementary,
    Stalemates,
    Unreachable,
    Puzzles,
    WinPuzzles,
    SurvivePuzzles,
    // The rest depend on a position.
    Moves,
    RightMoves,
    Mistakes,
    Sources,
    Orientations,
}

impl PositionSet {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        Self::read("set of positions", text)
    }

    pub fn depends_on_rules(self) -> bool {
        !matches!(
            self,
            Self::Lettered
                | Self::CentreEmpty
                | Self::CentreBlack
                | Self::SelfComplementary
                | Self::Orientations
        )
    }

    fn is_about_a_position(self) -> bool {
        matches!(
            self,
            Self::Moves | Self::RightMoves | Self::Mistakes | Self::Sources | Self::Orientations
        )
    }
}

/// A set, in one game.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    set: PositionSet,
    /// Gives the size and rules, and is the position meant by sets that depend on one.
    from: Position,
}

impl Selection {
    pub fn read(set: PositionSet, options: &mut Options) -> Self {
        let from = if set.is_about_a_position() { options.start() } else { options.whole_game() };
        Self { set, from }
    }

    /// The positions, if there are few enough to show.
    pub fn positions_to_show(self, context: &Context) -> Result<Vec<Position>, Problem> {
        let positions = self.positions(context);
        check_limit(positions.len(), limits::BOARDS, "positions in a list")?;
        Ok(positions)
    }

    pub fn positions(self, context: &Context) -> Vec<Position> {
        let from = self.from;
        let solution = context.solutions.of(from);
        let states = |keep: &dyn Fn(Position) -> bool| {
            solution.states().into_iter().filter(|&state| keep(state)).collect()
        };
        let for_black = |keep: &dyn Fn(Position) -> bool| {
            states(&|state| state.mover() == Colour::Black && keep(state))
        };
        let centre = |state: Position| state.board().at(Point::Centre);
        let puzzles = |keep: fn(&Puzzle) -> bool| {
            for_black(&|state| Puzzle::at(&solution, state).as_ref().is_some_and(keep))
        };
        match self.set {
            PositionSet::Lettered => states(&is_illustrated),
            PositionSet::CentreEmpty => for_black(&|state| centre(state).is_none()),
            PositionSet::CentreBlack => for_black(&|state| centre(state) == Some(Colour::Black)),
            PositionSet::SelfComplementary => {
                for_black(&|state| state.board().is_self_complementary())
            }
            PositionSet::Stalemates => states(&Position::is_stalemate),
            PositionSet::Unreachable => states(&|state| !solution.is_reachable(state)),
            PositionSet::Puzzles => puzzles(|_| true),
            PositionSet::WinPuzzles => puzzles(Puzzle::is_win),
            PositionSet::SurvivePuzzles => puzzles(|puzzle| !puzzle.is_win()),
            PositionSet::Moves => from.transitions(),
            PositionSet::RightMoves => states_after(&solution.right_and_wrong(from).0),
            PositionSet::Mistakes => states_after(&solution.right_and_wrong(from).1),
            PositionSet::Sources => sources(from, &solution),
            PositionSet::Orientations => {
                from.board().orientations().unique().map(|board| from.with_board(board)).collect()
            }
        }
    }
}

/// The states that some moves lead to.
pub fn states_after(choices: &[Choice]) -> Vec<Position> {
    tabulated(choices.iter().map(|choice| choice.next))
}

/// The reachable states from which one move leads to this position.
fn sources(position: Position, solution: &Solution) -> Vec<Position> {
    let mover = position.mover().opponent();
    let rules = position.rules();
    let boards = position.board().before(mover, rules.lasting_restriction());
    let earlier = boards.map(|board| Position::new(board, mover, rules));
    tabulated(earlier.filter(|&state| solution.is_reachable(state)))
}

/// A question about the lines of play between two positions.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub from: Position,
    pub to: Position,
    pub reflex: bool,
}

impl Search {
    /// Reads `from`, `to` and `reflex`. Either position, spelt out, gives the size of the board.
    pub fn read(options: &mut Options) -> Option<Self> {
        let conditions = options.conditions();
        let from = options.has("from").then(|| options.position_or_start("from", conditions));
        let reflex = options.is_on("reflex");
        let conditions = from.map_or(conditions, |from| conditions.matching(from));
        let to = options.require("to", |text| conditions.solvable_position(text))?;
        let from = from.unwrap_or_else(|| conditions.matching(to).start());
        Some(Self { from, to, reflex })
    }

    pub fn shortest_lines(self) -> Result<Vec<Vec<Position>>, Problem> {
        Ok(shortest_lines(self.from, self.to, self.reflex)?)
    }

    /// The first of the shortest lines, as one continuous game.
    pub fn first_shortest_game(self) -> Result<Record, Problem> {
        let lines = self.shortest_lines()?;
        let line = lines.first().ok_or_else(|| self.no_such_line())?;
        let mut record = Record::new(self.from);
        for &next in &line[1..] {
            let is_legal = record.play_to(next, self.reflex);
            debug_assert!(is_legal, "the search follows only legal moves");
        }
        Ok(record)
    }

    pub fn no_such_line(self) -> Problem {
        let Self { from, to, reflex } = self;
        let rules = from.rules();
        let reflex = if reflex { " and reflex play" } else { "" };
        Problem::new(format!("no line leads from `{from}` to `{to}` under {rules} rules{reflex}"))
    }
}
