//! The few controls that every screen is built from. Each has a role, a name and a stable id.

mod button;
mod choice;
mod control;
mod double_tap;
mod fields;
mod layout;
mod text;

pub use button::Button;
pub use choice::{RadioGroup, choice_width, tabs, tiles};
pub use control::{Control, name_lazily, start_keyboard_at};
pub use double_tap::guard_against_double_taps;
pub use fields::{
    FocusedField, Retyped, TextField, is_field_under_pointer, progress_bar, tick, tick_box,
};
pub use layout::{
    cells, cells_or_strips, child, divide, highlight, is_upright, list, plate, row_height,
    scroll_area, scroll_by_page_keys, scrolling, split_footer, square, strip,
};
pub use text::{Label, describe_picture, paint_aligned, paragraph};
