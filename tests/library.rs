//! The crate as another program sees it. CI runs this under each set of features.

use std::fmt::Debug;

use mutorere::{
    analysis::{Census, Choice, SearchTooLarge, Solution, Value},
    game::{Board, Colour, IllegalMove, Move, Point, Position, Rules, Size},
    notation::ParseError,
};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Name, value and plies, from a separate solver.
fn reference_states() -> Vec<(Position, Value)> {
    let rows = include_str!("data/states.csv").lines().skip(1);
    let state = |row: &str| match row.split(',').collect::<Vec<_>>()[..] {
        [name, _, "win", plies, ..] => (position(name), Value::Win(plies.parse().unwrap())),
        [name, _, "loss", plies, ..] => (position(name), Value::Loss(plies.parse().unwrap())),
        [name, _, "draw", ..] => (position(name), Value::Draw),
        _ => panic!("{row}"),
    };
    rows.map(state).collect()
}

#[test]
fn the_best_choice_has_the_value_of_its_position() {
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    for (state, value) in reference_states() {
        let best = solution.choices(state).map(|choice| choice.value).max();
        assert_eq!(best.unwrap_or(Value::Loss(0)), value, "{state}");
        for choice in solution.choices(state) {
            assert_eq!(state.play(choice.step), Ok(choice.next));
        }
    }
}

#[test]
fn best_play_ends_the_game_in_as_many_plies_as_the_value_says() {
    let solution = Solution::new(Size::EIGHT, Rules::Jelliss);
    for (state, value) in reference_states() {
        let line = solution.best_play(state);
        assert_eq!(line.len(), value.plies().unwrap_or(0), "{state}");
        let end = line.iter().fold(state, |here, choice| here.play(choice.step).unwrap());
        assert_eq!(end.is_stalemate(), value != Value::Draw, "{state}");
    }
}

#[test]
fn values_print_as_they_are_written() {
    assert_eq!(position("h-star-w").to_string(), "~H*");
    assert_eq!(format!("{:#}", position("h-star-w")), "~.WWWBBBB/W");
    assert_eq!(format!("{:>5}|{:<3}|", position("H*"), Size::EIGHT), "   H*|8  |");
    let values = [Value::Win(1), Value::Draw, Value::Loss(4)].map(|value| value.to_string());
    assert_eq!(values, ["win in 1 ply", "draw", "loss in 4 plies"]);
}

#[test]
fn a_numbered_rule_set_carries_its_number() {
    assert!(matches!(Rules::first(10), Some(Rules::First { plies: 10, .. })));
    assert_eq!(Rules::first(200).unwrap().to_string(), "first-200");
    assert_eq!(Rules::first(201), None);
}

#[test]
fn what_is_printed_can_be_parsed_again() {
    for &rules in Rules::ALL {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    for size in (4..=28).filter_map(Size::new) {
        assert_eq!(size.to_string().parse(), Ok(size));
        for (step, next) in Position::start(size, Rules::Jelliss).moves() {
            assert_eq!(step.to_string().parse(), Ok(step));
            assert_eq!(step.from.to_string().parse(), Ok(step.from));
            assert_eq!(next.board().to_string().parse(), Ok(next.board()));
            assert_eq!(next.mover().to_string().parse(), Ok(next.mover()));
            assert_eq!(format!("{next:#}").parse(), Ok(next));
        }
    }
    assert_eq!("One-Each".parse(), Ok(Rules::OneEach));
    assert_eq!("a".parse(), Ok(Board::opening(Size::EIGHT)));
    assert_eq!("4c".parse(), Ok(Move { from: Point::Rim(4), to: Point::Centre }));
}

#[test]
fn text_that_cannot_be_parsed_says_why() {
    fn error<T: std::str::FromStr<Err = ParseError> + Debug>(text: &str) -> String {
        text.parse::<T>().unwrap_err().to_string()
    }
    assert_eq!(error::<Rules>("asher"), "there is no rule set `asher`");
    assert_eq!(error::<Size>("7"), "a board cannot have `7` points");
    assert_eq!(error::<Point>("0"), "there is no point `0`");
    assert!(error::<Board>("BBBBBWWW/.").contains("not 5 black and 3 white"));
    assert!(error::<Board>("~H").contains("no side to move"));
    assert!(error::<Move>("4 to c").contains("is not a move"));
}

#[test]
fn every_public_type_can_be_debugged_and_shared_between_threads() {
    fn is_ordinary<T: Debug + Send + Sync + 'static>() {}
    is_ordinary::<(Board, Colour, IllegalMove, Move, Point, Position, Rules, Size)>();
    is_ordinary::<(Census, Choice, SearchTooLarge, Solution, Value, ParseError)>();
    // A solution says which game it is of, and leaves out its tables.
    let solution = format!("{:?}", Solution::new(Size::EIGHT, Rules::Free));
    assert!(solution.contains('8') && solution.contains("Free") && solution.len() < 80);
}

#[cfg(feature = "publish")]
mod publish {
    use mutorere::{
        analysis::Value,
        game::Position,
        publish::{Format, Publisher},
    };

    use super::{position, reference_states};

    fn figure(block: &str, format: Format) -> String {
        String::from_utf8(Publisher::default().figure(block, format).unwrap().bytes).unwrap()
    }

    #[test]
    fn a_sheets_answers_are_the_moves_that_keep_the_value_in_the_reference() {
        let sheet = Publisher::default().sheet("kind: puzzles\ncount: 11", Format::Json).unwrap();
        assert_eq!(sheet.warnings, [""; 0]);
        let sheet: serde_json::Value = serde_json::from_slice(&sheet.bytes).unwrap();
        let puzzles = sheet["puzzles"].as_array().unwrap();
        assert_eq!(puzzles.len(), 11);

        let reference = reference_states();
        let outcome = |position: Position| {
            let row = reference.iter().find(|(state, _)| state.to_string() == position.to_string());
            row.unwrap().1.cmp(&Value::Draw)
        };
        for puzzle in puzzles {
            let start = position(puzzle["position"].as_str().unwrap());
            let right =
                start.moves().filter(|&(_, next)| outcome(next) == outcome(start).reverse());
            let right: Vec<_> = right.map(|(step, _)| step.to_string()).collect();
            assert_eq!(puzzle["answers"], serde_json::json!(right), "{start:#}");
            assert_eq!(puzzle["goal"] == "win", outcome(start).is_gt(), "{start:#}");
        }
    }

    #[test]
    #[cfg(feature = "cli")]
    fn the_library_and_the_command_make_the_same_pdf() {
        let sheet = Publisher::default().sheet("kind: puzzles", Format::Pdf).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mutorere"));
        assert!(sheet.bytes == command.args(["sheet", "puzzles"]).output().unwrap().stdout);
    }

    /// Jelliss's article letters 27 positions, and gives the shortest game. Only the two end
    /// counters can open. The 46 classes are in OEIS A005655.
    #[test]
    fn each_kind_of_figure_is_a_picture_of_its_boards() {
        for (block, boards) in [
            ("board\nposition: A", 1),
            ("compare\n- position: H\n- position: ~H*", 2),
            ("boards\nset: lettered\nplate: true", 27),
            ("moves\nposition: A", 2),
            ("line\nline: A ~H I ~B I* ~H* Z*", 7),
            ("game\nmoves: 4-c 5-4", 3),
            ("network\nview: classes\nboards: true", 46),
        ] {
            let svg = figure(&format!("```{block}\n```\n"), Format::Svg);
            assert_eq!(svg.matches("data-board").count(), boards, "{block}");
        }
    }

    #[test]
    fn a_table_is_csv() {
        let csv = figure("```lines\nto: Z*\n```", Format::Csv);
        assert!(csv.lines().nth(1).unwrap().starts_with("A ~H I ~B I* ~H* Z*,"), "{csv}");
    }

    #[test]
    fn a_translation_is_used() {
        let publisher = Publisher::translated("fr", "\u{FEFF}player-black = Noir\r\n").unwrap();
        let svg = publisher.figure("```board\r\nposition: A\r\n```", Format::Svg).unwrap().bytes;
        let svg = String::from_utf8(svg).unwrap();
        assert!(svg.contains("Noir to move") && svg.contains("lang=\"fr\""));
    }

    #[test]
    fn errors_and_warnings_name_their_places() {
        let publisher = Publisher::default();
        let error = |block, format| publisher.figure(block, format).unwrap_err().to_string();
        assert!(error("\n```board\nposition: H**\n```", Format::Svg).contains("figure:3:11"));
        assert!(error("```bord\n```", Format::Svg).contains("did you mean `board`?"));
        assert!(error("position: A", Format::Svg).contains("not a fenced block"));
        assert!(error("```table\nof: values\n```", Format::Png).contains("choose csv"));
        assert!(error("```board\nposition: A\n```", Format::Dot).contains("choose svg"));
        let error = publisher.sheet("kind: puzzles\ncount: 0", Format::Pdf).unwrap_err();
        assert!(error.to_string().contains("sheet:2:8"));
        let warned = publisher.sheet("kind: board\nply: 2", Format::Pdf).unwrap();
        assert!(warned.warnings[0].contains("sheet:2:6"));
        assert!(Publisher::translated("en", "to-move = { $nobody }").is_err());
        let publisher = Publisher::translated("en", "no-such-message = x").unwrap();
        let warned = publisher.figure("```board\nposition: A\n```", Format::Svg).unwrap();
        assert!(warned.warnings[0].contains("words.ftl:1:1"));
    }
}
