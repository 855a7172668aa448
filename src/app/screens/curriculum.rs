//! The paths, lessons and puzzles, which are fetched from the engine service once the menu shows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::Kind;
use shashki_learn::{Curriculum, Progress, Traveller};
use shashki_service::FetchCurriculum;

use super::new_games::plain_contests;
use crate::app::base::{EngineCall, EngineService, Phase, RosterFile};
use crate::app::play::saves::Saves;
use crate::app::scene::BoardArea;
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    let is_due = |area: Res<BoardArea>, fetched: Res<FetchedCurriculum>| {
        area.0.is_some() && fetched.0.is_none()
    };
    app.init_resource::<FetchedCurriculum>()
        .add_systems(Update, fetch.run_if(is_due).in_set(Phase::Listen));
}

#[derive(Resource, Default)]
pub struct FetchedCurriculum(Option<EngineCall<FetchCurriculum>>);

impl FetchedCurriculum {
    /// `None` until it has come.
    pub fn get(&self) -> Option<&Curriculum> {
        self.0.as_ref()?.output().inspect(|curriculum| curriculum.texts.install())
    }

    /// Asks again, if the service has failed to send it.
    pub(super) fn retry(&mut self) {
        self.0.take_if(|call| call.has_ended() && call.output().is_none());
    }
}

fn fetch(
    mut fetched: ResMut<FetchedCurriculum>,
    engines: Res<EngineService>,
    session: Res<Session>,
) {
    fetched.0 = Some(engines.ask(FetchCurriculum, session.game()));
}

/// The current player, as one who follows the paths.
#[derive(SystemParam)]
pub struct Learner<'w> {
    pub roster: Res<'w, RosterFile>,
    saves: Res<'w, Saves>,
}

impl Learner<'_> {
    pub fn progress(&self) -> &Progress {
        &self.roster.contents.current_person().progress
    }

    /// Whether all their games have been read, so that those on the path are known.
    pub fn is_known(&self) -> bool {
        self.saves.is_complete()
    }

    pub fn on_path(&self, kind: Kind) -> Traveller<'_> {
        let contests = plain_contests(kind, self.roster.contents.current, self.saves.catalogue());
        Traveller {
            progress: self.progress(),
            strongest_played: contests.map(|(level, ..)| level).max(),
        }
    }
}
