//! `mutorere sheet`: makes a sheet from a kind or a sheet file, and flags.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches, parser::ValueSource};
use itertools::Itertools;

use super::{
    arguments::{RulesParser, check_not_expanded, keyword_among},
    destination::Destination,
    terminal::{self, CommandResult, print_problems},
    words::{WordsFlags, say_what_was_english},
};
use crate::{
    content::read_source,
    export::Format,
    figure::{Context, Solutions},
    options::{Keyword, Options},
    problem::{Checked, Problem, Source, Warned},
    sheet::{FlagValue, KEYS, Kind, Sheet},
    terminal_text,
};

const FORMATS: [Format; 2] = [Format::Pdf, Format::Json];

/// Make a sheet to print
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere sheet board --style star -o board.pdf
  mutorere sheet puzzles --level easy --versions 30 --paper letter -o class-set.pdf
  mutorere sheet cards --positions 'A ~H I ~B' --title 'Room 7' -o cards.pdf
  mutorere sheet my-sheet.yaml --part key -o key.pdf")]
pub struct SheetCommand {
    #[arg(value_name = "KIND|FILE.yaml", required_unless_present = "kind", help = help_on_kinds())]
    kind_or_file: Option<String>,
    #[command(flatten)]
    flags: SheetFlags,
    #[command(flatten)]
    words: WordsFlags,
    /// The file to write, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format; json is for puzzles [default: pdf]
    #[arg(long, ignore_case = true, value_parser = keyword_among(FORMATS))]
    format: Option<Format>,
}

impl SheetCommand {
    pub fn run(self) -> CommandResult {
        let destination = Destination::new(self.output.clone(), self.format, &FORMATS)?;
        let file = self.sheet_file()?;
        if let Some(file) = file {
            destination.check_keeps(file)?;
        }
        let source = file.map(read_source).transpose()?;
        let read = self.read_sheet(source.as_ref());
        let source = source.unwrap_or_default();
        let Warned { value: sheet, warnings } = read.map_err(|problems| source.place(problems))?;
        let words = self.words.read_for_sheet(file)?;
        print_problems(source.place(warnings));

        let context = Context::new(&words, Solutions::solved_by(terminal::solve));
        let bytes =
            sheet.file(destination.format, &context).map_err(|problems| source.place(problems))?;
        say_what_was_english(&words);
        let stem = match file.and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => sheet.default_stem(),
        };
        destination.write(&bytes, &stem)
    }

    /// The file that the first argument names, unless it names a kind.
    fn sheet_file(&self) -> Result<Option<&Path>, Problem> {
        let Some(word) = &self.kind_or_file else { return Ok(None) };
        let file = Path::new(word);
        let is_file = Kind::find(word).is_none() && (word.contains(['.', '/']) || file.is_file());
        if !is_file && self.flags.has("kind") {
            return Err(Problem::bad_usage("the kind is given twice; leave out `--kind`"));
        }
        Ok(is_file.then_some(file))
    }

    fn read_sheet(&self, file: Option<&Source>) -> Checked<Sheet> {
        let mut options = Options::default();
        match file {
            Some(file) => options = Options::from_yaml(&file.text, 0)?,
            None => options.set_flag("kind", &self.kind_or_file),
        }
        self.flags.apply_to(&mut options)?;
        Sheet::read(options)
    }
}

fn help_on_kinds() -> String {
    let kinds = terminal_text::list(Kind::single_sheets(), "or");
    format!("{kinds}; or a sheet file, whose keys these flags override")
}

/// A flag for each key of a sheet file. Its text is passed on as typed, for the key's reader.
struct SheetFlags(ArgMatches);

impl SheetFlags {
    fn has(&self, key: &str) -> bool {
        self.0.value_source(key) == Some(ValueSource::CommandLine)
    }

    /// Puts each flag that was given in place of its key.
    fn apply_to(&self, options: &mut Options) -> Result<(), Problem> {
        for key in KEYS.iter().filter(|key| key.flag.is_some() && self.has(key.name)) {
            let values = self.0.get_raw(key.name).into_iter().flatten();
            let values = values.map(|value| value.to_string_lossy()).collect_vec();
            if key.name == "positions" {
                values.iter().try_for_each(|position| check_not_expanded(position))?;
            }
            options.set_flag(key.name, values);
        }
        // So `--title ''` takes away a file's title.
        options.remove_blank_flags();
        Ok(())
    }
}

fn flag(key: &'static str, value: FlagValue) -> Arg {
    // clap keeps a flag's name for as long as the program runs.
    let flag = Arg::new(key).long(&*key.replace('_', "-").leak());
    match value {
        FlagValue::Nothing => flag.action(ArgAction::SetTrue),
        FlagValue::Text => flag.value_name("TEXT").allow_hyphen_values(true),
        FlagValue::Number => flag.value_name("N"),
        FlagValue::OneOf(words) => {
            flag.value_name(&*key.to_uppercase().leak()).value_parser(words()).ignore_case(true)
        }
        FlagValue::Kind => self::flag(key, FlagValue::OneOf(Kind::words)),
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
