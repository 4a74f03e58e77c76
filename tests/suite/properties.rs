use std::collections::BTreeSet;

use mutorere::{
    game::{Position, Rules, Size},
    notation::{name, parse_move, parse_position, slug},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn positions() -> impl Strategy<Value = Position> {
    let cells = |each| [vec!['B'; each], vec!['W'; each], vec!['.']].concat();
    let boards = prop_oneof![Just(4), 2..=14usize]
        .prop_flat_map(move |each| Just(cells(each)).prop_shuffle());
    (boards, select(&["", "~"]), select(Rules::ALL), 0..6u32).prop_map(
        |(mut cells, mover, rules, ply)| {
            cells.insert(cells.len() - 1, '/');
            parse_position(&format!("{mover}{}", String::from_iter(cells)), rules)
                .unwrap()
                .at_ply(ply)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(46),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn symmetry_commutes_with_moving(position in positions()) {
        let after = |board| {
            let moves = Position::new(board, position.mover(), position.rules()).moves();
            moves.map(|(_, next)| next.board())
        };
        for (index, turned) in position.board().orientations().enumerate() {
            let moved_first: BTreeSet<_> = after(position.board()).filter_map(|board| board.orientations().nth(index)).collect();
            prop_assert_eq!(moved_first, after(turned).collect());
        }
    }

    #[test]
    fn colour_swap_commutes_with_moving(position in positions()) {
        let moved_first: Vec<_> = position.moves().map(|(step, next)| (step, next.complement())).collect();
        prop_assert_eq!(moved_first, position.complement().moves().collect::<Vec<_>>());
    }

    #[test]
    fn the_canonical_board_is_the_spelling_that_sorts_first(position in positions()) {
        let first = position.board().orientations().map(|board| board.to_string()).min();
        prop_assert_eq!(Some(position.board().canonical().to_string()), first);
    }

    #[test]
    fn names_and_slugs_round_trip(position in positions()) {
        for text in [name(position), slug(position), format!(" {} ", name(position).to_lowercase())] {
            let read = parse_position(&text, position.rules()).unwrap();
            prop_assert_eq!(read.board().canonical(), position.board().canonical());
            prop_assert_eq!(read.mover(), position.mover());
        }
    }

    #[test]
    fn moves_round_trip_and_can_be_played(position in positions()) {
        for (step, next) in position.moves() {
            prop_assert_eq!(parse_move(&step.to_string(), position.board().size()), Ok(step));
            prop_assert_eq!(position.play(step), Ok(next));
        }
    }

    #[test]
    fn any_text_is_a_position_or_an_error(text in prop_oneof![any::<String>(), "[~BWbw./*ā -]{0,12}", "~?[BW.]{0,40}/[BW.]?"]) {
        match parse_position(&text, Rules::Jelliss) {
            Ok(position) => prop_assert!(parse_position(&name(position), Rules::Jelliss).is_ok()),
            Err(error) => prop_assert!(error.to_string().contains('`')),
        }
    }

    #[test]
    fn any_text_is_a_move_or_an_error(text in prop_oneof![any::<String>(), "[0-9cCā–+-]{0,5}"]) {
        match parse_move(&text, Size::EIGHT) {
            Ok(step) => prop_assert_eq!(parse_move(&step.to_string(), Size::EIGHT), Ok(step)),
            Err(error) => prop_assert!(error.to_string().contains("is not a move")),
        }
    }
}
