//! Finds room for buttons by their labels, so that a row suits any window and any language.

use bevy_egui::egui::{Rect, Ui};

use super::button::Button;
use super::layout::{divide, strip};
use crate::app::ui::theme::GAP;

/// A cell for each button, in as few rows as they fit in.
pub(super) fn flow(ui: &mut Ui, height: f32, buttons: &[&Button]) -> Vec<Rect> {
    if fits_in_a_row(ui, ui.available_width(), buttons) {
        let row = strip(ui, height);
        fit(ui, row, buttons)
    } else {
        grid(ui, height, buttons.len(), buttons)
    }
}

pub(super) fn fits_in_a_row(ui: &Ui, width: f32, buttons: &[&Button]) -> bool {
    let fits_with = |width_of: fn(&Button, &Ui) -> f32| {
        buttons.iter().map(|button| width_of(button, ui) + GAP).sum::<f32>() <= width + GAP
    };
    fits_with(Button::natural_width) || fits_with(Button::least_width)
}

/// Cells of one size, in rows that are about equally full.
pub(super) fn grid(
    ui: &mut Ui,
    height: f32,
    most_columns: usize,
    buttons: &[&Button],
) -> Vec<Rect> {
    let widest = buttons.iter().map(|button| button.least_width(ui)).fold(0.0, f32::max);
    let columns = ((ui.available_width() + GAP) / (widest + GAP)) as usize;
    let rows = buttons.len().div_ceil(columns.min(most_columns).max(1));
    let shares = vec![1.0; buttons.len().div_ceil(rows.max(1))];
    (0..rows).flat_map(|_| divide(strip(ui, height), &shares, GAP)).collect()
}

/// Divides one row among the buttons.
pub(super) fn fit(ui: &Ui, row: Rect, buttons: &[&Button]) -> Vec<Rect> {
    let room = row.width() - GAP * (buttons.len() as f32 - 1.0);
    let mut widths = Vec::from_iter(buttons.iter().map(|button| button.natural_width(ui)));
    let wanted: f32 = widths.iter().sum();
    if wanted <= room {
        widen(&mut widths, buttons, room - wanted);
    } else {
        let least = Vec::from_iter(buttons.iter().map(|button| button.least_width(ui)));
        let needed: f32 = least.iter().sum();
        let share = ((room - needed) / (wanted - needed).max(1.0)).max(0.0);
        for (width, least) in widths.iter_mut().zip(least) {
            *width = least + share * (*width - least).max(0.0);
        }
    }
    divide(row, &widths, GAP)
}

/// Gives the spare width to the narrowest, since equal widths look calmer. A bare picture beside
/// words stays as it is.
fn widen(widths: &mut [f32], buttons: &[&Button], spare: f32) {
    let has_words = buttons.iter().any(|button| button.shows_words());
    let pairs = widths.iter_mut().zip(buttons);
    let mut growing = Vec::from_iter(
        pairs.filter(|(_, button)| button.shows_words() || !has_words).map(|(width, _)| width),
    );
    growing.sort_by(|a, b| b.total_cmp(a));
    let mut left = spare + growing.iter().map(|width| **width).sum::<f32>();
    let count = growing.len();
    for (done, width) in growing.into_iter().enumerate() {
        *width = width.max(left / (count - done) as f32);
        left -= *width;
    }
}
