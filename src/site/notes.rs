//! Takes the notes to print from a page, so that they are written once for the site and for paper.
//!
//! Markup that changes the meaning, such as `~~`, is never dropped. If paper cannot show it, it is
//! printed as it was typed, with a warning.

use std::mem::take;

use pulldown_cmark::{BlockQuoteKind, Event, HeadingLevel, Tag, TagEnd};

use crate::{
    figure::Figure,
    page::{Document, Mark, Piece, directives::Widget, raw_html, raw_html::HtmlTag},
    problem::{Problem, Problems, Span},
    sheet::{ListMarker, NoteBlock, NoteParagraph, Notes},
    words::{Phrase, Words},
};

/// HTML elements whose words mean the same without their tags.
const PLAIN_ELEMENTS: &[&str] =
    &["abbr", "b", "cite", "code", "em", "i", "kbd", "small", "span", "strong", "wbr"];
/// The same, for those that stand apart from the words round them.
const PARAGRAPH_ELEMENTS: &[&str] =
    &["center", "details", "div", "figcaption", "figure", "p", "section", "summary"];
/// Elements whose contents a reader never sees.
const UNSEEN_ELEMENTS: &[&str] = &["script", "style", "template"];

/// Reads the section in which a piece stands: from the heading above it to the next of that rank.
pub fn notes_around(
    document: &Document,
    index: usize,
    words: &Words,
    warnings: &mut Problems,
) -> Notes {
    let pieces = &document.pieces;
    let heading = (0..index).rev().find_map(|at| Some((at, heading_level(&pieces[at].0)?)));
    let (start, rank) = heading.unwrap_or((0, HeadingLevel::H6));
    let ends_section = |&at: &usize| match &pieces[at].0 {
        // The page's footnotes come last, and belong to no section.
        Piece::Mark(mark) => !matches!(mark, Mark::Task(_) | Mark::FootnoteReference { .. }),
        piece => heading_level(piece).is_some_and(|level| level <= rank),
    };
    let end = (index..pieces.len()).find(ends_section).unwrap_or(pieces.len());

    let mut reader = NotesReader::default();
    reader.read(&pieces[start..end], words);
    warnings.append(document.source.place(reader.warnings));

    let mut blocks = reader.blocks;
    let mut title = words.phrase(&document.title);
    if let (Some(_), Some(NoteBlock::Heading(own))) = (heading, blocks.first()) {
        title = words.phrase(own);
        blocks.remove(0);
    }
    Notes { title, blocks }
}

fn heading_level(piece: &Piece) -> Option<HeadingLevel> {
    match piece {
        Piece::Markdown(Event::Start(Tag::Heading { level, .. })) => Some(*level),
        _ => None,
    }
}

#[derive(Default)]
struct NotesReader {
    blocks: Vec<NoteBlock>,
    warnings: Problems,
    /// The paragraph, heading or cell that is being read.
    paragraph: NoteParagraph,
    is_in_lead: bool,
    is_in_emphasis: bool,
    /// For each list that is open, the number of its next item if it has numbers.
    lists: Vec<Option<usize>>,
    open_quotations: usize,
    /// The rows so far, within a table.
    rows: Vec<Vec<Phrase>>,
    /// The address of the link that is open, if it leads off the site.
    address: Option<String>,
    /// The name of the element whose contents are being left out, and how many of them are open.
    hidden: Option<(String, usize)>,
}

// Markdown.
impl NotesReader {
    fn read(&mut self, pieces: &[(Piece, Span)], words: &Words) {
        // A tag or a comment may take several lines, so they are read together.
        let is_html = |(piece, _): &(Piece, Span)| line_of_html(piece).is_some();
        for run in pieces.chunk_by(|one, next| is_html(one) && is_html(next)) {
            let html: String = run.iter().filter_map(|(piece, _)| line_of_html(piece)).collect();
            let (first, span) = &run[0];
            if html.is_empty() { self.piece(first, span, words) } else { self.html(&html, span) }
        }
        self.end_paragraph();
    }

    fn piece(&mut self, piece: &Piece, span: &Span, words: &Words) {
        match piece {
            Piece::Markdown(Event::Start(tag)) => self.start(tag, span, words),
            Piece::Markdown(Event::End(tag)) => self.end(*tag, words),
            Piece::Markdown(Event::Text(text) | Event::Code(text)) => self.text(text),
            Piece::Markdown(Event::Html(html) | Event::InlineHtml(html)) => self.html(html, span),
            Piece::Markdown(Event::InlineMath(tex)) => self.formula(tex, "$", span),
            Piece::Markdown(Event::DisplayMath(tex)) => self.formula(tex, "$$", span),
            Piece::Markdown(Event::SoftBreak) => self.text(" "),
            Piece::Markdown(Event::HardBreak) => self.text("\n"),
            Piece::Markdown(Event::Rule) => self.add_block(NoteBlock::Rule),
            Piece::Markdown(Event::TaskListMarker(is_done)) | Piece::Mark(Mark::Task(is_done)) => {
                self.paragraph.task = Some(*is_done);
            }
            Piece::Markdown(Event::FootnoteReference(_)) | Piece::Mark(_) => {
                self.leave_out("footnote", span);
            }
            Piece::Inline(rich) => self.text(&rich.plain()),
            Piece::Widgets(widgets) => widgets.iter().for_each(|widget| match widget {
                Widget::Sheets(_) | Widget::MakerOffer => {}
                Widget::Figure(Figure::Cards(group)) => {
                    self.add_block(NoteBlock::boards(group, words));
                }
                _ => self.leave_out("block", span),
            }),
        }
    }

    fn start(&mut self, tag: &Tag, span: &Span, words: &Words) {
        match tag {
            Tag::Heading { .. } | Tag::Table(_) | Tag::CodeBlock(_) => self.end_paragraph(),
            Tag::List(first_number) => {
                self.end_paragraph();
                self.lists.push(first_number.map(|number| number as usize));
            }
            Tag::Item => {
                let next_number = self.lists.last_mut().and_then(Option::as_mut);
                self.paragraph.marker = Some(match next_number {
                    Some(next) => ListMarker::Number(std::mem::replace(next, *next + 1)),
                    None => ListMarker::Bullet,
                });
            }
            Tag::BlockQuote(alert) => {
                self.end_paragraph();
                self.open_quotations += 1;
                if let Some(kind) = alert.filter(|_| self.hidden.is_none()) {
                    self.paragraph.lead = alert_label(kind, words).text;
                }
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Strong => self.is_in_lead = self.all_words().is_empty(),
            Tag::Emphasis => self.is_in_emphasis = !self.paragraph.text.is_empty(),
            Tag::Strikethrough => self.as_typed("markup", "~~", span),
            Tag::Link { dest_url, .. } => self.start_link(dest_url),
            Tag::Image { .. } => self.leave_out("picture", span),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, words: &Words) {
        match tag {
            TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock => self.end_paragraph(),
            TagEnd::Item => {
                self.end_paragraph();
                self.paragraph = NoteParagraph::default();
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::BlockQuote(_) => {
                self.end_paragraph();
                // A section may begin inside a quotation.
                self.open_quotations = self.open_quotations.saturating_sub(1);
            }
            TagEnd::Heading(_) => {
                let text = self.take_words();
                self.blocks.extend((!text.is_empty()).then_some(NoteBlock::Heading(text)));
            }
            TagEnd::TableCell => {
                let cell = words.phrase(&self.take_words());
                if let Some(row) = self.rows.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => {
                let rows = take(&mut self.rows);
                self.add_block(NoteBlock::Table(rows));
            }
            TagEnd::Strong => self.is_in_lead = false,
            TagEnd::Emphasis => self.is_in_emphasis = false,
            TagEnd::Strikethrough => self.text("~~"),
            TagEnd::Link => self.end_link(),
            _ => {}
        }
    }

    /// TeX with no commands, such as `n + 1`, reads as it would be set.
    fn formula(&mut self, tex: &str, dollars: &str, span: &Span) {
        if tex.contains(['\\', '^', '_', '{', '}', '&', '%', '~']) {
            self.as_typed("formula", &format!("{dollars}{tex}{dollars}"), span);
        } else {
            self.text(tex);
        }
    }

    fn start_link(&mut self, url: &str) {
        let is_on_the_web = url.starts_with("http://") || url.starts_with("https://");
        let address = if is_on_the_web { Some(url) } else { url.strip_prefix("mailto:") };
        self.address = address.map(String::from);
    }

    /// Paper cannot be clicked, so the address is spelt out.
    fn end_link(&mut self) {
        if let Some(address) = self.address.take()
            && !self.all_words().ends_with(&address)
        {
            self.text(&format!(" ({address})"));
        }
    }
}

// Raw HTML.
impl NotesReader {
    fn html(&mut self, html: &str, span: &Span) {
        let mut read_to = 0;
        for tag in raw_html::tags(html) {
            self.text(&raw_html::visible_words(&html[read_to..tag.span.start]));
            if !self.hides(&tag) {
                self.html_tag(&tag, &html[tag.span.clone()], span);
            }
            read_to = tag.span.end;
        }
        self.text(&raw_html::visible_words(&html[read_to..]));
    }

    /// Whether a tag is, or is inside, an element that is not for paper.
    fn hides(&mut self, tag: &HtmlTag) -> bool {
        let holds_nothing = tag.is_void() || tag.closes_itself;
        let is_unseen = tag.has_class("screen-only")
            || tag.attribute("hidden").is_some()
            || UNSEEN_ELEMENTS.contains(&tag.name.as_str());
        match &mut self.hidden {
            Some((name, _)) if tag.name != *name || holds_nothing => {}
            Some((_, open)) if tag.is_end => *open -= 1,
            Some((_, open)) => *open += 1,
            None if tag.is_end || !is_unseen => return false,
            None => self.hidden = (!holds_nothing).then(|| (tag.name.clone(), 1)),
        }
        self.hidden.take_if(|(_, open)| *open == 0);
        true
    }

    fn html_tag(&mut self, tag: &HtmlTag, typed: &str, span: &Span) {
        match (tag.name.as_str(), tag.is_end) {
            ("br", _) => self.text("\n"),
            ("hr", _) => self.add_block(NoteBlock::Rule),
            ("img", _) => self.leave_out("picture", span),
            ("a", false) => self.start_link(tag.attribute("href").map_or("", |it| &it.value)),
            ("a", true) => self.end_link(),
            ("sup", false) => self.text("<sup>"),
            ("sup", true) => self.end_superscript(typed, span),
            // A style could do anything to the words.
            _ if tag.attribute("style").is_some() => self.as_typed("HTML", typed, span),
            (name, _) if PLAIN_ELEMENTS.contains(&name) => {}
            (name, _) if PARAGRAPH_ELEMENTS.contains(&name) => self.end_paragraph(),
            // The opening tag has had the warning.
            (_, true) => self.text(typed),
            (_, false) => self.as_typed("HTML", typed, span),
        }
    }

    /// Raises what has been read since `<sup>`, if the font has raised forms of it.
    fn end_superscript(&mut self, typed: &str, span: &Span) {
        let raise = |letter: char| "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ".chars().nth("0123456789n".find(letter)?);
        let words = self.latest_words();
        if let Some((before, inside)) = words.rsplit_once("<sup>")
            && let Some(raised) = inside.chars().map(raise).collect::<Option<String>>()
        {
            *words = format!("{before}{raised}");
        } else {
            self.as_typed("HTML", typed, span);
        }
    }
}

// Gathering what is printed.
impl NotesReader {
    fn text(&mut self, words: &str) {
        if self.hidden.is_some() {
            return;
        }
        let words = words.replace('\t', " ");
        let reply = &mut self.paragraph.reply;
        if words.trim().is_empty() && !reply.is_empty() {
            *reply += &words;
        } else {
            *self.latest_words() += &words;
        }
    }

    /// The part of the paragraph that the next words belong to.
    fn latest_words(&mut self) -> &mut String {
        let NoteParagraph { lead, text, reply, .. } = &mut self.paragraph;
        if self.is_in_lead {
            lead
        } else if self.is_in_emphasis {
            reply
        } else {
            // Emphasis that more words follow was not a reply after all.
            *text += &take(reply);
            text
        }
    }

    fn as_typed(&mut self, what: &str, typed: &str, span: &Span) {
        self.text(typed);
        self.warn(format!("the printed notes show this {what} as it was typed"), span);
    }

    fn leave_out(&mut self, what: &str, span: &Span) {
        self.warn(format!("this {what} is left out of the printed notes"), span);
    }

    fn warn(&mut self, message: String, span: &Span) {
        let is_repeat =
            |last: &Problem| last.message == message && last.span.as_ref() == Some(span);
        if self.hidden.is_none() && !self.warnings.0.last().is_some_and(is_repeat) {
            let help = "say it in plain words, or put it inside an element with \
                `class=\"screen-only\"`";
            self.warnings.push(Problem::warning(message).help(help).at(span.clone()));
        }
    }

    fn all_words(&self) -> String {
        let NoteParagraph { lead, text, reply, .. } = &self.paragraph;
        format!("{lead}{text}{reply}").trim().to_owned()
    }

    /// The words of the heading or cell that has just ended.
    fn take_words(&mut self) -> String {
        let words = self.all_words();
        self.paragraph = NoteParagraph::default();
        words
    }

    /// A paragraph with no words yet stays open, so that it keeps its bullet.
    fn end_paragraph(&mut self) {
        let is_in_table = !self.rows.is_empty();
        if is_in_table {
            return self.text(" ");
        }
        if !self.all_words().is_empty() {
            let depth = self.lists.len() + self.open_quotations;
            let paragraph = NoteParagraph { depth, ..take(&mut self.paragraph) };
            self.blocks.push(NoteBlock::Paragraph(paragraph));
        }
    }

    fn add_block(&mut self, block: NoteBlock) {
        self.end_paragraph();
        if self.hidden.is_none() {
            self.blocks.push(block);
        }
    }
}

fn alert_label(kind: BlockQuoteKind, words: &Words) -> Phrase {
    match kind {
        BlockQuoteKind::Note => words.alert_note(),
        BlockQuoteKind::Tip => words.alert_tip(),
        BlockQuoteKind::Important => words.alert_important(),
        BlockQuoteKind::Warning => words.alert_warning(),
        BlockQuoteKind::Caution => words.alert_caution(),
    }
}

fn line_of_html(piece: &Piece) -> Option<&str> {
    match piece {
        Piece::Markdown(Event::Html(line)) => Some(line),
        _ => None,
    }
}
