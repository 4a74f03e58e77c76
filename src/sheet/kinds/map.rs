//! `map`: every position of the six-point game, for a pupil to join with its moves.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::{
    canvas::{Drawing, Ink, Style, Text, Xy},
    figure::network::{Network, NetworkPicture, Occupancy, View, line_width},
    game::{Board, Colour, Position, Rules, Size},
    options::Options,
    problem::{Problem, Problems},
    sheet::{
        design::{Booklet, Design},
        elements::{BODY, numbered_list},
        pages::Heading,
        request::SheetRequest,
    },
    words::{Conjunction, Phrase, Words},
};

const LOOP_RADIUS: f32 = 10.0;
const BADGE_RADIUS: f32 = 9.5;
/// The share of the way to the nearest board that a board's circle may take.
const BOARD_SHARE: f32 = 0.37;

pub const MAP: Design = Design {
    title: |_, words| words.sheet_map_title(),
    about: Words::sheet_map_about,
    draw,
    check,
    keys_without_effect: &["points"],
    default_size: Size::SIX,
    copies: Words::sheet_unit_each_pair,
    has_answer_key: true,
    ..Design::DEFAULT
};

fn check(request: &SheetRequest, options: &mut Options) {
    if request.size != Size::SIX {
        let problem = Problem::new("a `map` sheet is only for 6 points");
        options.refuse("points", problem.help("give `points: 6`, or make a `network` sheet"));
    }
}

fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    let words = booklet.words;
    let map = Map::new(booklet)?;
    let start = map.find(Board::opening(booklet.request.size));
    let is_given = |line: &Line| line.from == start || line.to == start;
    let given = map.lines.iter().copied().filter(is_given).collect_vec();

    let steps = vec![
        words.sheet_map_step_move(),
        words.sheet_map_step_join(),
        words.sheet_map_step_finish(start + 1, map.lines.len() - given.len()),
    ];
    let preface = Some(numbered_list(steps, booklet.pages.room.x, words));
    let heading = Heading { preface, ..Heading::worksheet(words.sheet_map_task(map.boards.len())) };
    let key = Heading::answer_key(Phrase::sentences([words.sheet_map_key(), map.endings(booklet)]));
    for (heading, lines) in [(heading, &given), (key, &map.lines)] {
        let picture = map.draw(booklet, lines, booklet.pages.room_under(&heading));
        booklet.pages.add(&heading, picture);
    }
    Ok(())
}

struct Map {
    /// In reading order, each with its place as a share of the width and of the height.
    boards: Vec<(Board, Xy)>,
    lines: Vec<Line>,
}

/// A move between two of the boards, and usually the move back too.
#[derive(Clone, Copy)]
struct Line {
    from: usize,
    to: usize,
    mover: Colour,
    is_one_way: bool,
}

impl Map {
    fn new(booklet: &Booklet) -> Result<Self, Problem> {
        let network = Network::new(View::Classes, &booklet.solution())?;
        let placed = NetworkPicture::new(&network, booklet.words).plan().nodes;
        let nodes = || network.graph.node_indices();
        let (low, high) = Xy::bounds(nodes().map(|node| placed.place(node)));
        let to_shares = Xy::new(1.0 / (high.x - low.x), 1.0 / (high.y - low.y));
        let place = |node| (placed.place(node) - low).stretched(to_shares);
        let boards = nodes()
            .map(|node| (network.graph[node].position.board(), place(node)))
            .sorted_by_key(|(_, place)| [place.y, place.x].map(|share| (share * 100.0) as u8))
            .collect_vec();
        let mut map = Self { boards, lines: Vec::new() };
        map.lines = map.every_line(booklet.request.rules);
        Ok(map)
    }

    fn find(&self, wanted: Board) -> usize {
        let is_wanted = |(board, _): &(Board, Xy)| board.canonical() == wanted.canonical();
        self.boards.iter().position(is_wanted).expect("the map has every class")
    }

    fn every_line(&self, rules: Rules) -> Vec<Line> {
        let mut lines = Vec::new();
        for mover in Colour::BOTH {
            let mut moves = BTreeSet::new();
            for (from, &(board, _)) in self.boards.iter().enumerate() {
                let results = Position::new(board, mover, rules).moves();
                moves.extend(results.map(|(_, next)| (from, self.find(next.board()))));
            }
            for &(from, to) in &moves {
                let is_one_way = !moves.contains(&(to, from));
                if from <= to || is_one_way {
                    lines.push(Line { from, to, mover, is_one_way });
                }
            }
        }
        lines
    }

    /// Says at which boards each player cannot move.
    fn endings(&self, booklet: &Booklet) -> Phrase {
        let words = booklet.words;
        let mut sentences = Vec::new();
        for (number, &(board, _)) in (1_usize..).zip(&self.boards) {
            for mover in Colour::BOTH {
                if Position::new(board, mover, booklet.request.rules).is_stalemate() {
                    sentences.push(words.sheet_map_ending(number, words.player(mover)));
                }
            }
        }
        Phrase::sentences(sentences)
    }

    fn draw(&self, booklet: &Booklet, lines: &[Line], room: Xy) -> Drawing {
        let (centres, radius) = self.fit(room);
        let mut picture = Drawing::new(room);
        let mut occupancy = self.occupancy(&centres, radius);
        // The clearest place for a circle of some radius, at a distance from a board's centre.
        let mut place_beside = |centre: Xy, distance: f32, own_radius: f32| {
            let ways = (0..16_u8).map(|step| Xy::on_dial(f32::from(step) / 16.0));
            let places = ways.map(|way| centre + way * distance).collect();
            occupancy.claim(places, Xy::new(own_radius, own_radius) * 2.0, centre)
        };
        let mut loops = vec![Xy::default(); centres.len()];
        for board in self.lines.iter().filter(|it| it.from == it.to).map(|it| it.from).unique() {
            loops[board] = place_beside(centres[board], radius + LOOP_RADIUS * 0.5, LOOP_RADIUS);
        }
        for line in lines {
            let style = Style::line(Ink::Text, line_width(line.mover) * 1.2);
            let (from, to) = (centres[line.from], centres[line.to]);
            let along = (to - from).unit() * radius;
            if line.from == line.to {
                picture.circle(loops[line.from], LOOP_RADIUS, style);
            } else if line.is_one_way {
                picture.arrow([from + along, to - along], 12.0, style);
            } else {
                picture.line([from + along, to - along], style);
            }
        }
        for (index, &(board, _)) in self.boards.iter().enumerate() {
            let centre = centres[index];
            let edge = Style::line(Ink::Muted, 0.6).filled(Ink::Paper);
            picture.circle(centre, radius, edge);
            let half = Xy::new(radius, radius) * 0.97;
            picture.fit(booklet.look().draw(board, booklet.words), centre - half, half * 2.0);
            let badge = place_beside(centre, radius + BADGE_RADIUS * 0.6, BADGE_RADIUS);
            picture.circle(badge, BADGE_RADIUS, edge);
            picture.text(Text::centred(booklet.words.number(index + 1), badge, BODY).bold());
        }
        Drawing { description: self.describe(lines, booklet.words), ..picture }
    }

    /// The centre of each board, and the largest radius that leaves room for the lines.
    fn fit(&self, room: Xy) -> (Vec<Xy>, f32) {
        let centres = |radius: f32| {
            let margin = Xy::new(1.0, 1.0) * (radius + 1.6 * LOOP_RADIUS);
            let spread = room - margin * 2.0;
            self.boards.iter().map(|(_, place)| margin + place.stretched(spread)).collect_vec()
        };
        let fits = |&radius: &f32| {
            let mut pairs = centres(radius).into_iter().array_combinations();
            pairs.all(|[one, other]| (one - other).length() * BOARD_SHARE >= radius)
        };
        let radius = (10..60_u8).rev().map(f32::from).find(fits).unwrap_or(10.0);
        (centres(radius), radius)
    }

    /// Every board and line, drawn or not, so that a sheet and its key place their numbers alike.
    fn occupancy(&self, centres: &[Xy], radius: f32) -> Occupancy {
        let mut occupancy = Occupancy::default();
        for &centre in centres {
            occupancy.add_box(centre, Xy::new(radius, radius) * 2.0);
            occupancy.keep_in_picture(centre, Xy::new(radius, radius) * 4.0);
        }
        for line in &self.lines {
            occupancy.add_line([centres[line.from], centres[line.to]]);
        }
        occupancy
    }

    /// Alternative text that is enough to do the exercise from: every line drawn, and every board.
    fn describe(&self, lines: &[Line], words: &Words) -> Phrase {
        let [heavy, light] = Colour::BOTH.map(|mover| {
            let own = lines.iter().filter(|line| line.mover == mover);
            let ends = own.map(|line| words.sheet_network_alt_line(line.from + 1, line.to + 1));
            words.list(ends, Conjunction::And)
        });
        let boards = (1_usize..).zip(&self.boards);
        let boards = boards.map(|(number, &(board, _))| {
            words.sheet_network_alt_board(number, words.counters(board))
        });
        let whole = [words.sheet_network_alt(self.boards.len()), words.sheet_map_alt(heavy, light)];
        Phrase::sentences(whole.into_iter().chain(boards))
    }
}
