use petgraph::graph::NodeIndex;

use super::Figure;
use crate::{
    analysis::{
        Value,
        network::{Mark, Node, View},
    },
    drawing::{Dash, Drawing, Ink, Role, Shape, Style, Text, board::Look, font::Weight},
    game::{Colour, Size},
    layout::{Xy, is_curated},
    notation::name,
};

const NAME_SIZE: f32 = 11.5;
const MARK_SIZE: f32 = 9.0;
const BOARD_WIDTH: f32 = 46.0;
const CHIP: Xy = Xy::new(18.0, 11.0);

/// The shape that every node of a picture has: a box, rounded as far as a circle.
#[derive(Clone, Copy)]
pub struct Contour {
    pub size: Xy,
    pub rounding: f32,
}

impl Contour {
    /// How far it is from the centre to the edge in some direction.
    pub fn reach(self, direction: Xy) -> f32 {
        let core = self.size * 0.5 - Xy::new(self.rounding, self.rounding);
        let is_inside = |distance: f32| {
            let point = direction.unit() * distance;
            let beyond =
                Xy::new((point.x.abs() - core.x).max(0.0), (point.y.abs() - core.y).max(0.0));
            beyond.length() < self.rounding
        };
        let (mut inside, mut outside) = (0.0, self.size.length());
        for _ in 0..12 {
            let middle = f32::midpoint(inside, outside);
            *(if is_inside(middle) { &mut inside } else { &mut outside }) = middle;
        }
        outside
    }

    pub fn draw(self, drawing: &mut Drawing, centre: Xy, style: Style) {
        drawing.rounded_box(centre - self.size * 0.5, self.size, self.rounding, style);
    }

    pub fn grown(self, by: f32) -> Self {
        Self { size: self.size + Xy::new(by, by) * 2.0, rounding: self.rounding + by }
    }
}

/// What a node's contour says about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Plain,
    SelfComplementary,
    Stalemate,
    Repeat,
}

impl Border {
    pub fn draw(self, drawing: &mut Drawing, centre: Xy, contour: Contour, ink: Ink, fill: Ink) {
        let style = Style::line(ink, 1.0).filled(fill);
        let style = match self {
            Self::Stalemate => Style { width: 2.6, ..style },
            Self::Repeat => style.with_dash(Dash::Dashed),
            Self::Plain | Self::SelfComplementary => style,
        };
        contour.draw(drawing, centre, style);
        if self == Self::SelfComplementary {
            contour.grown(-2.2).draw(drawing, centre, Style::line(ink, 0.7));
        }
    }
}

impl Figure<'_> {
    pub(super) fn contour(self) -> Contour {
        let marks =
            self.network.graph.node_weights().map(|node| node.marks.len()).max().unwrap_or(0);
        let points = self.network.origin.size();
        if points == Size::EIGHT && !self.boards && marks < 2 {
            let radius = if marks == 0 { 14.0 } else { 16.5 };
            return Contour { size: Xy::new(radius, radius) * 2.0, rounding: radius };
        }
        if self.has_name_beside() {
            return Contour {
                size: Xy::new(BOARD_WIDTH + 24.0, BOARD_WIDTH + 6.0),
                rounding: 12.0,
            };
        }
        let names =
            self.network.graph.node_weights().map(|node| Weight::Bold.width(&name(node.position)));
        // An SVG viewer may use a wider font than ours.
        let widest_name = names.fold(0.0, f32::max) * self.name_size() * 1.15;
        let board = if self.boards { BOARD_WIDTH } else { 0.0 };
        let width = widest_name.max(board).max(marks as f32 * (CHIP.x + 1.0)) + 8.0;
        let height = board + 20.0 + if marks > 0 { CHIP.y + 1.0 } else { 0.0 };
        Contour { size: Xy::new(width, height), rounding: if self.boards { 14.0 } else { 9.0 } }
    }

    pub fn border(self, node: &Node) -> Border {
        match self.network.view.is_directed() {
            true if node.position.is_stalemate() => Border::Stalemate,
            true if node.is_repeat => Border::Repeat,
            false if node.position.board().is_self_complementary() => Border::SelfComplementary,
            _ => Border::Plain,
        }
    }

    pub(super) fn draw_node(
        self,
        drawing: &mut Drawing,
        index: NodeIndex,
        centre: Xy,
        contour: Contour,
        is_faded: bool,
    ) {
        let node = &self.network.graph[index];
        drawing.shapes.push(Shape::Begin(Role::Node(node.position)));

        let fill = if let [mark] = node.marks[..] { tint(mark) } else { Ink::Paper };
        self.border(node).draw(
            drawing,
            centre,
            contour,
            if is_faded { Ink::Faint } else { Ink::Text },
            fill,
        );

        let board_height = if self.boards { BOARD_WIDTH } else { 0.0 };
        let marks_height = if node.marks.is_empty() { 0.0 } else { CHIP.y + 1.0 };
        let (name_centre, board_centre) = if self.has_name_beside() {
            (centre + Xy::new(BOARD_WIDTH / 2.0 - 0.5, 0.0), centre - Xy::new(8.5, 0.0))
        } else {
            let name_centre = centre + Xy::new(0.0, (board_height - marks_height) / 2.0);
            (name_centre, name_centre - Xy::new(0.0, BOARD_WIDTH / 2.0 + 6.0))
        };
        if self.boards {
            let look = Look { bare: self.bare, style: self.style, ..Look::default() };
            let board = node.position.board();
            let picture = if self.gaps.contains(&index) {
                look.draw_blank(board.size())
            } else {
                look.draw(board, self.words)
            };
            let room = Xy::new(BOARD_WIDTH, BOARD_WIDTH);
            drawing.fit(picture, board_centre - room * 0.5, room);
        }
        let ink = if is_faded { Ink::Muted } else { Ink::Text };
        // A spelt name would give away what belongs in a gap.
        let is_secret = self.gaps.contains(&index) && node.position.size() != Size::EIGHT;
        let label = if is_secret { "?".to_owned() } else { name(node.position) };
        drawing.text(Text::centred(label, name_centre, self.name_size()).bold().inked(ink));
        let marks_centre = name_centre + Xy::new(0.0, CHIP.y + 1.5);
        match node.marks[..] {
            [mark] => drawing.text(Text::centred(mark.symbol(), marks_centre, MARK_SIZE + 0.5)),
            [black, white] => chips(drawing, marks_centre, [black.symbol(), white.symbol()]),
            _ => {}
        }
        drawing.shapes.push(Shape::End);
    }

    /// Wide nodes let the compressed network fill a page, with boards big enough to draw on.
    fn has_name_beside(self) -> bool {
        let network = self.network;
        self.boards
            && network.view == View::Compressed
            && is_curated(network)
            && !network.has_values()
    }

    fn name_size(self) -> f32 {
        if self.network.origin.size() == Size::EIGHT { NAME_SIZE } else { MARK_SIZE }
    }
}

pub fn tint(mark: Mark) -> Ink {
    match mark.value {
        _ if !mark.reachable => Ink::Paper,
        Value::Win(_) => Ink::Win,
        Value::Draw => Ink::Paper,
        Value::Loss(_) => Ink::Loss,
    }
}

/// A black tag for Black to move beside a white one for White to move.
pub fn chips(drawing: &mut Drawing, centre: Xy, symbols: [String; 2]) {
    for ((colour, symbol), side) in Colour::BOTH.into_iter().zip(symbols).zip([-0.5, 0.5]) {
        let centre = centre + Xy::new(CHIP.x * side, 0.0);
        drawing.rounded_box(
            centre - CHIP * 0.5,
            CHIP,
            2.0,
            Style::line(Ink::Muted, 0.5).filled(Ink::of(colour)),
        );
        drawing.text(
            Text::centred(symbol, centre, MARK_SIZE)
                .bold()
                .inked(Ink::of(colour.opponent()))
                .within(CHIP.x - 2.0),
        );
    }
}
