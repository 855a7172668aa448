//! Areas that take a click and the keyboard's focus.

use bevy_egui::egui::{self, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui};

use crate::app::ui::theme::{CREAM, RAISED, ROUNDING, WELL};

/// Something to click, or to reach with Tab and the arrows. It shows when it has the focus.
pub fn control(ui: &mut Ui, rect: Rect, enabled: bool) -> Response {
    let id = ui
        .id()
        .with((rect.left().round() as i32, (rect.top() - ui.max_rect().top()).round() as i32));
    sensed(ui, rect, id, enabled)
}

/// The same in a list that scrolls, where its place would not tell it from its neighbours.
pub fn named_control(ui: &mut Ui, rect: Rect, name: impl egui::AsIdSalt) -> Response {
    sensed(ui, rect, ui.id().with(name), true)
}

/// A row of a list, which lights up under the pointer.
pub fn list_row(ui: &mut Ui, rect: Rect, name: impl egui::AsIdSalt) -> Response {
    let response = named_control(ui, rect, name);
    ui.painter().rect_filled(rect, ROUNDING, if response.hovered() { RAISED } else { WELL });
    response
}

fn sensed(ui: &mut Ui, rect: Rect, id: Id, enabled: bool) -> Response {
    let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
    if response.has_focus() {
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(2.5, CREAM), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Gives the focus to `first` when an arrow key is pressed and nothing has it.
pub fn start_keyboard_at(ui: &Ui, first: &Response) {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let wanted = ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)));
    if wanted
        && ui.memory(|memory| {
            memory.focused().is_none() && memory.allows_interaction(first.layer_id)
        })
    {
        first.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
}
