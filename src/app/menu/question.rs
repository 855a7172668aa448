//! A question, with a button for each answer.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::dialogs::{BUTTON, dismiss, message};
use crate::app::base::Question;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme;
use crate::app::ui::widgets::{self, Button};

/// Returns whether the dialog is done with.
pub fn show(ui: &mut Ui, question: &Question, outbox: &mut Outbox) -> bool {
    message(ui, &question.text);
    ui.add_space(theme::GAP);
    let count = question.answers.len();
    let cells = if count > 1 && widgets::is_upright(ui) {
        // The way out comes last here, and first in a row.
        let mut rows: Vec<_> = (0..=count).map(|_| widgets::cells(ui, BUTTON, &[1.0])[0]).collect();
        rows.rotate_right(1);
        rows
    } else {
        widgets::cells(ui, BUTTON, &[vec![1.0], vec![1.6; count]].concat())
    };
    let mut is_done = dismiss(ui, cells[0], Button::new(question.way_out.clone()));
    for (answer, &cell) in question.answers.iter().zip(&cells[1..]) {
        if Button::new(answer.label.clone()).lit(answer.is_advised).clicked(ui, cell) {
            let send = Arc::clone(&answer.send);
            outbox.queue(move |world| send(world));
            is_done = true;
        }
    }
    is_done
}
