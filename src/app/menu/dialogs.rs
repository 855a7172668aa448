//! What lies over a screen: a question, a notice, the settings or the list of keys.

use bevy::prelude::DetectChangesMut;
use bevy_egui::egui::{self, Align2, Color32, Stroke, Ui};

use super::theme::{self, BRASS, CREAM, EDGE, PANEL, TARGET};
use super::widgets::{self, Button, line, paragraph, words};
use super::{Menu, new_game, preferences};
use crate::app::files::{Chore, Errand};
use crate::app::session::Request;
use crate::app::settings::Settings;
use crate::app::telling::Dialog;
use crate::game::Step;
use crate::words::{Phrase, say};

pub fn show(context: &egui::Context, menu: &mut Menu) {
    let (id, width) = match *menu.dialog {
        Dialog::Closed => return,
        Dialog::Settings => ("settings", 560.0),
        Dialog::Conditions => ("conditions", 540.0),
        Dialog::Keys => ("keys", 720.0),
        Dialog::Tell(_) => ("tell", 520.0),
        Dialog::Path { .. } => ("path", 600.0),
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
            Dialog::Path { .. } => return ask_path(ui, menu),
            Dialog::Settings => form(ui, menu, &say!("settings"), preferences::show),
            Dialog::Conditions => form(ui, menu, &say!("tournament-title"), new_game::conditions),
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

/// The settings count as changed only if they are.
fn form(ui: &mut Ui, menu: &mut Menu, title: &Phrase, fields: fn(&mut Ui, &mut Settings)) {
    paragraph(ui, title, theme::heading(24.0), BRASS);
    let mut settings = menu.settings.clone();
    fields(ui, &mut settings);
    menu.settings.set_if_neq(settings);
}

/// Returns whether the dialog is done with.
fn buttons(ui: &mut Ui, menu: &mut Menu) -> bool {
    let (dismiss, confirmed) = if let Dialog::Ask { yes, step, .. } = &*menu.dialog {
        let cells = widgets::cells(ui, TARGET + 4.0, &[1.0; 2]);
        let no = if matches!(step, Step::Move(_)) { say!("think-again") } else { say!("play-on") };
        let dismiss = Button::new(no).at(ui, cells[0]);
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

/// Returns whether the dialog is done with.
fn ask_path(ui: &mut Ui, menu: &mut Menu) -> bool {
    let Dialog::Path { errand, path } = menu.dialog.bypass_change_detection() else { return true };
    paragraph(ui, &say!("path-asked"), theme::text(15.0), CREAM);
    let row = widgets::cells(ui, TARGET, &[1.0])[0];
    let field = widgets::text_field(ui, row, path, &say!("file"));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let file = std::path::PathBuf::from(path.trim());
    let yes = match errand {
        Errand::Open => say!("path-open"),
        Errand::Save(_) if file.exists() => say!("path-replace"),
        Errand::Save(_) => say!("path-save"),
    };
    // Enter alone never replaces a file.
    let is_entered = is_entered && yes != say!("path-replace");
    let row = [(Button::new(say!("close")), false), (Button::new(yes).lit(true), true)];
    let answer = widgets::buttons(ui, TARGET + 4.0, row).or(is_entered.then_some(true));
    menu.chores.write_batch((answer == Some(true)).then_some(Chore::Do(*errand, file)));
    answer.is_some()
}

fn keys(ui: &mut Ui) {
    let named = |keys: &str| say!("verbatim", text = keys.to_owned());
    let rows = [
        (named("← ↑ ↓ →"), say!("keys-arrows")),
        (say!("key-space"), say!("keys-space")),
        (named("Shift + ← ↑ ↓ →"), say!("keys-fine")),
        (named("Enter"), say!("keys-type")),
        (say!("key-escape"), say!("keys-cancel")),
        (named("Z, Y, H, P"), say!("keys-undo")),
        (named("<, >, Home, End"), say!("keys-browse")),
        (named("V"), say!("keys-watch")),
        (named("W, A, S, D"), say!("keys-orbit")),
        (named("+, −"), say!("keys-zoom")),
        (named("F, T, R"), say!("keys-view")),
        (named("N, E, L, M"), say!("keys-new")),
        (named("Ctrl + O, V"), say!("keys-open")),
        (named("Ctrl + S, C"), say!("keys-save")),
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
