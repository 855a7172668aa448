//! A fault in a text: its cause, its line with the word marked, and a way to correct it.

use bevy_egui::egui::TextFormat;
use bevy_egui::egui::text::LayoutJob;
use shashki_records::Excerpt;

use crate::app::base::{Dialog, Misread};
use crate::app::screens::files::FileRequest;
use crate::app::screens::game_list::ListRequest;
use crate::app::ui::prelude::*;

const EDITOR_HEIGHT: f32 = 170.0;

/// Takes the panel's place beside the board, which shows the game as far as it was read.
pub fn card(ui: &mut Ui, fault: &Misread, outbox: &mut Outbox) {
    let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
    widgets::scrolling(ui, "fault", |ui| {
        explanation(ui, fault);
        paragraph(ui, &say!("misread-board"), theme::text(13.0), MUTED);
    });
    let close = (Button::new(say!("misread-keep")).primary(fault.pasted.is_none()), false);
    let correct =
        fault.pasted.is_some().then(|| (Button::new(say!("misread-correct")).primary(true), true));
    match widgets::button_rows(footer, TARGET, [close].into_iter().chain(correct).collect()) {
        Some(true) => {
            let fault = fault.clone();
            outbox.queue(move |world| world.insert_resource(Dialog::Misread(fault)));
        }
        Some(false) => outbox.send(ListRequest::DismissFault),
        None => {}
    }
}

/// The dialog's contents. `draft` is the pasted text, as the player has corrected it so far.
pub fn editor(ui: &mut Ui, fault: &Misread, draft: &mut String) {
    explanation(ui, fault);
    if fault.pasted.is_some() {
        let room = widgets::strip(ui, EDITOR_HEIGHT);
        TextField::new(say!("pasted-text"))
            .max_letters(2 * Misread::MAX_PASTED_BYTES)
            .edit(ui, room, draft);
    }
}

/// Returns whether the dialog is done with.
pub fn editor_buttons(ui: &mut Ui, draft: &str, outbox: &mut Outbox) -> bool {
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    let is_declined = Button::new(say!("close")).first_for_keyboard().clicked(ui, cells[0]);
    let is_confirmed = Button::new(say!("misread-again")).primary(true).clicked(ui, cells[1]);
    if is_confirmed {
        outbox.send(FileRequest::Read(draft.to_owned()));
    }
    is_declined || is_confirmed
}

fn explanation(ui: &mut Ui, fault: &Misread) {
    news(ui, &fault.cause, theme::text(15.0), CREAM);
    if let Some(excerpt) = &fault.excerpt {
        theme::frame(WELL, 6.0).show(ui, |ui| marked_line(ui, excerpt));
    }
}

fn marked_line(ui: &mut Ui, Excerpt { before, word, after }: &Excerpt) {
    let plain = TextFormat::simple(theme::text(15.0), MUTED);
    let marked = TextFormat {
        underline: Stroke::new(2.0, ALERT),
        ..TextFormat::simple(theme::bold(15.0), ALERT)
    };
    let mut line = LayoutJob::default();
    line.wrap.max_width = ui.available_width();
    line.append(before.trim_start(), 0.0, plain.clone());
    line.append(word, 0.0, marked);
    line.append(after, 0.0, plain);
    let galley = ui.painter().layout_job(line);
    let room = widgets::strip(ui, galley.size().y);
    widgets::paint_aligned(ui, room, Align2::LEFT_TOP, galley);
}
