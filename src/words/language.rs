//! Languages: their BCP 47 tags, and the directions in which they are written.

use isolang::Language as IsoLanguage;
use oxilangtag::LanguageTag;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

pub const DEFAULT_LANGUAGE: &str = "en-NZ";

const RIGHT_TO_LEFT_SCRIPTS: &str = "Adlm Arab Aran Hebr Mand Nkoo Rohg Samr Syrc Thaa Yezi";
/// The languages that are written in one of those scripts, unless their tag names another.
const RIGHT_TO_LEFT_LANGUAGES: &str = "acm aeb ajp apc ar arb arc ars ary arz azb bal bgn bqi ckb \
    dv fa glk he iw ji ks lrc mzn nqo pes pnb prs ps rhg sd sdh skr syr ug ur yi";

/// A language tag, taken apart.
pub struct Language(LanguageTag<String>);

impl Language {
    /// `tag` has passed [`language_tag`].
    pub fn new(tag: &str) -> Self {
        Self(LanguageTag::parse_and_normalize(tag).expect("the tag has been checked"))
    }

    pub fn tag(&self) -> &str {
        self.0.as_str()
    }

    /// The first subtag, which is the language itself.
    fn code(&self) -> &str {
        self.0.primary_language()
    }

    pub fn is_english(&self) -> bool {
        self.code() == "en"
    }

    /// A script in the tag, as in `pa-Arab` or `ks-Deva`, overrides the language's default.
    pub fn is_right_to_left(&self) -> bool {
        let is_listed = |code, list: &str| list.split(' ').any(|listed| listed == code);
        match self.0.script() {
            Some(script) => is_listed(script, RIGHT_TO_LEFT_SCRIPTS),
            None => is_listed(self.code(), RIGHT_TO_LEFT_LANGUAGES),
        }
    }

    /// The names under which CLDR may have this language, the most exact first: `pt-PT`, then `pt`.
    pub fn locales(&self) -> impl Iterator<Item = String> {
        let subtags = [self.0.region(), self.0.script()].into_iter().flatten();
        subtags.map(|subtag| format!("{}-{subtag}", self.code())).chain([self.code().to_owned()])
    }
}

/// Refuses text that is not a BCP 47 tag, and offers the tag that it was probably meant for.
///
/// Only this function leads to the large table of languages' names. The sheet maker never calls it,
/// so the linker leaves that table out of its module.
pub fn language_tag(text: &str) -> Result<String, Problem> {
    if is_tag(text) {
        return Ok(text.to_owned());
    }
    let problem = Problem::new(format!("`{text}` is not a language tag"));
    let hyphenated = text.replace(['_', ' '], "-");
    Err(if let Some(language) = language_named(text) {
        let tag = language.to_639_1().unwrap_or(language.to_639_3());
        Problem::new(format!("`{text}` is a language's name, not its tag"))
            .help(format!("write `{tag}` for {}", language.to_name()))
    } else if let Some((long, short)) = needlessly_long_code(text) {
        problem.help(format!("write `{short}` in place of `{long}`"))
    } else if is_tag(&hyphenated) {
        problem.help(format!("write `{hyphenated}`, with a hyphen"))
    } else {
        problem.help("write one such as `en-NZ` or `mi`")
    })
}

fn is_tag(text: &str) -> bool {
    // The grammar allows a first subtag of up to eight letters, as in `Arabic`, but none is in use.
    let starts_with_code = text.split('-').next().is_some_and(|first| first.len() <= 3);
    LanguageTag::parse(text).is_ok() && starts_with_code && needlessly_long_code(text).is_none()
}

/// A language that has a code of two letters is known only by that: by `ar`, and never by `ara`.
fn needlessly_long_code(tag: &str) -> Option<(&str, &'static str)> {
    let code = tag.split('-').next()?;
    Some((code, IsoLanguage::from_639_3(&code.to_lowercase())?.to_639_1()?))
}

/// The language of this English name. Failing that the last word decides, among the languages with
/// codes of two letters, so that `te reo Māori` finds Maori and `Greek` finds Modern Greek.
fn language_named(name: &str) -> Option<IsoLanguage> {
    let whole = plain_words(name);
    let last = whole.last()?.clone();
    let by_whole_name = IsoLanguage::match_names(move |known| plain_words(known) == whole);
    let by_last_word = IsoLanguage::match_names(move |it| plain_words(it).last() == Some(&last));
    by_whole_name.chain(by_last_word.filter(|language| language.to_639_1().is_some())).next()
}

/// The words of a name, in lower case and without accents.
fn plain_words(name: &str) -> Vec<String> {
    let plain: String = name.nfd().filter(char::is_ascii).collect();
    plain.split_whitespace().map(str::to_lowercase).collect()
}

pub fn has_right_to_left_letters(text: &str) -> bool {
    let is_right_to_left = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    // Most text never needs the table, as Hebrew is the first such script in Unicode.
    text.chars().filter(|&letter| letter >= '\u{590}').any(is_right_to_left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_decides_the_direction_and_failing_that_the_language() {
        for tag in ["ar", "AR-eg", "he", "fa-IR", "ur", "dv", "pa-Arab", "ff-adlm-GN"] {
            assert!(Language::new(tag).is_right_to_left(), "{tag}");
        }
        for tag in ["en-NZ", "mi", "ja", "arn", "pa", "ks-Deva", "ar-Latn", "de-1996"] {
            assert!(!Language::new(tag).is_right_to_left(), "{tag}");
        }
    }

    #[test]
    fn a_private_or_extension_subtag_of_four_letters_is_no_script() {
        for tag in ["ar-x-home", "ar-u-nu-latn", "ar-t-en-latn"] {
            assert!(Language::new(tag).is_right_to_left(), "{tag}");
        }
        for tag in ["en-x-arab", "en-u-nu-arab", "x-hebr"] {
            assert!(!Language::new(tag).is_right_to_left(), "{tag}");
        }
    }
}
