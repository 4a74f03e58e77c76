//! The kinds of figure, and how a fenced block names one.
//!
//! Each kind is a function that reads a block's options and returns a [`Recipe`]. It returns `None`
//! only after reporting a problem to the options.

mod boards;
mod lines;
mod network;
mod restriction_chart;
mod table;

pub use boards::{board_and_moves, board_figure, draw_plate};
pub use network::NetworkBlock;
use strum::{IntoStaticStr, VariantArray};

use super::{context::Context, model::Figure};
use crate::{
    options::{
        Keyword, Options,
        yaml::{YamlNode, YamlValue, parse_yaml},
    },
    problem::{Checked, Problem, Problems, span_of},
};

const LONGEST_DOWNLOAD_NAME: usize = 60;

/// The slow half of a block's work, which may solve a game. All but `moves` make just one figure.
type Recipe = Box<dyn Fn(&Context) -> Result<Vec<Figure>, Problem> + Send + Sync>;

/// A fenced block whose options have been read.
pub struct FigureBlock {
    recipe: Recipe,
    /// The name under which a site offers the figures as files.
    pub download_name: Option<String>,
    /// Whether a page shows the figures, as well as any links to their files.
    pub is_shown: bool,
}

impl FigureBlock {
    pub fn figures(&self, context: &Context) -> Result<Vec<Figure>, Problem> {
        (self.recipe)(context)
    }
}

/// The name that follows a block's opening fence.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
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
    pub fn read_block(self, yaml: YamlNode) -> Checked<FigureBlock> {
        if let (Self::Compare, YamlValue::List(items)) = (self, &yaml.value) {
            let mut problems = Problems::default();
            let recipe = boards::compare(&yaml, items, &mut problems);
            let block = FigureBlock { recipe, download_name: None, is_shown: true };
            return problems.into_checked(block);
        }
        let read = match self {
            // To compare one board needs no list.
            Self::Board | Self::Compare => boards::board,
            Self::Boards => boards::boards,
            Self::Moves => boards::moves,
            Self::Line => lines::line,
            Self::Lines => lines::lines,
            Self::Game => lines::game,
            Self::Network => network::network,
            Self::RestrictionChart => restriction_chart::restriction_chart,
            Self::Table => table::table,
        };
        let mut options = Options::from_node(yaml)?;
        let recipe = read(&mut options);
        let download_name = options.get("download", read_download_name);
        let is_shown = options.yes_or_no("shown").unwrap_or(true);
        if !is_shown {
            options.check_given("download");
        }
        options.finish(recipe.map(|recipe| FigureBlock { recipe, download_name, is_shown }))
    }
}

/// Such a name is safe in an address, in any file system and in LaTeX's `\input`.
fn read_download_name(text: &str) -> Result<String, Problem> {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    let is_yes_or_no = ["true", "false", "yes", "no"].contains(&text);
    if text.chars().all(is_plain) && text.len() <= LONGEST_DOWNLOAD_NAME && !is_yes_or_no {
        return Ok(text.to_owned());
    }
    Err(Problem::new(format!("`download` cannot be `{text}`")).help(format!(
        "give the files a name such as `shortest-game`, of up to {LONGEST_DOWNLOAD_NAME} small \
            letters, digits and hyphens"
    )))
}

/// Reads one fenced block that stands alone, with no page around it.
pub fn read_fenced_block(text: &str) -> Checked<FigureBlock> {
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
