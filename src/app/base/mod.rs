//! What every other part of the window builds on. Nothing here knows of the open game.

mod action;
mod animation_time;
mod buzz;
mod dialog;
mod engines;
mod export;
mod job;
mod job_queue;
mod lock;
mod misread;
mod notice;
mod pace;
mod phase;
pub(crate) mod platform;
mod redraw;
mod roster;
pub mod settings;
mod state;
mod storage_full;
mod voice;
mod waker;

pub use action::{Action, Browse, Part, Reading, was_asked};
pub use animation_time::AnimationTime;
use bevy::prelude::*;
pub use buzz::Buzz;
pub use dialog::{Answer, Dialog, Question};
pub(crate) use engines::{EngineCall, EngineService};
pub use export::{Amend, Collection, Document, Export, FilePurpose, GamesDocument, Printed};
pub(crate) use job::Job;
pub use job_queue::{JobQueue, Work};
pub(crate) use lock::lock;
pub use misread::Misread;
pub use notice::Notice;
pub(crate) use pace::Pace;
pub use phase::Phase;
pub use platform::Page;
pub use redraw::{Redraw, request_redraw};
pub use roster::{ChangeRoster, RosterFile, RosterPlugin, RosterWriter, WriteRoster};
use shashki_game::Kind;
pub use state::{ActiveGame, Playing, Screen};
pub use storage_full::{StorageFull, WriteError};
pub use voice::{SystemVoice, Voice};
pub(crate) use waker::Waker;

pub struct BasePlugin {
    /// The game that the window opens straight into, if any.
    pub game: Option<Kind>,
}

impl Plugin for BasePlugin {
    fn build(&self, app: &mut App) {
        app.insert_state(if self.game.is_some() { Screen::Play } else { Screen::Title })
            .insert_state(ActiveGame(self.game.unwrap_or_default()))
            .init_resource::<Notice>()
            .add_message::<Action>()
            .add_message::<Buzz>()
            .add_message::<StorageFull>()
            .add_systems(Update, job::show_panics.in_set(Phase::Show))
            .add_plugins((phase::plugin, state::plugin, redraw::plugin, dialog::plugin))
            .add_plugins((waker::plugin, animation_time::plugin))
            .init_resource::<EngineService>();
    }
}
