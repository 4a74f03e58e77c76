//! `symmetry`: "Same or different?", about two boards that may be one board turned or flipped.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;

use super::questions::add_exercises;
use crate::{
    canvas::{
        Drawing, Ink, Role, Style, Xy, centred, column, label, level_row, paragraph, plain, row,
        space,
    },
    figure::BoardLook,
    game::{Board, Point, Size, Symmetry},
    problem::Problems,
    sheet::{
        deal::different_deals,
        design::{Booklet, Design, Grid, TileEdge, has_room_for_boards, lists_by_version},
        elements::{BODY, SMALL, column_width, subtitle},
        pages::Heading,
        request::Part,
    },
    shuffle::shuffle,
    words::{Phrase, Words},
};

const DEFAULT_PAIRS: usize = 8;
const GRID: Grid = Grid { default_per_page: DEFAULT_PAIRS, shape: 2.0, edge: TileEdge::Boxed };

pub const SYMMETRY: Design = Design {
    title: |_, words| words.sheet_symmetry_title(),
    about: Words::sheet_symmetry_about,
    draw,
    special_keys: &["count", "per_page", "versions"],
    keys_without_effect: &["players"],
    has_answer_key: true,
    ..Design::DEFAULT
};

fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    let request = booklet.request;
    let count = request.count.unwrap_or(DEFAULT_PAIRS);
    let versions = different_deals(request, |seed| deal_pairs(request.size, count, seed))?;
    let task = booklet.words.sheet_symmetry_task();
    add_exercises(booklet, GRID, &versions, task, example, tile(Part::Questions));
    draw_key(booklet, &versions);
    Ok(())
}

fn draw_key(booklet: &mut Booklet, versions: &[Vec<Pair>]) {
    let is_single = booklet.request.versions.is_none();
    let has_boards = is_single || has_room_for_boards(versions);
    let mut notes = vec![booklet.words.sheet_symmetry_key()];
    if has_boards {
        notes.push(booklet.words.sheet_symmetry_key_squares());
    }
    let heading = Heading::answer_key(Phrase::sentences(notes));
    if is_single {
        booklet.grid(heading, GRID, &versions[0], None, tile(Part::Key));
    } else {
        lists_by_version(booklet, &heading, versions, |booklet, number, &pair, width| {
            listed_answer(booklet, number, pair, has_boards, width)
        });
    }
}

/// Draws a numbered pair with two answers to choose between or, for the key, with its answer.
fn tile(part: Part) -> impl Fn(&Booklet, usize, &Pair, Xy) -> Drawing {
    move |booklet, number, &pair, room| {
        let words = booklet.words;
        let number = label(subtitle(words.sheet_item(number)), room.x);
        let width = room.x - 2.0 * number.size.x;
        let (below, ringed) = if part == Part::Key {
            (label(plain(answer(pair, words), 10.0), width), pair.best_match().1)
        } else {
            (choices(words, width, false), Vec::new())
        };
        let below = centred(below, Xy::new(width, 0.0));
        let room = Xy::new(width, room.y - below.size.y);
        let boards = centred(boards(booklet, pair, ringed, room), room);
        let margin = space(number.size.x, 0.0);
        row([number, column([boards, below], 0.0), margin], 0.0)
    }
}

fn listed_answer(
    booklet: &Booklet,
    number: usize,
    pair: Pair,
    has_boards: bool,
    width: f32,
) -> Drawing {
    let number = label(plain(booklet.words.sheet_item(number), SMALL).bold(), width);
    let room = Xy::new(width * 0.55, 70.0);
    let boards =
        has_boards.then(|| centred(boards(booklet, pair, pair.best_match().1, room), room));
    let before = level_row([number].into_iter().chain(boards), 5.0);
    let answer = paragraph(plain(answer(pair, booklet.words), SMALL), width - before.size.x - 5.0);
    if has_boards { level_row([before, answer], 5.0) } else { row([before, answer], 5.0) }
}

fn boards(booklet: &Booklet, pair: Pair, ringed: Vec<Point>, room: Xy) -> Drawing {
    const GAP: f32 = 14.0;
    let width = booklet.board_width(Xy::new(column_width(room.x, 2, GAP), room.y));
    let left = booklet.board(&booklet.look(), pair.left, width);
    let right = booklet.board(&BoardLook { ringed, ..booklet.look() }, pair.right, width);
    row([left, right], GAP).grouped(Role::NeverMirrored)
}

/// The two answers to choose between.
fn choices(words: &Words, width: f32, is_same_circled: bool) -> Drawing {
    let [mut same, different] = [words.sheet_symmetry_same(), words.sheet_symmetry_different()]
        .map(|answer| label(plain(answer, BODY), width / 2.0 - 14.0));
    if is_same_circled {
        let margin = Xy::new(6.0, 1.0);
        same.rounded_box(margin * -1.0, same.size + margin * 2.0, 8.0, Style::line(Ink::Text, 1.2));
    }
    level_row([same, label(plain("/", BODY), width), different], 10.0)
}

/// The board after the first move, turned in a way that is not on the sheet if there is one.
fn example(booklet: &Booklet, pairs: &[Pair]) -> Option<Drawing> {
    const ROOM: Xy = Xy::new(150.0, 62.0);
    let size = booklet.request.size;
    let words = booklet.words;
    let left = Board::opening(size).swapping(Point::Rim(1), Point::Centre);
    let turned = |steps| Pair { left, right: Symmetry { flipped: false, steps }.apply(left) };
    let steps = (2..size.points()).min_by_key(|&steps| pairs.contains(&turned(steps)))?;
    let pictures = [boards(booklet, turned(steps), Vec::new(), ROOM), choices(words, ROOM.x, true)];
    let pictures = column(pictures.map(|block| centred(block, Xy::new(ROOM.x, 0.0))), 2.0);
    let explanation = [words.sheet_symmetry_example(steps), words.sheet_symmetry_tip()];
    Some(booklet.example(pictures, Phrase::sentences(explanation)))
}

fn answer(pair: Pair, words: &Words) -> Phrase {
    let (Symmetry { flipped, steps }, differing) = pair.best_match();
    match (differing.is_empty(), flipped) {
        (false, _) => words.sheet_symmetry_unlike(),
        (true, false) => words.sheet_symmetry_turned(steps),
        (true, true) => words.sheet_symmetry_flipped(steps),
    }
}

// Dealing the pairs. A printed key must stay right, so what a seed deals must never change.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pair {
    left: Board,
    right: Board,
}

impl Pair {
    /// The simplest symmetry that brings the left board nearest to the right one, and the points
    /// at which they then still differ.
    fn best_match(self) -> (Symmetry, Vec<Point>) {
        let size = self.left.size();
        let attempts = Symmetry::all(size).map(|symmetry| {
            let moved = symmetry.apply(self.left);
            let differing =
                size.all_points().filter(|&point| moved.at(point) != self.right.at(point));
            (symmetry, differing.collect_vec())
        });
        attempts.min_by_key(|(_, differing)| differing.len()).expect("there are symmetries")
    }
}

#[derive(Clone, Copy)]
enum Relation {
    Turned,
    Flipped,
    NearMiss,
}

/// Deals pairs of which half are near misses, a quarter turned and a quarter flipped.
fn deal_pairs(size: Size, count: usize, seed: u64) -> Vec<Pair> {
    use Relation::{Flipped, NearMiss, Turned};
    let mut random = Rng::with_seed(seed);
    let mut relations =
        [Turned, NearMiss, Flipped, NearMiss].into_iter().cycle().take(count).collect_vec();
    shuffle(&mut relations, &mut random);
    let mut used = HashSet::new();
    let fresh_pair = |relation| {
        // The smallest boards run out of pairs, and must then repeat some.
        let mut tries_left = 100;
        loop {
            let Some(pair) = try_pair(size, relation, &mut random) else { continue };
            tries_left -= 1;
            if used.insert(pair) || tries_left == 0 {
                return pair;
            }
        }
    };
    relations.into_iter().map(fresh_pair).collect()
}

/// A random pair, unless by chance it does not have the relation that is wanted.
fn try_pair(size: Size, relation: Relation, random: &mut Rng) -> Option<Pair> {
    let mut points = size.all_points().collect_vec();
    shuffle(&mut points, random);
    let white = points[1..=size.counters().into()].iter().map(|&point| size.bit(point)).sum();
    let left = Board::from_masks(size, white, size.bit(points[0]));

    let number = random.u8(1..=size.points());
    let (flipped, altered) = match relation {
        Relation::Turned => (false, left),
        Relation::Flipped => (true, left),
        Relation::NearMiss => (
            random.bool(),
            left.swapping(Point::Rim(number), Point::Rim(number % size.points() + 1)),
        ),
    };
    let right = Symmetry { flipped, steps: random.u8(..size.points()) }.apply(altered);
    let pair = Pair { left, right };
    let (symmetry, differing) = pair.best_match();
    let fits = match relation {
        Relation::Turned => left != right,
        Relation::Flipped => symmetry.flipped,
        Relation::NearMiss => !differing.is_empty(),
    };
    fits.then_some(pair)
}
