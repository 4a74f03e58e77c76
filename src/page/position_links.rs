//! Where a link to a position leads. It must show that very state, under its own rules.

use itertools::Itertools;

use super::address::Target;
use crate::{
    game::{Position, Rules, Size},
    notation::slug,
};

/// The page that shows every class, on which a link can mark one.
pub const WHOLE_NETWORK: &str = "graphs/classes";

/// A state's page, at the part for its rules. Only eight points have pages, and only for the plies at
/// which play can meet the state.
pub fn position_page(position: Position) -> Option<Target> {
    let position = under_named_rules(position)?;
    if position.size() != Size::EIGHT || position.ply().is_some() && !comes_up_early(position) {
        return None;
    }
    let is_default = position.rules() == Rules::default();
    Some(Target {
        path: ["positions/", &slug(position), ".html"].concat(),
        suffix: if is_default { String::new() } else { ["#", &rules_anchor(position)].concat() },
    })
}

/// The site shows only the named rule sets. This is the position under one from which play goes on
/// just as it does under `first-N`, if there is one.
pub fn under_named_rules(position: Position) -> Option<Position> {
    let Some(plies) = position.rules().numbered_plies() else { return Some(position) };
    let twin = Rules::ALL.iter().find(|named| named.expires_after() == Some(plies));
    match (twin, position.ply()) {
        (Some(&twin), Some(ply)) => Some(position.under(twin).at_ply(ply.into())),
        (Some(&twin), None) => Some(position.under(twin)),
        (None, Some(_)) => None,
        (None, None) => Some(position.under(Rules::Free)),
    }
}

/// The id of the part of a state's page for one rule set and ply, such as `ascher-ply-3`.
pub fn rules_anchor(position: Position) -> String {
    match position.ply() {
        Some(ply) => format!("{}-ply-{ply}", position.rules()),
        None => position.rules().to_string(),
    }
}

/// The state under each other rule set: after any restriction has lapsed, and then at each earlier
/// ply at which play can meet it. Its page has a part for each.
pub fn under_other_rules(state: Position) -> Vec<Position> {
    let others = Rules::ALL.iter().filter(|&&rules| rules != state.rules());
    let mut versions = others.map(|&rules| state.under(rules)).collect_vec();
    for lapsed in versions.clone() {
        let early_plies = 0..u32::from(lapsed.rules().expires_after().unwrap_or(0));
        let early = early_plies.map(|ply| lapsed.at_ply(ply));
        versions.extend(early.filter(|&position| comes_up_early(position)));
    }
    versions
}

/// Whether play meets a position at its ply, which is one at which the restriction still holds.
fn comes_up_early(position: Position) -> bool {
    let mut met = vec![Position::start(position.size(), position.rules())];
    for _ in 0..position.ply().unwrap_or(0) {
        met = met.into_iter().flat_map(Position::transitions).collect();
    }
    met.iter().any(|other| other.state() == position.state())
}

/// For a reader with no board to play on: the moves from a position, on its page.
pub fn moves_on_page(position: Position) -> Option<Target> {
    let mut target = position_page(position)?;
    if target.suffix.is_empty() {
        target.suffix = "#moves".into();
    }
    Some(target)
}
