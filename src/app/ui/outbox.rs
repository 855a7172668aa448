//! The controls' only way to change anything.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::widgets::{self, Button};
use crate::app::base::Redraw;
use crate::app::base::settings::{ChangeSettings, Settings};

#[derive(SystemParam)]
pub struct Outbox<'w, 's> {
    commands: Commands<'w, 's>,
}

impl Outbox<'_, '_> {
    /// Also asks for the frame in which the message is acted on.
    pub fn send(&mut self, message: impl Message) {
        self.queue(|world| _ = world.write_message(message));
    }

    /// The same for a message that only `send` knows the type of.
    pub fn queue(&mut self, send: impl FnOnce(&mut World) + Send + 'static) {
        self.commands.queue(|world: &mut World| {
            send(world);
            world.resource_mut::<Redraw>().request();
        });
    }

    /// Shows a button that sends the message.
    pub fn button(&mut self, ui: &mut Ui, rect: Rect, button: Button, message: impl Message) {
        if button.clicked(ui, rect) {
            self.send(message);
        }
    }

    /// The same in a row of its own.
    pub fn wide_button(&mut self, ui: &mut Ui, height: f32, button: Button, message: impl Message) {
        if button.clicked_in_row(ui, height) {
            self.send(message);
        }
    }

    /// Shows a row of equal buttons, each of which sends its message.
    pub fn buttons<M: Message>(
        &mut self,
        ui: &mut Ui,
        height: f32,
        row: impl IntoIterator<Item = (Button, M)>,
    ) {
        let row = Vec::from_iter(row);
        if let Some(message) = widgets::tiles(ui, height, row.len(), row) {
            self.send(message);
        }
    }

    /// Lets `edit` change a copy of the settings, and sends that on if it differs.
    pub fn edit_settings(&mut self, settings: &Settings, edit: impl FnOnce(&mut Settings)) {
        let mut edited = settings.clone();
        edit(&mut edited);
        if edited != *settings {
            self.send(ChangeSettings(edited));
        }
    }
}
