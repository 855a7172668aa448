//! The box for a typed move.
//!
//! It is edited from the same ordered events as every other key, so that letters typed in the
//! frame that opens it are text, and not actions.

use bevy::prelude::*;
use shashki_game::{Intent, Notes};

use super::selection::{Selection, touched_piece_notice};
use super::typed_edit::typed_edit;
use super::{Input, MoveEntry};
use crate::app::scene::Animator;
use crate::app::session::Request;

/// Room for the longest capture, with spaces.
const MAX_CHARS: usize = 80;

/// The text so far, while the box is open.
#[derive(Resource, Default)]
pub struct TypedMove(Option<String>);

impl TypedMove {
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub(super) fn open(&mut self) {
        self.0 = Some(String::new());
    }

    /// Returns the text, unless it is blank.
    pub(super) fn close(&mut self) -> Option<String> {
        self.0.take().filter(|text| !text.trim().is_empty())
    }

    pub fn append(&mut self, more: &str) {
        if let Some(text) = &mut self.0 {
            let room = MAX_CHARS.saturating_sub(text.chars().count());
            text.extend(more.chars().filter(|c| !c.is_control()).take(room));
        }
    }

    pub(super) fn backspace(&mut self) {
        self.0.as_mut().and_then(String::pop);
    }
}

pub(super) fn play_typed_move(
    mut entry: MoveEntry,
    animator: Res<Animator>,
    selection: Res<Selection>,
    mut requests: MessageWriter<Request>,
) {
    if !entry.session.accepts_local_move() || animator.is_reserved() || animator.waits_for_tap() {
        return;
    }
    if let Some(Input::Typed(text)) = entry.inputs.next_if(|input| matches!(input, Input::Typed(_)))
    {
        if let Some(edit) = typed_edit(&text, &entry.session) {
            requests.write(Request::Annotate(edit));
            return;
        }
        let touched =
            if entry.session.touch_move_applies() { selection.route.first() } else { None };
        match entry.session.shown_position().read_intent(&text) {
            Ok(Intent::Move(other))
                if let Some(&from) = touched
                    && other.ends().is_some_and(|ends| ends.0 != from) =>
            {
                *entry.notice = touched_piece_notice(from)
            }
            Ok(Intent::Move(played))
                if entry.session.is_study()
                    && let (_, Some(mark)) = Notes::split_mark(&text) =>
            {
                requests.write(Request::TakeMarked(played, mark));
                entry.inputs.wait_for_next_position();
            }
            Ok(intent) => entry.propose(intent),
            Err(refusal) => *entry.notice = refusal.into(),
        }
    }
}
