//! What was played from the position that a study shows: in the open file, or else in the
//! player's own games.

use bevy::prelude::*;
use shashki_game::{Position, Role};
use shashki_records::{Query, Statistics};

use super::GameList;
use crate::app::base::RosterFile;
use crate::app::play::saves::Saves;
use crate::app::session::Session;

#[derive(Resource, Default)]
pub struct Explorer {
    pub statistics: Statistics,
    /// How many games were looked through.
    pub searched: usize,
    /// What the statistics were computed for: the position, and the counts of listed and saved
    /// games.
    key: Option<(Position, usize, usize)>,
}

impl GameList {
    pub fn statistics(&self, position: &Position) -> Statistics {
        Query::new(position)
            .statistics(self.entries.iter().map(|entry| (&entry.index, entry.result)))
    }
}

pub(super) fn explore(
    session: Res<Session>,
    list: Res<GameList>,
    saves: Res<Saves>,
    roster: Res<RosterFile>,
    mut explorer: ResMut<Explorer>,
) {
    let position = session.shown_position();
    let catalogue = saves.catalogue();
    let key = session.is_study().then(|| (*position, list.entries.len(), catalogue.games().len()));
    if key == explorer.key && (!list.is_changed() || list.is_loading()) {
        return;
    }
    *explorer = if key.is_none() {
        Explorer::default()
    } else if list.name.is_some() {
        Explorer { statistics: list.statistics(position), searched: list.entries.len(), key }
    } else {
        let own = catalogue
            .kept()
            .map(|(_, game)| game)
            .filter(|game| game.role != Role::Study && game.is_open_to(roster.contents.current));
        let own: Vec<_> = own.map(|game| (&game.index, game.result)).collect();
        let searched = own.len();
        Explorer { statistics: Query::new(position).statistics(own.into_iter()), searched, key }
    };
}
