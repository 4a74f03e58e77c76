//! Breaks text into lines.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::{
    font::{LINE_ENDS, SOFT_HYPHEN, ZERO_WIDTH_SPACE},
    shape::Drawing,
    text::{LineEnd, Text},
    xy::Xy,
};

const LINE_SPACING: f32 = 1.32;

impl Drawing {
    /// Sets text in a box whose top is at `text.at`, and returns the height that it took.
    pub fn paragraph(&mut self, text: Text, room: Xy) -> f32 {
        let lines = lines_that_fit(text, room);
        let height = lines.iter().map(|line| line.size * LINE_SPACING).sum();
        for line in lines {
            self.text(line);
        }
        height
    }
}

/// Shrinks the text until its lines fit.
fn lines_that_fit(mut text: Text, room: Xy) -> Vec<Text> {
    loop {
        let lines = set_lines(&text, room.x);
        if lines.len() as f32 * text.size * LINE_SPACING <= room.y || text.size < 1.0 {
            return lines;
        }
        text.size *= 0.93;
    }
}

fn set_lines(text: &Text, width: f32) -> Vec<Text> {
    let lines = break_lines(text, width);
    let set_line = |(index, line): (usize, &String)| {
        let (words, line_end) = match line.strip_suffix(SOFT_HYPHEN) {
            _ if index + 1 == lines.len() => (line.trim_end().to_owned(), LineEnd::Paragraph),
            Some(start) => (format!("{start}-"), LineEnd::WithinWord),
            None if line.ends_with(char::is_whitespace) => (line.trim_end().into(), LineEnd::Space),
            None => (line.clone(), LineEnd::WithinWord),
        };
        let at = text.at + Xy::new(0.0, text.size * (1.0 + index as f32 * LINE_SPACING));
        Text { words, line_end, at, room: width, lettering: text.lettering.clone(), ..*text }
    };
    lines.iter().enumerate().map(set_line).collect()
}

fn break_lines(text: &Text, width: f32) -> Vec<String> {
    if !text.words.contains(LINE_ENDS) && text.width() <= width {
        return vec![text.words.clone()];
    }
    let width_at_line_end = |piece: &str| {
        let hyphen = if piece.ends_with(SOFT_HYPHEN) { text.width_of("-") } else { 0.0 };
        text.width_of(piece.trim_end()) + hyphen
    };
    // A word that is longer than a line may break after any letter and its marks.
    let pieces = unbreakable_pieces(&text.words).flat_map(|word| {
        if width_at_line_end(word) > width { word.graphemes(true).collect() } else { vec![word] }
    });
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for piece in pieces {
        let is_full = !line.is_empty() && used + width_at_line_end(piece) > width;
        if is_full || line.ends_with(LINE_ENDS) {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        line += piece;
        used += text.width_of(piece);
    }
    lines.push(line);
    lines
}

/// A line never breaks at a hyphen, which may be that of a move.
fn unbreakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    let allows_break = |letter| {
        [' ', SOFT_HYPHEN, ZERO_WIDTH_SPACE].contains(&letter) || LINE_ENDS.contains(&letter)
    };
    text.split_inclusive(allows_break).flat_map(split_at_wide_letters)
}

/// Chinese and Japanese have no spaces, and break between letters where Unicode allows.
fn split_at_wide_letters(text: &str) -> Vec<&str> {
    let is_wide = |letter: char| letter.width() == Some(2);
    if text.is_ascii() || !text.contains(is_wide) {
        return vec![text];
    }
    let breaks = unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|&at| {
        at == text.len() || text[..at].ends_with(is_wide) || text[at..].starts_with(is_wide)
    });
    [0].into_iter().chain(breaks).tuple_windows().map(|(start, end)| &text[start..end]).collect()
}

#[cfg(test)]
mod tests {
    use crate::canvas::{paragraph, plain};

    fn lines(words: &str, ems: f32) -> Vec<String> {
        paragraph(plain(words, 1.0), ems).texts().map(|line| line.words.clone()).collect()
    }

    #[test]
    fn invisible_characters_say_where_a_line_may_break() {
        assert_eq!(lines("ein Brett\u{AD}spiel", 5.0), ["ein Brett-", "spiel"]);
        assert_eq!(lines("ein Brett\u{200B}spiel", 5.0), ["ein Brett\u{200B}", "spiel"]);
        assert_eq!(lines("ein Brett\u{2011}spiel", 6.0), ["ein", "Brett\u{2011}spiel"]);
        assert_eq!(lines("ein Brett\u{A0}spiel", 6.0), ["ein", "Brett\u{A0}spiel"]);
        assert_eq!(lines("ein\u{2028}Brett", 50.0), ["ein", "Brett"]);
    }

    #[test]
    fn japanese_breaks_between_letters_but_not_before_a_full_stop_or_within_a_move() {
        assert_eq!(lines("駒を動かす。次", 5.1), ["駒を動か", "す。次"]);
        assert_eq!(lines("駒を動4-cす", 4.1), ["駒を動", "4-cす"]);
    }
}
