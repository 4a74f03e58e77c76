//! The stylesheets and the browser script, with the words that it says and the tables in which it
//! looks up the game.

mod features;
mod tables;

use std::collections::HashSet;

pub use features::Needs;
use features::{FEATURES, MAKER_SOURCES, SITE_SOURCES, SITE_STYLES};
use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use strum::VariantArray;
use tables::Tables;

use super::{
    address::{MAKER_SCRIPT_PATH, SCRIPT_PATH, STYLESHEET_PATH},
    game_address::PLAYABLE,
};
use crate::{
    canvas::Ink,
    export::with_unix_lines,
    figure::Solutions,
    game::Size,
    words::{Words, script_ids},
};

/// The messages of other files that the script says, as well as all those of `script.ftl`.
const SHARED_MESSAGES: [&str; 13] = [
    "board-alt-counters",
    "cannot-move",
    "list-and",
    "list-more",
    "number",
    "number-percent",
    "play-undo",
    "point-centre",
    "puzzle-restart",
    "to-move",
    "value-draw",
    "value-loss",
    "value-win",
];

/// The terms of something that the site has a copy of.
pub struct Licence {
    pub path: &'static str,
    text: &'static str,
}

/// Every site has the plural rules of its language in its script, and the sheet maker has them all.
pub const CLDR_LICENCE: Licence =
    Licence { path: "assets/licences/cldr.txt", text: include_str!("../../../LICENSE-CLDR") };
pub const FONT_LICENCE: Licence =
    Licence { path: "assets/licences/font.txt", text: include_str!("../../../LICENSE-FONT") };
pub const OWN_LICENCE: Licence =
    Licence { path: "assets/licences/mutorere.txt", text: include_str!("../../../LICENSE") };

impl Licence {
    /// The byte-order mark tells a browser the encoding, where the host does not.
    pub fn file(&self) -> (String, Vec<u8>) {
        (self.path.into(), with_unix_lines(format!("\u{FEFF}{}", self.text)).into())
    }
}

/// The stylesheets and scripts of every site, but for the tables.
pub fn files(words: &Words) -> Vec<(String, Vec<u8>)> {
    [stylesheets(), scripts(words), vec![CLDR_LICENCE.file()]].into_iter().flatten().collect()
}

/// The site's own starts with a variable for each colour that pictures use.
fn stylesheets() -> Vec<(String, Vec<u8>)> {
    let without_comments = |css: &str| {
        let is_comment = |line: &str| line.starts_with("/*") && line.ends_with("*/");
        let lines = css.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
        format!("{}\n", lines.format("\n")).into_bytes()
    };
    let colours = Ink::VARIANTS.iter().map(|&ink| format!("--{}: {};\n", ink.name(), ink.hex()));
    let site = format!(":root {{\n{}}}\n{SITE_STYLES}", colours.format(""));
    let styled = FEATURES.iter().filter(|feature| !feature.styles.is_empty());
    let features = styled.map(|feature| (feature.path("css"), without_comments(feature.styles)));
    features.chain([(STYLESHEET_PATH.into(), without_comments(&site))]).collect()
}

/// The site's script and its parts. A page opened from disk cannot load modules, so they pass their
/// names on in one global object, where an author's own script cannot clash with them.
fn scripts(words: &Words) -> Vec<(String, Vec<u8>)> {
    let mut known = declared_in(SITE_SOURCES);
    // What `exported.d.ts` declares. Each part adds the messages that it says.
    let constants = literal(&json!({
        "MESSAGES": {},
        "UNTRANSLATED": message_ids().filter(|id| words.is_untranslated(id)).collect_vec(),
        "NUMBER_STYLES": words.number_styles(),
        "TABLE_FILES": IndexMap::from(PLAYABLE.map(|size| (size.points(), tables_name(size)))),
    }));
    let shared = format!("window.MUTORERE = {{ ...{constants}, {} }};", known.join(","));
    let notice = format!("/* Plural rules © Unicode, Inc. See {} */", CLDR_LICENCE.path);
    let mut files =
        vec![(SCRIPT_PATH.into(), enclosed(&(code_of(SITE_SOURCES) + &notice + &shared)))];
    known.extend(["MESSAGES", "UNTRANSLATED", "NUMBER_STYLES", "TABLE_FILES"]);
    for feature in FEATURES.iter().filter(|feature| !feature.sources.is_empty()) {
        let (code, declared) = (code_of(feature.sources), declared_in(feature.sources));
        let wording = |id| (id, &words.translation().wording(id).message);
        let messages = literal(&IndexMap::<_, _>::from_iter(said_by(&code).map(wording)));
        let names: HashSet<_> = code.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        let used = known.iter().filter(|&&name| name == "MESSAGES" || names.contains(name));
        let part = format!(
            "const {{{}}} = MUTORERE;\nObject.assign(MESSAGES, {messages});\n{code}\
            Object.assign(MUTORERE, {{{}}});",
            used.format(","),
            declared.join(",")
        );
        files.push((feature.path("js"), enclosed(&part)));
        known.extend(declared);
    }
    files
}

/// The script that only the sheet maker's page loads. Its words are in that page and in its module.
pub fn maker_file() -> (String, Vec<u8>) {
    (MAKER_SCRIPT_PATH.into(), enclosed(&code_of(MAKER_SOURCES)))
}

fn message_ids() -> impl Iterator<Item = &'static str> {
    script_ids().chain(SHARED_MESSAGES)
}

/// The messages whose id some code quotes, whole or with a variable for its last word.
fn said_by(code: &str) -> impl Iterator<Item = &'static str> {
    let quoted: HashSet<_> = code.split(['"', '`', '$']).collect();
    let stem = |id: &'static str| id.rfind('-').map_or(id, |dash| &id[..=dash]);
    message_ids().filter(move |&id| quoted.contains(id) || quoted.contains(stem(id)))
}

/// The functions, classes and constants at the top level, where lines are not indented.
fn declared_in(sources: &[&'static str]) -> Vec<&'static str> {
    let name = |line: &'static str| {
        let keywords = ["function ", "async function ", "class ", "const "];
        keywords.iter().find_map(|keyword| line.strip_prefix(keyword))?.split([' ', '(']).next()
    };
    sources.iter().flat_map(|source| source.lines()).filter_map(name).collect()
}

fn code_of(sources: &[&str]) -> String {
    sources.iter().flat_map(|source| source.lines()).map(stripped).collect()
}

fn enclosed(code: &str) -> Vec<u8> {
    format!("(() => {{\n\"use strict\";\n{code}\n}})();\n").into()
}

/// A line of source as it is published. Comments and layout are half of the source, and are left out.
fn stripped(line: &str) -> String {
    let mut code = line.trim().to_owned();
    if code.starts_with("//") || code.starts_with("* ") || ["/**", "*", "*/"].contains(&&*code) {
        return String::new();
    }
    while let Some((before, rest)) = code.split_once("/** ") {
        code =
            before.to_owned() + rest.split_once("*/").map_or("", |(_, after)| after.trim_start());
    }
    let needs_no_break = code.ends_with(['{', '}', '(', ',', ';']) && !code.contains("//");
    if code.is_empty() || needs_no_break { code } else { code + "\n" }
}

/// The tables for one size of board. They are a script, as a page opened from disk cannot `fetch`.
pub fn tables_file(size: Size, words: &Words, solutions: &Solutions) -> (String, Vec<u8>) {
    let tables = literal(&Tables::new(size, words, solutions));
    let script = format!("(window.TABLES ??= {{}})[{}] = {tables};\n", size.points());
    (format!("assets/{}", tables_name(size)), script.into())
}

fn tables_name(size: Size) -> String {
    if size == Size::EIGHT { "tables.js".into() } else { format!("tables-{}.js", size.points()) }
}

/// Data as JavaScript.
pub fn literal(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("our types are all JSON").replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The compiler does this for the messages that Rust says.
    #[test]
    fn the_script_says_every_message_that_it_is_given_and_no_other() {
        let source = FEATURES.iter().map(|feature| code_of(feature.sources)).join("");
        let ids = message_ids().collect_vec();
        for said in source.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(ids.contains(&said), "there is no message {said}");
        }
        assert_eq!(said_by(&source).collect_vec(), ids, "each message must be said");
    }
}
