//! The files that no author writes, other than pages and sheets: diagrams, graphs, data, downloads
//! and the scripts.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::files::GeneratedFile;
use crate::{
    analysis::{Outcome, Solution},
    content::Settings,
    export::{Format, NetworkFile, png, svg, to_csv, to_json, with_unix_lines},
    figure::{
        BoardLook, Context, draw_plate,
        network::{Network, NetworkPicture, View},
    },
    game::{Board, Colour, Position, Rules, Size},
    notation::{name, slug},
    options::BoardStyle,
    page::{
        Document, FOLDER_SCRIPT_NAME, ICON_PATH, LINK_PICTURE_PATH, NOT_FOUND_SCRIPT_PATH,
        directives::Widget, is_not_found, script,
    },
    problem::{Problem, Problems},
    words::Words,
};

pub const PLATE_PATH: &str = "diagrams/plate.svg";

const FOLDER_SCRIPT: &str = include_str!("../../templates/script/folder.js");
const NOT_FOUND_SCRIPT: &str = include_str!("../../templates/script/not-found.js");

/// The files that every edition has.
pub fn common_files(context: &Context) -> Result<Vec<GeneratedFile>, Problem> {
    let words = context.words;
    let solution = context.solutions.get(Size::EIGHT, Rules::Jelliss);
    let icon = BoardLook::default().draw(Board::opening(Size::EIGHT), words);
    let states = state_rows(&solution);
    let transitions = transition_rows(&solution);
    let mut files = vec![
        (ICON_PATH.into(), svg::file(&icon, words).into()),
        script::tables_file(Size::EIGHT, words, &context.solutions),
        script::tables_file(Size::SIX, words, &context.solutions),
        (PLATE_PATH.into(), svg::file(&draw_plate(&solution, words), words).into()),
        ("data/states.csv".into(), to_csv(&states)),
        ("data/states.json".into(), to_json(&states).into()),
        ("data/transitions.csv".into(), to_csv(&transitions)),
        ("data/transitions.json".into(), to_json(&transitions).into()),
    ];
    files.extend(script::files(words));
    for state in solution.states() {
        let picture = BoardLook::numbered().draw_captioned(state, words);
        files.push((format!("diagrams/{}.svg", slug(state)), svg::file(&picture, words).into()));
    }
    for view in View::ON_EVERY_SITE {
        files.extend(graph_files(&context.whole_network(view, solution.start())?, words));
    }
    Ok(files)
}

fn graph_files(network: &Network, words: &Words) -> [GeneratedFile; 5] {
    let picture = NetworkPicture::new(network, words);
    let plan = picture.plan();
    let file = NetworkFile { picture, plan: Some(&plan), is_bare: false, flags: Vec::new() };
    let drawing = picture.legend().beneath(picture.draw_plan(&plan));
    [Format::Dot, Format::Svg, Format::Csv, Format::Json, Format::Graphml].map(|format| {
        let bytes = match format {
            Format::Svg => svg::file(&drawing, words).into(),
            _ => file.write(format),
        };
        (network.view.download_path(format.into()), bytes)
    })
}

#[derive(Serialize)]
struct StateRow {
    name: String,
    slug: String,
    board: String,
    mover: Colour,
    value: Outcome,
    plies: Option<usize>,
    reachable: bool,
    next: String,
}

#[derive(Serialize)]
struct TransitionRow {
    from: String,
    to: String,
    mover: Colour,
    moves: String,
    /// For the player who makes the move.
    value: Outcome,
    plies: Option<usize>,
    /// How many moves there are.
    count: usize,
    /// The two ends of the first of `moves`, which a spreadsheet can take for a date.
    from_point: String,
    to_point: String,
}

fn state_rows(solution: &Solution) -> Vec<StateRow> {
    let rows = solution.states().into_iter().map(|state| StateRow {
        name: name(state),
        slug: slug(state),
        board: state.board().to_string(),
        mover: state.mover(),
        value: solution.value(state).outcome(),
        plies: solution.value(state).plies(),
        reachable: solution.is_reachable(state),
        next: state.transitions().into_iter().map(name).join(" "),
    });
    rows.collect()
}

fn transition_rows(solution: &Solution) -> Vec<TransitionRow> {
    let row = |from: Position, to| {
        let moves = from.moves_to(to).collect_vec();
        let value = solution.value(to).one_ply_earlier();
        TransitionRow {
            from: name(from),
            to: name(to),
            mover: from.mover(),
            moves: moves.iter().join(" "),
            count: moves.len(),
            from_point: moves[0].from.to_string(),
            to_point: moves[0].to.to_string(),
            value: value.outcome(),
            plies: value.plies(),
        }
    };
    let rows_from = |from: Position| from.transitions().into_iter().map(move |to| row(from, to));
    solution.states().into_iter().flat_map(rows_from).collect()
}

/// The files that the pages' figures and tables are offered as. Blocks may share a name only if they
/// show the same thing.
pub fn downloads(documents: &[Document], problems: &mut Problems) -> Vec<GeneratedFile> {
    let mut offered = BTreeMap::new();
    for page in documents {
        for (_, widget, span) in page.widgets_with_places() {
            let Widget::Downloads(downloads) = widget else { continue };
            for (path, bytes) in &downloads.files {
                if offered.entry(path.clone()).or_insert_with(|| bytes.clone()) != bytes {
                    let problem = Problem::new(format!("another figure is offered as {path}"))
                        .help("give this one another `download` name");
                    problems.append(page.source.place(problem.at(span.clone())));
                    break;
                }
            }
        }
    }
    offered.into_iter().collect()
}

/// The files that a site needs only because of how a host serves it, or how links to it are shared.
pub fn files_for_hosts(
    documents: &[Document],
    settings: &Settings,
) -> Result<Vec<GeneratedFile>, Problems> {
    let script = |source: &str| with_unix_lines(source.to_owned()).into_bytes();
    let mut files: Vec<GeneratedFile> = Vec::new();
    for page in documents {
        if is_not_found(&page.path) {
            files.push((NOT_FOUND_SCRIPT_PATH.into(), script(NOT_FOUND_SCRIPT)));
        }
        // The page finds one copy or the other, as its address ends with a slash or does not.
        if let Some(folder) = page.path.strip_suffix("/index") {
            let parent = folder.rfind('/').map_or("", |slash| &folder[..=slash]);
            files.push((format!("{folder}/{FOLDER_SCRIPT_NAME}"), script(FOLDER_SCRIPT)));
            files.push((format!("{parent}{FOLDER_SCRIPT_NAME}"), script(FOLDER_SCRIPT)));
        }
    }
    if settings.url.is_some() {
        // Chats and feeds do not show SVG.
        let look = BoardLook { style: BoardStyle::Star, ..BoardLook::default() };
        let board = look.draw(Board::opening(Size::EIGHT), &settings.words);
        let picture = png::file(&board, png::DEFAULT_DPI, &settings.words)?;
        files.push((LINK_PICTURE_PATH.into(), picture));
    }
    Ok(files.into_iter().unique().collect())
}
