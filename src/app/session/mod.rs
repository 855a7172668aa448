//! The open game, and the only code that changes it. Other code sends requests and reads changes.

mod edits;
mod history;
mod messages;
mod open_game;
mod remote;
mod requests;

use std::collections::VecDeque;

use bevy::prelude::*;
pub use messages::{Change, Played, Proposal, Request, StepSaved, TellFriend};
pub use open_game::{OpenGame, SaveSlot};
use shashki_game::Game;

use crate::app::base::{Phase, RosterFile, request_redraw};

pub struct SessionPlugin {
    pub game: Option<Game>,
}

impl Plugin for SessionPlugin {
    fn build(&self, app: &mut App) {
        let roster = &app.world().resource::<RosterFile>().contents;
        let mut current = self.game.clone().map_or_else(OpenGame::placeholder, |mut game| {
            roster.seat(&mut game);
            OpenGame::begin(game)
        });
        current.set_player(roster.current);
        let session = Session {
            current,
            is_vacant: self.game.is_none(),
            unsaved: None,
            game_before_lesson: None,
            waiting: VecDeque::new(),
        };
        let commit = requests::commit.run_if(on_message::<StepSaved>);
        app.insert_resource(session)
            .add_message::<Proposal>()
            .add_message::<Request>()
            .add_message::<StepSaved>()
            .add_message::<TellFriend>()
            .add_message::<Change>()
            .add_systems(Update, requests::apply.in_set(Phase::Apply))
            .add_systems(Update, commit.in_set(Phase::Commit))
            .add_systems(PostUpdate, request_redraw.run_if(resource_changed::<Session>));
        app.world_mut().write_message(Change::Opened);
    }
}

/// Holds the open game, whichever screen is shown, and dereferences to it.
#[derive(Resource, Deref)]
pub struct Session {
    #[deref]
    current: OpenGame,
    /// The player has no game of their own, either open or waiting for a lesson to end.
    is_vacant: bool,
    /// The game after a step that is still being stored. Nothing shows the step until it is, so a
    /// crash cannot lose a move that was seen.
    unsaved: Option<(OpenGame, Vec<Change>)>,
    /// The player's own game, kept while a lesson is open.
    game_before_lesson: Option<OpenGame>,
    /// The requests that came while a step was being stored.
    waiting: VecDeque<Request>,
}

impl Session {
    /// Whether a step is waiting for the storage.
    pub fn is_saving(&self) -> bool {
        self.unsaved.is_some()
    }

    /// Whether a move may be entered at this screen, in the position that is shown.
    pub fn accepts_local_move(&self) -> bool {
        !self.is_saving() && !self.is_input_locked() && self.is_local_turn()
    }

    /// The player's own game at its newest, which is never a lesson.
    pub fn own_game(&self) -> Option<&OpenGame> {
        let unsaved = self.unsaved.as_ref().map(|(game, _)| game);
        let own = unsaved.or(self.game_before_lesson.as_ref()).unwrap_or(&self.current);
        (!self.is_vacant).then_some(own)
    }
}
