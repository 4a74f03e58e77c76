//! The maker's form: which of its controls matter, the sheet file that they stand for, and which
//! control is to blame if that file cannot be printed.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    game::Colour,
    options::Keyword,
    problem::{Cause, Problem, Problems},
    sheet::{Kind, QUESTION_KEYS, names_a_player},
    words::{Phrase, Words},
};

/// The controls of the form, in its order. Each `ask` begins a question.
pub struct Choices {
    pub kind: Kind,
    pub controls: Vec<Control>,
}

#[derive(Deserialize)]
pub struct Control {
    /// The key of a sheet file that it sets.
    pub key: String,
    pub value: String,
}

impl Control {
    pub fn is_blank(&self) -> bool {
        self.value.trim().is_empty()
    }
}

impl Choices {
    pub fn read(json: &str) -> Result<Self, String> {
        let controls: Vec<Control> = serde_json::from_str(json).map_err(|it| it.to_string())?;
        let kind = controls.iter().find(|control| control.key == "kind");
        let kind = kind.and_then(|kind| Kind::find(&kind.value)).ok_or("no kind is chosen")?;
        Ok(Self { kind, controls })
    }

    /// What has been chosen for a key, unless it is blank or this sheet has no use for it.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.values(key).next().filter(|_| self.is_offered(key))
    }

    /// Whether a key makes a difference to this sheet. The form hides the rest, but keeps them.
    pub fn is_offered(&self, key: &str) -> bool {
        let design = self.kind.design();
        let has = |key| self.values(key).next().is_some();
        match key {
            "seed" => design.uses_seed(),
            "part" => design.has_answer_key || has("answer"),
            // A question's board has a shape, and says whose turn it is.
            "style" | "players" if has("position") => true,
            "players" if self.controls.iter().any(|control| names_a_player(&control.value)) => true,
            _ => design.takes(key) && !design.keys_without_effect.contains(&key),
        }
    }

    /// The index of the last control that sets a key.
    pub fn last(&self, key: &str) -> Option<usize> {
        self.controls.iter().rposition(|control| control.key == key)
    }

    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let given = self.controls.iter().filter(move |it| it.key == key && !it.is_blank());
        given.map(|control| control.value.as_str())
    }
}

/// The choices as YAML, and which control gave each line.
#[derive(Default)]
pub struct FormAsYaml {
    pub text: String,
    /// Where each line begins, and the index of its control.
    lines: Vec<(usize, usize)>,
}

/// A control, and its index in the form.
type Numbered<'a> = (usize, &'a Control);

impl FormAsYaml {
    pub fn of(choices: &Choices, words: &Words) -> Self {
        let mut file = Self::default();
        let mut players = Vec::new();
        let mut questions = Vec::new();
        for (index, control) in choices.controls.iter().enumerate() {
            match control.key.as_str() {
                key if !choices.is_offered(key) => {}
                "players" => players.push((index, control)),
                key if QUESTION_KEYS.contains(&key) => questions.push((index, control)),
                _ if control.is_blank() => {}
                key => file.add(index, &format!("{key}: {}", scalar(&control.value))),
            }
        }
        file.add_players(&players, words);
        file.add_questions(&questions, choices.kind);
        file
    }

    /// For each control that is to blame, its index and the first reason, in a teacher's words.
    pub fn objections(&self, problems: &Problems, choices: &Choices, words: &Words) -> Vec<Value> {
        let errors = problems.0.iter().filter(|problem| problem.is_error());
        errors
            .map(|error| (self.control_to_blame(error, choices).unwrap_or_default(), &error.cause))
            .unique_by(|&(control, _)| control)
            .map(|(control, cause)| json!({ "control": control, "words": explain(cause.as_deref(), words) }))
            .collect()
    }

    fn control_to_blame(&self, problem: &Problem, choices: &Choices) -> Option<usize> {
        match problem.cause.as_deref() {
            // These point at a key that may be absent, or at a list as a whole.
            Some(Cause::NoPuzzles) if choices.value("level").is_none() => choices.last("rules"),
            Some(Cause::TooManyQuestions { .. }) => choices.last("ask"),
            _ => {
                let place = problem.span.as_ref()?.start;
                self.lines.iter().rfind(|&&(start, _)| start <= place).map(|&(_, control)| control)
            }
        }
    }

    /// A side that is left blank keeps the name that it has in the edition.
    fn add_players(&mut self, names: &[Numbered], words: &Words) {
        let Some(&(first, _)) = names.iter().find(|(_, name)| !name.is_blank()) else { return };
        self.add(first, "players:");
        for (&(index, name), side) in names.iter().zip(Colour::BOTH) {
            let name = if name.is_blank() { &words.player(side).text } else { &name.value };
            self.add(index, &format!("  - {}", scalar(name)));
        }
    }

    fn add_questions(&mut self, controls: &[Numbered], kind: Kind) {
        let all = controls.chunk_by(|_, (_, next)| next.key != "ask");
        let is_begun = |question: &&[Numbered]| question.iter().any(|(_, it)| !it.is_blank());
        let mut questions: Vec<_> = all.clone().filter(is_begun).collect();
        if questions.is_empty() && kind == Kind::Questions {
            // A blank question is written, so that the error points at its box.
            questions.extend(all.take(1));
        }
        if let Some([(first, _), ..]) = questions.first() {
            self.add(*first, "questions:");
        }
        for &(index, control) in questions.into_iter().flatten() {
            let Control { key, value } = control;
            if key == "ask" {
                self.add(index, &format!("  - {key}: {}", scalar(value)));
            } else if !control.is_blank() {
                self.add(index, &format!("    {key}: {}", scalar(value)));
            }
        }
    }

    fn add(&mut self, control: usize, line: &str) {
        self.lines.push((self.text.len(), control));
        self.text += line;
        self.text.push('\n');
    }
}

/// Anything but one plain word is quoted, so that YAML takes none of it for markup.
fn scalar(text: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    if !text.is_empty() && text.chars().all(is_plain) && text != "null" {
        text.to_owned()
    } else {
        format!("\"{}\"", text.chars().map(escaped).collect::<String>())
    }
}

fn escaped(letter: char) -> String {
    match letter {
        '"' | '\\' | '\n' | '\t' => letter.escape_default().to_string(),
        // YAML refuses these as they are, or takes them for the end of a line.
        _ if letter.is_control() || "\u{2028}\u{2029}\u{FFFE}\u{FFFF}".contains(letter) => {
            format!("\\u{:04X}", u32::from(letter))
        }
        _ => letter.to_string(),
    }
}

fn explain(cause: Option<&Cause>, words: &Words) -> Phrase {
    let Some(cause) = cause else { return words.maker_wrong() };
    match cause {
        Cause::Missing => words.maker_wrong_missing(),
        Cause::NotInRange { most, .. } if most.parse() == Ok(u64::MAX) => words.maker_wrong_whole(),
        Cause::NotInRange { least, most } => words.maker_wrong_number(least, most),
        Cause::TooLong { limit } => words.maker_wrong_length(limit),
        Cause::Unprintable(letter) if letter.is_control() => words.maker_wrong_unseen(),
        Cause::Unprintable(letter) => words.maker_wrong_letter(letter),
        Cause::SameNames => words.maker_wrong_names(),
        Cause::TooFewVersions { found } => words.maker_wrong_versions(found),
        Cause::TooFewItems { found } => words.maker_wrong_count(found),
        Cause::TooManyExercises { limit } => words.maker_wrong_total(limit),
        Cause::TooManyBoards { limit } => words.maker_wrong_boards(limit),
        Cause::TooManyQuestions { limit } => words.maker_wrong_questions(limit),
        Cause::TooManyPoints => words.maker_wrong_points(),
        Cause::OtherSize => words.maker_wrong_size(),
        Cause::NoPuzzles => words.maker_wrong_no_puzzles(),
        Cause::NotAPuzzle => words.maker_wrong_not_puzzle(),
        Cause::RepeatedBoard => words.maker_wrong_repeated(),
        Cause::SetAndPositions => words.maker_wrong_set(),
        Cause::NeverEnds => words.maker_wrong_endless(),
    }
}
