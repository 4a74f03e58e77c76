//! How a shape is painted.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Colour;

/// A colour by its purpose, so that a page can change it in dark mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    #[default]
    Text,
    Muted,
    Faint,
    Paper,
    /// The disc or star under a board.
    Plate,
    /// Lines and arrows on that disc, which is light in dark mode too.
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

    /// The colour on white paper, as CSS and DOT spell it.
    pub fn hex(self) -> &'static str {
        match self {
            Self::Text | Self::Black => "#141414",
            Self::Muted | Self::Groove => "#555555",
            Self::Faint => "#bbbbbb",
            Self::Paper | Self::White => "#ffffff",
            Self::Plate => "#f0e7d5",
            Self::Accent | Self::Arrow => "#0b635b",
            Self::Glow => "#8fd4c8",
            Self::Win => "#c9e4f8",
            Self::Loss => "#f0aa78",
        }
    }

    pub fn rgb(self) -> [u8; 3] {
        [1, 3, 5].map(|at| u8::from_str_radix(&self.hex()[at..at + 2], 16).expect("this is hex"))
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
