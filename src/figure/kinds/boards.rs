//! The blocks that show positions: `board`, `compare`, `boards` and `moves`, and the site's plate.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Recipe;
use crate::{
    analysis::{Choice, Outcome, Solution, Value},
    canvas::{Arrangement, Drawing, Xy, allowing_for_fonts, centred, column, paragraph, plain},
    figure::{
        board::BoardLook,
        context::Context,
        model::{Card, CardLayout, Cards, Figure, RichText},
        selection::{PositionSet, Selection},
    },
    game::{Colour, Point, Position, Rules, Size, Symmetry},
    limits,
    notation::{as_illustrated, is_illustrated},
    options::{Options, check_solvable, listed_words, read_moves, yaml::YamlNode},
    problem::{Problem, Problems, past_limit},
    words::{Conjunction, Phrase, Slot, Words},
};

/// At this printed width, in points, the plate's diagrams stand seven to a row.
const PLATE_PRINTED_WIDTH: f32 = 500.0;
const PLATE_WIDTH: f32 = 770.0;
const PLATE_MARGIN: f32 = 16.0;

/// The options that every block of boards takes, and the `board` command too.
#[derive(Clone)]
pub struct BoardOptions {
    pub look: BoardLook,
    pub has_names: bool,
    has_turns: bool,
}

impl BoardOptions {
    /// `default` says whether the block's boards have numbers, and how large those are on a page.
    pub fn read(options: &mut Options, default: BoardLook) -> Self {
        let is_monochrome = options.is_on("monochrome");
        let look = BoardLook {
            numbers: options.yes_or_no("numbers").unwrap_or(default.numbers),
            style: options.keyword("style").unwrap_or_default(),
            for_photocopier: is_monochrome,
            on_white_disc: is_monochrome,
            ..default
        };
        let has_labels = options.yes_or_no("labels").unwrap_or(true);
        let has_names = options.yes_or_no("names").unwrap_or(has_labels);
        Self { look, has_names, has_turns: has_labels }
    }

    pub fn card(&self, position: Position, words: &Words) -> Card {
        let card = Card::new(position, self.look.clone(), words);
        let label = if self.has_names { card.label } else { RichText::default() };
        Card { label, turn: card.turn.filter(|_| self.has_turns), ..card }
    }
}

/// One position, drawn large.
pub fn board(options: &mut Options) -> Option<Recipe> {
    Some(side_by_side(vec![Diagram::read(options)?]))
}

/// The same, for a position that has been read already.
pub fn board_figure(position: Position, options: &mut Options, words: &Words) -> Option<Figure> {
    let card = Diagram::of(Some(position), options)?.card(words);
    Some(Figure::Cards(Cards::new(CardLayout::Large, vec![card])))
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
        Ok(vec![Figure::Cards(Cards::new(layout, cards))])
    })
}

struct Diagram {
    position: Position,
    board: BoardOptions,
    shows_legal_moves: bool,
    caption: Option<String>,
}

impl Diagram {
    fn read(options: &mut Options) -> Option<Self> {
        let conditions = options.conditions();
        Self::of(options.require("position", |text| conditions.position(text)), options)
    }

    /// Even with no position the options are read, so that their mistakes are found too.
    fn of(position: Option<Position>, options: &mut Options) -> Option<Self> {
        let mut board = BoardOptions::read(options, BoardLook::numbered());
        let (shows_moves, shows_forbidden) = (options.is_on("moves"), options.is_on("forbidden"));
        let caption = options.caption("caption");
        let shows_legal_moves = !options.has("move") && shows_moves;
        options.mark_known("marks");
        options.join_list("marks");
        let position = position?;
        let look = &mut board.look;
        look.arrows = match options.get("move", |text| read_moves(position, text)) {
            Some(record) => record.steps.iter().map(|&(step, _)| step).collect(),
            None => position.moves().map(|(step, _)| step).filter(|_| shows_moves).collect(),
        };
        look.forbidden = position.forbidden_moves().filter(|_| shows_forbidden).collect();
        look.ringed =
            options.get("marks", |text| read_points(text, position.size())).unwrap_or_default();
        Some(Self { position, board, shows_legal_moves, caption })
    }

    fn card(&self, words: &Words) -> Card {
        let Self { position, board, .. } = self;
        let rules = || words.rules_note(*position);
        let premises = if self.shows_legal_moves && !position.is_stalemate() {
            Some(words.board_arrows_note(rules()))
        } else {
            (position.rules() != Rules::default() || !board.look.forbidden.is_empty()).then(rules)
        };
        Card { caption: self.caption.clone(), premises, ..board.card(*position, words) }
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
    let board = BoardOptions::read(options, BoardLook { numbers: shows_answers, ..small_look() });
    let caption = options.caption("caption");
    let positions = positions?;
    Some(Box::new(move |context| {
        let words = context.words;
        let positions = match &positions {
            Positions::Listed(positions) => positions.clone(),
            Positions::Selected(selection) => selection.positions_to_show(context)?,
        };
        let mut gallery = if shows_answers {
            let cards = positions.iter().map(|&it| answer_card(it, board.clone(), context));
            Cards::new(CardLayout::Answers, cards.try_collect()?)
        } else {
            let cards = positions.iter().map(|&it| board.card(it, words));
            Cards::new(CardLayout::Small, cards.collect())
        };
        // Listed positions are at different plies only if one is the start, which then speaks for all.
        let first = positions.iter().max_by_key(|position| position.ply());
        gallery.premises = first.map(|&first| context.premises(first)).unwrap_or_default();
        if is_plate {
            make_plate(&mut gallery, &positions, context);
        } else if has_set {
            say_turn_once(&mut gallery, &positions, words);
        }
        gallery.is_linked = board.has_names;
        gallery.caption = caption.clone();
        Ok(vec![Figure::Cards(gallery)])
    }))
}

/// Numbers that can still be read on a board about an inch wide.
fn small_look() -> BoardLook {
    BoardLook { number_size: Some(21.0), ..BoardLook::numbered() }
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
    options.check_given("positions");
    options.positions("positions", conditions).map(Positions::Listed)
}

/// If one side is to move on each of several boards, a note says so in place of the cards.
fn say_turn_once(gallery: &mut Cards, positions: &[Position], words: &Words) {
    if let Ok(Some((mover, _))) = gallery.cards.iter().map(|card| &card.turn).all_equal_value()
        && positions.len() > 1
        && !positions[0].is_stalemate()
    {
        gallery.proviso = Some(words.boards_one_mover(words.player(*mover)));
        gallery.cards.iter_mut().for_each(|card| card.turn = None);
    }
}

/// Puts the facts about each position under it.
fn make_plate(gallery: &mut Cards, positions: &[Position], context: &Context) {
    let words = context.words;
    gallery.layout = CardLayout::Plate;
    for (card, &position) in gallery.cards.iter_mut().zip(positions) {
        card.notes = plate_notes(position, &context.solutions.of(position), words);
    }
    if let Ok(mover) = positions.iter().map(|position| position.mover()).all_equal_value() {
        // The key names the rules too.
        gallery.key = Some(words.plate_key(words.player(mover), words.rules_note(positions[0])));
        gallery.premises = Phrase::default();
        gallery.cards.iter_mut().for_each(|card| card.turn = None);
    }
    // The positions of a set are all at one ply.
    gallery.proviso = positions.first().and_then(|&first| match first.ply() {
        Some(ply) => Some(words.plate_values_at(ply)),
        None => context.lapse_note(first),
    });
}

/// The lettered diagrams as one picture, with a title, a key and a credit.
pub fn draw_plate(solution: &Solution, words: &Words) -> Drawing {
    let mut lettered = solution.states();
    lettered.retain(|&state| is_illustrated(state));
    let title = words.plate_title(lettered.len());
    let [black, white] = Colour::BOTH.map(|side| words.player(side));
    let rules = solution.start().rules();
    let key = Phrase::sentences([words.plate_shared(black, white, rules), words.plate_credit()]);
    let card = |state| {
        let card = Card::new(state, BoardLook::default(), words);
        Card { notes: plate_notes(state, solution, words), turn: None, ..card }
    };
    let cards = Cards::new(CardLayout::Plate, lettered.into_iter().map(card).collect());
    let cards = Cards { key: Some(key), ..cards };
    let diagrams = cards.draw(Arrangement::Width(PLATE_PRINTED_WIDTH), words);
    let heading = paragraph(plain(&title, 20.0).bold(), allowing_for_fonts(PLATE_WIDTH));
    let plate = column([heading, diagrams.scaled_to_width(PLATE_WIDTH)], PLATE_MARGIN / 2.0);
    let room = plate.size + Xy::new(PLATE_MARGIN, PLATE_MARGIN) * 2.0;
    Drawing { description: title, ..centred(plate, room) }
}

/// A position's value, where its moves lead, and whether play never meets it.
fn plate_notes(position: Position, solution: &Solution, words: &Words) -> Vec<RichText> {
    let value = match solution.value(position) {
        Value::Draw => RichText::text(words.value(Value::Draw)),
        decided => RichText::strong(words.value(decided)),
    };
    let moves = if position.is_stalemate() {
        RichText::text(words.plate_stalemate())
    } else {
        let names = RichText::series(position.transitions().into_iter().map(RichText::name), words);
        RichText::filled(words.plate_leads_to(Slot(0)), &[names])
    };
    let mut notes = vec![value, moves];
    if !solution.is_reachable(position) {
        notes.push(RichText::text(words.plate_unreachable()));
    }
    notes
}

/// A board with its right and wrong moves drawn on it, and named under it.
fn answer_card(
    position: Position,
    mut board: BoardOptions,
    context: &Context,
) -> Result<Card, Problem> {
    let words = context.words;
    let (right, wrong) = context.solutions.of(check_solvable(position)?).right_and_wrong(position);
    let steps = |choices: &[Choice]| choices.iter().map(|choice| choice.step).collect_vec();
    (board.look.right_moves, board.look.mistakes) = (steps(&right), steps(&wrong));
    let mut card = board.card(position, words);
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
    let board = BoardOptions::read(options, small_look());
    let position = options.require("position", |text| conditions.solvable_position(text))?;
    Some(Box::new(move |context| Ok(groups_of_moves(position, &board, context))))
}

/// What a position's own page shows: its board with an arrow for each move, and then those moves.
pub fn board_and_moves(position: Position, context: &Context) -> (Figure, Vec<Figure>) {
    let arrows = position.moves().map(|(step, _)| step).collect();
    let look = BoardLook { arrows, ..BoardLook::numbered() };
    let board = Cards::new(CardLayout::Large, vec![Card::new(position, look, context.words)]);
    let small = BoardOptions { look: small_look(), has_names: true, has_turns: true };
    (Figure::Cards(board), groups_of_moves(position, &small, context))
}

fn groups_of_moves(position: Position, board: &BoardOptions, context: &Context) -> Vec<Figure> {
    let words = context.words;
    let player = words.player(position.mover());
    let solution = context.solutions.of(position);
    let best_first = solution.choices(position).sorted_by_key(|choice| Reverse(choice.value));
    let mut groups = Vec::new();
    for (outcome, choices) in &best_first.chunk_by(|choice| choice.value.outcome()) {
        let heading = match outcome {
            Outcome::Win => words.moves_win(&player),
            Outcome::Draw => words.moves_draw(&player),
            Outcome::Loss => words.moves_loss(&player),
        };
        let cards = choices.map(|choice| move_card(choice, board, words)).collect();
        let group = Cards::new(CardLayout::Medium, cards);
        groups.push(Cards { heading: Some(heading), is_linked: board.has_names, ..group });
    }
    if let Some(last) = groups.last_mut() {
        last.premises =
            Phrase::sentences([words.premises_moves(position), context.premises(position)]);
    }
    groups.into_iter().map(Figure::Cards).collect()
}

fn move_card(Choice { step, next, value }: Choice, board: &BoardOptions, words: &Words) -> Card {
    let mut card = board.card(next, words);
    if board.has_names {
        card.label = RichText::filled(words.moves_label(step, Slot(0)), &[card.label]);
        card.link_note = change_to_lettered(next).map(|change| {
            if change.flipped { words.moves_flipped() } else { words.moves_turned() }
        });
    } else {
        card.label = RichText::text(step.to_string());
    }
    if let Some(plies) = value.plies() {
        card.notes.push(RichText::text(words.moves_length(plies)));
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
