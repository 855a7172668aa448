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
}

#[derive(SystemParam)]
pub(super) struct BoardFocus<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, Dialog>,
}

impl BoardFocus<'_> {
    pub fn is_on_board(&self) -> bool {
        matches!(self.screen.get(), Screen::Play | Screen::Editor) && !self.dialog.is_open()
    }

    pub fn is_on_game(&self) -> bool {
        self.is_on_board() && *self.screen.get() == Screen::Play
    }
}
