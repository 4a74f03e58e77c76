//! The maker's answers, without a browser.

use proptest::prelude::*;

use super::*;
use crate::canvas::Shape;

fn maker() -> Maker {
    Maker::new(&to_json(&MakerEdition::of(Words::english())), None).unwrap()
}

/// Controls as `key=value`, with `&` between them.
fn form(controls: &str) -> String {
    let pairs = controls.split('&').map(|control| control.split_once('=').unwrap());
    json!(pairs.map(|(key, value)| json!({ "key": key, "value": value })).collect_vec()).to_string()
}

fn review(controls: &str) -> Value {
    serde_json::from_str(&maker().review(&form(controls), 1).unwrap()).unwrap()
}

fn pdf_of(sheet_file: &str) -> Vec<u8> {
    let context = Context::new(Words::english(), Solutions::default());
    let sheet = Sheet::from_yaml(sheet_file).unwrap().value;
    sheet.file(crate::export::Format::Pdf, &context).unwrap()
}

#[test]
fn a_choice_that_cannot_work_is_explained_at_its_control() {
    let long = format!("kind=board&title={}", "a".repeat(301));
    let many = format!("kind=board{}", "&ask=Why?".repeat(51));
    // The last control is the one to blame.
    for (controls, explanation) in [
        ("kind=puzzles&versions=thirty", "whole number from 1 to 100"),
        ("kind=puzzles&count=1&positions=H&versions=100", "only 32 different sheets"),
        ("kind=puzzles&count=100&versions=100", "more than 5,000 exercises"),
        ("kind=cards&count=28", "only 27"),
        ("kind=puzzles&level=&count=&rules=contact", "no such puzzles"),
        ("kind=puzzles&points=6&level=hard", "no such puzzles"),
        ("kind=puzzles&level=hard&positions=H", "not puzzles at this level"),
        ("kind=puzzles&positions=A", "not puzzles at this level"),
        ("kind=puzzles&positions=H H", "here twice"),
        ("kind=cards&points=6&positions=H", "another size"),
        ("kind=cards&positions=H&set=network", "picked boards of your own"),
        ("kind=network&points=12", "too many positions"),
        ("kind=chance&rules=contact", "never end"),
        ("kind=board&players=White", "different names"),
        ("kind=board&instructions=Well done 😀", "cannot print “😀”"),
        ("kind=board&title=a\u{b}b", "hidden character"),
        ("kind=board&title=a\u{7f}b", "hidden character"),
        (&long, "room for 300 characters"),
        ("kind=questions&ask=", "Type the question"),
        ("kind=board&ask=One&lines=&ask=Two&lines=41", "from 0 to 40"),
        ("kind=board&ask=One&answer=&ask=Two&answer=日", "cannot print “日”"),
        ("kind=board&ask=One&position=A B C D E F G", "can show 6 boards"),
        (&many, "can have 50 questions"),
    ] {
        let blank_name = if controls.contains("players") { "&players=" } else { "" };
        let review = review(&format!("{controls}{blank_name}"));
        let objections = review["objections"].as_array().unwrap();
        assert_eq!(objections.len(), 1, "{controls}: {review}");
        assert_eq!(objections[0]["control"], controls.matches('&').count(), "{controls}");
        let words = objections[0]["words"]["text"].as_str().unwrap();
        assert!(words.contains(explanation), "{controls}: {words}");
        assert!(review["made"].is_null());
    }
}

#[test]
fn the_default_that_a_box_shows_is_the_one_that_the_sheet_uses() {
    let boards = |controls: &str| {
        let mut maker = maker();
        maker.review(&form(controls), 1).unwrap();
        let is_circle = |shape: &&Shape| matches!(shape, Shape::Circle { .. });
        let pages = maker.latest.unwrap().printable.pages;
        pages.iter().map(|page| page.shapes.iter().filter(is_circle).count()).collect_vec()
    };
    let kinds = Kind::single_sheets().filter(|kind| kind.design().takes("count"));
    let larger = [10, 12].map(|points| format!("kind=counters&points={points}"));
    for plain in kinds.map(|it| format!("kind={it}")).chain(larger) {
        let defaults = &review(&plain)["made"]["defaults"];
        let [count, per_page] = ["count", "per_page"].map(|key| defaults[key].as_str().unwrap());
        let given = format!("{plain}&count={count}&per_page={per_page}");
        assert_eq!(boards(&given), boards(&plain), "{given}");
    }
    let defaults = &review("kind=positions&instructions=Look.")["made"]["defaults"];
    assert_eq!([&defaults["count"], &defaults["per_page"]], ["27", "27"]);
    assert!(defaults["instructions"].as_str().unwrap().starts_with("A board that is turned"));
}

#[test]
fn an_answer_with_no_question_is_not_dropped() {
    let review = review("kind=board&ask=&answer=Yes");
    assert_eq!(review["objections"][0]["control"], 1);
}

#[test]
fn choices_that_a_kind_has_no_use_for_are_hidden_and_left_out() {
    let review =
        review("kind=board&level=easy&versions=x&seed=3&part=key&paper=letter&ask=&lines=");
    assert_eq!(review["offered"], json!(["kind", "paper", "ask", "lines"]));
    assert_eq!(review["made"]["sheetFile"], "kind: board\npaper: letter\n");
}

#[test]
fn a_shape_or_names_are_offered_just_where_they_change_the_sheet() {
    for kind in Kind::single_sheets() {
        let plain = format!("kind: {kind}\nquestions: [Why?]\n");
        let plain_pdf = pdf_of(&plain);
        for (key, value) in [("style", "star"), ("players", "[Kea, Tūī]")] {
            let is_changed = pdf_of(&format!("{plain}{key}: {value}")) != plain_pdf;
            let choices = Choices::read(&form(&format!("kind={kind}"))).unwrap();
            assert_eq!(choices.is_offered(key), is_changed, "{key} of {kind}");
        }
    }
}

#[test]
fn words_that_name_a_player_bring_the_names_into_use() {
    let review = review("kind=blank&title=Go, [[Black]]!&players=Kea&players=");
    assert_eq!(review["offered"], json!(["kind", "title", "players"]));
    assert_eq!(review["made"]["description"]["text"], "Go, Kea!");
}

#[test]
fn a_team_with_no_name_keeps_the_editions() {
    let edition = json!({ "language": "mi", "messages": "", "players": ["Pango", "Mā"] });
    let mut maker = Maker::new(&edition.to_string(), None).unwrap();
    let review = maker.review(&form("kind=board&players=&players=Kea"), 1).unwrap();
    assert!(review.contains(r#"players:\n  - \"Pango\"\n  - \"Kea\""#), "{review}");
}

#[test]
fn every_board_on_offer_can_be_picked() {
    let names = |controls: &str, key| {
        let boards: Vec<Value> =
            serde_json::from_str(&maker().boards(&form(controls), key).unwrap()).unwrap();
        boards.iter().map(|board| board["name"].as_str().unwrap().to_owned()).collect_vec()
    };
    assert_eq!(names("kind=puzzles&level=easy", "position").len(), 92);
    assert_eq!(names("kind=map&points=8", "position").len(), 30);
    for game in ["level=easy", "level=hard", "rules=ascher", "points=6"] {
        let controls = format!("kind=puzzles&{game}");
        let puzzles = names(&controls, "positions");
        assert!(!puzzles.is_empty());
        for name in puzzles {
            let review = review(&format!("{controls}&positions={name}"));
            assert_eq!(review["objections"], json!([]), "{name} with {game}");
        }
    }
}

#[test]
fn quoted_words_that_begin_with_marks_are_not_taken_for_markup() {
    for title in [r#""*Star*" of the week"#, r":!\", "'*' and\nmore"] {
        assert_eq!(review(&format!("kind=board&title={title}"))["objections"], json!([]));
    }
}

proptest! {
    #[test]
    fn a_teachers_words_reach_the_sheet_as_typed(
        words in r#"([-a-z0-9:#'"“”\\*&!|>%@`~,?\[\]{}ā]{1,6}|null|true)( [-a-z:#'"“”]{1,4}){0,3}"#
    ) {
        let control = |key| json!({ "key": key, "value": words });
        let kind = json!({ "key": "kind", "value": "questions" });
        let controls = json!([kind, control("title"), control("ask"), control("answer")]);
        let file = FormAsYaml::of(&Choices::read(&controls.to_string()).unwrap(), Words::english());
        let sheet = Sheet::from_yaml(&file.text).unwrap().value.request;
        let question = &sheet.questions[0];
        for read in [sheet.title.as_ref(), Some(&question.ask), question.answer.as_ref()] {
            prop_assert_eq!(&read.unwrap().phrase(Words::english()).text, &words);
        }
    }
}
