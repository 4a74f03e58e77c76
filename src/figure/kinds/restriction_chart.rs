//! `restriction-chart`: who wins, by the size of the board and the length of the restriction.

use itertools::Itertools;

use super::Recipe;
use crate::{
    analysis::{Outcome, Value, restriction::least_for_a_draw},
    canvas::{Align, Drawing, Ink, Style, Text, Xy},
    figure::{
        context::Context,
        legend::{Legend, SAMPLE},
        model::{Figure, Frame, PictureFigure, RichText},
    },
    game::{Colour, Rules, Size},
    options::Options,
    words::{Conjunction, Phrase, Words},
};

const DEFAULT_PLIES: u8 = 44;
/// The room for one size under one `first-N`, unless there are so many that they must be narrower.
const FULL_CELL: Xy = Xy::new(9.0, 26.0);
/// At this width the type can still be read in one column of a paper.
const LONGEST_ROW: f32 = 405.0;
/// Where the first cell is.
const CORNER: Xy = Xy::new(22.0, 20.0);
const GAP_BETWEEN_ROWS: f32 = 4.0;
const BAR_HEIGHT: f32 = FULL_CELL.y - GAP_BETWEEN_ROWS;
const TYPE_SIZE: f32 = 13.0;
const LEAST_ROOM_FOR_A_TICK: f32 = 36.0;
const SIGN_SIZE: f32 = 6.0;

pub fn restriction_chart(options: &mut Options) -> Option<Recipe> {
    let largest = options.whole_game().size();
    let plies = read_longest_restriction(options);
    let caption = options.caption("caption");
    Some(Box::new(move |context| {
        let picture = draw(&starts_by_size(largest, plies, context), plies.into(), context.words);
        Ok(vec![Figure::Picture(PictureFigure {
            frames: vec![Frame { picture, round: None }],
            legend: legend(context.words),
            caption: caption.clone(),
            downloads: RichText::default(),
        })])
    }))
}

pub fn read_longest_restriction(options: &mut Options) -> u8 {
    options.warn_if_given("rules", "this shows every `first-N` up to `plies`");
    options.number("plies", 1..=Rules::LONGEST_RESTRICTION).unwrap_or(DEFAULT_PLIES)
}

/// Each size, with the start's value under `first-0`, `first-1` and so on, up to `plies`.
pub fn starts_by_size(largest: Size, plies: u8, context: &Context) -> Vec<(Size, Vec<Value>)> {
    let rules = Rules::first(plies).expect("the limit was checked as it was read");
    let starts = |size| (size, context.solutions.get(size, rules).start_by_restriction());
    largest.and_smaller().map(starts).collect()
}

fn draw(rows: &[(Size, Vec<Value>)], plies: usize, words: &Words) -> Drawing {
    let cell = Xy::new(FULL_CELL.x.min(LONGEST_ROW / (plies + 1) as f32), FULL_CELL.y);
    let corner_of = |ply, row| CORNER + cell.stretched(Xy::new(ply as f32, row as f32));
    let mut chart = Drawing { description: describe(rows, words), ..Drawing::default() };
    let top_label = Text::new(words.chart_points(), Xy::new(1.0, TYPE_SIZE), TYPE_SIZE);
    let top_label_width = top_label.width();
    chart.text(top_label.inked(Ink::Muted));
    for (row, (size, starts)) in rows.iter().enumerate() {
        let corner = corner_of(0, row);
        let label = Text::centred(words.number(size.points()), corner, TYPE_SIZE);
        let at = label.at + Xy::new(-5.0, BAR_HEIGHT / 2.0);
        chart.text(Text { at, ..label }.aligned(Align::End));
        draw_bars(&mut chart, corner, cell.x, starts, words);
    }
    let has_room = |&step: &usize| step as f32 * cell.x >= LEAST_ROOM_FOR_A_TICK;
    let plies_between_ticks = [5, 10].into_iter().find(has_room).unwrap_or(20);
    for ply in (0..=plies).step_by(plies_between_ticks) {
        let tick = corner_of(ply, rows.len()) + Xy::new(cell.x / 2.0, -GAP_BETWEEN_ROWS);
        chart.line([tick, tick + Xy::new(0.0, 4.0)], Style::line(Ink::Text, 0.8));
        chart.text(Text::centred(words.number(ply), tick + Xy::new(0.0, 13.0), TYPE_SIZE));
    }

    let far = corner_of(plies + 1, rows.len());
    let width = (far.x + 11.0).max(top_label_width).max(20.0 * FULL_CELL.x);
    let label = Text::new(words.chart_plies(), Xy::new(CORNER.x, far.y + 18.0), TYPE_SIZE);
    let height = chart.paragraph(label.inked(Ink::Muted), width - CORNER.x);
    Drawing { size: Xy::new(width, far.y + 20.0 + height), ..chart }
}

/// A bar for each run of N with one outcome.
fn draw_bars(chart: &mut Drawing, corner: Xy, cell_width: f32, starts: &[Value], words: &Words) {
    let mut first = 0;
    for (length, outcome) in starts.iter().map(|value| value.outcome()).dedup_with_count() {
        let corner = corner + Xy::new(first as f32 * cell_width, 0.0);
        let bar = Xy::new(length as f32 * cell_width, BAR_HEIGHT);
        draw_bar(chart, corner, bar, outcome);
        let least = Text::centred(words.number(first), corner, TYPE_SIZE).aligned(Align::Start);
        if outcome == Outcome::Draw && least.width() + 6.0 < bar.x {
            chart.text(Text { at: least.at + Xy::new(4.0, BAR_HEIGHT / 2.0), ..least }.bold());
        }
        first += length;
    }
}

/// A tinted bar, with a plus or minus sign that survives a photocopier.
fn draw_bar(drawing: &mut Drawing, corner: Xy, size: Xy, outcome: Outcome) {
    // The sign is drawn and not typed, so that it can narrow with its bar.
    let across = Xy::new(f32::min(SIGN_SIZE, 0.6 * size.x) / 2.0, 0.0);
    let down = Xy::new(0.0, SIGN_SIZE / 2.0);
    let (tint, strokes) = match outcome {
        Outcome::Win => (Ink::Win, vec![across, down]),
        Outcome::Loss => (Ink::Loss, vec![across]),
        Outcome::Draw => (Ink::Paper, vec![]),
    };
    drawing.rounded_box(corner, size, 0.0, Style::line(Ink::Text, 0.7).filled(tint));
    let centre = corner + size * 0.5;
    for stroke in strokes {
        drawing.line([centre - stroke, centre + stroke], Style::line(Ink::Text, 0.9));
    }
}

fn legend(words: &Words) -> Legend {
    let entry = |outcome, meaning| {
        let mut sample = Drawing::new(SAMPLE);
        let inset = Xy::new(5.0, 2.0);
        draw_bar(&mut sample, inset, SAMPLE - inset * 2.0, outcome);
        (sample, meaning)
    };
    Legend {
        title: words.chart_title(),
        subtitle: words.chart_subtitle(),
        proviso: None,
        entries: vec![
            entry(Outcome::Win, words.chart_win(words.player(Colour::Black))),
            entry(Outcome::Loss, words.chart_loss(words.player(Colour::White))),
            entry(Outcome::Draw, words.chart_draw()),
        ],
    }
}

fn describe(rows: &[(Size, Vec<Value>)], words: &Words) -> Phrase {
    let least = rows.iter().filter_map(|(size, starts)| {
        Some(words.chart_alt_least(least_for_a_draw(starts)?, size.points()))
    });
    let least = words.chart_alt(words.list(least, Conjunction::And));
    Phrase::sentences([words.network_alt(words.chart_title()), least])
}
