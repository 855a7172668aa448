//! The one table of keys. It drives the keyboard, and the list of keys that the menu shows.

use std::f32::consts::PI;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use shashki_game::LineEdit;
use shashki_words::{Detail, Phrase, say};

use crate::app::base::{Action, Browse, Page, Part, Reading};

/// Radians of orbit for one press.
const TURN: f32 = PI / 24.0;
const ZOOM: f32 = 1.08;

/// Keys that share a line in the list.
pub struct KeyRow {
    modifier: Modifier,
    keys: &'static [(KeyCode, Scope, Effect)],
    pub help: fn() -> Phrase,
}

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    NoCommand,
    /// Ctrl, or Command on a Mac.
    Command,
    WithOrWithoutCommand,
    Shift,
}

/// The key that is held for Open, Save and the like.
#[derive(Clone, Copy, PartialEq)]
pub enum CommandKey {
    Ctrl,
    Cmd,
}

impl CommandKey {
    pub fn of(page: Option<&Page>) -> Self {
        let is_apple = page.map_or(cfg!(target_vendor = "apple"), |page| page.is_on_apple_device);
        if is_apple { Self::Cmd } else { Self::Ctrl }
    }

    pub fn name(self) -> String {
        match self {
            Self::Ctrl => "Ctrl".to_owned(),
            Self::Cmd => "Cmd".to_owned(),
        }
    }
}

/// Where a key works.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Anywhere,
    /// In a game, a lesson or the editor.
    Board,
    GameOrLesson,
    Game,
    Study,
}

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Do(Action),
    /// With y pointing up the screen.
    Arrow {
        way: IVec2,
        fine: bool,
    },
    Choose,
    Cancel,
    TypeMove,
    /// egui acts on it.
    Menu,
}

/// The modifier keys that are down.
#[derive(Clone, Copy, Default)]
pub(super) struct HeldModifiers {
    pub shift: bool,
    pub command: bool,
}

use Effect::{Do, Menu};
use Modifier::{Command, NoCommand, WithOrWithoutCommand};
use Scope::{Anywhere, Board, Game, GameOrLesson, Study};

const fn arrows(fine: bool) -> [(KeyCode, Scope, Effect); 4] {
    [
        (ArrowLeft, Board, Effect::Arrow { way: IVec2::NEG_X, fine }),
        (ArrowUp, Board, Effect::Arrow { way: IVec2::Y, fine }),
        (ArrowDown, Board, Effect::Arrow { way: IVec2::NEG_Y, fine }),
        (ArrowRight, Board, Effect::Arrow { way: IVec2::X, fine }),
    ]
}

const fn row(
    modifier: Modifier,
    help: fn() -> Phrase,
    keys: &'static [(KeyCode, Scope, Effect)],
) -> KeyRow {
    KeyRow { modifier, keys, help }
}

/// Where two rows fit a key, the later one has it.
#[rustfmt::skip]
pub const KEY_ROWS: &[KeyRow] = &[
    row(NoCommand, || say!("keys-arrows"), &arrows(false)),
    row(NoCommand, || say!("keys-space"), &[(Space, Board, Effect::Choose)]),
    row(Modifier::Shift, || say!("keys-fine"), &arrows(true)),
    row(NoCommand, || say!("keys-type"), &[(Enter, GameOrLesson, Effect::TypeMove)]),
    row(NoCommand, || say!("keys-cancel"), &[(Escape, Board, Effect::Cancel)]),
    row(WithOrWithoutCommand, || say!("keys-undo"), &[
        (KeyZ, Game, Do(Action::Undo)),
        (KeyY, Game, Do(Action::Redo)),
        (KeyH, GameOrLesson, Do(Action::Hint)),
        (KeyP, Game, Do(Action::Pause)),
    ]),
    row(WithOrWithoutCommand, || say!("keys-browse"), &[
        (Comma, Game, Do(Action::Browse(Browse::Back))),
        (Period, Game, Do(Action::Browse(Browse::Forward))),
        (Home, Game, Do(Action::Browse(Browse::Start))),
        (End, Game, Do(Action::Browse(Browse::End))),
    ]),
    row(NoCommand, || say!("keys-watch"), &[(KeyV, Game, Do(Action::GameButton))]),
    row(NoCommand, || say!("keys-orbit"), &[
        (KeyW, Board, Do(Action::Orbit(Vec2::new(0.0, TURN / 2.0)))),
        (KeyA, Board, Do(Action::Orbit(Vec2::new(-TURN, 0.0)))),
        (KeyS, Board, Do(Action::Orbit(Vec2::new(0.0, -TURN / 2.0)))),
        (KeyD, Board, Do(Action::Orbit(Vec2::new(TURN, 0.0)))),
    ]),
    row(NoCommand, || say!("keys-zoom"), &[
        (Equal, Board, Do(Action::Zoom(ZOOM))),
        (Minus, Board, Do(Action::Zoom(1.0 / ZOOM))),
    ]),
    row(NoCommand, || say!("keys-view"), &[
        (KeyF, Board, Do(Action::Flip)),
        (KeyT, Board, Do(Action::TopView)),
        (KeyR, Board, Do(Action::ResetView)),
    ]),
    row(NoCommand, || say!("keys-new"), &[
        (KeyN, Game, Do(Action::NewGame)),
        (KeyE, Game, Do(Action::Edit)),
        (KeyL, Game, Do(Action::Analyse)),
        (KeyM, Anywhere, Do(Action::Mute)),
    ]),
    row(NoCommand, || say!("keys-write"), &[
        (KeyC, Study, Do(Action::WriteComment)),
        (KeyI, Study, Do(Action::WriteDetails)),
        (BracketLeft, Study, Do(Action::StepGame(-1))),
        (BracketRight, Study, Do(Action::StepGame(1))),
    ]),
    row(NoCommand, || say!("keys-lines"), &[
        (KeyU, Study, Do(Action::EditLine(LineEdit::Promote))),
        (KeyX, Study, Do(Action::EditLine(LineEdit::Substitute))),
        (Delete, Study, Do(Action::EditLine(LineEdit::Delete))),
    ]),
    row(Command, || say!("keys-open"), &[
        (KeyO, Anywhere, Do(Action::Open)),
        (KeyV, Anywhere, Do(Action::Paste)),
    ]),
    row(Command, || say!("keys-save"), &[
        (KeyS, Game, Do(Action::Save(Part::Game))),
        (KeyC, GameOrLesson, Do(Action::Copy(Part::Game))),
    ]),
    row(NoCommand, || say!("keys-read"), &[
        (Digit1, GameOrLesson, Do(Action::ReadOut(Reading::Position))),
        (Digit2, GameOrLesson, Do(Action::ReadOut(Reading::LastMove))),
        (Digit3, GameOrLesson, Do(Action::ReadOut(Reading::Clocks))),
        (Digit4, GameOrLesson, Do(Action::ReadOut(Reading::Moves))),
    ]),
    row(NoCommand, || say!("keys-tab"), &[(Tab, Anywhere, Menu)]),
    row(NoCommand, || say!("keys-scroll"), &[(PageUp, Anywhere, Menu), (PageDown, Anywhere, Menu)]),
    row(WithOrWithoutCommand, || say!("keys-dialogs"), &[
        (F1, Anywhere, Do(Action::ShowKeys)),
        (F2, Anywhere, Do(Action::ShowSettings)),
    ]),
];

impl KeyRow {
    /// Its keys, as the list names them.
    pub fn label(&self, command: CommandKey) -> Phrase {
        let keys = Detail::phrases(self.keys.iter().map(|&(key, ..)| name_of(key)));
        match self.modifier {
            Command => say!("key-chord", modifier = command.name(), keys = keys),
            Modifier::Shift => say!("key-chord", modifier = "Shift".to_owned(), keys = keys),
            NoCommand | WithOrWithoutCommand => say!("verbatim", text = keys),
        }
    }

    fn fits(&self, held: HeldModifiers) -> bool {
        match self.modifier {
            NoCommand => !held.command,
            Command => held.command,
            WithOrWithoutCommand => true,
            Modifier::Shift => held.shift,
        }
    }
}

pub(super) fn look_up(key: KeyCode, held: HeldModifiers) -> Option<(Scope, Effect)> {
    let mut keys = KEY_ROWS.iter().filter(|row| row.fits(held)).flat_map(|row| row.keys);
    let &(_, scope, effect) = keys.rfind(|(bound, ..)| *bound == key)?;
    Some((scope, if held.shift { effect.shifted() } else { effect }))
}

impl Effect {
    fn shifted(self) -> Self {
        match self {
            Do(Action::Undo) => Do(Action::Redo),
            Do(Action::Save(_)) => Do(Action::Save(Part::Position)),
            Do(Action::Copy(_)) => Do(Action::Copy(Part::Position)),
            Do(Action::EditLine(LineEdit::Delete)) => Do(Action::EditLine(LineEdit::Cut)),
            same => same,
        }
    }

    /// Whether a key that is held down goes on doing it.
    pub(super) fn repeats(self) -> bool {
        use Action::{Orbit, Redo, Undo, Zoom};
        matches!(
            self,
            Self::Arrow { .. } | Do(Undo | Redo | Action::Browse(_) | Orbit(_) | Zoom(_))
        )
    }
}

/// Whether the key, with Ctrl or without, does its work even while a field has the keyboard.
pub fn works_while_typing(key: KeyCode, with_command: bool) -> bool {
    matches!(key, F1 | F2) || (with_command && matches!(key, KeyO | KeyS))
}

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];

/// A key is known by the letter that it types, so Z is Z on QWERTZ and AZERTY too. A key that types
/// a letter of another alphabet is known by its place on a US keyboard.
pub fn logical_key_code(key: &KeyboardInput) -> KeyCode {
    let typed = match &key.logical_key {
        Key::Character(text) => text.to_ascii_lowercase().chars().next(),
        _ => None,
    };
    match (typed, key.key_code) {
        (Some(letter @ 'a'..='z'), _) => LETTERS[usize::from(letter as u8 - b'a')],
        (Some(',' | '<'), _) => Comma,
        (Some('.' | '>'), _) => Period,
        (Some('+' | '='), _) => Equal,
        (Some('-'), _) => Minus,
        (_, NumpadEnter) => Enter,
        (_, place) => place,
    }
}

fn name_of(key: KeyCode) -> Phrase {
    let code = format!("{key:?}");
    let name = match key {
        Space => return say!("key-space"),
        Escape => return say!("key-escape"),
        ArrowLeft => "←",
        ArrowUp => "↑",
        ArrowDown => "↓",
        ArrowRight => "→",
        Comma => "<",
        Period => ">",
        BracketLeft => "[",
        BracketRight => "]",
        Equal => "+",
        Minus => "−",
        PageUp => "Page Up",
        PageDown => "Page Down",
        _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
    };
    say!("verbatim", text = name.to_owned())
}
