//! Puts the engine's answers in place of a page's directives.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use pulldown_cmark::{Event, Tag, TagEnd};
use rayon::prelude::*;

use super::{
    directives::Widget,
    document::{Document, Mark, Piece},
    footnotes,
    headings::{Heading, Ids, give_ids},
    parse::{ParsedPage, ParsedPiece},
    raw_html,
};
use crate::{
    cache::Cache,
    figure::{Context, Figure, RichText},
    problem::{Problem, Problems, Span},
};

/// The id of the menu in `templates/html/page.html`.
const MENU_ID: &str = "site-menu";

/// Makes documents of parsed pages, and works out a directive once however many pages have it.
pub struct Expander<'a> {
    context: &'a Context<'a>,
    inlines: Answers<RichText>,
    blocks: Answers<Arc<[Widget]>>,
}

/// The key is a directive as it was typed.
type Answers<T> = Cache<String, Result<T, Problem>>;

impl<'a> Expander<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { context, inlines: Cache::default(), blocks: Cache::default() }
    }

    pub fn documents(&self, pages: Vec<ParsedPage>) -> Vec<(Document, Problems)> {
        pages.into_par_iter().with_max_len(1).map(|page| self.document(page)).collect()
    }

    pub fn document(&self, page: ParsedPage) -> (Document, Problems) {
        let board = page.board();
        let mut problems = Problems::default();
        let mut ids = Ids::default();
        ids.claim(MENU_ID);
        claim_ids_in_html(&page, &mut ids, &mut problems);

        let ParsedPage { path, source, front_matter, is_chapter, pieces, markup } = page;
        let mut pieces = self.pieces(pieces, &source.text, &mut problems);
        claim_ids_in_widgets(&pieces, &mut ids, &mut problems);
        let headings = Heading::all_in(&pieces);
        let mut anchors = give_ids(&headings, &mut pieces, &mut ids, &mut problems);
        let pieces = footnotes::gather(pieces, &mut ids, &mut problems);
        let named = markup.tags.iter().filter_map(|tag| Some(tag.attribute("name")?.value.clone()));
        anchors.extend(named.chain(ids.taken).map(|id| (id.clone(), id)));

        let leading = Heading::leading(&headings);
        let title = front_matter.title.clone().unwrap_or_else(|| match leading {
            Some(heading) => heading.as_title(&mut problems).into(),
            None => path.rsplit('/').next().unwrap_or_default().into(),
        });
        let problems = source.place(problems);
        let document = Document {
            has_heading: leading.is_some_and(|heading| heading.is_top),
            mentioned_ids: mentioned_ids(&source.text),
            links: HashMap::new(),
            front_matter,
            path,
            source,
            title,
            is_chapter,
            board,
            anchors,
            pieces,
            markup,
        };
        (document, problems)
    }

    fn pieces(
        &self,
        parsed: Vec<(ParsedPiece, Span)>,
        source: &str,
        problems: &mut Problems,
    ) -> Vec<(Piece, Span)> {
        let mut pieces = Vec::with_capacity(parsed.len());
        let mut in_link = false;
        for (piece, span) in parsed {
            match &piece {
                ParsedPiece::Markdown(Event::Start(Tag::Link { .. })) => in_link = true,
                ParsedPiece::Markdown(Event::End(TagEnd::Link)) => in_link = false,
                _ => {}
            }
            match self.piece(piece, &source[span.clone()], in_link) {
                Ok(piece) => pieces.push((piece, span)),
                Err(problem) => problems.push(problem.at(span)),
            }
        }
        pieces
    }

    fn piece(&self, piece: ParsedPiece, typed: &str, in_link: bool) -> Result<Piece, Problem> {
        Ok(match piece {
            ParsedPiece::Markdown(Event::TaskListMarker(is_done)) => {
                Piece::Mark(Mark::Task(is_done))
            }
            ParsedPiece::Markdown(event) => Piece::Markdown(event),
            ParsedPiece::Inline(inline) => {
                let answer = || inline.answer(self.context);
                let text = self.inlines.get_or_insert_with(typed.to_owned(), answer)?;
                // A link cannot hold another.
                Piece::Inline(if in_link { RichText::text(text.plain()) } else { text })
            }
            ParsedPiece::Widget(widget) => Piece::Widgets([widget].into()),
            ParsedPiece::Block(block) => {
                let widgets = || block.widgets(self.context).map(Arc::from);
                Piece::Widgets(self.blocks.get_or_insert_with(typed.to_owned(), widgets)?)
            }
        })
    }
}

/// The ids in the author's raw HTML, and the labels of equations.
fn claim_ids_in_html(page: &ParsedPage, ids: &mut Ids, problems: &mut Problems) {
    for id in page.markup.tags.iter().filter_map(|tag| tag.attribute("id")) {
        if id.value.split_whitespace().count() == 1 {
            problems.record(ids.claim_chosen(id.value.trim(), &id.span));
        }
    }
    for (&start, mathml) in page.markup.mathml.iter().filter(|(_, mathml)| mathml.contains(" id="))
    {
        for label in raw_html::tags(mathml).iter().filter_map(|tag| tag.attribute("id")) {
            problems.record(ids.claim_chosen(&label.value, &(start..start + 1)));
        }
    }
}

/// The ids of panels, and of the nodes of each network that has been given `anchors`.
fn claim_ids_in_widgets(pieces: &[(Piece, Span)], ids: &mut Ids, problems: &mut Problems) {
    for (piece, span) in pieces {
        let Piece::Widgets(widgets) = piece else { continue };
        let wanted: Vec<&str> = match &widgets[..] {
            [Widget::Figure(Figure::Picture(picture)), ..] => picture.node_ids().collect(),
            [Widget::Panels(all)] => all.iter().flat_map(|it| [&*it.id, &it.heading_id]).collect(),
            _ => continue,
        };
        let taken = wanted.into_iter().filter_map(|id| ids.claim_chosen(id, span).err());
        problems.extend(taken.last());
    }
}

fn mentioned_ids(source: &str) -> HashSet<String> {
    let values = ["id=", "name="].into_iter().flat_map(|name| source.split(name).skip(1));
    values.filter_map(|value| value.split(['"', '\'']).nth(1)).map(String::from).collect()
}
