//! Writes a figure as a file of its own, with the back end for its format.

use super::{format::Format, pdf, png, svg, table::table_file, tikz};
use crate::{
    canvas::{Arrangement, Drawing, Paper, PrintedSize, TEXT_OF_A_PAGE, Xy},
    figure::{Figure, Standalone},
    problem::{Checked, Problem, Warned},
    words::Words,
};

/// How a figure is to be written.
#[derive(Clone, Copy)]
pub struct FigureFile {
    pub format: Format,
    pub size: PrintedSize,
    /// Leaves out titles, captions and legends.
    pub is_bare: bool,
}

impl FigureFile {
    /// The whole figure, at its natural size.
    pub fn new(format: Format) -> Self {
        Self { format, size: PrintedSize::Natural, is_bare: false }
    }

    /// The whole figure, as wide as the text of a page if it suits that width.
    pub fn for_a_page(format: Format, figures: &[Figure], words: &Words) -> Self {
        let natural = Self::new(format);
        if let [Figure::Table(_)] = figures {
            return natural;
        }
        let size = PrintedSize::Width(TEXT_OF_A_PAGE.x);
        let trial = size.fit(|arrangement| natural.standalone(words).draw(figures, arrangement));
        if trial.warnings.is_empty() { Self { size, ..natural } } else { natural }
    }

    fn standalone(self, words: &Words) -> Standalone<'_> {
        Standalone { words, is_bare: self.is_bare, has_pages: self.format == Format::Pdf }
    }

    pub fn write(self, figures: &[Figure], words: &Words) -> Checked<Vec<u8>> {
        let Self { format, size, is_bare } = self;
        let is_empty =
            |figure: &Figure| matches!(figure, Figure::Cards(group) if group.cards.is_empty());
        let draw = |arrangement| self.standalone(words).draw(figures, arrangement);
        match figures {
            [Figure::Table(_)] if size != PrintedSize::Natural => {
                let problem = Problem::new("a table has no width or height to set");
                Err(problem.help("leave out `--width` and `--height`").into())
            }
            [Figure::Table(table)] => table_file(table, format, is_bare, words),
            _ if figures.iter().all(is_empty) => {
                Err(Problem::new("this figure has nothing to show").into())
            }
            _ => picture_file(draw, format, size, words),
        }
    }
}

/// Writes a drawing in any of the picture formats. Only a PDF may have more than one page.
pub fn picture_file(
    draw: impl Fn(Arrangement) -> Vec<Drawing>,
    format: Format,
    size: PrintedSize,
    words: &Words,
) -> Checked<Vec<u8>> {
    let Warned { value: pages, warnings: mut problems } = size.fit(draw);
    let pages: Vec<Drawing> = pages.into_iter().map(|page| page.with_font_of(words)).collect();
    let drawing = &pages[0];
    if format.is_for_tex() {
        problems.append(tikz::check(drawing));
    }
    let is_natural = size == PrintedSize::Natural;
    let bytes = match format {
        Format::Svg if is_natural => svg::file(drawing, words).into(),
        Format::Svg => svg::file_for_print(drawing, words).into(),
        Format::Pdf if is_natural => {
            pdf::figure(pages.into_iter().map(shrunk_to_a4).collect(), words)?
        }
        Format::Pdf => pdf::figure(pages, words)?,
        Format::Png if is_natural => png::file(drawing, png::DEFAULT_DPI, words)?,
        Format::Png => png::file(drawing, png::LINE_ART_DPI, words)?,
        Format::Tikz => tikz::picture(drawing).into(),
        Format::Tex => tikz::document(drawing).into(),
        Format::Dot | Format::Json | Format::Csv | Format::Graphml | Format::Md => {
            return Err(format.cannot_hold("a picture", &Format::PICTURES).into());
        }
    };
    problems.into_checked(bytes)
}

/// The figure no larger than A4, unless that would make it unreadable.
fn shrunk_to_a4(drawing: Drawing) -> Drawing {
    let a4 = Paper::A4.size();
    let scale = f32::max(drawing.scale_to_fit(a4), drawing.scale_to_fit(Xy::new(a4.y, a4.x)));
    if (0.4..1.0).contains(&scale) { drawing.scaled(scale) } else { drawing }
}
