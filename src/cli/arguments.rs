//! Reads the arguments that many commands share: keywords, rule sets and positions.

use std::{ffi::OsStr, path::Path};

use clap::{
    Arg, Args, Command, Error,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    error::{ContextKind, ContextValue, ErrorKind},
};
use itertools::Itertools;

use super::terminal::report_warnings;
use crate::{
    game::{Position, Rules},
    notation::parse_numbered_rules,
    options::{Conditions, Keyword, Options},
    problem::{Problem, Problems},
};

// The flags that choose a game.
#[derive(Args)]
pub struct GameFlags {
    /// The rule set, or first-N to keep the restriction for N plies, from 0 to 200
    #[arg(long, value_name = "NAME", default_value_t = Rules::default().to_string())]
    #[arg(ignore_case = true, value_parser = RulesParser)]
    rules: String,
    /// Points on the rim, an even number from 4 to 28 [default: 8, or the size of a spelt board]
    #[arg(long, value_name = "N")]
    points: Option<String>,
    /// How many moves have been made, for rules whose restriction expires
    /// [default: 0 in the opening position, and otherwise enough for it to have lapsed]
    #[arg(long, value_name = "N")]
    ply: Option<String>,
}

impl GameFlags {
    pub fn conditions(&self) -> Result<Conditions, Problems> {
        let mut options = self.to_options();
        let conditions = options.conditions();
        options.finish(Some(conditions)).map(report_warnings)
    }

    pub fn to_options(&self) -> Options {
        let mut options = Options::default();
        options.set_flag("rules", [&self.rules]);
        options.set_flag("points", &self.points);
        options.set_flag("ply", &self.ply);
        options
    }
}

pub fn read_position(conditions: Conditions, argument: &str) -> Result<Position, Problem> {
    check_not_expanded(argument)?;
    conditions.position(argument)
}

pub fn read_position_or_start(
    conditions: Conditions,
    argument: Option<&str>,
) -> Result<Position, Problem> {
    argument.map_or(Ok(conditions.start()), |argument| read_position(conditions, argument))
}

/// Lets clap list, complete and check some words of an enum.
pub fn keyword_among<T: Keyword + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
) -> impl TypedValueParser<Value = T> {
    let words = choices.into_iter().map(T::word);
    PossibleValuesParser::new(words).try_map(|word| T::find(&word).ok_or("unknown word"))
}

/// Lets clap list, complete and check a rule set, which is a keyword or else `first-N`.
#[derive(Clone)]
pub struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = String;

    fn parse_ref(&self, cmd: &Command, arg: Option<&Arg>, text: &OsStr) -> Result<String, Error> {
        let named = PossibleValuesParser::new(Rules::words());
        match text.to_str().and_then(parse_numbered_rules) {
            None => named.parse_ref(cmd, arg, text).map_err(offering_first_n),
            Some(Ok(_)) => Ok(text.to_string_lossy().into()),
            Some(Err(error)) => {
                let message = format!("`--rules`: {}; {}", error.message, error.help);
                Err(cmd.clone().error(ErrorKind::InvalidValue, message))
            }
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Rules::words().into_iter().map(PossibleValue::new)))
    }
}

fn offering_first_n(mut error: Error) -> Error {
    let choices = Rules::words().into_iter().chain(["first-N"]).map(String::from).collect();
    error.insert(ContextKind::ValidValue, ContextValue::Strings(choices));
    // For `firts-4`, clap would suggest `first-only`.
    let typed = error.get(ContextKind::InvalidValue).map(ToString::to_string).unwrap_or_default();
    let number: String = typed.chars().filter(char::is_ascii_digit).collect();
    if let Some(numbered) = number.parse().ok().and_then(Rules::first) {
        error.insert(ContextKind::SuggestedValue, ContextValue::String(numbered.to_string()));
    }
    error
}

/// An argument as it must be typed in a Unix shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter));
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// Refuses a file's name in place of a position: a shell may turn `C*` into `Cargo.lock`.
pub fn check_not_expanded(argument: &str) -> Result<(), Problem> {
    let Some(letter) = argument.chars().next().filter(char::is_ascii_alphabetic) else {
        return Ok(());
    };
    let path = Path::new(argument);
    let has_extension = path.extension().is_some_and(|extension| !extension.is_empty());
    let is_notation = argument.parse::<Position>().is_ok() || argument.contains(['/', ',']);
    if is_notation || !(has_extension || path.exists()) {
        return Ok(());
    }
    let slug = letter.to_ascii_lowercase();
    let message =
        format!("`{argument}` is a file, not a position: your shell probably expanded `{letter}*`");
    Err(Problem::new(message).help(format!("write `{slug}-star`, or put the name in quotes")))
}

/// Explains a usage error that came of a shell turning `C*` into several files. clap takes the first
/// for the position, and complains of the second.
pub fn expansion_behind_usage_error(error: &clap::Error) -> Option<Problem> {
    let stray = error.get(ContextKind::InvalidArg)?.to_string();
    let arguments =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let takes_positions = ["show", "board", "solve", "graph"].contains(&arguments.get(1)?.as_str());
    let (first, _) = arguments.iter().tuple_windows().find(|(_, next)| **next == stray)?;
    let has_same_initial = first.chars().next() == stray.chars().next();
    if takes_positions && has_same_initial && error.kind() == ErrorKind::UnknownArgument {
        check_not_expanded(first).err()
    } else {
        None
    }
}
