//! Turns the bytes of a text file, however an editor saved them, into clean text.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::problem::{Problem, Problems};

/// A text file with Unix line endings, composed accents and no byte-order mark.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The file as errors name it.
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let (text, is_sound) = match bytes {
            [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
            _ => match utf16_order(bytes) {
                Some(unit) => from_utf16(bytes, unit),
                None => (String::from_utf8_lossy(bytes).into(), str::from_utf8(bytes).is_ok()),
            },
        };
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let text = composed(text);
        match text
            .find(|letter| letter == '\0' || !is_sound && letter == char::REPLACEMENT_CHARACTER)
        {
            None => Ok(Self { file: file.to_owned(), text }),
            Some(offset) => {
                Err(Problem::new("this file is not in a Unicode encoding that can be read")
                    .help("open it in your editor and save as UTF-8")
                    .at(offset..offset)
                    .in_file(file, &text))
            }
        }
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

/// Recognises UTF-16 without a byte-order mark by the zero halves of its ASCII characters.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let zeros = |half: usize| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    match [zeros(0), zeros(1)].map(|zeros| zeros * 4 > bytes.len()) {
        [false, true] => Some(u16::from_le_bytes),
        [true, false] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// The text, and whether all of it could be decoded.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    const LONE_SURROGATE: u16 = 0xD800;
    let units: Vec<_> =
        bytes.chunks(2).map(|pair| pair.try_into().map_or(LONE_SURROGATE, unit)).collect();
    (String::from_utf16_lossy(&units), String::from_utf16(&units).is_ok())
}
