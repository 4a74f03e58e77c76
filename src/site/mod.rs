//! The whole site. `build.rs` makes it in memory, as a map from path to bytes, and checks it.
//! `output` writes that map to a folder, and `preview` serves it.

mod build;
mod edition;
mod files;
mod generated_files;
mod generated_pages;
mod links;
mod maker;
mod notes;
pub mod output;
pub mod preview;
mod published;
mod reading_order;
mod sheets;
#[cfg(test)]
mod tests;
mod unit;

pub use build::{BuildOptions, Site, build_site};
pub use edition::Edition;
pub use maker::MakerModule;
