//! What each position is called, the orientation in which it is drawn, and its place in a table.

use std::{fmt, sync::LazyLock};

use fnv::FnvHashMap;

use crate::game::{Board, Colour, Point, Position, Size};

/// The name of a position, such as `~H*`. Off the eight-point board it is the spelt board, in the
/// orientation that sorts first.
pub fn name(position: Position) -> String {
    with_mover(position.mover(), class_name(position.board()))
}

/// A position prints as its [`name`]. With `{:#}` it is spelt out, which keeps its orientation.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&if f.alternate() { spelling(*self) } else { name(*self) })
    }
}

/// The name in a form that is safe in a shell, such as `h-star-w`.
pub fn slug(position: Position) -> String {
    let mover = if position.mover() == Colour::White { "-w" } else { "" };
    match label(position.board()) {
        Some(label) => [&label.slug, mover].concat(),
        None => class_name(position.board()) + mover,
    }
}

pub(crate) fn class_name(board: Board) -> String {
    label(board).map_or_else(|| board.canonical().to_string(), |label| label.name.clone())
}

/// The board just as it lies, with `~` before it if White is to move.
pub(crate) fn spelling(position: Position) -> String {
    with_mover(position.mover(), position.board().to_string())
}

/// The position in the orientation that its name stands for.
pub(crate) fn as_illustrated(position: Position) -> Position {
    let board = position.board();
    position.with_board(label(board).map_or_else(|| board.canonical(), |label| label.board))
}

/// Whether Jelliss would draw this state: Black is to move, and the centre is not White's.
pub(crate) fn is_illustrated(state: Position) -> bool {
    state.mover() == Colour::Black && state.board().at(Point::Centre) != Some(Colour::White)
}

/// The canonical boards of the states that Jelliss would draw, in the order of their spelling. The
/// first few come quickly on any size of board.
pub(crate) fn illustrated_boards(size: Size) -> impl Iterator<Item = Board> {
    let whites =
        (0..size.centre()).filter(move |white| white.count_ones() == u32::from(size.counters()));
    let empty_points = [size.bit(Point::Rim(1)), size.centre()];
    empty_points.into_iter().flat_map(move |empty| {
        let whites = whites.clone().filter(move |white| white & empty == 0);
        let boards = whites.map(move |white| Board::from_masks(size, white, empty));
        boards.filter(|board| board.is_canonical())
    })
}

/// Each of these states once, as it is drawn and in the order of the tables.
pub(crate) fn tabulated(states: impl IntoIterator<Item = Position>) -> Vec<Position> {
    let mut states: Vec<_> = states.into_iter().map(as_illustrated).collect();
    states.sort_by_cached_key(table_order);
    states.dedup();
    states
}

impl Position {
    /// The states that one move can lead to, as they are drawn and in the order of their names.
    /// Several moves may make the same transition.
    pub(crate) fn transitions(self) -> Vec<Self> {
        tabulated(self.moves().map(|(_, next)| next))
    }
}

/// Sorts Black's turns before White's, and then by name.
pub(crate) fn table_order(position: &Position) -> impl Ord + use<> {
    (position.mover(), class_name(position.board()))
}

fn with_mover(mover: Colour, board: String) -> String {
    match mover {
        Colour::Black => board,
        Colour::White => ["~", &board].concat(),
    }
}

/// Jelliss's letters A to Z, each in the orientation in which it is drawn. They are the only facts
/// about the game that are given, and not computed.
const LETTERS: [&str; 26] = [
    "BBBBWWWW/.",
    "BBBWBWWW/.",
    "BBBWWBWW/.",
    "BBWBWWBW/.",
    "BBWBWBWW/.",
    "BBWWBBWW/.",
    "BWBWBWBW/.",
    ".BBBWWWW/B",
    ".WBBBWWW/B",
    ".BBWBWWW/B",
    ".BBWWWBW/B",
    ".WWBBBWW/B",
    ".BBWWBWW/B",
    ".BWWWBBW/B",
    ".BWBBWWW/B",
    ".WBBWBWW/B",
    ".BWBWWBW/B",
    ".BWBWBWW/B",
    ".WBWBBWW/B",
    ".BWWBWBW/B",
    ".WBBWWBW/B",
    ".BWWBBWW/B",
    ".WBWBWBW/B",
    ".BWWBWWB/B",
    ".BWBWWWB/B",
    ".BBWWWWB/B",
];

/// The name of a class on eight points, and the board that is drawn for it.
struct Label {
    name: String,
    slug: String,
    board: Board,
}

static LABELS: LazyLock<FnvHashMap<Board, Label>> = LazyLock::new(|| {
    let mut labels = FnvHashMap::default();
    for (letter, starred) in ('A'..='Z').flat_map(|letter| [(letter, false), (letter, true)]) {
        let board = board_for(letter, starred);
        let name = if starred { format!("{letter}*") } else { letter.to_string() };
        let slug = name.to_lowercase().replace('*', "-star");
        labels.entry(board.canonical()).or_insert(Label { name, slug, board });
    }
    labels
});

/// The label of a board's class, if the board has eight points.
fn label(board: Board) -> Option<&'static Label> {
    LABELS.get(&board.canonical())
}

/// The board that a capital letter names.
pub(super) fn board_for(letter: char, starred: bool) -> Board {
    let board = spelt_board(Size::EIGHT, LETTERS[letter as usize - 'A' as usize]);
    if starred && !board.is_self_complementary() { board.complement() } else { board }
}

/// The board that a spelling stands for. The spelling must be a sound one for this size.
pub(super) fn spelt_board(size: Size, spelling: &str) -> Board {
    let mask = |wanted: char| -> u32 {
        let points = size.all_points().zip(spelling.chars().filter(|&letter| letter != '/'));
        points.filter(|&(_, letter)| letter == wanted).map(|(point, _)| size.bit(point)).sum()
    };
    Board::from_masks(size, mask('W'), mask('.'))
}
