//! The system's own voice.

use bevy::prelude::*;
use shashki_words::Language;

pub trait Voice: Send + Sync {
    /// It may be asked in every frame, and must not wait for the answer.
    fn speaks(&self, language: Language) -> bool;

    /// Breaks off whatever it was saying.
    fn say(&self, text: &str, language: Language);

    fn stop(&self);
}

/// It exists where the game runs in a real window or a page.
#[derive(Resource, Deref)]
pub struct SystemVoice(pub Box<dyn Voice>);
