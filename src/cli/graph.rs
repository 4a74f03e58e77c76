use std::path::PathBuf;

use clap::Args;

use super::{
    Outcome,
    destination::{Destination, Format, misuse},
    expansion::expanded_by_shell,
    game_flags::PositionFlags,
    keyword, keyword_among, progress,
    words::WordsFlag,
};
use crate::{
    analysis::network::{Request, View},
    drawing::network::Figure,
    limits,
    notation::Record,
    problem::Problem,
    render::{dot, network_data},
    scan,
};

const FORMATS: &[Format] =
    &[Format::Dot, Format::Svg, Format::Pdf, Format::Png, Format::Json, Format::Csv];

/// Export a view of the move network
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere graph > compressed.dot
  mutorere graph states --values -o states.pdf
  mutorere graph classes --highlight 'A ~H I ~B I* ~H* Z*' -o shortest.svg
  mutorere graph tree --from i-star --depth 5 --boards -o trap.png")]
pub struct Graph {
    /// Which network
    #[arg(default_value = "compressed", ignore_case = true, value_parser = keyword::<View>())]
    view: View,
    /// Mark nodes as won, lost, drawn or unreachable
    #[arg(long)]
    values: bool,
    /// Draw each node as its board
    #[arg(long)]
    boards: bool,
    /// Trace a line of play: positions separated by spaces or commas
    #[arg(long, value_name = "LINE")]
    highlight: Option<String>,
    /// The root of a tree [default: the opening]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The plies in a tree [default: 9]
    #[arg(long, value_name = "N")]
    depth: Option<String>,
    #[command(flatten)]
    game: PositionFlags,
    #[command(flatten)]
    words: WordsFlag,
    /// The file to write, whose extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: dot]
    #[arg(long, ignore_case = true, value_parser = keyword_among(FORMATS))]
    format: Option<Format>,
}

impl Graph {
    pub fn run(self) -> Outcome {
        if self.view != View::Tree && (self.from.is_some() || self.depth.is_some()) {
            misuse(format!(
                "`--from` and `--depth` apply to `graph tree`, not to `graph {}`",
                self.view
            ));
        }
        let destination = Destination::new(self.output.clone(), self.format, FORMATS);
        let request = self.request()?;
        let network = request.build(destination.format.is_picture(), || {
            progress::solve(request.root.size(), request.root.rules())
        })?;
        let words = self.words.read()?;
        let figure = Figure { boards: self.boards, ..Figure::new(&network, &words) };
        let bytes = match destination.format {
            Format::Dot => dot::file(figure).into(),
            Format::Json => network_data::json(figure).into(),
            Format::Csv => network_data::csv(&network),
            picture => picture.picture(figure.draw_with_legend(), &words)?,
        };
        destination.write(&bytes, &format!("mutorere-{}", self.view))
    }

    fn request(&self) -> Result<Request, Problem> {
        let mut conditions = self.game.conditions()?;
        let mut root = self.game.position_or_start(self.from.as_deref())?;
        if self.from.is_some() {
            conditions = conditions.matching(root);
        }
        let highlight = self
            .highlight
            .as_ref()
            .map(|line| {
                Record::of_line(line, conditions, false)
                    .map_err(|problem| expanded_by_shell(line).unwrap_or(problem))
            })
            .transpose()?;
        if let (None, Some(line)) = (&self.from, &highlight) {
            root = conditions.matching(line.start).start();
        }
        let depth = self
            .depth
            .as_ref()
            .map(|depth| scan::number("`--depth`", depth, 0..=limits::TREE_DEPTH))
            .transpose()?;
        let plain = Request::plain(self.view, root);
        Ok(Request { depth: depth.unwrap_or(plain.depth), values: self.values, highlight, ..plain })
    }
}
