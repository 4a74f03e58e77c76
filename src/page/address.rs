//! Addresses within the site. A path runs from the site's root and is not percent-encoded.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{
    content::FileRole,
    problem::{Span, composed},
};

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/').remove(b'~');

/// The page that holds the whole text.
pub const BOOK_PATH: &str = "print.html";
/// The sheet maker, in a site that has it.
pub const MAKER_PATH: &str = "maker.html";
pub const MAKER_MODULE_PATH: &str = "assets/maker/module.js";
pub const MAKER_EDITION_PATH: &str = "assets/maker/edition.js";
pub const MAKER_SCRIPT_PATH: &str = "assets/maker/maker.js";
pub const MAKER_STYLESHEET_PATH: &str = "assets/maker/maker.css";
/// The page that a host sends in place of one that is missing.
pub const NOT_FOUND_PATH: &str = "404.html";
pub const ICON_PATH: &str = "assets/icon.svg";
pub const STYLESHEET_PATH: &str = "assets/site.css";
pub const RUNNING_HEADS_PATH: &str = "assets/running-heads.css";
pub const SCRIPT_PATH: &str = "assets/site.js";
pub const NOT_FOUND_SCRIPT_PATH: &str = "assets/not-found.js";
/// The script beside each folder's index page, which mends its address on a host with clean URLs.
pub const FOLDER_SCRIPT_NAME: &str = "mutorere-folder.js";
/// The picture that is shown with a link to the site.
pub const LINK_PICTURE_PATH: &str = "assets/link-picture.png";

/// A file of the site, and perhaps a place in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub path: String,
    /// A query or fragment with its `?` or `#`, as it stands in a URL.
    pub suffix: String,
}

impl Target {
    pub fn file(path: impl Into<String>) -> Self {
        Self { path: path.into(), suffix: String::new() }
    }

    /// The URL that leads here from the file at `from`.
    pub fn url_from(&self, from: &str) -> String {
        if self.path == from && self.suffix.starts_with('#') {
            return self.suffix.clone();
        }
        // A host may serve `positions/index.html` as `/positions`. A link that goes by way of the
        // root is right from either address, as `..` stops there.
        if from.ends_with("/index.html") {
            return "../".repeat(from.matches('/').count()) + &self.url_from("");
        }
        relative(from, &self.path) + &self.suffix
    }
}

/// An address as its author wrote it, in a link, an image or a stylesheet.
pub struct Url {
    pub text: String,
    pub span: Span,
    /// In raw HTML and CSS, a page is named by its `.html` name only.
    pub is_raw: bool,
}

impl Url {
    /// The URL within a link that stands at `link` in `source`.
    pub fn within(text: &str, source: &str, link: &Span, is_raw: bool) -> Self {
        let start = source[link.clone()].rfind(text).map(|start| link.start + start);
        let span = start.map_or(link.clone(), |start| start..start + text.len());
        Self { text: text.to_owned(), span, is_raw }
    }

    pub fn is_external(&self) -> bool {
        self.text.starts_with("//") || has_scheme(&self.text) && !self.is_on_this_computer()
    }

    /// A `file:` address, or a path that starts with a drive letter.
    pub fn is_on_this_computer(&self) -> bool {
        let is_local = |scheme: &str| scheme.len() == 1 || scheme.eq_ignore_ascii_case("file");
        self.text.split_once(':').is_some_and(|(scheme, _)| is_local(scheme))
    }

    /// The query or fragment, with its `?` or `#`.
    pub fn suffix(&self) -> &str {
        &self.text[self.path().len()..]
    }

    /// The path that this names from the file at `from`, unless it leaves the site.
    pub fn written_path(&self, from: &str) -> Option<String> {
        join(from, &percent_decoded(self.path()))
    }

    /// The file that this leads to from the one at `from`, among those that exist.
    pub fn find(&self, from: &str, exists: impl Fn(&str) -> bool) -> Option<String> {
        if self.is_external() || self.is_on_this_computer() {
            return None;
        }
        // A `%` may be part of the file's name.
        let readings = [self.written_path(from), join(from, &composed(self.path().to_owned()))];
        let mut files = readings.into_iter().flatten().flat_map(|path| match FileRole::of(&path) {
            FileRole::Page(page) if !self.is_raw => vec![page + ".html"],
            _ => vec![format!("{path}/index.html"), path],
        });
        files.find(|path| exists(path))
    }

    fn path(&self) -> &str {
        self.text.split(['?', '#']).next().unwrap_or_default()
    }
}

/// Follows a written path from a page, unless it leaves the site.
fn join(from: &str, written: &str) -> Option<String> {
    if written.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<_> =
        if written.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    parts.pop();
    for part in written.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(if parts.is_empty() { "index.html".to_owned() } else { parts.join("/") })
}

/// The URL that leads from one file to another.
pub fn relative(from: &str, to: &str) -> String {
    let alike = from.bytes().zip(to.bytes()).take_while(|(here, there)| here == there).count();
    let is_slash = |&byte: &u8| byte == b'/';
    let shared = from.as_bytes()[..alike].iter().rposition(is_slash).map_or(0, |slash| slash + 1);
    let mut url = "../".repeat(from[shared..].bytes().filter(is_slash).count());
    url.extend(utf8_percent_encode(&to[shared..], ENCODED));
    url
}

/// Whether a URL begins with the likes of `https:`.
pub fn has_scheme(url: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "+-.".contains(letter);
    url.split_once(':')
        .is_some_and(|(scheme, _)| !scheme.is_empty() && scheme.chars().all(is_allowed))
}

pub fn percent_decoded(text: &str) -> String {
    composed(percent_decode_str(text).decode_utf8_lossy().into_owned())
}

/// Whether a page, named without its extension, is the one for missing addresses.
pub fn is_not_found(page: &str) -> bool {
    NOT_FOUND_PATH.strip_suffix(".html") == Some(page)
}
