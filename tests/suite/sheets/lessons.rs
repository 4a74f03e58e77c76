//! Does the lessons' exercises as a class would.

use std::{collections::BTreeSet, sync::LazyLock};

use indexmap::IndexSet;
use itertools::Itertools;
use mutorere::{game::Size, notation::parse_move};

use super::*;

#[test]
fn every_move_on_the_map_leads_to_a_board_on_it_and_is_a_line_in_the_key() {
    let key = sheet("map --part key");
    let shown = boards(&key);
    assert_eq!(shown.iter().map(|board| board.canonical()).unique().count(), 15);
    assert_eq!(shown, boards(&sheet("map --part questions")));
    let number = |board: Board| {
        shown.iter().position(|other| other.canonical() == board.canonical()).unwrap() + 1
    };
    for (mover, label) in [(Colour::Black, "Thick lines: "), (Colour::White, "Thin lines: ")] {
        let mut moves = BTreeSet::new();
        for &board in &shown {
            for (_, next) in Position::new(board, mover, Rules::Jelliss).moves() {
                let [from, to] = [board, next.board()].map(number);
                moves.insert((from.min(to), from.max(to)));
            }
        }
        let description = figures(&key).concat();
        let list = description.split_once(label).unwrap().1.split('.').next().unwrap();
        let ends = list.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok());
        let lines = ends.tuples().map(|(from, to)| (from.min(to), from.max(to)));
        assert_eq!(lines.collect::<BTreeSet<_>>(), moves);
    }
    run("sheet map --points 8").fails(&["only for 6 points"]);
}

#[test]
#[ignore = "needs poppler"]
fn network_cards_say_where_colours_swap() {
    // A, B, D, E, F and G are their own complements, and both pages explain the mark.
    let cards = pages(&sheet("cards --set network")).concat();
    assert_eq!(cards.matches("colours may swap").count(), 6 + 2);
}

#[test]
#[ignore = "needs poppler"]
fn each_puzzle_asks_why_and_the_keys_reason_can_be_played_out() {
    assert_eq!(pages(&sheet("puzzles"))[0].matches("Why?").count(), 6);
    let key = pages(&sheet("puzzles --count 11 --part key")).join(" ");
    for (puzzle, entry) in puzzles("--count 11").iter().zip_eq(key.split("Why? ").skip(1)) {
        let (reason, ending) = entry.split_once("Now ").unwrap();
        let start = position(word(&puzzle["position"]));
        let mut here = start;
        for sentence in reason.split('.').filter(|sentence| sentence.contains('-')) {
            let step = sentence.rsplit(' ').next().unwrap();
            assert_has(sentence, &[&format!("{:?}", here.mover())]);
            assert!(!sentence.contains("can only") || here.moves().count() == 1, "{reason}");
            here = here.play(parse_move(step, Size::EIGHT).unwrap()).unwrap();
        }
        assert!(here.is_stalemate() && ending.starts_with(&format!("{:?} cannot", here.mover())));
        assert_eq!(here.mover() != start.mover(), puzzle["goal"] == "win", "{reason}");
    }
}

#[test]
fn the_shortest_game_in_lesson_4_can_be_followed_on_the_map() {
    let page = std::fs::read_to_string(repository("content/teachers.md")).unwrap();
    let route = page.split_once("through positions ").unwrap().1.lines().next().unwrap();
    let shown = boards(&sheet("map --part questions"));
    let route = route.matches(char::is_numeric).map(|it| shown[it.parse::<usize>().unwrap() - 1]);
    let route = route.map(Board::canonical).collect_vec();
    let mut here = Position::start(Size::new(6).unwrap(), Rules::Jelliss);
    assert_eq!((route.len(), route[0]), (7, here.board().canonical()));
    for &board in &route[1..] {
        here = here.moves().find(|(_, next)| next.board().canonical() == board).unwrap().1;
    }
    assert!(here.is_stalemate());
}

#[test]
#[ignore = "needs poppler"]
fn the_hunts_key_tells_all_eight_positions_apart() {
    let key = pages(&sheet("hunt --part key")).concat().replace(',', "");
    let words = key.split_once("number of groups.").unwrap().1.split(' ').tuple_windows();
    let groups = words.filter_map(|(count, colour)| match colour {
        "black" | "white" => Some(colour[..1].to_uppercase().repeat(count.parse().ok()?)),
        _ => None,
    });
    let rims = groups.collect::<String>().into_bytes();
    let names = rims.chunks(8).map(|rim| class_name(position(&format!("{}/.", text(rim))).board()));
    assert_eq!(names.sorted().join(" "), "A B C C* D E F G");
}

/// For each position that play can reach, the indices of those that follow it. The start is first.
static FOLLOWERS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let mut found = IndexSet::from([Position::start(Size::EIGHT, Rules::Jelliss)]);
    let mut followers = Vec::new();
    while let Some(&here) = found.get_index(followers.len()) {
        followers.push(here.moves().map(|(_, next)| found.insert_full(next).0).collect());
    }
    followers
});

/// How many moves one game takes, if a die chooses them.
fn random_game(die: &mut fastrand::Rng) -> usize {
    std::iter::successors(Some(0), |&here| die.choice(&FOLLOWERS[here]).copied()).count() - 1
}

/// The notes of lesson 5 report this simulation.
#[test]
fn nine_classes_in_ten_finish_their_random_games_in_time() {
    const SECONDS_A_MOVE: usize = 6;
    const SECONDS_TO_SET_UP: usize = 20;
    const CLASSES: usize = 400;
    let mut die = fastrand::Rng::with_seed(1);
    let mut games = 0;
    let mut seconds_for_pair = || {
        let mut seconds = 0;
        for _ in 0..4 {
            if seconds < 15 * 60 {
                seconds += SECONDS_TO_SET_UP + SECONDS_A_MOVE * random_game(&mut die);
                games += 1;
            }
        }
        seconds
    };
    let slowest = (0..CLASSES).map(|_| (0..15).map(|_| seconds_for_pair()).max().unwrap());
    let in_time = slowest.filter(|&seconds| seconds <= 40 * 60).count();
    assert!(in_time * 10 > CLASSES * 9, "{in_time}");
    assert!((45..=55).contains(&(games / CLASSES)), "{games}");
}

#[test]
#[ignore = "needs poppler"]
fn the_chart_of_random_games_has_a_key_that_a_simulation_agrees_with() {
    let all = pages(&sheet("chance"));
    assert_has(&all[0], &["Die shows 1", "no need to agree to a draw"]);
    assert_has(&all[1], &["Pair", "bar chart", "more than 100"]);
    let mut die = fastrand::Rng::with_seed(2);
    let lengths = (0..10_000).map(|_| random_game(&mut die));
    let bars = lengths.counts_by(|moves| ((moves - 1) / 20).min(5));
    let table = all[2].split_once("on average").unwrap().1;
    let labels = ["1 to 20", "21 to 40", "41 to 60", "61 to 80", "81 to 100", "more than 100"];
    for (bar, label) in labels.into_iter().enumerate() {
        let printed = table.split_once(label).unwrap().1.split_whitespace().next().unwrap();
        assert!((printed.parse::<usize>().unwrap() * 100).abs_diff(bars[&bar]) < 200, "{label}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_page_of_counters_is_less_than_a_tenth_ink() {
    let pixels = tool("pdftoppm -gray -r 100", &sheet("counters"));
    let ink: usize = pixels.iter().map(|&level| usize::from(255 - level)).sum();
    assert!(ink * 10 < pixels.len() * 255, "{ink}");
}
