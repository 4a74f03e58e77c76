//! `network`: the compressed network as a poster, with gaps to fill in, and the key to the gaps.

use fastrand::Rng;
use itertools::Itertools;
use petgraph::{graph::NodeIndex, visit::EdgeRef};

use crate::{
    canvas::{Drawing, centred, column, paragraph, plain, rows},
    figure::{
        legend::entries_in_columns,
        network::{Border, Network, NetworkPicture, Purpose, Sign, View},
    },
    game::{Colour, Restriction},
    notation::{class_name, name},
    problem::{Cause, Problem, Problems},
    sheet::{
        deal::{check_count, different_deals},
        design::{Booklet, Design},
        elements::{SMALL, column_width, subtitle},
        pages::{Heading, LANDSCAPE, room_above},
        request::SheetRequest,
    },
    shuffle::shuffle,
    words::{Conjunction, Phrase, Words},
};

const GAP: f32 = 8.0;
const DEFAULT_GAPS: usize = 8;

pub const NETWORK: Design = Design {
    title: |_, words| words.sheet_network_title(),
    about: Words::sheet_network_about,
    draw,
    special_keys: &["count", "versions"],
    keys_without_effect: &["players"],
    has_answer_key: true,
    names_positions: true,
    ..Design::DEFAULT
};

fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    let request = booklet.request;
    let words = booklet.words;
    let poster = poster_network(booklet)?;
    let network = half_for_gaps(poster.clone());
    let versions = deal_gaps(request, &network)?;
    booklet.numbers.count = versions[0].len();
    let look = booklet.look();
    let whole =
        NetworkPicture { boards: true, look: &look, ..NetworkPicture::new(&network, words) };

    booklet.pages.turn_to(LANDSCAPE);
    let heading =
        Heading { needs_blank_back: true, ..Heading::plain(words.sheet_network_reading()) };
    page(booklet, heading, NetworkPicture { network: &poster, ..whole })?;
    for (version, gaps) in request.version_numbers().zip(&versions) {
        let heading = Heading { version, ..Heading::worksheet(words.sheet_network_task()) };
        page(booklet, heading, NetworkPicture { gaps, ..whole })?;
    }
    Ok(draw_key(booklet, whole, &versions)?)
}

pub fn poster_network(booklet: &Booklet) -> Result<Network, Problem> {
    let request = booklet.request;
    let blame = |problem: Problem| {
        let problem = problem.help("the network suits 6 or 8 points");
        request.places.blame("points", problem.because(Cause::TooManyPoints))
    };
    View::Compressed.check_size(request.size, Purpose::Picture).map_err(blame)?;
    Network::new(View::Compressed, &booklet.solution()).map_err(blame)
}

/// The compressed network shows half the boards: the rest are the same with the colours swapped. To
/// match answer keys that are already printed, the copy with gaps shows the half whose first name
/// sorts earlier. Below eight points, the poster shows the other half.
fn half_for_gaps(mut network: Network) -> Network {
    let mut boards = network.graph.node_weights().map(|node| node.position.board());
    let first = boards.find(|board| !board.is_self_complementary());
    if first.is_some_and(|board| class_name(board.complement()) < class_name(board)) {
        network.swap_colours();
    }
    network
}

/// The nodes to leave blank in each version. They are not neighbours, unless there are too many.
fn deal_gaps(request: &SheetRequest, network: &Network) -> Result<Vec<Vec<NodeIndex>>, Problem> {
    let graph = &network.graph;
    check_count(request, graph.node_count(), "node")?;
    different_deals(request, |seed| {
        let mut nodes = graph.node_indices().collect_vec();
        shuffle(&mut nodes, &mut Rng::with_seed(seed));
        let mut apart = Vec::new();
        let mut rest = Vec::new();
        for node in nodes {
            let is_apart = !graph.neighbors_undirected(node).any(|other| apart.contains(&other));
            if is_apart { apart.push(node) } else { rest.push(node) }
        }
        let count = request.count.unwrap_or(DEFAULT_GAPS.min(apart.len()));
        apart.into_iter().chain(rest).take(count).collect()
    })
}

/// The whole picture, with a list of the gaps in each version if they have names.
fn draw_key(
    booklet: &mut Booklet,
    whole: NetworkPicture,
    versions: &[Vec<NodeIndex>],
) -> Result<(), Problem> {
    let words = booklet.words;
    let answer = |gaps: &[NodeIndex]| {
        let names = gaps.iter().map(|&gap| name(whole.network.graph[gap].position)).sorted();
        words.sheet_network_gaps(words.list(names, Conjunction::And))
    };
    if !whole.has_names() {
        return page(booklet, Heading::answer_key(words.sheet_network_key()), whole);
    }
    if booklet.request.versions.is_none() {
        let notes = Phrase::sentences([answer(&versions[0]), words.sheet_network_key()]);
        return page(booklet, Heading::answer_key(notes), whole);
    }
    let width = column_width(booklet.pages.room.x, 3, GAP);
    let lists = (1_usize..).zip(versions).map(|(number, gaps)| {
        let lines = [subtitle(words.sheet_version(number)), plain(answer(gaps), SMALL)];
        column(lines.map(|line| paragraph(line, width)), 0.0)
    });
    let heading = Heading::answer_key(words.sheet_network_key());
    let lists = rows(lists, 3, GAP);
    // A few versions fit above the picture.
    if lists.len() <= 2 {
        return page(booklet, Heading { preface: Some(column(lists, 0.0)), ..heading }, whole);
    }
    page(booklet, heading.clone(), whole)?;
    booklet.pages.flow(&heading, lists);
    Ok(())
}

fn page(booklet: &mut Booklet, heading: Heading, figure: NetworkPicture) -> Result<(), Problem> {
    let legend = legend(figure, booklet.pages.room.x);
    let room = room_above(&legend, booklet.pages.room_under(&heading), booklet.words)?;
    let picture = Drawing { description: describe(figure), ..figure.draw_within(room) };
    booklet.pages.add(&heading, column([centred(picture.scaled_to_fit(room), room), legend], 0.0));
    Ok(())
}

/// The figure's signs, in a child's words.
fn legend(figure: NetworkPicture, width: f32) -> Drawing {
    let words = figure.words;
    let rules = figure.network.origin.rules();
    let meaning = |sign| match sign {
        Sign::Start => Some(words.sheet_legend_start()),
        Sign::Line(Colour::Black) => Some(words.sheet_legend_heavy()),
        Sign::Line(Colour::White) => Some(words.sheet_legend_light()),
        Sign::Dotted => Some(match rules.lasting_restriction() {
            Restriction::IntoCentre => words.sheet_legend_dotted(),
            Restriction::None => words.sheet_legend_dotted_early(),
            Restriction::EveryMove => words.sheet_legend_dotted_contact(),
        }),
        Sign::Loop => Some(words.sheet_legend_loop()),
        Sign::Border(Border::SelfComplementary) => Some(words.sheet_legend_double()),
        // A poster has none of these.
        Sign::Border(_)
        | Sign::Tilde
        | Sign::Mover(_)
        | Sign::Tags
        | Sign::Mark(_)
        | Sign::Glow(_)
        | Sign::UnmarkedDraw
        | Sign::Fold => None,
    };
    let entry = |sign| Some((figure.sample(sign), meaning(sign)?));
    let entries = figure.signs().into_iter().filter_map(entry).collect_vec();
    entries_in_columns(&entries, 3, SMALL, width)
}

/// Alternative text that is enough to do the exercise from: every board, and every line.
fn describe(figure: NetworkPicture) -> Phrase {
    let words = figure.words;
    let graph = &figure.network.graph;
    // A spelt name would give away what belongs in a gap.
    let label = |node: NodeIndex| {
        if figure.has_names() {
            name(graph[node].position).into()
        } else {
            words.number(node.index() + 1)
        }
    };
    let board = |node: NodeIndex| {
        if figure.gaps.contains(&node) {
            return words.sheet_network_alt_gap(label(node));
        }
        words.sheet_network_alt_board(label(node), words.counters(graph[node].position.board()))
    };
    // The dotted lines are listed together, whoever moves.
    let (dotted, solid): (Vec<_>, Vec<_>) =
        graph.edge_references().partition(|edge| edge.weight().is_optional);
    let (heavy, light) = solid.into_iter().partition(|edge| edge.weight().mover == Colour::Black);
    let [heavy, light, dotted] = [heavy, light, dotted].map(|edges| {
        let ends = edges
            .iter()
            .map(|edge| words.sheet_network_alt_line(label(edge.source()), label(edge.target())));
        words.list(ends, Conjunction::And)
    });
    let lines = words.sheet_network_alt_lines(heavy, light, dotted);
    let whole = words.sheet_network_alt(graph.node_count());
    Phrase::sentences([whole, lines].into_iter().chain(graph.node_indices().map(board)))
}
