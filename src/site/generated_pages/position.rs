//! The page of one state.

use std::borrow::Borrow;

use askama::Template;
use itertools::Itertools;
use pulldown_cmark::Event;
use rayon::prelude::*;

use super::{anchor, code, parse_template, say, with};
use crate::{
    analysis::lines,
    figure::{
        Context,
        network::{View, node_id},
    },
    game::{Colour, Position, Rules, Size},
    notation::{class_name, name, slug, spelling},
    page::{
        ParsedPage, ParsedPiece,
        directives::{Differences, Panel, Widget},
    },
    words::{Slot, Words},
};

#[derive(Template)]
#[template(path = "pages/position.md")]
struct PositionPage<'a> {
    words: &'a Words,
    state: Position,
    /// One shortest line from the start, if there is any.
    route: Option<&'a [Position]>,
    differences: &'a Differences,
    has_glossary: bool,
}

pub fn position_pages(
    states: Vec<Position>,
    has_glossary: bool,
    context: &Context,
) -> Vec<ParsedPage> {
    let words = context.words;
    let start = Position::start(Size::EIGHT, Rules::Jelliss);
    let routes = lines::routes(start).expect("eight points are well within the limits");
    let page = |state: Position| {
        let route = routes.get(&state.state()).map(Vec::as_slice);
        let differences = &Differences::of(state, context);
        let template = PositionPage { words, state, route, differences, has_glossary };
        let path = format!("positions/{}", slug(state));
        let mut page = parse_template(&path, &words.position_title(state), &template);
        for (piece, _) in &mut page.pieces {
            if let ParsedPiece::Markdown(Event::Rule) = piece {
                *piece =
                    ParsedPiece::Widget(Widget::Panels(Panel::all(state, differences, context)));
            }
        }
        page
    };
    states.into_par_iter().map(page).collect()
}

impl PositionPage<'_> {
    fn with_mover(&self, mover: Colour) -> Position {
        Position::new(self.state.board(), mover, self.state.rules())
    }

    fn line(&self) -> String {
        self.route.unwrap_or_default().iter().copied().map(slug).join(" ")
    }
}

fn link(position: impl Borrow<Position>) -> String {
    format!("[[{}]]", slug(*position.borrow()))
}

fn network_files() -> String {
    let link = |format: &str| {
        let path = View::Classes.download_path(format);
        format!("<a href=\"../{path}\" download>{}</a>", format.to_uppercase())
    };
    ["dot", "svg", "csv", "json"].map(link).join(" · ")
}
