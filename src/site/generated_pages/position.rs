//! The page of one state.

use std::{borrow::Borrow, iter};

use askama::{Template, filters::Safe};
use itertools::Itertools;
use rayon::prelude::*;

use super::markup::{anchor, code, listed, parse_template, say, with};
use crate::{
    analysis::{Value, lines},
    figure::{Context, Solutions, network::node_id},
    game::{Colour, Move, Position, Rules, Size},
    notation::{class_name, name, slug, spelling},
    page::{ParsedPage, relative, rules_anchor, under_other_rules},
    words::{Slot, Words},
};

/// What else the edition has for these pages to link to.
#[derive(Clone, Copy)]
pub struct OtherPages<'a> {
    /// The page with a board to play on.
    pub playable: Option<&'a str>,
    pub has_glossary: bool,
}

#[derive(Template)]
#[template(path = "pages/position.md")]
struct PositionPage<'a> {
    words: &'a Words,
    state: Position,
    /// One shortest line from the start, if there is any.
    route: Option<&'a [Position]>,
    /// The state under its own rules, and then under each of the others. The page has a panel for
    /// each, and the stylesheet shows the one that the address names.
    versions: Vec<Position>,
    others: OtherPages<'a>,
    solutions: &'a Solutions,
}

pub fn position_pages(
    states: Vec<Position>,
    others: OtherPages,
    context: &Context,
) -> Vec<ParsedPage> {
    let words = context.words;
    let start = Position::start(Size::EIGHT, Rules::Jelliss);
    let routes = lines::routes(start).expect("eight points are well within the limits");
    let page = |state: Position| {
        let route = routes.get(&state.state()).map(Vec::as_slice);
        let versions = iter::once(state).chain(under_other_rules(state)).collect();
        let solutions = &context.solutions;
        let template = PositionPage { words, state, route, versions, others, solutions };
        parse_template(
            &format!("positions/{}", slug(state)),
            &words.position_title(state),
            &template,
        )
    };
    states.into_par_iter().map(page).collect()
}

impl PositionPage<'_> {
    fn other_mover(&self) -> Position {
        Position::new(self.state.board(), self.state.mover().opponent(), self.state.rules())
    }

    fn with_black_to_move(&self) -> Position {
        Position::new(self.state.board(), Colour::Black, self.state.rules())
    }

    fn line(&self) -> String {
        self.route.unwrap_or_default().iter().copied().map(slug).join(" ")
    }

    /// Links to the state under each rule set, but for the one that is shown.
    fn switch(&self, shown: Position) -> String {
        let item = |&rules: &Rules| {
            let version = self.state.under(rules).at_default_ply();
            if rules == shown.rules() {
                format!("**{}**", code(rules))
            } else {
                link_to_panel(version)
            }
        };
        Rules::ALL.iter().map(item).join(" ")
    }

    /// Links to the rule sets that give the state another value, or nothing if none does.
    fn with_other_value(&self) -> String {
        self.links_to(|version| !self.has_same_value(version))
    }

    /// The same for those that give it the same value, but by other moves.
    fn with_other_moves(&self) -> String {
        self.links_to(|version| {
            self.has_same_value(version) && self.moves(version) != self.moves(self.state)
        })
    }

    fn links_to(&self, is_wanted: impl Fn(Position) -> bool) -> String {
        let versions = Rules::ALL.iter().map(|&rules| self.state.under(rules).at_default_ply());
        listed(versions.filter(|&version| is_wanted(version)).map(link_to_panel), self.words)
    }

    fn has_same_value(&self, version: Position) -> bool {
        self.solutions.value(version) == self.solutions.value(self.state)
    }

    fn moves(&self, version: Position) -> Vec<(Move, Value)> {
        self.solutions
            .of(version)
            .choices(version)
            .map(|choice| (choice.step, choice.value))
            .collect()
    }
}

fn heading(version: Position, words: &Words) -> Safe<String> {
    let rules = [code(version.rules())];
    match version.ply() {
        Some(ply) => with(words.position_under_early(Slot(0), ply), rules),
        None => with(words.position_under(Slot(0)), rules),
    }
}

fn link_to_panel(version: Position) -> String {
    format!("[{}](#{})", code(version.rules()), rules_anchor(version))
}

fn game_address(version: Position) -> String {
    let conditions = conditions(version).map(|(key, value)| format!("&{key}={value}")).join("");
    format!("from={}{conditions}", slug(version))
}

fn conditions_as_yaml(version: Position) -> String {
    conditions(version).map(|(key, value)| format!("{key}: {value}")).join("\n")
}

fn link(position: impl Borrow<Position>) -> String {
    format!("[[{}]]", slug(*position.borrow()))
}

fn verdict(position: impl Borrow<Position>) -> String {
    let position = *position.borrow();
    let options = conditions(position).map(|(key, value)| format!(" {key}={value}")).join("");
    format!("[[value: {}{options}]]", slug(position))
}

/// The options that give a directive this position's rules and ply.
fn conditions(position: Position) -> impl Iterator<Item = (&'static str, String)> {
    let rules = position.rules();
    let ply =
        rules.expires_after().map(|lapse| ("ply", position.ply().unwrap_or(lapse).to_string()));
    iter::once(("rules", rules.to_string())).chain(ply)
}

/// The first sentence about a position, with its value in bold.
fn value_sentence(position: impl Borrow<Position>, words: &Words) -> Safe<String> {
    let position = *position.borrow();
    let message = if position.is_stalemate() {
        words.position_stalemate(Slot(0))
    } else {
        words.position_value(Slot(0))
    };
    with(message, [format!("<strong>{}</strong>", verdict(position))])
}
