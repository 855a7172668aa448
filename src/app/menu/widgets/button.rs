//! Buttons, alone and in rows.

use bevy_egui::egui::{Align2, Rect, Response, Stroke, Ui, vec2};

use super::layout::divide;
use super::{cells, control, line, words};
use crate::app::menu::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL, RAISED, ROUNDING, WELL};
use crate::words::Phrase;

pub struct Button {
    label: Phrase,
    symbol: Option<char>,
    is_lit: bool,
    is_enabled: bool,
    is_struck_out: bool,
}

impl Button {
    pub fn new(label: Phrase) -> Self {
        Self { label, symbol: None, is_lit: false, is_enabled: true, is_struck_out: false }
    }

    /// Shows only the symbol, and the label as a tip.
    pub fn symbol(symbol: char, label: Phrase) -> Self {
        Self { symbol: Some(symbol), ..Self::new(label) }
    }

    /// In brass and bold: the main action, or the chosen one of several.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn struck_out(self, is_struck_out: bool) -> Self {
        Self { is_struck_out, ..self }
    }

    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let response = control(ui, rect, self.is_enabled);
        let (fill, ink) = match (self.is_enabled, self.is_lit, response.hovered()) {
            (false, ..) => (PANEL.lerp_to_gamma(RAISED, 0.4), PANEL.lerp_to_gamma(MUTED, 0.5)),
            (true, true, hovered) => {
                (BRASS.lerp_to_gamma(CREAM, if hovered { 0.25 } else { 0.0 }), WELL)
            }
            (true, false, hovered) => (if hovered { EDGE } else { RAISED }, CREAM),
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let room = rect.shrink2(vec2(4.0, 0.0));
        if self.is_struck_out {
            let stroke = [-1.0, 1.0].map(|end| rect.center() + vec2(12.0, 11.0) * end);
            ui.painter().line_segment(stroke, Stroke::new(2.0, theme::ALERT));
        }
        if let Some(symbol) = self.symbol {
            line(ui, room, Align2::CENTER_CENTER, &symbol.to_string(), theme::text(20.0), ink);
            return response.on_hover_ui(|ui| _ = ui.label(words(ui, &self.label)));
        }
        let size = if rect.height() > theme::TARGET { 17.0 } else { 15.0 };
        let font = if self.is_lit { theme::bold(size) } else { theme::text(size) };
        line(ui, room, Align2::CENTER_CENTER, &words(ui, &self.label), font, ink);
        response
    }

    pub fn clicked(self, ui: &mut Ui, rect: Rect) -> bool {
        self.at(ui, rect).clicked()
    }
}

/// A row of tabs, or of any other options of which one is chosen. Returns another that is clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    chosen: &T,
    options: impl IntoIterator<Item = (T, Phrase)>,
) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let width = |label: &Phrase| {
        ui.painter().layout_no_wrap(words(ui, label), theme::bold(15.0), CREAM).size().x + 22.0
    };
    let mut shares: Vec<_> = options.iter().map(|(_, label)| width(label)).collect();
    // Equal widths look calmer, and are used wherever every label fits one.
    if shares.iter().all(|needed| needed - 12.0 <= rect.width() / options.len() as f32) {
        shares.fill(1.0);
    }
    let mut clicked = None;
    for ((option, label), cell) in options.into_iter().zip(divide(rect, &shares, 3.0)) {
        if Button::new(label).lit(*chosen == option).clicked(ui, cell) && *chosen != option {
            clicked = Some(option);
        }
    }
    clicked
}

/// A row of buttons of equal width. Returns the value of the one that is clicked.
pub fn buttons<T>(
    ui: &mut Ui,
    height: f32,
    row: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let row: Vec<_> = row.into_iter().collect();
    let cells = cells(ui, height, &vec![1.0; row.len()]);
    let clicked = row
        .into_iter()
        .zip(cells)
        .filter_map(|((button, value), cell)| button.clicked(ui, cell).then_some(value));
    clicked.collect::<Vec<_>>().pop()
}
