//! One ordered queue of inputs for the board.
//!
//! A slow frame may hold several clicks and keys, and a move may be entered while the last one is
//! still being shown. Each input waits in the queue until a game is ready for it.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Intent, Player, Seating};
use shashki_rules::board::Square;
use shashki_words::say;

use super::typed_edit::typed_edit;
use crate::app::base::{Action, Notice, Redraw};
use crate::app::scene::{Animator, Backdrop};
use crate::app::session::{Change, Proposal, Request, Session};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Press(Point),
    Drag(Point),
    Release(Point),
    /// An arrow key, with y pointing up the screen.
    Arrow {
        way: IVec2,
        fine: bool,
    },
    /// The space bar.
    Choose,
    /// Escape, the right button, or the loss of focus.
    Cancel,
    Typed(String),
}

/// Where the pointer is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub screen: Vec2,
    /// On the plane of the board, in squares from the corner of a1.
    pub place: Vec2,
    /// The centre of the piece that is seen there, which may stand on another square.
    pub piece: Option<Vec2>,
    /// The square of that piece, or else the one at the place.
    pub square: Option<Square>,
}

#[derive(Resource, Default)]
pub struct Inputs {
    queue: VecDeque<Input>,
    /// A proposal was made in this frame, so the rest must wait for the next position.
    is_waiting: bool,
    pub hover: Option<Point>,
}

impl Inputs {
    pub fn push(&mut self, input: Input) {
        if matches!((&input, self.queue.back()), (Input::Drag(_), Some(Input::Drag(_)))) {
            self.queue.pop_back();
        }
        self.queue.push_back(input);
    }

    /// The next input for a game's own plugin, which is any but a typed move.
    pub fn next_gesture(&mut self) -> Option<Input> {
        self.next_if(|input| !matches!(input, Input::Typed(_)))
    }

    pub fn drop_gestures(&mut self) {
        self.queue.retain(|input| matches!(input, Input::Typed(_)));
    }

    /// Whether a new press or a typed move is waiting.
    pub fn has_new_input(&self) -> bool {
        self.queue
            .iter()
            .any(|input| matches!(input, Input::Press(_) | Input::Choose | Input::Typed(_)))
    }

    pub(super) fn wait_for_next_position(&mut self) {
        self.is_waiting = true;
    }

    pub(super) fn next_if(&mut self, wanted: impl FnOnce(&Input) -> bool) -> Option<Input> {
        self.queue.pop_front_if(|input| !self.is_waiting && wanted(input))
    }
}

/// What a system needs to turn inputs into a person's move.
#[derive(SystemParam)]
pub struct MoveEntry<'w> {
    pub session: Res<'w, Session>,
    pub inputs: ResMut<'w, Inputs>,
    pub notice: ResMut<'w, Notice>,
    proposals: MessageWriter<'w, Proposal>,
}

impl MoveEntry<'_> {
    pub fn propose(&mut self, intent: Intent) {
        self.proposals.write(Proposal { intent, by: Player::Person });
        self.inputs.wait_for_next_position();
    }
}

pub(super) fn begin_frame(mut inputs: ResMut<Inputs>, mut animator: ResMut<Animator>) {
    inputs.is_waiting = false;
    if inputs.has_new_input() {
        animator.hurry();
    }
}

/// Drops the inputs that cannot be used, and asks for a frame if the rest can be. Between rounds
/// and after the game's end, a press only skips the animation.
pub(super) fn drop_unusable(
    mut entry: MoveEntry,
    animator: Res<Animator>,
    mut redraw: ResMut<Redraw>,
    mut actions: MessageWriter<Action>,
    mut requests: MessageWriter<Request>,
) {
    let MoveEntry { session, inputs, notice, .. } = &mut entry;
    if inputs.queue.is_empty() || session.is_input_locked() {
        return;
    }
    // A friend may think for minutes, and a click made meanwhile must not become a move.
    let is_long_wait = session.game().seating() == Seating::Watching
        || (session.is_online() && !session.is_local_turn());
    if animator.is_stopped() {
        if inputs.has_new_input() {
            actions.write(Action::Skip);
        }
        inputs.drop_gestures();
    } else if session.accepts_local_move() {
        redraw.request();
    } else if session.shown_ending().is_some() {
        for input in inputs.queue.drain(..) {
            match input {
                Input::Typed(text) if let Some(edit) = typed_edit(&text, session) => {
                    requests.write(Request::Annotate(edit));
                }
                Input::Typed(_) => **notice = say!("refusal-game-over").into(),
                Input::Press(_) | Input::Choose => _ = actions.write(Action::Skip),
                Input::Cancel => _ = actions.write(Action::Dismiss),
                _ => {}
            }
        }
    } else if is_long_wait && !animator.is_reserved() {
        inputs.queue.clear();
    }
}

/// Queued inputs survive a move that is played, but no other change of position or screen.
pub(super) fn drop_stale(
    mut changes: MessageReader<Change>,
    backdrop: Res<Backdrop>,
    mut inputs: ResMut<Inputs>,
) {
    let jumps = changes.read().filter(|change| !matches!(change, Change::Played(_))).count();
    if jumps > 0 || backdrop.is_changed() {
        inputs.queue.clear();
    }
}
