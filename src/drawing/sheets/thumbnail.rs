//! A page as a small picture, in a fraction of the bytes.

use super::{blocks::centred, printout::paper_for};
use crate::{
    content::sheet::Paper,
    drawing::{Align, Drawing, Ink, Purpose, Shape, Style, Text},
    layout::Xy,
};

/// The page on its paper. Small type becomes grey bars and circles become dots, since lines of one
/// style can share a path.
pub fn thumbnail(page: &Drawing, paper: Paper) -> Drawing {
    let on_paper = centred(page.clone(), paper_for(page.size, paper));
    let mut small =
        Drawing { description: page.description.clone(), ..Drawing::new(on_paper.size) };
    let (mut dots, mut bars) = (Vec::new(), Vec::new());
    for shape in on_paper.shapes {
        if let Shape::Circle {
            centre, radius, style: style @ Style { fill: Some(fill), .. }, ..
        } = shape
        {
            let edge = style.stroke.map(|ink| Style::line(ink, 2.0 * radius + style.width));
            let face = Style::line(fill, 2.0 * radius - style.width);
            let layers = edge.into_iter().chain((style.stroke != Some(fill)).then_some(face));
            dots.extend(layers.map(|style| (vec![centre, centre], style)));
            continue;
        }
        // An edge is wider than its face, and so goes under it.
        dots.sort_by(|(_, one): &(_, Style), (_, other)| other.width.total_cmp(&one.width));
        dots.drain(..).for_each(|(run, style)| add_run(&mut small, run, style));
        match shape {
            Shape::Text(text) if text.purpose != Purpose::Title => bars.push(bar(&text)),
            Shape::Lines { runs, style } => {
                runs.into_iter().for_each(|run| add_run(&mut small, run, style));
            }
            Shape::Circle { .. }
            | Shape::Box { .. }
            | Shape::Text(_)
            | Shape::Begin(_)
            | Shape::End => {
                small.shapes.push(shape);
            }
        }
    }
    bars.into_iter().for_each(|run| add_run(&mut small, run, Style::line(Ink::Faint, 5.0)));
    small
}

fn bar(text: &Text) -> Vec<Xy> {
    let width = text.width();
    let before = match text.align {
        Align::Start => 0.0,
        Align::Middle => width / 2.0,
        Align::End => width,
    };
    let left = text.at - Xy::new(before, text.size * 0.3);
    vec![left + Xy::new(2.0, 0.0), left + Xy::new(width - 2.0, 0.0)]
}

/// Adds a run to the last shape if it can, to the nearest point.
fn add_run(drawing: &mut Drawing, run: Vec<Xy>, style: Style) {
    let run = run.into_iter().map(|point| Xy::new(point.x.round(), point.y.round())).collect();
    match drawing.shapes.last_mut() {
        Some(Shape::Lines { runs, style: last }) if *last == style => runs.push(run),
        _ => drawing.shapes.push(Shape::Lines { runs: vec![run], style }),
    }
}
