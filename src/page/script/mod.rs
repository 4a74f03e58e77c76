//! The browser script, with the words that it says and the tables in which it looks up the game.

mod style;
mod tables;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use tables::Tables;

use super::{
    address::{MAKER_SCRIPT_PATH, SCRIPT_PATH, STYLESHEET_PATH},
    game_address::PLAYABLE,
};
use crate::{
    figure::Solutions,
    game::Size,
    words::{Words, script_ids},
};

const FOLDER: &str = "assets";

macro_rules! sources {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../../templates/script/", $name, ".js"))),*] };
}

/// The script that every page loads. It fetches the parts and the tables that the page needs.
const SITE_SOURCES: &[&str] = sources!["page", "memory", "reading", "main"];

/// Each part may use the names of the site's script, and of earlier parts that `main.js` loads with it.
const PARTS: [(&str, &[&str]); 9] = [
    ("board", sources!["words", "tables", "moves", "board"]),
    ("touch", sources!["touch"]),
    ("large-view", sources!["large-view"]),
    ("finder", sources!["finder"]),
    ("player", sources!["game", "computer", "match", "address", "view", "player"]),
    ("previews", sources!["previews"]),
    ("random-games", sources!["random-games"]),
    ("stepper", sources!["stepper"]),
    ("walk", sources!["walk"]),
];

const MAKER_SOURCES: &[&str] = sources!["page", "maker/worker", "maker/form", "maker/page"];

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

/// The site's script and its parts. A page opened from disk cannot load modules, so they pass their
/// names on in one global object, where an author's own script cannot clash with them.
pub fn files(words: &Words) -> Vec<(String, Vec<u8>)> {
    let mut known = declared_in(SITE_SOURCES);
    let shared = format!("window.MUTORERE = {{ ...{}, {} }};", constants(words), known.join(","));
    let mut files = vec![(SCRIPT_PATH.into(), enclosed(&(code_of(SITE_SOURCES) + &shared)))];
    files.push((STYLESHEET_PATH.into(), style::stylesheet().into()));
    known.extend(["MESSAGES", "UNTRANSLATED", "NUMBER_STYLES", "TABLE_FILES"]);
    for (name, sources) in PARTS {
        let (code, declared) = (code_of(sources), declared_in(sources));
        let said = message_ids().filter(|id| says(&code, id));
        let messages: IndexMap<_, _> =
            said.map(|id| (id, &words.translation().wording(id).message)).collect();
        let code = format!("Object.assign(MESSAGES, {});\n{code}", literal(&messages));
        let used = known.iter().filter(|&name| code.contains(name)).join(",");
        let given = declared.join(",");
        let part =
            format!("const {{{used}}} = MUTORERE;\n{code}Object.assign(MUTORERE, {{{given}}});");
        files.push((format!("{FOLDER}/parts/{name}.js"), enclosed(&part)));
        known.extend(declared);
    }
    files
}

/// The script that only the sheet maker's page loads. Its words are in that page and in its module.
pub fn maker_file() -> (String, Vec<u8>) {
    (MAKER_SCRIPT_PATH.into(), enclosed(&code_of(MAKER_SOURCES)))
}

/// What `exported.d.ts` declares. Each part adds the messages that it says.
fn constants(words: &Words) -> String {
    literal(&json!({
        "MESSAGES": {},
        "UNTRANSLATED": message_ids().filter(|id| words.is_untranslated(id)).collect_vec(),
        "NUMBER_STYLES": words.number_styles(),
        "TABLE_FILES": IndexMap::from(PLAYABLE.map(|size| (size.points(), tables_name(size)))),
    }))
}

fn message_ids() -> impl Iterator<Item = &'static str> {
    script_ids().chain(SHARED_MESSAGES)
}

/// Whether some code spells out a message's id, or all of it but the last word.
fn says(code: &str, id: &str) -> bool {
    let (stem, _) = id.rsplit_once('-').unwrap_or_default();
    code.contains(&format!("\"{id}\"")) || code.contains(&format!("`{stem}-${{"))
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
    (format!("{FOLDER}/{}", tables_name(size)), script.into())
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
        let source = PARTS.map(|(_, sources)| code_of(sources)).concat();
        let ids = message_ids().collect_vec();
        for said in source.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(ids.contains(&said), "there is no message {said}");
        }
        for id in ids {
            assert!(says(&source, id), "nothing says {id}");
        }
    }
}
