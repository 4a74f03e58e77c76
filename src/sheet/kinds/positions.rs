//! `positions` and `cards`: named positions, as a reference or to cut out.

use super::network::poster_network;
use crate::{
    analysis::burnside,
    canvas::{Align, Drawing, Xy, centred, column, paragraph, plain},
    figure::board::turn_marker,
    game::{Colour, Position, Size},
    limits,
    notation::{illustrated_boards, name, tabulated},
    problem::{Problem, Problems},
    sheet::{
        deal::check_count,
        design::{Booklet, Design, Grid, TileEdge, tile},
        elements::{BODY, SMALLEST},
        pages::Heading,
        request::{CardSet, SheetRequest},
    },
    words::{Phrase, Words},
};

/// In points, at the smallest size of type.
const LONGEST_NAME: f32 = 90.0;

const KEYS: &[&str] = &["count", "per_page", "positions", "set"];

pub const POSITIONS: Design = Design {
    title: |_, words| words.sheet_positions_title(),
    about: Words::sheet_positions_about,
    draw: draw_positions,
    special_keys: KEYS,
    names_positions: true,
    ..Design::DEFAULT
};

fn draw_positions(booklet: &mut Booklet) -> Result<(), Problems> {
    let positions = chosen_positions(booklet)?;
    let default_per_page = positions.len().clamp(4, 30);
    let grid = Grid { default_per_page, shape: 0.85, edge: TileEdge::None };
    draw_pages(booklet, vec![booklet.words.sheet_positions_note()], grid, &positions);
    Ok(())
}

pub const CARDS: Design = Design {
    title: |request, words| match request.set {
        CardSet::Lettered => words.sheet_cards_title(),
        CardSet::Network => words.sheet_network_cards_title(),
    },
    about: Words::sheet_cards_about,
    draw: draw_cards,
    special_keys: KEYS,
    copies: Words::sheet_unit_each_pair,
    names_positions: true,
    ..Design::DEFAULT
};

fn draw_cards(booklet: &mut Booklet) -> Result<(), Problems> {
    let words = booklet.words;
    let positions = chosen_positions(booklet)?;
    let instructions = match booklet.request.set {
        CardSet::Lettered => vec![words.sheet_cards_task()],
        CardSet::Network => {
            let rule = words.rule(booklet.request.rules.lasting_restriction());
            vec![words.sheet_network_cards_task(), rule, words.sheet_network_cards_swap()]
        }
    };
    let grid = Grid { default_per_page: 16, shape: 0.85, edge: TileEdge::Cut };
    draw_pages(booklet, instructions, grid, &positions);
    Ok(())
}

fn chosen_positions(booklet: &Booklet) -> Result<Vec<Position>, Problem> {
    let request = booklet.request;
    let mut positions = match (&request.positions, request.set) {
        (Some(listed), _) => listed.clone(),
        (None, CardSet::Lettered) => lettered(request)?,
        (None, CardSet::Network) => {
            poster_network(booklet)?.graph.node_weights().map(|node| node.position).collect()
        }
    };
    positions.truncate(check_count(request, positions.len(), "position")?);
    Ok(positions)
}

/// The positions with Black to move and no white counter in the centre, in order of name.
fn lettered(request: &SheetRequest) -> Result<Vec<Position>, Problem> {
    if request.count.is_none() && burnside::classes(request.size) / 2 > limits::BOARDS {
        let message = format!("every position would pass the limit of {} boards", limits::BOARDS);
        let help = "give a `count`, or list the `positions` that you want";
        return Err(request.places.blame("points", Problem::new(message).help(help)));
    }
    // Except on eight points a name is a spelling, so the first few boards are the ones wanted.
    let wanted = request.count.filter(|_| request.size != Size::EIGHT).unwrap_or(usize::MAX);
    let boards = illustrated_boards(request.size).take(wanted);
    Ok(tabulated(boards.map(|board| Position::new(board, Colour::Black, request.rules))))
}

/// The instructions go on to explain whichever marks the names have.
fn draw_pages(
    booklet: &mut Booklet,
    mut instructions: Vec<Phrase>,
    grid: Grid,
    positions: &[Position],
) {
    let words = booklet.words;
    let letters = positions.iter().filter_map(|&position| letter(position)).collect::<String>();
    if letters.contains('*') {
        instructions.push(words.sheet_name_star());
    }
    if letters.contains('~') {
        instructions.push(words.sheet_name_tilde(words.player(Colour::White)));
    }
    let (brief_words, which_is_which) = brief_names(words);
    // A teacher's own instructions replace these, but pupils must still be told which side is which.
    let needs_preface = booklet.request.instructions.is_some() && !which_is_which.is_empty();
    let preface =
        needs_preface.then(|| paragraph(plain(&which_is_which, BODY), booklet.pages.room.x));
    instructions.push(which_is_which);
    let needs_blank_back = matches!(grid.edge, TileEdge::Cut);
    let heading =
        Heading { preface, needs_blank_back, ..Heading::plain(Phrase::sentences(instructions)) };
    booklet.grid(heading, grid, positions, None, |booklet, number, &position, room| {
        card(booklet, number, position, &brief_words, room)
    });
}

/// If the players' names are too long to go under every board, gives words that call them by their
/// colours, and a sentence that says which is which.
fn brief_names(words: &Words) -> (Words, Phrase) {
    let names = Colour::BOTH.map(|side| words.player(side));
    let colours = [words.player_black(), words.player_white()];
    if names == colours || names.iter().all(|name| plain(name, SMALLEST).width() < LONGEST_NAME) {
        return (words.clone(), Phrase::default());
    }
    (words.with_players(Some(colours.map(String::from))), words.sheet_teams(&names[0], &names[1]))
}

/// On other boards a name is a spelling, which would mean nothing to a class.
fn letter(position: Position) -> Option<String> {
    (position.size() == Size::EIGHT).then(|| name(position))
}

fn card(booklet: &Booklet, number: usize, position: Position, words: &Words, room: Xy) -> Drawing {
    let size = (room.y * 0.075).clamp(SMALLEST, 12.0);
    let name =
        plain(letter(position).map_or_else(|| words.number(number), Phrase::from), size * 1.45);
    let mut below = vec![paragraph(name.bold().aligned(Align::Middle), room.x)];
    // In the network, either side may move from a board.
    if booklet.request.set != CardSet::Network {
        let turn = turn_marker(position.mover(), words.turn(position), size, room.x);
        below.push(centred(turn, Xy::new(room.x, 0.0)));
    } else if position.board().is_self_complementary() {
        let note = plain(words.sheet_network_card_swap(), SMALLEST).aligned(Align::Middle);
        below.push(paragraph(note, room.x));
    }
    let board = |room| booklet.board(&booklet.look(), position.board(), booklet.board_width(room));
    tile(room, Drawing::default(), board, column(below, 0.0))
}
