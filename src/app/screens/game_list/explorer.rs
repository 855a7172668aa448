//! What the list's games made of the position that a study shows.

use bevy::prelude::*;

use super::GameList;
use crate::app::session::Session;
use crate::game::Position;
use crate::record::{Query, Statistics};

#[derive(Resource, Default)]
pub struct Explorer {
    pub statistics: Statistics,
    /// The position that they are of, and how many games had been read.
    of: Option<(Position, usize)>,
}

impl GameList {
    pub fn statistics(&self, position: &Position) -> Statistics {
        Query::new(position)
            .statistics(self.entries.iter().map(|entry| (&entry.index, entry.result)))
    }
}

pub(super) fn explore(session: Res<Session>, list: Res<GameList>, mut explorer: ResMut<Explorer>) {
    let now = session.is_study().then(|| (*session.shown_position(), list.entries.len()));
    if now != explorer.of || (list.is_changed() && !list.is_loading()) {
        let statistics = now.map(|(position, _)| list.statistics(&position)).unwrap_or_default();
        *explorer = Explorer { statistics, of: now };
    }
}
