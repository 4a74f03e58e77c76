//! The fonts: which letters they have, how wide those are, and the glyphs that a line is shaped into.
//!
//! Noto Sans (see `LICENSE-FONT`) is built in. An author's own font supplies the letters that it
//! lacks.

use std::{
    fmt,
    ops::Range,
    sync::{Arc, LazyLock},
};

use harfrust::{
    Direction, Feature, GlyphBuffer, ShapeOptions, ShapePlan, Shaper, ShaperData, Tag,
    UnicodeBuffer, script,
};
use itertools::Itertools;
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::{GlyphMetrics, Metrics},
    outline::{DrawSettings, pen::PathElement},
    raw::TableProvider,
    string::StringId,
};
use subsetter::GlyphRemapper;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::direction::stretches;
use crate::{
    cache::Cache,
    problem::{Cause, Problem},
    words::OwnFont,
};

/// How many units make an em in the built-in font.
const BUILT_IN_EM: f32 = 2048.0;
/// The room on each side of a letter that the font gives no width, in ems.
const SIDE_BEARING: f32 = 0.04;
/// An author's font has one weight, so its bold is drawn with a line this many ems thick round it.
const EMBOLDENING: f32 = 0.035;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Weight {
    #[default]
    Regular,
    Bold,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Font<'a> {
    BuiltIn(Weight),
    Own(&'a OwnFont),
}

impl<'a> Font<'a> {
    fn tables(self) -> FontRef<'a> {
        match self {
            Self::BuiltIn(weight) => weight.built_in().tables.clone(),
            Self::Own(font) => font.tables(),
        }
    }

    /// The weight that is used, if the font is a variable one.
    fn location(self) -> LocationRef<'a> {
        match self {
            Self::BuiltIn(_) => LocationRef::default(),
            Self::Own(font) => font.location(),
        }
    }

    /// How many of the font's own units make an em, which is the size of the type.
    pub fn units_per_em(self) -> f32 {
        self.tables().head().expect("it was checked").units_per_em().into()
    }

    /// In the font's own units.
    pub fn metrics(self) -> Metrics {
        self.tables().metrics(Size::unscaled(), self.location())
    }

    /// In the font's own units.
    pub fn glyph_metrics(self) -> GlyphMetrics<'a> {
        self.tables().glyph_metrics(Size::unscaled(), self.location())
    }

    /// A glyph in the font's own units, with the y axis pointing up.
    pub fn outline(self, id: u16) -> Result<Vec<PathElement>, Problem> {
        let mut outline = Vec::new();
        if let Some(glyph) = self.tables().outline_glyphs().get(id.into()) {
            let settings = DrawSettings::unhinted(Size::unscaled(), self.location());
            glyph.draw(settings, &mut outline).map_err(|error| self.damaged(error))?;
        }
        Ok(outline)
    }

    /// How thick a line to draw round each glyph, in ems, to give it a weight that the font lacks.
    pub fn emboldening(self, weight: Weight) -> Option<f32> {
        (matches!(self, Self::Own(_)) && weight == Weight::Bold).then_some(EMBOLDENING)
    }

    /// A font file with just these glyphs, in this order, and just the weight that is used.
    pub fn subset(self, ids: &[u16]) -> Result<Vec<u8>, Problem> {
        let glyphs = &GlyphRemapper::new_from_glyphs(ids);
        let (axis, weight) = OwnFont::REGULAR_WEIGHT;
        let regular = [(subsetter::Tag::new(axis), weight)];
        subsetter::subset_with_variations(self.tables().data().as_bytes(), 0, &regular, glyphs)
            .map_err(|error| self.damaged(error))
    }

    pub fn postscript_name(self) -> String {
        let mut names = self.tables().localized_strings(StringId::POSTSCRIPT_NAME);
        let name = names.next().map_or("Unnamed".into(), |name| name.to_string());
        // A variable font's own name is that of its default weight, which may be installed too.
        let (_, weight) = OwnFont::REGULAR_WEIGHT;
        if self.location().is_default() { name } else { format!("{name}_{weight}wght") }
    }

    fn damaged(self, cause: impl fmt::Display) -> Problem {
        match self {
            Self::BuiltIn(_) => unreachable!("the built-in font is sound, but: {cause}"),
            Self::Own(font) => font.damaged(cause),
        }
    }
}

/// One weight of the built-in font, with the tables that are slow to find again.
struct BuiltIn {
    tables: FontRef<'static>,
    letters: Charmap<'static>,
    glyph_metrics: GlyphMetrics<'static>,
}

impl Weight {
    pub const BOTH: [Self; 2] = [Self::Regular, Self::Bold];

    fn built_in(self) -> &'static BuiltIn {
        static FONTS: LazyLock<[BuiltIn; 2]> = LazyLock::new(|| {
            [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|file| {
                let tables = FontRef::new(file).expect("the font is sound");
                let glyph_metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
                BuiltIn { letters: tables.charmap(), glyph_metrics, tables }
            })
        });
        &FONTS[self as usize]
    }

    /// The width of a text in ems, leaving out kerning, which only narrows it.
    pub fn width(self, text: &str) -> f32 {
        /// Looking a letter up in the font is slow, so the commonest are in a table.
        static ASCII: LazyLock<[Vec<f32>; 2]> = LazyLock::new(|| {
            Weight::BOTH.map(|weight| ('\0'..='\x7F').map(|it| weight.width_of(it)).collect())
        });
        let ascii: &[f32] = &ASCII[self as usize];
        let mut width = 0.0;
        for letter in text.chars() {
            width += if letter.is_ascii() { ascii[letter as usize] } else { self.width_of(letter) };
        }
        width
    }

    fn width_of(self, letter: char) -> f32 {
        if is_invisible(letter) {
            return 0.0;
        }
        self.look_up(look_alike(letter)).map_or_else(|| likely_width(letter), |glyph| glyph.advance)
    }

    /// How the built-in font sets a letter on its own.
    fn look_up(self, letter: char) -> Option<Glyph> {
        let BuiltIn { letters, glyph_metrics, .. } = self.built_in();
        let id = letters.map(letter)?;
        let advance = glyph_metrics.advance_width(id)? / BUILT_IN_EM;
        let (number, source) = (id.to_u32() as u16, 0..letter.len_utf8());
        let glyph = Glyph { id: number, advance, kerning: 0.0, offset: [0.0; 2], source };
        if advance > 0.0 || !is_set_apart(letter) {
            return Some(glyph);
        }
        let ink = glyph_metrics.bounds(id)?;
        let advance = (ink.x_max - ink.x_min) / BUILT_IN_EM + 2.0 * SIDE_BEARING;
        let offset = [SIDE_BEARING - ink.x_min / BUILT_IN_EM, 0.0];
        Some(Glyph { advance, kerning: advance, offset, ..glyph })
    }
}

/// Letters such as the ʻokina, which the built-in font mistakes for accents. They are shaped alone,
/// or they would be printed on top of the letter before.
fn is_set_apart(letter: char) -> bool {
    matches!(letter,
        '`' | '¨' | '´' | '¸'
        // Modifier letters.
        | '\u{2B9}'..='\u{2FF}' | '\u{A717}'..='\u{A721}' | '\u{A788}'
        // Greek signs and accents.
        | '\u{374}' | '\u{375}' | '\u{37A}' | '\u{384}' | '\u{385}' | '\u{1FBD}'..='\u{1FC1}'
        | '\u{1FCD}'..='\u{1FCF}' | '\u{1FDD}'..='\u{1FDF}' | '\u{1FED}'..='\u{1FEF}'
        | '\u{1FFD}' | '\u{1FFE}')
}

/// A guess for a letter whose font is not known, as in SVG. A Chinese one is square.
fn likely_width(letter: char) -> f32 {
    match letter.width() {
        Some(0) => 0.0,
        Some(1) => 0.7,
        _ => 1.0,
    }
}

fn is_built_in(letter: char) -> bool {
    matches!(letter, ' '..='~')
        || Weight::BOTH.iter().all(|weight| weight.look_up(letter).is_some())
}

pub(super) fn is_all_built_in(text: &str) -> bool {
    is_plain_ascii(text) || printed(text).all(is_built_in)
}

/// Most text has only letters that need no special care, and is quicker to set if that is known.
fn is_plain_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'`')
}

/// The first letter that can be printed neither in the built-in font nor in the author's `own`.
pub fn missing_letter(text: &str, own: Option<&OwnFont>) -> Option<char> {
    if is_all_built_in(text) {
        return None;
    }
    let own_letters = own.map(|own| own.tables().charmap()).unwrap_or_default();
    let is_own = |letter| own_letters.map(letter).is_some_and(|id| id != GlyphId::NOTDEF);
    // A letter and its marks must all come from one font. Prefer to name one that neither has.
    text.graphemes(true).filter(|cluster| !is_all_built_in(cluster)).find_map(|cluster| {
        printed(cluster).filter(|&letter| !is_own(letter)).min_by_key(|&letter| is_built_in(letter))
    })
}

/// The error for a letter that no font has.
pub fn lacks(letter: char) -> Problem {
    let problem = Problem::new(format!("the font has no `{letter}` (U+{:04X})", letter as u32));
    problem.because(Cause::Unprintable(letter)).help(
        "the built-in font has Latin, Greek and Cyrillic letters. For others, name a font that \
            has them with `--font FILE`, or with `font` in site.yaml",
    )
}

// Shaping.

/// A glyph in its place among others. Lengths are in ems.
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// How much the advance differs from the width that the font gives the glyph.
    pub kerning: f32,
    /// Rightwards and upwards.
    pub offset: [f32; 2],
    /// The part of its run's text that it stands for.
    pub source: Range<usize>,
}

/// Glyphs that have one font and one direction.
#[derive(Clone)]
pub struct GlyphRun<'a> {
    pub font: Font<'a>,
    pub text: String,
    pub direction: Direction,
    /// From left to right.
    pub glyphs: Arc<[Glyph]>,
}

impl<'a> GlyphRun<'a> {
    fn new(font: Font<'a>, text: String, direction: Direction) -> Self {
        // The same numbers, labels and instructions come up on sheet after sheet.
        type Shaped = Cache<(Weight, String, Direction), GlyphRun<'static>>;
        static SHAPED: LazyLock<Shaped> = LazyLock::new(Cache::default);
        match font {
            Font::BuiltIn(weight) => {
                SHAPED.get_or_insert_with((weight, text.clone(), direction), || {
                    let text: String = printed(&text).collect();
                    let glyphs = shape_built_in(weight, &text, direction);
                    GlyphRun { font: Font::BuiltIn(weight), text, direction, glyphs }
                })
            }
            Font::Own(own) => {
                let glyphs = read_glyphs(font, &own.shape(&text, direction), &text);
                Self { font, text, direction, glyphs }
            }
        }
    }

    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// Each group of glyphs that cannot be divided, with the text that it stands for.
    pub fn clusters(&self) -> impl Iterator<Item = (&[Glyph], &str)> {
        let clusters = self.glyphs.chunk_by(|one, next| one.source == next.source);
        clusters.map(|glyphs| (glyphs, &self.text[glyphs[0].source.clone()]))
    }
}

/// The runs of a line, from left to right. Letters that the built-in font lacks come from `own`.
pub fn shape_line<'a>(
    line: &str,
    weight: Weight,
    is_right_to_left: bool,
    own: Option<&'a OwnFont>,
) -> Vec<GlyphRun<'a>> {
    let mut runs = Vec::new();
    for (stretch, direction) in stretches(line, is_right_to_left) {
        let mut pieces = split_by_font(stretch, weight, own);
        if direction == Direction::RightToLeft {
            pieces.reverse();
        }
        runs.extend(pieces.into_iter().map(|(font, text)| GlyphRun::new(font, text, direction)));
    }
    runs.retain(|run| !run.glyphs.is_empty());
    runs
}

/// A letter and its marks come from one font, which is the built-in one if it has them all.
fn split_by_font(text: String, weight: Weight, own: Option<&OwnFont>) -> Vec<(Font<'_>, String)> {
    if is_plain_ascii(&text) || own.is_none() && !text.contains(is_set_apart) {
        return vec![(Font::BuiltIn(weight), text)];
    }
    let mut pieces: Vec<(Font, String)> = Vec::new();
    for letter in text.graphemes(true) {
        let font = match own {
            Some(own) if !is_all_built_in(letter) => Font::Own(own),
            _ => Font::BuiltIn(weight),
        };
        let can_join = |piece: &str| !piece.starts_with(is_set_apart);
        match pieces.last_mut() {
            Some((last_font, last)) if *last_font == font && can_join(last) && can_join(letter) => {
                *last += letter;
            }
            _ => pieces.push((font, letter.to_owned())),
        }
    }
    pieces
}

fn shape_built_in(weight: Weight, text: &str, direction: Direction) -> Arc<[Glyph]> {
    let (shaper, latin_plan) = &SHAPERS[weight as usize];
    if let Ok(letter) = text.chars().exactly_one()
        && let Some(glyph) = weight.look_up(letter).filter(|_| is_set_apart(letter))
    {
        return [glyph].into();
    }
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(direction);
    let plan = if direction == Direction::LeftToRight {
        buffer.set_script(script::LATIN);
        Some(latin_plan)
    } else {
        // These are the spaces and punctuation among right-to-left words.
        buffer.guess_segment_properties();
        None
    };
    let shaped = shaper.shape(buffer, ShapeOptions::new().plan(plan));
    read_glyphs(Font::BuiltIn(weight), &shaped, text)
}

/// For each weight of the built-in font, its shaper and that shaper's plan for Latin text.
static SHAPERS: LazyLock<[(Shaper, ShapePlan); 2]> = LazyLock::new(|| {
    Weight::BOTH.map(|weight| {
        let tables = Font::BuiltIn(weight).tables();
        let shaper = Box::leak(Box::new(ShaperData::new(&tables))).shaper(&tables).build();
        // Without ligatures, every PDF reader's search finds words like "first".
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let plan =
            ShapePlan::new(&shaper, Direction::LeftToRight, Some(script::LATIN), None, &features);
        (shaper, plan)
    })
});

/// What the shaper has made of some text.
fn read_glyphs(font: Font, shaped: &GlyphBuffer, text: &str) -> Arc<[Glyph]> {
    let (metrics, em) = (font.glyph_metrics(), font.units_per_em());
    let infos = shaped.glyph_infos();
    let starts = infos.iter().map(|info| info.cluster as usize).sorted().collect_vec();
    let glyphs = infos.iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        let start = info.cluster as usize;
        let next_start = starts.get(starts.partition_point(|&other| other <= start));
        let own_width = metrics.advance_width(info.glyph_id.into()).unwrap_or_default();
        Glyph {
            id: info.glyph_id as u16,
            advance: place.x_advance as f32 / em,
            kerning: (place.x_advance as f32 - own_width) / em,
            offset: [place.x_offset, place.y_offset].map(|offset| offset as f32 / em),
            source: start..next_start.copied().unwrap_or(text.len()),
        }
    });
    glyphs.collect()
}

// The invisible and look-alike characters that a word processor leaves in text.

/// Marks where a word may break, and is printed as a hyphen only if it does.
pub(super) const SOFT_HYPHEN: char = '\u{AD}';
pub(super) const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// A newline, or Unicode's separator of lines or of paragraphs.
pub(super) fn ends_line(letter: char) -> bool {
    matches!(letter, '\n' | '\u{2028}' | '\u{2029}')
}

/// Whether a character only says how to join, order or break those around it.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        SOFT_HYPHEN
        | '\u{34F}' | '\u{61C}' | '\u{180E}'
        | ZERO_WIDTH_SPACE..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}'
        | '\u{FEFF}'
        | '\u{E0100}'..='\u{E01EF}')
}

/// The everyday character that is printed for one that looks the same.
fn look_alike(letter: char) -> char {
    match letter {
        // The true, non-breaking and bullet hyphens.
        '\u{2010}' | '\u{2011}' | '\u{2043}' => '-',
        '\u{A0}' | '\u{205F}' | '\u{2028}' | '\u{2029}' => ' ',
        // The ideographic space is an em wide.
        '\u{3000}' => '\u{2003}',
        '\u{2024}' => '.',
        '\u{2027}' | '\u{22C5}' => '·',
        '\u{2217}' | '\u{204E}' => '*',
        '\u{2236}' => ':',
        '\u{223C}' | '\u{2053}' => '~',
        // The bullet of Word's lists.
        '\u{F0B7}' => '•',
        _ => letter,
    }
}

/// The characters that are printed for some text.
pub fn printed(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| !is_invisible(letter)).map(look_alike)
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::is_combining_mark;

    use super::*;

    #[test]
    fn every_spacing_character_of_the_font_has_room_of_its_own() {
        let is_spacing = |&letter: &char| {
            !letter.is_control() && !is_combining_mark(letter) && !is_invisible(letter)
        };
        let letters = ('\0'..='\u{FFFF}').filter(is_spacing);
        let letters = letters.filter(|letter| is_all_built_in(&letter.to_string())).collect_vec();
        assert!(letters.len() > 1900);
        for (&letter, weight) in letters.iter().cartesian_product(Weight::BOTH) {
            let runs = shape_line(&format!("i{letter}i"), weight, false, None);
            let glyphs = runs.iter().flat_map(|run| run.glyphs.iter()).collect_vec();
            let [before, glyph, after] = glyphs[..] else { panic!("{letter} is not one glyph") };
            assert_eq!(before.id, after.id, "{letter} takes the dot off an i");
            assert!(glyph.advance > 0.04 && glyph.offset[1] == 0.0, "{letter} has no width");
            let ink = Font::BuiltIn(weight).glyph_metrics().bounds(glyph.id.into()).unwrap();
            if ink.x_min < ink.x_max {
                let middle = (ink.x_min + ink.x_max) / 2.0 / 2048.0 + glyph.offset[0];
                assert!((-0.1..glyph.advance + 0.1).contains(&middle), "{letter} is out of place");
            }
        }
    }
}
