//! The formats that can be written, and the calls that write templates, JSON and CSV. Those cannot
//! fail, as they write our own types to memory.

use std::{borrow::Borrow, fmt};

use askama::{FastWritable, NO_VALUES, Template, Values, filters::Safe};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{problem::Problem, terminal_text};

/// The format of a file. It prints as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A network, for Graphviz.
    Dot,
    /// A picture, for the web or a drawing program.
    Svg,
    /// A picture or a sheet, to print.
    Pdf,
    /// A picture in pixels.
    Png,
    /// A picture to `\input` in LaTeX.
    Tikz,
    /// A TikZ picture as a whole document, or a table to `\input`.
    Tex,
    /// A network, or the puzzles of a sheet.
    Json,
    /// A table, or the edges of a network.
    Csv,
    /// A network, for graph libraries.
    Graphml,
    /// A table, in Markdown.
    Md,
}

impl Format {
    pub(crate) const PICTURES: [Self; 5] = [Self::Svg, Self::Png, Self::Pdf, Self::Tikz, Self::Tex];
    pub(crate) const TABLES: [Self; 3] = [Self::Csv, Self::Md, Self::Tex];

    pub(crate) fn is_for_tex(self) -> bool {
        matches!(self, Self::Tikz | Self::Tex)
    }

    pub(crate) fn is_picture(self) -> bool {
        Self::PICTURES.contains(&self)
    }

    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Pdf | Self::Png)
    }

    /// The error for a thing that only some other formats can hold.
    pub(super) fn cannot_hold(self, thing: &str, others: &[Self]) -> Problem {
        Problem::new(format!("{thing} cannot be written as {self}"))
            .help(format!("choose {}", terminal_text::list(others, "or")))
    }
}

pub fn render(template: &impl Template) -> String {
    with_unix_lines(template.render().expect("templates only write to memory"))
}

/// Text that is compiled in has the line endings of the checkout, and must not pass them on.
pub fn with_unix_lines(text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() { text.replace('\r', "") } else { text }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("our types are all JSON") + "\n"
}

/// Rows that are structs get a header from the names of their fields.
pub fn to_csv(rows: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("our rows are all flat");
    }
    writer.into_inner().expect("this only writes to memory")
}

/// A number for a template. A site has so many that `format!` would slow its build.
pub(super) struct Rounded(f32);

/// Templates pass fields by reference and sums by value.
pub(super) fn tenths(number: impl Borrow<f32>) -> Safe<Rounded> {
    rounded(*number.borrow(), 10.0)
}

pub(super) fn hundredths(number: impl Borrow<f32>) -> Safe<Rounded> {
    rounded(*number.borrow(), 100.0)
}

fn rounded(number: f32, parts: f32) -> Safe<Rounded> {
    // An integer is never -0 or NaN.
    let whole_parts = (number * parts).round() as i32;
    Safe(Rounded(whole_parts as f32 / parts))
}

impl FastWritable for Rounded {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        let mut buffer = zmij::Buffer::new();
        let figures = buffer.format(self.0);
        Ok(out.write_str(figures.strip_suffix(".0").unwrap_or(figures))?)
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Ok(self.write_into(f, NO_VALUES)?)
    }
}
