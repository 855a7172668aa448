//! What the board shows: the session's game, or a still position that stands before it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::Position;

use crate::app::base::{ActiveGame, Phase};
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_systems(Update, activate_game.after(Phase::Commit).before(Phase::Switch));
}

/// The position on the board on any screen but the game's own. The session is not touched by it.
#[derive(Resource, Default, PartialEq)]
pub struct Backdrop(pub Option<Position>);

#[derive(SystemParam)]
pub struct Shown<'w> {
    pub backdrop: Res<'w, Backdrop>,
    session: Res<'w, Session>,
}

impl Shown<'_> {
    pub fn position(&self) -> &Position {
        self.backdrop.0.as_ref().unwrap_or(self.session.shown_position())
    }

    /// The session, unless a backdrop hides it.
    pub fn session(&self) -> Option<&Session> {
        self.backdrop.0.is_none().then_some(&*self.session)
    }
}

fn activate_game(
    shown: Shown,
    active: Res<State<ActiveGame>>,
    mut next: ResMut<NextState<ActiveGame>>,
) {
    let wanted = ActiveGame(shown.position().kind());
    if *active.get() != wanted {
        next.set(wanted);
    }
}
