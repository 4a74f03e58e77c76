//! Reads positions, moves and the game's other types from text.

use std::{fmt::Display, str::FromStr};

use super::names::{board_for, spelt_board};
use crate::{
    game::{Board, Colour, Move, Point, Position, Rules, Size},
    terminal_text,
};

/// Text that is not a position, a move or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    pub(crate) message: String,
    pub(crate) help: String,
}

/// Reads a name (`~H*`), a slug (`h-star-w`) or a spelt board (`~.WWWBBBB/W`), in either case.
///
/// Under rules whose restriction expires, the opening position is taken to be at ply 0 and any
/// other to come after the expiry. [`Position::at_ply`] says otherwise.
///
/// # Errors
/// Says what is wrong with text that is none of these.
pub fn parse_position(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let text = &undo_autocorrect(text);
    let capitals = text.to_ascii_uppercase();
    let body = capitals.strip_prefix('~').unwrap_or(&capitals);
    let body = body.strip_suffix("-W").unwrap_or(body);
    let mover = if body.len() == text.len() { Colour::Black } else { Colour::White };

    let looks_spelt = body.len() > 3 && body.chars().all(|letter| "BW.".contains(letter));
    let mut letters = body.chars();
    let board = match (letters.next(), letters.as_str()) {
        _ if looks_spelt || body.contains('/') => parse_board(body)?,
        (Some(letter @ 'A'..='Z'), "") => board_for(letter, false),
        (Some(letter @ 'A'..='Z'), "*" | "-STAR") => board_for(letter, true),
        _ => {
            return Err(ParseError {
                message: format!("there is no position named `{text}`{}", odd_letter(text)),
                help: "names are A to Z, with an optional `~` before and one `*` after".into(),
            });
        }
    };
    Ok(Position::new(board, mover, rules).at_default_ply())
}

/// Reads a board that is spelt point by point, as in `.BBBWWWW/B`.
fn parse_board(text: &str) -> Result<Board, ParseError> {
    let refuse = |reason: String| ParseError {
        message: format!("`{text}` is not a board: {reason}{}", odd_letter(text)),
        help: "spell the rim clockwise and then the centre, as in `.BBBWWWW/B`".into(),
    };
    if let Some(stray) = text.chars().find(|&letter| !"BW./".contains(letter)) {
        return Err(refuse(format!("`{stray}` is not `B`, `W` or `.`")));
    }
    let (rim, _) = (text.split_once('/'))
        .filter(|&(_, centre)| ["B", "W", "."].contains(&centre))
        .ok_or_else(|| refuse("it must end with `/` and what stands in the centre".into()))?;
    let size = u8::try_from(rim.len()).ok().and_then(Size::new).ok_or_else(|| {
        let length = rim.len();
        let least = Size::SMALLEST;
        let most = Size::LARGEST;
        refuse(format!("its rim has {length} points, not an even number from {least} to {most}"))
    })?;
    let [black, white] = ['B', 'W'].map(|letter| text.matches(letter).count());
    if [black, white] != [usize::from(size.counters()); 2] {
        let each = terminal_text::number_word(size.counters().into());
        let reason = format!("each side has {each} counters, not {black} black and {white} white");
        return Err(refuse(reason));
    }
    Ok(spelt_board(size, text))
}

/// Reads a move such as `4-c` or `4-5`. Up to eight points the hyphen may be left out.
///
/// # Errors
/// Says what is wrong with text that is not a move on a board of this size.
pub fn parse_move(text: &str, size: Size) -> Result<Move, ParseError> {
    let text = &undo_autocorrect(text);
    let refuse = |reason: &str| ParseError {
        message: format!("`{text}` is not a move{reason}{}", odd_letter(text)),
        help: format!("write FROM-TO, as in `4-c`, with points 1 to {} and `c`", size.points()),
    };
    let point = |text: &str| match text.parse::<u32>() {
        _ if text.eq_ignore_ascii_case("c") => Ok(Point::Centre),
        Ok(number) if (1..=size.points().into()).contains(&number) => Ok(Point::Rim(number as u8)),
        Ok(number) => Err(refuse(&format!(": this board has no point {number}"))),
        Err(_) => Err(refuse("")),
    };
    let halves = text
        .split_once('-')
        .or_else(|| text.split_at_checked(1).filter(|_| size <= Size::EIGHT && text.len() == 2));
    let (from, to) = halves.ok_or_else(|| refuse(""))?;
    Ok(Move { from: point(from)?, to: point(to)? })
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position under the default rules. [`parse_position`] takes others.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_position(text, Rules::default())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads a spelt board (`.BBBWWWW/B`) or the name of one (`H*`).
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let position: Position = text.parse()?;
        if position.mover() == Colour::White {
            return Err(ParseError {
                message: format!("`{text}` is a position, and a board has no side to move"),
                help: "leave out the `~` or `-w`".into(),
            });
        }
        Ok(position.board())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads a move such as `4-c`, on a board of any size. [`parse_move`] checks it against one.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_move(text, Size::EIGHT).or_else(|_| parse_move(text, Size::LARGEST))
    }
}

impl FromStr for Point {
    type Err = ParseError;

    /// Reads a number, or `c` for the centre.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of("point", Size::LARGEST.all_points(), text)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    /// Reads the number of rim points.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (least, most) = (Size::SMALLEST, Size::LARGEST);
        undo_autocorrect(text).parse().ok().and_then(Size::new).ok_or_else(|| ParseError {
            message: format!("a board cannot have `{text}` points"),
            help: format!("choose an even number from {least} up to the limit of {most}"),
        })
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    /// Reads a name such as `ascher`, `one-each` or `first-10`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_numbered_rules(text).unwrap_or_else(|| {
            one_of("rule set", Rules::ALL.iter().copied(), text).map_err(|error| ParseError {
                help: format!("{}; or first-N, as in first-10", error.help),
                ..error
            })
        })
    }
}

/// Reads `first-N`, or gives `None` if the text is not meant as that.
pub(crate) fn parse_numbered_rules(text: &str) -> Option<Result<Rules, ParseError>> {
    let name = undo_autocorrect(text).to_lowercase();
    let rest = name.strip_prefix("first")?;
    let number = rest.strip_prefix(['-', '_', ' ']).unwrap_or(rest);
    if number != "n" && !number.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    Some(number.parse().ok().and_then(Rules::first).ok_or_else(|| ParseError {
        message: format!("there is no rule set `{text}`"),
        help: format!(
            "in first-N, N is a number of plies from 0 up to the limit of {}",
            Rules::LONGEST_RESTRICTION
        ),
    }))
}

impl FromStr for Colour {
    type Err = ParseError;

    /// Reads `black` or `white`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of("side", Colour::BOTH.into_iter(), text)
    }
}

/// The choice that prints as `text`, in either letter case.
fn one_of<T: Display>(
    noun: &str,
    choices: impl Iterator<Item = T> + Clone,
    text: &str,
) -> Result<T, ParseError> {
    let wanted = undo_autocorrect(text);
    let found = choices.clone().find(|choice| choice.to_string().eq_ignore_ascii_case(&wanted));
    found.ok_or_else(|| ParseError {
        message: format!("there is no {noun} `{text}`"),
        help: format!("choose {}", terminal_text::list(choices, "or")),
    })
}

/// Puts back the plain marks that a word processor or a web page has replaced, and drops those that
/// cannot be seen.
pub(crate) fn undo_autocorrect(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_owned();
    }
    let plain = |letter| match letter {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FF0D}' => Some('-'),
        '\u{2217}' | '\u{204E}' | '\u{FF0A}' => Some('*'),
        '\u{2DC}' | '\u{223C}' | '\u{FF5E}' => Some('~'),
        '\u{A0}' | '\u{202F}' => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect::<String>().trim().to_owned()
}

/// Words for an error, naming any character that is not ASCII, as it may look just like one that is.
fn odd_letter(text: &str) -> String {
    let odd = text.chars().find(|letter| !letter.is_ascii() || letter.is_control());
    odd.map(|letter| format!(" (it holds the character U+{:04X})", letter as u32))
        .unwrap_or_default()
}
