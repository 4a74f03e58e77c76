//! Parses a page into Markdown events and directives.

use std::{collections::BTreeMap, iter::Peekable, vec};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::{
    address::{Url, is_not_found},
    comments::{escaped_opener, mask_comments},
    directives::{Block, BlockKind, Inline, Widget},
    front_matter::FrontMatter,
    lint,
    masking::{EXTENSIONS, MARGIN, has_extra_cells, mask},
    maths,
    raw_html::{self, HtmlTag},
};
use crate::{
    game::Size,
    limits,
    options::Keyword,
    problem::{Edit, Problem, Problems, Source, Span, check_limit, replace_spans},
};

pub struct ParsedPage {
    /// The page's address, without an extension.
    pub path: String,
    pub source: Source,
    pub front_matter: FrontMatter,
    /// Whether the page belongs in the menu.
    pub is_chapter: bool,
    pub pieces: Vec<(ParsedPiece, Span)>,
    pub markup: Markup,
}

/// What the parser's events do not say about a page.
pub struct Markup {
    /// The tags of its raw HTML, with their places in the source.
    pub tags: Vec<HtmlTag>,
    /// The edits to the source that take out its comments and escape any stray opener.
    pub html_edits: Vec<Edit>,
    /// Each formula that could be converted, by the offset at which it starts.
    pub mathml: BTreeMap<usize, String>,
    /// What its links, images and raw HTML refer to.
    pub urls: Vec<Url>,
}

pub enum ParsedPiece {
    Markdown(Event<'static>),
    Inline(Inline),
    Block(Block),
    /// What a generated page has worked out already.
    Widget(Widget),
}

impl ParsedPage {
    /// Directives with errors are left out, so that the rest of the page can still be checked.
    pub fn parse(path: String, mut source: Source) -> (Self, Problems) {
        if source.text.contains('\u{A0}') {
            source.text =
                source.text.split_inclusive('\n').map(with_plain_space_after_hashes).collect();
        }
        let mut problems = Problems::default();
        let front_matter = FrontMatter::read(&source.text, &mut problems);
        let Reader { pieces, html, html_edits, .. } =
            Reader::read(&source.text, front_matter.end, &mut problems);
        let tags = raw_html::tags(&html);
        problems.extend(lint::unbalanced_tags(&tags));
        let events = pieces.iter().filter_map(|(piece, span)| match piece {
            ParsedPiece::Markdown(event) => Some((event, span)),
            _ => None,
        });
        let mathml = maths::convert(events.clone(), &mut problems);
        let mut urls: Vec<_> =
            events.filter_map(|(event, span)| url_of(event, &source.text, span)).collect();
        urls.extend(raw_html::urls(&html, &tags));
        urls.sort_by_key(|url| url.span.start);
        let problems = source.place(problems);
        let is_chapter = !is_not_found(&path);
        let markup = Markup { tags, html_edits, mathml, urls };
        (Self { path, source, front_matter, is_chapter, pieces, markup }, problems)
    }

    pub fn markdown_path(&self) -> String {
        format!("{}.md", self.path)
    }

    pub fn html_path(&self) -> String {
        format!("{}.html", self.path)
    }

    /// The size of the board that takes the page's game address, if it has one.
    pub fn board(&self) -> Option<Size> {
        self.pieces.iter().find_map(|(piece, _)| match piece {
            ParsedPiece::Block(Block::Play(play)) if play.goal.is_none() => {
                Some(play.position.size())
            }
            _ => None,
        })
    }
}

fn url_of(event: &Event, source: &str, span: &Span) -> Option<Url> {
    let Event::Start(
        Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
    ) = event
    else {
        return None;
    };
    (*link_type != LinkType::Email).then(|| Url::within(dest_url, source, span, false))
}

/// Turns the parser's events into pieces.
struct Reader<'a> {
    text: &'a str,
    problems: &'a mut Problems,
    pieces: Vec<(ParsedPiece, Span)>,
    /// The page with all but its raw HTML blanked out, so that an element can span blocks.
    html: String,
    html_edits: Vec<Edit>,
    /// The places of the formulas that are yet to be read.
    formulas: Peekable<vec::IntoIter<Span>>,
    open_quotations: usize,
    open_lists: usize,
    in_code: bool,
    /// How many columns the table has, if one is open.
    columns: Option<usize>,
}

impl<'a> Reader<'a> {
    /// Reads the Markdown that begins at `start`.
    fn read(text: &'a str, start: usize, problems: &'a mut Problems) -> Self {
        let mut masked = text.to_owned();
        mask(&mut masked, 0..start, '\n');
        let html_edits = mask_comments(&mut masked, problems);
        let formulas = maths::mask_formulas(&mut masked, problems).into_iter().peekable();
        let mut reader = Self {
            text,
            problems,
            pieces: Vec::new(),
            html: String::new(),
            html_edits,
            formulas,
            open_quotations: 0,
            open_lists: 0,
            in_code: false,
            columns: None,
        };
        if let Err(problem) = reader.read_events(&masked) {
            reader.problems.push(problem);
            reader.pieces.clear();
        }
        reader
    }

    fn read_events(&mut self, masked: &str) -> Result<(), Problem> {
        let mut events = Parser::new_ext(masked, EXTENSIONS).into_offset_iter();
        while let Some((event, span)) = events.next() {
            match &event {
                Event::Start(
                    Tag::Link { link_type: LinkType::WikiLink { .. }, .. }
                    | Tag::Image { link_type: LinkType::WikiLink { .. }, .. },
                ) => {
                    skip_element(&mut events);
                    self.inline(span);
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag)))
                    if let Some(kind) = BlockKind::find(tag) =>
                {
                    self.block(kind, span, &skip_element(&mut events));
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag)))
                    if tag.trim() == "math" =>
                {
                    self.fenced_formula(span, &skip_element(&mut events));
                }
                Event::Start(Tag::HtmlBlock) => {
                    self.html_block(masked, span, &skip_element(&mut events))
                }
                Event::InlineHtml(_) => self.inline_html(masked, span),
                Event::Text(words) if **words == masked[span.clone()] => self.prose(span),
                Event::Start(Tag::TableRow) => {
                    self.check_row(masked, &span);
                    self.markdown(event, span);
                }
                _ => {
                    self.markdown(event, span.clone());
                    let depth = self.open_quotations + self.open_lists;
                    check_limit(depth, limits::NESTING, "nested lists and quotations")
                        .map_err(|problem| problem.at(span))?;
                }
            }
        }
        Ok(())
    }

    fn inline(&mut self, mut span: Span) {
        if self.text[span.clone()].starts_with('!') {
            self.push(Event::Text("!".into()), span.start..span.start + 1);
            span.start += 1;
        }
        let inline = Inline::parse(&self.without_margins(&self.text[span.clone()]), span.start);
        if let Some(inline) = self.problems.record_checked(inline) {
            self.pieces.push((ParsedPiece::Inline(inline), span));
        }
    }

    fn block(&mut self, kind: BlockKind, span: Span, lines: &[Span]) {
        let (yaml, offset) = fenced_text(self.text, lines, span.start);
        match Block::parse(kind, &yaml, offset) {
            Ok(block) => {
                self.problems.extend(lint::unclosed_block(self.text, span.clone()));
                self.problems.append(block.warnings);
                self.pieces.push((ParsedPiece::Block(block.value), span));
            }
            Err(found) => {
                let cause = lint::missing_fence(self.text, span);
                self.problems.append(cause.map_or(found, Into::into));
            }
        }
    }

    /// GitHub takes a block of code named `math` for a formula on a line of its own.
    fn fenced_formula(&mut self, span: Span, lines: &[Span]) {
        self.problems.extend(lint::unclosed_block(self.text, span.clone()));
        let (tex, _) = fenced_text(self.text, lines, span.start);
        self.push(Event::Start(Tag::Paragraph), span.clone());
        self.push(Event::DisplayMath(tex.into()), span.clone());
        self.push(Event::End(TagEnd::Paragraph), span);
    }

    fn html_block(&mut self, masked: &str, span: Span, lines: &[Span]) {
        lines.iter().for_each(|line| self.keep_html(masked, line));
        let html = self.html.get(span.start..).unwrap_or_default();
        let directive = lint::directive_in_html(html);
        self.problems.extend(directive.map(|problem| problem.within(Some(span.clone()))));
        if let Some(at) = raw_html::unfinished_tag(html).map(|at| span.start + at) {
            let problem = Problem::warning("this tag never ends, so it is published as text");
            self.problems.push(
                problem.help("end it with `>`, and close its quotation marks").at(at..at + 1),
            );
            mask(&mut self.html, at..at + 1, ' ');
            let place = self.html_edits.partition_point(|(edit, _)| edit.start < at);
            self.html_edits.insert(place, escaped_opener(at));
        }
        let html: String = lines.iter().map(|line| self.edited(line)).collect();
        self.push(Event::Start(Tag::HtmlBlock), span.clone());
        self.push(Event::Html(html.into()), span.clone());
        self.push(Event::End(TagEnd::HtmlBlock), span);
    }

    fn inline_html(&mut self, masked: &str, span: Span) {
        self.keep_html(masked, &span);
        let html = self.without_margins(&self.edited(&span));
        if !html.is_empty() {
            self.push(Event::InlineHtml(html.into()), span);
        }
    }

    /// Text as it was typed, and the formulas in it.
    fn prose(&mut self, mut span: Span) {
        while let Some(formula) = self.formulas.next_if(|formula| formula.end <= span.end) {
            // It may have been in a cell that the parser dropped.
            if formula.start < span.start {
                continue;
            }
            self.push_text(span.start..formula.start);
            span.start = formula.end;
            let mut typed = self.without_margins(&self.edited(&formula));
            if self.columns.is_some() {
                typed = typed.replace("\\|", "|");
            }
            self.push(maths::formula_event(&typed), formula);
        }
        self.push_text(span);
    }

    fn push_text(&mut self, span: Span) {
        if !span.is_empty() {
            self.markdown(Event::Text(self.text[span.clone()].into()), span);
        }
    }

    fn check_row(&mut self, masked: &str, row: &Span) {
        if self.columns.is_some_and(|columns| has_extra_cells(&masked[row.clone()], columns)) {
            let problem =
                Problem::warning("this row has more cells than its table, so its end is left out");
            self.problems.push(
                problem.help("for a bar within a cell, write `\\|`").at(row.start..row.start + 1),
            );
        }
    }

    fn markdown(&mut self, event: Event, span: Span) {
        if !self.in_code {
            self.problems.extend(lint::check(&event, self.text, span.clone()));
        }
        let (event, span) = with_single_tilde_as_text(event.into_static(), span, self.text);
        match &event {
            Event::Start(Tag::CodeBlock(_)) => self.in_code = true,
            Event::End(TagEnd::CodeBlock) => self.in_code = false,
            Event::Start(Tag::BlockQuote(_)) => self.open_quotations += 1,
            Event::End(TagEnd::BlockQuote(_)) => self.open_quotations -= 1,
            Event::Start(Tag::List(_)) => self.open_lists += 1,
            Event::End(TagEnd::List(_)) => self.open_lists -= 1,
            Event::Start(Tag::Table(alignments)) => self.columns = Some(alignments.len()),
            Event::End(TagEnd::Table) => self.columns = None,
            Event::End(TagEnd::Heading(_)) => take_heading_id(self.text, &mut self.pieces),
            _ => {}
        }
        self.push(event, span);
    }

    fn push(&mut self, event: Event<'static>, span: Span) {
        self.pieces.push((ParsedPiece::Markdown(event), span));
    }

    fn keep_html(&mut self, masked: &str, span: &Span) {
        if let Some(gap) = span.start.checked_sub(self.html.len()) {
            let html = " ".repeat(gap) + &self.without_margins(&masked[span.clone()]);
            self.html += &html;
        }
    }

    /// The text of a span, without its comments and with any stray opener escaped.
    fn edited(&self, span: &Span) -> String {
        let first = self.html_edits.partition_point(|(edit, _)| edit.start < span.start);
        let within = self.html_edits[first..].iter().take_while(|(edit, _)| edit.start < span.end);
        let moved = within.map(|(edit, text)| {
            (edit.start - span.start..edit.end.min(span.end) - span.start, text.clone())
        });
        replace_spans(&self.text[span.clone()], moved)
    }

    /// Text that may wrap inside a quotation, with spaces for the `>` that start its later lines.
    fn without_margins(&self, text: &str) -> String {
        let mut lines = text.split_inclusive('\n');
        let mut blanked = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            let rest = line.trim_start_matches(MARGIN);
            let margin = &line[..line.len() - rest.len()];
            blanked += &margin.replacen('>', " ", self.open_quotations);
            blanked += rest;
        }
        blanked
    }
}

/// One tilde means White's turn. Only two strike words out.
fn with_single_tilde_as_text<'a>(event: Event<'a>, span: Span, text: &str) -> (Event<'a>, Span) {
    let is_single = || !text[span.start..].starts_with("~~");
    let tilde = match event {
        Event::Start(Tag::Strikethrough) if is_single() => span.start,
        Event::End(TagEnd::Strikethrough) if is_single() => span.end - 1,
        _ => return (event, span),
    };
    (Event::Text("~".into()), tilde..tilde + 1)
}

/// A heading that was copied from a web page may begin with a no-break space, which Markdown refuses.
fn with_plain_space_after_hashes(line: &str) -> String {
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with('\u{A0}');
    if is_heading { line.replacen('\u{A0}', " ", 1) } else { line.to_owned() }
}

/// Moves a `{#id}` from the end of the last heading's text into its tag. The parser's own option
/// for this would also swallow the braces of `The set {A, B}`.
fn take_heading_id(text: &str, pieces: &mut Vec<(ParsedPiece, Span)>) {
    let is_text =
        |(piece, _): &&(ParsedPiece, Span)| matches!(piece, ParsedPiece::Markdown(Event::Text(_)));
    let first = pieces.len() - pieces.iter().rev().take_while(is_text).count();
    let (Some((_, first_span)), Some((_, last_span))) = (pieces.get(first), pieces.last()) else {
        return;
    };
    let start = first_span.start;
    // The parser leaves out the backslash of an escape that begins the text.
    let typed = &text[start..last_span.end];
    let is_escaped = typed.starts_with("{#") && text[..start].ends_with('\\');
    let Some((typed_words, name)) = split_off_id(typed).filter(|_| !is_escaped) else { return };

    let mut words = String::new();
    for (piece, _) in pieces.drain(first..) {
        if let ParsedPiece::Markdown(Event::Text(more)) = piece {
            words += &more;
        }
    }
    let words = words.rsplit_once("{#").map_or(&*words, |(before, _)| before).trim_end().to_owned();
    let span = start..start + typed_words.trim_end().len();
    pieces.push((ParsedPiece::Markdown(Event::Text(words.into())), span));

    for (piece, _) in pieces.iter_mut().rev() {
        if let ParsedPiece::Markdown(Event::Start(Tag::Heading { id, .. })) = piece {
            *id = Some(name.to_owned().into());
            return;
        }
    }
}

/// The words and the id of `words {#id}`.
fn split_off_id(heading: &str) -> Option<(&str, &str)> {
    let (words, name) = heading.strip_suffix('}')?.rsplit_once("{#")?;
    let is_name =
        !name.contains(|letter: char| letter.is_whitespace() || "{}<>\\".contains(letter));
    (is_name && !name.is_empty() && !words.ends_with('\\')).then_some((words, name))
}

/// Skips to the end of the element just opened, and returns the places of what was in it.
fn skip_element<'a>(events: &mut impl Iterator<Item = (Event<'a>, Span)>) -> Vec<Span> {
    let mut inside = Vec::new();
    let mut depth = 0;
    for (event, span) in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        inside.push(span);
    }
    inside
}

/// The text of a fenced block and its offset. The margins of a list or quotation around it become
/// spaces, so that every byte keeps its place.
fn fenced_text(text: &str, lines: &[Span], fence: usize) -> (String, usize) {
    let Some(first) = lines.first() else { return (String::new(), fence) };
    let offset = text[..first.start].rfind('\n').map_or(0, |newline| newline + 1);
    let mut yaml = String::new();
    for line in lines {
        yaml += &" ".repeat(line.start.saturating_sub(offset + yaml.len()));
        yaml += &text[line.clone()];
    }
    (yaml, offset)
}
