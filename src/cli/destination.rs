//! Where a command's result goes, and in which format.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::terminal::{CommandResult, print_result, print_status};
use crate::{export::Format, options::Keyword, problem::Problem, terminal_text};

pub struct Destination {
    pub format: Format,
    file: Option<PathBuf>,
    /// Whether neither a flag nor an extension chose the format.
    is_default: bool,
}

impl Destination {
    /// The first of `formats` is the default. An extension that is not one of them is bad usage.
    pub fn new(
        file: Option<PathBuf>,
        asked: Option<Format>,
        formats: &[Format],
    ) -> Result<Self, Problem> {
        let file = file.filter(|file| file != Path::new("-"));
        let Some(extension) = file.as_deref().and_then(Path::extension) else {
            return Ok(Self {
                format: asked.unwrap_or(formats[0]),
                file,
                is_default: asked.is_none(),
            });
        };
        let extension = extension.to_string_lossy();
        let format = match (asked, format_of_extension(&extension)) {
            (Some(asked), Some(implied)) => check_agreement(asked, implied)?,
            (Some(asked), None) => asked,
            (None, Some(implied)) if formats.contains(&implied) => implied,
            (None, _) => {
                let formats = terminal_text::list(formats, "or");
                let message =
                    format!("this command cannot write `.{extension}` files; choose {formats}");
                return Err(Problem::bad_usage(message));
            }
        };
        Ok(Self { format, file, is_default: false })
    }

    /// Changes the format, unless it was chosen.
    pub fn default_to(&mut self, format: Format) {
        if self.is_default {
            self.format = format;
        }
    }

    /// Refuses to write over the command's own input.
    pub fn check_keeps(&self, input: &Path) -> Result<(), Problem> {
        if let Some(output) = &self.file
            && let (Ok(target), Ok(input)) = (output.canonicalize(), input.canonicalize())
            && target == input
            && target.is_file()
        {
            let message = format!("`-o` would replace the input, {}", output.display());
            return Err(Problem::bad_usage(message));
        }
        Ok(())
    }

    /// `stem` names the file if bytes that are not text would otherwise go to a terminal.
    pub fn write(self, bytes: &[u8], stem: &str) -> CommandResult {
        let file = match self.file {
            Some(file) => file,
            None if self.format.is_binary() && io::stdout().is_terminal() => {
                unused_name(stem, self.format)
            }
            None => return print_result(bytes),
        };
        save(&file, bytes).map_err(|error| Problem::io("write", &file, &error))?;
        print_status(format!("Wrote {}", file.display()));
        Ok(())
    }
}

fn format_of_extension(extension: &str) -> Option<Format> {
    if extension.eq_ignore_ascii_case("gv") { Some(Format::Dot) } else { Format::find(extension) }
}

/// Gives the format that was asked for, unless the file's extension rules it out.
fn check_agreement(asked: Format, implied: Format) -> Result<Format, Problem> {
    // A picture to `\input` is often kept in a `.tex` file.
    if asked == implied || asked == Format::Tikz && implied == Format::Tex {
        return Ok(asked);
    }
    let message =
        format!("`--format {asked}` contradicts the file's extension, which means {implied}");
    Err(Problem::bad_usage(message))
}

/// A name that nobody chose must not replace a file.
fn unused_name(stem: &str, format: Format) -> PathBuf {
    let mut name = PathBuf::from(format!("{stem}.{format}"));
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = format!("{stem}-{number}.{format}").into();
    }
    name
}

/// Writes a whole file or, if that fails, leaves the old one as it was.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A device such as `/dev/stdout`, or a read-only file, must never be swapped for a new file.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file() || found.permissions().readonly())
    {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
