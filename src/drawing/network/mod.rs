//! A network as a picture.

mod edges;
mod legend;
mod nodes;

use petgraph::graph::NodeIndex;

pub use edges::line_width;
pub use legend::Legend;
pub use nodes::{Border, tint};

use super::{Dash, Drawing, Ink, Style};
use crate::{
    analysis::network::Network,
    content::block::BoardStyle,
    layout::{self, Xy},
    words::Words,
};

/// Room for loops and highlights around the outermost nodes.
const MARGIN: f32 = 20.0;

/// A network and how to draw it.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub network: &'a Network,
    pub words: &'a Words,
    pub boards: bool,
    /// Draws the mirror line, and fades the half that the compressed network leaves out.
    pub folded: bool,
    /// Draws boards for a photocopier.
    pub bare: bool,
    pub style: BoardStyle,
    /// Nodes whose boards are left for a pupil to fill in.
    pub gaps: &'a [NodeIndex],
}

impl<'a> Figure<'a> {
    pub fn new(network: &'a Network, words: &'a Words) -> Self {
        Self {
            network,
            words,
            boards: false,
            folded: false,
            bare: false,
            style: BoardStyle::Ring,
            gaps: &[],
        }
    }

    /// The picture with its title and legend, to stand alone.
    pub fn draw_with_legend(self) -> Drawing {
        self.legend().beneath(self.draw())
    }

    pub fn draw(self) -> Drawing {
        let contour = self.contour();
        let places = self.places();
        let (_, far_corner) = Xy::bounds(places.iter().copied());
        let mut drawing = Drawing::new(far_corner + contour.size * 0.5 + Xy::new(MARGIN, MARGIN));
        let axis = drawing.size.x / 2.0;
        if self.folded {
            let ends = [Xy::new(axis, 1.0), Xy::new(axis, drawing.size.y - 1.0)];
            drawing.line(ends, Style::line(Ink::Accent, 1.2).with_dash(Dash::Dashed));
        }
        let is_faded = |place: Xy| self.folded && place.x < axis - 1.0;
        for (_, &place) in
            self.network.graph.node_weights().zip(&places).filter(|(node, _)| node.is_highlighted)
        {
            contour.grown(4.0).draw(&mut drawing, place, Style::solid(Ink::Glow));
        }
        self.draw_edges(&mut drawing, &places, contour, is_faded);
        for (node, &place) in self.network.graph.node_indices().zip(&places) {
            self.draw_node(&mut drawing, node, place, contour, is_faded(place));
        }
        let (title, subtitle) = self.titles();
        Drawing { description: format!("{title}. {subtitle}.").into(), ..drawing }
    }

    /// The places to export. An automatic layout has none, as other tools can find their own.
    pub fn curated_places(self) -> Vec<Xy> {
        if layout::is_curated(self.network) { self.places() } else { Vec::new() }
    }

    /// The centre of each node in the picture.
    fn places(self) -> Vec<Xy> {
        let size = self.contour().size;
        let places = layout::arrange(self.network, size);
        let (near_corner, _) = Xy::bounds(places.iter().copied());
        let shift = size * 0.5 + Xy::new(MARGIN, MARGIN) - near_corner;
        places.into_iter().map(|place| place + shift).collect()
    }
}
