//! A back end for each file format. `figure` chooses among them.

pub mod escape;
mod figure;
mod format;
mod network;
pub mod pdf;
pub mod png;
pub mod svg;
mod table;
mod tikz;

pub use figure::{FigureFile, download_files};
pub use format::{Format, render, to_csv, to_json, with_unix_lines};
pub use network::NetworkFile;
pub use table::column_shares;
