//! A table as CSV, Markdown or LaTeX.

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
            problems.extend(check_for_pdflatex(&plain_rows(table).concat().concat()));
            (render(&TexTable { table, caption, shares: shares(table) }) + "\n").into()
        }
        _ => return Err(format.cannot_hold("a table", &Format::TABLES).into()),
    };
    problems.into_checked(bytes)
}

/// The head and then the rows.
fn plain_rows(table: &Table) -> Vec<Vec<String>> {
    let mut rows = vec![table.head.iter().map(String::from).collect()];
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

/// Gives each column room for its longest word. What is left goes to unwrapping the rows, and only
/// then to unwrapping the head.
fn shares(table: &Table) -> Option<Vec<f32>> {
    let rows = plain_rows(table);
    let (mut for_words, mut for_rows, mut for_all) = (Vec::new(), Vec::new(), Vec::new());
    for column in 0..table.head.len() {
        let cells = rows.iter().map(|row| row[column].as_str());
        let longest_word = widest(cells.clone().flat_map(|cell| cell.split(' ')));
        let widest_row = longest_word.max(widest(cells.clone().skip(1)));
        // A cell of numbers, such as `16 / 10 / 66`, stays on one line.
        for_words.push(if column < table.text_columns { longest_word } else { widest_row });
        for_rows.push(widest_row);
        for_all.push(widest(cells));
    }
    if total(&for_all) <= LINE_WIDTH {
        return None;
    }
    let widths = if total(&for_rows) <= LINE_WIDTH {
        filling_the_line(&for_rows, &for_all)
    } else {
        filling_the_line(&for_words, &for_rows)
    };
    Some(widths.iter().map(|width| (width / total(&widths) * 1000.0).floor() / 1000.0).collect())
}

/// Widens each column from `least` towards `wished`, all by the same fraction, until they fill the
/// line.
fn filling_the_line(least: &[f32], wished: &[f32]) -> Vec<f32> {
    let spare = (LINE_WIDTH - total(least)).max(0.0);
    let part = spare / (total(wished) - total(least)).max(f32::EPSILON);
    least.iter().zip(wished).map(|(least, wished)| least + (wished - least) * part).collect()
}

fn total(widths: &[f32]) -> f32 {
    widths.iter().sum()
}

/// The width of a cell that holds any of some texts. Our font is a little wider than TeX's.
fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> f32 {
    texts.map(|text| Weight::Regular.width(text)).fold(0.0, f32::max) + CELL_MARGINS
}
