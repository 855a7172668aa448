//! A tick box, a box to type in and a progress bar.

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{
    self, Align2, AsId, Color32, Id, Rect, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, vec2,
};
use shashki_words::Phrase;

use super::control::Control;
use super::layout::{child, plate, square, strip};
use super::text::Label;
use crate::app::ui::accessibility;
use crate::app::ui::language::translate;
use crate::app::ui::theme::{self, BRASS, CREAM, EDGE, MUTED, RAISED, ROUNDING, TARGET, WELL};

const MAX_LETTERS: usize = 4_000;

/// Its id is made from `key`. Returns whether it is clicked.
pub fn tick_box(ui: &mut Ui, key: impl AsId, is_ticked: bool, label: &Phrase) -> bool {
    let row = strip(ui, TARGET);
    let control = Control::new(Role::CheckBox, key).on(is_ticked);
    let response = control.show(ui, row, |ui, response| {
        let frame = square(row.left_center() + vec2(12.0, 0.0), 22.0);
        tick(ui, frame, is_ticked, if response.hovered() { CREAM } else { MUTED });
        Label::new(label, theme::text(15.0), CREAM).left(ui, row.with_min_x(frame.right() + 10.0));
    });
    response.clicked()
}

/// The box alone. It has an edge of this colour while it is empty.
pub fn tick(ui: &Ui, frame: Rect, is_ticked: bool, edge: Color32) {
    if is_ticked {
        ui.painter().rect_filled(frame, 5.0, BRASS);
        let tick =
            [vec2(-6.0, 0.0), vec2(-2.0, 4.5), vec2(6.0, -5.0)].map(|at| frame.center() + at);
        ui.painter().line(tick.to_vec(), Stroke::new(2.5, WELL));
    } else {
        ui.painter().rect(frame, 5.0, WELL, Stroke::new(1.5, edge), StrokeKind::Inside);
    }
}

/// The field that has the keyboard, with its text. It is left in egui's memory in every frame, so
/// that a phone can offer a field of its own in its place.
#[derive(Clone, Default)]
pub struct FocusedField(pub Option<(Id, String)>);

/// Put in egui's memory, it replaces the text of the field that has the keyboard.
#[derive(Clone, Default)]
pub struct Retyped(pub String);

/// A box to type in. It has several lines if it is given the height for them.
pub struct TextField {
    id: Id,
    name: Phrase,
    hint: Option<Phrase>,
    takes_focus: bool,
    max_letters: usize,
}

impl TextField {
    /// The name shows while it is empty, and its id is made from the name's message.
    pub fn new(name: Phrase) -> Self {
        Self {
            id: Id::new(("field", &name)),
            name,
            hint: None,
            takes_focus: false,
            max_letters: MAX_LETTERS,
        }
    }

    pub fn key(self, key: impl AsId) -> Self {
        Self { id: Id::new(key), ..self }
    }

    /// Shows this in place of the name.
    pub fn hint(self, hint: Phrase) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn takes_focus(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub fn max_letters(self, max_letters: usize) -> Self {
        Self { max_letters, ..self }
    }

    /// For text that is kept elsewhere, and may lag behind the typing. Returns it if it is changed.
    pub fn edit_copy(self, ui: &mut Ui, rect: Rect, kept: &str) -> Option<String> {
        let id = self.id;
        let draft = ui.memory(|memory| memory.data.get_temp(id).filter(|_| memory.has_focus(id)));
        let mut text: String = draft.unwrap_or_else(|| kept.to_owned());
        let is_changed = self.edit(ui, rect, &mut text).changed();
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
        is_changed.then_some(text)
    }

    pub fn edit(self, ui: &mut Ui, rect: Rect, text: &mut String) -> egui::Response {
        let is_tall = rect.height() > 1.2 * TARGET;
        let margin = vec2(8.0, if is_tall { 5.0 } else { ((rect.height() - 21.0) / 2.0).floor() });
        plate(ui, rect, WELL, Stroke::new(1.0, EDGE));
        let field = if is_tall { TextEdit::multiline(text) } else { TextEdit::singleline(text) }
            .id(self.id)
            .frame(egui::Frame::NONE.inner_margin(margin))
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .min_size(rect.size() - Vec2::Y)
            .char_limit(self.max_letters);
        let area = egui::ScrollArea::vertical().min_scrolled_height(0.0);
        let mut response = area.show(&mut child(ui, self.id, rect), |ui| ui.add(field)).inner;
        if self.takes_focus {
            response.request_focus();
        }
        if response.gained_focus() {
            ui.scroll_to_rect(rect, None);
        }
        if let Some(new) = accessibility::requested_value(ui, self.id) {
            *text = new.chars().take(self.max_letters).collect();
            response.mark_changed();
        }
        if ui.memory(|memory| memory.has_focus(self.id)) {
            if let Some(Retyped(new)) = ui.data_mut(|data| data.remove_temp(Id::NULL)) {
                *text = new.chars().take(self.max_letters).collect();
                response.mark_changed();
            }
            let focused = FocusedField(Some((self.id, text.clone())));
            ui.data_mut(|data| data.insert_temp(Id::NULL, focused));
            plate(ui, rect, Color32::TRANSPARENT, Stroke::new(1.5, BRASS));
        }
        let name = translate(ui, &self.name);
        accessibility::describe(ui, self.id, rect, |node| {
            node.set_label(name);
            node.add_action(Action::SetValue);
        });
        if text.is_empty() {
            let inside = ui.new_child(UiBuilder::new().accessibility_parent(self.id));
            let hint = self.hint.as_ref().unwrap_or(&self.name);
            let label = Label::new(hint, theme::text(15.0), MUTED);
            if is_tall {
                label.aligned(&inside, rect.shrink2(margin), Align2::LEFT_TOP);
            } else {
                label.left(&inside, rect.shrink2(vec2(margin.x, 0.0)));
            }
        }
        response
    }
}

pub fn is_field_under_pointer(context: &egui::Context) -> bool {
    context.output(|output| output.cursor_icon == egui::CursorIcon::Text)
}

pub fn progress_bar(ui: &Ui, bar: Rect, name: &Phrase, share: f32) {
    let done = bar.with_max_x(bar.left() + bar.width() * share.max(0.07));
    ui.painter().rect_filled(bar, ROUNDING, RAISED);
    ui.painter().rect_filled(done, ROUNDING, BRASS);
    let name = translate(ui, name);
    accessibility::add_node(ui, Role::ProgressIndicator, bar, |node| {
        node.set_label(name);
        node.set_numeric_value(share.into());
        node.set_max_numeric_value(1.0);
    });
}
