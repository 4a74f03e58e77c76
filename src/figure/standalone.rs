//! A block's figures as a picture, for use away from a page: boards in rows, or a network or chart
//! with its legend.

use itertools::Itertools;

use super::{
    legend::Legend,
    model::{Card, CardLayout, Cards, Figure, Frame, PictureFigure, evenly_across},
};
use crate::{
    canvas::{
        Align, Arrangement, Drawing, Ink, LEAST_TYPE, Role, Shape, Xy, allowing_for_fonts, centred,
        column, group_length, paragraph, plain, rows,
    },
    words::{Phrase, Words},
};

const GAP_ACROSS: f32 = 5.0;
const GAP_DOWN: f32 = 9.0;
const CARDS_MARGIN: f32 = 1.0;
const TYPE_SIZE: f32 = 9.0;
const LABEL_SIZE: f32 = 10.8;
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
    /// A block makes one table, one picture, or any number of groups of boards. A table is not
    /// drawn.
    pub fn draw(self, figures: &[Figure], arrangement: Arrangement) -> Vec<Drawing> {
        let mut groups = Vec::new();
        for figure in figures {
            match figure {
                Figure::Picture(picture) => return self.picture(picture, arrangement),
                Figure::Cards(group) => groups.push(group),
                Figure::Table(_) => {}
            }
        }
        vec![self.cards(&groups, arrangement)]
    }

    /// The groups one under another, with their columns in line.
    pub(super) fn cards(self, groups: &[&Cards], arrangement: Arrangement) -> Drawing {
        let mut blocks = Vec::new();
        let drawn = groups.iter().map(|group| self.each_card(group)).collect_vec();
        let most_across = match arrangement {
            Arrangement::Width(width) => Some(most_across(drawn.iter().flatten(), width)),
            Arrangement::Natural | Arrangement::Landscape => None,
        };
        for (group, cards) in groups.iter().zip(drawn) {
            let across =
                most_across.map_or(group.across(), |most| evenly_across(cards.len(), most));
            blocks.push(self.with_words(group, column(rows(cards, across, GAP_ACROSS), GAP_DOWN)));
        }
        let all = column(blocks, GAP_DOWN);
        let room = all.size + Xy::new(CARDS_MARGIN, CARDS_MARGIN) * 2.0;
        let cards = groups.iter().flat_map(|group| &group.cards);
        let description = Phrase::sentences(cards.map(|card| card.picture.description.clone()));
        arrangement.scale(Drawing { description, ..centred(all, room) })
    }

    fn each_card(self, group: &Cards) -> Vec<Drawing> {
        let board_width: f32 = match group.layout {
            CardLayout::Large => 150.0,
            CardLayout::Medium => 120.0,
            CardLayout::Answers => 100.0,
            CardLayout::Small | CardLayout::Plate => 84.0,
        };
        // A spelt board is one long word, and must not be broken.
        let longest_word = group.cards.iter().map(longest_word_of_label).fold(0.0, f32::max);
        let width = board_width.max(longest_word * WIDER_CAPITALS);
        group.cards.iter().map(|card| self.card(card, board_width, width)).collect()
    }

    fn card(self, card: &Card, board_width: f32, width: f32) -> Drawing {
        let text = |words: &str, size| plain(self.words.phrase(words), size).aligned(Align::Middle);
        let mut lines = vec![text(&card.label.plain(), LABEL_SIZE).bold()];
        lines.extend(card.turn.iter().map(|(_, turn)| text(turn, TYPE_SIZE)));
        for note in &card.notes {
            let line = text(&note.plain(), TYPE_SIZE);
            lines.push(if note.is_strong() { line.bold() } else { line });
        }
        lines.extend(self.unless_bare(&card.caption).map(|caption| text(caption, TYPE_SIZE)));

        let mut blocks = vec![card.picture.clone().scaled_to_width(board_width)];
        for line in lines {
            blocks.push(paragraph(line, allowing_for_fonts(width + GAP_ACROSS)));
        }
        column(blocks.into_iter().map(|block| centred(block, Xy::new(width, 0.0))), 0.0)
    }

    /// A heading says what its group is, so even a bare figure keeps it.
    fn with_words(self, group: &Cards, grid: Drawing) -> Drawing {
        let width = allowing_for_fonts(grid.size.x);
        let heading = group.heading.as_ref().map(|heading| plain(heading, LABEL_SIZE).bold());
        let caption = self.unless_bare(&group.caption).map(|caption| self.words.phrase(caption));
        let key = group.key.clone().filter(|_| !self.is_bare);
        let below = Phrase::sentences([caption, key, group.proviso.clone()].into_iter().flatten());
        let blocks = [
            heading.map(|heading| paragraph(heading, width)),
            Some(grid),
            (!below.is_empty()).then(|| paragraph(plain(below, TYPE_SIZE), width)),
        ];
        column(blocks.into_iter().flatten(), GAP_DOWN / 2.0)
    }

    fn unless_bare(self, caption: &Option<String>) -> Option<&str> {
        caption.as_deref().filter(|_| !self.is_bare)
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

fn longest_word_of_label(card: &Card) -> f32 {
    let width = |word| plain(word, LABEL_SIZE).bold().width();
    card.label.plain().split(' ').map(width).fold(0.0, f32::max)
}

/// How many cards fit across a width when they are shrunk as far as their type allows.
fn most_across<'a>(cards: impl Iterator<Item = &'a Drawing> + Clone, width: f32) -> usize {
    let smallest_type = cards.clone().map(Drawing::smallest_type).fold(TYPE_SIZE, f32::min);
    let card_width = cards.map(|card| card.size.x).fold(0.0, f32::max);
    let room = width * smallest_type / LEAST_TYPE - 2.0 * CARDS_MARGIN;
    (((room + GAP_ACROSS) / (card_width + GAP_ACROSS)) as usize).max(1)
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
