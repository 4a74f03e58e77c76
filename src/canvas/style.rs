//! How a shape is painted.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::game::Colour;

/// A colour by its purpose, so that a page can change it in dark mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    Text,
    Muted,
    Faint,
    Paper,
    Plate,
    /// Lines and arrows on a board's plate, which is light in dark mode too.
    Groove,
    Arrow,
    Black,
    White,
    Accent,
    Glow,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    pub width: f32,
    pub dash: Dash,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dash {
    #[default]
    Solid,
    Dashed,
    Dotted,
}

impl Ink {
    /// What stylesheets and TeX call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The colour on white paper.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Text | Self::Black => [0x14, 0x14, 0x14],
            Self::Muted | Self::Groove => [0x55, 0x55, 0x55],
            Self::Faint => [0xBB, 0xBB, 0xBB],
            Self::Paper | Self::White => [0xFF, 0xFF, 0xFF],
            Self::Plate => [0xF0, 0xE7, 0xD5],
            Self::Accent | Self::Arrow => [0x0B, 0x63, 0x5B],
            Self::Glow => [0x8F, 0xD4, 0xC8],
            Self::Win => [0xC9, 0xE4, 0xF8],
            Self::Loss => [0xF0, 0xAA, 0x78],
        }
    }

    /// The colour as CSS and DOT spell it.
    pub fn hex(self) -> &'static str {
        static SPELT: LazyLock<Vec<String>> = LazyLock::new(|| {
            let levels = Ink::VARIANTS.iter().map(|ink| ink.rgb());
            levels.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}")).collect()
        });
        &SPELT[self as usize]
    }

    pub fn of(colour: Colour) -> Self {
        match colour {
            Colour::Black => Self::Black,
            Colour::White => Self::White,
        }
    }
}

impl Style {
    pub const fn line(ink: Ink, width: f32) -> Self {
        Self { fill: None, stroke: Some(ink), width, dash: Dash::Solid }
    }

    pub fn solid(ink: Ink) -> Self {
        Self::default().filled(ink)
    }

    pub fn filled(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub const fn with_dash(self, dash: Dash) -> Self {
        Self { dash, ..self }
    }

    /// The lengths of a dash and a gap. Round caps turn the shortest dashes into dots.
    pub fn dashes(self) -> Option<[f32; 2]> {
        match self.dash {
            Dash::Solid => None,
            Dash::Dashed => Some([3.0 * self.width, 3.5 * self.width]),
            Dash::Dotted => Some([0.1, 1.4 * self.width + 2.0]),
        }
    }
}
