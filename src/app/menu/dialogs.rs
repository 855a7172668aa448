//! What lies over a screen: a question, a notice, the settings or the list of keys.

use bevy_egui::egui::{self, Align2, Color32, Stroke, Ui};

use super::theme::{self, BRASS, CREAM, EDGE, PANEL, TARGET};
use super::widgets::{self, Button, line, paragraph, words};
use super::{Menu, preferences};
use crate::app::session::{Dialog, Request};
use crate::words::{Phrase, say};

pub fn show(context: &egui::Context, menu: &mut Menu) {
    let (id, width) = match *menu.dialog {
        Dialog::Closed => return,
        Dialog::Settings => ("settings", 560.0),
        Dialog::Keys => ("keys", 680.0),
        Dialog::Tell(_) => ("tell", 520.0),
        Dialog::Ask { .. } => ("ask", 400.0),
    };
    let frame = egui::Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.5, EDGE))
        .corner_radius(12.0)
        .inner_margin(20.0);
    let modal =
        egui::Modal::new(id.into()).frame(frame).backdrop_color(Color32::from_black_alpha(170));
    let shown = modal.show(context, |ui| {
        ui.set_width(width);
        match &*menu.dialog {
            Dialog::Closed => {}
            Dialog::Settings => {
                paragraph(ui, &say!("settings"), theme::heading(24.0), BRASS);
                let mut settings = menu.settings.clone();
                preferences::show(ui, &mut settings);
                if settings != *menu.settings {
                    *menu.settings = settings;
                }
            }
            Dialog::Keys => keys(ui),
            Dialog::Tell(text) | Dialog::Ask { question: text, .. } => {
                paragraph(ui, text, theme::text(17.0), CREAM)
            }
        }
        ui.add_space(theme::GAP);
        buttons(ui, menu)
    });
    if shown.should_close() || shown.inner {
        *menu.dialog = Dialog::Closed;
    }
}

/// Returns whether the dialog is done with.
fn buttons(ui: &mut Ui, menu: &mut Menu) -> bool {
    let (dismiss, confirmed) = if let Dialog::Ask { yes, step, .. } = &*menu.dialog {
        let cells = widgets::cells(ui, TARGET + 4.0, &[1.0; 2]);
        let dismiss = Button::new(say!("play-on")).at(ui, cells[0]);
        let confirmed = Button::new(yes.clone()).lit(true).clicked(ui, cells[1]);
        menu.requests.write_batch(confirmed.then(|| Request::Take(step.clone())));
        (dismiss, confirmed)
    } else {
        let cells = widgets::cells(ui, TARGET + 4.0, &[2.0, 1.0]);
        (Button::new(say!("close")).lit(true).at(ui, cells[1]), false)
    };
    widgets::start_keyboard_at(ui, &dismiss);
    confirmed || dismiss.clicked()
}

fn keys(ui: &mut Ui) {
    let named = |keys: &str| say!("verbatim", text = keys.to_owned());
    let rows: [(Phrase, Phrase); 18] = [
        (named("← ↑ ↓ →"), say!("keys-arrows")),
        (say!("key-space"), say!("keys-space")),
        (named("Shift + ← ↑ ↓ →"), say!("keys-fine")),
        (named("Enter"), say!("keys-type")),
        (say!("key-escape"), say!("keys-cancel")),
        (named("Z, Y"), say!("keys-undo")),
        (named("H"), say!("hint")),
        (named("V"), say!("keys-watch")),
        (named("W, A, S, D"), say!("keys-orbit")),
        (named("+, −"), say!("keys-zoom")),
        (named("F"), say!("flip")),
        (named("T"), say!("top-view")),
        (named("R"), say!("reset-view")),
        (named("M"), say!("keys-mute")),
        (named("N"), say!("new-game")),
        (named("Tab"), say!("keys-tab")),
        (named("Page Up, Page Down"), say!("keys-scroll")),
        (named("F1, F2"), say!("keys-dialogs")),
    ];
    paragraph(ui, &say!("keys"), theme::heading(24.0), BRASS);
    ui.spacing_mut().item_spacing.y = 0.0;
    for (keys, action) in rows {
        let cells = widgets::cells(ui, 25.0, &[1.0, 3.0]);
        line(ui, cells[0], Align2::LEFT_CENTER, &words(ui, &keys), theme::bold(15.0), BRASS);
        line(ui, cells[1], Align2::LEFT_CENTER, &words(ui, &action), theme::text(15.0), CREAM);
    }
}
