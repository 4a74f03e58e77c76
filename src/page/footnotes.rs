//! Gathers a page's footnotes at its end, in the order in which they are cited.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{
    document::{Mark, Piece},
    headings::Ids,
};
use crate::problem::{Problem, Problems, Span};

type Pieces = Vec<(Piece, Span)>;

#[derive(Default)]
struct Note {
    label: String,
    id: String,
    span: Span,
    pieces: Pieces,
    number: Option<usize>,
    /// The id of each place that cites it.
    calls: Vec<String>,
}

struct Notes<'a> {
    /// As they are defined.
    all: Vec<Note>,
    by_label: HashMap<String, usize>,
    /// As they are numbered.
    order: Vec<usize>,
    ids: &'a mut Ids,
}

pub fn gather(pieces: Pieces, ids: &mut Ids, problems: &mut Problems) -> Pieces {
    let mut notes = Notes { all: Vec::new(), by_label: HashMap::new(), order: Vec::new(), ids };
    let mut body = notes.take_from(pieces);
    notes.cite(&mut body);
    let mut unnumbered = 0..notes.all.len();
    for rank in 0..notes.all.len() {
        // Once the cited notes run out the rest follow, so that no words are lost.
        if rank == notes.order.len()
            && let Some(index) = unnumbered.find(|&index| notes.all[index].number.is_none())
        {
            problems.push(notes.uncited(index));
            notes.number(index);
        }
        // A note may cite another.
        let index = notes.order[rank];
        let mut pieces = std::mem::take(&mut notes.all[index].pieces);
        notes.cite(&mut pieces);
        notes.all[index].pieces = pieces;
    }
    body.extend(notes.list());
    body
}

impl Notes<'_> {
    /// Takes the definitions out of a page, and returns the rest.
    fn take_from(&mut self, pieces: Pieces) -> Pieces {
        let mut body = Vec::with_capacity(pieces.len());
        let mut open = Vec::new();
        for (piece, span) in pieces {
            match (&piece, open.last()) {
                (Piece::Markdown(Event::Start(Tag::FootnoteDefinition(label))), _) => {
                    open.push(self.all.len());
                    self.define(label, span);
                }
                (Piece::Markdown(Event::End(TagEnd::FootnoteDefinition)), _) => {
                    open.pop();
                }
                (_, Some(&index)) => self.all[index].pieces.push((piece, span)),
                (_, None) => body.push((piece, span)),
            }
        }
        body
    }

    fn define(&mut self, label: &str, span: Span) {
        self.by_label.entry(caseless(label)).or_insert(self.all.len());
        // A browser takes `#top` for the top of the page, unless an element has that id.
        let own = (caseless(label) != "top").then(|| self.ids.claim(label)).flatten();
        let id = own.unwrap_or_else(|| self.ids.fresh(&format!("note-{}", self.all.len() + 1)));
        self.all.push(Note { label: label.to_owned(), id, span, ..Note::default() });
    }

    fn cite(&mut self, pieces: &mut Pieces) {
        for (piece, _) in pieces {
            if let Piece::Markdown(Event::FootnoteReference(label)) = piece
                && let Some(&index) = self.by_label.get(&caseless(label))
            {
                let number = self.number(index);
                let id = self.ids.fresh(&format!("cite-{number}"));
                let note = &mut self.all[index];
                note.calls.push(id.clone());
                let label = note.label.clone();
                let note = note.id.clone();
                *piece = Piece::Mark(Mark::FootnoteReference { number, label, id, note });
            }
        }
    }

    fn number(&mut self, index: usize) -> usize {
        *self.all[index].number.get_or_insert_with(|| {
            self.order.push(index);
            self.order.len()
        })
    }

    fn uncited(&self, index: usize) -> Problem {
        let Note { label, span, .. } = &self.all[index];
        let problem = if self.by_label[&caseless(label)] == index {
            Problem::warning(format!("nothing cites the footnote `{label}`"))
                .help(format!("write `[^{label}]` in the text, or remove the note"))
        } else {
            Problem::warning(format!("the footnote `{label}` is defined twice"))
                .help("give one of them another label")
        };
        problem.at(span.clone())
    }

    fn list(mut self) -> Pieces {
        if self.all.is_empty() {
            return Vec::new();
        }
        let mark = |mark| (Piece::Mark(mark), 0..0);
        self.all.sort_by_key(|note| note.number);
        let mut list = vec![mark(Mark::NotesStart)];
        for (number, Note { id, mut pieces, calls, .. }) in (1..).zip(self.all) {
            // The links back go inside the note's last paragraph, if it ends with one.
            let end = match pieces.last() {
                Some((Piece::Markdown(Event::End(TagEnd::Paragraph)), _)) => pieces.len() - 1,
                _ => pieces.len(),
            };
            pieces.insert(end, mark(Mark::LinksBack { number, calls }));
            list.push(mark(Mark::NoteStart(id)));
            list.extend(pieces);
            list.push(mark(Mark::NoteEnd));
        }
        list.push(mark(Mark::NotesEnd));
        list
    }
}

fn caseless(label: &str) -> String {
    label.to_uppercase().to_lowercase()
}
