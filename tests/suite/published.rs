//! Reads the words out of a published file, as a person or a screen reader would meet them.

use html5gum::{Token, Tokenizer};
use pulldown_cmark::{Options, Parser};

/// A page's words, without its tags.
pub fn without_tags(html: &str) -> String {
    html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, words)| words)).collect()
}

/// Every piece of text, alternative text included. Files that only programs read have none.
pub fn published_text(path: &str, file: &str) -> Vec<String> {
    match path.rsplit('.').next() {
        Some("html" | "svg") => in_markup(file),
        Some("md") => {
            let mut html = String::new();
            let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
            pulldown_cmark::html::push_html(&mut html, Parser::new_ext(file, options));
            in_markup(&html)
        }
        Some("dot") => in_dot(file),
        _ => Vec::new(),
    }
}

fn in_markup(markup: &str) -> Vec<String> {
    let string = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    let (mut texts, mut is_code) = (Vec::new(), false);
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::StartTag(tag) => {
                is_code = ["script", "style"].contains(&string(&tag.name).as_str());
                let value = |name: &str| Some(string(tag.attributes.get(name.as_bytes())?));
                let is_summary = value("name").is_some_and(|name| name == "description");
                let names = ["alt", "title", "aria-label", "placeholder", "label"].into_iter();
                texts.extend(names.chain(is_summary.then_some("content")).filter_map(value));
            }
            Token::EndTag(_) => is_code = false,
            Token::String(text) if !is_code => texts.push(string(&text)),
            _ => {}
        }
    }
    texts
}

fn in_dot(dot: &str) -> Vec<String> {
    let after = |key| dot.split(key).skip(1);
    let quoted = after("label=\"").chain(after("tooltip=\"")).map(|rest| {
        let text = rest.replace("\\\"", "”").replace("\\l", "\n").replace("\\n", "\n");
        text.split('"').next().unwrap().to_owned()
    });
    let marked_up = after("label=<").flat_map(|rest| in_markup(&rest[..=rest.find(">>").unwrap()]));
    quoted.chain(marked_up).collect()
}

/// The text that a PDF's objects give for a key, such as `Alt`.
pub fn pdf_strings(pdf: &[u8], key: &str) -> Vec<String> {
    let pdf = String::from_utf8_lossy(pdf);
    let key = format!("/{key}");
    let strings = pdf.split(&key).skip(1).map(str::trim_start).filter_map(|rest| {
        if let Some(hex) = rest.strip_prefix("<FEFF") {
            let units = hex.split('>').next()?.as_bytes().chunks(4);
            let units = units.map(|unit| u16::from_str_radix(str::from_utf8(unit).unwrap(), 16));
            return String::from_utf16(&units.map(Result::unwrap).collect::<Vec<_>>()).ok();
        }
        let mut depth = 0;
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })?;
        Some(rest.get(1..end)?.to_owned())
    });
    strings.collect()
}
