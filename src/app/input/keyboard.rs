//! Turns key presses into actions, inputs for the board, or the text of a typed move.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiClipboard;
use shashki_game::LineEdit;

use super::bindings::{self, Effect, HeldModifiers, Scope, logical_key_code, works_while_typing};
use super::focus::BoardFocus;
use super::{Input, Inputs, MenuFocus, Selection, TypedMove};
use crate::app::base::{Action, Browse};
use crate::app::session::Session;

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    /// Followed event by event, since one frame may hold both the press and the release.
    held: Local<'s, HeldModifiers>,
    focus: BoardFocus<'w>,
    menu: Res<'w, MenuFocus>,
    session: Res<'w, Session>,
    selection: Res<'w, Selection>,
    typed: ResMut<'w, TypedMove>,
    inputs: ResMut<'w, Inputs>,
    clipboard: ResMut<'w, EguiClipboard>,
    actions: MessageWriter<'w, Action>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        if !self.focus.is_on_game() {
            self.typed.close();
        }
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        use KeyCode::*;
        match event {
            WindowEvent::KeyboardInput(key) => match key.key_code {
                ShiftLeft | ShiftRight => self.held.shift = key.state.is_pressed(),
                ControlLeft | ControlRight | SuperLeft | SuperRight => {
                    self.held.command = key.state.is_pressed();
                }
                _ if !key.state.is_pressed() => {}
                _ if self.menu.is_typing
                    && !works_while_typing(logical_key_code(key), self.held.command) => {}
                _ if self.typed.text().is_some() => self.edit(key),
                _ => self.press(key),
            },
            WindowEvent::KeyboardFocusLost(_) => *self.held = HeldModifiers::default(),
            _ => {}
        }
    }

    fn press(&mut self, key: &KeyboardInput) {
        let Some((scope, effect)) = bindings::look_up(logical_key_code(key), *self.held) else {
            return;
        };
        if !self.is_within(scope) || (key.repeat && !effect.repeats()) {
            return;
        }
        match effect {
            Effect::Do(action) => _ = self.actions.write(action),
            Effect::Menu => {}
            _ if self.menu.has_keyboard => {}
            Effect::Arrow { way, .. } if self.arrows_browse() => {
                self.actions.write(Action::Browse(match way {
                    IVec2::NEG_X => Browse::Back,
                    IVec2::X => Browse::Forward,
                    _ => Browse::Sideways(-way.y as isize),
                }));
            }
            Effect::Arrow { way, fine } => self.inputs.push(Input::Arrow { way, fine }),
            Effect::Choose => self.inputs.push(Input::Choose),
            Effect::Cancel => self.inputs.push(Input::Cancel),
            Effect::TypeMove if self.session.is_input_locked() => self.inputs.push(Input::Choose),
            Effect::TypeMove => self.typed.open(),
        }
    }

    fn is_within(&self, scope: Scope) -> bool {
        match scope {
            Scope::Anywhere => true,
            Scope::Board => self.focus.is_on_board(),
            Scope::GameOrLesson => self.focus.is_on_game(),
            Scope::Game => self.focus.is_on_game() && !self.session.is_lesson(),
            Scope::Study => self.focus.is_on_game() && self.session.is_study(),
        }
    }

    /// In a study or a finished game the arrows step through the moves, until Space shows the
    /// cursor.
    fn arrows_browse(&self) -> bool {
        let game = self.session.game();
        let is_aiming =
            game.kind().features().aiming && !self.session.can_redo() && game.result().is_none();
        self.is_within(Scope::Game)
            && self.session.is_record()
            && self.selection.cursor.is_none()
            && !is_aiming
    }

    fn edit(&mut self, key: &KeyboardInput) {
        use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Home};
        // In a study the box stays open for a whole score sheet, and other keys work between moves.
        let is_between_moves = self.session.is_study() && self.typed.text() == Some("");
        match logical_key_code(key) {
            KeyCode::Enter if !key.repeat => {
                if let Some(text) = self.typed.close() {
                    self.inputs.push(Input::Typed(text));
                }
                if self.session.is_study() {
                    self.typed.open();
                }
            }
            KeyCode::Backspace if is_between_moves => {
                if !key.repeat && self.session.browse_target(Browse::Forward).is_none() {
                    self.actions.write(Action::EditLine(LineEdit::Delete));
                }
            }
            ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Home | End | Delete
                if is_between_moves =>
            {
                self.press(key)
            }
            KeyCode::Escape => drop(self.typed.close()),
            KeyCode::Backspace => self.typed.backspace(),
            KeyCode::KeyV if self.held.command => {
                self.typed.append(&self.clipboard.get_text().unwrap_or_default());
            }
            _ if self.held.command && is_between_moves => self.press(key),
            _ if self.held.command => {}
            _ => self.typed.append(key.text.as_deref().unwrap_or_default()),
        }
    }
}
