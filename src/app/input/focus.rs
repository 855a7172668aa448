//! Whether input is meant for the board or for the menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::base::{Dialog, Screen};

/// What the menu has taken for itself.
#[derive(Resource, Default)]
pub struct MenuFocus {
    /// One of its buttons or fields has the keyboard's focus.
    pub has_keyboard: bool,
    /// Text is being typed into one of its fields.
    pub is_typing: bool,
    /// In pixels, a control that lies over the board and takes the presses there.
    pub control_over_board: Option<Rect>,
}

#[derive(SystemParam)]
pub(super) struct BoardFocus<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, Dialog>,
    menu: Res<'w, MenuFocus>,
}

impl BoardFocus<'_> {
    pub fn is_on_board(&self) -> bool {
        matches!(self.screen.get(), Screen::Play | Screen::Editor) && !self.dialog.is_open()
    }

    pub fn is_on_control(&self, pixel: Vec2) -> bool {
        self.menu.control_over_board.is_some_and(|control| control.contains(pixel))
    }

    pub fn is_on_game(&self) -> bool {
        self.is_on_board() && *self.screen.get() == Screen::Play
    }
}
