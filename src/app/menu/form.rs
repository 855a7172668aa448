//! Draws a [`Form`], such as a game's options.

use bevy_egui::egui::{Align2, Ui};
use shashki_words::Phrase;

use crate::app::games::{ChoiceLayout, Form};
use crate::app::ui::theme::{self, MUTED};
use crate::app::ui::widgets::{self, Button, ROW, cells, choice, line, words};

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
        let widest =
            options.iter().map(|(_, label)| widgets::choice_width(ui, label)).fold(0.0, f32::max);
        let total: f32 = options.iter().map(|(_, label)| widgets::choice_width(ui, label)).sum();
        let (height, columns) = match layout {
            ChoiceLayout::Labelled(label) if !widgets::is_upright(ui) => {
                let row = cells(ui, ROW, &[self.label_share, 1.0 - self.label_share]);
                line(ui, row[0], Align2::LEFT_CENTER, &words(ui, &label), theme::text(15.0), MUTED);
                return choice(ui, row[1], &lit, options).flatten();
            }
            ChoiceLayout::Labelled(label) => {
                widgets::paragraph(ui, &label, theme::text(15.0), MUTED);
                (ROW, None)
            }
            ChoiceLayout::Row => (ROW, None),
            ChoiceLayout::Columns(_) if widgets::is_upright(ui) => (ROW, None),
            ChoiceLayout::Columns(columns) => (26.0, Some(columns)),
        };
        if columns.is_none() && total <= ui.available_width() + 8.0 {
            let row = cells(ui, height, &[1.0])[0];
            return choice(ui, row, &lit, options).flatten();
        }
        let rows = options.len().div_ceil(((ui.available_width() / widest) as usize).max(1));
        let columns = columns.unwrap_or(options.len().div_ceil(rows));
        let tiles =
            options.into_iter().map(|(place, label)| (Button::new(label).lit(place == lit), place));
        widgets::tiles(ui, height, columns, tiles.collect()).flatten()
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
