//! What the player has chosen, kept from one run to the next.

mod new_game;
mod online;
mod percent;

use std::sync::Arc;

use bevy::prelude::*;
pub use new_game::NewGame;
pub use online::{Colour, OnlineChoices};
pub use percent::Percent;
use serde::{Deserialize, Serialize};

use super::{
    Action, Dialog, JobQueue, Notice, Phase, TomlContents, TomlFile, Work, request_redraw,
};
use crate::game::Stop;
use crate::storage::Storage;
use crate::words::{Language, Phrase};

pub struct SettingsPlugin {
    pub storage: Option<Arc<dyn Storage>>,
}

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        let (file, complaint) = SettingsFile::open(self.storage.clone());
        if let Some(complaint) = complaint {
            app.world_mut().resource_mut::<Dialog>().tell(complaint);
        }
        let locale = sys_locale::get_locale().unwrap_or_default();
        app.insert_resource(SystemLanguage(Language::for_locale(&locale)))
            .insert_resource(file.contents.clone())
            .insert_resource(file)
            .init_resource::<JobQueue<WriteSettings>>()
            .add_message::<ChangeSettings>()
            .add_systems(Update, apply_changes.after(Phase::Listen).before(Phase::Decide))
            .add_systems(Update, report_failure.in_set(Phase::Show))
            .add_systems(PostUpdate, (save, request_redraw).run_if(resource_changed::<Settings>))
            .add_systems(Last, finish_writing.run_if(on_message::<AppExit>));
    }
}

/// The settings as the player now wants them.
#[derive(Message)]
pub struct ChangeSettings(pub Settings);

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub set: Set,
    pub quality: Quality,
    pub interface_scale: Percent<75, 200, 100>,
    pub volume: Percent<0, 100, 70>,
    pub muted: bool,
    pub animation_speed: Percent<25, 400, 100>,
    pub reduced_motion: bool,
    /// When two people play, the board turns to the side to move.
    pub turn_board: bool,
    /// Every game has the easy game's panel of pictures.
    pub simple_panel: bool,
    pub panel_folded: bool,
    /// The move list has `cd4` for `c3-d4`.
    pub short_notation: bool,
    /// A checkers move that loses a piece for nothing is asked about first.
    pub warn_of_losses: bool,
    pub new_game: NewGame,
    pub online: OnlineChoices,
}

impl TomlContents for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

pub type SettingsFile = TomlFile<Settings>;

#[derive(Resource)]
pub struct SystemLanguage(pub Language);

/// The woods of the board and the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Set {
    #[default]
    Walnut,
    Club,
    Contrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Low on a software renderer, and otherwise full.
    #[default]
    Auto,
    Full,
    Low,
}

pub struct WriteSettings(SettingsFile);

impl Work for WriteSettings {
    type Progress = ();
    type Output = Result<(), Phrase>;

    async fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        Some(self.0.write())
    }
}

fn apply_changes(
    (mut changes, mut actions): (MessageReader<ChangeSettings>, MessageReader<Action>),
    mut settings: ResMut<Settings>,
) {
    if let Some(ChangeSettings(wanted)) = changes.read().last() {
        settings.set_if_neq(wanted.clone());
    }
    for _ in actions.read().filter(|&&action| action == Action::Mute) {
        settings.muted = !settings.muted;
    }
}

fn save(
    settings: Res<Settings>,
    mut file: ResMut<SettingsFile>,
    mut writes: ResMut<JobQueue<WriteSettings>>,
) {
    if file.contents != *settings {
        file.contents = settings.clone();
        writes.push(WriteSettings(file.clone()));
    }
}

fn report_failure(mut writes: ResMut<JobQueue<WriteSettings>>, mut notice: ResMut<Notice>) {
    if let Some(Err(complaint)) = writes.poll() {
        *notice = complaint.into();
    }
}

fn finish_writing(mut writes: ResMut<JobQueue<WriteSettings>>) {
    writes.finish();
}
