//! Embeds the glyphs that a document uses, and says what text each stands for.

use std::hash::Hasher;

use fnv::FnvHasher;
use pdf_writer::{
    Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
    writers::FontDescriptor,
};
use skrifa::{FontRef, Tag};

use super::Objects;
use crate::{
    canvas::font::{Font, Glyph, Weight},
    problem::Problem,
};

/// The font size, in the units that PDF measures glyphs in.
pub const EM: f32 = 1000.0;

const BY_ID: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs that a document uses from one font, numbered from 1 as they are met.
pub struct Subset<'a> {
    pub font: Font<'a>,
    glyphs: Vec<UsedGlyph>,
    /// The number of each glyph of the whole font, or 0 if it has not been met.
    numbers: Vec<u16>,
}

struct UsedGlyph {
    /// In the whole font.
    id: u16,
    /// What a reader gets by copying it.
    text: String,
    /// Whether it has stood for that text by itself, and not just as part of a cluster.
    has_stood_alone: bool,
}

impl<'a> Subset<'a> {
    pub fn new(font: Font<'a>) -> Self {
        Self { font, glyphs: Vec::new(), numbers: Vec::new() }
    }

    /// What a page calls the font.
    pub fn name(&self) -> Name<'static> {
        match self.font {
            Font::BuiltIn(Weight::Regular) => Name(b"Regular"),
            Font::BuiltIn(Weight::Bold) => Name(b"Bold"),
            Font::Own(_) => Name(b"Own"),
        }
    }

    /// Adds the glyphs of a cluster, and says whether copying them gives its text.
    pub fn add(&mut self, cluster: &[Glyph], text: &str) -> bool {
        let is_alone = cluster.len() == 1;
        let mut gives_text = false;
        // Glyph 0, which stands for a missing letter, is in every subset already.
        for glyph in cluster.iter().filter(|glyph| glyph.id != 0) {
            let used = self.find_or_add(glyph.id, text);
            if is_alone && !used.has_stood_alone {
                *used = UsedGlyph { id: glyph.id, text: text.into(), has_stood_alone: true };
            }
            gives_text = is_alone && used.text == text;
        }
        gives_text
    }

    fn find_or_add(&mut self, id: u16, text: &str) -> &mut UsedGlyph {
        let place = usize::from(id);
        if self.number(id) == 0 {
            self.glyphs.push(UsedGlyph { id, text: text.into(), has_stood_alone: false });
            self.numbers.resize(self.numbers.len().max(place + 1), 0);
            self.numbers[place] = self.glyphs.len() as u16;
        }
        &mut self.glyphs[usize::from(self.numbers[place]) - 1]
    }

    pub fn number(&self, id: u16) -> u16 {
        self.numbers.get(usize::from(id)).copied().unwrap_or(0)
    }

    pub fn write(&self, objects: &mut Objects) -> Result<Ref, Problem> {
        let ids = Vec::from_iter([0].into_iter().chain(self.glyphs.iter().map(|glyph| glyph.id)));
        let name = format!("{}+{}", label(&ids), self.font.postscript_name());
        let name = Name(name.as_bytes());
        let file = self.font.subset(&ids)?;
        // PDF 1.5 takes a whole TrueType file, but of a PostScript font only its `CFF` table.
        let cff = FontRef::new(&file).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let to_unicode = objects.stream(&self.to_unicode());
        let [id, descendant, descriptor, stream] = objects.ids();
        let chunk = &mut objects.chunk;

        let mut entry = chunk.type0_font(id);
        entry.base_font(name).encoding_predefined(Name(b"Identity-H"));
        entry.descendant_font(descendant).to_unicode(to_unicode);
        entry.finish();

        let (metrics, em) = (self.font.glyph_metrics(), self.font.units_per_em());
        let width = |&id: &u16| metrics.advance_width(id.into()).unwrap_or_default() * EM / em;
        let mut entry = chunk.cid_font(descendant);
        entry.base_font(name).system_info(BY_ID).font_descriptor(descriptor);
        entry.widths().consecutive(0, ids.iter().map(width));
        // Outlines are packed tightly already, so they are not worth compressing.
        if let Some(cff) = cff {
            entry.subtype(CidFontType::Type0);
            entry.finish();
            self.describe(chunk.font_descriptor(descriptor).name(name).font_file3(stream));
            chunk.stream(stream, cff.as_bytes()).pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        } else {
            entry.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
            entry.finish();
            self.describe(chunk.font_descriptor(descriptor).name(name).font_file2(stream));
            chunk.stream(stream, &file);
        }
        Ok(id)
    }

    fn describe(&self, descriptor: &mut FontDescriptor) {
        let measure = |units: f32| units * EM / self.font.units_per_em();
        let metrics = self.font.metrics();
        let bounds = metrics.bounds.unwrap_or_default();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(measure);
        descriptor.flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        descriptor.ascent(measure(metrics.ascent)).descent(measure(metrics.descent));
        descriptor.cap_height(measure(metrics.cap_height.unwrap_or(metrics.ascent)));
        // Required, but used only to choose a stand-in for a font that is not embedded.
        descriptor.italic_angle(0.0).stem_v(0.0);
    }

    /// The map from glyphs back to text, which lets a reader search and copy it.
    fn to_unicode(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Letters"), BY_ID);
        for (number, glyph) in (1_u16..).zip(&self.glyphs) {
            map.pair_with_multiple(number, glyph.text.chars());
        }
        map.finish().into_vec()
    }
}

/// PDF asks for six capitals that tell one subset of a font from another.
fn label(ids: &[u16]) -> String {
    let mut hasher = FnvHasher::default();
    ids.iter().for_each(|id| hasher.write(&id.to_le_bytes()));
    let hash = Hasher::finish(&hasher).to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
