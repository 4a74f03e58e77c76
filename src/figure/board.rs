//! The geometry of a board, which serves every format and the playable board too.

use std::{
    f32::consts::PI,
    hash::{Hash, Hasher},
};

use itertools::{Itertools, chain};

use crate::{
    canvas::{Drawing, Ink, Shape, Style, Text, Xy, label, level_row, plain, space},
    game::{Board, Colour, Move, Point, Position, Size},
    notation::name,
    options::BoardStyle,
    words::{Conjunction, Phrase, Words},
};

/// The radius of the tinted disc under the board. Every other length here is in proportion.
const DISC: f32 = 100.0;
const RIM: f32 = 73.0;
const NUMBER_SIZE: f32 = 14.0;
/// The room that a number takes outside the board, in ems, and how far out its centre is.
const NUMBER_ROOM: f32 = 1.3;
const NUMBER_CENTRE: f32 = 0.7;

/// A board that has yet to be drawn. A site shows the same one many times, and draws it once.
#[derive(Clone, PartialEq)]
pub struct BoardPicture {
    pub board: Board,
    pub look: BoardLook,
    /// What its description begins with.
    pub title: Phrase,
}

impl BoardPicture {
    /// A position, whose description says whose move it is.
    pub fn new(position: Position, look: BoardLook, words: &Words) -> Self {
        let title = words.board_alt_position(name(position), words.turn(position));
        Self { board: position.board(), look, title }
    }

    pub fn draw(&self, words: &Words) -> Drawing {
        Drawing { description: self.description(words), ..self.look.shapes(self.board) }
    }

    pub fn description(&self, words: &Words) -> Phrase {
        Phrase::sentences([self.title.clone(), self.look.describe(self.board, words)])
    }
}

// A look holds a length, so these cannot be derived.
impl Eq for BoardPicture {}

impl Hash for BoardPicture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}

/// How to draw a board.
#[derive(Clone, Default, PartialEq)]
pub struct BoardLook {
    pub style: BoardStyle,
    pub numbers: bool,
    /// Larger type for the numbers, for a board that will be shown small.
    pub number_size: Option<f32>,
    /// Black lines and no tinted disc, which a photocopier would turn to mud.
    pub for_photocopier: bool,
    /// A white ground for those black lines, on a page that may be dark.
    pub on_white_disc: bool,
    pub arrows: Vec<Move>,
    /// Moves to draw as arrows, with a tick on their counters.
    pub right_moves: Vec<Move>,
    /// Moves to draw as hollow arrows, with a question mark on their counters.
    pub mistakes: Vec<Move>,
    /// Moves to draw barred.
    pub forbidden: Vec<Move>,
    /// Points to draw a square around.
    pub ringed: Vec<Point>,
}

impl BoardLook {
    pub fn numbered() -> Self {
        Self { numbers: true, ..Self::default() }
    }

    /// The same look, with numbers of `type_size` once the board has been scaled to `width`.
    pub fn with_numbers_for(self, width: f32, type_size: f32) -> Self {
        let edge_when_scaled = width / 2.0 - NUMBER_ROOM * type_size;
        Self { number_size: Some(type_size * self.edge() / edge_when_scaled), ..self }
    }

    pub fn draw(&self, board: Board, words: &Words) -> Drawing {
        Drawing { description: self.describe(board, words), ..self.shapes(board) }
    }

    fn shapes(&self, board: Board) -> Drawing {
        let size = board.size();
        let radius = self.counter_radius(size);
        let mut drawing = self.lines(size);
        for point in size.all_points() {
            let (radius, style) = match board.at(point).map(Ink::of) {
                Some(ink) => (radius, Style::line(Ink::Black, radius * 0.16).filled(ink)),
                None => (radius * 1.1, Style::solid(self.ground())),
            };
            let centre = self.place(size, point);
            drawing.shapes.push(Shape::Circle { centre, radius, style, point: Some(point) });
        }
        self.cross(&mut drawing, size, board.empty_point());
        for &point in &self.ringed {
            let half = Xy::new(radius, radius) * 1.32;
            let corner = self.place(size, point) - half;
            drawing.rounded_box(corner, half * 2.0, 2.0, Style::line(Ink::Black, 2.5));
        }
        for &step in &self.arrows {
            self.arrow(&mut drawing, size, step);
        }
        for &step in &self.right_moves {
            self.right_move(&mut drawing, board, step);
        }
        for &step in &self.mistakes {
            self.mistake(&mut drawing, board, step);
        }
        for &step in &self.forbidden {
            self.barrier(&mut drawing, size, step);
        }
        Drawing { board: Some(board), ..drawing }
    }

    /// A board with an open circle at each point, for a pencil or a real counter.
    pub fn draw_blank(&self, size: Size) -> Drawing {
        let mut drawing = self.lines(size);
        let style = Style::line(self.ink(Ink::Groove), 1.2).filled(Ink::White);
        for point in size.all_points() {
            drawing.circle(self.place(size, point), self.counter_radius(size), style);
        }
        drawing
    }

    /// Where a point is. The ring is turned by half a step, which shows the opening's symmetry.
    pub fn place(&self, size: Size, point: Point) -> Xy {
        match point {
            Point::Centre => self.centre(),
            Point::Rim(number) => self.on_dial(size, f32::from(number) - 0.5, RIM * self.scale()),
        }
    }

    /// A star's counters are smaller and further in, so that its arms show beyond them.
    fn scale(&self) -> f32 {
        match self.style {
            BoardStyle::Ring => 1.0,
            BoardStyle::Star => 0.82,
        }
    }

    fn counter_radius(&self, size: Size) -> f32 {
        counter_radius(size) * self.scale().powi(2)
    }

    fn ink(&self, tinted: Ink) -> Ink {
        if self.for_photocopier { Ink::Black } else { tinted }
    }

    fn ground(&self) -> Ink {
        if self.for_photocopier { Ink::White } else { Ink::Plate }
    }

    fn number_size(&self) -> f32 {
        self.number_size.unwrap_or(NUMBER_SIZE)
    }

    /// How far out the numbers begin: past the disc or the star, or nearer if there is neither.
    fn edge(&self) -> f32 {
        if self.for_photocopier && self.style == BoardStyle::Ring { DISC - 5.0 } else { DISC }
    }

    fn centre(&self) -> Xy {
        let half =
            if self.numbers { self.edge() + self.number_size() * NUMBER_ROOM } else { DISC + 1.0 };
        Xy::new(half, half)
    }

    fn on_dial(&self, size: Size, steps: f32, radius: f32) -> Xy {
        self.centre() + Xy::on_dial(steps / f32::from(size.points())) * radius
    }

    fn lines(&self, size: Size) -> Drawing {
        let mut drawing = Drawing::new(self.centre() * 2.0);
        let groove = Style::line(self.ink(Ink::Groove), 1.6);
        let tips = (0..size.points()).map(|index| f32::from(index) + 0.5);
        if self.on_white_disc {
            drawing.circle(self.centre(), self.centre().x, Style::solid(Ink::White));
        }
        match self.style {
            BoardStyle::Ring => {
                if !self.for_photocopier {
                    drawing.circle(self.centre(), DISC, Style::solid(Ink::Plate));
                }
                drawing.circle(self.centre(), RIM, groove);
                let spokes = tips.take(size.counters().into()).map(|tip| {
                    let ends = [tip, tip + f32::from(size.counters())];
                    ends.map(|end| self.on_dial(size, end, RIM)).into()
                });
                drawing.shapes.push(Shape::Lines { runs: spokes.collect(), style: groove });
            }
            BoardStyle::Star => {
                let corners = tips.flat_map(|tip| [(tip, DISC), (tip + 0.5, DISC * 0.62)]);
                let outline = corners
                    .chain([(0.5, DISC)])
                    .map(|(steps, radius)| self.on_dial(size, steps, radius));
                drawing.line(Vec::from_iter(outline), groove.filled(self.ground()));
                drawing.circle(self.centre(), DISC * 0.24, groove);
            }
        }
        let distance = self.edge() + self.number_size() * NUMBER_CENTRE;
        for number in (1..=size.points()).filter(|_| self.numbers) {
            let centre = self.on_dial(size, f32::from(number) - 0.5, distance);
            let text = Text::centred(number.to_string(), centre, self.number_size());
            drawing.text(text.inked(self.ink(Ink::Muted)));
        }
        drawing
    }

    fn arrow(&self, drawing: &mut Drawing, size: Size, step: Move) {
        let radius = self.counter_radius(size);
        let from = self.place(size, step.from);
        let to = self.place(size, step.to);
        let along = (to - from).unit();
        // A short black arrow is easy to miss, so it starts on its counter unless a tick is there.
        let is_short = (to - from).length() < radius * 3.2;
        let starts_inside = self.for_photocopier && is_short && !self.right_moves.contains(&step);
        let tail = from + along * if starts_inside { 0.0 } else { radius };
        let ends = [tail, to - along * (radius * 0.8)];
        if starts_inside {
            drawing.line([tail, tail + along * radius], Style::line(Ink::White, radius * 0.6));
        }

        // An arrow along a spoke stays bold however small the counters are.
        let weight = f32::min(19.0, (ends[1] - ends[0]).length() * 0.85).max(radius * 0.8);
        drawing.arrow(ends, weight * 0.85, Style::line(self.ink(Ink::Arrow), weight * 0.28));
    }

    fn right_move(&self, drawing: &mut Drawing, board: Board, step: Move) {
        self.arrow(drawing, board.size(), step);
        let radius = self.counter_radius(board.size());
        let centre = self.place(board.size(), step.from);
        let tick = [Xy::new(-0.48, 0.05), Xy::new(-0.14, 0.4), Xy::new(0.48, -0.38)];
        let style = Style::line(ink_on_counter(board, step.from), radius * 0.24);
        drawing.line(tick.map(|corner| centre + corner * radius), style);
    }

    fn mistake(&self, drawing: &mut Drawing, board: Board, step: Move) {
        let radius = self.counter_radius(board.size());
        let from = self.place(board.size(), step.from);
        let to = self.place(board.size(), step.to);
        let along = (to - from).unit();
        let tip = to - along * (radius * 0.8);
        let neck = tip - along * (radius * 0.75);
        let tail = from + along * (radius * 1.1);
        let [shaft, wing] = [0.15, 0.42].map(|width| along.perpendicular() * (radius * width));
        let side = |sign| [neck + wing * sign, neck + shaft * sign, tail + shaft * sign];
        let corners = chain!([tip], side(1.0), side(-1.0).into_iter().rev(), [tip]).collect_vec();
        drawing.line(corners, Style::line(Ink::Black, radius * 0.09).filled(self.ground()));

        // The question mark is drawn like the tick, as type this small would count as illegible.
        let hook =
            (-2..=4).map(|tenth| Xy::on_dial(tenth as f32 / 10.0) * 0.27 - Xy::new(0.0, 0.27));
        let stem = [Xy::new(0.0, 0.06), Xy::new(0.0, 0.18)];
        let dot = [Xy::new(0.0, 0.52); 2];
        let on_counter = |corner| from + corner * radius;
        let runs = vec![hook.chain(stem).map(on_counter).collect(), dot.map(on_counter).into()];
        let style = Style::line(ink_on_counter(board, step.from), radius * 0.22);
        drawing.shapes.push(Shape::Lines { runs, style });
    }

    /// Marks the empty point with something that no one could take for a white counter.
    pub fn cross(&self, drawing: &mut Drawing, size: Size, point: Point) {
        let radius = self.counter_radius(size);
        let centre = self.place(size, point);
        let arms = [Xy::new(0.52, 0.52), Xy::new(0.52, -0.52)].map(|arm| arm * radius);
        let runs = arms.map(|arm| vec![centre - arm, centre + arm]).into();
        let style = Style::line(self.ink(Ink::Groove), radius * 0.3);
        drawing.shapes.push(Shape::Lines { runs, style });
    }

    /// A bar across the way.
    fn barrier(&self, drawing: &mut Drawing, size: Size, step: Move) {
        let from = self.place(size, step.from);
        let to = self.place(size, step.to);
        let middle = from.towards(to, 0.45);
        let arm = (to - from).unit().perpendicular() * (self.counter_radius(size) * 0.52);
        drawing.line([middle - arm, middle + arm], Style::line(Ink::Black, 6.0));
    }

    fn describe(&self, board: Board, words: &Words) -> Phrase {
        let listed = |steps: &[Move]| {
            let spoken =
                |step: &Move| words.board_alt_move(words.point(step.from), words.point(step.to));
            (!steps.is_empty()).then(|| words.list(steps.iter().map(spoken), Conjunction::And))
        };
        let sentences = [
            Some(words.counters(board)),
            listed(&self.arrows).map(|moves| words.board_alt_arrows(moves)),
            listed(&self.right_moves).map(|moves| words.board_alt_right_moves(moves)),
            listed(&self.mistakes).map(|moves| words.board_alt_mistakes(moves)),
            listed(&self.forbidden).map(|moves| words.board_alt_forbidden(moves)),
        ];
        Phrase::sentences(sentences.into_iter().flatten())
    }
}

/// Says whose move it is, beside a counter of that colour.
pub fn turn_marker(mover: Colour, words: Phrase, size: f32, most_width: f32) -> Drawing {
    let text = label(plain(words, size), most_width - size * 1.2);
    level_row([counter(mover, size * 0.4), text], size * 0.4)
}

/// A counter on its own, off the board.
pub fn counter(colour: Colour, radius: f32) -> Drawing {
    let mut block = space(2.0 * radius, 2.0 * radius);
    let style = Style::line(Ink::Black, 0.6 + radius * 0.05).filled(Ink::of(colour));
    block.circle(block.size * 0.5, radius, style);
    block
}

pub fn counter_radius(size: Size) -> f32 {
    f32::min(19.0, RIM * PI / f32::from(size.points()) * 0.72)
}

fn ink_on_counter(board: Board, point: Point) -> Ink {
    if board.at(point) == Some(Colour::Black) { Ink::White } else { Ink::Black }
}
