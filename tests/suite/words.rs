//! The catalogue of words, and editions that reword it.

use std::sync::LazyLock;

use fluent_syntax::ast::Entry;
use mutorere::publish::{Format, Publisher};

use crate::support::*;

pub static CATALOGUE: LazyLock<String> = LazyLock::new(|| run("words").text());

pub fn edition(language: &str, words: impl AsRef<[u8]>) -> Folder {
    Folder::empty()
        .with("content/site.yaml", format!("language: {language}"))
        .with("content/words.ftl", words)
}

#[test]
fn every_message_tells_a_translator_where_it_appears_and_what_its_variables_are() {
    let catalogue = fluent_syntax::parser::parse(CATALOGUE.as_str()).unwrap();
    let messages = catalogue.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let mut count = 0;
    for message in messages {
        let id = message.id.name;
        let comment = message.comment.unwrap_or_else(|| panic!("{id} has no comment")).content;
        assert!(comment[0].starts_with(char::is_alphabetic), "{id} does not say where it is");
        count += 1;
    }
    assert!(count > 200);
    // A variable that the comment does not declare would be refused here.
    assert_eq!(edition("en", &*CATALOGUE).run("board A --content content").errors(), "");
}

#[test]
fn a_language_may_have_more_than_two_plural_forms() {
    let polish = "value-win = { $plies ->
        [one] { $plies } półruch
        [few] { $plies } półruchy
        [many] { $plies } półruchów
       *[other] ?
    }";
    let publisher = Publisher::translated("pl", polish).unwrap();
    let table = publisher.figure("```table\nof: values\n```", Format::Csv).unwrap();
    assert_has(&text(&table.bytes), &["1 półruch,", "3 półruchy", "5 półruchów"]);
}

#[test]
fn any_well_formed_language_tag_is_taken() {
    for tag in ["en-x-school", "de-CH-1996", "es-419", "ar-u-nu-latn", "haw", "x-ours", "i-ami"] {
        let figure = edition(tag, "").run("board A --content content").text();
        assert_has(&figure, &[&format!("lang=\"{tag}\"")]);
    }
}

#[test]
fn what_is_no_language_tag_is_an_error_that_offers_the_tag() {
    let folder = Folder::empty().with("content/site.yaml", data("settings/language-by-name.yaml"));
    folder.check().fails(&["site.yaml:1:11", "a language's name, not its tag", "`ar`"]);
    for (typed, offer) in [
        ("German", "`de`"),
        ("Māori", "`mi`"),
        ("te reo Māori", "`mi`"),
        ("thai", "`th`"),
        ("Lao", "`lo`"),
        ("Greek", "`el`"),
        ("Hawaiian", "`haw`"),
        ("ara-EG", "`ar` in place of `ara`"),
        ("en_NZ", "`en-NZ`, with a hyphen"),
        ("Elvish", "such as `en-NZ`"),
        ("en-", "such as `en-NZ`"),
        ("", "such as `en-NZ`"),
    ] {
        assert_has(&Publisher::translated(typed, "").unwrap_err().to_string(), &[offer]);
    }
}

#[test]
fn lists_and_numbers_follow_the_edition() {
    let words = "list-and = { $list } et { $item }
number-group-mark = .
number-decimal-mark = ,
number-in-words = { $number ->
    [3] trois
   *[other] { $number }
}";
    let page = "[[list: moves from=~B]]; [[count: moves from=~B words=true]]; \
        [[count: states boards=true]]; [[random: plies]]";
    let folder = edition("fr", words).with("content/index.md", page);
    let page = without_tags(&folder.pages().read("index.html"));
    assert_has(&page, &["I*, J* et K*; trois; 1.260; 48,4"]);
}

#[test]
fn a_number_written_into_a_message_is_punctuated_too() {
    let words = "number-group-mark = .\nnumber-decimal-mark = ,\nplayer-black = { 1260.5 }";
    let figure = edition("de", words).run("board A --content content").text();
    assert_has(&figure, &[">1.260,5 to move<"]);
}

#[test]
fn a_list_in_a_figure_can_choose_its_word_by_the_last_item() {
    let words = "point-centre = interior\nlist-and = { $list } { $item ->\n [interior] e\n *[other] y\n} { $item }";
    let figure = edition("es", words).run("board H --content content").text();
    assert_has(&figure, &["2, 3, 4 e interior", "5, 6, 7 y 8"]);
}

#[test]
fn a_message_left_out_is_english_and_says_so() {
    let folder = edition("ru", "position-relatives = Родня").built();
    assert_has(
        &folder.read("output/positions/i-star.html"),
        &[
            "<html lang=\"ru\">",
            ">Родня</h2>",
            "<span lang=\"en\">How play gets here</span>",
            // Russian would take the form for `one` at 21, and English must not.
            "<span lang=\"en\">a win for Black in 5 plies</span>",
        ],
    );
    let messages = CATALOGUE.lines().filter(|line| line.starts_with(char::is_alphabetic)).count();
    let checked = folder.run("check --strict");
    assert_has(&checked.errors(), &[&format!("{} of", messages - 1), "English"]);
    checked.succeeds();
    assert!(!text(&SITE["positions/i-star.html"]).contains("<span lang=\"en\">"));
}

#[test]
fn a_slip_in_the_words_is_an_error_with_its_place_and_a_suggestion() {
    for (words, parts) in [
        ("to-move = Ko { $playr }", ["words.ftl:1:17", "did you mean `$player`?"]),
        ("to-move = Ko { player }", ["words.ftl:1:16", "did you mean `$player`?"]),
        ("to-move = Ko { $player\nvalue-draw = x", ["words.ftl:1:", "not valid Fluent"]),
        ("to-move\u{a0}= x", ["words.ftl:1:8", "no-break space"]),
        ("value-win = { $plies ->\n\t*[other] b\n}", ["words.ftl:", "does not allow a tab"]),
        ("to-move: x", ["words.ftl:1:8", "write `id = words`"]),
        ("value-draw = { -draw }", ["words.ftl:1:16", "no message `-draw`"]),
        ("value-draw = a\nvalue-draw = b", ["words.ftl:2:1", "given twice"]),
        ("value-draw = { value-draw }", ["words.ftl:1:16", "by way of itself"]),
        ("value-win = { $plies ->\n [fwe] a\n *[other] b\n}", ["words.ftl:2:3", "`few`"]),
    ] {
        edition("mi", words).run("board A --content content").fails(&parts);
    }
    edition("mi", "to-move = { $playr }").check().fails(&["words.ftl:1:14"]);
}

#[test]
fn an_id_that_the_catalogue_lacks_gets_a_warning_and_the_rest_is_used() {
    let words = "player-black = Pango\nto-mvoe = { $player }\nlong-retired = { $anything }";
    let ran = edition("mi", words).run("board A --content content");
    assert_has(&text(&ran.0.stdout), &[">Pango to move<"]);
    ran.warns(&["words.ftl:2:1", "did you mean `to-move`?", "words.ftl:3:1", "`long-retired`"]);
}

#[test]
fn a_message_that_uses_a_retired_one_still_opens() {
    let own = "retired = Ko { $player }\nto-move = { retired }!";
    assert_has(&edition("mi", own).run("board A --content content").text(), &[">Ko Black!<"]);

    // The file relied on the catalogue for the retired words, so its message goes back to English.
    let ran = edition("mi", "to-move = { retired }!").run("board A --content content");
    assert_has(&text(&ran.0.stdout), &[">Black to move<"]);
    ran.warns(&["words.ftl:1:13", "no message `retired`, so `to-move` is not used"]);
}

#[test]
fn an_english_message_uses_the_editions_words_for_another() {
    let figure = edition("en", "game-name = Our game")
        .with("chart.md", "```restriction-chart\npoints: 6\n```")
        .run("figure chart.md --content content --format svg");
    assert_has(&figure.text(), &["Our game: who wins"]);
}

#[test]
fn the_words_may_be_saved_in_any_way_that_a_page_may() {
    let words = "# Tōku\r\nto-move =\r\n    Tō { $player }\r\n    wā\r\n";
    let utf_16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{words}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for bytes in [
        words.into(),
        format!("\u{feff}{words}").into(),
        words.replace("\r\n", "\r").into(),
        words.replace('ō', "o\u{304}").into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ] {
        let figure = edition("mi", bytes).run("board A --content content").text();
        assert_has(&figure, &[">Tō Black wā<"]);
    }
}

#[test]
fn an_editions_words_stay_text() {
    const AWKWARD: &str = r#"<b>&amp; *a* _b_ `c` [[H]] [d](e) \n "f" | </script> #"#;
    let ids = ["position-moves", "position-all", "table-rules", "value-draw", "player-black"];
    let folder = edition("en", ids.map(|id| format!("{id} = {AWKWARD}\n")).concat()).built();
    let times = |texts: Vec<String>| texts.concat().matches(AWKWARD).count();
    let read = |path: &str| times(published_text(path, &folder.read(&format!("output/{path}"))));
    assert!(read("positions/h.html") >= 4);
    assert!(read("markdown/positions/h.md") >= 4);
    assert!(read("diagrams/h.svg") >= 1);
    roxmltree::Document::parse(&folder.read("output/diagrams/plate.svg")).unwrap();
    assert_has(&folder.read("output/graphs/classes.dot"), &[r#"\\n \"f\""#]);
}
