//! Has the system's voice say each task, answer, hint and remark as it appears.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_words::Phrase;

use super::tutor::Tutor;
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{Notice, Phase, Screen, SystemVoice};
use crate::app::games::hint_words;
use crate::app::play::hint::Hint;
use crate::app::play::review::Explanation;
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_aloud.run_if(resource_exists::<SystemVoice>).in_set(Phase::Draw));
}

#[derive(SystemParam)]
struct Words<'w> {
    screen: Res<'w, State<Screen>>,
    session: Res<'w, Session>,
    tutor: Option<Res<'w, Tutor>>,
    notice: Res<'w, Notice>,
    hint: Res<'w, Hint>,
    explanation: Res<'w, Explanation>,
}

impl Words<'_> {
    /// Each with the number of its task, so that two tasks with the same words are both said.
    fn on_screen(&self) -> Vec<(usize, Phrase)> {
        let rules = self.session.game().start().rules();
        let Some(tutor) = &self.tutor else {
            let hint = self.hint.answer().and_then(|hint| hint_words(hint, rules));
            let remark = self.explanation.remark().map(|remark| remark.text.clone());
            return remark.into_iter().chain(hint).map(|phrase| (0, phrase)).collect();
        };
        let hint = tutor.hint().filter(|_| tutor.has_asked_for_hint());
        let all = [
            Some(tutor.task().text.clone()),
            tutor.attempt.remark.text.clone(),
            tutor.test_result(),
            hint.and_then(|hint| hint_words(hint, rules)),
            self.notice.text.clone(),
        ];
        all.into_iter().flatten().map(|phrase| (tutor.attempt.number, phrase)).collect()
    }
}

fn read_aloud(
    words: Words,
    voice: Res<SystemVoice>,
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut heard: Local<Vec<(usize, Phrase)>>,
) {
    let language = settings.language.unwrap_or(system.0);
    let is_on = settings.read_aloud
        && !settings.muted
        && *words.screen == Screen::Play
        && voice.speaks(language);
    let now = if is_on { words.on_screen() } else { Vec::new() };
    let new = now.iter().filter(|phrase| !heard.contains(phrase));
    let text = Vec::from_iter(new.map(|(_, phrase)| phrase.in_language(language))).join(" ");
    if !text.is_empty() {
        voice.say(&text, language);
    } else if now.is_empty() && !heard.is_empty() {
        voice.stop();
    }
    *heard = now;
}
