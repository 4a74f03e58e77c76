use itertools::Itertools;
use petgraph::{graph::EdgeReference, visit::EdgeRef};

use super::{Figure, nodes::Contour};
use crate::{
    analysis::network::Edge,
    drawing::{Dash, Drawing, Ink, Role, Shape, Style, Text},
    game::Colour,
    layout::Xy,
};

const LOOP_RADIUS: f32 = 8.0;
pub const GLOW_WIDTH: f32 = 9.0;

pub fn line_width(mover: Colour) -> f32 {
    match mover {
        Colour::Black => 2.8,
        Colour::White => 1.0,
    }
}

/// The course of an edge.
enum Course {
    Line(Vec<Xy>),
    Loop(Xy),
}

impl Figure<'_> {
    pub(super) fn draw_edges(
        self,
        drawing: &mut Drawing,
        places: &[Xy],
        contour: Contour,
        is_faded: impl Fn(Xy) -> bool,
    ) {
        let graph = &self.network.graph;
        let is_directed = self.network.view.is_directed();
        let courses = graph
            .edge_references()
            .map(|edge| (edge, self.course(edge, places, contour)))
            .collect_vec();
        let highlighted =
            || courses.iter().filter(|(edge, _)| !edge.weight().highlighted_steps.is_empty());

        highlighted().for_each(|(_, course)| {
            course.draw(drawing, Style::line(Ink::Glow, GLOW_WIDTH), false)
        });
        for (edge, course) in &courses {
            let [from, to] = [edge.source(), edge.target()];
            let ink = if is_faded(places[from.index()]) || is_faded(places[to.index()]) {
                Ink::Faint
            } else {
                Ink::Text
            };
            let dash = if edge.weight().is_optional { Dash::Dotted } else { Dash::Solid };
            let width = line_width(edge.weight().mover) * if is_directed { 0.8 } else { 1.0 };
            drawing.shapes.push(Shape::Begin(Role::Edge(
                graph[from].position.board(),
                graph[to].position.board(),
            )));
            course.draw(drawing, Style::line(ink, width).with_dash(dash), is_directed);
            drawing.shapes.push(Shape::End);
        }
        // Arrows show the order of a line. Without them it takes numbers.
        for (edge, course) in highlighted().filter(|_| !is_directed) {
            let steps = &edge.weight().highlighted_steps;
            let label = steps.iter().take(2).join(",") + if steps.len() > 2 { "…" } else { "" };
            let text = Text::centred(label, course.middle(), 8.5).bold().inked(Ink::Paper);
            let tag =
                Contour { size: Xy::new(f32::max(text.width() + 5.0, 12.0), 12.0), rounding: 6.0 };
            tag.draw(drawing, course.middle(), Style::solid(Ink::Accent));
            drawing.text(text);
        }
    }

    fn course(self, edge: EdgeReference<Edge>, places: &[Xy], contour: Contour) -> Course {
        let graph = &self.network.graph;
        let (from, to) = (edge.source(), edge.target());
        let (start, end) = (places[from.index()], places[to.index()]);
        let twins = graph.edges_connecting(from, to).chain(graph.edges_connecting(to, from));
        let twins = twins.map(|twin| twin.id()).sorted().dedup().collect_vec();
        let rank = twins.iter().position(|&twin| twin == edge.id()).unwrap_or(0);
        if from == to {
            let mut taken = graph
                .neighbors_undirected(from)
                .filter(|&other| other != from)
                .map(|other| places[other.index()])
                .collect_vec();
            let near =
                |place: &&Xy| **place != start && (**place - start).length() < 2.2 * contour.size.x;
            taken.extend(places.iter().filter(near));
            let mut centre = start;
            for _ in 0..=rank {
                let away = clearest_direction(start, &taken);
                centre = start + away * (contour.reach(away) + LOOP_RADIUS * 0.75);
                taken.push(centre);
            }
            return Course::Loop(centre);
        }
        // Edges that join the same two nodes bend apart.
        let sideways = (end - start).unit().perpendicular() * if from < to { 12.0 } else { -12.0 };
        let bend =
            start.towards(end, 0.5) + sideways * (rank as f32 - (twins.len() - 1) as f32 / 2.0);
        let leave =
            |centre: Xy| centre + (bend - centre).unit() * (contour.reach(bend - centre) + 0.5);
        Course::Line(match twins.len() {
            1 => vec![leave(start), leave(end)],
            _ => vec![leave(start), bend, leave(end)],
        })
    }
}

/// The direction from `centre` that points furthest away from all of `others`.
fn clearest_direction(centre: Xy, others: &[Xy]) -> Xy {
    let crowding = |direction: &Xy| {
        let alignments = others.iter().map(|&other| (other - centre).unit().dot(*direction));
        (alignments.fold(-1.0, f32::max) * 1000.0).round() as i32
    };
    (0..16u8)
        .map(|step| Xy::on_dial(f32::from(step) / 16.0))
        .min_by_key(crowding)
        .unwrap_or_default()
}

impl Course {
    fn draw(&self, drawing: &mut Drawing, style: Style, has_head: bool) {
        match self {
            Self::Line(points) if has_head => {
                drawing.arrow(points.clone(), 5.5 + style.width, style)
            }
            Self::Line(points) => drawing.line(points.clone(), style),
            Self::Loop(centre) => drawing.circle(*centre, LOOP_RADIUS, style),
        }
    }

    fn middle(&self) -> Xy {
        match self {
            Self::Line(points) => {
                points[(points.len() - 1) / 2].towards(points[points.len() / 2], 0.5)
            }
            Self::Loop(centre) => *centre,
        }
    }
}
