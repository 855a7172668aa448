//! The panel's tab for the game as a file: saving, copying and opening, and its tags.

use bevy_egui::egui::Ui;

use super::Menu;
use super::theme::{self, MUTED};
use super::widgets::{self, Button, paragraph};
use crate::app::files::Part;
use crate::app::input::keys::Shortcut;
use crate::game::Kind;
use crate::words::say;

const HEIGHT: f32 = 30.0;
const MOST_TAGS: usize = 40;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let has_squares = menu.session.start().kind() != Kind::Chapaev;
    let button = |label, shortcut| (Button::new(label), shortcut);
    let rows = [
        vec![
            button(say!("save-game"), Shortcut::Save(Part::Game)),
            button(say!("copy-game"), Shortcut::Copy(Part::Game)),
        ],
        vec![
            button(say!("save-position"), Shortcut::Save(Part::Position)),
            button(say!("copy-position"), Shortcut::Copy(Part::Position)),
        ],
        vec![button(say!("open-file"), Shortcut::Open), button(say!("paste"), Shortcut::Paste)],
        vec![(Button::new(say!("edit-position")).enabled(has_squares), Shortcut::Edit)],
    ];
    widgets::scrolling(ui, "file", |ui| {
        for row in rows {
            menu.shortcuts.write_batch(widgets::buttons(ui, HEIGHT, row));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, value) in
            menu.session.tags.iter().filter(|(_, value)| !value.is_empty()).take(MOST_TAGS)
        {
            paragraph(
                ui,
                &say!("verbatim", text = format!("{name}: {value}")),
                theme::text(13.0),
                MUTED,
            );
        }
    });
}
