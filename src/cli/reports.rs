//! The commands that answer a question about the game: `show`, `solve`, `replay` and `stats`. Each
//! makes one report, which is printed through a template or as JSON.

use askama::Template;
use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::{
    arguments::{GameFlags, read_position, read_position_or_start},
    terminal::{self, CommandResult, print_report},
};
use crate::{
    analysis::{
        Census, Value,
        random::RandomPlay,
        restriction::least_for_a_draw,
        review::{Ply, review, winner},
        shortest_lines,
    },
    canvas::Xy,
    figure::solve_random_play,
    game::{Board, Colour, Point, Position, Rules},
    notation::name,
    options::read_moves,
    problem::Problem,
    terminal_text::{self, with_commas},
    words::Words,
};

/// Draw a position in the terminal, with its value and its moves
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere show i-star
  mutorere show '~.WWWBBBB/W' --json
  mutorere show A --rules ascher --ply 4")]
pub struct ShowCommand {
    /// A name (~H*), a slug (h-star-w) or a spelt board (.BBBWWWW/B)
    position: String,
    #[command(flatten)]
    game: GameFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize, Template)]
#[template(path = "terminal/show.txt")]
struct ShowReport {
    name: String,
    board: String,
    mover: Colour,
    rules: Rules,
    /// The ply that the value is for, if the restriction lapses.
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<u8>,
    #[serde(flatten)]
    value: Value,
    reachable: bool,
    moves: Vec<MoveReport>,
    #[serde(skip)]
    position: Position,
}

#[derive(Serialize)]
struct MoveReport {
    #[serde(rename = "move")]
    step: String,
    to: String,
    board: String,
    #[serde(flatten)]
    value: Value,
}

impl ShowCommand {
    pub fn run(self) -> CommandResult {
        let position = read_position(self.game.conditions()?, &self.position)?;
        let solution = terminal::solve(position.size(), position.rules());
        let moves = solution.choices(position).map(|choice| MoveReport {
            step: choice.step.to_string(),
            to: name(choice.next),
            board: choice.next.board().to_string(),
            value: choice.value,
        });
        let report = ShowReport {
            name: name(position),
            board: position.board().to_string(),
            mover: position.mover(),
            rules: position.rules(),
            ply: position.ply_or_lapse(),
            value: solution.value(position),
            reachable: solution.is_reachable(position),
            moves: moves.collect(),
            position,
        };
        print_report(&report, self.json)
    }
}

/// Counters are letters, since a filled circle looks white on a dark terminal.
fn board_in_characters(board: Board) -> String {
    let points = board.size().points();
    let radius = f32::max(3.2, f32::from(points) * 0.36);
    let middle = (radius + 1.6).round();
    let mut rows = vec![vec![' '; 4 * middle as usize + 8]; 2 * middle as usize + 1];
    // A character is about half as wide as it is tall.
    let mut write = |at: Xy, text: &str| {
        let row = &mut rows[(middle + at.y.round()) as usize];
        let start = (2.0 * middle + 3.0 + (2.0 * at.x).round()) as usize - text.chars().count() / 2;
        for (cell, letter) in row.iter_mut().skip(start).zip(text.chars()) {
            *cell = letter;
        }
    };
    let counter = |point| match board.at(point) {
        Some(Colour::Black) => "(B)",
        Some(Colour::White) => "(W)",
        None => "( )",
    };
    write(Xy::default(), counter(Point::Centre));
    for number in 1..=points {
        let direction = Xy::on_dial((f32::from(number) - 0.5) / f32::from(points));
        write(direction * radius, counter(Point::Rim(number)));
        write(direction * (radius + 1.4) + Xy::new(direction.x * 0.6, 0.0), &number.to_string());
    }
    let lines = rows.into_iter().map(|row| String::from_iter(row).trim_end().to_owned());
    lines.collect_vec().join("\n").trim_matches('\n').to_owned()
}

/// List every shortest line of play to a position
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere solve --to z-star
  mutorere solve --to z-w --reflex
  mutorere solve --from b-w --to b --json")]
pub struct SolveCommand {
    /// Where the lines end
    #[arg(long, value_name = "POSITION")]
    to: String,
    /// Where they begin [default: the opening]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Make a side that can stalemate the other do so
    #[arg(long)]
    reflex: bool,
    #[command(flatten)]
    game: GameFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize, Template)]
#[template(path = "terminal/solve.txt")]
struct SolveReport {
    plies: Option<usize>,
    lines: Vec<Vec<String>>,
    #[serde(skip)]
    question: String,
}

impl SolveCommand {
    pub fn run(self) -> CommandResult {
        let conditions = self.game.conditions()?;
        let to = read_position(conditions, &self.to)?;
        let from = read_position_or_start(conditions.matching(to), self.from.as_deref())?;
        let lines = terminal::spin(from, "Searching", || shortest_lines(from, to, self.reflex));
        let lines = lines.map_err(Problem::from)?;
        let reflex = if self.reflex { " with reflex play" } else { "" };
        let rules = Words::english().rules_note(from);
        let report = SolveReport {
            plies: lines.first().map(|line| line.len() - 1),
            lines: lines.into_iter().map(|line| line.into_iter().map(name).collect()).collect(),
            question: format!("from {from} to {to}{reflex} ({rules})"),
        };
        print_report(&report, self.json)
    }
}

/// Check a recorded game, name its positions and mark its mistakes
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere replay 4-c 5-4 c-5
  mutorere replay 5-c 4-5 c-4 3-c 4-3 c-4 3-c 2-3 c-2 4-c --from WWWWBBBB/. --rules ascher")]
pub struct ReplayCommand {
    /// Moves such as 4-c, c-4 and 4-5, where c is the centre
    #[arg(required = true, value_name = "MOVE")]
    moves: Vec<String>,
    /// Where the game begins [default: the opening]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    #[command(flatten)]
    game: GameFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize, Template)]
#[template(path = "terminal/replay.txt")]
struct ReplayReport {
    line: Vec<String>,
    winner: Option<Colour>,
    mistakes: Vec<usize>,
    #[serde(skip)]
    start: Position,
    #[serde(skip)]
    start_value: Value,
    #[serde(skip)]
    plies: Vec<Ply>,
}

impl ReplayCommand {
    pub fn run(self) -> CommandResult {
        let start = read_position_or_start(self.game.conditions()?, self.from.as_deref())?;
        let record = read_moves(start, &self.moves.join(" "))?;
        let solution = terminal::solve(start.size(), start.rules());
        let plies = review(&solution, &record);
        let report = ReplayReport {
            line: record.names(),
            winner: winner(&record),
            mistakes: plies.iter().filter(|ply| ply.is_mistake()).map(|ply| ply.number).collect(),
            start,
            start_value: solution.value(start),
            plies,
        };
        print_report(&report, self.json)
    }
}

/// Count the positions, and say who wins
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere stats
  mutorere stats --points 12 --rules ascher --json
  mutorere stats --points 18 --rules first-60
  mutorere stats --random --from i-star")]
#[command(mut_arg("ply", |ply| ply.requires("random")))]
pub struct StatsCommand {
    #[command(flatten)]
    game: GameFlags,
    /// Also solve the game in which both sides move at random
    #[arg(long)]
    random: bool,
    /// Where random play begins [default: the opening]
    #[arg(long, value_name = "POSITION", requires = "random")]
    from: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize, Template)]
#[template(path = "terminal/stats.txt")]
struct StatsReport {
    #[serde(flatten)]
    census: Census,
    /// The ply from which the counts hold, if the restriction lapses.
    #[serde(skip_serializing_if = "Option::is_none")]
    lapses_after: Option<u8>,
    #[serde(flatten)]
    shorter: Option<ShorterRestrictions>,
    /// Absent unless it was asked for, and null if play may never end.
    #[serde(skip_serializing_if = "Option::is_none")]
    random: Option<Option<RandomPlay>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    random_from: Option<RandomOrigin>,
}

/// Where random play begins, if that is not the start.
#[derive(Serialize)]
struct RandomOrigin {
    position: String,
    ply: Option<u8>,
    #[serde(skip)]
    rules_note: String,
}

/// What solving `first-N` shows about every smaller N.
#[derive(Serialize)]
struct ShorterRestrictions {
    start_by_restriction: Vec<Value>,
    least_restriction_for_draw: Option<usize>,
}

impl StatsCommand {
    pub fn run(self) -> CommandResult {
        let from = read_position_or_start(self.game.conditions()?, self.from.as_deref())?;
        let (size, rules) = (from.size(), from.rules());
        let flag_for_size = if self.from.is_some() { "from" } else { "points" };
        let random =
            self.random.then(|| terminal::spin(from, "Solving", || solve_random_play(from)));
        let random = random.transpose().map_err(|problem| problem.about_flag(flag_for_size))?;
        let solution = terminal::solve(size, rules);
        let census = terminal::spin(from.under(rules), "Counting", || solution.census());
        let shorter = rules.numbered_plies().is_some().then(|| {
            let starts = solution.start_by_restriction();
            ShorterRestrictions {
                least_restriction_for_draw: least_for_a_draw(&starts),
                start_by_restriction: starts,
            }
        });
        let is_from_start = from == Position::start(size, rules);
        let random_from = (!is_from_start).then(|| RandomOrigin {
            position: from.to_string(),
            ply: from.ply_or_lapse(),
            rules_note: Words::english().rules_note(from).text,
        });
        let lapses_after = rules.expires_after();
        let report = StatsReport { census, lapses_after, shorter, random, random_from };
        print_report(&report, self.json)
    }
}

impl StatsReport {
    /// A line for each count, with the numbers flush right.
    fn rows(&self) -> [String; 9] {
        let census = &self.census;
        let longest_win = match self.lapses_after {
            Some(_) => "Longest win after the lapse, in plies",
            None => "Longest win, in plies",
        };
        let rows = [
            ("Classes", census.classes),
            ("Basic positions", census.basic),
            ("States", census.states),
            ("  won", census.wins),
            ("  lost", census.losses),
            ("  drawn", census.draws),
            ("  reachable", census.reachable),
            ("Transitions", census.transitions),
            (longest_win, census.longest_win),
        ];
        let width = longest_win.len();
        rows.map(|(label, count)| format!("{label:<width$} {:>12}", with_commas(count)))
    }
}

impl ShorterRestrictions {
    /// Each run of N that gives the start one value, such as `4 to 6`, with that value.
    fn runs(&self) -> Vec<(String, Value)> {
        let runs = self.start_by_restriction.iter().copied().dedup_with_count();
        let mut first = 0;
        let labelled = runs.map(|(length, value)| {
            let last = first + length - 1;
            let label = if length == 1 { last.to_string() } else { format!("{first} to {last}") };
            first = last + 1;
            (label, value)
        });
        labelled.collect()
    }
}
