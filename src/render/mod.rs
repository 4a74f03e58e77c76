//! Turns shapes, networks and documents into the bytes of each format.

pub mod address;
pub mod document;
pub mod dot;
pub mod escape;
pub mod html;
pub mod markdown;
pub mod network_data;
mod outline;
pub mod pdf;
pub mod picture;
pub mod player;
pub mod png;
pub mod puzzle_data;
pub mod rich;
pub mod script;
pub mod sheet_list;
pub mod state_data;
pub mod style;
pub mod svg;
pub mod terminal;
mod tikz;
pub mod widget;

use askama::Template;
use serde::Serialize;

/// Fills in a template.
pub fn fill(template: &impl Template) -> String {
    unix_lines(template.render().expect("templates only write to memory"))
}

/// Text that is compiled in has the line endings of the checkout, and must not pass them on.
fn unix_lines(text: String) -> String {
    if text.contains('\r') { text.replace('\r', "") } else { text }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("our types are all JSON") + "\n"
}

/// A table with a header row taken from the names of the fields.
pub fn csv(rows: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.serialize(row)).expect("our rows are all flat");
    writer.into_inner().expect("this only writes to memory")
}
