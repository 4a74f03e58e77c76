//! An edition's `words.ftl`, laid over the English catalogue.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, LazyLock},
};

use fnv::FnvHashMap;
use itertools::Itertools;

use super::{
    fluent::{self, Converter, Definition, has_words},
    message::Message,
    signature::{self, Signature},
};
use crate::{
    limits,
    problem::{Problem, Problems, Span, past_limit, span_of},
    terminal_text::with_commas,
};

/// The files of `english/`, which `build.rs` has joined.
pub const CATALOGUE: &str = include_str!(concat!(env!("OUT_DIR"), "/catalogue.ftl"));

static ENGLISH: LazyLock<Vec<Definition>> = LazyLock::new(|| fluent::parse(CATALOGUE).0);
static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| signature::all(CATALOGUE));

/// Every message of the catalogue, in the edition's words where it has them.
#[derive(Clone)]
pub struct Translation {
    file: String,
    source: String,
    wordings: Arc<FnvHashMap<&'static str, Wording>>,
    /// What may not be as the translator meant.
    pub warnings: Problems,
}

/// What an edition has for one message.
pub struct Wording {
    pub message: Message,
    /// Where the edition's file has its id, if it does.
    pub span: Option<Span>,
    /// Whether the file has it, and has not just copied the English.
    pub is_reworded: bool,
    /// Whether the English has any letters, as well as variables and punctuation.
    pub has_words: bool,
}

impl Translation {
    pub fn read(file: &str, source: &str) -> Result<Self, Problems> {
        fluent::check_depth(source).map_err(|problem| problem.in_file(file, source))?;
        let (own, mut problems) = fluent::parse(source);
        let own = usable(&own, source, &mut problems);
        if problems.has_errors() {
            return Err(problems.in_file(file, source));
        }
        let own_by_id: HashMap<_, _> = own.iter().map(|&each| (each.id, each)).collect();

        // The English is converted afresh too, as it may use a message that has been reworded.
        let mut converter = Converter::new(source, &SIGNATURES, ENGLISH.iter().chain(own));
        let mut wordings = FnvHashMap::default();
        for english in ENGLISH.iter() {
            let Some(message) = problems.record(converter.convert(english.id)) else { continue };
            let own = own_by_id.get(english.id);
            let has_words = has_words(&english.pattern);
            let is_reworded = own.is_some_and(|own| own.pattern != english.pattern || !has_words);
            let span = own.and_then(|own| span_of(own.id, source));
            wordings.insert(english.id, Wording { message, span, is_reworded, has_words });
        }
        let warnings = problems.in_file(file, source).into_checked(())?.warnings;
        Ok(Self { file: file.into(), source: source.into(), wordings: wordings.into(), warnings })
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// # Panics
    /// If the catalogue has no such message.
    pub fn wording(&self, id: &str) -> &Wording {
        &self.wordings[id]
    }

    /// Points a problem at a stretch of the file.
    pub(super) fn place(&self, span: Option<Span>, problem: Problem) -> Problem {
        problem.within(span).in_file(&self.file, &self.source)
    }
}

/// No file at all, which leaves every message in English.
impl Default for Translation {
    fn default() -> Self {
        static EMPTY: LazyLock<Translation> =
            LazyLock::new(|| Translation::read("", "").expect("the catalogue is sound"));
        EMPTY.clone()
    }
}

/// The id of every message of the catalogue, in order.
pub fn all_ids() -> Vec<&'static str> {
    ENGLISH.iter().map(|definition| definition.id).collect()
}

/// Checks each of an edition's definitions, and keeps those that can be said.
fn usable<'a>(
    own: &'a [Definition<'a>],
    source: &'a str,
    problems: &mut Problems,
) -> Vec<&'a Definition<'a>> {
    let mut converter = Converter::new(source, &SIGNATURES, ENGLISH.iter().chain(own));
    let mut seen = HashSet::new();
    let mut check = |definition: &'a Definition<'a>| {
        let Definition { id, .. } = *definition;
        let at_id = |problem: Problem| problem.within(span_of(id, source));
        if !seen.insert(id) {
            return Err(at_id(Problem::given_twice(id)));
        }
        let message = converter.convert(id)?;
        // A term is measured as part of each message that uses it.
        if definition.is_term() { Ok(()) } else { check_length(id, &message).map_err(at_id) }
    };
    let usable = own.iter().filter(|each| problems.record(check(each)).is_some()).collect_vec();
    problems.append(converter.into_warnings());
    usable
}

/// Messages are said within each other, so their lengths and repetitions multiply. This refuses one
/// that would grow until a build ran out of time or memory.
fn check_length(id: &str, message: &Message) -> Result<(), Problem> {
    let length = message.length();
    // These are said for each number and each item, within all the others.
    let is_said_often = id.starts_with("number") || id.starts_with("list-");
    let (most_characters, most_repeats) = if is_said_often {
        (limits::SHORT_MESSAGE_CHARACTERS, limits::SHORT_MESSAGE_REPEATS)
    } else {
        (limits::MESSAGE_CHARACTERS, limits::MESSAGE_REPEATS)
    };
    if length.characters > most_characters {
        let problem = past_limit(format!("`{id}`"), with_commas(most_characters), "characters");
        return Err(problem.help("shorten it, or the messages and terms that it uses"));
    }
    for (name, times) in length.variables {
        if (id, name) == ("list-more", "list") && times > 1 {
            let message = "`list-more` repeats `$list`, so a list would double with every item";
            return Err(Problem::new(message).help("say `{ $list }` once, and then `{ $item }`"));
        }
        if times > most_repeats {
            return Err(past_limit(format!("`{id}`"), most_repeats, &format!("uses of `${name}`")));
        }
    }
    Ok(())
}
