//! An author's font, for the letters that the built-in one lacks. It is checked as it is read.

use std::{fmt, sync::Arc};

use harfrust::{
    BufferFlags, Direction, GlyphBuffer, ShapeOptions, ShaperData, ShaperInstance, UnicodeBuffer,
};
use skrifa::{
    FontRef, MetadataProvider, Tag,
    instance::LocationRef,
    raw::{TableProvider, tables::compute_checksum},
};

use crate::{cache::Cache, problem::Problem};

/// Damage to one of these seldom stops a font from being read, but garbles its letters.
const PRINTED_TABLES: [&str; 11] =
    ["CFF ", "CFF2", "GDEF", "GPOS", "GSUB", "HVAR", "cmap", "glyf", "gvar", "hmtx", "loca"];

#[derive(Clone)]
pub struct OwnFont(Arc<FontFile>);

struct FontFile {
    /// The file as errors name it.
    name: String,
    bytes: Vec<u8>,
    /// Some letters take another form in Urdu than in Arabic, or in Japanese than in Chinese.
    language: String,
    regular: ShaperInstance,
    shaper_data: ShaperData,
    shaped: Cache<(String, Direction), Arc<GlyphBuffer>>,
}

impl OwnFont {
    /// The axis and value at which a variable font is used. Its own default may be its thinnest.
    pub const REGULAR_WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);

    /// Reads a TrueType or OpenType file, or the first font of a collection.
    pub fn read(name: &str, bytes: Vec<u8>, language: &str) -> Result<Self, Problem> {
        let font = usable_font(&bytes).map_err(|fault| unusable(name, &fault))?;
        let (axis, weight) = Self::REGULAR_WEIGHT;
        Ok(Self(Arc::new(FontFile {
            name: name.to_owned(),
            language: language.to_owned(),
            regular: ShaperInstance::from_variations(&font, [(Tag::new(axis), weight)]),
            shaper_data: ShaperData::new(&font),
            shaped: Cache::default(),
            bytes,
        })))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("the font has been checked")
    }

    /// Where the regular weight lies on the axes of a variable font.
    pub fn location(&self) -> LocationRef<'_> {
        LocationRef::new(self.0.regular.coords())
    }

    /// The glyphs for text that is all in one script, from left to right.
    pub fn shape(&self, text: &str, direction: Direction) -> Arc<GlyphBuffer> {
        let file = &self.0;
        file.shaped.get_or_insert_with((text.to_owned(), direction), || {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(text);
            buffer.set_direction(direction);
            buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
            if let Ok(language) = file.language.parse() {
                buffer.set_language(language);
            }
            buffer.guess_segment_properties();
            let shaper = file.shaper_data.shaper(&self.tables()).instance(Some(&file.regular));
            Arc::new(shaper.build().shape(buffer, ShapeOptions::new()))
        })
    }

    /// The error for a fault that shows only when the font is used.
    pub fn damaged(&self, cause: impl fmt::Display) -> Problem {
        unusable(&self.0.name, &format!("it is damaged ({cause})"))
    }
}

impl fmt::Debug for OwnFont {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("OwnFont").field(&self.0.name).finish()
    }
}

impl PartialEq for OwnFont {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn unusable(name: &str, fault: &str) -> Problem {
    Problem::new(format!("cannot use the font {name}: {fault}"))
        .help("choose a .ttf or .otf file, such as one of the Noto fonts")
}

/// The font in a file, or what is wrong with it.
fn usable_font(bytes: &[u8]) -> Result<FontRef<'_>, String> {
    if bytes.starts_with(b"wOF") {
        return Err("it is a WOFF font, which only browsers read".into());
    }
    let font =
        FontRef::from_index(bytes, 0).map_err(|_| "it is not a TrueType or OpenType font")?;
    check_for_damage(&font)?;
    check_letters(&font)?;
    check_licence(&font)?;
    Ok(font)
}

fn check_for_damage(font: &FontRef) -> Result<(), String> {
    for record in font.table_directory().table_records() {
        let tag = record.tag();
        let table = font.data().as_bytes().get(record.offset() as usize..);
        let table = table.and_then(|rest| rest.get(..record.length() as usize));
        let table = table.ok_or("it is damaged (the file is cut short)")?;
        let is_printed = PRINTED_TABLES.iter().any(|&printed| tag == printed);
        if is_printed && compute_checksum(table) != record.checksum() {
            return Err(format!("it is damaged (its `{tag}` table is corrupt)"));
        }
    }
    let has_a_size = font.head().is_ok_and(|head| head.units_per_em() > 0);
    if !has_a_size || font.hhea().is_err() || font.maxp().is_err() {
        return Err("it is damaged (a table is missing)".into());
    }
    Ok(())
}

fn check_letters(font: &FontRef) -> Result<(), &'static str> {
    let has = |table| font.table_data(Tag::new(table)).is_some();
    let letters = font.charmap();
    if !(has(b"glyf") || has(b"CFF ") || has(b"CFF2")) || font.hmtx().is_err() {
        Err("it has no outlines to print")
    } else if has(b"COLR") || has(b"sbix") {
        Err("its letters are coloured pictures")
    } else if !letters.has_map() || letters.is_symbol() {
        Err("it does not say which Unicode letters it has")
    } else {
        Ok(())
    }
}

/// A PDF embeds the outlines of just the glyphs in use, which a font's `fsType` may forbid.
fn check_licence(font: &FontRef) -> Result<(), &'static str> {
    const RESTRICTED: u16 = 0x2;
    const PRINTABLE_OR_EDITABLE: u16 = 0x4 | 0x8;
    const NO_SUBSETTING: u16 = 0x100;
    const BITMAPS_ONLY: u16 = 0x200;

    let flags = font.os2().map_or(0, |table| table.fs_type());
    let has = |flag| flags & flag != 0;
    // Older fonts may give several permissions, and the most generous one counts.
    if has(RESTRICTED) && !has(PRINTABLE_OR_EDITABLE) {
        Err("its licence does not allow it to be embedded in a document")
    } else if has(BITMAPS_ONLY) {
        Err("its licence allows only bitmaps to be embedded, and a PDF would hold its outlines")
    } else if has(NO_SUBSETTING) {
        Err("its licence allows it to be embedded only whole, and a PDF would hold just a part")
    } else {
        Ok(())
    }
}
