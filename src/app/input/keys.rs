//! The keyboard. Keys go by their place, so they work the same under a Russian layout.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiClipboard;

use super::{Attention, Input, Inputs, MenuClaims, TypedMove};
use crate::app::session::Request;

/// A key that acts at once, whatever the game is waiting for.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Undo,
    Redo,
    Hint,
    WatchAgain,
    Flip,
    TopView,
    ResetView,
    /// By these radians of yaw and pitch.
    Orbit(Vec2),
    Zoom(f32),
    Mute,
    NewGame,
    Keys,
    Settings,
}

/// Followed event by event, since one frame may hold both the press and the release.
#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    shift: bool,
    command: bool,
}

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    held: Local<'s, Modifiers>,
    attention: Attention<'w>,
    claims: Res<'w, MenuClaims>,
    typed: ResMut<'w, TypedMove>,
    inputs: ResMut<'w, Inputs>,
    clipboard: ResMut<'w, EguiClipboard>,
    shortcuts: MessageWriter<'w, Shortcut>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        if !self.attention.is_on_board() {
            self.typed.close();
        }
    }

    pub fn follow(&mut self, event: &WindowEvent) {
        use KeyCode::*;
        match event {
            WindowEvent::KeyboardInput(key) => match key.key_code {
                ShiftLeft | ShiftRight => self.held.shift = key.state.is_pressed(),
                ControlLeft | ControlRight | SuperLeft | SuperRight => {
                    self.held.command = key.state.is_pressed();
                }
                _ if !key.state.is_pressed() => {}
                _ if self.typed.text().is_some() => self.edit(key),
                _ => self.press(key),
            },
            WindowEvent::KeyboardFocusLost(_) => *self.held = Modifiers::default(),
            _ => {}
        }
    }

    fn press(&mut self, key: &KeyboardInput) {
        use KeyCode::*;
        let on_board = self.attention.is_on_board();
        let shortcut =
            shortcut_anywhere(key).or(shortcut_in_play(key, *self.held).filter(|_| on_board));
        if let Some(shortcut) = shortcut {
            self.shortcuts.write(shortcut);
        }
        if !on_board || self.claims.keyboard {
            return;
        }
        let arrow = |way| Input::Arrow { way, fine: self.held.shift };
        let input = match key.key_code {
            ArrowLeft => arrow(IVec2::NEG_X),
            ArrowRight => arrow(IVec2::X),
            ArrowUp => arrow(IVec2::Y),
            ArrowDown => arrow(IVec2::NEG_Y),
            Space if !key.repeat => Input::Choose,
            Escape => Input::Cancel,
            Enter | NumpadEnter if !key.repeat => return self.typed.open(),
            _ => return,
        };
        self.inputs.push(input);
    }

    fn edit(&mut self, key: &KeyboardInput) {
        match key.key_code {
            KeyCode::Enter | KeyCode::NumpadEnter if !key.repeat => {
                if let Some(text) = self.typed.close() {
                    self.inputs.push(Input::Typed(text));
                }
            }
            KeyCode::Escape => drop(self.typed.close()),
            KeyCode::Backspace => self.typed.rub_out(),
            KeyCode::KeyV if self.held.command => {
                self.typed.append(&self.clipboard.get_text().unwrap_or_default());
            }
            _ if self.held.command => {}
            _ => self.typed.append(key.text.as_deref().unwrap_or_default()),
        }
    }
}

fn shortcut_anywhere(key: &KeyboardInput) -> Option<Shortcut> {
    match key.key_code {
        _ if key.repeat => None,
        KeyCode::F1 => Some(Shortcut::Keys),
        KeyCode::F2 => Some(Shortcut::Settings),
        KeyCode::KeyM => Some(Shortcut::Mute),
        _ => None,
    }
}

fn shortcut_in_play(key: &KeyboardInput, held: Modifiers) -> Option<Shortcut> {
    use KeyCode::*;
    const TURN: f32 = std::f32::consts::PI / 24.0;
    Some(match key.key_code {
        KeyZ if !held.shift => Shortcut::Undo,
        KeyZ | KeyY => Shortcut::Redo,
        _ if held.command => return None,
        KeyA => Shortcut::Orbit(Vec2::NEG_X * TURN),
        KeyD => Shortcut::Orbit(Vec2::X * TURN),
        KeyW => Shortcut::Orbit(Vec2::Y * TURN / 2.0),
        KeyS => Shortcut::Orbit(Vec2::NEG_Y * TURN / 2.0),
        Equal | NumpadAdd => Shortcut::Zoom(1.08),
        Minus | NumpadSubtract => Shortcut::Zoom(1.0 / 1.08),
        _ if key.repeat => return None,
        KeyF => Shortcut::Flip,
        KeyT => Shortcut::TopView,
        KeyR => Shortcut::ResetView,
        KeyH => Shortcut::Hint,
        KeyV => Shortcut::WatchAgain,
        KeyN => Shortcut::NewGame,
        _ => return None,
    })
}

pub(super) fn undo_and_redo(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<Request>,
) {
    requests.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut {
        Shortcut::Undo => Some(Request::Undo),
        Shortcut::Redo => Some(Request::Redo),
        _ => None,
    }));
}
