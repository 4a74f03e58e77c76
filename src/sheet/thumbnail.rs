//! A page as a small picture, in a fraction of the bytes.

use crate::canvas::{Drawing, Ink, Paper, Role, Shape, Style, Text, TextRole, Xy, centred};

/// Within a board, a line thinner than this would not show.
const FINEST: f32 = 0.9;

/// Small type becomes grey bars, and counters become dots. Both are lines, and all the lines of one
/// style can share a path in the SVG.
#[derive(Default)]
struct Thumbnail {
    drawing: Drawing,
    /// Counters that are waiting to be put in order.
    dots: Vec<(Xy, Style)>,
    bars: Vec<Vec<Xy>>,
    /// For each group that is open, whether it is a board. Only boards stay grouped.
    groups: Vec<bool>,
}

/// The page on its paper.
pub fn thumbnail(page: &Drawing, paper: Paper) -> Drawing {
    let Drawing { size, shapes, .. } = centred(page.clone(), paper.size_for(page.size));
    let mut small = Thumbnail::default();
    for shape in shapes {
        small.add(shape);
    }
    small.add_dots();
    for bar in std::mem::take(&mut small.bars) {
        small.add_run(bar, Style::line(Ink::Faint, 5.0));
    }
    Drawing { size, description: page.description.clone(), ..small.drawing }
}

impl Thumbnail {
    fn add(&mut self, shape: Shape) {
        let in_board = self.groups.contains(&true);
        let is_too_fine = |style: Style| in_board && style.fill.is_none() && style.width < FINEST;
        match shape {
            Shape::Circle { style, .. } | Shape::Lines { style, .. } if is_too_fine(style) => {}
            // This disc only hides a board's lines under the cross that marks the empty point.
            Shape::Circle { style, .. } if style == Style::solid(Ink::White) => {}
            Shape::Circle { centre, radius, style, .. } if let Some(fill) = style.fill => {
                let Style { stroke, width, .. } = style;
                let edge = stroke.map(|ink| Style::line(ink, 2.0 * radius + width));
                let face = (stroke != Some(fill)).then(|| Style::line(fill, 2.0 * radius - width));
                self.dots.extend(edge.into_iter().chain(face).map(|style| (centre, style)));
            }
            Shape::Text(text) if text.role != TextRole::Title => {
                if !in_board {
                    self.bars.push(bar(&text));
                }
            }
            Shape::Lines { runs, style } => {
                self.add_dots();
                for run in runs {
                    self.add_run(run, style);
                }
            }
            Shape::Begin(ref role) => {
                let is_board = matches!(role, Role::Picture(_, Some(_)));
                self.groups.push(is_board);
                if is_board {
                    self.keep(shape);
                }
            }
            Shape::End if self.groups.pop() != Some(true) => {}
            Shape::Circle { .. } | Shape::Box { .. } | Shape::Text(_) | Shape::End => {
                self.keep(shape)
            }
        }
    }

    fn keep(&mut self, shape: Shape) {
        self.add_dots();
        self.drawing.shapes.push(shape);
    }

    fn add_dots(&mut self) {
        let mut dots = std::mem::take(&mut self.dots);
        // An edge is wider than its face, and so goes under it.
        dots.sort_by(|(_, one), (_, other)| other.width.total_cmp(&one.width));
        for (centre, style) in dots {
            self.add_run(vec![centre; 2], style);
        }
    }

    /// Adds a run to the last shape if it can, to the nearest point.
    fn add_run(&mut self, run: Vec<Xy>, style: Style) {
        let run = run.into_iter().map(|point| Xy::new(point.x.round(), point.y.round())).collect();
        match self.drawing.shapes.last_mut() {
            Some(Shape::Lines { runs, style: last }) if *last == style => runs.push(run),
            _ => self.drawing.shapes.push(Shape::Lines { runs: vec![run], style }),
        }
    }
}

fn bar(text: &Text) -> Vec<Xy> {
    let width = text.width();
    let left = text.at - Xy::new(text.align.share() * width, text.size * 0.3);
    vec![left + Xy::new(2.0, 0.0), left + Xy::new(width - 2.0, 0.0)]
}
