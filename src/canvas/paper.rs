//! Sizes in print: those of paper, and the size that a figure is given on a page or a slide.

use std::iter;

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::{drawing::Drawing, xy::Xy};
use crate::{
    limits::{NARROWEST_MM, TEX_LENGTH, WIDEST_MM},
    problem::{Problem, Problems, Warned},
};

const MILLIMETRE: f32 = 72.0 / 25.4;
/// The text of an A4 page, inside margins of 25 mm.
const TEXT_OF_A_PAGE: Xy = Xy::new(160.0 * MILLIMETRE, 247.0 * MILLIMETRE);
/// Journals ask for type no smaller than this.
pub const LEAST_TYPE: f32 = 7.0;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    Tabloid,
}

impl Paper {
    /// The size of the paper in points, turned on its side if a page is wider than it is tall.
    pub fn size_for(self, page: Xy) -> Xy {
        let upright = match self {
            Self::A4 => Xy::new(595.276, 841.89),
            Self::Letter => Xy::new(612.0, 792.0),
            Self::A3 => Xy::new(841.89, 1190.551),
            Self::Tabloid => Xy::new(792.0, 1224.0),
        };
        if page.x > page.y { Xy::new(upright.y, upright.x) } else { upright }
    }

    /// Enlarges a page that was laid out for A4 and Letter, to fill this paper.
    pub fn enlarge(self, page: Drawing) -> Drawing {
        match self {
            Self::A4 | Self::Letter => page,
            Self::A3 => page.scaled(std::f32::consts::SQRT_2),
            Self::Tabloid => page.scaled(1.39),
        }
    }
}

/// The size that a figure must have, in points of 1/72 inch. Given both lengths, it is as large as
/// will fit.
#[derive(Clone, Copy, Default)]
pub struct PrintedSize {
    width: Option<f32>,
    height: Option<f32>,
}

/// How a figure is asked to arrange itself.
#[derive(Clone, Copy)]
pub enum Arrangement {
    Natural,
    /// Exactly this wide.
    Width(f32),
    /// Wide rather than tall, at any size.
    Landscape,
}

impl Arrangement {
    /// Gives a drawing the width that is asked for, if one is.
    pub fn scale(self, drawing: Drawing) -> Drawing {
        match self {
            Self::Width(width) => drawing.scaled_to_width(width),
            Self::Natural | Self::Landscape => drawing,
        }
    }
}

impl PrintedSize {
    /// Reads lengths such as `84mm`.
    pub fn read(
        width: Option<&str>,
        height: Option<&str>,
        is_for_tex: bool,
    ) -> Result<Self, Problem> {
        let width = width.map(|text| read_length("--width", text, is_for_tex)).transpose()?;
        let height = height.map(|text| read_length("--height", text, is_for_tex)).transpose()?;
        Ok(Self { width, height })
    }

    /// As wide as the text of so many pages.
    pub fn across_pages(pages: f32) -> Self {
        Self { width: Some(pages * TEXT_OF_A_PAGE.x), height: None }
    }

    pub fn is_natural(self) -> bool {
        self.width.is_none() && self.height.is_none()
    }

    /// The figure at this size, with a warning if its type is too small or it is too tall. `draw`
    /// returns one page or, for a figure that is shown in steps, several of one size.
    pub fn fit(self, draw: impl Fn(Arrangement) -> Vec<Drawing>) -> Warned<Vec<Drawing>> {
        let pages = self.pages(&draw);
        let mut warnings = Problems::default();
        let type_size = smallest_type(&pages);
        if !self.is_natural() && type_size < LEAST_TYPE {
            let dimension = if self.height.is_none() { "width" } else { "size" };
            let warning = Problem::warning(format!(
                "at this {dimension} the smallest type is {} pt, which is under {LEAST_TYPE} pt",
                (type_size * 10.0).floor() / 10.0
            ));
            // A figure that would be too long this way may do if it is given more width.
            let wider = [1.0, 2.0, 4.0, 8.0].map(Self::across_pages);
            let advice = iter::once(self).chain(wider).find_map(|size| size.legible(&draw));
            warnings.push(warning.help(match advice {
                Some(size) => format!("`{}` would do", size.flags()),
                None => "put less in the figure".to_owned(),
            }));
        }
        let size = pages[0].size;
        let is_for_a_page = self.width.is_some_and(|width| width <= TEXT_OF_A_PAGE.x);
        if is_for_a_page && self.height.is_none() && size.y > TEXT_OF_A_PAGE.y {
            let warning = Problem::warning(format!(
                "at this width the figure is {} mm high, which is too much for a page",
                (size.y / MILLIMETRE).round()
            ));
            warnings.push(warning.help("give a greater `--width`, or `--height` as well"));
        }
        Warned { value: pages, warnings }
    }

    fn pages(self, draw: &impl Fn(Arrangement) -> Vec<Drawing>) -> Vec<Drawing> {
        let fitted = |arrangement, room| {
            draw(arrangement).into_iter().map(|page| page.scaled_to_fit(room)).collect_vec()
        };
        match (self.width, self.height) {
            (None, None) => draw(Arrangement::Natural),
            (Some(width), None) => draw(Arrangement::Width(width)),
            (None, Some(height)) => fitted(Arrangement::Landscape, Xy::new(f32::MAX, height)),
            (Some(width), Some(height)) => {
                let room = Xy::new(width, height);
                // Rows of boards and legends wrap, so the shape of a figure depends on its width.
                let widths = iter::successors(Some(100.0), |width| Some(width * 1.1)).take(32);
                let others = [Arrangement::Landscape, Arrangement::Natural];
                let shapes =
                    widths.map(Arrangement::Width).chain(others).map(|it| fitted(it, room));
                shapes.max_by_key(|pages| (smallest_type(pages) * 20.0) as u32).unwrap_or_default()
            }
        }
    }

    /// A larger size at which the type is large enough, unless some format would refuse it.
    fn legible(mut self, draw: &impl Fn(Arrangement) -> Vec<Drawing>) -> Option<Self> {
        while self.lengths().all(|(_, length)| length <= WIDEST_MM * MILLIMETRE) {
            let pages = self.pages(draw);
            let shortfall = LEAST_TYPE / smallest_type(&pages);
            let Xy { x: width, y: height } = pages[0].size;
            if shortfall <= 1.0 {
                return (width.max(height) <= TEX_LENGTH).then_some(self);
            }
            let grown = |length: f32| (length / MILLIMETRE * shortfall + 0.01).ceil() * MILLIMETRE;
            // A side with room to spare need not grow.
            self.width = self.width.map(|room| room.max(grown(width)));
            self.height = self.height.map(|room| room.max(grown(height)));
        }
        None
    }

    /// Each length that is given, with the name of its flag.
    fn lengths(self) -> impl Iterator<Item = (&'static str, f32)> {
        let both = [("width", self.width), ("height", self.height)];
        both.into_iter().filter_map(|(name, length)| Some((name, length?)))
    }

    fn flags(self) -> String {
        let millimetres = |length: f32| (length / MILLIMETRE - 0.001).ceil();
        self.lengths().map(|(name, it)| format!("--{name} {}mm", millimetres(it))).join(" ")
    }
}

/// TeX's `pt` is a little shorter than everyone else's.
fn read_length(flag: &str, text: &str, is_for_tex: bool) -> Result<f32, Problem> {
    let point = if is_for_tex { 72.0 / 72.27 } else { 1.0 };
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", 72.0), ("pt", point)];
    let length = units.into_iter().find_map(|(unit, points)| {
        let number = text.trim().to_lowercase().strip_suffix(unit)?.trim().parse::<f32>();
        Some(number.ok()? * points)
    });
    let refusal = |help: String| Problem::new(format!("`{flag}` cannot be `{text}`")).help(help);
    // Rounding to points and back must not push a length past a limit that it just meets.
    let allowed = NARROWEST_MM - 0.001..=WIDEST_MM + 0.001;
    match length {
        Some(length) if allowed.contains(&(length / MILLIMETRE)) => Ok(length),
        Some(_) => {
            Err(refusal(format!("choose from {NARROWEST_MM}mm up to the limit of {WIDEST_MM}mm")))
        }
        None => Err(refusal("give a number and `mm`, `cm`, `in` or `pt`, as in `84mm`".into())),
    }
}

fn smallest_type(pages: &[Drawing]) -> f32 {
    pages.iter().map(Drawing::smallest_type).fold(f32::INFINITY, f32::min)
}
