//! What every page of a sheet has: margins, a heading, a footer, and room for the rest.

use super::wording;
use crate::{
    content::sheet::{Kind, Paper, Sheet},
    drawing::{Align, Drawing, Ink, Style, Text},
    layout::Xy,
    words::Words,
};

/// 14 mm.
const MARGIN: f32 = 40.0;
const FOOTER: f32 = 20.0;

pub fn page_size(paper: Paper) -> Xy {
    match paper {
        Paper::A4 => Xy::new(595.276, 841.89),
        Paper::Letter => Xy::new(612.0, 792.0),
    }
}

/// A rectangle on a page.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Xy,
    pub size: Xy,
}

/// What stands at the top of a page, under the title.
#[derive(Clone, Copy)]
pub enum Heading<'a> {
    Plain(&'a str),
    /// Instructions, after lines for a name and the date.
    Worksheet(&'a str),
    Key(&'a str),
}

/// How to share a page among items.
#[derive(Clone, Copy)]
pub struct Grid {
    pub usual_per_page: usize,
    /// The width of an item over its height.
    pub shape: f32,
}

pub struct Booklet<'a> {
    pub sheet: &'a Sheet,
    pub words: &'a Words,
    pub page_size: Xy,
    pages: Vec<Drawing>,
}

impl<'a> Booklet<'a> {
    pub fn new(sheet: &'a Sheet, paper: Paper, words: &'a Words) -> Self {
        Self { sheet, words, page_size: page_size(paper), pages: Vec::new() }
    }

    /// Starts a page, and returns it with the area that is left under its heading.
    pub fn page(&mut self, heading: Heading) -> (&mut Drawing, Area) {
        let title = wording::title(self.sheet);
        let mut page =
            Drawing { description: title.clone().into(), ..Drawing::new(self.page_size) };
        let width = self.page_size.x - 2.0 * MARGIN;
        let at = |down| Xy::new(MARGIN, down);
        let mut down = MARGIN - 4.0;
        down += page.paragraph(Text::new(title, at(down), 22.0).bold(), Xy::new(width, 60.0));
        let game = format!("Mū Tōrere · {} rules", self.sheet.rules);
        page.text(Text::new(game, at(down + 11.0), 11.0));
        if let Heading::Key(_) = heading {
            page.text(
                Text::new("Answer key", Xy::new(MARGIN + width, down + 11.0), 13.0)
                    .bold()
                    .aligned(Align::End),
            );
        }
        if let Heading::Worksheet(_) = heading {
            let left = MARGIN + width - 350.0;
            blank_to_fill(&mut page, "Name", Xy::new(left, down + 11.0), 225.0);
            blank_to_fill(&mut page, "Date", Xy::new(left + 235.0, down + 11.0), 115.0);
        }
        down += 21.0;
        page.line([at(down), Xy::new(MARGIN + width, down)], Style::line(Ink::Text, 1.0));
        let (Heading::Plain(words) | Heading::Worksheet(words) | Heading::Key(words)) = heading;
        if !words.is_empty() {
            down +=
                6.0 + page.paragraph(Text::new(words, at(down + 6.0), 11.0), Xy::new(width, 76.0));
        }
        down += 8.0;
        let body = Area {
            corner: at(down),
            size: Xy::new(width, self.page_size.y - MARGIN - FOOTER - down),
        };
        (self.pages.push_mut(page), body)
    }

    /// Gives each item a cell, on as many pages as it takes. `draw` gets each item's number too.
    pub fn grid<T>(
        &mut self,
        heading: Heading,
        grid: Grid,
        items: &[T],
        draw: impl Fn(&mut Drawing, Area, usize, &T),
    ) {
        let is_key = matches!(heading, Heading::Key(_));
        let per_page = self.sheet.per_page.filter(|_| !is_key).unwrap_or(grid.usual_per_page);
        let mut numbers = 1..;
        for chunk in items.chunks(per_page) {
            let (page, body) = self.page(heading);
            for (item, (cell, number)) in
                chunk.iter().zip(body.cells(per_page, grid.shape).zip(&mut numbers))
            {
                draw(page, cell, number, item);
            }
        }
    }

    pub fn finish(mut self) -> Vec<Drawing> {
        let count = self.pages.len();
        let mut note = format!("Mū Tōrere on {} points", self.sheet.size.points());
        if matches!(self.sheet.kind, Kind::Symmetry | Kind::Puzzles | Kind::Network) {
            note += &format!(" · seed {}", self.sheet.seed);
        }
        if matches!(self.sheet.kind, Kind::Positions | Kind::Cards | Kind::Network) {
            note += " · notation by George Jelliss";
        }
        for (number, page) in (1..).zip(&mut self.pages) {
            let baseline = page.size.y - MARGIN;
            page.text(Text::new(&note, Xy::new(MARGIN, baseline), 8.5));
            let folio = Text::new(
                format!("Page {number} of {count}"),
                Xy::new(page.size.x - MARGIN, baseline),
                8.5,
            );
            page.text(folio.aligned(Align::End));
        }
        self.pages
    }
}

/// A label and a line to write on, `width` long together.
pub fn blank_to_fill(page: &mut Drawing, label: &str, at: Xy, width: f32) {
    let text = Text::new(label, at, f32::min(11.0, width / 9.0));
    let ends = [text.width() + 4.0, width].map(|across| at + Xy::new(across, 1.5));
    page.line(ends, Style::line(Ink::Text, 0.6));
    page.text(text);
}

impl Area {
    /// The point at fractions of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Xy {
        self.corner + Xy::new(self.size.x * across, self.size.y * down)
    }

    /// The part between fractions of the way across, and of the way down.
    pub fn part(self, across: [f32; 2], down: [f32; 2]) -> Self {
        let corner = self.at(across[0], down[0]);
        Self { corner, size: self.at(across[1], down[1]) - corner }
    }

    pub fn inset(self, by: f32) -> Self {
        Self { corner: self.corner + Xy::new(by, by), size: self.size - Xy::new(by, by) * 2.0 }
    }

    pub fn fit(self, page: &mut Drawing, picture: Drawing) {
        page.fit(picture, self.corner, self.size);
    }

    /// Draws a box just inside the area, and returns the room within it.
    pub fn framed(self, page: &mut Drawing) -> Self {
        let gap = self.size.x.min(self.size.y) * 0.025;
        let frame = self.inset(gap);
        page.rounded_box(frame.corner, frame.size, 6.0, Style::line(Ink::Muted, 0.6));
        frame.inset(gap * 1.6)
    }

    /// Divides the area in the way that makes items of a given shape largest.
    fn cells(self, count: usize, shape: f32) -> impl Iterator<Item = Self> {
        let cell = |columns: usize| {
            Xy::new(self.size.x / columns as f32, self.size.y / count.div_ceil(columns) as f32)
        };
        let item_width =
            |&columns: &usize| f32::min(cell(columns).x, cell(columns).y * shape) as u32;
        let columns = (1..=count).rev().max_by_key(item_width).unwrap_or(1);
        let size = cell(columns);
        (0..count).map(move |index| {
            let offset =
                Xy::new((index % columns) as f32 * size.x, (index / columns) as f32 * size.y);
            Self { corner: self.corner + offset, size }
        })
    }
}
