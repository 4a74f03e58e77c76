//! The options of a `network` block.

use super::Fields;
use crate::{
    analysis::network::{Request, View},
    game::Size,
    limits,
    notation::Record,
    problem::Problem,
    scan,
};

/// Which network to show, and how.
#[derive(Clone, Debug)]
pub struct NetworkBlock {
    pub request: Request,
    pub boards: bool,
    pub folded: bool,
}

impl NetworkBlock {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let conditions = fields.conditions();
        let view = fields.keyword("view").unwrap_or(View::Compressed);
        let root = fields.position_or_start("from", conditions);
        let depth =
            fields.get("depth", |text| scan::number("`depth`", text, 0..=limits::TREE_DEPTH));
        let [values, boards, folded] =
            ["values", "boards", "folded"].map(|key| fields.flag(key).unwrap_or(false));
        let highlight = fields
            .join_list("highlight")
            .get("highlight", |text| Record::of_line(text, conditions.matching(root), false));
        if view != View::Tree && depth.is_some() {
            fields
                .refuse("depth", Problem::new("only a tree has a depth").help("add `view: tree`"));
        }
        if folded && (view, root.size()) != (View::Classes, Size::EIGHT) {
            fields.refuse(
                "folded",
                Problem::new("only the `classes` view on eight points can be folded"),
            );
        }
        let depth = depth.unwrap_or(View::USUAL_TREE_DEPTH);
        Self { request: Request { view, root, depth, values, highlight }, boards, folded }
    }
}
