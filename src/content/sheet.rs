//! A request for a sheet, from a file or from flags.

use strum::{Display, IntoStaticStr, VariantArray};

use super::Fields;
use crate::{
    game::{Position, Rules, Size},
    limits,
    problem::{Problem, Problems, Span},
    scan::{self, Keyword},
    words::Players,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Board,
    Positions,
    Cards,
    Blank,
    Symmetry,
    Puzzles,
    Network,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub kind: Kind,
    pub title: Option<String>,
    pub paper: Option<Paper>,
    pub rules: Rules,
    pub size: Size,
    pub players: Option<Players>,
    pub positions: Option<Vec<Position>>,
    pub count: Option<usize>,
    pub per_page: Option<usize>,
    pub seed: u64,
    places: Vec<(&'static str, Option<Span>)>,
}

impl Sheet {
    pub fn read(mut fields: Fields) -> Result<Self, Problems> {
        let kind = fields.require("kind", |text| Kind::read("kind of sheet", text));
        let conditions = fields.conditions();
        if kind == Some(Kind::Puzzles)
            && conditions.ply.is_some()
            && conditions.start().ply().is_some()
        {
            let problem = Problem::new("puzzles are set after the restriction has lapsed");
            fields.refuse("ply", problem.help("leave out `ply`"));
        }
        let positions = fields.positions("positions", conditions);
        let first = positions.iter().flatten().next();
        let sheet = Self {
            kind: kind.unwrap_or(Kind::Puzzles),
            title: fields.text("title", limits::TITLE_CHARACTERS),
            paper: fields.keyword("paper"),
            rules: conditions.rules,
            size: first.map_or(conditions.size(), |position| position.size()),
            players: fields.players(),
            positions,
            count: fields.count("count", limits::BOARDS),
            per_page: fields.count("per_page", limits::PER_PAGE),
            seed: fields
                .get("seed", |text| scan::number("`seed`", text, 0..=u64::MAX))
                .unwrap_or(1),
            places: ["title", "players", "points", "positions", "count"]
                .map(|key| (key, fields.span_of(key)))
                .into(),
        };
        for &key in sheet.kind.unused_keys() {
            if fields.node(key).is_some() {
                let problem =
                    Problem::new(format!("a `{}` sheet has no use for `{key}`", sheet.kind));
                fields.refuse(key, problem.help("remove it"));
            }
        }
        fields.finish(Some(sheet))
    }

    /// Points a problem that was found later at the key that caused it.
    pub fn blame(&self, key: &str, problem: Problem) -> Problem {
        let place = self.places.iter().find(|(name, _)| *name == key);
        problem.within(place.and_then(|(_, span)| span.clone()))
    }
}

impl Kind {
    fn unused_keys(self) -> &'static [&'static str] {
        match self {
            Self::Board => &["positions", "count", "per_page"],
            Self::Network => &["positions", "per_page"],
            Self::Blank | Self::Symmetry => &["positions"],
            Self::Positions | Self::Cards | Self::Puzzles => &[],
        }
    }
}

/// The options of a `sheets` block.
#[derive(Clone, Debug)]
pub struct SheetList;

impl SheetList {
    pub(super) fn read(_: &mut Fields) -> Self {
        Self
    }
}
