//! A block's figures as a picture, for use away from a page: boards in rows, or a network or chart
//! with its legend.

use itertools::{Itertools, chain};

use super::{
    board::{BoardLook, turn_marker},
    legend::Legend,
    model::{Card, CardLayout, Cards, Figure, Frame, PictureFigure},
};
use crate::{
    canvas::{
        Align, Arrangement, Drawing, Ink, LEAST_TYPE, Role, Shape, Xy, allowing_for_fonts, centred,
        column, group_length, paragraph, plain, rows,
    },
    game::Position,
    words::{Phrase, Words},
};

// Cards are laid out around type of this size, and then scaled as a whole.
const TYPE_SIZE: f32 = 9.0;
const LABEL_SIZE: f32 = 10.8;
const GAP_ACROSS: f32 = 5.0;
const GAP_DOWN: f32 = 9.0;
const CARDS_MARGIN: f32 = 1.0;
/// This is just under 15 mm when the type is at its smallest.
const LEAST_BOARD: f32 = 52.0;
/// Boards shrink to put more in a row only if the figure would be taller than this many widths.
const TALLEST: f32 = 1.5;
/// The printed width, in points, of one large board that is given none.
const LONE_BOARD: f32 = 236.0;
/// TeX's bold capitals are this much wider than ours.
const WIDER_CAPITALS: f32 = 1.25;
const PICTURE_GAP: f32 = 10.0;
const PICTURE_MARGIN: f32 = 2.0;
const HEADING_SIZE: f32 = 16.0;

/// How to set a figure that stands alone.
#[derive(Clone, Copy)]
pub struct Standalone<'a> {
    pub words: &'a Words,
    /// Leaves out titles, captions and legends.
    pub is_bare: bool,
    /// Gives each round of the solver a page. Otherwise they stand one under another.
    pub has_pages: bool,
}

impl Standalone<'_> {
    /// A block makes one picture, or any number of groups of boards.
    pub fn draw(self, figures: &[Figure], arrangement: Arrangement) -> Vec<Drawing> {
        if let [Figure::Picture(picture)] = figures {
            return self.picture(picture, arrangement);
        }
        let Self { words, is_bare, .. } = self;
        let groups = figures.iter().filter_map(Figure::cards).collect();
        vec![Grid { groups, words, is_bare, has_premises: !is_bare }.draw(arrangement)]
    }

    fn picture(self, figure: &PictureFigure, arrangement: Arrangement) -> Vec<Drawing> {
        let mut pictures = self.frames(&figure.frames);
        if !self.has_pages && pictures.len() > 1 {
            let description = figure.frames[0].picture.description.clone();
            pictures = vec![Drawing { description, ..column(pictures, 2.0 * PICTURE_GAP) }];
        }
        let caption = figure.caption.as_deref().map(|caption| self.words.phrase(caption));
        let subtitle =
            Phrase::sentences(caption.into_iter().chain([figure.legend.subtitle.clone()]));
        let legend = Legend { subtitle, ..figure.legend.clone() };
        let are_slides = self.has_pages && figure.frames[0].round.is_some();
        let finish = |picture| match arrangement {
            // Even a bare picture keeps the words without which it would mislead.
            _ if self.is_bare => arrangement.scale(footnoted(picture, legend.proviso.as_ref())),
            // On a slide a legend would leave no room for the picture.
            _ if are_slides => arrangement.scale(footnoted(picture, Some(&legend.subtitle))),
            Arrangement::Natural => legend.beneath(picture),
            Arrangement::Width(width) => legend.at_width(picture, width),
            Arrangement::Landscape => legend.beside(picture),
        };
        pictures.into_iter().map(finish).collect()
    }

    /// Each frame under its heading. The headings take the same room, so that the picture stays
    /// still from one slide to the next.
    fn frames(self, frames: &[Frame]) -> Vec<Drawing> {
        let heading = |frame: &Frame| {
            let (title, _) = frame.round.as_ref().filter(|_| !self.is_bare)?;
            let width = allowing_for_fonts(frame.picture.size.x);
            Some(paragraph(plain(title, HEADING_SIZE).bold(), width))
        };
        let tallest = frames.iter().filter_map(heading).map(|it| it.size.y).fold(0.0, f32::max);
        let draw = |frame: &Frame| {
            let picture = without_links(frame.picture.clone());
            let Some((title, _)) = &frame.round else { return picture };
            let heading = heading(frame).into_iter().update(|heading| heading.size.y = tallest);
            Drawing {
                description: title.clone(),
                ..column(heading.chain([picture]), PICTURE_GAP / 2.0)
            }
        };
        frames.iter().map(draw).collect()
    }
}

fn footnoted(mut picture: Drawing, note: Option<&Phrase>) -> Drawing {
    let Some(note) = note else { return picture };
    let text = plain(note, picture.smallest_type().min(HEADING_SIZE)).inked(Ink::Muted);
    let note = paragraph(text, allowing_for_fonts(picture.size.x));
    let description = std::mem::take(&mut picture.description);
    let both = column([picture, note], PICTURE_GAP / 2.0);
    let room = both.size + Xy::new(PICTURE_MARGIN, PICTURE_MARGIN) * 2.0;
    Drawing { description, ..centred(both, room) }
}

/// Drops the unseen shapes that are there only to be clicked on a page.
fn without_links(mut picture: Drawing) -> Drawing {
    let is_link = |shape: &Shape| matches!(shape, Shape::Begin(Role::HalfOfNode(_)));
    while let Some(start) = picture.shapes.iter().rposition(is_link) {
        picture.shapes.drain(start..start + group_length(&picture.shapes[start..]));
    }
    picture
}

/// Groups of cards, one under another, with their columns in line.
struct Grid<'a> {
    groups: Vec<&'a Cards>,
    words: &'a Words,
    is_bare: bool,
    has_premises: bool,
}

impl Grid<'_> {
    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.groups.iter().flat_map(|group| &group.cards)
    }

    fn layout(&self) -> CardLayout {
        self.groups.first().map(|group| group.layout).unwrap_or_default()
    }

    fn full_board_width(&self) -> f32 {
        match self.layout() {
            CardLayout::Large => 150.0,
            CardLayout::Medium => 120.0,
            CardLayout::Answers => 100.0,
            CardLayout::Small | CardLayout::Plate => 84.0,
        }
    }

    fn draw(&self, arrangement: Arrangement) -> Drawing {
        let all = match arrangement {
            Arrangement::Natural if self.layout() == CardLayout::Large => {
                return self.draw(Arrangement::Width(LONE_BOARD));
            }
            Arrangement::Natural | Arrangement::Landscape => {
                self.in_rows(Cards::MOST_ACROSS, f32::MAX)
            }
            // A little is kept spare, lest rounding take the type under its least size.
            Arrangement::Width(width) => {
                self.fitted(0.999 * width * TYPE_SIZE / LEAST_TYPE - 2.0 * CARDS_MARGIN)
            }
        };
        let room = all.size + Xy::new(CARDS_MARGIN, CARDS_MARGIN) * 2.0;
        let description =
            Phrase::sentences(self.cards().map(|card| card.picture.description(self.words)));
        arrangement.scale(Drawing { description, ..centred(all, room) })
    }

    /// Rows no wider than `room`. If full-sized boards make too many, they shrink as far as they
    /// can without wrapping a label.
    fn fitted(&self, room: f32) -> Drawing {
        let with_boards_of = |width: f32| {
            let across = (room + GAP_ACROSS) / (width.max(self.longest_word()) + GAP_ACROSS);
            self.in_rows((across as usize).max(1), room)
        };
        let roomy = with_boards_of(self.full_board_width());
        if roomy.size.y <= TALLEST * roomy.size.x {
            return roomy;
        }
        let has_numbers = self.cards().any(|card| card.picture.look.numbers);
        let least = LEAST_BOARD + if has_numbers { 2.0 * TYPE_SIZE } else { 0.0 };
        let labels = self.cards().map(|card| room_for_label(&card.label.plain()));
        with_boards_of(labels.fold(least, f32::max).min(self.full_board_width()))
    }

    /// A spelt board is one long word, and must not be broken.
    fn longest_word(&self) -> f32 {
        let labels = self.cards().map(|card| card.label.plain()).join(" ");
        labels.split(' ').map(room_for_label).fold(0.0, f32::max)
    }

    fn in_rows(&self, most_across: usize, room: f32) -> Drawing {
        let across = self.groups.iter().map(|it| it.evenly_across(most_across)).fold(1, usize::max);
        let share = (room + GAP_ACROSS) / across as f32 - GAP_ACROSS;
        let board_width = share.clamp(LEAST_BOARD, self.full_board_width());
        let width = board_width.max(self.longest_word());
        let draw = |group: &&Cards| {
            let cards = group.cards.iter().map(|card| self.card(card, board_width, width));
            let grid = column(rows(cards, across, GAP_ACROSS), GAP_DOWN);
            self.with_words(group, grid, across as f32 * width)
        };
        column(self.groups.iter().map(draw), GAP_DOWN)
    }

    fn card(&self, card: &Card, board_width: f32, width: f32) -> Drawing {
        let mut picture = card.picture.clone();
        picture.look = picture.look.with_numbers_for(board_width, TYPE_SIZE);
        let picture = picture.draw(self.words);

        let room = allowing_for_fonts(width + GAP_ACROSS / 2.0);
        let text = |words: &str, size| plain(self.words.phrase(words), size).aligned(Align::Middle);
        let label = card.label.plain();
        let label = (!label.is_empty()).then(|| paragraph(text(&label, LABEL_SIZE).bold(), room));
        let turn = card.turn.clone().map(|(mover, turn)| turn_marker(mover, turn, TYPE_SIZE, room));
        let notes = card.notes.iter().map(|note| {
            let line = text(&note.plain(), TYPE_SIZE);
            if note.is_strong() { line.bold() } else { line }
        });
        let caption = card.caption.iter().filter(|_| !self.is_bare).map(|it| text(it, TYPE_SIZE));
        let premises = card.premises.iter().filter(|_| self.has_premises);
        let premises = premises.map(|premises| text(premises, TYPE_SIZE).inked(Ink::Muted));
        let lines = chain!(notes, caption, premises).map(|line| paragraph(line, room));
        let blocks = chain!([picture.scaled_to_width(board_width)], label, turn, lines);
        column(blocks.map(|block| centred(block, Xy::new(width, 0.0))), 0.0)
    }

    /// A heading says what its group is, so even a bare figure keeps it.
    fn with_words(&self, group: &Cards, grid: Drawing, width: f32) -> Drawing {
        let width = allowing_for_fonts(width);
        let heading = group.heading.iter().map(|it| paragraph(plain(it, LABEL_SIZE).bold(), width));
        let caption = group.caption.iter().map(|caption| self.words.phrase(caption));
        let below = Phrase::sentences(chain!(
            caption.chain(group.key.clone()).filter(|_| !self.is_bare),
            self.has_premises.then(|| group.premises.clone()),
            group.proviso.clone(),
        ));
        let below = (!below.is_empty()).then(|| paragraph(plain(below, TYPE_SIZE), width));
        column(chain!(heading, [grid], below), GAP_DOWN / 2.0)
    }
}

fn room_for_label(words: &str) -> f32 {
    plain(words, LABEL_SIZE).bold().width() * WIDER_CAPITALS
}

impl Cards {
    /// The cards as one picture, for a page whose own words say which game they are from.
    pub fn draw(&self, arrangement: Arrangement, words: &Words) -> Drawing {
        Grid { groups: vec![self], words, is_bare: false, has_premises: false }.draw(arrangement)
    }
}

impl BoardLook {
    /// A position with its name and mover beneath, to stand alone.
    pub fn draw_captioned(self, position: Position, words: &Words) -> Drawing {
        let card = Card::new(position, self, words);
        Cards::new(CardLayout::Large, vec![card]).draw(Arrangement::Natural, words)
    }
}
