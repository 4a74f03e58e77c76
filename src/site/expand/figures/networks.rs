//! The directive that becomes a picture of a network.

use super::Engine;
use crate::{
    analysis::network::Request,
    content::network::NetworkBlock,
    drawing::network::{Figure, Legend},
    game::{Rules, Size},
    problem::Problem,
    render::{
        rich::Rich,
        widget::{Frame, NetworkFigure},
    },
    site::exports::{GRAPH_FORMATS, VIEWS, graph_path},
    words::Slot,
};

impl Engine<'_> {
    pub(super) fn network(
        &self,
        block: &NetworkBlock,
        caption: Option<String>,
    ) -> Result<NetworkFigure, Problem> {
        let (frame, legend) = self.frame(block, &block.request)?;
        Ok(NetworkFigure { frames: vec![frame], legend, caption, downloads: self.downloads(block) })
    }

    fn frame(&self, block: &NetworkBlock, request: &Request) -> Result<(Frame, Legend), Problem> {
        let network = request.build(true, || self.solutions.of(request.root))?;
        let figure = Figure {
            boards: block.boards,
            folded: block.folded,
            ..Figure::new(&network, self.words)
        };
        Ok((Frame { picture: figure.draw(), round: None }, figure.legend()))
    }

    /// Links to the files of a network, if it is one of those that the site exports.
    fn downloads(&self, block: &NetworkBlock) -> Rich {
        let request = &block.request;
        let is_exported = VIEWS.contains(&request.view)
            && (request.root.size(), request.root.rules()) == (Size::EIGHT, Rules::Jelliss);
        let is_plain =
            !(block.boards || block.folded || request.values) && request.highlight.is_none();
        if !(is_exported && is_plain) {
            return Rich::default();
        }
        let link =
            |format: &str| Rich::download(format.to_uppercase(), graph_path(request.view, format));
        let links = Rich::joined(GRAPH_FORMATS.map(link), " · ");
        Rich::filled(self.words.network_downloads(Slot(0)), &[links])
    }
}
