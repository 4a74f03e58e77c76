//! Solves Mū Tōrere, a Māori board game, and publishes the result.
//!
//! ```
//! use mutorere::analysis::{Solution, Value};
//! use mutorere::game::{Position, Rules, Size};
//!
//! let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
//! let trap: Position = "I*".parse()?;
//! assert_eq!(solution.value(trap), Value::Win(5));
//!
//! for choice in solution.choices(trap) {
//!     println!("{} leads to {}: {}", choice.step, choice.next, choice.value);
//! }
//!
//! let line = solution.best_play(trap);
//! assert_eq!(line.len(), 5);
//! assert!(line[4].next.is_stalemate());
//! # Ok::<(), mutorere::notation::ParseError>(())
//! ```
//!
//! [`game`] has the boards, moves and rules, [`notation`] reads and writes them, and [`analysis`]
//! solves the game. These three are the engine.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none (`default-features = false`) | The engine alone |
//! | `publish` | The module `publish`: figures and sheets, from text to bytes. It touches no disk, terminal or socket, and builds for WebAssembly |
//! | `cli` (default) | `run`, which is the whole `mutorere` command |

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "only the full build can tell what is unused")
)]

// Each module imports only those above it. `docs/architecture.md` is the guided tour.

mod limits;
mod terminal_text;

pub mod game;

pub mod notation;

pub mod analysis;

#[cfg(feature = "publish")]
mod cache;

#[cfg(feature = "publish")]
mod shuffle;

#[cfg(feature = "publish")]
mod problem;

#[cfg(feature = "publish")]
mod words;

#[cfg(feature = "publish")]
mod options;

#[cfg(feature = "publish")]
mod canvas;

#[cfg(feature = "publish")]
mod figure;

#[cfg(feature = "publish")]
mod export;

#[cfg(feature = "publish")]
mod sheet;

#[cfg(feature = "publish")]
pub mod publish;

#[cfg(feature = "publish")]
mod maker;

#[cfg(feature = "cli")]
mod content;

#[cfg(feature = "cli")]
mod page;

#[cfg(feature = "cli")]
mod site;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
pub use cli::run;

/// For the tests of a page's behaviour, which need not wait for a whole site: the files that the
/// content in a folder makes by itself, unless it has errors, and what `check` would say about it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn build_own_pages(
    content: &std::path::Path,
) -> (Option<std::collections::BTreeMap<String, Vec<u8>>>, String) {
    let options = site::BuildOptions { only_own_pages: true, ..Default::default() };
    match site::build_site(&content::Folder::OnDisk(content.into()), options) {
        Ok(problem::Warned { value: site, warnings }) => {
            let files = site.files.iter().map(|(path, bytes)| (path.into(), bytes.into()));
            (Some(files.collect()), format!("{warnings}\n{}", site.left_out))
        }
        Err(problems) => (None, problems.to_string()),
    }
}

/// The manual's examples are compiled and run with the other doc tests.
#[cfg(all(doctest, feature = "publish"))]
#[doc = include_str!("../docs/library.md")]
struct Manual;
