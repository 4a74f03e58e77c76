//! `mutorere sheet`: makes a sheet from a kind or a sheet file, and flags.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    arguments::keyword_among,
    content_flags::{WordsFlag, say_what_was_english},
    destination::Destination,
    sheet_flags::SheetFlags,
    terminal::{self, CommandResult, print_problems},
};
use crate::{
    content::read_source,
    export::Format,
    figure::{Context, Solutions},
    options::{Keyword, Options},
    problem::{Checked, Problem, Source, Warned},
    sheet::{Kind, Sheet},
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
    source: Option<String>,
    #[command(flatten)]
    keys: SheetFlags,
    #[command(flatten)]
    words: WordsFlag,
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
        let words = self.words.read()?;
        print_problems(source.place(warnings));
        if let (Some(file), Format::Pdf) = (file, destination.format) {
            self.words.warn_if_forgotten(file);
        }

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
        let Some(word) = &self.source else { return Ok(None) };
        let file = Path::new(word);
        let is_file = Kind::find(word).is_none() && (word.contains(['.', '/']) || file.is_file());
        if !is_file && self.keys.has("kind") {
            return Err(Problem::bad_usage("the kind is given twice; leave out `--kind`"));
        }
        Ok(is_file.then_some(file))
    }

    fn read_sheet(&self, file: Option<&Source>) -> Checked<Sheet> {
        let mut options = Options::default();
        match file {
            Some(file) => options = Options::from_yaml(&file.text, 0)?,
            None => options.set_flag("kind", &self.source),
        }
        self.keys.apply_to(&mut options)?;
        Sheet::read(options)
    }
}

fn help_on_kinds() -> String {
    let kinds = Kind::single_sheets();
    format!(
        "{}; or a sheet file, whose keys these flags override",
        terminal_text::list(kinds, "or")
    )
}
