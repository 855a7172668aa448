//! Draws a [`Form`], such as a game's options.

use crate::app::games::{ChoiceLayout, Form};
use crate::app::ui::prelude::*;

/// The share of a form's width that its labels take.
const LABELS: f32 = 0.24;
/// In a narrower form than this, each label goes above its choice.
const LEAST_FOR_LABELS_BESIDE: f32 = 390.0;

/// The height of a button that has a picture above its label.
const PICTURE: f32 = 56.0;

pub fn show(ui: &mut Ui, contents: impl FnOnce(&mut dyn Form)) {
    contents(&mut EguiForm { ui });
}

struct EguiForm<'a> {
    ui: &'a mut Ui,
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
        let group = RadioGroup::new(name.clone(), &chosen, (0..).map(Some).zip(labels));
        match (layout, &name) {
            (ChoiceLayout::Columns(columns), _) => return group.columns(ui, TARGET, columns)?,
            (ChoiceLayout::Labelled, Some(name)) => {
                let width = ui.available_width();
                let longest_word = translate(ui, name)
                    .split(' ')
                    .map(|word| widgets::text_width(ui, word.to_owned(), theme::text(13.0)))
                    .fold(0.0, f32::max);
                if width >= LEAST_FOR_LABELS_BESIDE
                    && longest_word < LABELS * (width - GAP)
                    && group.fits_in_a_row(ui, (1.0 - LABELS) * (width - GAP))
                {
                    let row = widgets::cells(ui, TARGET, &[LABELS, 1.0 - LABELS]);
                    Label::new(name, theme::text(15.0), MUTED).left(ui, row[0]);
                    return group.at(ui, row[1])?;
                }
                paragraph(ui, name, theme::text(15.0), MUTED);
            }
            _ => {}
        }
        group.rows(ui)?
    }

    fn picture_buttons(&mut self, name: Phrase, buttons: Vec<Button>) -> Option<usize> {
        paragraph(self.ui, &name, theme::text(15.0), MUTED);
        let columns = if self.ui.available_width() >= LEAST_FOR_LABELS_BESIDE { 5 } else { 3 };
        RadioGroup::of_buttons(name, buttons.into_iter().zip(0..))
            .columns(self.ui, PICTURE, columns)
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
