//! Ways to divide a screen: strips, cells and areas that scroll.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    Align, AsIdSalt, Color32, InputState, Key, Layout, Pos2, Rect, ScrollArea, Stroke, StrokeKind,
    Ui, UiBuilder, vec2,
};

use crate::app::ui::theme::{GAP, RAISED, ROUNDING, TARGET};

/// A window whose shorter side is less than this is taken to be a phone's.
const SMALLEST_DESKTOP: f32 = 600.0;

/// The height of a line of moves. With a mouse it is that of the text, so that a whole game shows.
pub fn line_height(ui: &Ui, text: f32) -> f32 {
    let is_small = ui.ctx().viewport_rect().size().min_elem() < SMALLEST_DESKTOP;
    if is_small || ui.input(InputState::has_touch_screen) { TARGET } else { text }
}

/// Takes a row of the full width.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Takes a strip, and divides it in these proportions.
pub fn cells(ui: &mut Ui, height: f32, shares: &[f32]) -> Vec<Rect> {
    divide(strip(ui, height), shares, GAP)
}

/// The same, or else a whole strip for each cell.
pub fn cells_or_strips(ui: &mut Ui, is_row: bool, height: f32, shares: &[f32]) -> Vec<Rect> {
    if is_row {
        cells(ui, height, shares)
    } else {
        shares.iter().map(|_| strip(ui, height)).collect()
    }
}

pub fn divide(strip: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
    let unit = (strip.width() - gap * (shares.len() - 1) as f32) / shares.iter().sum::<f32>();
    let mut left = strip.left();
    let cell = |share: &f32| {
        let cell = Rect::from_x_y_ranges(left..=left + unit * share, strip.y_range());
        left = cell.right() + gap;
        cell
    };
    shares.iter().map(cell).collect()
}

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, vec2(side, side))
}

/// Paints a rounded rectangle with an edge.
pub fn plate(ui: &Ui, rect: Rect, fill: Color32, edge: Stroke) {
    ui.painter().rect(rect, ROUNDING, fill, edge, StrokeKind::Inside);
}

/// Paints a faint ground behind a line of text that is chosen or under the pointer.
pub fn highlight(ui: &Ui, rect: Rect, is_lit: bool) {
    if is_lit {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 5.0, RAISED);
    }
}

/// A top-down area within `rect` that takes no room from its parent.
pub fn child(ui: &mut Ui, name: impl AsIdSalt, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Splits a panel into its body, and a footer of this height.
pub fn split_footer(ui: &mut Ui, height: f32) -> (Ui, Ui) {
    let room = ui.available_rect_before_wrap();
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - height);
    (child(ui, "body", above.with_max_y(above.bottom() - GAP)), child(ui, "footer", below))
}

/// Splits a panel into two columns, of which the second has this width.
pub fn split_columns(ui: &mut Ui, width: f32) -> (Ui, Ui) {
    let room = ui.available_rect_before_wrap();
    let (left, right) = room.split_left_right_at_x(room.right() - width);
    (child(ui, "left", left.with_max_x(left.right() - 2.0 * GAP)), child(ui, "right", right))
}

/// Lets Page Up and Page Down scroll the area that `ui` is in.
pub fn scroll_by_page_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// An area that fills the room that is left. It keeps its place for as long as `name` stays the same.
pub fn scroll_area(name: impl AsIdSalt) -> ScrollArea {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0)
}

/// Shows such an area, which scrolls by the wheel or by the page keys.
pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    scroll_area(name).show(ui, |ui| {
        scroll_by_page_keys(ui);
        contents(ui);
    });
}

/// Shows those of `count` rows that are in sight. `row` is given each one's place and number.
pub fn list(
    ui: &mut Ui,
    area: ScrollArea,
    height: f32,
    count: usize,
    mut row: impl FnMut(&mut Ui, Rect, usize),
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, height, count, |ui, visible| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::List));
        scroll_by_page_keys(ui);
        for number in visible {
            let rect = strip(ui, height);
            row(ui, rect, number);
        }
    });
}
