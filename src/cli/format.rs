//! The formats that a command can write.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{misuse, report};
use crate::{problem::Problem, render::picture::Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Dot,
    Svg,
    Pdf,
    Png,
    Tikz,
    Tex,
    Json,
    Csv,
    Graphml,
}

/// What a format is made from: shapes, or a network itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Picture(Picture),
    Dot,
    Json,
    Csv,
    Graphml,
}

impl Format {
    pub fn encoding(self) -> Encoding {
        match self {
            Self::Svg => Encoding::Picture(Picture::Svg),
            Self::Pdf => Encoding::Picture(Picture::Pdf),
            Self::Png => Encoding::Picture(Picture::Png),
            Self::Tikz => Encoding::Picture(Picture::Tikz),
            Self::Tex => Encoding::Picture(Picture::Tex),
            Self::Dot => Encoding::Dot,
            Self::Json => Encoding::Json,
            Self::Csv => Encoding::Csv,
            Self::Graphml => Encoding::Graphml,
        }
    }

    pub fn check_extension(self, implied: Self) {
        // A picture to `\input` is often kept in a `.tex` file.
        if self == implied || (self, implied) == (Self::Tikz, Self::Tex) {
            return;
        }
        let message =
            format!("`--format {self}` contradicts the file's extension, which means {implied}");
        // These extensions meant nothing in the first release, so scripts may use them freely.
        let later = [Self::Tikz, Self::Tex, Self::Graphml];
        if later.contains(&self) || !later.contains(&implied) {
            misuse(message);
        }
        report(Problem::warning(message));
    }

    pub fn is_binary(self) -> bool {
        match self {
            Self::Pdf | Self::Png => true,
            Self::Dot | Self::Svg | Self::Tikz | Self::Tex => false,
            Self::Json | Self::Csv | Self::Graphml => false,
        }
    }
}
