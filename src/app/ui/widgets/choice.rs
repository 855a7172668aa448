//! Buttons in rows and grids: plain ones, tabs and radio buttons.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Rect, Ui};
use shashki_words::Phrase;

use super::button::Button;
use super::control::group;
use super::fitting;
use crate::app::ui::theme::{GAP, TARGET, TILE};

/// A row of tabs. Returns another than the one that is shown, if it is clicked.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    shown: &T,
    tabs: impl IntoIterator<Item = (T, Phrase)>,
) -> Option<T> {
    let tab = |(tab, label)| (Button::new(label).tab(tab == *shown), tab);
    let tabs = Vec::from_iter(tabs.into_iter().map(tab));
    let cells = fitting::flow(ui, TARGET, &buttons_of(&tabs));
    let clicked = group(ui, bounds(&cells), Role::TabList, None, |ui| show(ui, tabs, cells));
    clicked.filter(|tab| tab != shown)
}

/// Options of which one is chosen. Each way to show them returns the one that is clicked.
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

    pub fn fits_in_a_row(&self, ui: &Ui, width: f32) -> bool {
        fitting::fits_in_a_row(ui, width, &buttons_of(&self.buttons))
    }

    /// In this row.
    pub fn at(self, ui: &mut Ui, row: Rect) -> Option<T> {
        let cells = fitting::fit(ui, row, &buttons_of(&self.buttons));
        self.show(ui, cells)
    }

    /// In as few rows as they fit in.
    pub fn rows(self, ui: &mut Ui) -> Option<T> {
        let cells = fitting::flow(ui, TARGET, &buttons_of(&self.buttons));
        self.show(ui, cells)
    }

    /// In this many columns, or in fewer if the labels need more room.
    pub fn columns(self, ui: &mut Ui, height: f32, columns: usize) -> Option<T> {
        let cells = fitting::grid(ui, height, columns, &buttons_of(&self.buttons));
        self.show(ui, cells)
    }

    /// As tiles, in rows that are filled from the left.
    pub fn tiles(self, ui: &mut Ui, height: f32) -> Option<T> {
        let shares = vec![1.0; tiles_in_a_row(ui)];
        let rows = self.buttons.len().div_ceil(shares.len());
        let cells = (0..rows).flat_map(|_| super::cells(ui, height, &shares)).collect();
        self.show(ui, cells)
    }

    fn show(self, ui: &mut Ui, cells: Vec<Rect>) -> Option<T> {
        let Self { name, buttons } = self;
        group(ui, bounds(&cells), Role::RadioGroup, name.as_ref(), |ui| show(ui, buttons, cells))
    }
}

/// An even number, which twelve opponents fill their rows with.
pub fn tiles_in_a_row(ui: &Ui) -> usize {
    (2 * (ui.available_width() / (2.0 * (TILE + GAP))) as usize).max(3)
}

/// Buttons in as few rows as they fit in. Returns the value of the one that is clicked.
pub fn button_rows<T>(ui: &mut Ui, height: f32, all: Vec<(Button, T)>) -> Option<T> {
    if all.is_empty() {
        return None;
    }
    let cells = fitting::flow(ui, height, &buttons_of(&all));
    show(ui, all, cells)
}

/// The same in this many columns, or in fewer if the labels need more room.
pub fn button_columns<T>(ui: &mut Ui, columns: usize, all: Vec<(Button, T)>) -> Option<T> {
    let cells = fitting::grid(ui, TARGET, columns, &buttons_of(&all));
    show(ui, all, cells)
}

fn buttons_of<T>(pairs: &[(Button, T)]) -> Vec<&Button> {
    pairs.iter().map(|(button, _)| button).collect()
}

fn bounds(cells: &[Rect]) -> Rect {
    cells.iter().fold(Rect::NOTHING, |whole, cell| whole.union(*cell))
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
