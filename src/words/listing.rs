//! The catalogue as a file for a translator to work on.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{
    fluent, signature,
    translation::{CATALOGUE, Translation, all_ids},
};
use crate::problem::span_of;

/// Something that can be translated without the rest.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Sheets,
    /// The playable board.
    Board,
    /// What the `board` and `graph` commands draw.
    Figures,
    /// The sheet maker, with the sheets that it makes.
    Maker,
}

impl Topic {
    /// The ids of the messages that it needs.
    pub fn ids(self) -> Vec<&'static str> {
        let files: &[&str] = match self {
            Self::Sheets => &[include_str!("english/sheets.ftl")],
            Self::Board => {
                &[include_str!("english/player.ftl"), include_str!("english/script.ftl")]
            }
            Self::Figures => &[include_str!("english/figures.ftl")],
            // Its menus of shapes, sizes and rules are the playable board's.
            Self::Maker => &[
                include_str!("english/maker.ftl"),
                include_str!("english/sheets.ftl"),
                include_str!("english/player.ftl"),
            ],
        };
        let files = files.iter().chain([&include_str!("english/game.ftl")]);
        let ids = files.flat_map(|file| signature::all(file)).map(|signature| signature.id);
        // The network sheet draws a figure.
        let borrowed = ["network-compressed", "network-compressed-size"];
        ids.chain(borrowed.into_iter().filter(|_| matches!(self, Self::Sheets | Self::Maker)))
            .collect()
    }
}

/// The messages that are `wanted`, under their English headings and comments. Each is in the
/// edition's words if it has any, with the translator's own comments. Those words may use the
/// edition's terms, or messages that the catalogue lacks, so these come first.
pub fn listing(translation: &Translation, wanted: &[&str]) -> String {
    let english_lines: HashSet<_> = CATALOGUE.lines().collect();
    let with_own_comments = |entry: &Excerpt| {
        let lines = entry.above.lines().filter(|line| line.starts_with('#'));
        lines.filter(|line| !english_lines.contains(line)).chain([entry.text]).join("\n")
    };
    let own = excerpts(translation.source());
    let own_by_id: HashMap<_, _> = own.iter().map(|entry| (entry.id, entry)).collect();

    let mut paragraphs = Vec::new();
    if wanted.iter().any(|id| translation.wording(id).is_reworded) {
        let ids = all_ids();
        let extras = own.iter().filter(|entry| !ids.contains(&entry.id));
        paragraphs.extend(extras.map(with_own_comments));
    }
    let mut heading = None;
    for english in excerpts(CATALOGUE) {
        let mut above = english.above.trim().rsplit("\n\n");
        let comment = above.next().unwrap_or_default();
        heading = above.find(|paragraph| paragraph.starts_with("## ")).or(heading);
        if wanted.contains(&english.id) {
            paragraphs.extend(heading.take().map(String::from));
            let text = with_own_comments(own_by_id.get(english.id).unwrap_or(&&english));
            paragraphs.push(format!("{comment}\n{text}"));
        }
    }
    if paragraphs.is_empty() {
        return String::new();
    }
    let introduction = CATALOGUE.split("\n\n").next().unwrap_or_default();
    format!("{introduction}\n\n{}\n", paragraphs.join("\n\n"))
}

/// A message or a term, as it stands in its file.
struct Excerpt<'a> {
    id: &'a str,
    /// The comments since the last one.
    above: &'a str,
    text: &'a str,
}

fn excerpts(source: &str) -> Vec<Excerpt<'_>> {
    let (definitions, _) = fluent::parse(source);
    let starts =
        definitions.iter().filter_map(|each| Some((each.id, span_of(each.id, source)?.start)));
    let mut excerpts = Vec::new();
    let mut done = 0;
    for ((id, start), (_, next)) in starts.chain([("", source.len())]).tuple_windows() {
        let text = source[start..next].split("\n#").next().unwrap_or_default().trim_end();
        excerpts.push(Excerpt { id, above: &source[done..start], text });
        done = start + text.len();
    }
    excerpts
}
