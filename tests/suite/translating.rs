//! What helps a translator: finding what is left to do, and warnings of slips.

use itertools::Itertools;
use mutorere::publish::{Format, Publisher};

use crate::{
    support::*,
    words::{CATALOGUE, edition},
};

pub fn ids(listing: &str) -> Vec<&str> {
    let messages = listing.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn the_missing_messages_can_be_added_to_the_file_as_they_are() {
    let own = "-side = Seite\nto-move = Am Zug: { -side } { $player }\nplayer-black = Schwarz\n";
    let folder = edition("de", own);
    let missing = folder.run("words --missing --content content").text();
    let mut expected = ids(&CATALOGUE);
    expected.retain(|id| !["to-move", "player-black"].contains(id));
    assert_eq!(ids(&missing), expected);
    assert_has(&missing, &["#   $player: the loser\ncannot-move = { $player } cannot move\n"]);

    folder.write("content/words.ftl", format!("{own}{missing}"));
    folder.run("board A --content content").succeeds();
    let again = folder.run("words --missing --content content");
    assert_has(&again.errors(), &["already has", "unchanged"]);
    assert!(ids(&again.text()).contains(&"cannot-move"));
}

#[test]
fn the_whole_catalogue_can_be_printed_with_an_editions_words_in_place() {
    let folder = edition("de", "to-move =\n    { -side } { $player }\n# Mine\n-side = Seite");
    let all = folder.run("words --content content").text();
    assert_eq!(ids(&all), ids(&CATALOGUE));
    assert_has(&all, &["-side = Seite\n", "it is\nto-move =\n    { -side } { $player }\n\n"]);
}

#[test]
fn printing_an_editions_words_loses_no_comment_and_no_retired_message() {
    let own = "retired = Am Zug\n# Too formal?\nto-move = { retired }: { $player }";
    let all = edition("de", own).run("words --content content").text();
    assert_has(&all, &["\nretired = Am Zug\n", "# Too formal?\nto-move = { retired }"]);
    assert_eq!(edition("de", &all).run("words --content content").text(), all);
}

#[test]
fn the_messages_listed_for_sheets_are_all_that_sheets_say() {
    let listing = run("words --only sheets").text();
    let listed = ids(&listing);
    assert!(listed.len() < ids(&CATALOGUE).len() / 2);
    let folder = Folder::initialised().with("content/site.yaml", "language: de");
    let sheets = folder.files("content/sheets");
    assert!(sheets.len() > 8);
    for name in sheets.keys() {
        let report = folder.run(&format!("sheet content/sheets/{name} --content content")).errors();
        let said = report.split_once("English here: ").unwrap().1.split('.').next().unwrap();
        let said = said.split([' ', ',']).filter(|id| !["", "and"].contains(id));
        assert_eq!(said.filter(|id| !listed.contains(id)).collect_vec(), [""; 0], "in {name}");
    }
}

#[test]
fn the_messages_listed_for_the_board_are_all_that_its_script_has() {
    let listing = run("words --only board").text();
    let parts = SITE.iter().filter(|(path, _)| path.starts_with("assets/parts/"));
    let script: String = parts.map(|(_, bytes)| text(bytes)).collect();
    let mut in_script = ids(&CATALOGUE);
    in_script.retain(|id| script.contains(&format!("\"{id}\":[")));
    assert!(in_script.len() > 30 && !listing.contains("sheet-"));
    in_script.retain(|id| !ids(&listing).contains(id));
    assert_eq!(in_script, [""; 0]);
}

#[test]
fn a_sheet_names_the_messages_that_it_says_in_english() {
    let folder = edition("de", "sheet-board-setup = Jeder hat { $counters } Spielsteine.");
    let report = folder.run("sheet board --content content").errors();
    assert_has(&report, &["Still in English", "number-in-words"]);
    assert!(!report.contains("sheet-board-setup") && !report.contains("sheet-puzzle"));
    assert_eq!(run("sheet board").errors(), "");
}

#[test]
fn a_sheet_file_in_an_edition_has_its_words_without_the_flag() {
    let folder = edition("de", "").with("content/sheets/term-1/a.yaml", "kind: counters");
    let folder = folder.with("content/a.yaml", "kind: counters");
    let sheet = |arguments: &str| folder.run(&format!("sheet {arguments}")).succeeds();
    assert!(sheet("content/sheets/term-1/a.yaml") == sheet("counters --content content"));
    assert!(sheet("content/a.yaml") == sheet("counters"));
    assert!(sheet("counters") != sheet("counters --content content"));
}

#[test]
fn a_slip_that_is_valid_fluent_gets_a_warning_at_its_line() {
    for (sample, parts) in [
        ("no-braces", ["words.ftl:1:19", "`{ $player }`"]),
        ("indented", ["words.ftl:2:3", "`game-name` is indented, so it is part of `to-move`"]),
        ("term-with-variable", ["words.ftl:1:22", "a term cannot see a message's `$player`"]),
    ] {
        let folder = edition("de", data(&format!("words/{sample}.ftl")));
        folder.run("board A --content content").warns(&parts);
    }
    for (words, place) in [
        ("value-win = { $plies ->\n *[other] in $plies\n}", "words.ftl:2:14"),
        ("-ply = Zug\nvalue-draw = kein -ply", "words.ftl:2:19"),
        ("value-draw = Remis\n -ply = Zug", "words.ftl:2:2"),
        (
            "-ply = { $plies ->\n [one] Zug\n *[other] Züge\n}\nvalue-win = { -ply }",
            "words.ftl:1:11",
        ),
    ] {
        edition("de", words).run("board A --content content").warns(&[place]);
    }
}

#[test]
fn prices_equations_and_grammatical_cases_are_no_slips() {
    let words = "value-draw = $5 oder US$\n  x = y
-side = { $case ->\n [dative] der Seite\n *[other] die { $kind } Seite\n}
to-move = { -side(case: \"dative\", kind: \"\") }, { -side(kind: \"linke\") }";
    let ran = edition("de", words).run("board A --content content");
    assert_eq!(ran.errors(), "");
    assert_has(&ran.text(), &[">der Seite, die linke Seite<"]);
}

/// The numbers are among the samples in CLDR's chart of plural rules.
#[test]
fn plural_forms_are_those_of_cldr() {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!(" [{form}] {form}\n"));
    for (language, number, form) in [
        ("lt", "22", "few"),
        ("lt", "21", "one"),
        ("lt", "12", "other"),
        ("lt", "1.5", "many"),
        ("be", "22", "few"),
        ("be", "111", "many"),
        ("ar-EG", "103", "few"),
        ("ar", "0", "zero"),
        ("se", "2", "two"),
        ("pt", "0", "one"),
        ("pt-PT", "0", "other"),
        ("pt-Latn-pt-x-school", "0", "other"),
        ("pt-x-pt", "0", "one"),
        ("ja", "1", "other"),
        // CLDR has no rules for this, so it gets the English ones.
        ("mi", "1", "one"),
    ] {
        let words = format!("to-move = {{ {number} ->\n{} *[other] other\n}}", forms.concat());
        let publisher = Publisher::translated(language, &words).unwrap();
        let figure = publisher.figure("```board\nposition: A\n```", Format::Svg).unwrap();
        let figure = text(&figure.bytes).replace(['\u{2067}', '\u{2069}'], "");
        assert_has(&figure, &[&format!(">{form}<")]);
    }
}
