//! Turns window events into actions, and into a person's moves.

pub mod bindings;
mod drawing;
mod focus;
mod keyboard;
mod picker;
mod pointer;
mod queue;
mod selection;
mod typed_edit;
mod typing;

use bevy::prelude::*;
use bevy::window::WindowEvent;
pub use drawing::PenInHand;
pub use focus::MenuFocus;
pub use picker::{Choice, SquareGame, plugin_for};
pub use queue::{Input, Inputs, MoveEntry, Point};
pub use selection::{Selection, SquareClicks};
use shashki_game::Edit;
pub use typing::TypedMove;

use crate::app::base::{Action, Phase, Screen};
use crate::app::session::{Request, Session};

pub fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::Play);
    let on_the_board = (drawing::take_up_pen, drawing::draw, queue::drop_unusable).chain();
    let listen = (listen, queue::begin_frame, on_the_board.run_if(in_play()), forward_actions);
    app.init_resource::<Inputs>()
        .init_resource::<MenuFocus>()
        .init_resource::<TypedMove>()
        .init_resource::<PenInHand>()
        .init_resource::<drawing::Stroke>()
        .add_message::<PenInHand>()
        .add_plugins(selection::plugin)
        .add_systems(Update, drawing::mark_figures.run_if(in_play()).in_set(Phase::Animate))
        .add_systems(Update, listen.chain().in_set(Phase::Listen))
        .add_systems(Update, typing::play_typed_move.run_if(in_play()).in_set(Phase::Decide))
        .add_systems(Update, queue::drop_stale.in_set(Phase::Show));
}

/// One reader serves both devices, so that Escape and a release keep their order.
fn listen(
    mut events: MessageReader<WindowEvent>,
    mut devices: ParamSet<(pointer::Pointer, keyboard::Keyboard)>,
) {
    devices.p0().begin_frame();
    devices.p1().begin_frame();
    for event in events.read() {
        devices.p0().handle_event(event);
        devices.p1().handle_event(event);
    }
}

/// Hands on the actions that are plain requests to the session.
fn forward_actions(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    mut requests: MessageWriter<Request>,
) {
    for &action in actions.read() {
        requests.write(match action {
            Action::Undo => Request::Undo,
            Action::Redo => Request::Redo,
            Action::Browse(way) => Request::Browse(way),
            Action::EditLine(edit) => Request::Annotate(Edit::Line(session.view(), edit)),
            Action::Pause => Request::TogglePause,
            _ => continue,
        });
    }
}
