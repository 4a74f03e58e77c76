//! Reads the raw HTML in a page as a browser would.

use std::convert::Infallible;

use cssparser::Token as CssToken;
use html5gum::{
    Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};
use itertools::Itertools;

use super::address::Url;
use crate::problem::{Edit, Span, replace_spans, span_of};

/// The elements that hold nothing, and so have no end tag.
const VOID_ELEMENTS: &[&str] = &[
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source",
    "track", "wbr",
];

/// The elements whose contents a browser does not read or show as part of the page. One that is never
/// closed swallows all that follows it.
pub const SWALLOWING: &[&str] = &[
    "audio",
    "canvas",
    "dialog",
    "iframe",
    "noembed",
    "noframes",
    "noscript",
    "object",
    "plaintext",
    "pre",
    "script",
    "select",
    "style",
    "template",
    "textarea",
    "title",
    "video",
    "xmp",
];

#[derive(Default)]
pub struct HtmlTag {
    /// In lower case.
    pub name: String,
    pub is_end: bool,
    /// Whether it ends with `/>`.
    pub closes_itself: bool,
    pub span: Span,
    pub attributes: Vec<Attribute>,
}

pub struct Attribute {
    /// In lower case.
    pub name: String,
    /// With its character references decoded.
    pub value: String,
    /// From the start of the name to the end of the value, quotes included.
    pub span: Span,
}

/// What a word in an attribute stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Url,
    /// An element's own `id`, or the `name` of an anchor.
    Id,
    /// The id of another element, as in a label's `for`.
    IdOfAnother,
}

/// The tags of some HTML, less any in comments, scripts and the like.
pub fn tags(html: &str) -> Vec<HtmlTag> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut tags = Vec::new();
    // The start tag whose attributes are being read.
    let mut open: Option<HtmlTag> = None;
    tokenize(html, &mut |event, span| match (event, &mut open) {
        (CallbackEvent::OpenStartTag { name }, _) => {
            open = Some(HtmlTag { name: text(name), span, ..HtmlTag::default() });
        }
        (CallbackEvent::EndTag { name }, _) => {
            tags.push(HtmlTag { name: text(name), is_end: true, span, ..HtmlTag::default() });
        }
        (CallbackEvent::AttributeName { name }, Some(tag)) => {
            tag.attributes.push(Attribute { name: text(name), value: String::new(), span });
        }
        (CallbackEvent::AttributeValue { value }, Some(tag)) => {
            let Some(attribute) = tag.attributes.last_mut() else { return };
            attribute.value = text(value);
            if let Some(end) = end_of_value(html, attribute.span.start) {
                attribute.span.end = end;
            }
        }
        (CallbackEvent::CloseStartTag { self_closing }, Some(tag)) => {
            tag.span.end = span.end;
            tag.closes_itself = self_closing;
            tags.extend(open.take());
        }
        _ => {}
    });
    tags
}

/// What a browser would show of the HTML between two tags: no comments, and single spaces.
pub fn visible_words(html: &str) -> String {
    let mut words = String::new();
    tokenize(html, &mut |event, _| {
        if let CallbackEvent::String { value } = event {
            words += &String::from_utf8_lossy(value);
        }
    });
    let letters = words.chars().map(|it| if it.is_ascii_whitespace() { ' ' } else { it });
    letters.dedup_by(|one, next| (*one, *next) == (' ', ' ')).collect()
}

/// `read` is `dyn` so that the tokenizer, which is large, is compiled only once.
fn tokenize(html: &str, read: &mut dyn FnMut(CallbackEvent, Span)) {
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, at: html5gum::Span<usize>| {
        read(event, html.floor_char_boundary(at.start)..html.ceil_char_boundary(at.end));
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}

/// The URLs in the attributes and styles of some HTML, which has these tags.
pub fn urls(html: &str, tags: &[HtmlTag]) -> Vec<Url> {
    let mut urls = Vec::new();
    for (index, tag) in tags.iter().enumerate() {
        for (_, url, attribute) in tag.references().filter(|(kind, ..)| *kind == Reference::Url) {
            urls.push(Url::within(url, html, &attribute.span, true));
        }
        if let Some(style) = tag.attribute("style") {
            urls.extend(urls_in_css(&style.value, &style.span));
        }
        if let ("style", false, Some(end)) = (tag.name.as_str(), tag.is_end, tags.get(index + 1)) {
            urls.extend(urls_in_css(&html[tag.span.end..end.span.start], &tag.span));
        }
    }
    urls
}

/// The files that some CSS loads. `span` is the place to blame for a missing one.
pub fn urls_in_css(css: &str, span: &Span) -> Vec<Url> {
    let mut found = Vec::new();
    find_css_urls(&mut cssparser::Parser::new(css), false, &mut found);
    let files = found.into_iter().filter(|url| !url.starts_with('#'));
    files.map(|text| Url { text, span: span.clone(), is_raw: true }).collect()
}

/// A string is a URL after `@import`, or within a function such as `url(…)`.
fn find_css_urls(css: &mut cssparser::Parser, in_url_function: bool, found: &mut Vec<String>) {
    let mut after_import = false;
    while let Ok(token) = css.next().cloned() {
        match &token {
            CssToken::UnquotedUrl(url) => found.push(url.to_string()),
            CssToken::QuotedString(url) if in_url_function || after_import => {
                found.push(url.to_string())
            }
            CssToken::Function(_) | CssToken::CurlyBracketBlock | CssToken::ParenthesisBlock => {
                let takes_urls = matches!(&token, CssToken::Function(name)
                    if name.eq_ignore_ascii_case("url") || name.ends_with("image-set"));
                let _: Result<(), cssparser::ParseError<()>> = css.parse_nested_block(|inside| {
                    find_css_urls(inside, takes_urls, found);
                    Ok(())
                });
            }
            _ => {}
        }
        after_import =
            matches!(token, CssToken::AtKeyword(name) if name.eq_ignore_ascii_case("import"));
    }
}

/// Where a tag begins that the HTML never finishes with a `>`.
pub fn unfinished_tag(html: &str) -> Option<usize> {
    // If a tag that is added at the end is not seen as one, something before it is still open.
    let tags = tags(&format!("{html}<hr>"));
    if tags.last().is_some_and(|added| added.span.start == html.len()) {
        return None;
    }
    let last_whole = tags.iter().rfind(|tag| tag.span.end <= html.len());
    if last_whole.is_some_and(|tag| !tag.is_end && SWALLOWING.contains(&tag.name.as_str())) {
        return None;
    }
    let after_tags = last_whole.map_or(0, |tag| tag.span.end);
    Some(after_tags + html[after_tags..].find('<')?)
}

/// Where the attribute that begins at `start` ends. The tokenizer leaves out the closing quote.
fn end_of_value(html: &str, start: usize) -> Option<usize> {
    let value = html[start..].split_once('=')?.1.trim_ascii_start();
    let length = match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].find(quote)? + 2,
        _ => value.find(|letter: char| letter.is_ascii_whitespace() || letter == '>')?,
    };
    Some(html.len() - value.len() + length)
}

/// The HTML with each URL and id replaced by what `change` gives for it, if anything.
pub fn rewrite(html: &str, mut change: impl FnMut(Reference, &str) -> Option<String>) -> String {
    let edits = tags(html).into_iter().flat_map(|tag| tag.edits(&mut change));
    replace_spans(html, edits)
}

impl HtmlTag {
    pub fn is_void(&self) -> bool {
        VOID_ELEMENTS.contains(&self.name.as_str())
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.attribute("class")
            .is_some_and(|it| it.value.split_ascii_whitespace().any(|name| name == class))
    }

    /// Whether a reader may not see at once what follows this tag.
    pub fn may_hide(&self) -> bool {
        let has_hiding_attribute = ["class", "hidden", "popover", "style"]
            .iter()
            .any(|name| self.attribute(name).is_some());
        self.name == "details"
            || SWALLOWING.contains(&self.name.as_str())
            || has_hiding_attribute && !self.is_void()
    }

    /// The URLs and ids that this tag names.
    pub fn references(&self) -> impl Iterator<Item = (Reference, &str, &Attribute)> {
        self.attributes.iter().flat_map(|attribute| {
            let words = attribute.references(&self.name).into_iter();
            words.map(move |(kind, word)| (kind, word, attribute))
        })
    }

    /// The place and new text of each attribute that `change` alters.
    pub fn edits(&self, mut change: impl FnMut(Reference, &str) -> Option<String>) -> Vec<Edit> {
        let edit = |attribute: &Attribute| {
            let Attribute { name, value, span } = attribute;
            let words = attribute.references(&self.name).into_iter();
            let changes =
                words.filter_map(|(kind, word)| span_of(word, value).zip(change(kind, word)));
            let new = replace_spans(value, changes);
            let escaped = new.replace('&', "&amp;").replace('"', "&quot;").replace('\n', " ");
            (new != *value).then(|| (span.clone(), format!("{name}=\"{escaped}\"")))
        };
        self.attributes.iter().filter_map(edit).collect()
    }
}

impl Attribute {
    fn references(&self, tag: &str) -> Vec<(Reference, &str)> {
        let value = self.value.trim_ascii();
        let (kind, words) = match (tag, self.name.as_str()) {
            (_, "href" | "xlink:href" | "src" | "poster") | ("object", "data") => {
                (Reference::Url, vec![value])
            }
            (_, "srcset") => (Reference::Url, image_candidates(value)),
            (_, "id") | ("a", "name") => (Reference::Id, vec![value]),
            (_, "for" | "headers" | "list" | "aria-labelledby" | "aria-describedby") => {
                (Reference::IdOfAnother, value.split_ascii_whitespace().collect())
            }
            _ => return Vec::new(),
        };
        words.into_iter().filter(|word| !word.is_empty()).map(|word| (kind, word)).collect()
    }
}

/// The URLs in `small.png 1x, large.png 2x`. A URL may hold a comma, but no space.
fn image_candidates(mut list: &str) -> Vec<&str> {
    let mut urls = Vec::new();
    let is_space = |letter: char| letter.is_ascii_whitespace();
    while !list.is_empty() {
        list = list.trim_start_matches(|letter| is_space(letter) || letter == ',');
        let url = list.split(is_space).next().unwrap_or_default().trim_end_matches(',');
        urls.push(url);
        list = list[url.len()..].split_once(',').map_or("", |(_, rest)| rest);
    }
    urls
}

/// The HTML with each `<details>` open.
pub fn with_details_open(html: &str) -> String {
    let is_closed =
        |tag: &HtmlTag| tag.name == "details" && !tag.is_end && tag.attribute("open").is_none();
    let open = |tag: HtmlTag| (tag.span.end - 1..tag.span.end - 1, " open".to_owned());
    replace_spans(html, tags(html).into_iter().filter(is_closed).map(open))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_and_ids_are_rewritten_however_they_are_quoted() {
        let html = "<!-- <a href=x>\n--><A HREF=ā&amp;b id = 'c' title=d><script>'<a href=e>'</script>\
            <img\nsrcset=\"f,g 1x, h,i 2x,j\" hidden src=k>";
        assert_eq!(
            rewrite(html, |kind, word| Some(format!("{kind:?}:{word}"))),
            "<!-- <a href=x>\n--><A href=\"Url:ā&amp;b\" id=\"Id:c\" title=d><script>'<a href=e>'</script>\
            <img\nsrcset=\"Url:f,g 1x, Url:h,i 2x,Url:j\" hidden src=\"Url:k\">"
        );
    }
}
