//! Positions and moves as text.
//!
//! ```
//! use mutorere::{game::Rules, notation};
//!
//! let position = notation::parse_position("h-star-w", Rules::Jelliss)?;
//! assert_eq!(notation::name(position), "~H*");
//! assert_eq!(position.board().to_string(), ".WWWBBBB/W");
//! # Ok::<(), notation::ParseError>(())
//! ```

mod names;
mod parse;
mod record;

pub(crate) use names::{
    as_illustrated, class_name, illustrated_boards, is_illustrated, spelling, table_order,
    tabulated,
};
pub use names::{name, slug};
pub use parse::{ParseError, parse_move, parse_position};
pub(crate) use parse::{parse_numbered_rules, undo_autocorrect};
pub(crate) use record::Record;
