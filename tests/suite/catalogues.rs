//! No catalogue may crash or hang the program.

use std::sync::LazyLock;

use fluent_syntax::ast::Entry;
use itertools::Itertools;
use mutorere::publish::{Format, Publisher};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{
    support::*,
    words::{CATALOGUE, edition},
};

#[test]
fn a_message_that_would_grow_without_end_is_refused_by_name() {
    let terms = format!("-a = {}\n-b = {}\n", "word ".repeat(1000), "{ -a }".repeat(9));
    for (words, parts) in [
        (text(&data("words/doubled-list.ftl")), ["words.ftl:1:1", "`list-more` repeats `$list`"]),
        (
            "list-and = { $list }\nlist-more = { list-and }{ $list }".into(),
            ["words.ftl:2:1", "`list-more` repeats `$list`"],
        ),
        (format!("number = {}", "{ $number }".repeat(50)), ["`number`", "3 uses of `$number`"]),
        (format!("list-more = {}", "x".repeat(301)), ["`list-more`", "300 characters"]),
        (terms + "to-move = { -b }", ["`to-move`", "20,000 characters"]),
        ("-a = { $x }\nto-move = { -a(x: to-move) }".into(), ["words.ftl:2:", "error"]),
    ] {
        edition("de", words).check().fails(&parts);
    }
}

#[test]
fn a_message_that_leaves_no_room_on_a_sheet_is_refused_by_name() {
    for (id, characters) in [("sheet-legend-dotted", 1600), ("game-name", 6000)] {
        let words = format!(
            "sheet-hunt-task = {}\n{id} = {}",
            "longer, but on another sheet ".repeat(300),
            "word ".repeat(characters / 5)
        );
        let folder = edition("de", words).with("content/sheets/a.yaml", "kind: network");
        let parts = ["words.ftl:2:1", &format!("`{id}` leaves no room")];
        folder.check().fails(&parts);
        folder.run("sheet network --content content").fails(&parts);
    }
    // A message that is long, but leaves some room, is still printed.
    let folder = edition("de", format!("sheet-network-task = {}", "word ".repeat(1000)));
    folder.run("sheet network --content content").succeeds();
}

/// Each message's id, and the variables that its comment declares.
static MESSAGES: LazyLock<Vec<(String, Vec<String>)>> = LazyLock::new(|| {
    let catalogue = fluent_syntax::parser::parse(CATALOGUE.as_str()).unwrap();
    let messages = catalogue.body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let lines = message.comment?.content.into_iter();
        let variables = lines.filter_map(|line| line.strip_prefix("  $")?.split([':', ' ']).next());
        Some((message.id.name.to_owned(), variables.map(String::from).collect()))
    });
    messages.collect()
});

#[derive(Clone, Debug)]
enum Piece {
    Text(&'static str, usize),
    Variable(Index),
    Choice(Index, Vec<Piece>),
    GameName,
    Term,
}

impl Piece {
    fn written(&self, variables: &[String]) -> String {
        let variable = |index: &Index| match variables {
            [] => "1".to_owned(),
            _ => format!("${}", index.get(variables)),
        };
        match self {
            Self::Text(text, times) => format!("{{ \"{}\" }}", text.repeat(*times)),
            Self::Variable(index) => format!("{{ {} }}", variable(index)),
            Self::Choice(index, pieces) => {
                let words = pieces.iter().map(|piece| piece.written(variables)).join("");
                format!("{{ {} ->\n [one] {words}\n *[other] {words}\n}}", variable(index))
            }
            Self::GameName => "{ game-name }".into(),
            Self::Term => "{ -term }".into(),
        }
    }
}

fn piece() -> impl Strategy<Value = Piece> {
    let texts =
        ["", " ", "word ", "W", "ʻ", "\u{301}", "a\u{AD}", "\u{2028}", "\u{202E}~H* ", "<&"];
    let times = prop_oneof![12 => 0..4_usize, 3 => 4..60_usize, 1 => 60..1200_usize];
    let simple = prop_oneof![
        8 => (select(texts.to_vec()), times).prop_map(|(text, times)| Piece::Text(text, times)),
        4 => any::<Index>().prop_map(Piece::Variable),
        1 => Just(Piece::GameName),
        1 => Just(Piece::Term),
    ];
    simple.prop_recursive(1, 4, 2, |inner| {
        let choice = (any::<Index>(), prop::collection::vec(inner, 1..3));
        choice.prop_map(|(index, pieces)| Piece::Choice(index, pieces))
    })
}

/// Rewords about a fifth of the messages.
fn catalogue() -> impl Strategy<Value = String> {
    let message = (any::<Index>(), prop::collection::vec(piece(), 1..4));
    prop::collection::vec(message, 1..180).prop_map(|messages| {
        let messages = messages.iter().map(|(index, pieces)| (index.get(&MESSAGES), pieces));
        let lines = messages.unique_by(|(message, _)| *message).map(|((id, variables), pieces)| {
            format!("{id} = {}\n", pieces.iter().map(|piece| piece.written(variables)).join(""))
        });
        lines.chain(["-term = Wort\n".into()]).collect()
    })
}

#[track_caller]
fn assert_names_a_message(error: impl ToString) {
    let error = error.to_string();
    let is_named = MESSAGES.iter().any(|(id, _)| error.contains(&format!("`{id}`")));
    // This one is about the figure as a whole, and the other formats can hold it.
    let is_too_large = error.contains("larger than TeX can measure");
    assert!(is_named && error.contains("words.ftl:") || is_too_large, "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::with_cases(60)
    })]

    #[test]
    fn any_catalogue_is_published_or_refused_by_the_name_of_a_message(
        words in catalogue(),
        language in select(vec!["en", "lt", "ar"]),
        kind in select(vec![
            "board", "counters", "record", "positions", "cards", "blank", "hunt", "symmetry",
            "puzzles", "network", "chance",
        ]),
        figure in select(vec!["board\nposition: I*\nmoves: true", "network\nvalues: true"]),
        format in select(vec![Format::Svg, Format::Pdf, Format::Tikz]),
    ) {
        match Publisher::translated(language, &words) {
            Err(error) => assert_names_a_message(error),
            Ok(publisher) => {
                let sheet = publisher.sheet(&format!("kind: {kind}"), Format::Pdf);
                sheet.map_or_else(assert_names_a_message, |pdf| assert!(pdf.bytes.starts_with(b"%PDF")));
                let figure = publisher.figure(&format!("```{figure}\n```"), format);
                figure.map_or_else(assert_names_a_message, |file| assert!(!file.bytes.is_empty()));
            }
        }
    }
}
