//! The states that gate systems: which screen is up, and which game is on the board.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use shashki_game::Kind;

use super::{Phase, Redraw};

pub(super) fn plugin(app: &mut App) {
    let is_due = is_pending::<Screen>.or_else(is_pending::<ActiveGame>);
    app.add_computed_state::<Playing>()
        .add_systems(Update, switch_now.run_if(is_due).in_set(Phase::Switch));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    NewGame,
    /// The session's game, be it played, studied or a lesson.
    Play,
    /// The games of a file.
    GameList,
    MyGames,
    Editor,
    /// A game's path.
    Lessons,
    /// How each player is getting on, and hand-outs.
    Teacher,
    /// The roster, with each person's results.
    People,
    /// Inviting or joining a friend on another machine.
    Lobby,
}

/// The game whose board is shown, on any screen.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActiveGame(pub Kind);

/// The active game, while the screen is [`Screen::Play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing(pub Kind);

impl ComputedStates for Playing {
    type SourceStates = (Screen, ActiveGame);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, ActiveGame(kind)): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Play).then_some(Self(kind))
    }
}

fn is_pending<S: FreelyMutableState>(next: Res<NextState<S>>) -> bool {
    !matches!(*next, NextState::Unchanged)
}

/// Applies state changes at once. Bevy would wait for the next frame, and in this one the last
/// game's plugin would draw the new game.
fn switch_now(world: &mut World) {
    world.run_schedule(StateTransition);
    world.resource_mut::<Redraw>().request();
}
