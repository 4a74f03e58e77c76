//! The footer tells one set of exercises from any other, and says how to print its key.

use itertools::Itertools;

use super::{pages::KINDS, *};

/// What a page's footer says after its credit.
fn settings(page: &str) -> String {
    let listed = page.rsplit_once("is a Māori game · ").unwrap().1;
    listed.rsplit_once(" Page ").unwrap().0.replace(" For the teacher, to reprint:", " ·")
}

/// The sheet file that a teacher would write from those settings.
fn sheet_file(settings: &str) -> String {
    let line = |setting: &str| match setting.split(' ').collect_vec()[..] {
        [level @ ("easy" | "medium" | "hard")] => Some(format!("level: {level}")),
        [kind] => Some(format!("kind: {kind}")),
        ["how", "many:", count] => Some(format!("count: {count}")),
        ["set", "number", seed] => Some(format!("seed: {seed}")),
        [value, key @ ("points" | "versions")] => Some(format!("{key}: {value}")),
        ["positions", ref names @ ..] => Some(format!("positions: [{}]", names.join(", "))),
        _ => setting.contains("two moves").then(|| "rules: ascher".into()),
    };
    settings.split(" · ").filter_map(line).join("\n")
}

#[test]
#[ignore = "needs poppler"]
fn no_sheet_has_the_programs_own_terms_and_every_page_credits_the_game() {
    let own_positions = [
        "kind: cards, positions: [BBBWWWW./B]",
        "kind: puzzles, positions: [H, WWWWBBB./B]",
        "kind: cards, set: network, points: 6",
        "kind: questions, questions: [{ask: Why, position: ~.BBWWW/B}]",
    ];
    for game in ["rules: jelliss", "rules: ascher, points: 6, ply: 4"] {
        let sheets = KINDS.map(|kind| format!("kind: {kind}, {game}")).into_iter();
        let sheets =
            sheets.chain(own_positions.map(String::from)).map(|keys| format!("{{{keys}}}"));
        let pack = format!("kind: pack\nsheets: [{}]", sheets.format(", "));
        for page in pages(&from_file(&pack).succeeds()) {
            assert_has(&page, &["Mū Tōrere is a Māori game ·"]);
            assert_no_jargon(&page);
            assert!(!page.contains("restriction") && !page.contains("lapse"), "{page}");
        }
    }
    assert_no_jargon(&pages(&SITE["sheets/unit.pdf"]).concat());
}

fn assert_no_jargon(text: &str) {
    // George Jelliss is credited for his letters, but his rule set is never named.
    let text = text.replace("George Jelliss", "").to_lowercase();
    let terms = ["seed", "jelliss", "ascher", "ply", "plies", "complement", "stalemate"];
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    assert_eq!(words.find(|word| terms.contains(word)), None, "in {text}");
    assert!(
        !["/b", "/w", "/."].iter().any(|centre| text.contains(centre)),
        "a spelt board: {text}"
    );
}

#[test]
#[ignore = "needs poppler"]
fn following_the_footer_prints_the_same_key() {
    for keys in [
        "kind: puzzles, level: easy, versions: 5",
        "kind: puzzles, level: hard, count: 3, rules: ascher, seed: 9",
        "kind: puzzles, positions: [K, ~H*, J], versions: 2",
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
