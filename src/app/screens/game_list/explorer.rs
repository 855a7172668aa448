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
    /// The position that they are of, and how many games the file and the saves had.
    of: Option<(Position, usize, usize)>,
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
    let (position, catalogue) = (session.shown_position(), saves.catalogue());
    let of = session.is_study().then(|| (*position, list.entries.len(), catalogue.games().len()));
    if of == explorer.of && (!list.is_changed() || list.is_loading()) {
        return;
    }
    *explorer = if of.is_none() {
        Explorer::default()
    } else if list.name.is_some() {
        Explorer { statistics: list.statistics(position), searched: list.entries.len(), of }
    } else {
        let own = catalogue
            .kept()
            .map(|(_, game)| game)
            .filter(|game| game.role != Role::Study && game.is_open_to(roster.contents.current));
        let own: Vec<_> = own.map(|game| (&game.index, game.result)).collect();
        Explorer {
            searched: own.len(),
            statistics: Query::new(position).statistics(own.into_iter()),
            of,
        }
    };
}
