//! Does each exercise from the boards on its sheet, and marks it from the key.

use std::collections::BTreeSet;

use itertools::Itertools;
use mutorere::{
    game::{Colour, Position, Rules},
    notation::parse_move,
};

use super::*;

/// Two boards stand in a worked example.
const EXAMPLE: usize = 2;

fn key_text(arguments: &str) -> String {
    pages(&sheet(&format!("{arguments} --part key"))).join(" ")
}

#[test]
fn a_puzzle_sheet_shows_an_example_that_gives_none_away_and_then_the_puzzles_dealt() {
    for (options, moves) in [
        ("--level easy", 1),
        ("--level medium", 3),
        ("--level hard --seed 2", 5),
        ("--level hard --points 10", 5),
        ("--count 11", 1),
        ("--rules ascher", 1),
        ("--points 6", 1),
    ] {
        let shown = boards(&sheet(&format!("puzzles {options} --part questions")));
        let dealt = puzzles(options);
        let dealt = dealt.iter().map(|puzzle| position(word(&puzzle["position"])).board());
        let (example, set) = shown.split_at(moves + 1);
        assert_eq!(set, dealt.collect_vec());
        let basic = |board: &Board| board.canonical().min(board.complement().canonical());
        assert!(!set.iter().map(basic).contains(&basic(&example[0])), "{options}");
        let wins = |mover| {
            let start = Position::new(example[0], mover, Rules::Jelliss);
            let end = example[1..].iter().try_fold(start, |here, &board| {
                here.moves().map(|(_, next)| next).find(|next| next.board() == board)
            });
            end.is_some_and(Position::is_stalemate)
        };
        assert!(wins(Colour::Black) || wins(Colour::White));
    }
}

#[test]
#[ignore = "needs poppler"]
fn each_line_in_a_puzzle_key_ends_as_it_says() {
    for options in ["--count 22", "--versions 3 --level hard"] {
        let key = key_text(&format!("puzzles {options}"));
        for (puzzle, entry) in puzzles(options).iter().zip_eq(key.split("Answer: ").skip(1)) {
            let start = position(word(&puzzle["position"]));
            let answers = items(&puzzle["answers"]).iter().map(word).join(" or ");
            let reasons = entry.strip_prefix(&answers).unwrap();
            for sentence in reasons.split_inclusive('.').take(start.moves().count()) {
                let steps = sentence.split([' ', ',', '.']).filter(|word| word.contains('-'));
                let end = steps.fold(start, |here, step| {
                    here.play(parse_move(step, start.board().size()).unwrap()).unwrap()
                });
                let loser = end.is_stalemate().then(|| end.mover());
                assert_ne!(end, start);
                assert_eq!(loser == Some(start.mover()), sentence.contains("loses"), "{sentence}");
                assert_eq!(loser == Some(start.mover().opponent()), sentence.contains("wins"));
            }
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_class_sets_key_lists_each_versions_answers() {
    let (key, dealt) = (key_text("puzzles --versions 30"), puzzles("--versions 30"));
    for (puzzles, list) in dealt.chunks(6).zip_eq(key.split("Version ").skip(1)) {
        assert!(list.starts_with(&format!("{} ", puzzles[0]["version"])));
        for (number, puzzle) in (1..).zip(puzzles) {
            let answers = items(&puzzle["answers"]).iter().map(word).join(" or ");
            assert_has(list, &[&format!(" {number}. {answers} ")]);
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_symmetry_key_is_true_of_the_boards_drawn() {
    for (options, count) in [("--count 40", 40), ("--versions 2", 8), ("--versions 5", 8)] {
        let shown = boards(&sheet(&format!("symmetry {options} --part questions")));
        assert_eq!(shown[0].canonical(), shown[1].canonical());
        let versions = shown.chunks(EXAMPLE + 2 * count).map(|boards| &boards[EXAMPLE..]);
        assert!(versions.clone().all_unique());
        let key = key_text(&format!("symmetry {options}"));
        let answers = key.split_inclusive('.').filter_map(|sentence| {
            let same = sentence.split_once("Same: ").map(|(_, action)| Some(action));
            same.or(sentence.ends_with("Different.").then_some(None))
        });
        assert_eq!(answers.clone().flatten().count() * 2, answers.clone().count());
        for ((left, right), action) in versions.flatten().tuples().zip_eq(answers) {
            assert_eq!(action.is_some(), left.canonical() == right.canonical());
            let Some(action) = action else { continue };
            let mut spelling = left.to_string().into_bytes();
            if action.contains("flip") {
                spelling[..8].reverse();
            }
            spelling[..8]
                .rotate_right(action.split(' ').find_map(|it| it.parse().ok()).unwrap_or(0));
            assert_eq!(text(&spelling), right.to_string(), "{action}");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_network_key_names_and_shows_what_the_gaps_leave_out() {
    for options in ["", "--seed 7 --count 12", "--versions 4"] {
        let shown = boards(&sheet(&format!("network {options} --part questions")));
        let (poster, mut copies) = shown.split_at(26);
        assert_eq!(boards(&sheet(&format!("network {options} --part key"))), poster);
        for answer in key_text(&format!("network {options}")).split("The gaps are ").skip(1) {
            let names = answer.split('.').next().unwrap().replace(" and", ",");
            let copy = copies.split_off(..26 - names.split(", ").count()).unwrap();
            let missing = poster.iter().filter(|board| !copy.contains(board));
            assert_eq!(missing.map(|&board| class_name(board)).sorted().join(", "), names);
        }
        assert_eq!(copies, []);
    }
}

/// Jelliss's compressed network has these nodes, and 32 solid lines and 3 dotted ones between them.
#[test]
fn string_between_the_cards_makes_the_poster() {
    let cards = boards(&sheet("cards --set network"));
    assert_eq!(
        cards.iter().map(|&card| class_name(card)).join(" "),
        "A B C D E F G H I J* K* L M N* O* P* Q R S* T U V W X Y* Z"
    );
    assert_eq!(cards, boards(&sheet("network --part key")));
    let leads = |from: Board, to: Board| {
        [Colour::Black, Colour::White].into_iter().any(|mover| {
            let mut moves = Position::new(from, mover, Rules::Jelliss).moves();
            moves.any(|(_, next)| next.board().canonical() == to.canonical())
        })
    };
    let ways = cards.iter().array_combinations().counts_by(|[&one, &other]| {
        usize::from(leads(one, other)) + usize::from(leads(other, one))
    });
    assert_eq!([ways[&2], ways[&1]], [32, 3]);
}

#[test]
fn the_hunt_has_spare_boards_and_a_key_with_every_position_once() {
    let answers: BTreeSet<_> =
        boards(&sheet("hunt --part key")).into_iter().map(class_name).collect();
    assert_eq!(answers.iter().join(" "), "A B C C* D E F G");
    assert_eq!(figures(&sheet("hunt --part questions")).len(), 12);
}

/// The ranges are the 5th and 95th percentiles of the binomial distribution.
#[test]
#[ignore = "needs poppler"]
fn the_key_to_random_games_has_the_computed_answer() {
    let jelliss = [
        "Black wins 49.4 games",
        "White wins 50.6 games",
        "48.4 moves",
        " 20 6 to 14 ",
        " 100 41 to 58 ",
    ];
    assert_has(&key_text("chance"), &jelliss);
    assert_has(&key_text("chance --rules ascher"), &["Black wins 52.1 games", "34.3 moves"]);
    let die = [
        "2 first first first second second second",
        "4 first second third fourth roll again roll again",
    ];
    assert_has(&pages(&sheet("chance"))[0], &die);
}
