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
        let chosen = match file.as_deref().and_then(Path::extension) {
            Some(extension) => Some(choose_format(&extension.to_string_lossy(), asked, formats)?),
            None => asked,
        };
        Ok(Self { format: chosen.unwrap_or(formats[0]), file, is_default: chosen.is_none() })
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

/// The format that was asked for, unless the extension rules it out, or else the extension's own.
fn choose_format(
    extension: &str,
    asked: Option<Format>,
    formats: &[Format],
) -> Result<Format, Problem> {
    let is_graphviz = extension.eq_ignore_ascii_case("gv");
    let implied = if is_graphviz { Some(Format::Dot) } else { Format::find(extension) };
    match (asked, implied) {
        // A picture to `\input` is often kept in a `.tex` file.
        (Some(Format::Tikz), Some(Format::Tex)) => Ok(Format::Tikz),
        (Some(asked), Some(implied)) if asked != implied => Err(Problem::bad_usage(format!(
            "`--format {asked}` contradicts the file's extension, which means {implied}"
        ))),
        (Some(asked), _) => Ok(asked),
        (None, Some(implied)) if formats.contains(&implied) => Ok(implied),
        (None, _) => Err(Problem::bad_usage(format!(
            "this command cannot write `.{extension}` files; choose {}",
            terminal_text::list(formats, "or")
        ))),
    }
}

/// A name that nobody chose must not replace a file.
fn unused_name(stem: &str, format: Format) -> PathBuf {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{format}"));
    let mut names = [format!("{stem}.{format}")].into_iter().chain(numbered).map(PathBuf::from);
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers have no end")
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
