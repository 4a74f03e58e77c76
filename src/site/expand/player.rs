//! The directives that become boards to touch.

use super::{Engine, figures::shortest_record};
use crate::{
    analysis::network::{Network, View},
    content::play::Play,
    drawing::{board::Look, network::Figure},
    game::{Board, Rules, Size},
    problem::Problem,
    render::player::{Finder, Player},
};

impl Engine<'_> {
    pub(super) fn player(&self, play: Play, caption: Option<String>) -> Result<Player, Problem> {
        let classes =
            Network::new(View::Classes, &self.solutions.get(Size::EIGHT, Rules::Jelliss))?;
        let par = play.goal.map(shortest_record).transpose()?.map(|record| record.steps.len());
        Ok(Player {
            board: Look::numbered().draw_position(play.position, self.words),
            network: Figure::new(&classes, self.words).draw(),
            position: play.position,
            puzzle: play.goal.zip(par),
            caption,
        })
    }

    pub(super) fn finder(&self) -> Finder {
        Finder { board: Look::numbered().draw(Board::opening(Size::EIGHT), self.words) }
    }
}
