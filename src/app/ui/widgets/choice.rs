//! Buttons in rows and grids: plain ones, tabs and radio buttons.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Rect, Ui};
use shashki_words::Phrase;

use super::button::Button;
use super::control::group;
use super::layout::{cells, divide, is_upright, strip};
use crate::app::ui::language::translate;
use crate::app::ui::theme::{self, CREAM, FINGER};

/// The gap between the buttons of one choice.
const CHOICE_GAP: f32 = 3.0;

/// The width that a button of a choice needs for this label.
pub fn choice_width(ui: &Ui, label: &Phrase) -> f32 {
    let text = ui.painter().layout_no_wrap(translate(ui, label), theme::bold(15.0), CREAM);
    (text.size().x + 10.0).max(if is_upright(ui) { FINGER } else { 0.0 }) + CHOICE_GAP
}

/// A row of tabs. Returns another than the one that is shown, if it is clicked.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    height: f32,
    shown: &T,
    tabs: impl IntoIterator<Item = (T, Phrase)>,
) -> Option<T> {
    let row = strip(ui, height);
    let tabs = tabs.into_iter().map(|(tab, label)| (Button::new(label).tab(tab == *shown), tab));
    let clicked = group(ui, row, Role::TabList, None, |ui| fitted_row(ui, row, tabs.collect()));
    clicked.filter(|tab| tab != shown)
}

/// Options of which one is chosen.
pub struct RadioGroup<T> {
    name: Option<Phrase>,
    buttons: Vec<(Button, T)>,
}

impl<T> RadioGroup<T> {
    /// It needs no name if the options speak for themselves.
    pub fn new(
        name: Option<Phrase>,
        chosen: &T,
        options: impl IntoIterator<Item = (T, Phrase)>,
    ) -> Self
    where
        T: PartialEq,
    {
        let options = Vec::from_iter(options);
        let key = name.clone().or_else(|| Some(options.first()?.1.clone()));
        // A label may change as its option is chosen, so the place tells the buttons apart.
        let button = |(place, (option, label)): (usize, (T, Phrase))| {
            (Button::new(label).radio(option == *chosen).key((&key, place)), option)
        };
        Self { name, buttons: options.into_iter().enumerate().map(button).collect() }
    }

    pub fn of_buttons(name: Phrase, buttons: impl IntoIterator<Item = (Button, T)>) -> Self {
        Self { name: Some(name), buttons: Vec::from_iter(buttons) }
    }

    /// In one row. Returns the option that is clicked.
    pub fn at(self, ui: &mut Ui, row: Rect) -> Option<T> {
        group(ui, row, Role::RadioGroup, self.name.as_ref(), |ui| fitted_row(ui, row, self.buttons))
    }

    /// The same in as many rows of `columns` as it takes.
    pub fn grid(self, ui: &mut Ui, height: f32, columns: usize) -> Option<T> {
        let cells = grid_cells(ui, height, columns, self.buttons.len());
        let whole = cells.iter().fold(Rect::NOTHING, |whole, cell| whole.union(*cell));
        group(ui, whole, Role::RadioGroup, self.name.as_ref(), |ui| show(ui, self.buttons, cells))
    }
}

/// Buttons of equal width, in rows of `columns`. Returns the value of the one that is clicked.
pub fn tiles<T>(ui: &mut Ui, height: f32, columns: usize, all: Vec<(Button, T)>) -> Option<T> {
    let cells = grid_cells(ui, height, columns, all.len());
    show(ui, all, cells)
}

fn grid_cells(ui: &mut Ui, height: f32, columns: usize, count: usize) -> Vec<Rect> {
    (0..count.div_ceil(columns)).flat_map(|_| cells(ui, height, &vec![1.0; columns])).collect()
}

fn fitted_row<T>(ui: &mut Ui, row: Rect, buttons: Vec<(Button, T)>) -> Option<T> {
    let mut shares =
        Vec::from_iter(buttons.iter().map(|(button, _)| choice_width(ui, button.label())));
    // Equal widths look calmer, and are used wherever every label fits one.
    if shares.iter().all(|&needed| needed <= row.width() / buttons.len() as f32) {
        shares.fill(1.0);
    }
    show(ui, buttons, divide(row, &shares, CHOICE_GAP))
}

fn show<T>(ui: &mut Ui, buttons: Vec<(Button, T)>, cells: Vec<Rect>) -> Option<T> {
    let mut clicked = None;
    for ((button, value), cell) in buttons.into_iter().zip(cells) {
        if button.clicked(ui, cell) {
            clicked = Some(value);
        }
    }
    clicked
}
