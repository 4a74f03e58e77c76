//! The directives that become tables.

use itertools::Itertools;

use super::{Engine, facts::no_such_line};
use crate::{
    analysis::{burnside, shortest_lines},
    content::{Search, table::TableKind},
    english,
    game::{Colour, Position, Rules, Size, Symmetry},
    limits,
    notation::class_name,
    problem::{Problem, check_limit},
    render::{
        rich::{Rich, Run},
        widget::Table,
    },
};

impl Engine<'_> {
    /// `start` gives the size and the rules.
    pub(super) fn table(
        &self,
        kind: TableKind,
        start: Position,
        caption: Option<String>,
    ) -> Result<Table, Problem> {
        if let TableKind::BlackMoves | TableKind::WhiteMoves | TableKind::Values = kind {
            check_limit(burnside::classes(start.size()), limits::BOARDS, "classes in a table")?;
        }
        let table = match kind {
            TableKind::BlackMoves => self.transitions(start, Colour::Black),
            TableKind::WhiteMoves => self.transitions(start, Colour::White),
            TableKind::Burnside => symmetries(start.size()),
            TableKind::Values => self.values(start),
            TableKind::RuleSets => self.rule_sets(start.size()),
            TableKind::Sizes => self.sizes(start),
        };
        Ok(Table { caption, ..table })
    }

    /// A row for each basic position, with its complement alongside.
    fn transitions(&self, start: Position, mover: Colour) -> Table {
        let cells = |state: Position| match state.transitions() {
            next if next.is_empty() => [Rich::name(state), Rich::text("stalemate")],
            next => [Rich::name(state), listed(next)],
        };
        let states =
            self.solutions.of(start).states().into_iter().filter(|state| state.mover() == mover);
        let rows = states.filter_map(|state| {
            let twin = state.with_board(state.board().complement());
            match class_name(state.board()).cmp(&class_name(twin.board())) {
                std::cmp::Ordering::Less => Some([cells(state), cells(twin)].concat()),
                std::cmp::Ordering::Equal => Some([cells(state), Default::default()].concat()),
                std::cmp::Ordering::Greater => None,
            }
        });
        table(&["From", "To", "From", "To"], 4, rows)
    }

    fn values(&self, start: Position) -> Table {
        let solution = self.solutions.of(start);
        let states = solution.states();
        let values =
            states.iter().map(|&state| solution.value(state)).sorted().dedup().collect_vec();
        let rows = values.into_iter().rev().map(|value| {
            let with_value = states.iter().copied().filter(|&state| solution.value(state) == value);
            let [black, white] = Colour::BOTH
                .map(|mover| listed(with_value.clone().filter(|state| state.mover() == mover)));
            let label = if value.plies() == Some(0) {
                "stalemate".to_owned()
            } else {
                self.words.value(value).text
            };
            vec![Rich::text(english::capitalised(&label).replace(' ', "\u{A0}")), black, white]
        });
        let [black, white] = Colour::BOTH.map(|side| self.words.to_move(self.words.player(side)));
        table(&["Value", &black, &white], 3, rows)
    }

    fn rule_sets(&self, size: Size) -> Table {
        let rows = Rules::ALL.iter().map(|&rules| {
            let census = self.solutions.get(size, rules).census();
            vec![
                Rich(vec![Run::Code(rules.to_string())]),
                Rich::text(self.words.restriction(rules)),
                Rich::text(self.verdict(Position::start(size, rules))),
                Rich::text(
                    [census.wins, census.losses, census.draws].map(english::grouped).join(" / "),
                ),
            ]
        });
        table(&["Rules", "The restriction holds", "The start is", "Won / lost / drawn"], 3, rows)
    }

    /// Every size up to that of `largest`.
    fn sizes(&self, largest: Position) -> Table {
        let rows = (0..=largest.size().points()).filter_map(Size::new).map(|size| {
            let census = self.solutions.get(size, largest.rules()).census();
            let drawn = format!("{:.0}%", 100.0 * census.draws as f64 / census.states as f64);
            vec![
                number(size.points().into()),
                Rich::text(english::capitalised(&self.words.value(census.start))),
                number(census.classes),
                Rich::text(drawn),
                number(census.longest_win),
            ]
        });
        table(&["Points", "The start", "Classes", "Drawn states", "Longest win"], 2, rows)
    }
}

/// Every shortest line, and whether reflex play would allow it.
pub(super) fn lines(search: Search, caption: Option<String>) -> Result<Table, Problem> {
    let lines = shortest_lines(search.from, search.to, search.reflex)?;
    if lines.is_empty() {
        return Err(no_such_line(search));
    }
    check_limit(lines.len(), limits::BOARDS, "lines in a table")?;
    let rows = lines.into_iter().map(|positions| {
        let diverted = positions.iter().tuple_windows().find_map(|(&here, next)| {
            let mut allowed = here.moves_under(true).map(|(_, forced)| forced);
            allowed
                .clone()
                .all(|forced| forced.state() != next.state())
                .then(|| allowed.next().map(|forced| (here, forced)))?
        });
        let verdict = match diverted {
            Some((here, forced)) => {
                Rich::name(here).then(Rich::text(" must go to ")).then(Rich::name(forced))
            }
            None => Rich(vec![Run::Strong("allowed".into())]),
        };
        vec![Rich::names(positions), verdict]
    });
    Ok(Table { caption, ..table(&["Line", "Under reflex play"], 2, rows) })
}

/// The sum in Burnside's lemma.
fn symmetries(size: Size) -> Table {
    let points = size.points();
    let kind =
        |symmetry: &Symmetry| match (symmetry.flipped, symmetry.steps.min(points - symmetry.steps))
        {
            (false, 0) => "Leave it alone".to_owned(),
            (false, steps) => format!("Turn it {}", english::counted(steps.into(), "step")),
            (true, steps) if steps % 2 == 1 => "Flip it on a line through two points".to_owned(),
            (true, _) => "Flip it on a line between points".to_owned(),
        };
    let row = |label: Run, numbers: [usize; 3]| {
        [Rich(vec![label])].into_iter().chain(numbers.map(number)).collect()
    };
    let mut rows = (Symmetry::all(size).unique_by(kind))
        .map(|symmetry| {
            let alike = Symmetry::all(size).filter(|other| kind(other) == kind(&symmetry)).count();
            let [empty, full] = burnside::unchanged_by(symmetry, size);
            row(Run::Text(kind(&symmetry).into()), [alike, empty, full])
        })
        .collect_vec();
    let count = Symmetry::all(size).count();
    let [empty, full] = [0, 1].map(|column| {
        Symmetry::all(size).map(|each| burnside::unchanged_by(each, size)[column]).sum()
    });
    rows.push(row(Run::Strong("Total over every way".into()), [count, empty, full]));
    rows.push(row(
        Run::Strong(format!("Divided by {count}").into()),
        [1, empty / count, full / count],
    ));
    table(&["Symmetry", "Ways", "Centre empty", "Centre taken"], 1, rows)
}

fn listed(positions: impl IntoIterator<Item = Position>) -> Rich {
    Rich::joined(positions.into_iter().map(Rich::name), ", ")
}

fn table(head: &[&str], text_columns: usize, rows: impl IntoIterator<Item = Vec<Rich>>) -> Table {
    Table {
        caption: None,
        head: head.iter().map(|&heading| heading.into()).collect(),
        rows: rows.into_iter().collect(),
        text_columns,
    }
}
fn number(n: usize) -> Rich {
    Rich::text(english::grouped(n))
}
