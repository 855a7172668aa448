//! The keyboard. Keys go by their place, so they work the same under a Russian layout.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiClipboard;

use super::{Attention, Input, Inputs, MenuClaims, TypedMove};
use crate::app::files::{Chore, Errand, Part};
use crate::app::picking::Selection;
use crate::app::session::{Browse, Request, Session};
use crate::game::Kind;

/// A key that acts at once, whatever the game is waiting for.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Undo,
    Redo,
    Browse(Browse),
    Pause,
    Open,
    Save(Part),
    Copy(Part),
    Paste,
    Edit,
    /// Turns the live analysis on or off.
    Analyse,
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
    session: Res<'w, Session>,
    selection: Res<'w, Selection>,
    typed: ResMut<'w, TypedMove>,
    inputs: ResMut<'w, Inputs>,
    clipboard: ResMut<'w, EguiClipboard>,
    shortcuts: MessageWriter<'w, Shortcut>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        if !self.attention.is_on_game() {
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
                _ if !key.state.is_pressed() || self.claims.typing => {}
                _ if self.typed.text().is_some() => self.edit(key),
                _ => self.press(key),
            },
            WindowEvent::KeyboardFocusLost(_) => *self.held = Modifiers::default(),
            _ => {}
        }
    }

    fn press(&mut self, key: &KeyboardInput) {
        use KeyCode::*;
        let (held, on_game) = (*self.held, self.attention.is_on_game());
        let on_board = self.attention.is_on_board();
        let is_allowed =
            |shortcut: &Shortcut| !self.session.is_lesson() || *shortcut == Shortcut::Hint;
        let shortcut = shortcut_anywhere(key, held)
            .or(shortcut_for_view(key).filter(|_| on_board && !held.command))
            .or(shortcut_in_play(key, held).filter(|shortcut| on_game && is_allowed(shortcut)))
            .or(arrow_in_record(key).filter(|_| on_game && self.arrows_browse()));
        if let Some(shortcut) = shortcut {
            self.shortcuts.write(shortcut);
            return;
        } else if !on_board || self.claims.keyboard {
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
            Enter | NumpadEnter if !key.repeat && self.session.is_held => Input::Choose,
            Enter | NumpadEnter if !key.repeat && on_game => return self.typed.open(),
            _ => return,
        };
        self.inputs.push(input);
    }

    /// In a record the arrows step through the moves, until Space brings out the board's cursor.
    fn arrows_browse(&self) -> bool {
        let is_aiming = self.session.start().kind() == Kind::Chapaev
            && !self.session.can_redo()
            && self.session.result().is_none();
        self.session.is_record()
            && !self.session.is_lesson()
            && self.selection.cursor.is_none()
            && !self.claims.keyboard
            && !is_aiming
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

fn shortcut_anywhere(key: &KeyboardInput, held: Modifiers) -> Option<Shortcut> {
    Some(match key.key_code {
        _ if key.repeat => return None,
        KeyCode::F1 => Shortcut::Keys,
        KeyCode::F2 => Shortcut::Settings,
        KeyCode::KeyO if held.command => Shortcut::Open,
        KeyCode::KeyV if held.command => Shortcut::Paste,
        KeyCode::KeyM => Shortcut::Mute,
        _ => return None,
    })
}

fn shortcut_for_view(key: &KeyboardInput) -> Option<Shortcut> {
    use KeyCode::*;
    const TURN: f32 = std::f32::consts::PI / 24.0;
    Some(match key.key_code {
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
        _ => return None,
    })
}

fn shortcut_in_play(key: &KeyboardInput, held: Modifiers) -> Option<Shortcut> {
    use KeyCode::*;
    let part = if held.shift { Part::Position } else { Part::Game };
    Some(match key.key_code {
        KeyZ if !held.shift => Shortcut::Undo,
        KeyZ | KeyY => Shortcut::Redo,
        Comma => Shortcut::Browse(Browse::Back),
        Period => Shortcut::Browse(Browse::Forward),
        _ if key.repeat => return None,
        KeyS if held.command => Shortcut::Save(part),
        KeyC if held.command => Shortcut::Copy(part),
        _ if held.command => return None,
        Home => Shortcut::Browse(Browse::Start),
        End => Shortcut::Browse(Browse::End),
        KeyH => Shortcut::Hint,
        KeyV => Shortcut::WatchAgain,
        KeyN => Shortcut::NewGame,
        KeyE => Shortcut::Edit,
        KeyL => Shortcut::Analyse,
        KeyP => Shortcut::Pause,
        _ => return None,
    })
}

fn arrow_in_record(key: &KeyboardInput) -> Option<Shortcut> {
    Some(Shortcut::Browse(match key.key_code {
        KeyCode::ArrowLeft => Browse::Back,
        KeyCode::ArrowRight => Browse::Forward,
        KeyCode::ArrowUp => Browse::Sideways(-1),
        KeyCode::ArrowDown => Browse::Sideways(1),
        _ => return None,
    }))
}

/// Hands on the shortcuts that the session and the files have messages of their own for.
pub(super) fn pass_on(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<Request>,
    mut chores: MessageWriter<Chore>,
) {
    for &shortcut in shortcuts.read() {
        requests.write_batch(match shortcut {
            Shortcut::Undo => Some(Request::Undo),
            Shortcut::Redo => Some(Request::Redo),
            Shortcut::Browse(way) => Some(Request::Browse(way)),
            Shortcut::Pause => Some(Request::TogglePause),
            _ => None,
        });
        chores.write_batch(match shortcut {
            Shortcut::Open => Some(Chore::AskForFile(Errand::Open)),
            Shortcut::Save(part) => Some(Chore::AskForFile(Errand::Save(part))),
            Shortcut::Copy(part) => Some(Chore::Copy(part)),
            Shortcut::Paste => Some(Chore::Paste),
            _ => None,
        });
    }
}
