//! The compressed network as a poster, with gaps to fill in, and the key to the gaps.

use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::{
    Solver,
    blocks::*,
    booklet::{Booklet, Heading},
    exercises,
    grid::rows,
};
use crate::{
    drawing::{Drawing, network::Figure},
    layout::Xy,
    notation::name,
    problem::Problem,
    words::{Joint, Phrase},
};

pub fn draw(booklet: &mut Booklet, solve: Solver) -> Result<(), Problem> {
    let (sheet, words) = (booklet.sheet, booklet.words);
    let network = exercises::network(sheet, solve)?;
    let versions = exercises::gaps(sheet, &network)?;
    booklet.room = Xy::new(booklet.room.y, booklet.room.x);

    let figure =
        Figure { boards: true, bare: true, style: sheet.style, ..Figure::new(&network, words) };
    let legend = legend(figure, booklet.room.x);
    let page = |booklet: &mut Booklet, heading: Heading, figure: Figure| {
        booklet.page(&heading, |room| {
            let room = room - Xy::new(0.0, legend.size.y);
            let picture = figure.draw_within(room);
            let scale = picture.scale_to_fit(room);
            column([centred(scaled(picture, scale), room), legend.clone()], 0.0)
        });
    };
    page(booklet, Heading::plain(words.sheet_network_reading()), figure);
    for (number, gaps) in (1..).zip(&versions) {
        let heading = Heading::worksheet(words.sheet_network_task()).version(number, sheet);
        page(booklet, heading, Figure { gaps, ..figure });
    }

    let answer = |gaps: &[NodeIndex]| {
        let names = gaps.iter().map(|&gap| name(network.graph[gap].position)).sorted();
        words.sheet_network_gaps(words.list(names, Joint::And))
    };
    let key = Heading::key(words.sheet_network_key());
    if sheet.versions.is_none() {
        let notes = Phrase::sentences([answer(&versions[0]), words.sheet_network_key()]);
        page(booklet, Heading::key(notes), figure);
        return Ok(());
    }
    page(booklet, key.clone(), figure);
    let width = booklet.room.x / 3.0;
    let lists = (1_usize..).zip(&versions).map(|(number, gaps)| {
        let lines = [subtitle(words.sheet_version(number)), plain(answer(gaps), SMALL)];
        column(lines.map(|line| paragraph(line, width - 12.0)), 0.0)
    });
    booklet.flow(&key, rows(lists, 3, 12.0));
    Ok(())
}

fn legend(figure: Figure, width: f32) -> Drawing {
    let entries = figure.legend().entries.into_iter().map(|(sample, words)| {
        let width = width / 3.0 - sample.size.x - 8.0;
        level_row([sample, paragraph(plain(words, SMALL), width)], 0.0)
    });
    column(rows(entries, 3, 8.0), 0.0)
}
