//! What can be proved about the game: values, reachability, shortest lines and counts.
//!
//! ```
//! use mutorere::analysis::{Solution, Value};
//! use mutorere::game::{Rules, Size};
//! use mutorere::notation::parse_position;
//!
//! let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
//! assert_eq!(solution.value(parse_position("I*", Rules::Jelliss)?), Value::Win(5));
//! assert_eq!(solution.census().classes, 46);
//! # Ok::<(), mutorere::notation::ParseError>(())
//! ```

pub(crate) mod burnside;
mod classes;
pub(crate) mod lines;
pub(crate) mod puzzles;
pub(crate) mod random;
mod reach;
pub(crate) mod restriction;
mod retrograde;
pub(crate) mod review;
mod solution;
mod value;

use classes::Classes;
pub use lines::{SearchTooLarge, shortest_lines};
pub use solution::{Census, Choice, Solution};
pub(crate) use value::Outcome;
pub use value::Value;
