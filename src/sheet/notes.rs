//! Sets a teacher's notes on pages. A site takes their words from one of its own pages.

use itertools::Itertools;

use super::{
    elements::{SMALL, paragraphs, ruled_line, ruled_table, subtitle},
    pages::{Footer, Heading, PORTRAIT, PageStack, Pages, Printable, SheetPage},
};
use crate::{
    canvas::{
        Arrangement, Drawing, Ink, Paper, Style, Text, Xy, centred, column, paragraph, plain, row,
        space,
    },
    export::column_shares,
    figure::Cards,
    options::BoardStyle,
    problem::Problem,
    words::{Phrase, Words},
};

const WIDTH: f32 = PORTRAIT.x;
const TYPE_SIZE: f32 = 10.0;
const INDENT: f32 = 14.0;
/// The width of the column for a paragraph's bold opening words.
const LEAD_WIDTH: f32 = 70.0;
/// A longer table is set as several, so that a page can end between them.
const TABLE_ROWS: usize = 24;

#[derive(Clone)]
pub struct Notes {
    pub title: Phrase,
    pub blocks: Vec<NoteBlock>,
}

#[derive(Clone)]
pub enum NoteBlock {
    Heading(String),
    Paragraph(NoteParagraph),
    /// The first row is the head.
    Table(Vec<Vec<Phrase>>),
    /// A line across the page.
    Rule,
    Boards {
        shown: Drawing,
        /// What takes their place in the unit that is on the star.
        on_star: Drawing,
    },
}

/// The font has no italic, so emphasis at either end of a paragraph is shown by its place.
#[derive(Clone, Default)]
pub struct NoteParagraph {
    /// How many lists and quotations it is inside.
    pub depth: usize,
    pub marker: Option<ListMarker>,
    /// If it is a task with a box, whether that is ticked.
    pub task: Option<bool>,
    /// Opening words in bold, which stand in the margin.
    pub lead: String,
    pub text: String,
    /// Closing words in italic, such as the answer to a question, which take a line of their own.
    pub reply: String,
}

#[derive(Clone, Copy)]
pub enum ListMarker {
    Bullet,
    Number(usize),
}

impl Notes {
    /// A file that holds only these notes.
    pub fn print(&self, words: &Words) -> Result<Printable, Problem> {
        let pages = self.lay_out(words)?;
        let mut stack = PageStack::new(false);
        stack.add(&pages);
        Ok(stack.print(&self.title, Paper::A4, words))
    }

    /// The same notes, with every board drawn as a star.
    pub fn on_star(&self) -> Self {
        let mut notes = self.clone();
        for block in &mut notes.blocks {
            if let NoteBlock::Boards { shown, on_star } = block {
                std::mem::swap(shown, on_star);
            }
        }
        notes
    }

    pub(super) fn lay_out(&self, words: &Words) -> Result<Vec<SheetPage>, Problem> {
        let mut groups: Vec<Vec<Drawing>> = Vec::new();
        let mut follows_heading = false;
        for block in &self.blocks {
            for drawing in block.draw(words) {
                // A heading stays with what follows it, and a picture with what leads up to it.
                let is_joined = follows_heading || matches!(block, NoteBlock::Boards { .. });
                match groups.last_mut().filter(|_| is_joined) {
                    Some(group) => group.push(drawing),
                    None => groups.push(vec![drawing]),
                }
                follows_heading = matches!(block, NoteBlock::Heading(_));
            }
        }
        if groups.is_empty() {
            groups.push(vec![Drawing::default()]);
        }

        let for_pupils = vec![words.sheet_notes_footer(), words.sheet_credit()];
        let footer = Footer { for_pupils, for_teachers: Vec::new() };
        let mut pages = Pages::new(self.title.clone(), footer, words)?;
        pages.gap = 3.0;
        pages.flow_groups(&Heading::default(), groups);
        Ok(pages.finished)
    }
}

impl NoteBlock {
    /// A figure's boards, between half as wide as the page and as wide.
    pub fn boards(group: &Cards, words: &Words) -> Self {
        // At their natural size, the numbers round a board are too small to photocopy.
        let width = group.draw(Arrangement::Natural, words).size.x * 1.15;
        let arrangement = Arrangement::Width(width.clamp(WIDTH / 2.0, WIDTH));
        let mut stars = group.clone();
        for card in &mut stars.cards {
            card.picture.look.style = BoardStyle::Star;
        }
        let [shown, on_star] = [group, &stars].map(|group| group.draw(arrangement, words));
        Self::Boards { shown, on_star }
    }

    fn draw(&self, words: &Words) -> Vec<Drawing> {
        match self {
            Self::Heading(text) => {
                let heading = paragraph(Text { size: 11.5, ..subtitle(words.phrase(text)) }, WIDTH);
                vec![column([space(0.0, 4.0), heading], 0.0)]
            }
            Self::Paragraph(paragraph) => paragraph.draw(words),
            Self::Table(rows) => tables(rows),
            Self::Rule => {
                vec![column([space(0.0, 0.0), ruled_line(WIDTH, 0.6), space(0.0, 0.0)], 3.0)]
            }
            Self::Boards { shown, .. } => vec![centred(shown.clone(), Xy::new(WIDTH, 0.0))],
        }
    }
}

impl NoteParagraph {
    fn draw(&self, words: &Words) -> Vec<Drawing> {
        let mut margin = vec![self.margin(words)];
        let set = |text: &str| plain(words.phrase(text.trim()), TYPE_SIZE);
        let lead = set(&self.lead).bold();
        let is_lead_in_margin = !lead.words.is_empty() && lead.width() < LEAD_WIDTH - 4.0;
        let mut lines = Vec::new();
        if is_lead_in_margin {
            margin.push(paragraph(lead, LEAD_WIDTH));
        } else {
            lines.extend(paragraphs(lead, WIDTH - margin[0].size.x));
        }
        let margin = row(margin, 0.0);
        let width = WIDTH - margin.size.x;
        lines.extend(paragraphs(set(&self.text), width));
        let reply = paragraphs(set(&self.reply).inked(Ink::Muted), width - INDENT);
        lines.extend(reply.into_iter().map(|line| row([space(INDENT, 0.0), line], 0.0)));
        vec![row([margin, column(lines, 0.0)], 0.0)]
    }

    /// Its indent, which ends with any bullet, number or box.
    fn margin(&self, words: &Words) -> Drawing {
        let marker = match self.marker {
            Some(ListMarker::Number(number)) => {
                let number = plain(words.sheet_item(number), TYPE_SIZE).within(INDENT - 0.1);
                paragraph(number, INDENT)
            }
            Some(ListMarker::Bullet) if self.task.is_none() => {
                paragraph(plain("•", TYPE_SIZE), INDENT)
            }
            // A task's box takes the bullet's place.
            Some(ListMarker::Bullet) | None => Drawing::default(),
        };
        let outer_levels = self.depth.saturating_sub(self.marker.is_some().into());
        let indent = space((INDENT * outer_levels as f32).min(WIDTH / 2.0), 0.0);
        let tick_box = self.task.map(|is_done| tick_box(is_done, words));
        row([indent, marker].into_iter().chain(tick_box), 0.0)
    }
}

fn tick_box(is_done: bool, words: &Words) -> Drawing {
    let mut picture = space(INDENT, TYPE_SIZE);
    picture.rounded_box(Xy::new(0.0, 2.5), Xy::new(8.0, 8.0), 1.0, Style::line(Ink::Text, 0.6));
    if is_done {
        let tick = [Xy::new(1.8, 6.6), Xy::new(3.4, 8.6), Xy::new(6.4, 4.3)];
        picture.line(tick, Style::line(Ink::Text, 1.2));
    }
    let description = if is_done { words.task_done() } else { words.task_to_do() };
    Drawing { description, ..picture }
}

fn tables(rows: &[Vec<Phrase>]) -> Vec<Drawing> {
    let Some((head, body)) = rows.split_first() else { return Vec::new() };
    let cells =
        rows.iter().map(|row| row.iter().map(with_long_words_split).collect()).collect_vec();
    // The columns are measured in a larger type than they are set in, to allow for the bold head.
    let shares = column_shares(&cells, head.len(), WIDTH / TYPE_SIZE);
    let widths = shares.iter().map(|share| share * WIDTH).collect_vec();
    let table = |rows: &[Vec<Phrase>]| {
        let table =
            ruled_table(&widths, 0.0, head.clone(), rows.to_vec(), |cell| plain(cell, SMALL));
        column([space(0.0, 0.0), table, space(0.0, 0.0)], 3.0)
    };
    if body.is_empty() { vec![table(body)] } else { body.chunks(TABLE_ROWS).map(table).collect() }
}

/// A web address can wrap, so its column need not squeeze the others to keep it whole.
fn with_long_words_split(cell: &Phrase) -> String {
    const LONGEST_WORD: usize = 30;
    let letters = cell.chars().collect_vec();
    let words = letters.split(|&letter| letter == ' ');
    words.flat_map(|word| word.chunks(LONGEST_WORD)).map(String::from_iter).join(" ")
}
