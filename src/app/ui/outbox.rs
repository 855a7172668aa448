//! The controls' only way to change anything.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::widgets::{self, Button};
use crate::app::base::Redraw;
use crate::app::base::settings::{ChangeSettings, Settings};

/// A message of any type, so that the buttons of one row can send different ones.
pub struct AnyMessage(Box<dyn FnOnce(&mut World) + Send>);

impl<M: Message> From<M> for AnyMessage {
    fn from(message: M) -> Self {
        Self(Box::new(|world| _ = world.write_message(message)))
    }
}

impl Button {
    pub fn sends(self, message: impl Message) -> (Self, AnyMessage) {
        (self, message.into())
    }
}

#[derive(SystemParam)]
pub struct Outbox<'w, 's> {
    commands: Commands<'w, 's>,
}

impl Outbox<'_, '_> {
    /// Also asks for the frame in which the message is acted on.
    pub fn send(&mut self, message: impl Message) {
        self.queue(AnyMessage::from(message).0);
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

    /// Shows buttons in a row, or in more if they do not fit. Each sends its message.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        height: f32,
        row: impl IntoIterator<Item = (Button, impl Into<AnyMessage>)>,
    ) {
        if let Some(message) = widgets::button_rows(ui, height, Vec::from_iter(row)) {
            self.queue(message.into().0);
        }
    }

    /// The same in columns.
    pub fn button_columns(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        all: impl IntoIterator<Item = (Button, impl Into<AnyMessage>)>,
    ) {
        if let Some(message) = widgets::button_columns(ui, columns, Vec::from_iter(all)) {
            self.queue(message.into().0);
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
