//! Passes a proposed move on to the session, at once or after a question.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Move, Step};
use shashki_words::{Phrase, say};

use crate::app::base::Dialog;
use crate::app::input::Selection;
use crate::app::scene::Animator;
use crate::app::session::{Request, Session};

#[derive(SystemParam)]
pub(super) struct MoveGate<'w> {
    pub session: Res<'w, Session>,
    requests: MessageWriter<'w, Request>,
    selection: ResMut<'w, Selection>,
    animator: ResMut<'w, Animator>,
    dialog: ResMut<'w, Dialog>,
}

impl MoveGate<'_> {
    pub fn play(&mut self, chosen: Move) {
        self.requests.write(Request::Take(Step::Move(chosen)));
    }

    /// The piece goes back meanwhile. Under touch-move it is still the one that has to move.
    pub fn ask_first(&mut self, question: Phrase, chosen: Move) {
        self.selection.route.clear();
        if let Some((from, _)) = chosen.ends()
            && self.session.touch_move_applies()
        {
            self.selection.route.push(from);
        }
        self.animator.restore();
        *self.dialog =
            Dialog::Confirm { question, yes: say!("play-anyway"), step: Step::Move(chosen) };
    }
}
