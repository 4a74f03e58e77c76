//! A teacher's own instructions and questions, and large paper.

use itertools::Itertools;

use super::{
    pages::{KINDS, assert_inked_within_margins, assert_no_words_overlap, smallest_type},
    *,
};

const QUESTION: &str =
    "questions:\n- ask: Is <b>*this*</b> $2 & fair?\n  position: ~H\n  answer: Quite fair.\n";

#[test]
#[ignore = "needs poppler"]
fn any_kind_takes_instructions_and_questions_with_the_answers_in_its_key() {
    for kind in KINDS.into_iter().chain(["questions"]) {
        let pdf =
            from_file(&format!("kind: {kind}\ninstructions: Kia kaha!\n{QUESTION}")).succeeds();
        let (key, questions): (Vec<_>, Vec<_>) =
            pages(&pdf).into_iter().partition(|page| page.contains("Answer key"));
        assert!(questions.iter().all(|it| it.contains("Kia kaha!") && !it.contains("Quite fair")));
        // It follows six puzzles, or eight pairs.
        let number = match kind {
            "puzzles" => 7,
            "symmetry" => 9,
            _ => 1,
        };
        let asked = format!("{number}. Is <b>*this*</b> $2 & fair?");
        assert_has(questions.last().unwrap(), &[&asked, "White to move"]);
        assert_has(key.last().unwrap(), &["Quite fair."]);
        assert_eq!(boards(&pdf).last(), Some(&position("H").board()));
    }
    assert!(!pages(&sheet("puzzles --instructions Go"))[0].contains("It is your turn"));
}

#[test]
#[ignore = "needs poppler"]
fn questions_follow_each_version_and_end_a_pack() {
    let has_question = |yaml: &str| {
        let pdf = from_file(&format!("{yaml}\npart: questions\n{QUESTION}")).succeeds();
        pages(&pdf).iter().map(|page| page.contains("fair?")).collect_vec()
    };
    assert_eq!(has_question("kind: puzzles\nversions: 2"), [false, true, false, true]);
    assert_eq!(has_question("kind: pack\nsheets: [{kind: board}]"), [false, true]);
}

#[test]
#[ignore = "needs poppler"]
fn a_short_question_shares_the_last_page_of_exercises_and_is_numbered_on_from_them() {
    for (options, expected) in [
        ("kind: puzzles\nversions: 2", &[true, true][..]),
        ("kind: puzzles\ncount: 12", &[false, true]),
        ("kind: symmetry\ncount: 6", &[true]),
    ] {
        let yaml = format!("{options}\nquestions: [{{ask: 'Is it fair?', answer: Quite.}}]");
        let pdf = from_file(&yaml).succeeds();
        let number = if options.ends_with("12") { "13. Is it fair?" } else { "7. Is it fair?" };
        let (key, sheets): (Vec<_>, Vec<_>) =
            pages(&pdf).into_iter().partition(|page| page.contains("Answer key"));
        assert_eq!(sheets.iter().map(|page| page.contains(number)).collect_vec(), expected);
        assert_has(key.last().unwrap(), &[number, "Quite."]);
        assert_no_words_overlap(&pdf);
        assert_inked_within_margins(&pdf);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_longest_words_flow_on_with_nothing_lost_or_shrunk() {
    let long = "kōrero ".repeat(285);
    let question = format!("- {{ask: {long}, answer: {long}, lines: 40, position: A B C D E F}}\n");
    let yaml = format!("kind: network\ninstructions: {long}\nquestions:\n{}", question.repeat(2));
    let pdf = from_file(&yaml).succeeds();
    // The key repeats each question.
    assert_eq!(pages(&pdf).concat().matches("kōrero").count(), 285 * (1 + 2 * 3));
    assert!(smallest_type(&pdf) >= 8.0);
    assert_no_words_overlap(&pdf);
    assert_inked_within_margins(&pdf);
}

#[test]
#[ignore = "needs poppler"]
fn a_quotation_keeps_its_marks() {
    assert_has(&pages(&sample("quoted.yaml").succeeds())[0], &["“The first player always wins.”"]);
    for (typed, printed) in [("“Kia kaha”", "“Kia kaha”"), ("'\"Kia kaha\"'", "\"Kia kaha\"")]
    {
        let yaml = format!(
            "kind: questions\ntitle: {typed}\ninstructions: {typed}\n\
                questions:\n- ask: {typed}\n  answer: {typed}"
        );
        // The sheet has the title, instructions and question; the key, the title, question and answer.
        let pages = pages(&from_file(&yaml).succeeds());
        assert_eq!(pages.iter().map(|page| page.matches(printed).count()).collect_vec(), [3, 3]);
    }
}

#[test]
#[ignore = "needs poppler"]
fn own_words_can_name_the_players() {
    let ran = sample("test.yaml");
    assert_eq!(ran.errors(), "");
    assert_has(&pages(&ran.succeeds())[0], &["Which move wins for Black?"]);

    let pack = "kind: pack\ntitle: Go, [[White]]!\nplayers: [Kea, Tūī]\ninstructions: Be [[black]].\n\
        sheets: [{kind: record}]\nquestions:\n- ask: Is [[H]] won by [[Black]]?\n  answer: Not by [[White]].";
    let ran = from_file(pack);
    assert_eq!(ran.errors().matches("published as typed").count(), 1, "{}", ran.errors());
    let printed = pages(&ran.succeeds()).concat();
    assert_has(&printed, &["Go, Tūī!", "Be Kea.", "Is [[H]] won by Kea?", "Not by Tūī."]);
}

#[test]
#[ignore = "needs poppler"]
fn names_too_long_for_the_cards_are_explained_under_any_instructions() {
    let yaml =
        "kind: cards\ninstructions: Sort them.\nplayers: [Te Rōpū Kākāriki o te Akomanga, Kea]";
    let page = &pages(&from_file(yaml).succeeds())[0];
    assert_has(page, &["Sort them. Te Rōpū Kākāriki o te Akomanga has the black counters"]);
}

#[test]
fn mistakes_in_questions_are_placed() {
    let questions = |list: &str| from_file(&format!("kind: questions\nquestions:\n{list}"));
    questions("").fails(&["`questions` is missing"]);
    questions("  ask: Why?").fails(&["a.yaml:3:", "must list"]);
    questions("- answer: Yes").fails(&["a.yaml:3:", "`ask` is missing"]);
    questions("- ask: Why?\n  anser: So").fails(&["a.yaml:4:3", "did you mean `answer`"]);
    questions("- ask: Why?\n  lines: 41").fails(&["a.yaml:4:10", "limit of 40"]);
    questions("- ask: Why?\n  position: A B C D E F G").fails(&["a.yaml:4:", "limit of 6"]);
    questions("- ask: Why?\n  answer: 棋").fails(&["a.yaml:4:11", "`棋`"]);
    questions(&"- ask: Why?\n".repeat(51)).fails(&["limit of 50"]);
    questions(&format!("- ask: {}", "a".repeat(2001))).fails(&["a.yaml:3:8", "limit of 2000"]);
    from_file("kind: pack\ninstructions: Go\nsheets: [{kind: board}]").fails(&["a.yaml:2:15"]);
}

#[test]
#[ignore = "needs poppler"]
fn large_paper_has_the_same_page_enlarged() {
    for (paper, size) in [("a3", "(A3)"), ("tabloid", "792 x 1224")] {
        let pdf = sheet(&format!("board --paper {paper}"));
        assert_has(&text(&tool("pdfinfo -", &pdf)), &[size]);
        assert!(smallest_type(&pdf) > 11.0);
        assert_inked_within_margins(&pdf);
        assert_inked_within_margins(&sheet(&format!("network --paper {paper}")));
    }
}
