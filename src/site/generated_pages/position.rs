//! The page of one state.

use std::{borrow::Borrow, iter};

use askama::{Template, filters::Safe};
use indexmap::IndexMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::markup::{anchor, code, listed, parse_template, say, with};
use crate::{
    analysis::lines,
    figure::{Context, Solutions, network::node_id},
    game::{Colour, Position, Rules, Size},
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
    sections: Vec<RulesSection>,
    others: OtherPages<'a>,
}

/// The part of the page for some other rule sets, which agree about every move.
struct RulesSection {
    /// The state under each of them, all at one ply or all after any restriction has lapsed.
    versions: Vec<Position>,
    has_other_value: bool,
    has_other_moves: bool,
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
        let sections = rules_sections(state, &context.solutions);
        let template = PositionPage { words, state, route, sections, others };
        parse_template(
            &format!("positions/{}", slug(state)),
            &words.position_title(state),
            &template,
        )
    };
    states.into_par_iter().map(page).collect()
}

fn rules_sections(state: Position, solutions: &Solutions) -> Vec<RulesSection> {
    let moves = |position: Position| {
        let solution = solutions.of(position);
        solution.choices(position).map(|choice| (choice.step, choice.value)).collect_vec()
    };
    let mut alike = IndexMap::<_, Vec<Position>>::new();
    for version in under_other_rules(state) {
        alike.entry((version.ply(), moves(version))).or_default().push(version);
    }
    let sections = alike.into_iter().map(|((_, their_moves), versions)| RulesSection {
        has_other_value: solutions.value(versions[0]) != solutions.value(state),
        has_other_moves: their_moves != moves(state),
        versions,
    });
    // The opening's first parts are for the start of the game.
    sections
        .sorted_by_key(|section| !(state.is_opening() && section.first().ply().is_some()))
        .collect()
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

    /// Links to the rule sets that give the state another value, or nothing if none does.
    fn with_other_value(&self) -> String {
        self.links_to(|section| section.has_other_value)
    }

    /// The same for those that give it the same value, but by other moves.
    fn with_other_moves(&self) -> String {
        self.links_to(|section| section.has_other_moves && !section.has_other_value)
    }

    fn links_to(&self, is_wanted: fn(&RulesSection) -> bool) -> String {
        let sections = self.sections.iter().filter(|section| is_wanted(section));
        let versions = sections.flat_map(|section| &section.versions);
        let by_default = versions.filter(|&&version| version == version.at_default_ply());
        let links = by_default
            .sorted_by_key(|version| version.rules())
            .map(|&version| format!("[{}](#{})", code(version.rules()), rules_anchor(version)));
        listed(links, self.words)
    }
}

impl RulesSection {
    fn first(&self) -> Position {
        self.versions[0]
    }

    fn heading(&self, words: &Words) -> Safe<String> {
        let rules = [listed(self.versions.iter().map(|version| code(version.rules())), words)];
        match self.first().ply() {
            Some(ply) => with(words.position_under_early(Slot(0), ply), rules),
            None => with(words.position_under(Slot(0)), rules),
        }
    }

    fn is_after_lapse(&self) -> bool {
        self.first().ply().is_none()
            && self.versions.iter().any(|version| version.rules().expires_after().is_some())
    }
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
