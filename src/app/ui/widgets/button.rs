//! Buttons, alone and in rows.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Stroke, Ui, Vec2, vec2};
use shashki_words::Phrase;

use super::layout::divide;
use super::{cells, control, is_upright, line, words};
use crate::app::ui::art::{Face, Icon};
use crate::app::ui::theme::{
    self, BRASS, CREAM, EDGE, FINGER, MUTED, PANEL, RAISED, ROUNDING, WELL,
};

/// The gap between the buttons of one choice.
const CHOICE_GAP: f32 = 3.0;

pub struct Button {
    label: Phrase,
    picture: Option<Picture>,
    /// The label stands under the picture, and is not only its tip.
    is_captioned: bool,
    is_lit: bool,
    is_flat: bool,
    is_enabled: bool,
    is_struck_out: bool,
}

#[derive(Clone, Copy)]
enum Picture {
    Symbol(char),
    Icon(Icon),
    Face(Face),
}

impl Button {
    pub fn new(label: Phrase) -> Self {
        let (picture, is_captioned, is_lit, is_flat, is_struck_out) = Default::default();
        Self { label, picture, is_captioned, is_lit, is_flat, is_enabled: true, is_struck_out }
    }

    /// Shows only the symbol, and the label as a tip.
    pub fn symbol(symbol: char, label: Phrase) -> Self {
        Self { picture: Some(Picture::Symbol(symbol)), ..Self::new(label) }
    }

    pub fn icon(icon: Icon, label: Phrase) -> Self {
        Self { picture: Some(Picture::Icon(icon)), ..Self::new(label) }
    }

    pub fn face(face: Face, label: Phrase) -> Self {
        Self { picture: Some(Picture::Face(face)), ..Self::new(label) }
    }

    pub fn captioned(self) -> Self {
        Self { is_captioned: true, ..self }
    }

    /// In brass and bold: the main action, or the chosen one of several.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// With no plate until the pointer is over it.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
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
            (true, false, true) => (EDGE, CREAM),
            (true, false, false) => {
                (if self.is_flat { Color32::TRANSPARENT } else { RAISED }, CREAM)
            }
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let (room, font) =
            (rect.shrink2(vec2(4.0, 0.0)), if self.is_lit { theme::bold } else { theme::text });
        let Some(picture) = self.picture else {
            let size = if rect.height() > FINGER { 17.0 } else { 15.0 };
            line(ui, room, Align2::CENTER_CENTER, &words(ui, &self.label), font(size), ink);
            return response;
        };
        if self.is_captioned {
            let (above, below) =
                room.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_y(room.bottom() - 24.0);
            picture.paint(ui, above, 0.78, ink);
            line(ui, below, Align2::CENTER_CENTER, &words(ui, &self.label), font(14.0), ink);
            return response;
        }
        picture.paint(ui, rect, 0.56, ink);
        if self.is_struck_out {
            let stroke = [-1.0, 1.0].map(|end| rect.center() + vec2(12.0, 11.0) * end);
            ui.painter().line_segment(stroke, Stroke::new(2.5, theme::URGENT));
        }
        response.on_hover_ui(|ui| _ = ui.label(words(ui, &self.label)))
    }

    pub fn clicked(self, ui: &mut Ui, rect: Rect) -> bool {
        self.at(ui, rect).clicked()
    }
}

impl Picture {
    /// An icon takes this share of the room.
    fn paint(self, ui: &Ui, room: Rect, share: f32, ink: Color32) {
        match self {
            Self::Symbol(symbol) => {
                line(ui, room, Align2::CENTER_CENTER, &symbol.to_string(), theme::text(20.0), ink)
            }
            Self::Icon(icon) => icon.paint(ui.painter(), room.scale_from_center(share), ink),
            Self::Face(face) => {
                // A dark ground keeps a yellow face apart from a lit button.
                let size = room.size().min_elem();
                ui.painter().circle_filled(room.center(), size / 2.0, RAISED);
                face.paint(
                    ui.painter(),
                    Rect::from_center_size(room.center(), Vec2::splat(0.92 * size)),
                );
            }
        }
    }
}

/// The width that a button of a choice needs for this label.
pub fn choice_width(ui: &Ui, label: &Phrase) -> f32 {
    let text = ui.painter().layout_no_wrap(words(ui, label), theme::bold(15.0), CREAM).size().x;
    (text + 10.0).max(if is_upright(ui) { FINGER } else { 0.0 }) + CHOICE_GAP
}

/// A row of tabs, or of any other options of which one is chosen. Returns another that is clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    chosen: &T,
    options: impl IntoIterator<Item = (T, Phrase)>,
) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let mut shares: Vec<_> = options.iter().map(|(_, label)| choice_width(ui, label)).collect();
    // Equal widths look calmer, and are used wherever every label fits one.
    if shares.iter().all(|&needed| needed <= rect.width() / options.len() as f32) {
        shares.fill(1.0);
    }
    let mut clicked = None;
    for ((option, label), cell) in options.into_iter().zip(divide(rect, &shares, CHOICE_GAP)) {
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
    tiles(ui, height, row.len(), row)
}

/// The same in as many rows of `columns` as it takes.
pub fn tiles<T>(ui: &mut Ui, height: f32, columns: usize, all: Vec<(Button, T)>) -> Option<T> {
    let rows = 0..all.len().div_ceil(columns);
    let cells: Vec<_> = rows.flat_map(|_| cells(ui, height, &vec![1.0; columns])).collect();
    let mut clicked = None;
    for ((button, value), cell) in all.into_iter().zip(cells) {
        if button.clicked(ui, cell) {
            clicked = Some(value);
        }
    }
    clicked
}
