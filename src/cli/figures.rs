//! The commands that export one figure: `board`, `figure` and `graph`.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::{
    arguments::{GameFlags, check_not_expanded, keyword_among, read_position, shell_word},
    destination::Destination,
    terminal::{self, CommandResult, print_problems, report_warnings},
    words::WordsFlags,
};
use crate::{
    canvas::PrintedSize,
    content::{read_source, read_source_from},
    export::{FigureFile, Format, NetworkFile},
    figure::{
        Context, Figure, NetworkBlock, Solutions, board_figure,
        network::{Purpose, Subgraph, View},
        read_fenced_block,
    },
    notation::slug,
    options::{BoardStyle, Keyword, Options},
    problem::{Problem, Problems, Warned},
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
    #[arg(long, default_value = "ring", ignore_case = true)]
    #[arg(value_parser = keyword_among(BoardStyle::all()))]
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

fn graph_formats() -> Vec<Format> {
    [&[Format::Dot][..], &Format::PICTURES, &[Format::Json, Format::Csv, Format::Graphml]].concat()
}

/// Export a view of the move network
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere graph | dot -Tsvg > compressed.svg
  mutorere graph --bare --width 84mm -o compressed.tikz
  mutorere graph --rounds --width 150mm --height 80mm -o slides.pdf
  mutorere graph states --around i-star --values -o trap.svg
  mutorere graph classes --highlight 'A ~H I ~B I* ~H* Z*' -o shortest.svg
  mutorere graph tree --from i-star --depth 5 --boards -o trap.png")]
pub struct GraphCommand {
    /// Which network [default: compressed, or classes with --folded]
    #[arg(ignore_case = true, value_parser = View::words())]
    view: Option<String>,
    /// Mark nodes as won, lost, drawn or unreachable
    #[arg(long)]
    values: bool,
    /// Mark only what the solver knows after this round; round 0 finds the stalemates
    #[arg(long, value_name = "N")]
    round: Option<String>,
    /// Write a PDF with a page for each round that decides something
    #[arg(long, conflicts_with = "round")]
    rounds: bool,
    /// Trace a line of play: positions separated by spaces or commas
    #[arg(long, value_name = "LINE")]
    highlight: Option<String>,
    /// Keep part of `states`; `safe` is play from the start with no mistake
    #[arg(long, value_name = "PART", ignore_case = true, value_parser = Subgraph::words())]
    only: Option<String>,
    /// Keep the nodes near a position
    #[arg(long, value_name = "POSITION")]
    around: Option<String>,
    /// The root of a tree [default: the opening]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The plies in a tree [default: 9], or the steps that --around reaches [default: 2]
    #[arg(long, value_name = "N")]
    depth: Option<String>,
    /// Draw each node as its board, which is always done off eight points
    #[arg(long)]
    boards: bool,
    /// Draw the mirror line of `classes`, and fade the half that `compressed` leaves out
    #[arg(long)]
    folded: bool,
    #[command(flatten)]
    game: GameFlags,
    /// Write DOT with no positions, so that Graphviz chooses the layout
    #[arg(long)]
    unpinned: bool,
    #[command(flatten)]
    export: ExportFlags,
    /// The format [default: dot, or pdf with --rounds]
    #[arg(long, ignore_case = true, value_parser = keyword_among(graph_formats()))]
    format: Option<Format>,
}

impl GraphCommand {
    pub fn run(self) -> CommandResult {
        let mut destination =
            Destination::new(self.export.output.clone(), self.format, &graph_formats())?;
        if self.rounds {
            destination.default_to(Format::Pdf);
        }
        let format = destination.format;
        self.check_flags(format)?;
        let block = self.block()?;
        let words = self.export.words.read()?;
        let context = Context::new(&words, Solutions::solved_by(terminal::solve));
        let bytes = if format.is_picture() {
            report_warnings(self.export.file(format)?.write(&block.figures(&context)?, &words)?)
        } else {
            let network = block.network(Purpose::Data, &context)?;
            let picture = block.picture(&network, &words);
            let has_plan = format != Format::Csv && network.can_be_drawn() && !self.unpinned;
            let plan = has_plan.then(|| picture.plan());
            let (is_bare, flags) = (self.export.bare, self.dot_flags());
            NetworkFile { picture, plan: plan.as_ref(), is_bare, flags }.write(format)
        };
        destination.write(&bytes, &format!("mutorere-{}", block.view))
    }

    fn block(&self) -> Result<NetworkBlock, Problems> {
        let lone_highlight = self.highlight.iter().filter(|line| !line.contains(' '));
        for argument in self.from.iter().chain(&self.around).chain(lone_highlight) {
            check_not_expanded(argument)?;
        }
        let mut options = self.to_options();
        let block = NetworkBlock::read(&mut options);
        options.finish(Some(block)).map(report_warnings)
    }

    /// Each flag passes its text to the key of its name in a `network` block, which reads it.
    fn to_options(&self) -> Options {
        let mut options = self.game.to_options();
        options.set_flag("view", self.view.as_deref().or(self.folded.then_some("classes")));
        options.set_flag("values", [self.values]);
        options.set_flag("round", &self.round);
        options.set_flag("highlight", &self.highlight);
        options.set_flag("only", &self.only);
        options.set_flag("around", &self.around);
        options.set_flag("from", &self.from);
        options.set_flag("depth", &self.depth);
        options.set_flag("rounds", [self.rounds]);
        options.set_flag("boards", [self.boards]);
        options.set_flag("folded", [self.folded]);
        options
    }

    /// The flags that make a DOT file differ from that of the whole view, ready for a shell.
    fn dot_flags(&self) -> Vec<String> {
        let mut options = self.to_options();
        let keys = ["ply", "only", "around", "from", "depth", "round", "highlight"];
        let with_text = keys
            .into_iter()
            .filter_map(|key| options.get(key, |text| Ok(format!("--{key} {}", shell_word(text)))));
        let switches = [
            ("--values", self.values),
            ("--boards", self.boards),
            ("--bare", self.export.bare),
            ("--unpinned", self.unpinned),
        ];
        let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.into());
        with_text.chain(on).collect()
    }

    /// Refuses a flag that means nothing in this format.
    fn check_flags(&self, format: Format) -> Result<(), Problem> {
        let is_picture = format.is_picture();
        let pictures = ("pictures", is_picture);
        let drawings = ("pictures and dot", is_picture || format == Format::Dot);
        let flags = [
            ("--unpinned", self.unpinned, ("dot", format == Format::Dot)),
            ("--rounds", self.rounds, ("pdf", format == Format::Pdf)),
            ("--boards", self.boards, ("every other format", format != Format::Csv)),
            ("--folded", self.folded, pictures),
            ("--width", self.export.width.is_some(), pictures),
            ("--height", self.export.height.is_some(), pictures),
            ("--font", self.export.words.font.is_some(), pictures),
            ("--bare", self.export.bare, drawings),
            ("--content", self.export.words.content.is_some(), drawings),
        ];
        for (flag, is_given, (its_formats, applies)) in flags {
            if is_given && !applies {
                let message = format!("`{flag}` applies to {its_formats}, not to {format}");
                return Err(Problem::bad_usage(message));
            }
        }
        Ok(())
    }
}

// The flags that give a figure its size, its words and its file.
#[derive(Args)]
struct ExportFlags {
    /// Leave out the title, caption and legend, or the labels under one board
    #[arg(long)]
    bare: bool,
    /// The printed width of a picture, in mm, cm, in or pt, such as 84mm
    #[arg(long, value_name = "LENGTH")]
    width: Option<String>,
    /// Its height; with --width too, the picture is as large as will fit in that box
    #[arg(long, value_name = "LENGTH")]
    height: Option<String>,
    #[command(flatten)]
    words: WordsFlags,
    /// The file to write, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ExportFlags {
    fn file(&self, format: Format) -> Result<FigureFile, Problem> {
        let (width, height) = (self.width.as_deref(), self.height.as_deref());
        let size = PrintedSize::read(width, height, format.is_for_tex())?;
        Ok(FigureFile { format, size, is_bare: self.bare })
    }
}
