//! What a screen reader says unasked. Each frame's announcements become one live node of the tree.

use std::collections::VecDeque;

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Context, Id, Ui};
use shashki_words::Phrase;

use super::accessibility;
use super::language::translate;

/// This many stay in the tree, so that a reader that is a few frames behind misses none.
const KEPT: usize = 4;

#[derive(Clone, Default)]
struct Announcements {
    /// Each with its number, which makes a repeated text a new node.
    lines: VecDeque<(usize, String)>,
    pending: Vec<String>,
    news_in_this_frame: Vec<String>,
    news_in_last_frame: Vec<String>,
}

fn edit<R>(context: &Context, edit: impl FnOnce(&mut Announcements) -> R) -> R {
    context.data_mut(|data| edit(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn announce(ui: &Ui, phrase: &Phrase) {
    if accessibility::is_on(ui) {
        let text = translate(ui, phrase);
        edit(ui.ctx(), |all| all.pending.push(text));
    }
}

/// For text that stays on the screen, and so is offered in every frame.
pub fn announce_if_new(ui: &Ui, phrase: &Phrase) {
    if accessibility::is_on(ui) {
        let text = translate(ui, phrase);
        edit(ui.ctx(), |all| all.news_in_this_frame.push(text));
    }
}

/// Ends the frame. What has happened is said before what has appeared because of it.
pub fn publish(context: &Context) {
    let lines = edit(context, |all| {
        let mut texts = std::mem::take(&mut all.pending);
        for text in &all.news_in_this_frame {
            if !all.news_in_last_frame.contains(text) && !texts.contains(text) {
                texts.push(text.clone());
            }
        }
        all.news_in_last_frame = std::mem::take(&mut all.news_in_this_frame);
        if !texts.is_empty() {
            let number = all.lines.back().map_or(0, |(last, _)| last + 1);
            let sentences = Vec::from_iter(texts.into_iter().map(as_sentence));
            all.lines.push_back((number, sentences.join(" ")));
            all.lines.drain(..all.lines.len().saturating_sub(KEPT));
        }
        all.lines.clone()
    });
    for (number, text) in lines {
        context.accesskit_node_builder(Id::new(("announcement", number)), |node| {
            node.set_role(Role::Status);
            node.set_label(text);
            node.set_position_in_set(number);
            node.set_live(Live::Polite);
        });
    }
}

/// A full stop makes a voice pause.
fn as_sentence(text: String) -> String {
    if text.ends_with(char::is_alphanumeric) { text + "." } else { text }
}
