//! The switch for having lessons and the coach's remarks read aloud.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use crate::app::base::SystemVoice;
use crate::app::base::settings::{ChangeSettings, Settings, SystemLanguage};
use crate::app::ui::prelude::*;

#[derive(SystemParam)]
pub struct VoiceButton<'w> {
    voice: Option<Res<'w, SystemVoice>>,
    settings: Res<'w, Settings>,
    system: Res<'w, SystemLanguage>,
}

impl VoiceButton<'_> {
    /// Whether the system has a voice for the player's language.
    pub fn is_offered(&self) -> bool {
        let language = self.settings.language.unwrap_or(self.system.0);
        self.voice.as_ref().is_some_and(|voice| voice.speaks(language))
    }

    /// Switching the voice on also ends a mute.
    pub fn button(&self) -> Option<(Button, ChangeSettings)> {
        let is_on = self.settings.read_aloud && !self.settings.muted;
        let toggled = Settings { read_aloud: !is_on, muted: false, ..self.settings.clone() };
        let button = Button::icon(Icon::Sound, say!("read-aloud")).toggle(is_on);
        self.is_offered().then_some((button, ChangeSettings(toggled)))
    }
}
