//! The stylesheet.

use itertools::Itertools;
use strum::VariantArray;

use crate::canvas::Ink;

const STYLE_RULES: &str = concat!(
    include_str!("../../../templates/style/page.css"),
    include_str!("../../../templates/style/notes.css"),
    include_str!("../../../templates/style/figures.css"),
    include_str!("../../../templates/style/sheets.css"),
    include_str!("../../../templates/style/controls.css"),
    include_str!("../../../templates/style/classroom.css"),
    include_str!("../../../templates/style/print.css"),
);

/// The rules without their comments, after a variable for each colour that pictures use.
pub fn stylesheet() -> String {
    let colours = Ink::VARIANTS.iter().map(|&ink| format!("  --{}: {};\n", ink.name(), ink.hex()));
    let is_comment = |line: &str| line.starts_with("/*") && line.ends_with("*/");
    let rules =
        STYLE_RULES.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    format!(":root {{\n{}}}\n{}\n", colours.format(""), rules.format("\n"))
}
