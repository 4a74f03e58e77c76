//! The commands that export one figure: `board` and `figure`.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::{
    arguments::{GameFlags, keyword, keyword_among, read_position},
    destination::Destination,
    terminal::{self, CommandResult, print_problems, report_warnings},
    words::WordsFlags,
};
use crate::{
    canvas::PrintedSize,
    content::{read_source, read_source_from},
    export::{FigureFile, Format},
    figure::{Context, Figure, Solutions, board_figure, read_fenced_block},
    notation::slug,
    options::{BoardStyle, Options},
    problem::{Problem, Warned},
};

/// Draw a position
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere board A --style star -o start.svg
  mutorere board h-star-w --moves -o moves.pdf
  mutorere board BBBWWW/. -o six.png
  mutorere board z-star --bare --no-numbers --monochrome --width 15mm -o end.tikz")]
pub struct BoardCommand {
    /// A name (~H*), a slug (h-star-w) or a spelt board (.BBBWWWW/B)
    position: String,
    /// Draw an arrow for each legal move
    #[arg(long)]
    moves: bool,
    /// The shape of the board
    #[arg(long, default_value = "ring", ignore_case = true, value_parser = keyword::<BoardStyle>())]
    style: BoardStyle,
    /// Leave out the points' numbers
    #[arg(long)]
    no_numbers: bool,
    /// Draw in black and white, with no tint
    #[arg(long)]
    monochrome: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    export: ExportFlags,
    /// The format [default: svg]
    #[arg(long, ignore_case = true, value_parser = keyword_among(Format::PICTURES))]
    format: Option<Format>,
}

impl BoardCommand {
    pub fn run(self) -> CommandResult {
        let destination =
            Destination::new(self.export.output.clone(), self.format, &Format::PICTURES)?;
        let position = read_position(self.game.conditions()?, &self.position)?;
        let words = self.export.words.read()?;
        let mut options = Options::default();
        options.set_flag("moves", [self.moves]);
        options.set_flag("style", [self.style]);
        options.set_flag("numbers", [!self.no_numbers]);
        options.set_flag("monochrome", [self.monochrome]);
        options.set_flag("labels", [!self.export.bare]);
        let figure = board_figure(position, &mut options, &words);
        let figures = [report_warnings(options.finish(figure)?)];
        let bytes = report_warnings(self.export.file(destination.format)?.write(&figures, &words)?);
        destination.write(&bytes, &format!("mutorere-{}", slug(position).replace(['/', '.'], "_")))
    }
}

fn figure_formats() -> Vec<Format> {
    Format::PICTURES.into_iter().chain(Format::TABLES).unique().collect()
}

/// Export any picture or table that a page can hold
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere figure shortest-game.md --bare --width 84mm -o game.pdf
  mutorere figure transitions.md -o transitions.tex
  printf '~~~boards\\nset: lettered\\nplate: true\\n~~~' | mutorere figure - -o plate.svg")]
pub struct FigureCommand {
    /// A file that holds one fenced block, just as a page would; - is standard input
    #[arg(value_name = "FILE|-")]
    block: PathBuf,
    #[command(flatten)]
    export: ExportFlags,
    /// The format; a table takes csv, md or tex [default: svg, or csv for a table]
    #[arg(long, ignore_case = true, value_parser = keyword_among(figure_formats()))]
    format: Option<Format>,
}

impl FigureCommand {
    pub fn run(self) -> CommandResult {
        let output = self.export.output.clone();
        let mut destination = Destination::new(output, self.format, &figure_formats())?;
        // A shell may have connected standard input to a file.
        let is_piped = self.block == Path::new("-");
        destination.check_keeps(if is_piped { Path::new("/dev/stdin") } else { &self.block })?;
        let source = if is_piped {
            read_source_from(io::stdin(), Path::new("standard input"))?
        } else {
            read_source(&self.block)?
        };
        let Warned { value: block, warnings } =
            read_fenced_block(&source.text).map_err(|problems| source.place(problems))?;
        print_problems(source.place(warnings));

        let words = self.export.words.read()?;
        let figures = block.figures(&Context::new(&words, Solutions::solved_by(terminal::solve)));
        let figures = figures.map_err(|problem| source.place(problem.at(source.first_line())))?;
        if let [Figure::Table(_)] = figures[..] {
            destination.default_to(Format::Csv);
        }
        let file = self.export.file(destination.format)?.write(&figures, &words)?;
        destination.write(&report_warnings(file), "mutorere-figure")
    }
}

// The flags that give a figure its size, its words and its file.
#[derive(Args)]
pub struct ExportFlags {
    /// Leave out the title, caption and legend, or the labels under one board
    #[arg(long)]
    pub bare: bool,
    /// The printed width of a picture, in mm, cm, in or pt, such as 84mm
    #[arg(long, value_name = "LENGTH")]
    pub width: Option<String>,
    /// Its height; with --width too, the picture is as large as will fit in that box
    #[arg(long, value_name = "LENGTH")]
    pub height: Option<String>,
    #[command(flatten)]
    pub words: WordsFlags,
    /// The file to write, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl ExportFlags {
    pub fn file(&self, format: Format) -> Result<FigureFile, Problem> {
        let (width, height) = (self.width.as_deref(), self.height.as_deref());
        let size = PrintedSize::read(width, height, format.is_for_tex())?;
        Ok(FigureFile { format, size, is_bare: self.bare })
    }
}
