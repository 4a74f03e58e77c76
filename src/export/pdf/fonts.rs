//! Embeds the glyphs that a document uses, and says what text each stands for.

use std::{collections::BTreeMap, hash::Hasher};

use pdf_writer::{
    Filter, Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{FontRef, Tag};
use subsetter::GlyphRemapper;

use super::objects::{Objects, deflate};
use crate::{
    canvas::{
        Drawing, Glyph, GlyphRun, LineEnd,
        font::{Font, Weight},
    },
    problem::Problem,
    words::OwnFont,
};

/// The font size, in the units that PDF measures glyphs in.
pub const EM: f32 = 1000.0;

const BY_ID: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs that a document uses from the regular font, the bold one and the author's own.
pub struct Fonts<'a> {
    pub own: Option<&'a OwnFont>,
    subsets: [Subset; 3],
}

/// The glyphs in use from one font.
#[derive(Default)]
pub struct Subset {
    numbers: GlyphRemapper,
    /// The text that each glyph stands for, by its id in the whole font.
    texts: BTreeMap<u16, String>,
}

/// What a page calls a font.
pub fn resource_name(font: Font) -> Name<'static> {
    Name([&b"Regular"[..], b"Bold", b"Own"][index(font)])
}

fn index(font: Font) -> usize {
    match font {
        Font::BuiltIn(weight) => weight as usize,
        Font::Own(_) => Weight::BOTH.len(),
    }
}

impl<'a> Fonts<'a> {
    pub fn used_in(drawings: &[Drawing], own: Option<&'a OwnFont>) -> Self {
        let mut subsets: [Subset; 3] = Default::default();
        for text in drawings.iter().flat_map(Drawing::texts) {
            let space = (text.line_end == LineEnd::Space).then(|| text.space());
            for run in text.glyph_runs(own).into_iter().chain(space) {
                subsets[index(run.font)].add(&run);
            }
        }
        Self { own, subsets }
    }

    pub fn subset(&self, font: Font) -> &Subset {
        &self.subsets[index(font)]
    }

    pub fn write(&self, objects: &mut Objects) -> Result<Vec<(Name<'static>, Ref)>, Problem> {
        let fonts = Weight::BOTH.map(Font::BuiltIn).into_iter();
        let fonts = fonts.chain(self.own.map(Font::Own));
        let used = fonts.filter(|&font| !self.subset(font).texts.is_empty());
        used.map(|each| Ok((resource_name(each), self.subset(each).write(objects, each)?)))
            .collect()
    }
}

impl Subset {
    /// A glyph may stand for one letter here and be part of a longer cluster there. The shortest
    /// text is kept, and a page spells out the others.
    fn add(&mut self, run: &GlyphRun) {
        for (glyphs, text) in run.clusters() {
            for glyph in glyphs {
                let known = self.texts.entry(glyph.id).or_insert_with(|| {
                    self.numbers.remap(glyph.id);
                    text.to_owned()
                });
                if text.len() < known.len() {
                    *known = text.to_owned();
                }
            }
        }
    }

    /// The number of a glyph in the subset.
    pub fn number(&self, id: u16) -> u16 {
        self.numbers.get(id).expect("every glyph has been added")
    }

    /// Whether copying these glyphs gives this text, with no need to spell it out.
    pub fn stands_for(&self, glyphs: &[Glyph], text: &str) -> bool {
        matches!(glyphs, [glyph] if self.texts[&glyph.id] == text)
    }

    fn write(&self, objects: &mut Objects, font: Font) -> Result<Ref, Problem> {
        let name = format!("{}+{}", self.label(), font.postscript_name());
        let name = Name(name.as_bytes());
        let file = font.subset(&self.numbers)?;
        // PDF 1.5 takes a whole TrueType file, but of a PostScript font only its `CFF` table.
        let cff = FontRef::new(&file).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let embedded = cff.map_or(&file[..], |table| table.as_bytes());
        let descriptor = write_descriptor(objects, font, name, embedded, cff.is_some());
        let to_unicode = objects.stream(&self.to_unicode());

        let [id, descendant] = objects.ids();
        let mut entry = objects.chunk.type0_font(id);
        entry.base_font(name).encoding_predefined(Name(b"Identity-H"));
        entry.descendant_font(descendant).to_unicode(to_unicode);
        entry.finish();

        let mut entry = objects.chunk.cid_font(descendant);
        entry.base_font(name).system_info(BY_ID).font_descriptor(descriptor);
        if cff.is_some() {
            entry.subtype(CidFontType::Type0);
        } else {
            entry.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let metrics = font.glyph_metrics();
        let width = |id: u16| measure(font, metrics.advance_width(id.into()).unwrap_or_default());
        entry.widths().consecutive(0, self.numbers.remapped_gids().map(width));
        Ok(id)
    }

    /// PDF asks for six capitals that tell one subset of a font from another.
    fn label(&self) -> String {
        // Hashed as text, because `Hash` gives another result in 32-bit WebAssembly.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(format!("{:?}", self.texts).as_bytes());
        let hash = Hasher::finish(&hasher).to_le_bytes();
        hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
    }

    /// The map from glyphs back to text, which lets a reader search and copy it.
    fn to_unicode(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Letters"), BY_ID);
        for (&id, text) in &self.texts {
            map.pair_with_multiple(self.number(id), text.chars());
        }
        map.finish().into_vec()
    }
}

fn write_descriptor(
    objects: &mut Objects,
    font: Font,
    name: Name,
    file: &[u8],
    is_cff: bool,
) -> Ref {
    let [id, stream] = objects.ids();
    let measure = |units| measure(font, units);
    let metrics = font.metrics();
    let bounds = metrics.bounds.unwrap_or_default();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(measure);
    let mut descriptor = objects.chunk.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(measure(metrics.ascent))
        .descent(measure(metrics.descent))
        .cap_height(measure(metrics.cap_height.unwrap_or(metrics.ascent)))
        // Required, but used only to choose a stand-in for a font that is not embedded.
        .stem_v(0.0);
    if is_cff {
        descriptor.font_file3(stream)
    } else {
        descriptor.font_file2(stream)
    };
    descriptor.finish();
    let deflated = deflate(file);
    let mut stream = objects.chunk.stream(stream, &deflated);
    stream.filter(Filter::FlateDecode);
    if is_cff {
        stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
    }
    id
}

/// A length in the font's own units, as PDF measures it.
fn measure(font: Font, units: f32) -> f32 {
    units * EM / font.units_per_em()
}
