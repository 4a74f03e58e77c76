//! Every word that is published: a message in, a whole sentence or label out.
//!
//! The catalogue is in `english/`. `build.rs` turns each of its messages into a method of
//! [`Words`], so `to-move` is `words.to_move(player)`. `facts.rs` picks the message for a fact.
//!
//! `translation.rs` lays an edition's `words.ftl` over the catalogue, `fluent.rs` converts each
//! message to a small tree, and `message.rs` says it.

mod credits;
mod facts;
mod fluent;
mod language;
mod listing;
mod message;
mod own_font;
mod phrase;
mod plurals;
mod signature;
mod translation;

use std::{
    collections::BTreeSet,
    fmt::Display,
    sync::{Arc, LazyLock, Mutex},
};

pub use credits::Credits;
pub use facts::Conjunction;
use language::Language;
pub use language::{DEFAULT_LANGUAGE, has_right_to_left_letters, language_tag};
pub use listing::{Topic, listing};
use message::{NumberStyle, Value};
pub use own_font::OwnFont;
pub use phrase::{Lettering, Phrase, Slot};
use plurals::PluralRules;
pub use translation::{Translation, all_ids};

use crate::{
    cache::{Cache, locked},
    game::{Board, Colour},
    problem::{Problem, span_of},
};

/// What the two sides are called.
pub type Players = [String; 2];

/// The words of one edition.
#[derive(Clone)]
pub struct Words {
    shared: Arc<Shared>,
    players: Option<Players>,
    font: Option<OwnFont>,
    credits: Arc<Credits>,
}

/// What stays the same when a sheet gives the words other players or another font.
struct Shared {
    language: Language,
    is_right_to_left: bool,
    translation: Translation,
    numbers: NumberStyle,
    /// For the messages that are still in English: the edition's marks, but English plurals.
    numbers_in_english: NumberStyle,
    /// Those of them that have been said.
    said_in_english: Mutex<BTreeSet<&'static str>>,
    /// A site describes each board many times over.
    board_descriptions: Cache<Board, Phrase>,
}

/// What a message takes for a variable that is marked `(number)`.
pub trait Number: Display {}

impl Number for u8 {}
impl Number for usize {}
impl Number for f64 {}
impl<T: Number> Number for &T {}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Words {
    /// `language` has passed [`language_tag`].
    pub fn new(language: &str, translation: Translation) -> Self {
        let language = Language::new(language);
        let mark = |id| translation.wording(id).message.say(&[], &NumberStyle::default());
        let number_style = |language| NumberStyle {
            group_mark: mark("number-group-mark"),
            decimal_mark: mark("number-decimal-mark"),
            plurals: PluralRules::of(language),
        };
        let shared = Shared {
            numbers: number_style(&language),
            numbers_in_english: number_style(&Language::new(DEFAULT_LANGUAGE)),
            is_right_to_left: language.is_right_to_left(),
            language,
            translation,
            said_in_english: Mutex::default(),
            board_descriptions: Cache::default(),
        };
        Self { shared: Arc::new(shared), players: None, font: None, credits: Arc::default() }
    }

    /// The catalogue as it stands, which is also what the terminal speaks.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> =
            LazyLock::new(|| Words::new(DEFAULT_LANGUAGE, Translation::default()));
        &WORDS
    }

    /// The same words with other names for the two sides, if there are any.
    pub fn with_players(&self, players: Option<Players>) -> Self {
        Self { players: players.or_else(|| self.players.clone()), ..self.clone() }
    }

    /// The same words, with a font for the letters that the built-in one lacks. `name` is for errors.
    pub fn with_font(&self, name: &str, bytes: Vec<u8>) -> Result<Self, Problem> {
        Ok(Self { font: Some(OwnFont::read(name, bytes, self.language())?), ..self.clone() })
    }

    /// The same words, with credits for every file that is made with them.
    pub fn with_credits(self, credits: Credits) -> Self {
        Self { credits: Arc::new(credits), ..self }
    }

    pub fn credits(&self) -> &Credits {
        &self.credits
    }

    pub fn font(&self) -> Option<&OwnFont> {
        self.font.as_ref()
    }

    /// An author's own text, such as a title, to be measured and set as the edition's words are.
    pub fn phrase(&self, text: &str) -> Phrase {
        let is_right_to_left = self.is_right_to_left() && has_right_to_left_letters(text);
        let lettering = Lettering {
            is_right_to_left: is_right_to_left.then_some(true),
            font: self.font.clone(),
        };
        Phrase { text: text.to_owned(), is_untranslated: false, lettering }
    }

    /// A BCP 47 tag.
    pub fn language(&self) -> &str {
        self.shared.language.tag()
    }

    pub fn is_english(&self) -> bool {
        self.shared.language.is_english()
    }

    /// Whether the edition's language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.shared.is_right_to_left
    }

    pub fn translation(&self) -> &Translation {
        &self.shared.translation
    }

    /// The names that the two sides have been given, if any.
    pub fn players(&self) -> Option<&Players> {
        self.players.as_ref()
    }

    pub fn player(&self, colour: Colour) -> Phrase {
        match (&self.players, colour) {
            (Some(names), _) => self.phrase(&names[colour as usize]),
            (None, Colour::Black) => self.player_black(),
            (None, Colour::White) => self.player_white(),
        }
    }

    /// Points a problem at the first use of a letter in the edition's words, if they have it.
    pub fn blame(&self, letter: char, problem: Problem) -> Problem {
        let source = self.translation().source();
        let mut lines = source.lines().filter(|line| !line.starts_with('#'));
        match lines.find_map(|line| line.matches(letter).next()) {
            Some(letter) => self.translation().place(span_of(letter, source), problem),
            None => problem,
        }
    }

    /// Says that a page is overfull, and names the longest of the edition's messages that is on it.
    pub fn blame_length(&self, page: &str) -> Problem {
        /// No shorter message could fill a page, even if it were said many times.
        const LONG: usize = 100;
        let wording = |id| self.translation().wording(id);
        let length = |id| wording(id).message.length().characters;
        let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        let page = letters(page);
        let is_on_page = |id| {
            // With no variables given, each is said as its name in braces.
            let said = wording(id).message.say(&[], self.number_style(id));
            let longest_part = said.split(['{', '}']).max_by_key(|part| part.len());
            page.contains(&letters(longest_part.unwrap_or_default()))
        };
        let own = Topic::Sheets.ids().into_iter().filter(|&id| wording(id).span.is_some());
        let suspects = own.filter(|&id| length(id) >= LONG);
        let Some(id) = suspects.max_by_key(|&id| (is_on_page(id), length(id))) else {
            return Problem::new("the words leave no room on the page").help("shorten them");
        };
        let problem = Problem::new(format!("`{id}` leaves no room on the page for anything else"));
        self.translation().place(wording(id).span.clone(), problem.help("shorten it"))
    }

    /// The ids of the messages that have come out in English so far, in an edition that is not.
    pub fn said_in_english(&self) -> Vec<&'static str> {
        locked(&self.shared.said_in_english).iter().copied().collect()
    }

    /// Whether a message is still in English, in an edition that is not.
    pub fn is_untranslated(&self, id: &str) -> bool {
        !self.is_english() && !self.translation().wording(id).is_reworded
    }

    /// How the edition's messages say a number, and how those that are still in English do.
    pub fn number_styles(&self) -> [&NumberStyle; 2] {
        [&self.shared.numbers, &self.shared.numbers_in_english]
    }

    fn number_style(&self, id: &str) -> &NumberStyle {
        let [own, english] = self.number_styles();
        if self.is_untranslated(id) { english } else { own }
    }

    /// A number that has been written for people, as a program would read it. Other text is `None`.
    pub fn unpunctuated_number(&self, text: &str) -> Option<String> {
        let number = text.replace(&*self.number_group_mark(), "");
        let number = number.replace(&*self.number_decimal_mark(), ".");
        let is_number = number.starts_with(|first: char| first.is_ascii_digit())
            && number.parse::<f64>().is_ok();
        is_number.then_some(number)
    }

    /// Each method that `build.rs` writes calls this.
    fn say(&self, id: &'static str, variables: &[(&str, Value)]) -> Phrase {
        let wording = self.translation().wording(id);
        let text = wording.message.say(variables, self.number_style(id));
        let is_untranslated = self.is_untranslated(id) && text.contains(char::is_alphabetic);
        // A list with English commas may still be of right-to-left words.
        let is_english = is_untranslated && wording.has_words;
        if is_english {
            locked(&self.shared.said_in_english).insert(id);
        }
        let is_right_to_left = Some(self.is_right_to_left() && !is_english);
        let lettering = Lettering { is_right_to_left, font: self.font.clone() };
        Phrase { text, is_untranslated, lettering }
    }
}

/// The ids of the messages in `english/script.ftl`, which only the browser says.
pub fn script_ids() -> impl Iterator<Item = &'static str> {
    signature::all(include_str!("english/script.ftl")).into_iter().map(|signature| signature.id)
}
