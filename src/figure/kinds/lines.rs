//! The blocks that show play: `line`, `game` and `lines`.

use itertools::Itertools;

use super::Recipe;
use crate::{
    analysis::review::review,
    figure::{
        board::BoardLook,
        context::Context,
        model::{Card, CardLayout, Cards, Figure, RichText, Table},
        selection::Search,
    },
    game::Position,
    limits,
    notation::Record,
    options::{Options, read_line, read_moves},
    problem::{Problem, check_limit},
    words::{Phrase, Slot, Words},
};

/// A line of play, board by board.
pub fn line(options: &mut Options) -> Option<Recipe> {
    let line = Line::read(options);
    let strip = Strip::read(options);
    let line = line?;
    Some(Box::new(move |context| {
        let record = match &line {
            Line::Given(record) => record.clone(),
            Line::Shortest(search) => search.first_shortest_game()?,
            Line::BestPlayFrom(start) => best_play(*start, context)?,
        };
        Ok(vec![Figure::Cards(strip.cards(&record, context.words))])
    }))
}

enum Line {
    Given(Record),
    Shortest(Search),
    BestPlayFrom(Position),
}

impl Line {
    fn read(options: &mut Options) -> Option<Self> {
        if options.is_on("best") {
            return Some(Self::BestPlayFrom(options.start()));
        }
        if options.has("to") {
            return Search::read(options).map(Self::Shortest);
        }
        let conditions = options.conditions();
        let reflex = options.is_on("reflex");
        options.join_list("line");
        let read = |text: &str| check_length(read_line(text, conditions, reflex)?);
        options.require("line", read).map(Self::Given)
    }
}

fn best_play(start: Position, context: &Context) -> Result<Record, Problem> {
    let choices = context.solutions.of(start).best_play(start);
    if choices.is_empty() && !start.is_stalemate() {
        let problem = Problem::new(format!("best play from `{start}` never ends"));
        return Err(problem.help("it is a draw, so give a won or lost position as `from`"));
    }
    let steps = choices.iter().map(|choice| (choice.step, choice.next)).collect();
    check_length(Record { start, steps })
}

fn check_length(record: Record) -> Result<Record, Problem> {
    check_limit(record.steps.len() + 1, limits::BOARDS, "boards in a figure")?;
    Ok(record)
}

/// How the boards of a line or a game are shown.
struct Strip {
    caption: Option<String>,
    has_names: bool,
}

impl Strip {
    fn read(options: &mut Options) -> Self {
        Self {
            caption: options.caption("caption"),
            has_names: options.yes_or_no("names").unwrap_or(true),
        }
    }

    /// A card for the start, and one for each move.
    fn cards(&self, record: &Record, words: &Words) -> Cards {
        let start =
            if self.has_names { words.step_start(Slot(0)) } else { words.step_start_unnamed() };
        let mut cards = vec![self.card(start, record.start, words)];
        for (number, &(step, position)) in (1_usize..).zip(&record.steps) {
            let label = if self.has_names {
                words.step_move(number, step, Slot(0))
            } else {
                words.step_move_unnamed(number, step)
            };
            cards.push(self.card(label, position, words));
        }
        let stage = Some(Box::new(BoardLook::numbered().draw(record.start.board(), words)));
        Cards { stage, ..Cards::new(CardLayout::Small, cards, self.caption.clone()) }
    }

    fn card(&self, label: Phrase, position: Position, words: &Words) -> Card {
        // These numbers can still be read with three boards across one column of a paper.
        let look = BoardLook { number_size: Some(25.0), ..BoardLook::numbered() };
        let mut card = Card::new(position, &look, words);
        card.label = RichText::filled(label, &[card.label]);
        if !self.has_names {
            card.picture = look.draw(position.board(), words);
        }
        card
    }
}

/// A game given as moves, with its mistakes marked and the value of each position.
pub fn game(options: &mut Options) -> Option<Recipe> {
    let start = options.start();
    options.join_list("moves");
    let record = options.require("moves", |text| check_length(read_moves(start, text)?));
    let strip = Strip::read(options);
    let record = record?;
    Some(Box::new(move |context| {
        let words = context.words;
        let solution = context.solutions.of(start);
        let mut game = strip.cards(&record, words);
        for ply in review(&solution, &record) {
            if let Some(criticism) = words.criticism(&ply) {
                let card = &mut game.cards[ply.number];
                card.label = RichText::joined([card.label.clone(), RichText::strong("?")], " ");
                card.notes.push(RichText::strong(criticism));
            }
        }
        for (card, position) in game.cards.iter_mut().zip(record.positions()) {
            let outlook = match solution.value(position).winner(position.mover()) {
                Some((winner, plies)) => words.step_won(words.player(winner), plies),
                None => words.step_drawn(),
            };
            card.notes.push(RichText::text(outlook));
        }
        Ok(vec![Figure::Cards(game)])
    }))
}

/// A table of every shortest line, and whether reflex play would allow it.
pub fn lines(options: &mut Options) -> Option<Recipe> {
    let search = Search::read(options);
    let caption = options.caption("caption");
    let search = search?;
    Some(Box::new(move |context| {
        let words = context.words;
        let lines = search.shortest_lines()?;
        if lines.is_empty() {
            return Err(search.no_such_line());
        }
        check_limit(lines.len(), limits::BOARDS, "lines in a table")?;
        let rows = lines.into_iter().map(|line| {
            let verdict = reflex_verdict(&line, words);
            [RichText::line(line), verdict]
        });
        let table = Table::new([words.table_line(), words.table_reflex()], 2, rows);
        Ok(vec![Figure::Table(table.captioned(caption.clone()))])
    }))
}

/// Says where reflex play first forces a line off its course, and to where, if it does.
fn reflex_verdict(line: &[Position], words: &Words) -> RichText {
    for &[here, next] in line.array_windows() {
        let allowed = here.moves_under(true).map(|(_, position)| position).collect_vec();
        if allowed.iter().all(|position| position.state() != next.state()) {
            let names = [here, allowed[0]].map(RichText::name);
            return RichText::filled(words.table_reflex_forced(Slot(0), Slot(1)), &names);
        }
    }
    RichText::strong(words.table_reflex_allowed())
}
