//! The sizes past which work is refused. Each is well above real use; `docs/limits.md` lists them.

/// Bytes in one Markdown or YAML file.
pub const TEXT_FILE_BYTES: u64 = 1 << 20;
/// Bytes in one file that is copied as it is.
pub const COPIED_FILE_BYTES: u64 = 100 << 20;
/// Bytes in a whole content folder.
pub const CONTENT_BYTES: u64 = 2000 << 20;
/// Files of every kind in a content folder.
pub const CONTENT_FILES: usize = 20_000;
/// Pages in a content folder.
pub const PAGES: usize = 5_000;
/// Folders within folders, quotations and lists within each other, and brackets in YAML.
pub const NESTING: usize = 32;
/// Characters in a title.
pub const TITLE_CHARACTERS: usize = 300;
/// Characters in a formula. A longer one is published as typed.
pub const FORMULA_CHARACTERS: usize = 1_000;
/// Characters in a player's name.
pub const NAME_CHARACTERS: usize = 40;
/// Characters in a message of `words.ftl`, and how often it may say one variable.
pub const MESSAGE_CHARACTERS: usize = 20_000;
pub const MESSAGE_REPEATS: usize = 10;
/// The same for the messages that write numbers and lists.
pub const SHORT_MESSAGE_CHARACTERS: usize = 300;
pub const SHORT_MESSAGE_REPEATS: usize = 3;
/// Boards, pairs or puzzles on one sheet, and boards in one figure.
pub const BOARDS: usize = 1_000;
/// Boards, pairs or puzzles on one page of a sheet.
pub const PER_PAGE: usize = 48;
/// Versions of one sheet.
pub const VERSIONS: usize = 100;
/// Boards, pairs, puzzles and questions that a sheet or a pack asks for, in all its versions.
pub const EXERCISES: usize = 5_000;
/// Sheets in a pack.
pub const PACK_SHEETS: usize = 20;
/// Characters in a sheet's own instructions, or in one question or answer.
pub const WORDING_CHARACTERS: usize = 2_000;
/// A teacher's own questions on one sheet.
pub const QUESTIONS: usize = 50;
/// Boards in one of those questions.
pub const QUESTION_BOARDS: usize = 6;
/// Lines to write on under it.
pub const QUESTION_LINES: usize = 40;
/// Rim points past which dealing puzzles, which looks at every class, is slow enough for a warning.
pub const PUZZLE_POINTS: u8 = 26;
/// Rim points for a hunt, and for choosing among a player's moves with one die.
pub const BY_HAND_POINTS: u8 = 12;
/// Rim points in a directive that has the game solved.
pub const PAGE_POINTS: usize = 20;
/// Rim points for counting the lines that repeat no state.
pub const EVERY_LINE_POINTS: usize = 8;
/// Restricted plies for the same.
pub const EVERY_LINE_PLIES: usize = 8;
/// Rim points for solving random play.
pub const RANDOM_POINTS: usize = 20;
/// Classes times restricted plies, for work that follows every position through every such ply.
pub const POSITIONS_BEFORE_LAPSE: usize = 1_000_000;
/// The round of the solver that a figure shows.
pub const ROUND: usize = 1_000;
/// The printed width or height of a figure.
pub const WIDEST_MM: f32 = 2_000.0;
pub const NARROWEST_MM: f32 = 10.0;
/// Either side of a TikZ picture, in points. TeX has no length above 16,383 pt.
pub const TEX_LENGTH: f32 = 16_000.0;
/// Plies in a tree, or steps around a position.
pub const TREE_DEPTH: usize = 100;
/// Nodes in a picture of a network.
pub const PICTURE_NODES: usize = 300;
/// Nodes in a network written as DOT, JSON or CSV.
pub const NETWORK_NODES: usize = 250_000;
/// States that a search for lines of play may visit.
pub const SEARCH_STATES: usize = 5_000_000;
/// Lines of play that a search may list.
pub const LINES: usize = 100_000;
