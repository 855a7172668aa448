//! A tick box, a box to type in and a progress bar.

use bevy_egui::egui::{
    self, Align2, Color32, Id, Rect, Response, RichText, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use shashki_words::Phrase;

use super::{ROW, cells, control, line, within, words};
use crate::app::ui::theme::{self, BRASS, CREAM, EDGE, MUTED, RAISED, ROUNDING, WELL};

const MAX_LETTERS: usize = 4_000;

pub fn tick_box(ui: &mut Ui, value: &mut bool, label: &Phrase) {
    let row = cells(ui, 28.0, &[1.0])[0];
    let response = control(ui, row, true);
    *value ^= response.clicked();
    let square = Rect::from_center_size(row.left_center() + vec2(12.0, 0.0), Vec2::splat(22.0));
    tick(ui, square, *value, if response.hovered() { CREAM } else { MUTED });
    let rest = row.with_min_x(square.right() + 10.0);
    line(ui, rest, Align2::LEFT_CENTER, &words(ui, label), theme::text(15.0), CREAM);
}

/// The box alone. It has an edge of this colour while it is empty.
pub fn tick(ui: &Ui, square: Rect, is_ticked: bool, edge: Color32) {
    if is_ticked {
        ui.painter().rect_filled(square, 5.0, BRASS);
        let tick =
            [vec2(-6.0, 0.0), vec2(-2.0, 4.5), vec2(6.0, -5.0)].map(|at| square.center() + at);
        ui.painter().line(tick.to_vec(), Stroke::new(2.5, WELL));
    } else {
        ui.painter().rect(square, 5.0, WELL, Stroke::new(1.5, edge), StrokeKind::Inside);
    }
}

/// The field that has the keyboard, with its text. It is left in egui's memory in every frame, so
/// that a phone can offer a field of its own in its place.
#[derive(Clone, Default)]
pub struct FocusedField(pub Option<(egui::Id, String)>);

/// Put in egui's memory, it replaces the text of the field that has the keyboard.
#[derive(Clone, Default)]
pub struct Retyped(pub String);

/// A box to type in. `hint` shows while it is empty.
pub fn text_field(ui: &mut Ui, rect: Rect, text: &mut String, hint: &Phrase) -> Response {
    let hint = RichText::new(words(ui, hint)).color(EDGE.lerp_to_gamma(MUTED, 0.6));
    let is_tall = rect.height() > 1.5 * ROW;
    let field = if is_tall {
        egui::TextEdit::multiline(text).desired_rows(1)
    } else {
        egui::TextEdit::singleline(text)
    };
    let field = field
        .hint_text(hint)
        .frame(egui::Frame::NONE)
        .desired_width(f32::INFINITY)
        .char_limit(MAX_LETTERS);
    ui.painter().rect(rect, ROUNDING, WELL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    let room = rect.shrink2(vec2(8.0, if is_tall { 5.0 } else { (rect.height() - 21.0) / 2.0 }));
    let inside = &mut within(ui, "field", room);
    let area = egui::ScrollArea::vertical().min_scrolled_height(0.0);
    let mut response = area.show(inside, |ui| ui.add(field.min_size(room.size()))).inner;
    if ui.memory(|memory| memory.has_focus(response.id)) {
        if let Some(Retyped(new)) = ui.data_mut(|data| data.remove_temp(egui::Id::NULL)) {
            *text = new.chars().take(MAX_LETTERS).collect();
            response.mark_changed();
        }
        let focused = FocusedField(Some((response.id, text.clone())));
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, focused));
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(1.5, BRASS), StrokeKind::Inside);
    }
    response
}

/// The same for text that is kept elsewhere, and may lag behind the typing. Returns the new text
/// if it is changed.
pub fn bound_field(
    ui: &mut Ui,
    rect: Rect,
    id: Id,
    kept: &str,
    hint: &Phrase,
) -> (Response, Option<String>) {
    let draft: Option<(Id, String)> = ui.data(|data| data.get_temp(id));
    let draft = draft.filter(|(field, _)| ui.memory(|memory| memory.has_focus(*field)));
    let mut text = draft.map_or_else(|| kept.to_owned(), |(_, text)| text);
    let own = &mut ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(rect));
    let response = text_field(own, rect, &mut text, hint);
    ui.data_mut(|data| data.insert_temp(id, (response.id, text.clone())));
    let changed = response.changed().then_some(text);
    (response, changed)
}

pub fn is_field_under_pointer(context: &egui::Context) -> bool {
    context.output(|output| output.cursor_icon == egui::CursorIcon::Text)
}

pub fn progress_bar(ui: &Ui, bar: Rect, share: f32) {
    ui.painter().rect_filled(bar, ROUNDING, RAISED);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share.max(0.07)),
        ROUNDING,
        BRASS,
    );
}
