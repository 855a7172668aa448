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
use shashki_records::storage::{SETTINGS, Storage, TomlContents, TomlFile, TomlFormat};
use shashki_words::{Language, say};

use super::{
    Action, Dialog, JobQueue, Notice, Phase, StorageFull, Work, WriteError, request_redraw,
};

pub struct SettingsPlugin {
    pub storage: Option<Arc<dyn Storage>>,
}

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        let (file, complaint) = TomlFile::<Settings>::open(self.storage.clone());
        if let Some(complaint) = complaint {
            app.world_mut().resource_mut::<Dialog>().tell(complaint);
        }
        let locale = sys_locale::get_locale().unwrap_or_default();
        app.insert_resource(SystemLanguage(Language::for_locale(&locale)))
            .insert_resource(file.contents.clone())
            .insert_resource(SettingsFile(file))
            .init_resource::<JobQueue<WriteSettings>>()
            .add_message::<ChangeSettings>()
            .add_systems(Update, apply_changes.after(Phase::Listen).before(Phase::Decide))
            .add_systems(Update, report_failure.in_set(Phase::Show))
            .add_systems(PostUpdate, (save, request_redraw).run_if(resource_changed::<Settings>));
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
    /// The system's voice says lessons, hints and the coach's remarks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub read_aloud: bool,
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
    /// The player has been told that this browser may erase what the game keeps.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub knows_of_erasure: bool,
    pub new_game: NewGame,
    pub online: OnlineChoices,
}

impl TomlContents for Settings {
    const FORMAT: TomlFormat = SETTINGS;
}

/// The settings as they were last handed to the storage.
#[derive(Resource)]
struct SettingsFile(TomlFile<Settings>);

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

/// It writes only what this window has changed, and leaves what another one has.
pub struct WriteSettings {
    before: TomlFile<Settings>,
    after: Settings,
}

impl Work for WriteSettings {
    type Output = Result<(), WriteError>;

    async fn run(self) -> Self::Output {
        let as_table = |settings: &Settings| toml::Table::try_from(settings).unwrap_or_default();
        let change = |stored: &mut Settings| {
            let mut table = as_table(stored);
            copy_changes(&as_table(&self.before.contents), &as_table(&self.after), &mut table);
            *stored = table.try_into().unwrap_or_else(|_| self.after.clone());
        };
        self.before.update(change).await.map(drop).map_err(WriteError::from)
    }
}

fn copy_changes(before: &toml::Table, after: &toml::Table, target: &mut toml::Table) {
    use toml::Value::Table;
    target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
        match (before.get(key), new, target.get_mut(key)) {
            (Some(Table(old)), Table(new), Some(Table(inner))) => copy_changes(old, new, inner),
            _ => _ = target.insert(key.clone(), new.clone()),
        }
    }
}

fn apply_changes(
    mut changes: MessageReader<ChangeSettings>,
    mut actions: MessageReader<Action>,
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
    if file.0.contents != *settings {
        writes.push(WriteSettings { before: file.0.clone(), after: settings.clone() });
        file.0.contents = settings.clone();
    }
}

fn report_failure(
    mut writes: ResMut<JobQueue<WriteSettings>>,
    mut notice: ResMut<Notice>,
    mut full: MessageWriter<StorageFull>,
) {
    for WriteError { cause, is_full } in writes.take_outputs().into_iter().filter_map(Result::err) {
        *notice = say!("document-unsaved", name = "settings".to_owned(), cause = cause).into();
        full.write_batch(is_full.then_some(StorageFull));
    }
}
