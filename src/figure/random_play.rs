//! What pages, sheets and commands ask about the game in which both sides move at random.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    analysis::random::{RandomPlay, random_play, share_of_lengths},
    game::{Colour, Position},
    limits,
    options::check_followable,
    problem::{Cause, Problem, check_limit},
    words::{Phrase, Words},
};

/// There is a bar for each span of so many moves, and a last bar for longer games.
const SPAN: usize = 20;
const BARS: usize = 6;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RandomStatistic {
    BlackWins,
    WhiteWins,
    Plies,
}

impl RandomStatistic {
    /// To one decimal place.
    pub fn say(self, play: RandomPlay, words: &Words) -> Phrase {
        match self {
            Self::BlackWins => words.number_percent(play.percent(Colour::Black)),
            Self::WhiteWins => words.number_percent(play.percent(Colour::White)),
            Self::Plies => words.number(play.rounded_plies()),
        }
    }
}

/// How random play turns out, or `None` if it may never end. A large board is refused.
pub fn solve_random_play(start: Position) -> Result<Option<RandomPlay>, Problem> {
    check_limit(start.size().points().into(), limits::RANDOM_POINTS, "points for random play")?;
    check_followable(start, "random play")?;
    Ok(random_play(start))
}

/// The same, for a caller that has nothing to say about a game that may never end.
pub fn solve_random_play_that_ends(start: Position) -> Result<RandomPlay, Problem> {
    solve_random_play(start)?.ok_or_else(|| {
        let points = start.size();
        let rules = start.rules();
        Problem::new(format!("random play may never end on {points} points under {rules} rules"))
            .help("choose other rules, or more points")
            .because(Cause::NeverEnds)
    })
}

pub struct LengthBar {
    pub label: Phrase,
    /// The most moves that it takes, unless it is the last.
    pub longest: Option<usize>,
    /// The chance that a game falls in it.
    pub share: f64,
}

pub fn length_bars(start: Position, words: &Words) -> Vec<LengthBar> {
    let bar = |(index, share)| {
        let shorter = index * SPAN;
        let longest = (index + 1 < BARS).then_some(shorter + SPAN);
        let label = match longest {
            Some(longest) => words.sheet_chance_range(shorter + 1, longest),
            None => words.sheet_chance_longer(shorter),
        };
        LengthBar { label, longest, share }
    };
    share_of_lengths(start, SPAN, BARS).into_iter().enumerate().map(bar).collect()
}
