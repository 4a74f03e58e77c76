//! Sheet files and packs: what they make, and what is refused.

use itertools::Itertools;

use super::*;

#[test]
fn mistakes_in_a_sheet_file_are_placed() {
    sample("misspelt-key.yaml").fails(&[
        "misspelt-key.yaml:3:1",
        "`per_pgae`",
        "did you mean `per_page`",
    ]);
    sample("too-many.yaml").fails(&["too-many.yaml:2:8", "limit of 1000"]);
    Folder::empty()
        .with("s.yaml", "kind: board\ntitle: 棋")
        .run("sheet s.yaml")
        .fails(&["s.yaml:2:8", "`棋` (U+68CB)"]);
    run("sheet puzles").fails(&["did you mean `puzzles`"]);
    run("sheet board --count 3").fails(&["no use for `count`"]);
    run("sheet board --players Solo").fails(&["two different names"]);
}

#[test]
fn one_run_reports_everything_wrong_with_a_sheet() {
    let folder =
        Folder::empty().with("a.yaml", "kind: puzzles\ntitle: 日\npositions: [A, Z, H, H]");
    folder.run("sheet a.yaml").fails(&["日", "`A` is not", "`Z` is not", "listed twice"]);
    run("sheet puzzles --rules ascher --ply 2").fails(&["after the restriction has lapsed"]);
}

#[test]
fn tabs_and_no_break_spaces_around_keys_are_spaces() {
    let folder = Folder::empty().with("a.yaml", "kind:\u{A0}puzzles\npositions:\n\t-\u{A0}H\n");
    let sheet = folder.run("sheet a.yaml --format json").json();
    assert_eq!(sheet["puzzles"][0]["position"], ".BBBWWWW/B");
    assert_eq!(folder.run("sheet a.yaml --format json -o a.yaml").0.status.code(), Some(2));
}

#[test]
fn a_key_that_would_do_nothing_is_refused() {
    run("sheet board --level easy").fails(&["no use for `level`"]);
    run("sheet cards --versions 2").fails(&["no use for `versions`"]);
    run("sheet blank --part key").fails(&["no answer key"]);
    run("sheet cards --set network --positions A").fails(&["both choose"]);
    run("sheet chance --rules contact").fails(&["may never end"]);
    from_file("kind: puzzles\nlevel: eazy").fails(&["a.yaml:2:8", "did you mean `easy`"]);
}

#[test]
fn large_boards_give_a_result_or_a_refusal_without_being_solved() {
    assert_eq!(figures(&sheet("cards --points 28 --count 5")).len(), 5);
    // The mistake in `--count` stops this one before the long work.
    let report = run("sheet puzzles --points 28 --count 0").fails(&["28 points is slow"]);
    assert_has(&report, &["1 error and 1 warning"]);
    run("sheet hunt --points 14").fails(&["limit of 12 points"]);
    run("sheet puzzles --versions 101").fails(&["limit of 100"]);
    run("sheet symmetry --versions 100 --count 51").fails(&["limit of 5000"]);
}

#[test]
fn the_limit_on_exercises_counts_questions_and_says_so() {
    from_file("kind: symmetry\nversions: 100\ncount: 50\nquestions:\n  - ask: Why?").fails(&[
        "5100",
        "limit of 5000",
        "counts its `questions` and its `count`",
    ]);
}

#[test]
#[ignore = "needs poppler"]
fn a_packs_sheets_share_its_keys_and_their_answers_come_last() {
    let pack = "kind: pack\ntitle: Monday\nrules: ascher\nplayers: [Tahi, Rua]\nsheets:
  - kind: puzzles\n  - kind: board\n  - {kind: board, points: 6, rules: one-each}";
    let pdf = from_file(pack).succeeds();
    assert_eq!(keys(&pdf), [false, false, false, true]);
    let pages = pages(&pdf);
    assert_has(&pages[1], &["Tahi goes first", "Monday", "first two moves", "Page 2 of 4"]);
    assert_has(&pages[2], &["Tahi goes first", "6 points", "On your first move"]);
}

#[test]
fn mistakes_in_a_pack_are_placed_and_reported_once() {
    let pack = |rest: &str| from_file(&format!("kind: pack\n{rest}"));
    pack("sheets:\n\t- kind: board\n    style: star").fails(&["indent with spaces"]);
    pack("").fails(&["`sheets` must list"]);
    pack("sheets:\n- kind: bord").fails(&["a.yaml:3:9", "did you mean `board`"]);
    pack("sheets:\n- kind: board\n  paper: a4").fails(&["a.yaml:4:10", "for the whole pack"]);
    pack("sheets:\n- {kind: pack, sheets: [{kind: board}]}").fails(&["cannot hold another"]);
    for key in ["rules: asher", "players: [日, Rua]"] {
        let errors = pack(&format!("{key}\nsheets: [{{kind: board}}, {{kind: blank}}]"))
            .fails(&["a.yaml:2:"]);
        assert_eq!(errors.matches("error:").count(), 1, "{errors}");
    }
}

#[test]
fn a_site_prints_a_key_apart_unless_its_name_is_taken() {
    let folder = Folder::edition()
        .with("content/sheets/a.yaml", "kind: puzzles\npart: questions")
        .with("content/sheets/b.yaml", "kind: puzzles\npart: questions\npaper: letter")
        .with("content/sheets/b-key.yaml", "kind: board\npaper: a4")
        .with("content/page.md", "```sheets\nonly: [b, a]\nkeys: true\n```");
    let site = folder.check();
    let files = site.files();
    let pdfs = files.keys().filter_map(|name| name.strip_prefix("sheets/")?.strip_suffix(".pdf"));
    assert_eq!(pdfs.sorted().join(" "), "a a-key a-key-letter a-letter b b-key");
    assert_eq!(files["sheets/a-key-letter.pdf"], sheet("puzzles --part key --paper letter"));
    assert_eq!(files["sheets/b-key.pdf"], sheet("board"));
    let page = site.read("page.html");
    let previews = page.split("previews/").skip(1).map(|rest| &rest[..5]);
    assert_eq!(previews.collect_vec(), ["b.svg", "a.svg"]);

    folder.write("content/page.md", "\n```sheets\nexcept: b-kye\n```");
    folder.check().fails(&["page.md:2:", "did you mean `b-key`"]);
}
