//! A page with its directives worked out, ready to become HTML or Markdown.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use pulldown_cmark::{Event, TagEnd};

use super::{
    address::{MAKER_PATH, Target},
    directives::{SheetEntry, Widget},
    front_matter::FrontMatter,
    game_address::{self, PLAYABLE},
    parse::Markup,
    position_links::{position_page, under_named_rules},
};
use crate::{
    cache::Cache,
    content::Settings,
    figure::{BoardPicture, RichText},
    game::{Position, Size},
    problem::{Source, Span},
    words::{Phrase, Slot},
};

pub struct Document {
    /// The address without an extension.
    pub path: String,
    pub source: Source,
    pub front_matter: FrontMatter,
    /// From the front matter, or else the first heading, or else the file name.
    pub title: Phrase,
    /// Whether the page is in the menu, as the position pages are not.
    pub is_chapter: bool,
    pub has_heading: bool,
    /// The size of the board that takes a game's address, if the page has one.
    pub board: Option<Size>,
    /// The id that each name in a link's fragment leads to.
    pub anchors: BTreeMap<String, String>,
    /// Whatever looks like an id in the source, even in a comment or a script.
    pub mentioned_ids: HashSet<String>,
    /// In the order of the source, but with the footnotes last.
    pub pieces: Vec<(Piece, Span)>,
    pub markup: Markup,
    /// The file that each URL in the markup leads to, by its text.
    pub links: HashMap<String, Target>,
}

pub enum Piece {
    Markdown(Event<'static>),
    Inline(RichText),
    Widgets(Arc<[Widget]>),
    Mark(Mark),
}

/// The markup of tasks and footnotes, which has words and ids of its own.
pub enum Mark {
    /// A tick box, and whether it is ticked.
    Task(bool),
    /// A footnote's number in the text. `note` is the id that it leads to.
    FootnoteReference {
        number: usize,
        label: String,
        id: String,
        note: String,
    },
    NotesStart,
    NoteStart(String),
    LinksBack {
        number: usize,
        calls: Vec<String>,
    },
    NoteEnd,
    NotesEnd,
}

/// What the pages of a site have in common.
pub struct SiteContext<'a> {
    pub settings: &'a Settings,
    /// In reading order.
    pub chapters: Vec<&'a Document>,
    /// The page that lists every chapter, if the menu cannot.
    pub full_list: Option<&'a Document>,
    /// The page with a board to play on, if there is one.
    pub playable: Option<&'a Document>,
    pub sheets: &'a [SheetEntry],
    pub stylesheets: Vec<String>,
    /// Whether the whole text is at [`BOOK_PATH`], as it is unless an author has taken that name.
    pub has_book: bool,
    /// Whether the sheet maker is at [`MAKER_PATH`].
    pub has_maker: bool,
    /// The SVG of each board that a page has shown.
    pub boards: Cache<BoardPicture, Arc<str>>,
}

/// Chapters that stand together in the menu and the contents.
pub struct Group<'a> {
    pub heading: Option<&'a String>,
    pub first_number: usize,
    pub chapters: Vec<&'a Document>,
}

impl<'a> Group<'a> {
    /// A chapter that names no group stays in that of the chapter before it.
    fn all(chapters: impl Iterator<Item = &'a Document>) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for (number, chapter) in (1..).zip(chapters) {
            let heading = chapter.front_matter.group.as_ref();
            match groups.last_mut() {
                Some(group) if heading.is_none() || heading == group.heading => {
                    group.chapters.push(chapter)
                }
                _ => groups.push(Self { heading, first_number: number, chapters: vec![chapter] }),
            }
        }
        groups
    }
}

impl SiteContext<'_> {
    pub fn menu(&self, length: usize) -> Vec<Group<'_>> {
        Group::all(self.chapters.iter().copied().take(length))
    }

    /// Every chapter but the one that lists them.
    pub fn contents(&self, list: &Document) -> Vec<Group<'_>> {
        Group::all(self.chapters.iter().copied().filter(|chapter| chapter.path != list.path))
    }

    /// A sentence that links to the sheet maker, if there is one.
    pub fn offer_of_maker(&self) -> Option<RichText> {
        let words = &self.settings.words;
        let link = RichText::link(words.maker_offer_link(), MAKER_PATH);
        self.has_maker.then(|| RichText::filled(words.maker_offer(Slot(0)), &[link]))
    }

    /// Where the site shows a position: on its page, or else on the playable board.
    pub fn place_of(&self, position: Position) -> Option<Target> {
        let position = under_named_rules(position)?;
        position_page(position).or_else(|| {
            let playable = self.playable.filter(|_| PLAYABLE.contains(&position.size()))?;
            Some(Target { path: playable.html_path(), suffix: game_address::for_study(position) })
        })
    }

    /// Where the game begins, if a link is to one.
    pub fn start_of_game(&self, target: &Target) -> Option<Position> {
        let fragment = target.suffix.strip_prefix('#').filter(|fragment| fragment.contains('='))?;
        let page = self.chapters.iter().find(|page| page.html_path() == target.path)?;
        game_address::read(fragment, page.board).ok()?
    }
}

impl Piece {
    /// The piece as text, if that is all that it is.
    pub fn prose(&self) -> Option<&str> {
        match self {
            Self::Markdown(Event::Text(text)) => Some(text),
            Self::Markdown(Event::SoftBreak) => Some("\n"),
            _ => None,
        }
    }
}

impl Document {
    pub fn html_path(&self) -> String {
        format!("{}.html", self.path)
    }

    /// The content file behind this page, unless it is generated.
    pub fn origin(&self) -> Option<&str> {
        Some(self.source.file.as_str()).filter(|file| !file.is_empty())
    }

    pub fn widgets(&self) -> impl Iterator<Item = &Widget> {
        self.widgets_with_places().map(|(_, widget, _)| widget)
    }

    /// Each widget, with the index of its piece and the place of its block in the source.
    pub fn widgets_with_places(&self) -> impl Iterator<Item = (usize, &Widget, &Span)> {
        self.pieces.iter().enumerate().flat_map(|(index, (piece, span))| {
            let widgets = match piece {
                Piece::Widgets(widgets) => &widgets[..],
                _ => &[],
            };
            widgets.iter().map(move |widget| (index, widget, span))
        })
    }
}

/// What is inside a heading, given the pieces that follow its start.
pub fn inside_heading(pieces: &[(Piece, Span)]) -> &[(Piece, Span)] {
    let is_end = |(piece, _): &(Piece, Span)| {
        matches!(piece, Piece::Markdown(Event::End(TagEnd::Heading(_))))
    };
    pieces.split(is_end).next().unwrap_or_default()
}

/// The words of some pieces, without their markup.
pub fn plain_text(pieces: &[(Piece, Span)]) -> String {
    let mut text = String::new();
    for (piece, _) in pieces {
        match piece {
            Piece::Markdown(
                Event::Text(words)
                | Event::Code(words)
                | Event::InlineMath(words)
                | Event::DisplayMath(words),
            ) => text += words,
            Piece::Markdown(Event::SoftBreak | Event::HardBreak) => text.push(' '),
            Piece::Inline(rich) => text += &rich.plain(),
            Piece::Markdown(_) | Piece::Widgets(_) | Piece::Mark(_) => {}
        }
    }
    text.trim().to_owned()
}
