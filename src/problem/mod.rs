//! What the program says when its input is wrong: where, what, and what to do.

mod list;
mod message;
mod place;

pub use list::{Checked, PROBLEMS_SHOWN, Problems, Warned};
pub use message::{Cause, Problem, check_limit, check_nesting, nearest, past_limit};
pub use place::{Edit, Span, replace_spans, span_of};

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A text file with Unix line endings, composed accents and no byte-order mark.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file as errors name it.
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn new(file: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        Self { file: file.to_owned(), text: composed(text) }
    }

    /// Where the first line is that is not blank.
    pub fn first_line(&self) -> Span {
        let line = self.text.trim_start().lines().next().unwrap_or_default();
        span_of(line, &self.text).unwrap_or_default()
    }

    /// Gives problems that were found in this text their lines and columns.
    pub fn place(&self, problems: impl Into<Problems>) -> Problems {
        problems.into().in_file(&self.file, &self.text)
    }
}

/// Text with each macron joined to its letter, as macOS does not always leave it.
pub fn composed(text: String) -> String {
    if is_nfc(&text) { text } else { text.nfc().collect() }
}
