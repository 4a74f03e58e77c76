//! `chance`: games in which a die picks every move, and the computed result to compare them with.

use crate::{
    analysis::random::{RandomPlay, likely_wins},
    canvas::{
        Drawing, Ink, Style, Text, Xy, centred, column, level_row, paragraph, plain, row, space,
    },
    figure::{LengthBar, length_bars, solve_random_play_that_ends},
    game::{Colour, Position},
    limits,
    problem::Problems,
    sheet::{
        design::{Booklet, Design},
        elements::{
            BODY, PADDING, SMALL, blank_to_fill, boxed, column_width, line_to_write_on,
            numbered_list, outlined, subtitle, table,
        },
        pages::Heading,
    },
    words::{Phrase, Words},
};

const FACES: usize = 6;
/// How many games one pair has room for.
const GAMES: usize = 4;
/// Numbers of games that a class might play.
const CLASS_TOTALS: [usize; 7] = [10, 20, 30, 40, 50, 60, 100];
/// How many pairs the class's table has room for.
const PAIRS: usize = 16;
/// How many games one bar has room for.
const BAR_SQUARES: usize = 30;
const GAP: f32 = 16.0;

pub const CHANCE: Design = Design {
    title: |_, words| words.sheet_chance_title(),
    about: Words::sheet_chance_about,
    draw,
    keys_without_effect: &["style"],
    most_points: Some(limits::BY_HAND_POINTS),
    copies: Words::sheet_unit_each_pair,
    has_answer_key: true,
    ..Design::DEFAULT
};

fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    let request = booklet.request;
    let words = booklet.words;
    let width = booklet.pages.room.x;
    let start = Position::start(request.size, request.rules);
    let play =
        solve_random_play_that_ends(start).map_err(|it| request.places.blame("rules", it))?;
    let rules = how_to_play(words, width, request.size.counters().into());
    let sections = [guesses(words, width), rules, results(words, width)];
    booklet.pages.flow(&Heading::worksheet(words.sheet_chance_task()), sections);
    let bars = length_bars(start, words);
    let for_class =
        [class_table(words, width), class_results(words, width), chart(&bars, words, width)];
    booklet.pages.flow(&Heading::worksheet(words.sheet_chance_class_task()), for_class);
    let answers =
        expected_results(play, words, width).into_iter().chain([chart_key(&bars, words, width)]);
    booklet.pages.flow(&Heading::answer_key(words.sheet_chance_key()), answers);
    Ok(())
}

fn section(title: Phrase, width: f32, blocks: impl IntoIterator<Item = Drawing>) -> Drawing {
    column([paragraph(subtitle(title), width)].into_iter().chain(blocks), 7.0)
}

fn guesses(words: &Words, width: f32) -> Drawing {
    let questions = [
        words.sheet_chance_guess_wins(words.player(Colour::Black)),
        words.sheet_chance_guess_length(),
    ];
    let blanks = questions.map(|question| blank_to_fill(question, width));
    section(words.sheet_chance_guess(), width, blanks)
}

fn how_to_play(words: &Words, width: f32, most_moves: usize) -> Drawing {
    let steps = vec![
        words.sheet_chance_step_list(),
        words.sheet_chance_step_roll(),
        words.sheet_chance_step_tally(),
        words.sheet_chance_step_again(),
    ];
    let rolls = (1..=FACES).map(|face| words.sheet_chance_roll(face));
    let head = [words.sheet_chance_choices()].into_iter().chain(rolls).collect();
    // Each counter gets as many faces as the next, and the faces left over are rolled again.
    let row = |moves: usize| {
        let picks = (0..FACES).map(|face| match face / (FACES / moves) + 1 {
            place if place <= moves => words.sheet_chance_counter(place),
            _ => words.sheet_chance_again(),
        });
        [words.number(moves)].into_iter().chain(picks).collect()
    };
    let mut widths = vec![width * 0.14; FACES + 1];
    widths[0] = width * 0.16;
    let table = table(&widths, 0.0, head, (2..=most_moves).map(row));
    let dice = (1..=FACES).map(|face| centred(die(face), Xy::new(widths[face], 0.0)));
    let dice = level_row([space(widths[0], 0.0)].into_iter().chain(dice), 0.0);
    let blocks = [numbered_list(steps, width, words), column([dice, table], 3.0)];
    section(words.sheet_chance_play(), width, blocks)
}

/// One face of a die.
fn die(face: usize) -> Drawing {
    const SIDE: f32 = 24.0;
    // The pips come in opposite pairs, with one in the middle if the number is odd.
    let pairs = [Xy::new(1.0, -1.0), Xy::new(1.0, 1.0), Xy::new(1.0, 0.0)];
    let outer = pairs.into_iter().take(face / 2).flat_map(|pip| [pip, pip * -1.0]);
    let mut die = space(SIDE, SIDE);
    die.rounded_box(Xy::default(), die.size, 4.0, Style::line(Ink::Text, 1.0));
    for pip in outer.chain((face % 2 == 1).then(Xy::default)) {
        die.circle(die.size * 0.5 + pip * (SIDE * 0.26), SIDE * 0.09, Style::solid(Ink::Black));
    }
    die
}

fn results(words: &Words, width: f32) -> Drawing {
    let head = vec![
        Phrase::default(),
        words.sheet_chance_tally(),
        words.sheet_chance_moves(),
        words.sheet_winner(),
    ];
    let games = (1..=GAMES).map(|number| vec![words.sheet_game(number)]);
    table(&[0.12, 0.64, 0.12, 0.12].map(|share| share * width), 54.0, head, games)
}

/// A row for each pair, in two halves.
fn class_table(words: &Words, width: f32) -> Drawing {
    let widths = [0.16, 0.26, 0.29, 0.29].map(|share| share * column_width(width, 2, GAP));
    let half = |first: usize| {
        let head = vec![
            words.sheet_chance_pair(),
            words.sheet_chance_games(),
            words.sheet_chance_wins(words.player(Colour::Black)),
            words.sheet_chance_total(),
        ];
        table(&widths, 19.0, head, (first..first + PAIRS / 2).map(|pair| vec![words.number(pair)]))
    };
    row([half(1), half(PAIRS / 2 + 1)], GAP)
}

/// Rows of squares to shade, which make a bar chart of the games' lengths.
fn chart(bars: &[LengthBar], words: &Words, width: f32) -> Drawing {
    const LABELS: f32 = 80.0;
    let side = (width - LABELS) / BAR_SQUARES as f32;
    let squares = row(vec![outlined(space(side, side), 0.0); BAR_SQUARES], 0.0);
    let labels = bars.iter().map(|bar| paragraph(plain(&bar.label, SMALL), LABELS));
    let bars = labels.map(|label| level_row([label, squares.clone()], 0.0));
    let mut scale = space(width, 10.0);
    for games in (0..BAR_SQUARES).step_by(5) {
        let place = Xy::new(LABELS + side * games as f32, 4.0);
        scale.text(Text::centred(words.number(games), place, SMALL));
    }
    let task = paragraph(plain(words.sheet_chance_chart_task(), BODY), width);
    section(words.sheet_chance_chart(), width, [task, column(bars.chain([scale]), 4.0)])
}

fn chart_key(bars: &[LengthBar], words: &Words, width: f32) -> Drawing {
    let head = vec![words.sheet_chance_moves(), words.sheet_chance_key_games()];
    let rows = bars
        .iter()
        .map(|bar| vec![bar.label.clone(), words.number((bar.share * 100.0).round() as usize)]);
    section(words.sheet_chance_chart(), width, [table(&[width / 3.0; 2], 20.0, head, rows)])
}

fn class_results(words: &Words, width: f32) -> Drawing {
    let black = words.player(Colour::Black);
    let wins =
        [words.sheet_chance_wins(black), words.sheet_chance_share(), words.sheet_chance_computed()];
    let moves =
        [words.sheet_chance_total(), words.sheet_chance_mean(), words.sheet_chance_computed_mean()];
    let half = |figure| blank_to_fill(figure, column_width(width, 2, GAP));
    let blocks = [
        half(words.sheet_chance_games()),
        row([wins, moves].map(|figures| column(figures.map(half), 7.0)), GAP),
        blank_to_fill(words.sheet_chance_why(), width),
        line_to_write_on(width, 12.0),
    ];
    section(words.sheet_chance_class(), width, blocks)
}

fn expected_results(play: RandomPlay, words: &Words, width: f32) -> [Drawing; 3] {
    let wins = |side| words.sheet_chance_key_wins(words.player(side), play.percent(side));
    let answers = [
        wins(Colour::Black),
        wins(Colour::White),
        words.sheet_chance_key_length(play.rounded_plies()),
    ];
    let answers =
        answers.map(|answer| paragraph(plain(answer, 13.0).bold(), width - 2.0 * PADDING));

    let head = vec![
        words.sheet_chance_games(),
        words.sheet_chance_wins(words.player(Colour::Black)),
        words.sheet_chance_key_share(),
    ];
    let ranges = CLASS_TOTALS.map(|games| {
        let [least, most] = likely_wins(games, play.black_wins);
        let share = |wins: usize| (wins * 100 + games / 2) / games;
        let shares = words.sheet_chance_range(share(least), share(most));
        vec![words.number(games), words.sheet_chance_range(least, most), shares]
    });
    [
        boxed(column(answers, 3.0), 6.0),
        paragraph(plain(words.sheet_chance_key_spread(), BODY), width),
        table(&[width / 3.0; 3], 20.0, head, ranges),
    ]
}
