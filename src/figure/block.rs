//! What each kind of figure must be able to do, and the option `download` that they share.

use std::fmt::Debug;

use super::{context::Context, model::Figure};
use crate::{
    options::{Options, yaml::YamlNode},
    problem::{Checked, Problem},
};

const LONGEST_NAME: usize = 60;

/// The options of one fenced block, once they have been read.
pub trait FigureBlock: Debug + Send + Sync {
    /// Gives `None` only after reporting a problem to `options`.
    fn read(options: &mut Options) -> Option<Self>
    where
        Self: Sized;

    /// Works out what to show. All but `moves` make just one figure.
    fn figures(&self, context: &Context) -> Result<Vec<Figure>, Problem>;

    /// The name under which a site offers the figures as files. [`Downloadable`] supplies it.
    fn download_name(&self) -> Option<&str> {
        None
    }
}

/// Reads a block whose YAML is lines of `key: value`.
pub fn read_block<B: FigureBlock>(yaml: YamlNode) -> Checked<B> {
    let mut options = Options::from_node(yaml)?;
    let block = B::read(&mut options);
    options.finish(block)
}

/// A block of any kind, with the name that its files are to have.
#[derive(Debug)]
pub struct Downloadable<B> {
    block: B,
    name: Option<String>,
}

impl<B: FigureBlock> FigureBlock for Downloadable<B> {
    fn read(options: &mut Options) -> Option<Self> {
        let block = B::read(options);
        let name = options.get("download", read_name);
        Some(Self { block: block?, name })
    }

    fn figures(&self, context: &Context) -> Result<Vec<Figure>, Problem> {
        self.block.figures(context)
    }

    fn download_name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

/// Such a name is safe in an address, in any file system and in LaTeX's `\input`.
fn read_name(text: &str) -> Result<String, Problem> {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    let is_an_answer = ["true", "false", "yes", "no"].contains(&text);
    if text.chars().all(is_plain) && text.len() <= LONGEST_NAME && !is_an_answer {
        return Ok(text.to_owned());
    }
    Err(Problem::new(format!("`download` cannot be `{text}`")).help(format!(
        "give the files a name such as `shortest-game`, of up to {LONGEST_NAME} small letters, \
            digits and hyphens"
    )))
}
