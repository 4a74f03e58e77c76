//! The footer tells one set of exercises from any other, and says how to print its key.

use itertools::Itertools;

use super::*;

/// What a page's footer lists after "to reprint".
fn settings(page: &str) -> String {
    let listed = page.split_once("to reprint: ").unwrap().1;
    listed.rsplit_once(" Page ").unwrap().0.to_owned()
}

/// The sheet file that a teacher would write from those settings.
fn sheet_file(settings: &str) -> String {
    let line = |setting: &str| match setting.split_once(' ') {
        None if ["easy", "medium", "hard"].contains(&setting) => format!("level: {setting}"),
        None => format!("kind: {setting}"),
        Some((value, key @ ("points" | "rules" | "versions"))) => format!("{key}: {value}"),
        Some((key, value)) => format!("{key}: {value}"),
    };
    settings.split(" · ").filter(|setting| !setting.starts_with("notation")).map(line).join("\n")
}

#[test]
#[ignore = "needs poppler"]
fn following_the_footer_prints_the_same_key() {
    for keys in [
        "kind: puzzles, level: easy, versions: 5",
        "kind: puzzles, level: hard, count: 3, rules: ascher, seed: 9",
        "kind: puzzles, positions: [BBBWWWW./B, ~H*, J], versions: 2",
        "kind: symmetry, count: 5, points: 10, versions: 4",
        "kind: network, count: 3, points: 6",
        "kind: hunt, points: 6",
    ] {
        let pack = format!("kind: pack\ntitle: Monday\nsheets: [{{title: Room 7, {keys}}}]");
        let printed = pages(&from_file(&pack).succeeds());
        let footer = printed.iter().map(|page| settings(page)).all_equal_value().unwrap();
        let reprinted = pages(&from_file(&sheet_file(&footer)).succeeds());
        let answers = |pages: &[String]| {
            let keys = pages.iter().filter_map(|page| Some(page.split_once("Answer key")?.1));
            let body = |key: &str| key.split("Mū Tōrere is a Māori game").next().map(String::from);
            keys.map(|key| body(&key.replace("Monday · ", ""))).collect_vec()
        };
        assert!(!answers(&printed).is_empty());
        assert_eq!(answers(&reprinted), answers(&printed), "{footer}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn different_sets_have_different_footers() {
    let many = ["BBBWWWW./B"; 20].join(" ");
    let sets = [
        "kind: puzzles",
        "kind: symmetry",
        "kind: puzzles, level: easy",
        "kind: puzzles, level: hard",
        "kind: puzzles, count: 4",
        "kind: puzzles, versions: 2",
        "kind: puzzles, seed: 2",
        "kind: puzzles, positions: H",
        // This is H flipped, so its answer is another move.
        "kind: puzzles, positions: WWWWBBB./B",
        "kind: puzzles, questions: [Why]",
        "kind: puzzles, questions: [How]",
        "kind: puzzles, questions: [{ask: How, position: A}]",
        "kind: cards",
        "kind: cards, set: network",
        "kind: cards, rules: ascher",
        "kind: cards, rules: ascher, ply: 1",
        &format!("kind: cards, positions: {many} A"),
        &format!("kind: cards, positions: {many} B"),
    ];
    let footer =
        |keys| settings(&pages(&from_file(&format!("{{title: T, {keys}}}")).succeeds())[0]);
    assert_eq!(sets.map(footer).iter().duplicates().collect_vec(), [""; 0]);
}

#[test]
#[ignore = "needs poppler"]
fn a_corrected_answer_keeps_the_footer_of_sheets_already_printed() {
    let footers = ["Tahi", "Rua"].map(|answer| {
        let yaml = format!("kind: questions\nquestions: [{{ask: Why, answer: {answer}}}]");
        settings(&pages(&from_file(&yaml).succeeds())[0])
    });
    assert_eq!(footers[0], footers[1]);
}

#[test]
#[ignore = "needs poppler"]
fn a_sheet_set_after_the_restriction_has_lapsed_says_so_in_its_footer_too() {
    for kind in ["puzzles", "cards --set network"] {
        let page = &pages(&sheet(&format!("{kind} --rules ascher")))[0];
        assert_has(page, &["Any of your counters may go", "Any counter may go into the centre"]);
        assert!(!page.contains("only from beside"), "{page}");
    }
    assert_has(&pages(&sheet("board --rules ascher"))[0], &["On your first two moves"]);
}
