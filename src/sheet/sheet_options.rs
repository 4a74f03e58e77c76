//! The keys of a sheet file, which are also the flags of `mutorere sheet`.

use strum::{IntoStaticStr, VariantArray};

use super::own_words::{OwnWords, Question, read_questions};
use crate::{
    analysis::puzzles::Level,
    canvas::Paper,
    game::{Position, Rules, Size},
    limits,
    options::{BoardStyle, KeyPlaces, Options},
    problem::Problem,
    words::Players,
};

pub const USUAL_SEED: u64 = 1;

/// Which pages to print.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    #[default]
    All,
    Questions,
    Key,
}

/// Which positions to show when none are listed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum CardSet {
    #[default]
    Lettered,
    /// The nodes of the `network` sheet.
    Network,
}

#[derive(Clone, Debug)]
pub struct SheetOptions {
    pub title: Option<OwnWords>,
    pub instructions: Option<OwnWords>,
    pub questions: Vec<Question>,
    pub paper: Option<Paper>,
    pub is_two_sided: bool,
    pub rules: Rules,
    pub size: Size,
    pub ply: Option<u32>,
    pub players: Option<Players>,
    pub positions: Option<Vec<Position>>,
    pub count: Option<usize>,
    pub per_page: Option<usize>,
    pub seed: u64,
    pub style: BoardStyle,
    pub set: CardSet,
    pub level: Option<Level>,
    pub versions: Option<usize>,
    pub part: Part,
    pub places: KeyPlaces,
}

impl SheetOptions {
    pub fn read(options: &mut Options) -> Self {
        let conditions = options.conditions();
        let positions = options.positions("positions", conditions);
        let first_position = positions.iter().flatten().next();
        Self {
            rules: conditions.rules,
            size: first_position.map_or(conditions.size(), |position| position.size()),
            ply: conditions.ply,
            positions,
            seed: options.number("seed", 0..=u64::MAX).unwrap_or(USUAL_SEED),
            title: OwnWords::read(options, "title", limits::TITLE_CHARACTERS)
                .map(OwnWords::on_one_line),
            instructions: OwnWords::read(options, "instructions", limits::WORDING_CHARACTERS),
            questions: read_questions(options, conditions),
            is_two_sided: options.is_on("two_sided"),
            paper: options.keyword("paper"),
            players: options.players(),
            count: options.number("count", 1..=limits::BOARDS),
            per_page: options.number("per_page", 1..=limits::PER_PAGE),
            style: options.keyword("style").unwrap_or_default(),
            set: options.keyword("set").unwrap_or_default(),
            level: options.keyword("level"),
            versions: options.number("versions", 1..=limits::VERSIONS),
            part: options.keyword("part").unwrap_or_default(),
            places: options.places(),
        }
    }

    /// Points a problem that was found later at the key that caused it.
    pub fn blame(&self, key: &str, problem: Problem) -> Problem {
        self.places.blame(key, problem)
    }

    /// What to say if the board is too large for a kind of sheet.
    pub fn too_many_points(&self, kind: &str, limit: u8) -> Option<Problem> {
        let problem = Problem::new(format!("a `{kind}` sheet has a limit of {limit} points"));
        (self.size.points() > limit).then(|| problem.help("choose a smaller board"))
    }

    /// The exercises that count towards [`limits::EXERCISES`], in all the versions. A kind's usual
    /// number does not count, as stored packs that leave it unsaid must still be accepted.
    pub fn exercises_asked_for(&self) -> usize {
        let each = self.count.or(self.positions.as_ref().map(Vec::len));
        (each.unwrap_or(0) + self.questions.len()) * self.versions.unwrap_or(1)
    }
}
