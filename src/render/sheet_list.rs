//! What a page shows of a sheet.

use super::rich::Rich;
use crate::game::Rules;

pub struct SheetEntry {
    pub title: String,
    pub note: String,
    pub rules: Rules,
    pub preview: String,
    pub downloads: Rich,
}
