//! The site's stylesheet.

use itertools::Itertools;
use strum::VariantArray;

use super::{svg::on_paper, unix_lines};
use crate::drawing::Ink;

const RULES: &str = concat!(
    include_str!("../../templates/style/page.css"),
    include_str!("../../templates/style/notes.css"),
    include_str!("../../templates/style/figures.css"),
    include_str!("../../templates/style/sheets.css"),
    include_str!("../../templates/style/controls.css"),
    include_str!("../../templates/style/print.css"),
);

/// The rules, after a variable for each colour that pictures use.
pub fn sheet() -> String {
    let colours =
        Ink::VARIANTS.iter().map(|&ink| format!("  --{}: {};\n", ink.name(), on_paper(ink)));
    unix_lines(format!(":root {{\n{}}}\n\n{RULES}", colours.format("")))
}
