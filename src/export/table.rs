//! A table as CSV, Markdown or LaTeX.

use std::iter;

use askama::Template;
use itertools::Itertools;

use super::{
    escape::check_for_pdflatex,
    format::{Format, render, to_csv},
};
use crate::{
    canvas::font::Weight,
    figure::{Digest, RichText, Table},
    problem::{Checked, Problems},
    words::{Phrase, Words},
};

/// The 84 mm of one column of a journal, in ems of 10 pt type, and of LaTeX's `\small`.
const LINE_WIDTH: f32 = 23.9;
const SMALL_LINE_WIDTH: f32 = 26.5;
/// The space between two columns, in ems: LaTeX's own, and ours in a table that must wrap.
const GAP: f32 = 1.2;
const NARROW_GAP: f32 = 0.7;
/// A heading may be this many times as long as its column is wide, which makes three ragged lines.
const MOST_HEAD_LINES: f32 = 2.5;

#[derive(Template)]
#[template(path = "table.md")]
struct MarkdownTable<'a> {
    table: &'a Table,
    /// The caption and the premises.
    note: Phrase,
}

#[derive(Template)]
#[template(path = "table.tex")]
struct TexTable<'a> {
    table: &'a Table,
    is_bare: bool,
    /// In ems, with nothing wrapped.
    natural_width: f32,
    /// If the table must wrap to fit the line, the share of the line that each column's text takes.
    shares: Option<Vec<f32>>,
}

pub fn table_file(table: &Table, format: Format, is_bare: bool, words: &Words) -> Checked<Vec<u8>> {
    let mut problems = Problems::default();
    let bytes = match format {
        Format::Csv => csv(table, is_bare, words),
        Format::Md => {
            let notes = table.caption.iter().chain([&table.premises]).filter(|_| !is_bare);
            let note = Phrase::sentences(notes.cloned());
            (render(&MarkdownTable { table, note }) + "\n").into()
        }
        Format::Tex => {
            let rows = plain_rows(table);
            problems.extend(check_for_pdflatex(&(rows.concat().concat() + &table.premises)));
            (render(&TexTable::new(table, &rows, is_bare)) + "\n").into()
        }
        _ => return Err(format.cannot_hold("a table", &Format::TABLES).into()),
    };
    problems.into_checked(bytes)
}

impl<'a> TexTable<'a> {
    fn new(table: &'a Table, rows: &[Vec<String>], is_bare: bool) -> Self {
        let gaps = (table.head.len() - 1) as f32;
        let columns = (0..table.head.len()).map(|column| widest(cells_of(column, rows)));
        let natural_width = columns.sum::<f32>() + gaps * GAP;
        let shares = (natural_width > LINE_WIDTH).then(|| {
            let room = SMALL_LINE_WIDTH - gaps * NARROW_GAP;
            let widths = column_widths(rows, table.text_columns, room);
            shares_of(room / SMALL_LINE_WIDTH, &widths)
        });
        Self { table, is_bare, natural_width, shares }
    }

    fn printed_width(&self) -> String {
        let fills_the_line = self.shares.is_some() || self.table.digest.is_some();
        if fills_the_line { r"\linewidth".into() } else { format!("{:.1}em", self.natural_width) }
    }
}

/// A digest's entries, row by row. A short column leaves gaps.
fn rows_of(digest: &Digest) -> impl Iterator<Item = Vec<Option<&[String; 2]>>> {
    let rows = digest.columns.iter().map(Vec::len).max().unwrap_or(0);
    (0..rows).map(|row| digest.columns.iter().map(|column| column.get(row)).collect())
}

/// The head and then the rows.
fn plain_rows(table: &Table) -> Vec<Vec<String>> {
    let mut rows = vec![table.head.iter().map(Phrase::to_string).collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(RichText::plain).collect()));
    rows
}

/// CSV has no place for a note, so the premises take a last column.
fn csv(table: &Table, is_bare: bool, words: &Words) -> Vec<u8> {
    let for_programs = |cell: String| match words.unpunctuated_number(&cell) {
        Some(number) => number,
        // A spreadsheet would take a player's name that began like this for a formula.
        None if cell.starts_with(['=', '+', '-', '@']) => format!("'{cell}"),
        None => cell,
    };
    let mut rows = plain_rows(table);
    if !is_bare {
        let column =
            iter::once(words.premises_heading()).chain(iter::repeat(table.premises.clone()));
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell.text));
    }
    to_csv(rows.into_iter().map(|row| row.into_iter().map(for_programs).collect_vec()))
}

/// The share of a line, `line_width` ems long, that each column of a table should take with its
/// margins. The first row is the head, and the columns after the first `text_columns` hold numbers.
pub fn column_shares(rows: &[Vec<String>], text_columns: usize, line_width: f32) -> Vec<f32> {
    let room = line_width - GAP * rows.first().map_or(0, Vec::len) as f32;
    let widths = column_widths(rows, text_columns, room);
    shares_of(1.0, &widths.iter().map(|width| width + GAP).collect_vec())
}

/// Divides a whole in proportion to some widths, rounding down to thousandths.
fn shares_of(whole: f32, widths: &[f32]) -> Vec<f32> {
    widths.iter().map(|width| (whole * width / total(widths) * 1000.0).floor() / 1000.0).collect()
}

/// Each column gets the least width that its words and its heading need. What is left of `room`
/// goes to unwrapping the rows, and only then to unwrapping the head.
fn column_widths(rows: &[Vec<String>], text_columns: usize, room: f32) -> Vec<f32> {
    let (mut for_least, mut for_rows, mut for_all) = (Vec::new(), Vec::new(), Vec::new());
    for column in 0..rows.first().map_or(0, Vec::len) {
        let longest_word = widest(cells_of(column, rows).flat_map(|cell| cell.split(' ')));
        let least = longest_word.max(widest(cells_of(column, &rows[..1])) / MOST_HEAD_LINES);
        let widest_row = least.max(widest(cells_of(column, &rows[1..])));
        // A number stays on one line, even with spaces in it.
        for_least.push(if column < text_columns { least } else { widest_row });
        for_rows.push(widest_row);
        for_all.push(widest(cells_of(column, rows)));
    }
    let (mut widths, wished) =
        if total(&for_rows) <= room { (for_rows, for_all) } else { (for_least, for_rows) };
    // The narrowest columns grow first, so that short cells are not wrapped for the sake of long ones.
    while total(&widths) < room {
        let wanting = widths.iter_mut().zip(&wished).filter(|(width, wish)| **width < **wish);
        let Some((narrowest, _)) = wanting.min_by(|one, other| one.0.total_cmp(other.0)) else {
            break;
        };
        *narrowest += 0.1;
    }
    widths
}

fn cells_of(column: usize, rows: &[Vec<String>]) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(move |row| row.get(column)).map(String::as_str)
}

fn total(widths: &[f32]) -> f32 {
    widths.iter().sum()
}

/// The width in ems of the widest of some texts. Our font is a little wider than TeX's.
fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> f32 {
    texts.map(|text| Weight::Regular.width(text)).fold(0.0, f32::max)
}
