//! The panel's tab for the game as a file: saving, copying and opening, and its tags.

use bevy_egui::egui::Ui;

use crate::app::base::{Action, Part};
use crate::app::menu::outbox::Outbox;
use crate::app::menu::theme::{self, MUTED};
use crate::app::menu::widgets::{self, Button, paragraph};
use crate::game::Game;
use crate::words::say;

const HEIGHT: f32 = 30.0;
const MOST_TAGS: usize = 40;

pub fn show(ui: &mut Ui, game: &Game, can_reread: bool, outbox: &mut Outbox) {
    let button = |label, action| (Button::new(label), action);
    let rows = [
        vec![
            button(say!("save-game"), Action::Save(Part::Game)),
            button(say!("copy-game"), Action::Copy(Part::Game)),
        ],
        vec![
            button(say!("save-position"), Action::Save(Part::Position)),
            button(say!("copy-position"), Action::Copy(Part::Position)),
        ],
        vec![button(say!("open-file"), Action::Open), button(say!("paste"), Action::Paste)],
        vec![(
            Button::new(say!("edit-position")).enabled(game.kind().features().editor),
            Action::Edit,
        )],
    ];
    widgets::scrolling(ui, "file", |ui| {
        if can_reread {
            outbox.buttons(ui, HEIGHT, [button(say!("reading-open"), Action::ShowReading)]);
        }
        for row in rows {
            outbox.buttons(ui, HEIGHT, row);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, value) in game.tags.iter().filter(|(_, value)| !value.is_empty()).take(MOST_TAGS)
        {
            paragraph(
                ui,
                &say!(
                    "tag",
                    name = say!("tag-name", name = name.to_owned()),
                    value = value.to_owned()
                ),
                theme::text(13.0),
                MUTED,
            );
        }
    });
}
