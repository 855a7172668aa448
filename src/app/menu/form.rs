//! Draws a [`Form`], such as a game's options.

use crate::app::games::{ChoiceLayout, Form};
use crate::app::ui::prelude::*;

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
    fn radio_buttons(
        &mut self,
        name: Option<Phrase>,
        layout: ChoiceLayout,
        chosen: Option<usize>,
        labels: Vec<Phrase>,
    ) -> Option<usize> {
        let ui = &mut *self.ui;
        let widths = Vec::from_iter(labels.iter().map(|label| widgets::choice_width(ui, label)));
        let group = RadioGroup::new(name.clone(), &chosen, (0..).map(Some).zip(labels));
        match (layout, &name, widgets::is_upright(ui)) {
            (ChoiceLayout::Labelled, Some(name), false) => {
                let row = widgets::cells(ui, ROW, &[self.label_share, 1.0 - self.label_share]);
                Label::new(name, theme::text(15.0), MUTED).left(ui, row[0]);
                return group.at(ui, row[1])?;
            }
            (ChoiceLayout::Labelled, Some(name), true) => {
                paragraph(ui, name, theme::text(15.0), MUTED)
            }
            (ChoiceLayout::Columns(columns), _, false) => return group.grid(ui, 26.0, columns)?,
            _ => {}
        }
        if widths.iter().sum::<f32>() <= ui.available_width() + 8.0 {
            let row = widgets::strip(ui, ROW);
            return group.at(ui, row)?;
        }
        let widest = widths.iter().copied().fold(0.0, f32::max);
        let rows = widths.len().div_ceil(((ui.available_width() / widest) as usize).max(1));
        group.grid(ui, ROW, widths.len().div_ceil(rows))?
    }

    fn tick_box(&mut self, label: Phrase, value: &mut bool) {
        *value ^= widgets::tick_box(self.ui, &label, *value, &label);
    }

    fn note(&mut self, text: Phrase) {
        paragraph(self.ui, &text, theme::text(14.0), MUTED);
    }

    fn separator(&mut self) {
        self.ui.separator();
    }
}
