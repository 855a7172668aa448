//! Turns window events into one ordered queue of inputs for the board.
//!
//! A slow frame may hold several clicks and keys, and a move may be entered while the last one is
//! still being shown. Each input waits in the queue until a game is ready for it.

pub mod keys;
mod pointer;
mod typing;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
pub use typing::TypedMove;

use super::pace::Pace;
use super::scene::Stage;
use super::session::{Change, Proposal, Session};
use super::telling::{Dialog, Notice};
use super::{Phase, Screen};
use crate::board::Square;
use crate::game::Intent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<MenuClaims>()
        .init_resource::<TypedMove>()
        .add_message::<keys::Shortcut>()
        .add_systems(
            Update,
            (
                (listen, tend_queue, keys::pass_on).chain().in_set(Phase::Listen),
                typing::play_typed_move.in_set(Phase::Decide),
                forget_stale_inputs.in_set(Phase::Show),
            ),
        );
}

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
    held: bool,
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

    /// Whether the player has begun something new.
    pub fn is_impatient(&self) -> bool {
        self.queue
            .iter()
            .any(|input| matches!(input, Input::Press(_) | Input::Choose | Input::Typed(_)))
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Input) -> bool) -> Option<Input> {
        self.queue.pop_front_if(|input| !self.held && wanted(input))
    }
}

/// What the menu has taken for itself.
#[derive(Resource, Default)]
pub struct MenuClaims {
    /// One of its buttons has the keyboard's focus.
    pub keyboard: bool,
    /// Text is being typed into one of its fields.
    pub typing: bool,
}

/// Whether the board is what the player is dealing with.
#[derive(SystemParam)]
struct Attention<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, Dialog>,
}

impl Attention<'_> {
    fn is_on_board(&self) -> bool {
        matches!(self.screen.get(), Screen::Play | Screen::Editor) && !self.dialog.is_open()
    }

    fn is_on_game(&self) -> bool {
        self.is_on_board() && *self.screen.get() == Screen::Play
    }
}

/// What a system needs to turn inputs into a person's move.
#[derive(SystemParam)]
pub struct Desk<'w> {
    pub session: Res<'w, Session>,
    pub inputs: ResMut<'w, Inputs>,
    pub notice: ResMut<'w, Notice>,
    proposals: MessageWriter<'w, Proposal>,
}

impl Desk<'_> {
    pub fn propose(&mut self, intent: Intent) {
        self.proposals.write(Proposal(intent));
        self.inputs.held = true;
    }
}

/// One reader serves both devices, so that Escape and a release keep their order.
fn listen(
    mut events: MessageReader<WindowEvent>,
    mut devices: ParamSet<(pointer::Pointer, keys::Keyboard)>,
) {
    devices.p0().begin_frame();
    devices.p1().begin_frame();
    for event in events.read() {
        devices.p0().follow(event);
        devices.p1().follow(event);
    }
}

fn tend_queue(mut desk: Desk, mut stage: ResMut<Stage>, mut pace: ResMut<Pace>) {
    desk.inputs.held = false;
    if desk.inputs.is_impatient() {
        stage.hurry();
    }
    if desk.session.is_held {
        return;
    }
    if let Err(over) = desk.session.check_not_over() {
        if desk.inputs.queue.drain(..).any(|input| matches!(input, Input::Typed(_))) {
            *desk.notice = over.into();
        }
    } else if !desk.session.has_a_person() && !stage.is_reserved() {
        desk.inputs.queue.clear();
    } else if desk.session.is_persons_turn() && !desk.inputs.queue.is_empty() {
        pace.wake();
    }
}

fn forget_stale_inputs(mut changes: MessageReader<Change>, mut inputs: ResMut<Inputs>) {
    if changes.read().filter(|change| !matches!(change, Change::Played(_))).count() > 0 {
        inputs.queue.clear();
    }
}
