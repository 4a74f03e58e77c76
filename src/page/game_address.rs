//! The address of a game, as `templates/script/address.js` reads it.

use std::collections::HashMap;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    game::{Position, Rules, Size},
    notation::spelling,
    options::{BoardStyle, Conditions, Keyword, read_moves},
    problem::{Problem, nearest},
};

const GAME_KEYS: [&str; 9] =
    ["from", "points", "rules", "ply", "moves", "opponent", "side", "style", "hints"];
/// This one alone says nothing of a game, and suits a position's page too.
const VIEW_KEY: &str = "view";

/// The sizes of board for which a site has tables.
pub const PLAYABLE: [Size; 2] = [Size::EIGHT, Size::SIX];

/// Who plays the other side, as an address spells it.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    Gentle,
    Fallible,
    Perfect,
    Friend,
}

/// The fragment that sets up a position to be studied, with the value of each move shown.
pub fn for_study(position: Position) -> String {
    format!("{}&opponent=friend&hints=on", starting_from(&spelling(position), position))
}

/// The fragment that starts a game from a position, which is written as `name`.
pub fn starting_from(name: &str, position: Position) -> String {
    let ply = position.ply_or_lapse().map(|ply| format!("&ply={ply}")).unwrap_or_default();
    format!("#from={name}&rules={}{ply}", position.rules())
}

/// Where the game begins. `board` is the size of the board on the page that the link leads to.
/// A fragment with other keys altogether is for a script of the author's own, and is let be.
pub fn read(fragment: &str, board: Option<Size>) -> Result<Option<Position>, Problem> {
    let pairs = fragment.split('&').filter(|pair| !pair.is_empty());
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let is_of_a_game = |key| GAME_KEYS.contains(&key) || nearest(key, GAME_KEYS).is_some();
    if !pairs.clone().any(|(key, _)| is_of_a_game(key)) {
        return Ok(None);
    }
    let board = board.ok_or_else(|| {
        Problem::new("that page has no board to play on")
            .help("link to a page that has a `play` block")
    })?;
    let mut values = HashMap::new();
    for (key, value) in pairs {
        if !GAME_KEYS.contains(&key) && key != VIEW_KEY {
            return Err(Problem::unknown("key", key, &GAME_KEYS));
        }
        let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
        if values.insert(key, value).is_some_and(|earlier| earlier != values[key]) {
            return Err(Problem::given_twice(key));
        }
    }
    for (key, choices) in [
        ("rules", Rules::words()),
        ("style", BoardStyle::words()),
        ("opponent", Opponent::words()),
        ("side", vec!["black", "white"]),
        ("hints", vec!["on", "off"]),
        (VIEW_KEY, vec!["large"]),
    ] {
        if let Some(value) = values.get(key)
            && !choices.contains(&value.to_lowercase().as_str())
        {
            return Err(Problem::unknown(&format!("choice of {key}"), value, &choices));
        }
    }
    let moves = values.get("moves").map_or("", String::as_str);
    let game = read_moves(start(&values, board)?, moves)?;
    let spelt = game.steps.iter().map(|(step, _)| step).join(",");
    if moves.to_lowercase() != spelt {
        let problem = Problem::new("the playable board reads moves in only one spelling");
        return Err(problem.help(format!("write `moves={spelt}`")));
    }
    Ok(Some(game.start))
}

fn start(values: &HashMap<&str, String>, board: Size) -> Result<Position, Problem> {
    let rules = values.get("rules").and_then(|word| Rules::find(word)).unwrap_or_default();
    let points = values.get("points").map(|text| text.parse()).transpose()?;
    let read_ply = |text: &String| {
        let problem = || Problem::new(format!("`ply` cannot be `{text}`"));
        text.parse().map_err(|_| problem().help("give a whole number"))
    };
    let conditions =
        Conditions { rules, points, ply: values.get("ply").map(read_ply).transpose()? };
    let opening = Conditions { points: points.or(Some(board)), ..conditions }.start();
    let start = values.get("from").map_or(Ok(opening), |from| conditions.position(from))?;
    if !PLAYABLE.contains(&start.size()) {
        return Err(Problem::new(format!("no page can play on {} points", start.size().points())));
    }
    Ok(start)
}
