//! What the player has chosen, kept from one run to the next.

mod new_game;

use std::path::PathBuf;

use bevy::prelude::*;
pub use new_game::NewGame;
use serde::{Deserialize, Serialize};

use super::document::{Contents, Document};
use super::telling::{Dialog, Notice};
use crate::words::Language;

pub struct SettingsPlugin {
    pub folder: Option<PathBuf>,
}

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        let (file, complaint) = SettingsFile::open(self.folder.as_deref());
        if let Some(complaint) = complaint {
            app.world_mut().resource_mut::<Dialog>().tell(complaint);
        }
        let locale = sys_locale::get_locale().unwrap_or_default();
        app.insert_resource(SystemLanguage(Language::for_locale(&locale)))
            .insert_resource(file.contents().clone())
            .insert_resource(file)
            .add_systems(Last, save.run_if(resource_changed::<Settings>));
    }
}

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
    /// The move list has `cd4` for `c3-d4`.
    pub short_notation: bool,
    /// A checkers move that loses a piece for nothing is asked about first.
    pub warn_of_losses: bool,
    pub new_game: NewGame,
}

impl Contents for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

pub type SettingsFile = Document<Settings>;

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

/// A percentage that is always within its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct Percent<const LEAST: u16, const MOST: u16, const USUAL: u16>(u16);

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> Percent<LEAST, MOST, USUAL> {
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> Default for Percent<LEAST, MOST, USUAL> {
    fn default() -> Self {
        Self(USUAL)
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> From<i64>
    for Percent<LEAST, MOST, USUAL>
{
    fn from(number: i64) -> Self {
        Self(number.clamp(LEAST.into(), MOST.into()) as u16)
    }
}

impl<const LEAST: u16, const MOST: u16, const USUAL: u16> From<Percent<LEAST, MOST, USUAL>>
    for i64
{
    fn from(percent: Percent<LEAST, MOST, USUAL>) -> Self {
        percent.0.into()
    }
}

fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, mut notice: ResMut<Notice>) {
    if let Err(complaint) = file.save(&settings) {
        *notice = complaint.into();
    }
}
