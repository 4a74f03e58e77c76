//! Directives that stand alone, written as fenced blocks of YAML.

use strum::{IntoStaticStr, VariantArray};

use super::{
    interactive::{Finder, PlayBlock, Player, RandomGames},
    panels::Panel,
    sheets::SheetList,
};
use crate::{
    export::{Format, download_files},
    figure::{Context, Figure, FigureBlock, FigureKind, RichPiece, RichText},
    options::{Keyword, Options, yaml::parse_yaml},
    problem::{Checked, Problem, Warned},
    words::{Phrase, Slot, Words},
};

/// The name that follows a block's opening fence.
#[derive(Clone, Copy)]
pub enum BlockKind {
    Figure(FigureKind),
    PageOnly(PageOnlyKind),
}

/// The blocks that need a browser, or the rest of the site.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PageOnlyKind {
    Play,
    Puzzle,
    Finder,
    RandomGames,
    Sheets,
    Contents,
}

/// A block whose options have been read.
pub enum Block {
    Figure(FigureBlock),
    Play(PlayBlock),
    Finder,
    RandomGames(PlayBlock),
    Sheets(SheetList),
    Contents,
}

/// What a block shows.
pub enum Widget {
    Figure(Figure),
    Downloads(Downloads),
    /// Only the generated pages have these.
    Panels(Vec<Panel>),
    Player(Box<Player>),
    Finder(Box<Finder>),
    RandomGames(Box<RandomGames>),
    Sheets(SheetList),
    /// A link to the sheet maker, or nothing in a site that lacks it.
    MakerOffer,
    Contents,
}

impl Keyword for BlockKind {
    fn all() -> Vec<Self> {
        let figures = FigureKind::all().into_iter().map(Self::Figure);
        figures.chain(PageOnlyKind::all().into_iter().map(Self::PageOnly)).collect()
    }

    fn word(self) -> &'static str {
        match self {
            Self::Figure(kind) => kind.word(),
            Self::PageOnly(kind) => kind.word(),
        }
    }
}

impl Block {
    /// Reads a block whose YAML stands `offset` bytes into its page.
    pub fn parse(kind: BlockKind, yaml: &str, offset: usize) -> Checked<Self> {
        let yaml = parse_yaml(yaml, offset)?;
        match kind {
            BlockKind::Figure(kind) => {
                let Warned { value, warnings } = kind.read_block(yaml)?;
                Ok(Warned { value: Self::Figure(value), warnings })
            }
            BlockKind::PageOnly(kind) => {
                let mut options = Options::from_node(yaml)?;
                let block = Self::read_page_only(kind, &mut options);
                options.finish(block)
            }
        }
    }

    fn read_page_only(kind: PageOnlyKind, options: &mut Options) -> Option<Self> {
        Some(match kind {
            PageOnlyKind::Play => Self::Play(PlayBlock::read_game(options)),
            PageOnlyKind::Puzzle => Self::Play(PlayBlock::read_puzzle(options)?),
            PageOnlyKind::Finder => {
                options.warn_if_given("caption", "the finder has none");
                Self::Finder
            }
            PageOnlyKind::RandomGames => Self::RandomGames(PlayBlock::read_random_games(options)),
            PageOnlyKind::Sheets => Self::Sheets(SheetList::read(options)),
            PageOnlyKind::Contents => Self::Contents,
        })
    }

    pub fn widgets(&self, context: &Context) -> Result<Vec<Widget>, Problem> {
        Ok(match self {
            Self::Figure(block) => figure_widgets(block, context)?,
            Self::Play(block) => vec![Widget::Player(Box::new(block.player(context)?))],
            Self::Finder => vec![Widget::Finder(Box::new(Finder::new(context.words)))],
            Self::RandomGames(block) => {
                vec![Widget::RandomGames(Box::new(RandomGames::new(block, context.words)?))]
            }
            Self::Sheets(list) if list.is_maker => vec![Widget::MakerOffer],
            Self::Sheets(list) => vec![Widget::Sheets(list.clone())],
            Self::Contents => vec![Widget::Contents],
        })
    }
}

/// Without this mark at its start, Excel reads a CSV file in the computer's own code page.
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The files of a figure whose block has a `download` name, and the links to them.
pub struct Downloads {
    pub links: RichText,
    /// Each path, with its bytes.
    pub files: Vec<(String, Vec<u8>)>,
}

/// What a block shows, and then the links to its files if it has any.
fn figure_widgets(block: &FigureBlock, context: &Context) -> Result<Vec<Widget>, Problem> {
    let mut figures = block.figures(context)?;
    let name = block.download_name.as_deref();
    let downloads = name.and_then(|name| Downloads::of(&mut figures, name, context.words));
    let shown = figures.into_iter().filter(|_| block.is_shown).map(Widget::Figure);
    Ok(shown.chain(downloads.map(Widget::Downloads)).collect())
}

impl Downloads {
    /// A network's own links move to the end of these, so that it has just one row of them.
    fn of(figures: &mut [Figure], name: &str, words: &Words) -> Option<Self> {
        let mut links = Vec::new();
        let mut files = Vec::new();
        for (format, bytes) in download_files(figures, words) {
            let path = format!("downloads/{name}.{format}");
            let mark = if format == Format::Csv { BYTE_ORDER_MARK } else { &[] };
            links.push((format_name(format, words), path.clone()));
            files.push((path, [mark, &bytes].concat()));
        }
        if files.is_empty() {
            return None;
        }
        if let [Figure::Picture(network)] = figures {
            for piece in std::mem::take(&mut network.downloads).0 {
                if let RichPiece::Download(format, path) = piece {
                    links.retain(|(other, _)| *other != format);
                    links.push((format, path));
                }
            }
        }
        let links = links.into_iter().map(|(format, path)| RichText::download(format, path));
        let links = RichText::joined(links, " · ");
        Some(Self { links: RichText::filled(words.figure_downloads(Slot(0)), &[links]), files })
    }
}

fn format_name(format: Format, words: &Words) -> Phrase {
    match format {
        Format::Pdf => words.format_pdf(),
        Format::Tikz => words.format_tikz(),
        Format::Tex => words.format_tex(),
        _ => format.to_string().to_uppercase().into(),
    }
}
