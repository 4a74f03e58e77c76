//! Keys from the first release have been printed, so its sheets must be dealt as they were.

use itertools::Itertools;

use super::*;

/// The options and the exercises of each sheet of some kinds, as that release dealt them.
fn deals(kinds: &[&str]) -> Vec<[String; 3]> {
    let rows = rows(&data("release-1/deals.csv")).into_iter();
    let deals = rows.map(|row| ["kind", "options", "deal"].map(|column| row[column].clone()));
    let deals = deals.filter(|[kind, ..]| kinds.contains(&kind.as_str())).collect_vec();
    assert!(deals.len() > 3);
    deals
}

#[test]
fn puzzles_are_the_same_with_or_without_other_versions() {
    for [_, options, deal] in deals(&["puzzles"]) {
        for versions in ["", "--versions 2"] {
            let dealt = puzzles(&format!("{options} {versions}"));
            let first = dealt.iter().filter(|puzzle| puzzle["version"] == 1);
            assert_eq!(first.map(|puzzle| word(&puzzle["position"])).join(" "), deal, "{options}");
        }
    }
}

#[test]
fn pairs_and_cards_are_the_same() {
    for [kind, options, deal] in deals(&["symmetry", "positions", "cards"]) {
        let shown = boards(&sheet(&format!("{kind} {options} --part questions")));
        let example = if kind == "symmetry" { 2 } else { 0 };
        assert_eq!(shown[example..].iter().join(" "), deal, "{kind} {options}");
    }
}

#[test]
fn gaps_are_the_same() {
    for [_, options, deal] in deals(&["network"]) {
        // The poster and the key each have every board, and the copy with gaps comes between them.
        let shown = boards(&sheet(&format!("network {options}")));
        let whole = (shown.len() + deal.split(' ').count()) / 3;
        let (copy, key) = shown[whole..].split_at(shown.len() - 2 * whole);
        let gaps = key.iter().filter(|board| !copy.contains(board));
        assert_eq!(gaps.map(|&board| class_name(board)).sorted().join(" "), deal);
    }
}
