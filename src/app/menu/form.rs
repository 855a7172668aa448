//! Draws a [`Form`], such as a game's options.

use bevy_egui::egui::{Align2, Ui};

use super::theme::{self, MUTED};
use super::widgets::{self, ROW, cells, choice, line, words};
use crate::app::games::{ChoiceLayout, Form};
use crate::words::Phrase;

/// The share of a form's width that its labels usually take.
pub const LABELS: f32 = 0.2;

pub fn show(ui: &mut Ui, label_share: f32, contents: impl FnOnce(&mut dyn Form)) {
    contents(&mut EguiForm { ui, label_share });
}

struct EguiForm<'a> {
    ui: &'a mut Ui,
    label_share: f32,
}

impl Form for EguiForm<'_> {
    fn buttons(
        &mut self,
        layout: ChoiceLayout,
        lit: Option<usize>,
        labels: Vec<Phrase>,
    ) -> Option<usize> {
        let ui = &mut *self.ui;
        let options: Vec<_> = (0..).map(Some).zip(labels).collect();
        let room = match layout {
            ChoiceLayout::Row => cells(ui, ROW, &[1.0])[0],
            ChoiceLayout::Labelled(label) => {
                let row = cells(ui, ROW, &[self.label_share, 1.0 - self.label_share]);
                line(ui, row[0], Align2::LEFT_CENTER, &words(ui, &label), theme::text(15.0), MUTED);
                row[1]
            }
            ChoiceLayout::Columns(columns) => {
                let mut clicked = None;
                for row in options.chunks(columns) {
                    for (option, cell) in row.iter().zip(cells(ui, 26.0, &vec![1.0; columns])) {
                        clicked = choice(ui, cell, &lit, [option.clone()]).or(clicked);
                    }
                }
                return clicked.flatten();
            }
        };
        choice(ui, room, &lit, options).flatten()
    }

    fn tick_box(&mut self, label: Phrase, value: &mut bool) {
        widgets::tick_box(self.ui, value, &label);
    }

    fn note(&mut self, text: Phrase) {
        widgets::paragraph(self.ui, &text, theme::text(14.0), MUTED);
    }

    fn separator(&mut self) {
        self.ui.separator();
    }
}
