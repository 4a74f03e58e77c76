//! A back end for each file format. `figure` chooses among them.

pub mod dot;
pub mod escape;
mod figure;
mod format;
pub mod network_data;
pub mod pdf;
pub mod png;
pub mod svg;
mod table;
mod tikz;

pub use figure::{FigureFile, download_files, picture_file};
pub use format::{Format, render, to_csv, to_json, with_unix_lines};
pub use table::column_shares;
