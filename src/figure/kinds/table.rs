//! `table`: the tables of facts about a whole game. The option `of` says which.

use std::{cmp::Ordering, collections::BTreeSet, iter};

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::{
    Recipe,
    restriction_chart::{read_longest_restriction, starts_by_size},
};
use crate::{
    analysis::{Choice, Value, burnside, puzzles::Puzzle, restriction::least_for_a_draw},
    figure::{
        context::Context,
        model::{Digest, RichText, Table},
        random_play::{RandomStatistic, solve_random_play},
        selection::states_after,
    },
    game::{Colour, Point, Position, Restriction, Rules, Size, Symmetry, SymmetryKind},
    limits,
    notation::class_name,
    options::{Keyword, Options},
    problem::{Problem, check_limit},
    words::{Conjunction, Phrase, Slot, Words},
};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum TableKind {
    BlackMoves,
    WhiteMoves,
    Burnside,
    Values,
    RuleSets,
    Sizes,
    Mistakes,
    Random,
    Verdicts,
    Restriction,
    LeastRestriction,
}

pub fn table(options: &mut Options) -> Option<Recipe> {
    let kind = options.require("of", |text| TableKind::read("table", text));
    // This gives the size and the rules. Only `verdicts` is about the position itself.
    let from = match kind {
        Some(TableKind::Verdicts) | None => options.start(),
        Some(_) => options.whole_game(),
    };
    let mut plies = 0;
    match kind {
        Some(TableKind::Restriction | TableKind::LeastRestriction) => {
            plies = read_longest_restriction(options);
        }
        Some(TableKind::RuleSets | TableKind::Verdicts | TableKind::Random) => {
            options.warn_if_given("rules", "this table shows every rule set");
        }
        Some(TableKind::Burnside) => {
            options.warn_if_given("rules", "this table counts boards, not moves")
        }
        _ => {}
    }
    let caption = options.caption("caption");
    let kind = kind?;
    Some(Box::new(move |context| {
        let (words, size) = (context.words, from.size());
        // A table's premises are whatever it depends on that its own cells do not say.
        let game = || context.premises(Position::start(size, from.rules()));
        let size_and = |more| Phrase::sentences([words.premises_size(size.points()), more]);
        let rules = || words.premises_rules(words.rules_name(from.rules()));
        let (position, first_n) = (|| words.premises_position(from), || words.premises_first_n());
        let (table, premises) = match kind {
            TableKind::BlackMoves => (transitions(from, Colour::Black, context)?, game()),
            TableKind::WhiteMoves => (transitions(from, Colour::White, context)?, game()),
            TableKind::Values => (values(from, context)?, game()),
            TableKind::Mistakes => (mistakes(from, context)?, game()),
            TableKind::Burnside => (symmetries(size, words), words.premises_size(size.points())),
            TableKind::RuleSets => (rule_sets(size, context), size_and(words.premises_counts())),
            TableKind::Random => (random_games(size, words)?, size_and(words.premises_random())),
            TableKind::Verdicts => (verdicts(from, context), size_and(position())),
            TableKind::Sizes => (sizes(from, context), rules()),
            TableKind::Restriction => (restrictions(size, plies, context), first_n()),
            TableKind::LeastRestriction => (least_restrictions(size, plies, context), first_n()),
        };
        Ok(vec![table.into_figure(caption.clone(), premises)])
    }))
}

/// A row for each basic position, with its complement alongside.
fn transitions(start: Position, mover: Colour, context: &Context) -> Result<Table, Problem> {
    let words = context.words;
    let leads_to = |state: Position| {
        if state.is_stalemate() {
            return RichText::text(words.table_stalemate());
        }
        RichText::series(state.transitions().into_iter().map(RichText::name), words)
    };
    let mut states = listed_states(start, context)?;
    states.retain(|state| state.mover() == mover);
    let mut rows = Vec::new();
    for &state in &states {
        let twin = state.with_board(state.board().complement());
        let [twin_name, twin_leads_to] =
            match class_name(state.board()).cmp(&class_name(twin.board())) {
                Ordering::Less => [RichText::name(twin), leads_to(twin)],
                Ordering::Equal => [RichText::default(), RichText::default()],
                // It is in its twin's row.
                Ordering::Greater => continue,
            };
        rows.push([RichText::name(state), leads_to(state), twin_name, twin_leads_to]);
    }
    let first = with_ply(words.table_from(), start, words);
    let head = [first, words.table_to(), words.table_from(), words.table_to()];
    let title = with_ply(words.table_digest(words.player(mover)), start, words);
    let digest = (start.size() == Size::EIGHT)
        .then(|| Digest { title, columns: as_lettered(&states, words) });
    Ok(Table { digest, ..Table::new(head, 4, rows) })
}

/// One side's transitions as Jelliss set them out: those with an empty centre, and then the rest in
/// two halves, each beside its complements.
fn as_lettered(states: &[Position], words: &Words) -> Vec<Vec<[String; 2]>> {
    let entry = |state: &Position| {
        let next = state.transitions().into_iter().map(|next| class_name(next.board()));
        [class_name(state.board()), words.list(next, Conjunction::Comma).text]
    };
    let [empty, black, white] = [None, Some(Colour::Black), Some(Colour::White)].map(|centre| {
        let states = states.iter().filter(|state| state.board().at(Point::Centre) == centre);
        states.map(entry).collect_vec()
    });
    let half = black.len().div_ceil(2);
    let others = black.chunks(half).interleave(white.chunks(half)).map(Vec::from);
    iter::once(empty).chain(others).collect()
}

/// A row for each value, best first, and a column for each side to move.
fn values(start: Position, context: &Context) -> Result<Table, Problem> {
    let words = context.words;
    let states = listed_states(start, context)?;
    let solution = context.solutions.of(start);
    let name = |&state: &Position| {
        if solution.is_reachable(state) {
            return RichText::name(state);
        }
        RichText::filled(words.table_unreachable(Slot(0)), &[RichText::name(state)])
    };
    let names = |value: Value, mover: Colour| {
        let belongs =
            |state: &&Position| state.mover() == mover && solution.value(**state) == value;
        RichText::series(states.iter().filter(belongs).map(name), words)
    };
    let values: BTreeSet<_> = states.iter().map(|&state| solution.value(state)).collect();
    let rows = values.into_iter().rev().map(|value| {
        let is_over = value.plies() == Some(0);
        let label = if is_over { words.table_stalemate() } else { words.value(value) };
        [RichText::text(label), names(value, Colour::Black), names(value, Colour::White)]
    });
    let [black, white] = Colour::BOTH.map(|side| words.to_move(words.player(side)));
    let head = [with_ply(words.table_value(), start, words), black, white];
    let has_brackets = states.iter().any(|&state| !solution.is_reachable(state));
    let notes = [context.lapse_note(start), has_brackets.then(|| words.table_unreachable_note())];
    let caption = Phrase::sentences(notes.into_iter().flatten());
    Ok(Table { caption: Some(caption), ..Table::new(head, 3, rows) })
}

/// The positions in which the first player can throw away a draw.
fn mistakes(start: Position, context: &Context) -> Result<Table, Problem> {
    let words = context.words;
    let states = listed_states(start, context)?;
    let solution = context.solutions.of(start);
    let targets = |choices: &[Choice]| {
        let names = states_after(choices).into_iter().map(RichText::name);
        RichText::list(names, Conjunction::Or, words)
    };
    let rows = states
        .into_iter()
        .filter(|state| state.mover() == Colour::Black)
        .filter_map(|state| Puzzle::at(&solution, state))
        .filter(|puzzle| !puzzle.is_win())
        .map(|puzzle| {
            [RichText::name(puzzle.position), targets(&puzzle.right), targets(&puzzle.wrong)]
        });
    let first = with_ply(words.table_at(), start, words);
    Ok(Table::new([first, words.table_play_to(), words.table_never_to()], 3, rows))
}

/// These tables show play after any lapse. The head says so, since CSV has no caption.
fn with_ply(heading: Phrase, start: Position, words: &Words) -> Phrase {
    match start.rules().expires_after() {
        Some(ply) => words.table_after_lapse(heading, ply),
        None => heading,
    }
}

fn listed_states(start: Position, context: &Context) -> Result<Vec<Position>, Problem> {
    check_limit(burnside::classes(start.size()), limits::BOARDS, "classes in a table")?;
    Ok(context.solutions.of(start).states())
}

/// The sum in Burnside's lemma, with a row for each kind of symmetry.
fn symmetries(size: Size, words: &Words) -> Table {
    let number = |number: usize| RichText::text(words.number(number));
    let blank = RichText::default;
    let ways_by_kind = Symmetry::all(size).counts_by(|symmetry| symmetry.kind(size));
    let mut rows = Vec::new();
    let mut total = 0;
    for symmetry in Symmetry::all(size).unique_by(|symmetry| symmetry.kind(size)) {
        let kind = symmetry.kind(size);
        let ways = ways_by_kind[&kind];
        let [empty, taken] = burnside::unchanged_by(symmetry, size);
        let product = ways * (empty + taken);
        total += product;
        let label = RichText::text(describe_symmetry(kind, words));
        rows.push([label, number(ways), number(empty), number(taken), number(product)]);
    }

    let count = Symmetry::all(size).count();
    let foot = |label, ways, sum| [RichText::strong(label), ways, blank(), blank(), number(sum)];
    rows.push(foot(words.table_total(), number(count), total));
    rows.push(foot(words.table_divided(count), blank(), total / count));
    let head = [
        words.table_symmetry(),
        words.table_ways(),
        words.table_centre_empty(),
        words.table_centre_taken(),
        words.table_ways_times_boards(),
    ];
    Table::new(head, 1, rows)
}

fn describe_symmetry(kind: SymmetryKind, words: &Words) -> Phrase {
    match kind {
        SymmetryKind::Identity => words.table_symmetry_none(),
        SymmetryKind::Turn { steps } => words.table_symmetry_turn(steps),
        SymmetryKind::FlipThroughPoints => words.table_symmetry_flip_through(),
        SymmetryKind::FlipBetweenPoints => words.table_symmetry_flip_between(),
    }
}

/// How long the restriction holds, what the start is worth, and how many states have each outcome.
fn rule_sets(size: Size, context: &Context) -> Table {
    let words = context.words;
    let rows = Rules::ALL.iter().map(|&rules| {
        let census = context.solutions.get(size, rules).census();
        let [won, lost, drawn] = [census.wins, census.losses, census.draws]
            .map(|count| RichText::text(words.number(count)));
        let start = RichText::text(context.verdict(Position::start(size, rules)));
        [RichText::code(rules), RichText::text(duration(rules, words)), start, won, lost, drawn]
    });
    let head = [
        words.table_rules(),
        words.table_holds(),
        words.table_start_is(),
        words.table_count_won(),
        words.table_count_lost(),
        words.table_count_drawn(),
    ];
    Table::new(head, 3, rows)
}

/// The value of one position under each rule set. The opening has a second row wherever it can come
/// up again after the restriction has expired.
fn verdicts(position: Position, context: &Context) -> Table {
    let words = context.words;
    let verdict = |other: Position| {
        let verdict = context.verdict(other);
        if context.solutions.value(other) == context.solutions.value(position) {
            return RichText::text(verdict);
        }
        RichText::filled(words.table_differs(Slot(0)), &[RichText::strong(verdict)])
    };
    let mut rows = Vec::new();
    for &rules in Rules::ALL {
        let later = position.under(rules);
        let by_default = later.at_default_ply();
        rows.push([RichText::code(rules), verdict(by_default)]);
        if later != by_default {
            let label =
                RichText::filled(words.table_rules_later(Slot(0)), &[RichText::code(rules)]);
            rows.push([label, verdict(later)]);
        }
    }
    Table::new([words.table_rules(), words.table_best_play()], 2, rows)
}

fn random_games(size: Size, words: &Words) -> Result<Table, Problem> {
    let mut rows = Vec::new();
    for &rules in Rules::ALL {
        let play = solve_random_play(Position::start(size, rules))?;
        let cell = |statistic: RandomStatistic| match play {
            Some(play) => RichText::text(statistic.say(play, words)),
            None => RichText::text(words.table_random_endless()),
        };
        let [black, white] = [RandomStatistic::BlackWins, RandomStatistic::WhiteWins].map(cell);
        rows.push([RichText::code(rules), black, white, cell(RandomStatistic::Plies)]);
    }
    let [black, white] = Colour::BOTH.map(|side| words.table_random_wins(words.player(side)));
    Ok(Table::new([words.table_rules(), black, white, words.table_random_plies()], 1, rows))
}

fn duration(rules: Rules, words: &Words) -> Phrase {
    match (rules.expires_after(), rules.opening_restriction()) {
        (Some(plies), _) => words.table_holds_for(plies),
        (None, Restriction::None) => words.table_holds_never(),
        (None, Restriction::IntoCentre) => words.table_holds_always(),
        (None, Restriction::EveryMove) => words.table_holds_every_move(),
    }
}

/// Every size up to that of `largest`, under its rules.
fn sizes(largest: Position, context: &Context) -> Table {
    let words = context.words;
    let rows = largest.size().and_smaller().map(|size| {
        let census = context.solutions.get(size, largest.rules()).census();
        let drawn = (100.0 * census.draws as f64 / census.states as f64).round();
        let cells = [
            words.number(size.points()),
            words.value(census.start),
            words.number(census.classes),
            words.number_percent(drawn),
            words.number(census.longest_win),
        ];
        cells.map(RichText::text)
    });
    // A win from the start passes through the restricted plies, so it may be the longer of the two.
    let (start, drawn, longest_win) = match largest.rules().expires_after() {
        Some(_) => (
            words.table_start_at_first(),
            words.table_drawn_later(),
            words.table_longest_win_later(),
        ),
        None => (words.table_start(), words.table_drawn(), words.table_longest_win()),
    };
    let head = [words.table_points(), start, words.table_classes(), drawn, longest_win];
    Table::new(head, 2, rows)
}

/// The start's value, with a row for each `first-N` and a column for each size.
fn restrictions(largest: Size, longest: u8, context: &Context) -> Table {
    let words = context.words;
    let sizes = starts_by_size(largest, longest, context);
    let mut head = vec![words.table_restricted_plies()];
    head.extend(sizes.iter().map(|(size, _)| words.table_on_points(size.points())));
    let row = |plies: usize| {
        let values = sizes.iter().map(|(_, starts)| words.value(starts[plies]));
        [words.number(plies)].into_iter().chain(values).map(RichText::text).collect()
    };
    let rows = (0..=longest.into()).map(row).collect();
    Table { text_columns: head.len(), head, rows, ..Table::default() }
}

/// A row for each size, with the least N that makes the start a draw.
fn least_restrictions(largest: Size, longest: u8, context: &Context) -> Table {
    let words = context.words;
    let rows = starts_by_size(largest, longest, context).into_iter().map(|(size, starts)| {
        let least = match least_for_a_draw(&starts) {
            Some(plies) => words.number(plies),
            None => words.table_more_than(longest),
        };
        [words.number(size.points()), words.number(size.counters()), least].map(RichText::text)
    });
    Table::new([words.table_points(), words.table_counters(), words.table_least_plies()], 0, rows)
}
