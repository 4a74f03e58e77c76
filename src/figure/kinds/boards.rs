//! The blocks that show positions: `board`, `compare`, `boards` and `moves`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Recipe;
use crate::{
    analysis::{Choice, Outcome, PositionFacts, Value},
    figure::{
        board::BoardLook,
        context::Context,
        model::{Card, CardLayout, Cards, Figure, RichText},
        plate,
        selection::{PositionSet, Selection},
    },
    game::{Point, Position, Size, Symmetry},
    limits,
    notation::as_illustrated,
    options::{Options, check_solvable, listed_words, read_moves, yaml::YamlNode},
    problem::{Problem, Problems, past_limit},
    words::{Conjunction, Slot, Words},
};

/// One position, drawn large.
pub fn board(options: &mut Options) -> Option<Recipe> {
    Some(side_by_side(vec![Diagram::read(options)?]))
}

/// A few boards side by side. Each item of the list has the options of a `board`.
pub fn compare(list: &YamlNode, items: &[YamlNode], problems: &mut Problems) -> Recipe {
    let read = |item: &YamlNode| {
        let mut options = Options::from_node(item.clone())?;
        let diagram = Diagram::read(&mut options);
        options.finish(diagram)
    };
    let shown = items.iter().take(limits::BOARDS);
    let diagrams = shown.filter_map(|item| problems.record_checked(read(item))).collect();
    if items.is_empty() {
        let problem = list.problem("this compares no boards").help("add a `- position: A`");
        problems.push(problem.into_warning());
    }
    if let Some(first_left_out) = items.get(limits::BOARDS) {
        let problem = past_limit("this", limits::BOARDS, "boards in a figure")
            .help("the rest are left out; put them in another block")
            .within(first_left_out.span.clone());
        problems.push(problem.into_warning());
    }
    side_by_side(diagrams)
}

fn side_by_side(diagrams: Vec<Diagram>) -> Recipe {
    Box::new(move |context| {
        let layout = if diagrams.len() == 1 { CardLayout::Large } else { CardLayout::Medium };
        let cards = diagrams.iter().map(|diagram| diagram.card(context.words)).collect();
        Ok(vec![Figure::Cards(Cards::new(layout, cards, None))])
    })
}

struct Diagram {
    position: Position,
    look: BoardLook,
    has_name: bool,
    caption: Option<String>,
}

impl Diagram {
    fn read(options: &mut Options) -> Option<Self> {
        let conditions = options.conditions();
        let mut look = BoardLook {
            numbers: options.yes_or_no("numbers").unwrap_or(true),
            style: options.keyword("style").unwrap_or_default(),
            ..BoardLook::default()
        };
        let (shows_moves, shows_forbidden) = (options.is_on("moves"), options.is_on("forbidden"));
        let has_name = options.yes_or_no("names").unwrap_or(true);
        let caption = options.caption("caption");
        options.mark_known("move");
        options.mark_known("marks");
        options.join_list("marks");
        let position = options.require("position", |text| conditions.position(text))?;
        if shows_moves {
            look.arrows = position.moves().map(|(step, _)| step).collect();
        }
        if shows_forbidden {
            look.forbidden = position.forbidden_moves().collect();
        }
        if let Some(record) = options.get("move", |text| read_moves(position, text)) {
            look.arrows = record.steps.iter().map(|&(step, _)| step).collect();
        }
        look.ringed =
            options.get("marks", |text| read_points(text, position.size())).unwrap_or_default();
        Some(Self { position, look, has_name, caption })
    }

    fn card(&self, words: &Words) -> Card {
        let card = Card::new(self.position, &self.look, words);
        let label = if self.has_name { card.label } else { RichText::default() };
        Card { label, caption: self.caption.clone(), ..card }
    }
}

fn read_points(text: &str, size: Size) -> Result<Vec<Point>, Problem> {
    let read = |(word, span)| {
        let point = size.all_points().find(|point| point.to_string().eq_ignore_ascii_case(word));
        point.ok_or_else(|| Problem::new(format!("this board has no point `{word}`")).at(span))
    };
    listed_words(text).map(read).collect()
}

/// A gallery of positions: alone, with the facts about each, or with its right and wrong moves.
pub fn boards(options: &mut Options) -> Option<Recipe> {
    let has_set = options.has("set");
    let positions = if has_set { read_set(options) } else { read_list(options) };
    let is_plate = has_set && options.is_on("plate");
    let shows_answers = options.is_on("answers");
    if is_plate && shows_answers {
        let problem = Problem::new("`plate` and `answers` both say what goes under the boards");
        options.refuse("answers", problem.help("remove one of them"));
    }
    let caption = options.caption("caption");
    let has_names = options.yes_or_no("names").unwrap_or(true);
    let positions = positions?;
    Some(Box::new(move |context| {
        let positions = match &positions {
            Positions::Listed(positions) => positions.clone(),
            Positions::Selected(selection) => selection.positions_to_show(context)?,
        };
        let mut gallery = if is_plate {
            plate(&positions, context)
        } else if shows_answers {
            let cards = positions.iter().map(|&position| answer_card(position, context));
            Cards::new(CardLayout::Answers, cards.try_collect()?, None)
        } else {
            let card = |&position| Card::new(position, &BoardLook::default(), context.words);
            Cards::new(CardLayout::Small, positions.iter().map(card).collect(), None)
        };
        if !has_names {
            gallery.cards.iter_mut().for_each(|card| card.label = RichText::default());
        }
        Ok(vec![Figure::Cards(Cards { is_linked: has_names, caption: caption.clone(), ..gallery })])
    }))
}

enum Positions {
    Listed(Vec<Position>),
    Selected(Selection),
}

fn read_set(options: &mut Options) -> Option<Positions> {
    let set = options.require("set", PositionSet::parse);
    // Even with no set, the other options are read, so that their mistakes are found too.
    let selection = Selection::read(set.unwrap_or(PositionSet::Lettered), options);
    set.and(Some(Positions::Selected(selection)))
}

fn read_list(options: &mut Options) -> Option<Positions> {
    let conditions = options.conditions();
    let positions = options.positions("positions", conditions);
    if positions.is_none() {
        options.report_missing("positions");
    }
    positions.map(Positions::Listed)
}

fn plate(positions: &[Position], context: &Context) -> Cards {
    let words = context.words;
    let facts = |&position| PositionFacts::of(position, &context.solutions.of(position));
    let cards = plate::cards(&positions.iter().map(facts).collect_vec(), words);
    // If one side is to move in every diagram, the key says so in place of the cards.
    let mover = positions.iter().map(|position| position.mover()).all_equal_value().ok();
    let key =
        mover.map(|mover| words.plate_key(words.player(mover), words.rules_note(positions[0])));
    // The positions of a set are all at one ply.
    let proviso = positions.first().and_then(|&first| match first.ply() {
        Some(ply) => Some(words.plate_values_at(ply)),
        None => context.lapse_note(first),
    });
    Cards { key, proviso, ..Cards::new(CardLayout::Plate, cards, None) }
}

/// A board with its right and wrong moves drawn on it, and named under it.
fn answer_card(position: Position, context: &Context) -> Result<Card, Problem> {
    let words = context.words;
    let (right, wrong) = context.solutions.of(check_solvable(position)?).right_and_wrong(position);
    let steps = |choices: &[Choice]| choices.iter().map(|choice| choice.step).collect_vec();
    let look = BoardLook {
        right_moves: steps(&right),
        mistakes: steps(&wrong),
        ..BoardLook::numbered_small()
    };
    let mut card = Card::new(position, &look, words);
    if !right.is_empty() {
        let moves = words.list(steps(&right), Conjunction::Or);
        card.notes.push(RichText::strong(words.answer_right(moves)));
    }
    for choice in wrong {
        card.notes.push(RichText::text(match choice.value {
            Value::Draw => words.answer_only_draws(choice.step),
            Value::Win(_) | Value::Loss(_) => words.answer_loses(choice.step),
        }));
    }
    Ok(card)
}

/// Every move from a position, in a group for each outcome.
pub fn moves(options: &mut Options) -> Option<Recipe> {
    let conditions = options.conditions();
    let position = options.require("position", |text| conditions.solvable_position(text))?;
    Some(Box::new(move |context| {
        let words = context.words;
        let player = words.player(position.mover());
        let solution = context.solutions.of(position);
        let best_first = solution.choices(position).sorted_by_key(|choice| Reverse(choice.value));
        let mut figures = Vec::new();
        for (outcome, choices) in &best_first.chunk_by(|choice| choice.value.outcome()) {
            let heading = match outcome {
                Outcome::Win => words.moves_win(&player),
                Outcome::Draw => words.moves_draw(&player),
                Outcome::Loss => words.moves_loss(&player),
            };
            let cards = choices.map(|choice| move_card(choice, words)).collect();
            let cards = Cards::new(CardLayout::Medium, cards, None);
            figures.push(Figure::Cards(Cards { heading: Some(heading), is_linked: true, ..cards }));
        }
        Ok(figures)
    }))
}

fn move_card(Choice { step, next, value }: Choice, words: &Words) -> Card {
    let mut card = Card::new(next, &BoardLook::numbered_small(), words);
    card.label = RichText::filled(words.moves_label(step, Slot(0)), &[card.label]);
    if let Some(plies) = value.plies() {
        card.notes.push(RichText::text(words.moves_length(plies)));
    }
    if let Some(symmetry) = change_to_lettered(next) {
        let note = if symmetry.flipped { words.moves_flipped() } else { words.moves_turned() };
        card.link_note = Some(note);
    }
    card
}

/// How a board is turned or flipped to make the diagram of its letter, unless it lies so already.
fn change_to_lettered(position: Position) -> Option<Symmetry> {
    let board = position.board();
    let lettered = as_illustrated(position).board();
    if board.size() != Size::EIGHT || board == lettered {
        return None;
    }
    Symmetry::all(board.size()).find(|symmetry| symmetry.apply(board) == lettered)
}
