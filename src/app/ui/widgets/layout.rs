//! Ways to divide a screen: strips, cells and areas that scroll.

use bevy_egui::egui::{self, Align, Key, Layout, Rect, Ui, UiBuilder, vec2};

use crate::app::base;
use crate::app::ui::theme::{FINGER, GAP};

pub fn is_upright(ui: &Ui) -> bool {
    is_upright_context(ui.ctx())
}

pub fn is_upright_context(context: &egui::Context) -> bool {
    base::is_upright(<[f32; 2]>::from(context.viewport_rect().size()).into())
}

/// An upright window is worked by a finger, so there any row that can be pressed is taller.
pub fn row_height(ui: &Ui, usual: f32) -> f32 {
    const LOWEST_CONTROL: f32 = 24.0;
    if (LOWEST_CONTROL..FINGER).contains(&usual) && is_upright(ui) { FINGER } else { usual }
}

/// Takes a strip of the full width, and divides it in these proportions.
pub fn cells(ui: &mut Ui, height: f32, shares: &[f32]) -> Vec<Rect> {
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), row_height(ui, height)));
    divide(strip, shares, GAP)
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

/// A top-down area within `rect` that takes no room from its parent.
pub fn within(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Splits a panel into its body, and a foot of this height.
pub fn foot(ui: &mut Ui, height: f32) -> (Ui, Ui) {
    let height = row_height(ui, height);
    let room = ui.available_rect_before_wrap();
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - height);
    (within(ui, "body", above.with_max_y(above.bottom() - GAP)), within(ui, "foot", below))
}

/// Lets Page Up and Page Down scroll the area that `ui` is in.
pub fn scroll_by_page_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// An area that scrolls, by the wheel or by the page keys.
pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        scroll_by_page_keys(ui);
        contents(ui);
    });
}
