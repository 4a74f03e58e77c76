//! The blocks that show play: `line`, `game` and `lines`.

use std::iter;

use itertools::Itertools;

use super::{Recipe, boards::BoardOptions};
use crate::{
    analysis::review::review,
    figure::{
        board::BoardLook,
        context::Context,
        model::{Card, Cards, Figure, RichText, Table},
        selection::Search,
    },
    game::{Move, Position},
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
        let words = context.words;
        let (record, manner) = match &line {
            Line::Given(record, reflex) => (record.clone(), reflex_note(*reflex, words)),
            Line::Shortest(it) => (it.first_shortest_game()?, reflex_note(it.reflex, words)),
            Line::BestPlayFrom(start) => (best_play(*start, context)?, words.premises_best_play()),
        };
        let mut cards = strip.cards(&record, context);
        cards.premises = Phrase::sentences([cards.premises, manner]);
        Ok(vec![Figure::Cards(cards)])
    }))
}

enum Line {
    /// With whether it was checked as reflex play.
    Given(Record, bool),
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
        options.require("line", read).map(|record| Self::Given(record, reflex))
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

fn reflex_note(reflex: bool, words: &Words) -> Phrase {
    if reflex { words.premises_reflex() } else { Phrase::default() }
}

/// How the boards of a line or a game are shown.
struct Strip {
    board: BoardOptions,
    caption: Option<String>,
}

impl Strip {
    fn read(options: &mut Options) -> Self {
        // These numbers can still be read with three boards across a phone.
        let default = BoardLook { number_size: Some(25.0), ..BoardLook::numbered() };
        Self { board: BoardOptions::read(options, default), caption: options.caption("caption") }
    }

    /// A card for the start, and one for each move.
    fn cards(&self, record: &Record, context: &Context) -> Cards {
        let words = context.words;
        let moves =
            (1..).zip(&record.steps).map(|(number, &(step, next))| (Some((number, step)), next));
        let boards = iter::once((None, record.start)).chain(moves);
        let stage = BoardLook { number_size: None, ..self.board.look.clone() };
        Cards {
            cards: boards.map(|(step, position)| self.card(step, position, words)).collect(),
            caption: self.caption.clone(),
            premises: context.premises(record.start),
            stage: Some(Box::new(stage.draw(record.start.board(), words))),
            ..Cards::default()
        }
    }

    /// `step` is the move that made the position, with its number.
    fn card(&self, step: Option<(usize, Move)>, position: Position, words: &Words) -> Card {
        let label = match (step, self.board.has_names) {
            (None, true) => words.step_start(Slot(0)),
            (None, false) => words.step_start_unnamed(),
            (Some((number, step)), true) => words.step_move(number, step, Slot(0)),
            (Some((number, step)), false) => words.step_move_unnamed(number, step),
        };
        let mut card = self.board.card(position, words);
        card.label = RichText::filled(label, &[card.label]);
        if !self.board.has_names {
            card.picture.title = Phrase::default();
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
        let mut game = strip.cards(&record, context);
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
        let premises = [context.premises(search.from), reflex_note(search.reflex, words)];
        Ok(vec![table.into_figure(caption.clone(), Phrase::sentences(premises))])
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
