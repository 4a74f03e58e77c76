//! The kinds of figure, and how a fenced block names one. To add a kind, implement [`FigureBlock`]
//! and list it here.

mod boards;
mod lines;
mod network;
mod restriction_chart;
mod table;

use boards::{BoardBlock, BoardsBlock, CompareBlock, MovesBlock};
use lines::{GameBlock, LineBlock, LinesBlock};
pub use network::NetworkBlock;
use restriction_chart::RestrictionChart;
use table::TableBlock;

use strum::{IntoStaticStr, VariantArray};

use super::block::{Downloadable, FigureBlock, read_block};
use crate::{
    options::{
        Keyword,
        yaml::{YamlNode, parse_yaml},
    },
    problem::{Checked, Problem, Warned, span_of},
};

/// The name that follows a block's opening fence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureKind {
    Board,
    Compare,
    Boards,
    Moves,
    Line,
    Lines,
    Game,
    Network,
    RestrictionChart,
    Table,
}

impl FigureKind {
    pub fn read_block(self, yaml: YamlNode) -> Checked<Box<dyn FigureBlock>> {
        match self {
            Self::Board => read::<BoardBlock>(yaml),
            Self::Compare => boxed(CompareBlock::read_list(yaml)),
            Self::Boards => read::<BoardsBlock>(yaml),
            Self::Moves => read::<MovesBlock>(yaml),
            Self::Line => read::<LineBlock>(yaml),
            Self::Lines => read::<LinesBlock>(yaml),
            Self::Game => read::<GameBlock>(yaml),
            Self::Network => read::<NetworkBlock>(yaml),
            Self::RestrictionChart => read::<RestrictionChart>(yaml),
            Self::Table => read::<TableBlock>(yaml),
        }
    }
}

fn read<B: FigureBlock + 'static>(yaml: YamlNode) -> Checked<Box<dyn FigureBlock>> {
    boxed(read_block::<Downloadable<B>>(yaml))
}

fn boxed(block: Checked<impl FigureBlock + 'static>) -> Checked<Box<dyn FigureBlock>> {
    let Warned { value, warnings } = block?;
    Ok(Warned { value: Box::new(value), warnings })
}

/// Reads one fenced block that stands alone, with no page around it.
pub fn read_fenced_block(text: &str) -> Checked<Box<dyn FigureBlock>> {
    let block = text.trim();
    let (opening, rest) = block.split_once('\n').unwrap_or((block, ""));
    let (yaml, closing) = rest.split_at(rest.rfind('\n').map_or(0, |newline| newline + 1));
    let Some((fence, name)) = split_fence(opening) else {
        let problem = Problem::new("this is not a fenced block")
            .help("begin with a line such as ```board, and end with a line of ```");
        return Err(problem.within(span_of(block, text)).into());
    };
    if let Some(early_end) = yaml.lines().find(|line| closes(line, fence)) {
        let problem = Problem::new("the block ends here, but more follows it")
            .help("give each figure a file of its own, with nothing else in it");
        return Err(problem.within(span_of(early_end, text)).into());
    }
    if !closes(closing, fence) {
        let problem = Problem::new("this block is never closed");
        let problem = problem.help(format!("end it with a line of {fence}"));
        return Err(problem.within(span_of(opening, text)).into());
    }
    let kind =
        FigureKind::read("figure", name).map_err(|problem| problem.within(span_of(name, text)))?;
    let offset = span_of(yaml, text).map_or(0, |span| span.start);
    kind.read_block(parse_yaml(yaml, offset)?)
}

fn closes(line: &str, opening: &str) -> bool {
    matches!(split_fence(line), Some((fence, "")) if fence.starts_with(opening))
}

/// The fence that starts a line, and what follows it.
pub fn split_fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| "`~".contains(*mark))?;
    let (fence, name) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    (fence.len() >= 3).then(|| (fence, name.trim()))
}
