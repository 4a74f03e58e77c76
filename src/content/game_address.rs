//! Reads the address of a game, as `templates/script/address.js` will read it.

use std::collections::HashMap;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::{
    block::BoardStyle,
    play::{Opponent, PLAYABLE},
};
use crate::{
    game::{Position, Rules, Size},
    notation::{Conditions, Record, parse_size},
    problem::{Problem, nearest},
    scan::{self, Keyword},
};

const KEYS: [&str; 9] =
    ["from", "points", "rules", "ply", "moves", "opponent", "side", "style", "hints"];

/// Where the game begins. `board` is the size of the board on the page that the link leads to.
/// A fragment with other keys altogether is for a script of the author's own, and is let be.
pub fn read(fragment: &str, board: Option<Size>) -> Result<Option<Position>, Problem> {
    let pairs = fragment.split('&').filter(|pair| !pair.is_empty());
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    if pairs.clone().all(|(key, _)| nearest(key, KEYS).is_none()) {
        return Ok(None);
    }
    let board = board.ok_or_else(|| {
        Problem::new("that page has no board to play on")
            .help("link to a page that has a `play` block")
    })?;
    let mut values = HashMap::new();
    for (key, value) in pairs {
        one_of("key", key, &KEYS)?;
        let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
        if values.insert(key, value).is_some_and(|earlier| earlier != values[key]) {
            return Err(Problem::new(format!("`{key}` is given twice")).help("remove one of them"));
        }
    }
    for (key, choices) in [
        ("rules", Rules::words()),
        ("style", BoardStyle::words()),
        ("opponent", Opponent::words()),
        ("side", vec!["black", "white"]),
        ("hints", vec!["on", "off"]),
    ] {
        values
            .get(key)
            .map_or(Ok(()), |value| one_of(&format!("choice of {key}"), value, &choices))?;
    }
    let moves = values.get("moves").map_or("", String::as_str);
    let game = Record::of_moves(start(&values, board)?, moves)?;
    let spelt = game.steps.iter().map(|(step, _)| step).join(",");
    if moves != spelt {
        let problem = Problem::new("the playable board reads moves in only one spelling");
        return Err(problem.help(format!("write `moves={spelt}`")));
    }
    Ok(Some(game.start))
}

fn start(values: &HashMap<&str, String>, board: Size) -> Result<Position, Problem> {
    let conditions = Conditions {
        rules: values.get("rules").and_then(|rules| Rules::find(rules)).unwrap_or_default(),
        points: values.get("points").map(|points| parse_size(points)).transpose()?,
        ply: values.get("ply").map(|ply| scan::number("`ply`", ply, 0..=u32::MAX)).transpose()?,
    };
    let opening = Conditions { points: conditions.points.or(Some(board)), ..conditions }.start();
    let start = values.get("from").map_or(Ok(opening), |from| conditions.position(from))?;
    if !PLAYABLE.contains(&start.size()) {
        return Err(Problem::new(format!("no page can play on {} points", start.size().points())));
    }
    Ok(start)
}

fn one_of(noun: &str, word: &str, known: &[&str]) -> Result<(), Problem> {
    if known.contains(&word) { Ok(()) } else { Err(Problem::unknown(noun, word, known)) }
}
