//! A table as CSV, Markdown or LaTeX.

use std::ops::Deref;

use askama::Template;
use itertools::Itertools;

use super::{
    escape::check_for_pdflatex,
    format::{Format, render, to_csv},
};
use crate::{
    canvas::font::Weight,
    figure::{RichText, Table},
    problem::{Checked, Problems},
    words::{Phrase, Words},
};

/// The 84 mm of one column of a journal, in ems of 10 pt type.
const LINE_WIDTH: f32 = 23.9;
/// In ems too.
const CELL_MARGINS: f32 = 1.2;

#[derive(Template)]
#[template(path = "table.md")]
struct MarkdownTable<'a> {
    table: &'a Table,
    caption: Option<&'a Phrase>,
}

#[derive(Template)]
#[template(path = "table.tex")]
struct TexTable<'a> {
    table: &'a Table,
    caption: Option<&'a Phrase>,
    /// If the table must wrap to fit the line, the share of the line that each column takes.
    shares: Option<Vec<f32>>,
}

pub fn table_file(table: &Table, format: Format, is_bare: bool, words: &Words) -> Checked<Vec<u8>> {
    let caption = table.caption.as_ref().filter(|_| !is_bare);
    let mut problems = Problems::default();
    let bytes = match format {
        Format::Csv => csv(table, words),
        Format::Md => (render(&MarkdownTable { table, caption }) + "\n").into(),
        Format::Tex => {
            let rows = plain_rows(table);
            problems.extend(check_for_pdflatex(&rows.concat().concat()));
            let unwrapped = (0..table.head.len()).map(|column| widest(cells_of(column, &rows)));
            let must_wrap = unwrapped.sum::<f32>() > LINE_WIDTH;
            let shares = must_wrap.then(|| column_shares(&rows, table.text_columns, LINE_WIDTH));
            (render(&TexTable { table, caption, shares }) + "\n").into()
        }
        _ => return Err(format.cannot_hold("a table", &Format::TABLES).into()),
    };
    problems.into_checked(bytes)
}

/// The head and then the rows.
fn plain_rows(table: &Table) -> Vec<Vec<String>> {
    let mut rows = vec![table.head.iter().map(Phrase::to_string).collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(RichText::plain).collect()));
    rows
}

fn csv(table: &Table, words: &Words) -> Vec<u8> {
    let for_programs = |cell: String| match words.unpunctuated_number(&cell) {
        Some(number) => number,
        // A spreadsheet would take a player's name that began like this for a formula.
        None if cell.starts_with(['=', '+', '-', '@']) => format!("'{cell}"),
        None => cell,
    };
    to_csv(plain_rows(table).into_iter().map(|row| row.into_iter().map(for_programs).collect_vec()))
}

/// The share of a line, `line_width` ems long, that each column of a table should take. The first
/// row is the head, and the columns after the first `text_columns` hold numbers.
///
/// Each column gets room for its longest word. What is left goes to unwrapping the rows, and only
/// then to unwrapping the head.
pub fn column_shares(
    rows: &[Vec<impl Deref<Target = str>>],
    text_columns: usize,
    line_width: f32,
) -> Vec<f32> {
    let (mut for_words, mut for_rows, mut for_all) = (Vec::new(), Vec::new(), Vec::new());
    for column in 0..rows.first().map_or(0, Vec::len) {
        let longest_word = widest(cells_of(column, rows).flat_map(|cell| cell.split(' ')));
        let widest_row = longest_word.max(widest(cells_of(column, &rows[1..])));
        // A cell of numbers, such as `16 / 10 / 66`, stays on one line.
        for_words.push(if column < text_columns { longest_word } else { widest_row });
        for_rows.push(widest_row);
        for_all.push(widest(cells_of(column, rows)));
    }
    let (least, wished) =
        if total(&for_rows) <= line_width { (for_rows, for_all) } else { (for_words, for_rows) };
    // Every column gets the same fraction of the further width that it wishes for.
    let spare = (line_width - total(&least)).max(0.0);
    let fraction = (spare / (total(&wished) - total(&least)).max(f32::EPSILON)).min(1.0);
    let widen = |(least, wished): (&f32, f32)| least + (wished - least) * fraction;
    let widths = least.iter().zip(wished).map(widen).collect_vec();
    widths.iter().map(|width| (width / total(&widths) * 1000.0).floor() / 1000.0).collect()
}

fn cells_of(column: usize, rows: &[Vec<impl Deref<Target = str>>]) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(move |row| row.get(column)).map(Deref::deref)
}

fn total(widths: &[f32]) -> f32 {
    widths.iter().sum()
}

/// The width of a cell that holds any of some texts. Our font is a little wider than TeX's.
fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> f32 {
    texts.map(|text| Weight::Regular.width(text)).fold(0.0, f32::max) + CELL_MARGINS
}
