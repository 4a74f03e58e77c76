//! Shaping: turns a line of text into glyphs, in runs that each have one font and one direction.

use std::sync::{Arc, LazyLock};

use harfrust::{
    Direction, Feature, GlyphBuffer, ShapeOptions, ShapePlan, Shaper, ShaperData, Tag,
    UnicodeBuffer, script,
};
use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    direction::stretches,
    font::{Font, Glyph, Weight, is_all_built_in, is_plain_ascii, is_set_apart, printed},
};
use crate::{cache::Cache, words::OwnFont};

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

/// The runs of a line, from left to right.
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
    static LATIN_PLANS: LazyLock<[ShapePlan; 2]> = LazyLock::new(|| {
        // Without ligatures, every PDF reader's search finds words like "first".
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        Weight::BOTH.map(shaper).map(|shaper| {
            ShapePlan::new(shaper, Direction::LeftToRight, Some(script::LATIN), None, &features)
        })
    });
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
        Some(&LATIN_PLANS[weight as usize])
    } else {
        // These are the spaces and punctuation among right-to-left words.
        buffer.guess_segment_properties();
        None
    };
    let shaped = shaper(weight).shape(buffer, ShapeOptions::new().plan(plan));
    read_glyphs(Font::BuiltIn(weight), &shaped, text)
}

fn shaper(weight: Weight) -> &'static Shaper<'static> {
    static DATA: LazyLock<[ShaperData; 2]> = LazyLock::new(|| {
        Weight::BOTH.map(|weight| ShaperData::new(&Font::BuiltIn(weight).tables()))
    });
    static SHAPERS: LazyLock<[Shaper; 2]> = LazyLock::new(|| {
        Weight::BOTH.map(|it| DATA[it as usize].shaper(&Font::BuiltIn(it).tables()).build())
    });
    &SHAPERS[weight as usize]
}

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

#[cfg(test)]
mod tests {
    use unicode_normalization::char::is_combining_mark;

    use super::*;
    use crate::canvas::font::is_invisible;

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
