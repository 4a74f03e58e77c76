//! The whole text on one page, to print.

pub use crate::render::html::book::page;
