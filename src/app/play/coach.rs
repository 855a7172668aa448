//! Has the coach go over a game as soon as it ends, and keeps its mistakes as the player's puzzles.

use bevy::prelude::*;
use shashki_game::{Game, Seating};
use shashki_learn::{Day, Moment, RosterChange};
use shashki_service::FindMoments;

use super::review::main_line;
use crate::app::base::{EngineCall, EngineService, Phase, RosterWriter};
use crate::app::session::{Change, OpenGame, SaveSlot, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin_at_the_end, keep_mistakes).chain().in_set(Phase::Show);
    app.init_resource::<Coach>().add_systems(Update, systems);
}

/// It has one game in hand, even once the player has gone on to the next.
#[derive(Resource, Default)]
pub struct Coach(Option<MomentSearch>);

struct MomentSearch {
    slot: SaveSlot,
    game: Game,
    job: EngineCall<FindMoments>,
    are_mistakes_kept: bool,
}

impl MomentSearch {
    fn has_failed(&self) -> bool {
        self.job.has_ended() && self.job.output().is_none()
    }
}

impl Coach {
    /// Begins on the game, unless it has already.
    pub fn go_over(&mut self, open: &OpenGame, engines: &EngineService) {
        if self.search_of(open).is_none_or(MomentSearch::has_failed) {
            self.0 = Some(MomentSearch {
                slot: open.slot().clone(),
                game: open.game().clone(),
                job: engines.ask(FindMoments, open.game()),
                are_mistakes_kept: false,
            });
        }
    }

    /// `None` until they have been found.
    pub fn moments_of(&self, open: &OpenGame) -> Option<&[Moment]> {
        self.search_of(open)?.job.output().map(Vec::as_slice)
    }

    /// Whether it has a game whose mistakes are not yet kept.
    pub fn is_thinking(&self) -> bool {
        self.0.as_ref().is_some_and(|search| !search.are_mistakes_kept && !search.has_failed())
    }

    fn search_of(&self, open: &OpenGame) -> Option<&MomentSearch> {
        let is_of_it = |search: &&MomentSearch| {
            search.slot == *open.slot() && main_line(&search.game) == main_line(open.game())
        };
        self.0.as_ref().filter(is_of_it)
    }
}

fn begin_at_the_end(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut coach: ResMut<Coach>,
) {
    let game = session.game();
    if matches!(changes.read().last(), Some(Change::Played(_)))
        && game.is_finished()
        && game.kind().features().review
        && game.seating() != Seating::Watching
        && !(session.is_lesson() || game.is_study())
    {
        coach.go_over(&session, &engines);
    }
}

fn keep_mistakes(mut coach: ResMut<Coach>, mut roster: RosterWriter) {
    if let Some(search) = coach.0.as_mut().filter(|search| !search.are_mistakes_kept)
        && let Some(moments) = search.job.output()
    {
        let erred = |moment: &Moment| moment.achievement(&search.game, Day::today());
        for (person, mistake) in moments.iter().filter_map(erred) {
            roster.apply(RosterChange::Achieved(person, mistake));
        }
        search.are_mistakes_kept = true;
    }
}
