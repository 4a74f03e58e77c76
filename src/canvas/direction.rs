//! Puts right-to-left text in order, without turning round the names and moves in it.

use harfrust::Direction;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::words::has_right_to_left_letters;

/// A word processor may have put one of Unicode's other hyphens in a move.
const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const END_OF_ISOLATE: char = '\u{2069}';

pub fn starts_right_to_left(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// The line with the invisible marks that make an SVG viewer put it in the right order.
pub fn with_direction_marks(line: &str, is_right_to_left: bool) -> String {
    if is_right_to_left {
        format!("{RIGHT_TO_LEFT_ISOLATE}{}{END_OF_ISOLATE}", with_notation_marked(line))
    } else if has_right_to_left_letters(line) {
        with_notation_marked(line)
    } else {
        line.into()
    }
}

/// The stretches of a line that each run one way, as they stand from left to right.
pub fn stretches(line: &str, is_right_to_left: bool) -> Vec<(String, Direction)> {
    if !is_right_to_left && !has_right_to_left_letters(line) || line.is_empty() {
        return vec![(line.to_owned(), Direction::LeftToRight)];
    }
    let line = with_notation_marked(line);
    let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let (levels, stretches) = ParagraphBidiInfo::new(&line, Some(level)).visual_runs(0..line.len());
    let stretches = stretches.into_iter().map(|stretch| {
        let is_backwards = levels[stretch.start].is_rtl();
        let direction = if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        (line[stretch].to_owned(), direction)
    });
    stretches.collect()
}

/// Marks each name and move as running from left to right. Among right-to-left words, `~H*` would
/// otherwise show as `*H~`, and `2-1` as `1-2`.
pub fn with_notation_marked(line: &str) -> String {
    let mut marked = String::new();
    let mut follows_latin = false;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let word = first_word(rest);
        if let Some(notation) = notation_starting(word) {
            rest = &rest[notation.len()..];
            // In a Latin phrase, such as "Room B" or "A cross", it must stay a part of that phrase.
            let [before, after] = if follows_latin || is_latin_word(first_word(rest.trim_start())) {
                [LEFT_TO_RIGHT_MARK; 2]
            } else {
                [LEFT_TO_RIGHT_ISOLATE, END_OF_ISOLATE]
            };
            marked += &format!("{before}{notation}{after}");
        } else {
            let is_word = first.is_alphanumeric() && !word.is_empty();
            let plain = if is_word { word } else { &rest[..first.len_utf8()] };
            follows_latin =
                plain.chars().rev().find_map(runs_left_to_right).unwrap_or(follows_latin);
            marked += plain;
            rest = &rest[plain.len()..];
        }
    }
    marked
}

/// The left-to-right letters, digits and signs of notation that some text starts with.
fn first_word(text: &str) -> &str {
    let is_in_word = |letter: char| {
        letter.is_ascii_digit()
            || HYPHENS.contains(&letter)
            || "~*+−./".contains(letter)
            || runs_left_to_right(letter) == Some(true)
    };
    text.split(|letter| !is_in_word(letter)).next().unwrap_or_default()
}

fn is_latin_word(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && notation_starting(word).is_none()
}

/// A digit, a space or a sign runs neither way, and gives `None`.
fn runs_left_to_right(letter: char) -> Option<bool> {
    match bidi_class(letter) {
        BidiClass::L => Some(true),
        BidiClass::R | BidiClass::AL => Some(false),
        _ => None,
    }
}

/// The word less any full stop, if it is a name, a move, a spelt board or a signed value.
fn notation_starting(word: &str) -> Option<&str> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_point = |text: &str| text == "c" || is_number(text);
    let is_counters = |text: &str| text.chars().all(|letter| "BW.".contains(letter));
    let is_notation = |text: &&str| {
        let board = text.strip_prefix('~').unwrap_or(text);
        let is_name = matches!(board.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'*']);
        let is_spelt = board.split_once('/').is_some_and(|(rim, centre)| {
            rim.len() >= 4 && centre.len() == 1 && is_counters(rim) && is_counters(centre)
        });
        let is_move =
            text.split_once(HYPHENS).is_some_and(|(from, to)| is_point(from) && is_point(to));
        is_name || is_spelt || is_move || text.strip_prefix(['+', '−']).is_some_and(is_number)
    };
    [word, word.strip_suffix('.').unwrap_or(word), word.trim_end_matches('.')]
        .into_iter()
        .find(is_notation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::font::printed;

    /// The letters as they stand from left to right.
    fn shown(line: &str, is_right_to_left: bool) -> String {
        let stretches = stretches(line, is_right_to_left).into_iter().map(|(text, direction)| {
            let is_backwards = direction == Direction::RightToLeft;
            if is_backwards { text.chars().rev().collect() } else { text }
        });
        printed(&stretches.collect::<String>()).collect()
    }

    #[test]
    fn names_and_moves_never_turn_round() {
        for notation in ["~H*", "H*", "2-1", "10-c", "c-4", "~.BBWW/B", "BBWW/.", "+3", "−2"] {
            assert_eq!(shown(&format!("اب {notation} جد"), true), format!("دج {notation} با"));
            assert_eq!(shown(&format!("اب {notation}."), true), format!(".{notation} با"));
            assert_eq!(shown(&format!("Mū اب {notation}"), false), format!("Mū با {notation}"));
            assert_eq!(shown(notation, true), notation);
        }
    }

    #[test]
    fn a_list_of_moves_runs_with_its_sentence_and_a_latin_phrase_stays_whole() {
        assert_eq!(shown("اب 2-1، 4-c", true), "4-c ،2-1 با");
        assert_eq!(shown("اب 2\u{2011}1", true), "2-1 با");
        assert_eq!(shown("אב-2-1", true), "2-1-בא");
        assert_eq!(shown("اب A cross", true), "A cross با");
        assert_eq!(shown("اب Room B", true), "Room B با");
        assert_eq!(shown("اب Mū Tōrere", true), "Mū Tōrere با");
    }
}
