//! `[[count: …]]`: the numbers that go into sentences.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::Inline;
use crate::{
    analysis::{Outcome, Solution, burnside, lines::simple_line_lengths, review::SafePlay},
    figure::{Context, PositionSet, RichText, Search, Selection},
    game::Position,
    limits,
    options::{Keyword, Options, check_followable},
    problem::{Problem, check_limit},
    words::Words,
};

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Total {
    Boards,
    Classes,
    Basic,
    States,
    Transitions,
    Wins,
    Losses,
    Draws,
    LongestWin,
    SafeStates,
    SafeTransitions,
}

/// Which states a total is taken over.
#[derive(Clone, Copy, Debug)]
struct Scope {
    start: Position,
    only_reachable: bool,
    /// Counts boards and moves in place of classes and transitions.
    every_orientation: bool,
}

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum LineStatistic {
    ShortestLines,
    ShortestPlies,
    // The rest look at every line that repeats no position.
    LongerLines,
    NextShortestPlies,
    LongestPlies,
}

/// Gives `None` if there is a problem in the options, which have been told of it.
pub fn read_count(subject: &str, options: &mut Options) -> Result<Option<Inline>, Problem> {
    let in_words = options.is_on("words");
    let say = move |number: usize, words: &Words| {
        RichText::text(if in_words { words.number_in_words(number) } else { words.number(number) })
    };
    let inline = if let Some(set) = PositionSet::find(subject) {
        let selection = read_selection(set, options);
        Inline::new(move |context| Ok(say(selection.positions(context).len(), context.words)))
    } else if let Some(total) = Total::find(subject) {
        let scope = total.read_scope(options);
        Inline::new(move |context| Ok(say(total.answer(scope, context)?, context.words)))
    } else if let Some(statistic) = LineStatistic::find(subject) {
        let Some(search) = Search::read(options) else { return Ok(None) };
        Inline::new(move |context| Ok(say(statistic.answer(search)?, context.words)))
    } else {
        let known = [Total::words(), PositionSet::words(), LineStatistic::words()].concat();
        return Err(Problem::unknown("count", subject, &known));
    };
    Ok(Some(inline))
}

/// A set that is to be listed or counted.
pub fn read_selection(set: PositionSet, options: &mut Options) -> Selection {
    let selection = Selection::read(set, options);
    if !set.depends_on_rules() {
        warn_that_rules_are_unused(options);
    }
    selection
}

fn warn_that_rules_are_unused(options: &mut Options) {
    options.warn_if_given("rules", "the answer is the same under every rule set");
}

impl Total {
    fn read_scope(self, options: &mut Options) -> Scope {
        let is_over_states = matches!(
            self,
            Self::States | Self::Transitions | Self::Wins | Self::Losses | Self::Draws
        );
        let scope = Scope {
            only_reachable: is_over_states && options.is_on("reachable"),
            every_orientation: is_over_states && options.is_on("boards"),
            start: options.whole_game(),
        };
        if matches!(self, Self::Boards | Self::Classes | Self::Basic) {
            warn_that_rules_are_unused(options);
        }
        scope
    }

    fn answer(self, scope: Scope, context: &Context) -> Result<usize, Problem> {
        if matches!(self, Self::SafeStates | Self::SafeTransitions) {
            let opening = Position::start(scope.start.size(), scope.start.rules());
            check_followable(opening, "safe play")?;
        }
        let solution = &context.solutions.of(scope.start);
        let with_outcome = |outcome| {
            scope.sum(solution, |state| (solution.value(state).outcome() == outcome).into())
        };
        Ok(match self {
            Self::Boards => burnside::boards(scope.start.size()),
            Self::Classes => solution.census().classes,
            Self::Basic => solution.census().basic,
            Self::LongestWin => solution.census().longest_win,
            Self::SafeStates => SafePlay::of(solution).states.len(),
            Self::SafeTransitions => SafePlay::of(solution).transitions.len(),
            Self::States => scope.sum(solution, |_| 1),
            Self::Transitions if scope.every_orientation => {
                scope.sum(solution, |state| state.moves().count())
            }
            Self::Transitions => scope.sum(solution, |state| state.transitions().len()),
            Self::Wins => with_outcome(Outcome::Win),
            Self::Losses => with_outcome(Outcome::Loss),
            Self::Draws => with_outcome(Outcome::Draw),
        })
    }
}

impl Scope {
    fn sum(self, solution: &Solution, count: impl Fn(Position) -> usize) -> usize {
        let is_counted = |&state: &Position| !self.only_reachable || solution.is_reachable(state);
        let copies = |state: Position| {
            if self.every_orientation { state.board().orientations().unique().count() } else { 1 }
        };
        let states = solution.states().into_iter().filter(is_counted);
        states.map(|state| copies(state) * count(state)).sum()
    }
}

impl LineStatistic {
    fn answer(self, search: Search) -> Result<usize, Problem> {
        let shortest = search.shortest_lines()?;
        let least = shortest.first().map(|line| line.len() - 1);
        let answer = match self {
            Self::ShortestLines => Some(shortest.len()),
            Self::ShortestPlies => least,
            Self::LongerLines => Some(lengths_above(least, search)?.len()),
            Self::NextShortestPlies => lengths_above(least, search)?.into_iter().min(),
            Self::LongestPlies => lengths_above(least, search)?.into_iter().max().or(least),
        };
        answer.ok_or_else(|| search.no_such_line())
    }
}

/// The plies in each line that repeats no position, and is longer than the shortest.
fn lengths_above(least: Option<usize>, search: Search) -> Result<Vec<usize>, Problem> {
    let Search { from, to, reflex } = search;
    let (points, plies) = (from.size().points().into(), from.restricted_plies().into());
    check_limit(points, limits::EVERY_LINE_POINTS, "points for listing every line")?;
    check_limit(plies, limits::EVERY_LINE_PLIES, "restricted plies for listing every line")?;
    let mut lengths = simple_line_lengths(from, to, reflex)?;
    lengths.retain(|&plies| Some(plies) > least);
    Ok(lengths)
}
