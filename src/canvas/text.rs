//! A line of text: how it looks, how wide it is, and where it breaks into further lines.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::{
    direction::starts_right_to_left,
    font::{
        GlyphRun, SOFT_HYPHEN, Weight, ZERO_WIDTH_SPACE, ends_line, is_all_built_in, shape_line,
    },
    style::{Ink, Style},
    xy::Xy,
};
use crate::words::{Lettering, OwnFont, Phrase};

/// From one baseline to the next, in ems.
pub(super) const LINE_SPACING: f32 = 1.32;

/// One line of text.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub words: String,
    /// A point on the baseline.
    pub at: Xy,
    pub size: f32,
    pub weight: Weight,
    pub align: Align,
    pub ink: Ink,
    pub role: TextRole,
    pub line_end: LineEnd,
    /// The width of its paragraph, or 0 if it is in none.
    pub room: f32,
    pub lettering: Lettering,
    /// The direction of its paragraph as a whole.
    pub is_right_to_left: bool,
    /// Whether this is English in an edition that is not.
    pub is_untranslated: bool,
}

/// Where a line was broken. Unless at the end of its `Paragraph`, the next text continues it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Paragraph,
    Space,
    WithinWord,
}

/// What a text is, for a screen reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextRole {
    #[default]
    Body,
    Title,
    Subtitle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Align {
    #[default]
    Start,
    Middle,
    End,
}

impl Align {
    /// How much of a line lies before the point that it is aligned on.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

/// A little less than a width, as an SVG viewer or TeX may use a wider font than ours.
pub fn allowing_for_fonts(width: f32) -> f32 {
    width * 0.92
}

impl Text {
    pub fn new(words: impl Into<Phrase>, at: Xy, size: f32) -> Self {
        let Phrase { text: words, is_untranslated, lettering } = words.into();
        let is_right_to_left =
            lettering.is_right_to_left.unwrap_or_else(|| starts_right_to_left(&words));
        Self { words, at, size, lettering, is_right_to_left, is_untranslated, ..Self::default() }
    }

    /// Text whose capitals are centred on a point, across and down.
    pub fn centred(words: impl Into<Phrase>, centre: Xy, size: f32) -> Self {
        Self::new(words, centre + Xy::new(0.0, 0.36 * size), size).aligned(Align::Middle)
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn width(&self) -> f32 {
        self.width_of(&self.words)
    }

    /// How wide other words would be in this type.
    fn width_of(&self, words: &str) -> f32 {
        if self.lettering.font.is_none() || is_all_built_in(words) {
            return self.weight.width(words) * self.size;
        }
        let own = self.lettering.font.as_ref();
        let runs = shape_line(words, self.weight, self.is_right_to_left, own);
        runs.iter().map(GlyphRun::width).sum::<f32>() * self.size
    }

    /// How to paint the glyphs. `emboldening` is the thickness, in ems, of any line round them.
    pub fn style(&self, emboldening: Option<f32>) -> Style {
        match emboldening {
            Some(ems) => Style::line(self.ink, ems * self.size).filled(self.ink),
            None => Style::solid(self.ink),
        }
    }

    /// The point that the line is aligned on, with `Start` meaning its left end in any language. A
    /// right-to-left paragraph is aligned on the right of its room.
    pub fn anchor(&self) -> (Xy, Align) {
        if self.is_right_to_left && self.align == Align::Start && self.room > 0.0 {
            (self.at + Xy::new(self.room, 0.0), Align::End)
        } else {
            (self.at, self.align)
        }
    }

    /// Where the line's left end is, given how wide it has come out.
    pub fn left(&self, width: f32) -> f32 {
        let (anchor, align) = self.anchor();
        anchor.x - align.share() * width
    }

    /// Gives the text an author's font, and shrinks it if that makes it wider than it was.
    pub(super) fn use_font(&mut self, font: &OwnFont) {
        let width = self.width();
        self.lettering.font = Some(font.clone());
        self.size *= f32::min(1.0, width / self.width());
    }

    /// The same text, made smaller if it is wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { size: self.size * f32::min(1.0, width / self.width()), ..self }
    }

    /// The text in lines no longer than `width`, one under another.
    pub(super) fn lines(&self, width: f32) -> Vec<Self> {
        let lines = self.break_lines(width);
        let set_line = |(index, line): (usize, &String)| {
            let (words, line_end) = match line.strip_suffix(SOFT_HYPHEN) {
                _ if index + 1 == lines.len() => (line.trim_end().to_owned(), LineEnd::Paragraph),
                Some(start) => (format!("{start}-"), LineEnd::WithinWord),
                None if line.ends_with(char::is_whitespace) => {
                    (line.trim_end().into(), LineEnd::Space)
                }
                None => (line.clone(), LineEnd::WithinWord),
            };
            let at = self.at + Xy::new(0.0, self.size * (1.0 + index as f32 * LINE_SPACING));
            Self { words, line_end, at, room: width, lettering: self.lettering.clone(), ..*self }
        };
        lines.iter().enumerate().map(set_line).collect()
    }

    fn break_lines(&self, width: f32) -> Vec<String> {
        if !self.words.contains(ends_line) && self.width() <= width {
            return vec![self.words.clone()];
        }
        // Each piece, its width at the end of a line, and its width within one.
        let measure = |piece| {
            let (word, spaces) = str::split_at(piece, str::trim_end(piece).len());
            let hyphen = if word.ends_with(SOFT_HYPHEN) { self.width_of("-") } else { 0.0 };
            let width = self.width_of(word);
            (piece, width + hyphen, width + self.width_of(spaces))
        };
        let mut pieces = Vec::new();
        for word in unbreakable_pieces(&self.words) {
            match measure(word) {
                // A word that is longer than a line may break after any letter and its marks.
                (_, at_end, _) if at_end > width => {
                    pieces.extend(word.graphemes(true).map(measure))
                }
                measured => pieces.push(measured),
            }
        }
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0.0;
        for (piece, at_end, within) in pieces {
            let is_full = !line.is_empty() && used + at_end > width;
            if is_full || line.ends_with(ends_line) {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line += piece;
            used += within;
        }
        lines.push(line);
        lines
    }
}

/// A line never breaks at a hyphen, as that would split a move such as `4-c`.
fn unbreakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    let allows_break =
        |letter| matches!(letter, ' ' | SOFT_HYPHEN | ZERO_WIDTH_SPACE) || ends_line(letter);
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
