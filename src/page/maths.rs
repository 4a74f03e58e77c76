//! Formulas, which are written in TeX between dollar signs and published as MathML. One that cannot be
//! converted faithfully is published whole, as typed.

use std::{collections::BTreeMap, thread};

use math_core::{ConvertResult, LatexToMathML, MathDisplay};
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::masking::{EXTENSIONS, MARGIN, has_extra_cells, is_escaped, mask, starts_line};
use crate::{
    limits,
    problem::{Problem, Problems, Span, check_limit, check_nesting, span_of},
};

/// The converter recurses for each command of `\sqrt\sqrt\sqrt x`. This is stack enough for the longest
/// formula that is allowed.
const STACK_BYTES: usize = 64 << 20;
/// How many dollar signs a formula may hold within braces, as in `\text{if $x$}`.
const INNER_DOLLARS: usize = 8;

// Finding them.

/// A dollar sign in prose.
#[derive(Clone, Copy)]
struct Dollar {
    at: usize,
    /// Tells apart the paragraphs, items and cells of the page.
    block: usize,
}

/// Masks the inside of each formula, so that the parser takes none of it for Markdown. Returns their
/// places, with the dollar signs.
pub fn mask_formulas(markdown: &mut String, problems: &mut Problems) -> Vec<Span> {
    let dollars = if markdown.contains('$') { dollars_in_prose(markdown) } else { Vec::new() };
    let mut formulas = Vec::new();
    let mut read_to = 0;
    for (index, &opener) in dollars.iter().enumerate() {
        if opener.at < read_to {
            continue;
        }
        let later = &dollars[index + 1..];
        let is_displayed = markdown[opener.at..].starts_with("$$");
        let find_end = if is_displayed { end_of_displayed } else { end_of_inline };
        match find_end(markdown, opener, later) {
            Some(end) => {
                formulas.push(opener.at..end);
                read_to = end;
            }
            None if is_displayed => {
                read_to = opener.at + "$$".len();
                if starts_line(markdown, opener.at) {
                    let problem =
                        Problem::warning("this `$$` has no partner, so it is published as text");
                    let help = "end the formula with `$$`, and leave no blank line inside it";
                    problems.push(problem.help(help).at(opener.at..read_to));
                }
            }
            None => {}
        }
    }
    for formula in &formulas {
        mask(markdown, formula.start + 1..formula.end - 1, 'x');
    }
    formulas
}

/// The dollar signs that are not escaped, and not in code, HTML, an address or a directive.
fn dollars_in_prose(markdown: &str) -> Vec<Dollar> {
    let mut prose = Vec::new();
    let mut block = 0;
    let mut is_verbatim = false;
    let mut columns = 0;
    let mut in_long_row = false;
    let mut end_of_cells = 0;
    for (event, span) in Parser::new_ext(markdown, EXTENSIONS).into_offset_iter() {
        match event {
            Event::Text(_) if !is_verbatim => prose.push((span, block)),
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::Start(Tag::Link { link_type, .. }) => {
                is_verbatim = matches!(link_type, LinkType::Autolink | LinkType::WikiLink { .. });
            }
            Event::End(TagEnd::CodeBlock | TagEnd::Link) => is_verbatim = false,
            Event::Start(Tag::Table(alignments)) => columns = alignments.len(),
            // In a row with too many bars, some of them are likely to be inside a formula.
            Event::Start(Tag::TableRow) => {
                in_long_row = has_extra_cells(&markdown[span], columns);
                block += 1;
            }
            Event::End(TagEnd::TableCell) => {
                end_of_cells = span.end;
                block += usize::from(!in_long_row);
            }
            Event::End(TagEnd::TableRow) if in_long_row => {
                prose.extend(
                    outside_code(markdown, end_of_cells..span.end).map(|span| (span, block)),
                );
                in_long_row = false;
            }
            Event::Start(Tag::Paragraph | Tag::Item | Tag::Heading { .. } | Tag::TableHead) => {
                block += 1
            }
            _ => {}
        }
    }
    let dollars = prose.into_iter().flat_map(|(span, block)| {
        span.filter(|&at| markdown.as_bytes()[at] == b'$').map(move |at| Dollar { at, block })
    });
    dollars.filter(|dollar| !is_escaped(markdown, dollar.at)).collect()
}

/// The stretches of a span that are not between backticks.
fn outside_code(markdown: &str, span: Span) -> impl Iterator<Item = Span> {
    markdown[span].split('`').step_by(2).filter_map(|stretch| span_of(stretch, markdown))
}

/// A formula on lines of its own may hold what looks like a list or a heading, but no blank line.
fn end_of_displayed(markdown: &str, opener: Dollar, later: &[Dollar]) -> Option<usize> {
    let closer = later.iter().skip(1).find(|dollar| markdown[dollar.at..].starts_with("$$"))?;
    let inside = &markdown[opener.at + "$$".len()..closer.at];
    let has_blank_line =
        markdown[opener.at..=closer.at].lines().any(|line| line.trim_matches(MARGIN).is_empty());
    let stands_apart = starts_line(markdown, opener.at) || starts_line(markdown, closer.at);
    let is_whole = !has_blank_line && (closer.block == opener.block || stands_apart);
    (is_whole && !inside.trim().is_empty()).then_some(closer.at + "$$".len())
}

/// Prices stay text: a formula has no space just inside its dollars and no digit just outside, and
/// holds no directive or link.
fn end_of_inline(markdown: &str, opener: Dollar, later: &[Dollar]) -> Option<usize> {
    let inside = |closer: &Dollar| &markdown[opener.at + 1..closer.at];
    let is_outside_braces = |closer: &&Dollar| {
        inside(closer).matches('{').count() <= inside(closer).matches('}').count()
    };
    let mut closers =
        later.iter().take(INNER_DOLLARS + 1).take_while(|it| it.block == opener.block);
    let closer = closers.clone().find(is_outside_braces).or_else(|| closers.next())?;
    let tex = inside(closer);
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_price = tex.trim() != tex
        || markdown[..opener.at].ends_with(is_digit)
        || markdown[closer.at + 1..].starts_with(is_digit)
        || tex.contains("[[")
        || tex.contains("](");
    (!is_price || within_backticks(tex).is_some()).then_some(closer.at + 1)
}

/// GitHub also takes a formula as ``$`…`$``.
fn within_backticks(text: &str) -> Option<&str> {
    text.strip_prefix('`')?.strip_suffix('`')
}

/// The event for a formula that was typed like this, with its dollar signs.
pub fn formula_event(typed: &str) -> Event<'static> {
    if let Some(tex) = typed.strip_prefix("$$").and_then(|rest| rest.strip_suffix("$$")) {
        return Event::DisplayMath(tex.to_owned().into());
    }
    let tex = &typed[1..typed.len() - 1];
    Event::InlineMath(within_backticks(tex).unwrap_or(tex).to_owned().into())
}

// Converting them.

/// The MathML of a page's formulas, by the offset at which each starts. They are converted together,
/// so that equations are numbered through the page and can refer to each other.
pub fn convert<'a>(
    events: impl Iterator<Item = (&'a Event<'a>, &'a Span)>,
    problems: &mut Problems,
) -> BTreeMap<usize, String> {
    let mut warn = |span: &Span, cause: &str| {
        let problem = Problem::warning(format!("this formula is published as typed: {cause}"));
        problems.push(
            problem.help("correct its TeX; for a plain dollar sign, write `\\$`").at(span.clone()),
        );
    };
    let mut spans = Vec::new();
    let mut formulas = Vec::new();
    for (event, span) in events {
        let (tex, display) = match event {
            Event::InlineMath(tex) => (tex, MathDisplay::Inline),
            Event::DisplayMath(tex) => (tex, MathDisplay::Block),
            _ => continue,
        };
        match checked_tex(tex) {
            Ok(tex) => {
                spans.push(span);
                formulas.push((tex, display));
            }
            Err(problem) => warn(span, &problem.message),
        }
    }
    let mut mathml = BTreeMap::new();
    for (span, outcome) in spans.into_iter().zip(convert_on_a_deep_stack(&formulas)) {
        match outcome {
            Ok(converted) => {
                mathml.insert(span.start, converted);
            }
            Err(cause) => warn(span, &cause),
        }
    }
    mathml
}

/// To TeX a `%` starts a comment, but after a number it must have been meant as per cent.
fn checked_tex(typed: &str) -> Result<String, Problem> {
    check_limit(typed.chars().count(), limits::FORMULA_CHARACTERS, "characters in a formula")?;
    check_nesting(typed, ['{'; 2], ['}'; 2])?;
    let mut tex = String::new();
    for (at, letter) in typed.char_indices() {
        if letter == '%' && !is_escaped(typed, at) {
            if !tex.ends_with(|before: char| before.is_ascii_digit()) {
                return Err(Problem::new(
                    "`%` would hide the rest of its line; for per cent, write `\\%`",
                ));
            }
            tex.push('\\');
        }
        tex.push(letter);
    }
    Ok(tex)
}

fn convert_on_a_deep_stack(formulas: &[(String, MathDisplay)]) -> Vec<Result<String, String>> {
    if formulas.is_empty() {
        return Vec::new();
    }
    let converted = thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        builder.spawn_scoped(scope, || convert_together(formulas)).ok()?.join().ok()
    });
    converted
        .unwrap_or_else(|| vec![Err("the converter failed on this page".into()); formulas.len()])
}

fn convert_together(formulas: &[(String, MathDisplay)]) -> Vec<Result<String, String>> {
    let converter = LatexToMathML::default();
    let formulas: Vec<_> = formulas.iter().map(|(tex, display)| (tex.as_str(), *display)).collect();
    let outcomes = converter.convert_all(&formulas).into_iter().zip(formulas.clone());
    let checked = outcomes.map(|(outcome, (tex, display))| {
        let ConvertResult { mathml, warnings } = outcome.map_err(|error| error.error_message())?;
        if warnings.has_undefined_references() {
            return Err("no equation on this page has that `\\label`".to_owned());
        }
        if lets_markup_through(&converter, tex, display, &mathml) {
            return Err("a `<` cannot stand in a name".to_owned());
        }
        // A long formula on its own line scrolls, and the keyboard must be able to scroll it.
        Ok(mathml.replacen("<math display", "<math tabindex=\"0\" display", 1))
    });
    checked.collect()
}

/// The converter does not escape the `<` in `\operatorname{<b>}`. If it has escaped them all, the
/// same formula with `>` in their place has just as many tags.
fn lets_markup_through(
    converter: &LatexToMathML,
    tex: &str,
    display: MathDisplay,
    mathml: &str,
) -> bool {
    let tags = |mathml: &str| mathml.matches('<').count();
    let harmless = || converter.convert_with_local_state(&tex.replace('<', ">"), display);
    tex.contains('<') && !harmless().is_ok_and(|harmless| tags(&harmless.mathml) >= tags(mathml))
}
