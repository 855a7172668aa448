//! What all controls share: an id, a role and a name, a click, and the keyboard's focus.

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{
    self, AsId, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder,
};
use shashki_words::Phrase;

use super::double_tap;
use crate::app::ui::accessibility;
use crate::app::ui::language::translate;
use crate::app::ui::theme::{CREAM, RAISED, ROUNDING, WELL};

/// Something to click, or to reach with Tab and the arrows.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    pub id: Id,
    pub role: Role,
    /// Without one, it is named by the text that is painted on it.
    pub name: Option<&'a Phrase>,
    /// Whether it is ticked, chosen or switched on, if it can be.
    pub is_on: Option<bool>,
    pub is_enabled: bool,
    pub sense: Sense,
}

impl<'a> Control<'a> {
    /// `key` tells it from the other controls of its screen or dialog, wherever it is put.
    pub fn new(role: Role, key: impl AsId) -> Self {
        let id = Id::new(key);
        Self { id, role, name: None, is_on: None, is_enabled: true, sense: Sense::click() }
    }

    pub fn named(self, name: &'a Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// For the many moves of a game, which have keys of their own to step through them.
    pub fn without_focus(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }

    /// `paint` draws the control, and must take no room from the `Ui` that it is given.
    pub fn show(mut self, ui: &mut Ui, rect: Rect, paint: impl FnOnce(&Ui, &Response)) -> Response {
        let id = ui.layer_id().id.with(self.id);
        self.is_enabled &= !double_tap::is_under_last_tap(ui, id, rect);
        let sense = if self.is_enabled { self.sense } else { Sense::hover() };
        let response = ui.interact(rect, id, sense);
        double_tap::note_tap(&response);
        if response.has_focus() {
            ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(2.5, CREAM), StrokeKind::Outside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if accessibility::is_on(ui) {
            self.paint_and_describe(ui, &response, paint);
        } else {
            paint(ui, &response);
        }
        response
    }

    /// The same on a plate that lights up under the pointer, as a list's rows are.
    pub fn show_row(self, ui: &mut Ui, rect: Rect, paint: impl FnOnce(&Ui)) -> Response {
        self.show(ui, rect, |ui, row| {
            ui.painter().rect_filled(rect, ROUNDING, if row.hovered() { RAISED } else { WELL });
            paint(ui);
        })
    }

    fn paint_and_describe(
        self,
        ui: &mut Ui,
        response: &Response,
        paint: impl FnOnce(&Ui, &Response),
    ) {
        accessibility::describe(ui, response.id, response.rect, |node| node.set_role(self.role));
        let inside = ui.new_child(UiBuilder::new().accessibility_parent(response.id));
        paint(&inside, response);
        let texts = ui.ctx().accesskit_node_builder(inside.unique_id(), |node| {
            // A screen reader would say the words on a named control as if they stood by themselves.
            if self.name.is_some() {
                node.set_hidden();
            }
            node.children().to_vec()
        });
        let name = self.name.map(|name| translate(ui, name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            match name {
                Some(name) => node.set_label(name),
                None => node.set_labelled_by(texts.unwrap_or_default()),
            }
            match (self.is_on, self.role) {
                (Some(is_on), Role::Tab | Role::ListItem) => node.set_selected(is_on),
                (Some(is_on), _) => node.set_toggled(is_on.into()),
                (None, _) => {}
            }
            if self.is_enabled { node.add_action(Action::Click) } else { node.set_disabled() }
        });
    }
}

/// Names a control whose name is not worth making in a frame that nobody listens to.
pub fn name_lazily(ui: &Ui, control: &Response, name: impl FnOnce() -> Phrase) {
    if accessibility::is_on(ui) {
        let name = translate(ui, &name());
        ui.ctx().accesskit_node_builder(control.id, |node| node.set_label(name));
    }
}

/// Says that the controls in `contents` belong together. It must take no room from its `Ui`.
pub fn group<R>(
    ui: &mut Ui,
    rect: Rect,
    role: Role,
    name: Option<&Phrase>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    if !accessibility::is_on(ui) {
        return contents(ui);
    }
    let mut inside = ui.new_child(UiBuilder::new().max_rect(rect));
    let name = name.map(|name| translate(ui, name));
    accessibility::describe(ui, inside.unique_id(), rect, |node| {
        node.set_role(role);
        if let Some(name) = name {
            node.set_label(name);
        }
    });
    contents(&mut inside)
}

/// Gives the focus to `first` when an arrow key is pressed and nothing has it.
pub fn start_keyboard_at(first: &Response) {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    if first.ctx.input(|input| arrows.into_iter().any(|key| input.key_pressed(key))) {
        first.ctx.memory_mut(|memory| {
            if memory.focused().is_none() && memory.allows_interaction(first.layer_id) {
                memory.request_focus(first.id);
                memory.move_focus(egui::FocusDirection::None);
            }
        });
    }
}
