//! A document as a page of the site, or as a chapter of the book.

mod body;
mod context;
mod maker_form;
mod whole_page;

pub use maker_form::{KindPicture, MakerForm};
pub use whole_page::{MENU_LENGTH, book_page, html_page, maker_page, running_heads};
