//! Reads rules, positions, games and lines of play from the text that names them.

use itertools::Itertools;

use super::keyword::Keyword;
use crate::{
    analysis::{burnside, restriction::positions_before_lapse},
    game::{Move, Position, Rules, Size},
    limits,
    notation::{Record, parse_move, parse_numbered_rules, parse_position, undo_autocorrect},
    problem::{Cause, Problem, Span, check_limit, past_limit, span_of},
    terminal_text::{self, with_commas},
};

/// What a command or directive says about the game, apart from its positions: the options `rules`,
/// `points` and `ply`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub rules: Rules,
    pub points: Option<Size>,
    pub ply: Option<u32>,
}

impl Conditions {
    pub fn size(self) -> Size {
        self.points.unwrap_or(Size::EIGHT)
    }

    /// The same conditions, on the board size of a position already read.
    pub fn matching(self, position: Position) -> Self {
        Self { points: Some(position.size()), ..self }
    }

    pub fn start(self) -> Position {
        Position::start(self.size(), self.rules).at_ply(self.ply.unwrap_or(0))
    }

    /// Reads a position, which must be of the size that has been given, if one has.
    pub fn position(self, text: &str) -> Result<Position, Problem> {
        let position = parse_position(text, self.rules)?;
        let size = position.size();
        if let Some(wanted) = self.points.filter(|&wanted| wanted != size) {
            let example = self.start().board();
            return Err(Problem::new(format!("`{}` has {size} points, not {wanted}", text.trim()))
                .help(format!("spell out a board of {wanted} points, as in `{example}`"))
                .because(Cause::OtherSize));
        }
        Ok(self.ply.map_or(position, |ply| position.at_ply(ply)))
    }

    /// Reads a position whose game a page will solve.
    pub fn solvable_position(self, text: &str) -> Result<Position, Problem> {
        check_solvable(self.position(text)?)
    }
}

/// Refuses `work` that would follow too many positions through the plies before the lapse.
pub fn check_followable(from: Position, work: &str) -> Result<(), Problem> {
    if positions_before_lapse(from) <= limits::POSITIONS_BEFORE_LAPSE {
        return Ok(());
    }
    let (points, rules) = (from.size(), from.rules());
    let longest = limits::POSITIONS_BEFORE_LAPSE / burnside::classes(points);
    let subject = format!("{work} on {points} points under {rules} rules");
    let limit = with_commas(limits::POSITIONS_BEFORE_LAPSE);
    let problem = past_limit(subject, limit, "positions before the restriction lapses");
    Err(problem.help(format!("choose fewer points, or at most `first-{longest}`")))
}

pub fn check_solvable(position: Position) -> Result<Position, Problem> {
    let points = position.size().points().into();
    check_limit(points, limits::PAGE_POINTS, "points for a game solved in a page").map_err(
        |problem| problem.help("`mutorere stats` and `mutorere show` take larger boards"),
    )?;
    Ok(position)
}

/// One of the named rule sets, or `first-N`.
pub fn read_rules(text: &str) -> Result<Rules, Problem> {
    if let Some(rules) = parse_numbered_rules(text) {
        return Ok(rules?);
    }
    let known = [Rules::words(), vec!["first-N"]].concat();
    Rules::find(text).ok_or_else(|| Problem::unknown("rule set", text, &known))
}

/// Reads moves such as `4-c 5-4`.
pub fn read_moves(start: Position, text: &str) -> Result<Record, Problem> {
    let mut record = Record::new(start);
    for (number, (word, span)) in (1..).zip(unnumbered_words(text)) {
        let step = parse_move(word, start.size()).map_err(|error| {
            let problem = Problem::new(format!("move {number}: {}", error.message));
            problem.help(error.help).at(span.clone())
        })?;
        let next = record.end().play(step).map_err(|reason| {
            Problem::new(format!("move {number}, `{step}`, is illegal: {reason}"))
                .help(advice_on_illegal_move(&record, step))
                .at(span)
        })?;
        record.steps.push((step, next));
    }
    Ok(record)
}

/// Reads a line of positions such as `A ~H I`.
pub fn read_line(text: &str, conditions: Conditions, reflex: bool) -> Result<Record, Problem> {
    let mut words = unnumbered_words(text);
    let Some((first, span)) = words.next() else {
        let problem = Problem::new("this line of play is empty");
        return Err(problem.help("list positions, as in `A ~H I`"));
    };
    let start = conditions.position(first).map_err(|problem| problem.at(span))?;
    let conditions = conditions.matching(start);
    let mut record = Record::new(start);
    for (word, span) in words {
        let goal = conditions.position(word).map_err(|problem| problem.at(span.clone()))?;
        if !record.play_to(goal, reflex) {
            return Err(illegal_step(&record, goal, reflex).at(span));
        }
    }
    Ok(record)
}

fn illegal_step(record: &Record, to: Position, reflex: bool) -> Problem {
    let number = record.steps.len() + 1;
    let from = record.end();
    let rules = from.rules();
    let reflex_play = if reflex { " and reflex play" } else { "" };
    let problem = Problem::new(format!(
        "step {number} of the line, from `{from}` to `{to}`, is illegal under {rules} \
            rules{reflex_play}"
    ));
    if from.is_stalemate() {
        return problem.help(format!("the game ends at `{from}`"));
    }
    let legal = from.moves_under(reflex).map(|(_, next)| format!("`{next}`")).unique();
    problem.help(format!("`{from}` leads to {}", terminal_text::list(legal, "or")))
}

/// Names the rule sets that would allow the game so far and then `step`, or else the legal moves.
fn advice_on_illegal_move(record: &Record, step: Move) -> String {
    let rules = record.start.rules();
    let here = record.end();
    let others = Rules::ALL.iter().filter(|&&other| is_legal_under(other, record, step));
    let others = terminal_text::list(others.map(|other| format!("`{other}`")), "and");
    if !others.is_empty() {
        format!("`{rules}` rules forbid it, but it is legal under {others}")
    } else if here.is_stalemate() {
        "no rule set allows it".to_owned()
    } else {
        let legal = terminal_text::list(here.moves().map(|(step, _)| step), "or");
        format!("no rule set allows it; {} can play {legal}", here.mover())
    }
}

fn is_legal_under(rules: Rules, record: &Record, last: Move) -> bool {
    let start = record.start.under(rules);
    let start = match record.start.rules().expires_after() {
        Some(_) => start.at_ply(record.start.ply().map_or(u32::MAX, u32::from)),
        None => start.at_default_ply(),
    };
    let mut steps = record.steps.iter().map(|&(step, _)| step).chain([last]);
    steps.try_fold(start, Position::play).is_ok()
}

/// The words of a list separated by spaces, commas or bullets, each with its place.
pub fn listed_words(text: &str) -> impl Iterator<Item = (&str, Span)> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
    let is_word = |word: &&str| !matches!(undo_autocorrect(word).as_str(), "" | "-" | "•" | "→");
    words.filter(is_word).filter_map(move |word| Some((word, span_of(word, text)?)))
}

/// The words of a game or line, without any numbering, as in `1. 4-c 2.5-4`.
fn unnumbered_words(text: &str) -> impl Iterator<Item = (&str, Span)> {
    listed_words(text).filter_map(|(word, span)| {
        let rest = without_numbering(word);
        let is_only_a_number = undo_autocorrect(rest).is_empty();
        if is_only_a_number { None } else { Some((rest, span.end - rest.len()..span.end)) }
    })
}

fn without_numbering(word: &str) -> &str {
    const AFTER_A_NUMBER: [char; 3] = ['.', ')', '…'];
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_numbered = after_digits != word && after_digits.starts_with(AFTER_A_NUMBER);
    if is_numbered { after_digits.trim_start_matches(AFTER_A_NUMBER) } else { word }
}
