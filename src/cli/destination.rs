//! Where a command's result goes, and in which format.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::{CommandFactory, error::ErrorKind};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Command, CommandResult, note, report};
use crate::{english, problem::Problem, render::picture::Picture, scan::Keyword, site::output};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Dot,
    Svg,
    Pdf,
    Png,
    Tikz,
    Tex,
    Json,
    Csv,
    Graphml,
}

/// What a format is made from: shapes, or a network itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Picture(Picture),
    Dot,
    Json,
    Csv,
    Graphml,
}

pub struct Destination {
    pub format: Format,
    file: Option<PathBuf>,
}

impl Format {
    pub fn kind(self) -> Encoding {
        match self {
            Self::Svg => Encoding::Picture(Picture::Svg),
            Self::Pdf => Encoding::Picture(Picture::Pdf),
            Self::Png => Encoding::Picture(Picture::Png),
            Self::Tikz => Encoding::Picture(Picture::Tikz),
            Self::Tex => Encoding::Picture(Picture::Tex),
            Self::Dot => Encoding::Dot,
            Self::Json => Encoding::Json,
            Self::Csv => Encoding::Csv,
            Self::Graphml => Encoding::Graphml,
        }
    }

    fn check_extension(self, implied: Self) {
        // A picture to `\input` is often kept in a `.tex` file.
        if self == implied || (self, implied) == (Self::Tikz, Self::Tex) {
            return;
        }
        let message =
            format!("`--format {self}` contradicts the file's extension, which means {implied}");
        // These extensions meant nothing in the first release, so scripts may use them freely.
        let later = [Self::Tikz, Self::Tex, Self::Graphml];
        if later.contains(&self) || !later.contains(&implied) {
            misuse(message);
        }
        report(Problem::warning(message));
    }

    fn is_binary(self) -> bool {
        match self {
            Self::Pdf | Self::Png => true,
            Self::Dot | Self::Svg | Self::Tikz | Self::Tex => false,
            Self::Json | Self::Csv | Self::Graphml => false,
        }
    }
}

impl Destination {
    /// The first of `formats` is the default. An extension that is not one of them is bad usage.
    pub fn new(file: Option<PathBuf>, format: Option<Format>, formats: &[Format]) -> Self {
        let file = file.filter(|file| file != Path::new("-"));
        let extension = file
            .as_ref()
            .and_then(|file| file.extension())
            .map(|extension| extension.to_string_lossy());
        let implied =
            extension.as_ref().and_then(|extension| match extension.eq_ignore_ascii_case("gv") {
                true => Some(Format::Dot),
                false => Format::find(extension),
            });
        let format = match (format, implied, extension) {
            (Some(asked), implied, _) => {
                implied.into_iter().for_each(|implied| asked.check_extension(implied));
                asked
            }
            (None, Some(implied), _) if formats.contains(&implied) => implied,
            (None, _, Some(extension)) => misuse(format!(
                "this command cannot write `.{extension}` files; choose {}",
                english::list(formats, "or")
            )),
            (None, _, None) => formats[0],
        };
        Self { format, file }
    }

    /// `stem` names the file if bytes that are not text would otherwise go to a terminal.
    pub fn write(self, bytes: &[u8], stem: &str) -> CommandResult {
        let file = match self.file {
            Some(file) => file,
            None if self.format.is_binary() && io::stdout().is_terminal() => {
                unused_name(stem, self.format)
            }
            None => return print(bytes),
        };
        output::save(&file, bytes)?;
        note(format_args!("Wrote {}", file.display()));
        Ok(())
    }
}

/// Writes a result to standard output. A reader that has stopped listening is no error.
pub fn print(bytes: impl AsRef<[u8]>) -> CommandResult {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::io("write", Path::new("standard output"), &error).into())
        }
        _ => Ok(()),
    }
}

/// Ends the program as clap does for bad usage.
pub fn misuse(message: String) -> ! {
    let mut program = Command::command();
    program.build();
    let command =
        std::env::args_os().nth(1).and_then(|name| program.find_subcommand(name).cloned());
    command.unwrap_or(program).error(ErrorKind::ArgumentConflict, message).exit()
}

/// A name that nobody chose must not replace a file.
fn unused_name(stem: &str, format: Format) -> PathBuf {
    let name = |number| {
        if number == 1 { format!("{stem}.{format}") } else { format!("{stem}-{number}.{format}") }
    };
    (1..)
        .map(|number| PathBuf::from(name(number)))
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}
