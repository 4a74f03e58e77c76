//! Warns of markup that is slightly wrong, and so would be published as typed.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{
    directives::BlockKind,
    masking::{MARGIN, starts_line},
    raw_html::HtmlTag,
};
use crate::{
    figure::split_fence,
    options::{Keyword, LOOK_AROUND, find_directive, is_meant_as_directive, text_ahead},
    problem::{Problem, Span, nearest, span_of},
};

/// Checks an event that the parser did not take for a directive, and that is not inside code.
pub fn check(event: &Event, text: &str, span: Span) -> Option<Problem> {
    match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) => {
            misnamed_block(tag, text, span.clone()).or_else(|| unclosed_block(text, span))
        }
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => indented_block(text, span),
        Event::End(TagEnd::Image | TagEnd::Link) => pandoc_attributes(text, span.end),
        Event::Text(_) | Event::Code(_) if !text[..span.start].ends_with('\\') => {
            let checks = [mistyped_fence, pandoc_fence, unspaced_mark, failed_markup];
            checks.into_iter().find_map(|check| check(text, span.start))
        }
        _ => None,
    }
}

// Fenced blocks.

/// What a keyboard or a word processor may give in place of a backtick.
const LIKE_A_BACKTICK: &str = "`'\"‘’“”´′";

/// A block of code whose name is nearly a directive's.
fn misnamed_block(tag: &str, text: &str, span: Span) -> Option<Problem> {
    let first_line = text[span.clone()].lines().nth(1).unwrap_or_default();
    let first_line = first_line.trim_start_matches(['>', '-', ' ']);
    let start = span.start + text[span].find(tag).unwrap_or(0);
    let place = start..start + tag.len();
    if let Some(kind) = tag.split([' ', ':']).next().filter(|word| BlockKind::find(word).is_some())
    {
        let problem = Problem::warning(format!("nothing may follow `{kind}` on this line"));
        return Some(problem.help("put each `key: value` on a line inside the block").at(place));
    }
    let near =
        nearest(tag.trim_matches(|letter: char| !letter.is_alphanumeric()), BlockKind::words())?;
    let problem = Problem::warning(format!("there is no directive `{tag}`"));
    let problem = problem.help(format!("did you mean `{near}`?")).at(place);
    let is_empty = first_line.is_empty() || fence_of(first_line).is_some();
    (looks_like_a_key(first_line) || is_empty).then_some(problem)
}

/// A directive's name at the end of a line, after marks that only look like a fence.
fn mistyped_fence(text: &str, start: usize) -> Option<Problem> {
    let is_mark = |letter| LIKE_A_BACKTICK.contains(letter);
    let line = text_ahead(text, start).lines().next()?;
    let name = line.trim_start_matches(is_mark);
    let marks = &line[..line.len() - name.len()];
    let opens_line = text[..start].trim_end_matches(MARGIN).chars().next_back();
    if marks.chars().count() < 2 || !matches!(opens_line, None | Some('\n' | '-' | '.' | '*')) {
        return None;
    }
    let name = BlockKind::find(name)?.word();
    let problem = Problem::warning(format!("this `{name}` block is published as text"));
    Some(
        problem.help("put three backticks (```) above and below it").at(start..start + marks.len()),
    )
}

/// A directive that is indented so far that it is taken for code.
fn indented_block(text: &str, span: Span) -> Option<Problem> {
    let fence = opening_directive(text[span].lines().next()?)?;
    let problem = Problem::warning("this block is indented, so it is published as code");
    Some(problem.help("remove the spaces before it").within(span_of(fence, text)))
}

/// A block with no closing fence. It runs on to the end of the page, or of the next block.
pub fn unclosed_block(text: &str, span: Span) -> Option<Problem> {
    has_no_closing_fence(&text[span.clone()]).then(|| never_ends(span).into_warning())
}

/// The error for a directive that could not be read because it lacks its closing fence. It may have
/// taken the start of a block of plain code for its own end.
pub fn missing_fence(text: &str, span: Span) -> Option<Problem> {
    let block = text[span.clone()].trim_end();
    let yaml = block.split_once('\n').and_then(|(_, rest)| Some(rest.rsplit_once('\n')?.0));
    let next_fence_is_bare = matches!(text[span.end..].lines().find_map(fence_of), Some((_, "")));
    let took_another_fence = next_fence_is_bare && yaml.is_some_and(runs_into_prose);
    (has_no_closing_fence(block) || took_another_fence).then(|| never_ends(span))
}

fn has_no_closing_fence(block: &str) -> bool {
    let mut lines = block.trim_end().lines();
    let Some((opening, _)) = lines.next().and_then(fence_of) else { return false };
    let last = lines.next_back().and_then(fence_of);
    let is_closed = matches!(last, Some((fence, "")) if fence.starts_with(opening));
    let holds_another = lines.filter_map(fence_of).any(|(fence, _)| fence.starts_with(opening));
    !is_closed || holds_another
}

/// The fence, if a line would open a directive.
fn opening_directive(line: &str) -> Option<&str> {
    let (fence, name) = fence_of(line)?;
    BlockKind::find(name).and(Some(fence))
}

/// The fence that starts a line within any list or quotation, and what follows it.
fn fence_of(line: &str) -> Option<(&str, &str)> {
    split_fence(line.trim_start_matches(MARGIN))
}

fn never_ends(block: Span) -> Problem {
    Problem::new("this block never ends").help("close it with a line like its first").at(block)
}

pub fn looks_like_a_key(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key.trim().trim_matches(['"', '\'']));
    !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
}

/// Whether what should be YAML goes on past a blank line to something that is not.
pub fn runs_into_prose(yaml: &str) -> bool {
    let mut later = yaml.lines().skip_while(|line| !line.trim().is_empty());
    later.any(|line| {
        !line.is_empty() && !line.starts_with([' ', '-', '#']) && !looks_like_a_key(line)
    })
}

// Prose.

const PLAIN_BRACKETS: &str = "for a plain bracket, write `\\[`";

/// Checks the text that begins at `start`. The parser begins a new one at each stray bracket.
fn failed_markup(text: &str, start: usize) -> Option<Problem> {
    let before = text_behind(text, start);
    let rest = text_ahead(text, start);
    let problem = match rest.as_bytes() {
        [b'[', b'[', ..] => unclosed_directive(rest),
        [b'[', b'^', ..] => undefined("footnote", bracketed(rest)?.trim(), "its words"),
        [b'!', b'[', ..] => {
            let label = bracketed(&rest[1..])?;
            let is_bare = !rest[label.len() + "![]".len()..].starts_with(['(', '[', ']']);
            undefined("image", label, "its file").filter(|_| is_bare)
        }
        [b']', b'(', ..] => failed_link(before, rest),
        [b']', b'[', ..] => undefined_reference(label_before(before)?, bracketed(&rest[1..])?),
        [b']', b']', ..] => unopened_directive(before),
        _ => None,
    };
    Some(problem?.at(start..start + 2))
}

/// The mark of a heading or an item, with no plain space after it.
fn unspaced_mark(text: &str, start: usize) -> Option<Problem> {
    if start > 0 && !text[..start].ends_with('\n') {
        return None;
    }
    let line = text_ahead(text, start);
    let is_digit = |letter: char| letter.is_ascii_digit();
    let rest = line.trim_start_matches(|letter| "#-*+.".contains(letter) || is_digit(letter));
    let mark = &line[..line.len() - rest.len()];
    let kind = match mark.trim_start_matches(is_digit) {
        // A lone `#` before a small letter is more likely a hashtag.
        "#" if mark == "#" && rest.starts_with(char::is_uppercase) => "heading",
        "##" | "###" | "####" if rest.starts_with(char::is_alphabetic) => "heading",
        "-" | "*" | "+" | "." if rest.starts_with('\u{A0}') => "list",
        _ => return None,
    };
    let problem = Problem::warning(format!("this {kind} is published as text"))
        .help(format!("type a plain space after `{mark}`; a no-break space will not do"));
    Some(problem.at(start..start + mark.len()))
}

fn text_behind(text: &str, end: usize) -> &str {
    &text[text.ceil_char_boundary(end.saturating_sub(LOOK_AROUND))..end]
}

/// What stands between the brackets that start the text.
fn bracketed(text: &str) -> Option<&str> {
    let (label, _) = text.strip_prefix('[')?.split_once(']')?;
    (!label.contains(['[', '\n'])).then_some(label)
}

/// What follows the last opening bracket, unless that bracket is escaped.
fn label_before(before: &str) -> Option<&str> {
    let (earlier, label) = before.rsplit_once('[')?;
    (!earlier.ends_with('\\')).then_some(label)
}

fn unclosed_directive(rest: &str) -> Option<Problem> {
    let help =
        "close it with `]]`; in a table, write its bar as `\\|`; for plain brackets, write `\\[[`";
    is_meant_as_directive(rest).then(|| Problem::warning("this directive never ends").help(help))
}

/// A directive with only one opening bracket, as in `[Black]]`.
fn unopened_directive(before: &str) -> Option<Problem> {
    let (earlier, label) = before.rsplit_once('[')?;
    let has_one_bracket = !earlier.ends_with(['[', '\\']) && !label.contains(']');
    let mended = format!("[[{label}");
    let problem = Problem::warning("this directive never begins").help("open it with `[[`");
    (has_one_bracket && is_meant_as_directive(&mended)).then_some(problem)
}

fn failed_link(before: &str, rest: &str) -> Option<Problem> {
    if before.rsplit('[').next()?.contains("]]") {
        let problem = Problem::warning("a link cannot hold a directive");
        return Some(problem.help("move the directive out of the link"));
    }
    label_before(before)?;
    let help = match rest["](".len()..].lines().next()?.split_once(')') {
        Some((address, _)) if address.trim().contains(' ') => {
            format!("an address with a space needs angle brackets, as in `(<{}>)`", address.trim())
        }
        _ => "close its address with `)`".to_owned(),
    };
    let problem = Problem::warning("this link or image is published as text");
    Some(problem.help(format!("{help}; {PLAIN_BRACKETS}")))
}

/// `[words][label]` or `[label][]`, but not the citations `[1][2]` or the subscripts `[i][j]`.
fn undefined_reference(words: &str, label: &str) -> Option<Problem> {
    let is_index = |text: &str| text.len() == 1 || text.parse::<u32>().is_ok();
    let is_plain = is_index(words) && is_index(label) || label.starts_with('^');
    undefined("reference", if label.is_empty() { words } else { label }, "its address")
        .filter(|_| !is_plain)
}

fn undefined(noun: &str, label: &str, definition: &str) -> Option<Problem> {
    let problem = Problem::warning(format!("the {noun} `{label}` is not defined"));
    let help = format!("add a line `[{label}]: ` with {definition}; {PLAIN_BRACKETS}");
    (!matches!(label, "" | "^")).then(|| problem.help(help))
}

/// The line that opens a block in Pandoc, such as `::: challenge`.
fn pandoc_fence(text: &str, start: usize) -> Option<Problem> {
    let name = text_ahead(text, start).lines().next()?.strip_prefix(":::")?;
    let is_named = !name.trim_matches([':', ' ']).is_empty();
    (starts_line(text, start) && is_named).then(|| {
        Problem::warning("this `:::` fence is published as text")
            .help("for a box, write `> [!NOTE]`, and start each line of the box with `>`")
            .at(start..start + ":::".len())
    })
}

/// Braces straight after an image or a link, such as Pandoc's `{width=50%}`.
fn pandoc_attributes(text: &str, start: usize) -> Option<Problem> {
    let (inside, _) = text_ahead(text, start).strip_prefix('{')?.split_once('}')?;
    (inside.contains('=') || inside.starts_with(['.', ':'])).then(|| {
        Problem::warning("these attributes are published as text")
            .help("remove them, or write HTML, as in `<img src=\"board.svg\" alt=\"A board\" width=\"240\">`")
            .at(start..start + inside.len() + "{}".len())
    })
}

// Raw HTML.

/// The elements that can do without an end tag.
const NEEDING_NO_END: &str =
    "body caption colgroup dd dt head html li optgroup option p rp rt tbody td tfoot th thead tr";

/// A directive in a block of HTML, where Markdown is not read.
pub fn directive_in_html(html: &str) -> Option<Problem> {
    if ["<script", "<style", "<pre"].iter().any(|tag| html.trim_start().starts_with(tag)) {
        return None;
    }
    let fence = || span_of(html.lines().find_map(opening_directive)?, html);
    let place = find_directive(html, is_meant_as_directive).or_else(fence)?;
    let problem = Problem::warning("a directive in a block of HTML is published as text");
    Some(problem.help("leave a blank line between the HTML tag and this text").at(place))
}

/// Each element that is never closed, and each end tag that closes nothing.
pub fn unbalanced_tags(tags: &[HtmlTag]) -> Vec<Problem> {
    let mut open = HashMap::<_, Vec<_>>::new();
    let mut problems = Vec::new();
    for tag in tags {
        let name = tag.name.as_str();
        // Only in SVG and MathML does `/>` close an element.
        let is_foreign = ["svg", "math"]
            .iter()
            .any(|&outer| name == outer || open.get(outer).is_some_and(|open| !open.is_empty()));
        if tag.closes_itself && is_foreign
            || tag.is_void()
            || NEEDING_NO_END.split(' ').any(|other| other == name)
        {
            continue;
        }
        let alike = open.entry(name).or_default();
        if !tag.is_end {
            alike.push(tag);
        } else if alike.pop().is_none() {
            let problem = Problem::warning(format!("this `</{name}>` closes nothing"));
            problems
                .push(problem.help(format!("remove it, or add `<{name}>`")).at(tag.span.clone()));
        }
    }
    problems.extend(open.into_values().flatten().map(never_closed));
    problems
}

fn never_closed(tag: &HtmlTag) -> Problem {
    let name = &tag.name;
    let help = if tag.closes_itself {
        format!("add `</{name}>` after it; in HTML, `/>` does not close an element")
    } else {
        format!("add `</{name}>` where it ends; for a plain bracket, write `\\<`")
    };
    Problem::warning(format!("this `<{name}>` is never closed")).help(help).at(tag.span.clone())
}
