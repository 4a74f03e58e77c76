use super::parse_position;
use crate::{
    game::{Position, Restriction, Rules, Size},
    problem::Problem,
};

/// What a command or directive says about the game, apart from its positions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub rules: Rules,
    pub points: Option<Size>,
    pub ply: Option<u32>,
}

impl Conditions {
    pub fn size(self) -> Size {
        self.points.unwrap_or(Size::EIGHT)
    }

    /// The same conditions, on the board size of a position already read.
    pub fn matching(self, position: Position) -> Self {
        Self { points: Some(position.size()), ..self }
    }

    pub fn start(self) -> Position {
        Position::start(self.size(), self.rules).at_ply(self.ply.unwrap_or(0))
    }

    pub fn position(self, text: &str) -> Result<Position, Problem> {
        let position = parse_position(text, self.rules)?;
        match self.points {
            Some(wanted) if wanted != position.size() => {
                let (has, points) = (position.size().points(), wanted.points());
                let example = self.start().board();
                Err(Problem::new(format!("`{}` has {has} points, not {points}", text.trim()))
                    .help(format!("spell out a board of {points} points, as in `{example}`")))
            }
            _ => Ok(self.ply.map_or(position, |ply| position.at_ply(ply))),
        }
    }
}

pub fn parse_size(text: &str) -> Result<Size, Problem> {
    text.trim().parse().ok().and_then(Size::new).ok_or_else(|| {
        let (least, most) = (Size::SMALLEST, Size::LARGEST);
        Problem::new(format!("a board cannot have `{text}` points"))
            .help(format!("choose an even number from {least} up to the limit of {most}"))
    })
}

/// Names a position's rules and, if their restriction expires, says which side of that it is on.
pub fn rules_note(position: Position) -> String {
    let rules = position.rules();
    match (rules.expires_after(), position.ply()) {
        (None, _) => format!("{rules} rules"),
        (Some(_), Some(ply)) => format!("{rules} rules, at ply {ply}, while the restriction holds"),
        (Some(_), None) => format!("{rules} rules, after the restriction has lapsed"),
    }
}

/// The restriction, in a child's words.
pub fn restriction_in_words(rules: Rules) -> String {
    let rule = "may go into the centre only if it is next to one of the other player’s counters";
    match (rules.opening_restriction(), rules.expires_after()) {
        (Restriction::None, _) => {
            "Any of your counters may go into the centre when it is empty.".into()
        }
        (Restriction::EveryMove, _) => {
            "A counter may move only if it is next to one of the other player’s counters. The \
                centre is next to every point."
                .into()
        }
        (Restriction::IntoCentre, None) => format!("A counter {rule}."),
        (Restriction::IntoCentre, Some(_)) => {
            format!("A counter {rule}. This rule lasts {}.", rules.duration())
        }
    }
}
