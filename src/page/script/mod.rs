//! The browser script, with the words that it says and the tables in which it looks up the game.

mod tables;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use tables::Tables;

use super::{
    address::{MAKER_SCRIPT_PATH, SCRIPT_PATH},
    game_address::PLAYABLE,
};
use crate::{
    figure::Solutions,
    game::Size,
    words::{Words, script_ids},
};

const FOLDER: &str = "assets";

/// The files share one scope, so that the site needs no bundler and no modules, which a page opened
/// from disk cannot load.
const SOURCES: &[&str] = &[
    include_str!("../../../templates/script/page.js"),
    include_str!("../../../templates/script/words.js"),
    include_str!("../../../templates/script/memory.js"),
    include_str!("../../../templates/script/reading.js"),
    include_str!("../../../templates/script/board.js"),
    include_str!("../../../templates/script/tables.js"),
    include_str!("../../../templates/script/finder.js"),
    include_str!("../../../templates/script/game.js"),
    include_str!("../../../templates/script/computer.js"),
    include_str!("../../../templates/script/match.js"),
    include_str!("../../../templates/script/address.js"),
    include_str!("../../../templates/script/view.js"),
    include_str!("../../../templates/script/player.js"),
    include_str!("../../../templates/script/random-games.js"),
    include_str!("../../../templates/script/main.js"),
];

const MAKER_SOURCES: &[&str] = &[
    include_str!("../../../templates/script/page.js"),
    include_str!("../../../templates/script/maker/worker.js"),
    include_str!("../../../templates/script/maker/form.js"),
    include_str!("../../../templates/script/maker/page.js"),
];

/// The messages of `game.ftl` that the script says, as well as all those of `script.ftl`.
const SHARED_MESSAGES: [&str; 11] = [
    "board-alt-counters",
    "cannot-move",
    "list-and",
    "list-more",
    "number",
    "number-percent",
    "point-centre",
    "to-move",
    "value-draw",
    "value-loss",
    "value-win",
];

/// The script that every page loads. It fetches a board size's tables when it first needs them.
pub fn file(words: &Words) -> (String, Vec<u8>) {
    let ids = || script_ids().chain(SHARED_MESSAGES);
    let messages: IndexMap<_, _> =
        ids().map(|id| (id, &words.translation().wording(id).message)).collect();
    let untranslated = ids().filter(|id| words.is_untranslated(id)).collect_vec();
    let table_files = IndexMap::from(PLAYABLE.map(|size| (size.points(), tables_name(size))));
    let constants = [
        ("MESSAGES", literal(&messages)),
        ("UNTRANSLATED", literal(&untranslated)),
        ("NUMBER_STYLES", literal(&words.number_styles())),
        ("TABLE_FILES", literal(&table_files)),
    ];
    let data = constants.map(|(name, value)| format!("const {name} = {value};\n")).concat();
    (SCRIPT_PATH.into(), joined(&data, SOURCES))
}

/// The script that only the sheet maker's page loads. Its words are in that page and in its module.
pub fn maker_file() -> (String, Vec<u8>) {
    (MAKER_SCRIPT_PATH.into(), joined("", MAKER_SOURCES))
}

fn joined(data: &str, sources: &[&str]) -> Vec<u8> {
    let code: String = sources.iter().flat_map(|source| source.lines()).map(stripped).collect();
    format!("(() => {{\n\"use strict\";\n{data}{code}\n}})();\n").into()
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
        let source = SOURCES.concat();
        let ids = script_ids().chain(SHARED_MESSAGES).collect_vec();
        for said in source.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(ids.contains(&said), "there is no message {said}");
        }
        for id in ids {
            let (stem, _) = id.rsplit_once('-').unwrap_or_default();
            let ways = [format!("\"{id}\""), format!("`{stem}-${{")];
            assert!(ways.iter().any(|way| source.contains(way)), "nothing says {id}");
        }
    }
}
