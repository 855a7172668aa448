//! Phrases in the player's language.

use bevy_egui::egui::cache::{ComputerMut, FrameCache};
use bevy_egui::egui::{Context, Id, Ui};
use shashki_words::{Language, Phrase};

pub fn set(context: &Context, language: Language) {
    context.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub fn current(context: &Context) -> Language {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn translate(ui: &Ui, phrase: &Phrase) -> String {
    let key = (phrase, current(ui.ctx()));
    ui.memory_mut(|memory| memory.caches.cache::<FrameCache<String, Translator>>().get(key).clone())
}

/// Translating every phrase anew would be a fifth of what the menu costs a frame.
#[derive(Default)]
struct Translator;

impl ComputerMut<(&Phrase, Language), String> for Translator {
    fn compute(&mut self, (phrase, language): (&Phrase, Language)) -> String {
        phrase.in_language(language)
    }
}
