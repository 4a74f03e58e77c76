//! One page: Markdown in, and HTML and Markdown out.
//!
//! `parse.rs` reads it, `expand.rs` works out its directives to make a [`Document`], and `html`
//! and `markdown` write that.

mod address;
mod comments;
pub mod directives;
mod document;
mod expand;
mod footnotes;
mod front_matter;
pub mod game_address;
mod headings;
pub mod html;
mod lint;
pub mod markdown;
mod masking;
mod maths;
mod parse;
mod position_links;
pub mod raw_html;
pub mod script;

pub use address::{
    BOOK_PATH, FOLDER_SCRIPT_NAME, ICON_PATH, LINK_PICTURE_PATH, MAKER_EDITION_PATH,
    MAKER_MODULE_PATH, MAKER_PATH, MAKER_STYLESHEET_PATH, NOT_FOUND_PATH, NOT_FOUND_SCRIPT_PATH,
    RUNNING_HEADS_PATH, Target, Url, is_not_found, percent_decoded, relative,
};
pub use document::{Document, Mark, Piece, SiteContext};
pub use expand::Expander;
pub use parse::{ParsedPage, ParsedPiece};
pub use position_links::WHOLE_NETWORK;
