//! The whole text on one page, to print.

use crate::render::document::Surroundings;

pub fn page(_: &Surroundings) -> String {
    String::new()
}
