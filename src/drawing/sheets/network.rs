//! The compressed network as a poster, with gaps to fill in, and the key to the gaps.

use std::sync::Arc;

use fastrand::Rng;
use itertools::Itertools;
use petgraph::graph::NodeIndex;

use super::{
    booklet::{Booklet, Heading},
    diagrams::take_count,
};
use crate::{
    analysis::{
        Solution,
        network::{Network, View},
    },
    drawing::{Drawing, network::Figure},
    english,
    game::Colour,
    layout::{Xy, is_curated},
    notation::name,
    problem::Problem,
    shuffle::shuffle,
};

const USUAL_GAPS: usize = 8;

pub fn draw(booklet: &mut Booklet, solution: impl Fn() -> Arc<Solution>) -> Result<(), Problem> {
    let sheet = booklet.sheet;
    let network = View::Compressed
        .check_size(sheet.size, true)
        .and_then(|()| Network::new(View::Compressed, &solution()));
    let network = network.map_err(|problem| {
        sheet.blame("points", problem.help("network sheets suit 6 or 8 points"))
    })?;
    let (mut gaps, apart) = gaps(&network, sheet.seed);
    take_count(sheet, &mut gaps, "node")?;
    gaps.truncate(sheet.count.unwrap_or(USUAL_GAPS.min(apart)));

    let [black, white] = &Colour::BOTH.map(|side| booklet.words.player(side));
    let lapsed = if sheet.rules.expires_after().is_some() {
        " It shows play after the restriction has lapsed."
    } else {
        ""
    };
    let reading = format!(
        "Each line is one move. Follow heavy and light lines in turn, starting with {black}. \
            A board may be turned or flipped.{lapsed}"
    );
    let task = format!(
        "Fill in the empty boards. Start from a neighbour, and make a move for {black} (heavy \
            line) or {white} (light line). Shade {black}’s counters and cross out the empty \
            point.{lapsed}"
    );
    let names =
        english::list(gaps.iter().map(|&gap| name(network.graph[gap].position)).sorted(), "and");
    let answers =
        format!("The gaps are {names}. An answer that is turned or flipped is right too.");

    booklet.page_size = Xy::new(booklet.page_size.y, booklet.page_size.x);
    let figure = Figure { boards: true, bare: true, ..Figure::new(&network, booklet.words) };
    let mut key = Drawing::default();
    key.size = Xy::new(420.0, figure.legend().draw_entries(&mut key, Xy::default(), 420.0));
    for (heading, gaps) in [
        (Heading::Plain(&reading), &[][..]),
        (Heading::Worksheet(&task), &gaps),
        (Heading::Key(&answers), &[]),
    ] {
        let (page, body) = booklet.page(heading);
        // The eight-point layout leaves its bottom left corner free.
        let down = if is_curated(&network) { 0.98 } else { 0.78 };
        body.part([0.0, 1.0], [0.0, down]).fit(page, Figure { gaps, ..figure }.draw());
        body.part([0.0, 0.45], [0.84, 1.0]).fit(page, key.clone());
    }
    Ok(())
}

/// Every node in a random order, and how many at the front are not neighbours of each other.
fn gaps(network: &Network, seed: u64) -> (Vec<NodeIndex>, usize) {
    let graph = &network.graph;
    let mut nodes = graph.node_indices().collect_vec();
    shuffle(&mut nodes, &mut Rng::with_seed(seed));
    let (mut apart, mut rest) = (Vec::new(), Vec::new());
    for node in nodes {
        let is_apart = !graph.neighbors_undirected(node).any(|other| apart.contains(&other));
        if is_apart { apart.push(node) } else { rest.push(node) }
    }
    let count = apart.len();
    ([apart, rest].concat(), count)
}
