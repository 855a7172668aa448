//! The order of one frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    let order = (Listen, Decide, Referee, Apply, Save, Commit, Switch, Show, Animate, Draw);
    app.configure_sets(Update, order.chain());
}

/// The menu runs after all of these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Window events become inputs and actions.
    Listen,
    /// A person's inputs, or the computer's search, become a proposal.
    Decide,
    /// The game's plugin turns a proposal into a step, at once or when the discs have stopped.
    Referee,
    /// The session carries out requests.
    Apply,
    /// What has changed is handed to the storage.
    Save,
    /// The session announces a step, once it is safely stored.
    Commit,
    /// The screen and the active game change.
    Switch,
    /// Changes become animations, and searches begin.
    Show,
    /// Pieces and the camera move, and marks are listed.
    Animate,
    /// Marks, materials and sounds catch up.
    Draw,
}
