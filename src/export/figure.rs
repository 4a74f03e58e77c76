//! Writes a figure as a file of its own, with the back end for its format.

use super::{
    format::{Format, render},
    pdf, png, svg,
    table::table_file,
    tikz,
};
use crate::{
    canvas::{Arrangement, Drawing, Paper, PrintedSize},
    figure::{Figure, Standalone},
    problem::{Checked, Problem, Problems, Warned},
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
        Self { format, size: PrintedSize::default(), is_bare: false }
    }

    pub fn write(self, figures: &[Figure], words: &Words) -> Checked<Vec<u8>> {
        let Self { format, size, is_bare } = self;
        let standalone = Standalone { words, is_bare, has_pages: format == Format::Pdf };
        match figures {
            [Figure::Table(_)] if !size.is_natural() => {
                let problem = Problem::new("a table has no width or height to set");
                Err(problem.help("leave out `--width` and `--height`").into())
            }
            [Figure::Table(table)] => table_file(table, format, is_bare, words),
            _ if figures.iter().all(Figure::is_empty) => {
                Err(Problem::new("this figure has nothing to show").into())
            }
            _ => {
                let Warned { value: pages, mut warnings } =
                    size.fit(|arrangement| standalone.draw(figures, arrangement));
                let file = self.write_pages(pages, words)?;
                warnings.append(file.warnings);
                warnings.into_checked(file.value)
            }
        }
    }

    /// Only a PDF may have more than one page.
    fn write_pages(self, pages: Vec<Drawing>, words: &Words) -> Checked<Vec<u8>> {
        let Self { format, size, .. } = self;
        let pages: Vec<Drawing> = pages.into_iter().map(|page| page.with_font_of(words)).collect();
        let drawing = &pages[0];
        let problems = if format.is_for_tex() { tikz::check(drawing) } else { Problems::default() };
        let bytes = match format {
            Format::Svg if size.is_natural() => svg::file(drawing, words).into(),
            Format::Svg => svg::file_for_print(drawing, words).into(),
            Format::Pdf if size.is_natural() => {
                pdf::figure(pages.into_iter().map(shrunk_to_a4).collect(), words)?
            }
            Format::Pdf => pdf::figure(pages, words)?,
            Format::Png if size.is_natural() => png::file(drawing, png::DEFAULT_DPI, words)?,
            Format::Png => png::file(drawing, png::LINE_ART_DPI, words)?,
            Format::Tikz | Format::Tex => {
                render(&tikz::Tikz { drawing, is_document: format == Format::Tex }).into()
            }
            _ => return Err(format.cannot_hold("a picture", &Format::PICTURES).into()),
        };
        problems.into_checked(bytes)
    }
}

/// The files that a site offers for a figure. A format that fails is left out, as PDF is when the
/// font lacks a letter. Warnings are dropped, as they are for whoever compiles the file.
pub fn download_files(figures: &[Figure], words: &Words) -> Vec<(Format, Vec<u8>)> {
    let offer = |format, file: Checked<Vec<u8>>| Some((format, file.ok()?.value));
    if let [Figure::Table(table)] = figures {
        // The Markdown edition has each table as Markdown already.
        let write = |format| offer(format, table_file(table, format, false, words));
        return [Format::Csv, Format::Tex].into_iter().filter_map(write).collect();
    }
    if figures.iter().all(Figure::is_empty) {
        return Vec::new();
    }
    // A picture is as wide as the text of a page, if it suits that width.
    let lay_out = |has_pages| {
        let draw = |it| Standalone { words, is_bare: false, has_pages }.draw(figures, it);
        let size = PrintedSize::across_pages(1.0);
        match size.fit(draw) {
            Warned { value, warnings } if warnings.is_empty() => (value, size),
            _ => (draw(Arrangement::Natural), PrintedSize::default()),
        }
    };
    let paged = lay_out(true);
    let whole = if paged.0.len() == 1 { paged.clone() } else { lay_out(false) };
    let layouts = [(Format::Pdf, paged), (Format::Svg, whole.clone()), (Format::Tikz, whole)];
    let write = |(format, (pages, size))| {
        offer(format, FigureFile { format, size, is_bare: false }.write_pages(pages, words))
    };
    layouts.into_iter().filter_map(write).collect()
}

/// The figure no larger than A4, unless that would make it unreadable.
fn shrunk_to_a4(drawing: Drawing) -> Drawing {
    let scale = drawing.scale_to_fit(Paper::A4.size_for(drawing.size));
    if (0.4..1.0).contains(&scale) { drawing.scaled(scale) } else { drawing }
}
