use super::{
    Figure,
    edges::{GLOW_WIDTH, line_width},
    nodes::{Border, Contour, chips},
};
use crate::{
    analysis::network::View,
    drawing::{Dash, Drawing, Ink, Style, Text},
    english,
    game::Colour,
    layout::Xy,
    notation::name,
};

const SAMPLE: Xy = Xy::new(38.0, 16.0);
const PADDING: f32 = 16.0;

pub struct Legend {
    pub title: String,
    pub subtitle: String,
    /// A sample of each kind of mark, and words that make sense without it.
    pub entries: Vec<(Drawing, String)>,
}

impl Figure<'_> {
    pub fn legend(self) -> Legend {
        let (title, subtitle) = self.titles();
        let entries = [self.edge_entries(), self.node_entries(), self.overlay_entries()].concat();
        Legend { title, subtitle, entries }
    }

    pub(super) fn titles(self) -> (String, String) {
        let network = self.network;
        let nodes = network.graph.node_count();
        let (title, contents) = match network.view {
            View::Compressed => {
                ("the compressed network".into(), english::counted(nodes, "basic position"))
            }
            View::Classes => ("the network of classes".into(), format!("{nodes} classes")),
            View::States => ("the network of states".into(), english::counted(nodes, "state")),
            View::Boards => (
                "the network of boards".into(),
                english::counted(nodes, "board") + " with a side to move",
            ),
            View::Tree => {
                (format!("play from {}", name(network.origin)), english::counted(nodes, "node"))
            }
        };
        let points = network.origin.size().points();
        let subtitle =
            format!("{contents} on {points} points, {}", self.words.rules_note(network.origin));
        (format!("Mū Tōrere: {title}"), subtitle)
    }

    fn edge_entries(self) -> Vec<(Drawing, String)> {
        let graph = &self.network.graph;
        let mut entries = Vec::new();
        for (colour, weight) in Colour::BOTH.into_iter().zip(["Heavy", "Light"]) {
            let text = format!("{weight} line: a move by {}", self.words.player(colour));
            entries.push((line_sample(Style::line(Ink::Text, line_width(colour))), text));
        }
        let dotted = Style::line(Ink::Text, 2.0).with_dash(Dash::Dotted);
        if graph.edge_weights().any(|edge| edge.is_optional) {
            let when = if self.network.origin.rules().expires_after().is_some() {
                " until it lapses"
            } else {
                ""
            };
            entries.push((
                line_sample(dotted),
                format!("Dotted line: an optional move, which the restriction forbids{when}"),
            ));
        }
        if graph.node_indices().any(|node| graph.contains_edge(node, node)) {
            let circle =
                sample(|drawing| drawing.circle(SAMPLE * 0.5, 5.5, Style::line(Ink::Text, 2.0)));
            entries.push((circle, "Loop: a move that stays within the class".into()));
        }
        entries
    }

    fn node_entries(self) -> Vec<(Drawing, String)> {
        let swap = match self.network.view {
            View::Compressed => {
                "Double ring: its own complement; here heavy and light may change roles"
            }
            _ => "Double ring: its own complement",
        };
        let borders = [
            (Border::SelfComplementary, swap),
            (Border::Stalemate, "Thick ring: stalemate, lost for the side to move"),
            (Border::Repeat, "Dashed ring: a repetition, unfolded where it first appears"),
        ];
        let is_used =
            |border| self.network.graph.node_weights().any(|node| self.border(node) == border);
        let contour = Contour { size: Xy::new(13.0, 13.0), rounding: 6.5 };
        let entry = |(border, text): (Border, &str)| {
            (
                sample(|drawing| {
                    border.draw(drawing, SAMPLE * 0.5, contour, Ink::Text, Ink::Paper)
                }),
                text.to_owned(),
            )
        };
        let mut entries: Vec<_> =
            borders.into_iter().filter(|&(border, _)| is_used(border)).map(entry).collect();
        if self.network.view.is_directed() {
            entries.push((
                word_sample("~"),
                format!("A tilde before a name: {} to move", self.words.player(Colour::White)),
            ));
        }
        entries
    }

    fn overlay_entries(self) -> Vec<(Drawing, String)> {
        let mut entries = Vec::new();
        if self.network.has_values() {
            let key = "+3 won in 3 plies, −2 lost in 2, =\u{A0}drawn, ×\u{A0}unreachable";
            let [black, white] = &Colour::BOTH.map(|side| self.words.player(side));
            entries.push(match self.network.view.is_directed() {
                true => (word_sample("+3"), format!("For the side to move: {key}")),
                false => (
                    sample(|drawing| chips(drawing, SAMPLE * 0.5, ["+3".into(), "=".into()])),
                    format!("For {black} to move (left) and {white} to move (right): {key}"),
                ),
            });
        }
        if let Some(line) = &self.network.highlighted {
            let text = format!("Highlighted: {}", line.names().join(" "));
            entries.push((line_sample(Style::line(Ink::Glow, GLOW_WIDTH)), text));
        }
        if self.folded {
            let text = "Dashed line: the fold, which lays each faded class on its complement";
            entries.push((
                line_sample(Style::line(Ink::Accent, 1.2).with_dash(Dash::Dashed)),
                text.into(),
            ));
        }
        entries
    }
}

impl Legend {
    /// A picture with this legend under it, at a size in proportion to the picture.
    pub fn beneath(&self, picture: Drawing) -> Drawing {
        let width = picture.size.x.max(400.0);
        let scale = (width / 600.0).clamp(1.0, 2.0);
        let mut key = Drawing::default();
        // An SVG viewer may use a wider font than ours.
        let room = Xy::new((width / scale - 2.0 * PADDING) * 0.86, 60.0);
        let mut down = key.paragraph(Text::new(&self.title, Xy::default(), 12.0).bold(), room);
        down += key
            .paragraph(Text::new(&self.subtitle, Xy::new(0.0, down), 10.0).inked(Ink::Muted), room)
            + 5.0;
        down += self.draw_entries(&mut key, Xy::new(0.0, down), room.x);

        let size = Xy::new(width, picture.size.y + (down + PADDING) * scale);
        let mut drawing =
            Drawing { description: picture.description.clone(), ..Drawing::new(size) };
        drawing.place(key, Xy::new(PADDING * scale, picture.size.y), scale);
        let corner = Xy::new((width - picture.size.x) / 2.0, 0.0);
        drawing.place(picture, corner, 1.0);
        drawing
    }

    /// Lists the entries from `corner` downwards, and returns the height that they took.
    pub fn draw_entries(&self, drawing: &mut Drawing, corner: Xy, width: f32) -> f32 {
        let indent = SAMPLE.x + 6.0;
        self.entries.iter().fold(0.0, |down, (sample, text)| {
            drawing.place(sample.clone(), corner + Xy::new(0.0, down), 1.0);
            let text = Text::new(text, corner + Xy::new(indent, down + 1.6), 10.0);
            down + drawing.paragraph(text, Xy::new(width - indent, 400.0)) + 2.8
        })
    }
}

fn sample(draw: impl FnOnce(&mut Drawing)) -> Drawing {
    let mut drawing = Drawing::new(SAMPLE);
    draw(&mut drawing);
    drawing
}

fn line_sample(style: Style) -> Drawing {
    sample(|drawing| drawing.line([5.0, SAMPLE.x - 5.0].map(|x| Xy::new(x, SAMPLE.y / 2.0)), style))
}

fn word_sample(word: &str) -> Drawing {
    sample(|drawing| drawing.text(Text::centred(word, SAMPLE * 0.5, 10.0).bold()))
}
