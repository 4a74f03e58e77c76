//! A flag for each key of a sheet file. Its text is passed on as typed, for the key's reader.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches, parser::ValueSource};

use super::arguments::{RulesParser, check_not_expanded};
use crate::{
    options::{Keyword, Options},
    problem::Problem,
    sheet::{FlagValue, KEYS, Kind},
};

pub struct SheetFlags(ArgMatches);

impl SheetFlags {
    pub fn has(&self, key: &str) -> bool {
        self.0.value_source(key) == Some(ValueSource::CommandLine)
    }

    /// Puts each flag that was given in place of its key.
    pub fn apply_to(&self, options: &mut Options) -> Result<(), Problem> {
        for position in self.values("positions") {
            check_not_expanded(&position)?;
        }
        for key in KEYS.iter().filter(|key| key.flag.is_some() && self.has(key.name)) {
            options.set_flag(key.name, self.values(key.name));
        }
        // So `--title ''` takes away a file's title.
        options.remove_blank_flags();
        Ok(())
    }

    fn values(&self, key: &str) -> impl Iterator<Item = String> {
        self.0.get_raw(key).into_iter().flatten().map(|value| value.to_string_lossy().into_owned())
    }
}

fn flag(key: &'static str, value: FlagValue) -> Arg {
    // clap keeps a flag's name for as long as the program runs.
    let flag = Arg::new(key).long(&*key.replace('_', "-").leak());
    let one_of = |flag: Arg, words: Vec<&'static str>| {
        flag.value_name(&*key.to_uppercase().leak()).value_parser(words).ignore_case(true)
    };
    match value {
        FlagValue::Nothing => flag.action(ArgAction::SetTrue),
        FlagValue::Text => flag.value_name("TEXT").allow_hyphen_values(true),
        FlagValue::Number => flag.value_name("N"),
        FlagValue::OneOf(words) => one_of(flag, words()),
        FlagValue::Kind => one_of(flag, Kind::words()),
        FlagValue::Rules => flag.value_name("NAME").value_parser(RulesParser).ignore_case(true),
        FlagValue::Players => flag.value_name("NAME").num_args(1..=2).action(ArgAction::Append),
        FlagValue::Positions => flag.value_name("POSITION").num_args(1..).action(ArgAction::Append),
    }
}

impl Args for SheetFlags {
    fn augment_args(command: Command) -> Command {
        command.args(KEYS.iter().filter_map(|key| {
            let (value, help) = key.flag?;
            Some(flag(key.name, value).help(help))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SheetFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.0 = matches.clone();
        Ok(())
    }
}
