//! `network`: a picture of a network, or one for each round of the solver.

use super::Recipe;
use crate::{
    figure::{
        context::Context,
        model::{Figure, Frame, PictureFigure, RichText},
        network::{
            DOWNLOAD_FORMATS, DOWNLOAD_VIEWS, Network, NetworkPicture, NetworkRequest, Purpose,
            download_path,
        },
    },
    game::{Rules, Size},
    notation::tabulated,
    options::Options,
    problem::Problem,
    words::{Conjunction, Phrase, Slot, Words},
};

pub fn network(options: &mut Options) -> Option<Recipe> {
    let block = NetworkBlock::read(options)?;
    Some(Box::new(move |context| block.figures(context)))
}

/// The options of a block, or the flags of `graph`.
pub struct NetworkBlock {
    pub request: NetworkRequest,
    shows_boards: bool,
    is_folded: bool,
    shows_rounds: bool,
    has_anchors: bool,
    caption: Option<String>,
}

impl NetworkBlock {
    pub fn read(options: &mut Options) -> Option<Self> {
        let block = Self {
            request: NetworkRequest::read(options),
            shows_boards: options.is_on("boards"),
            is_folded: options.is_on("folded"),
            shows_rounds: options.is_on("rounds"),
            has_anchors: options.is_on("anchors"),
            caption: options.caption("caption"),
        };
        if block.is_folded && !block.request.can_be_folded() {
            let message = "only the `classes` view on eight points can be folded, and only whole";
            options.refuse("folded", Problem::new(message));
        }
        if block.shows_rounds && block.request.round.is_some() {
            let problem = Problem::new("`round` shows one round, and `rounds` shows them all");
            options.refuse("round", problem.help("remove one of them"));
        }
        Some(block)
    }

    /// Links to the files of the network, if it is one of those that every site has.
    fn downloads(&self, words: &Words) -> RichText {
        let view = self.request.view;
        let root = self.request.root;
        let is_default_game = root.size() == Size::EIGHT && root.rules() == Rules::Jelliss;
        let is_plain =
            self.request.is_plain() && !self.shows_boards && !self.is_folded && !self.shows_rounds;
        if !(DOWNLOAD_VIEWS.contains(&view) && is_default_game && is_plain) {
            return RichText::default();
        }
        let link =
            |format: &str| RichText::download(format.to_uppercase(), download_path(view, format));
        let graphml = RichText::download(words.format_graphml(), download_path(view, "graphml"));
        let links =
            RichText::joined(DOWNLOAD_FORMATS.map(link).into_iter().chain([graphml]), " · ");
        RichText::filled(words.network_downloads(Slot(0)), &[links])
    }

    pub fn figures(&self, context: &Context) -> Result<Vec<Figure>, Problem> {
        let words = context.words;
        let network = self.request.build(Purpose::Picture, context)?;
        let networks = if self.shows_rounds {
            network.rounds(&context.solutions.of(self.request.root))?
        } else {
            vec![network]
        };
        let picture = |network| NetworkPicture {
            boards: self.shows_boards,
            folded: self.is_folded,
            is_frame: self.shows_rounds,
            has_anchors: self.has_anchors,
            ..NetworkPicture::new(network, words)
        };
        let frames = networks.iter().map(|network| {
            let round = network.round.filter(|_| self.shows_rounds);
            Frame {
                picture: picture(network).draw(),
                round: round.map(|round| describe_round(network, round, words)),
            }
        });
        Ok(vec![Figure::Picture(PictureFigure {
            frames: frames.collect(),
            legend: picture(&networks[networks.len() - 1]).legend(),
            caption: self.caption.clone(),
            downloads: self.downloads(words),
        })])
    }
}

/// What a round finds, and which states it decides.
fn describe_round(network: &Network, round: usize, words: &Words) -> (Phrase, RichText) {
    // A game ends with the loser to move, so losses take an even number of plies.
    let title = match round {
        0 => words.round_first(round),
        _ if round.is_multiple_of(2) => words.round_losses(round),
        _ => words.round_wins(round),
    };
    let decided = network.graph.node_indices().flat_map(|node| network.just_decided(node));
    let names = tabulated(decided).into_iter().map(RichText::name);
    let names = RichText::list(names, Conjunction::And, words);
    (title, RichText::filled(words.round_decides(Slot(0)), &[names]))
}
