//! The few controls that every screen is built from. Each has a role, a name and a stable id.

mod button;
mod choice;
mod control;
mod double_tap;
mod fields;
mod fitting;
mod layout;
mod picture;
mod text;

pub use button::Button;
pub use choice::{RadioGroup, button_columns, button_rows, tabs, tiles_in_a_row};
pub use control::{Control, name_lazily, start_keyboard_at};
pub use double_tap::guard_against_double_taps;
pub use fields::{
    FocusedField, Retyped, TextField, is_field_under_pointer, progress_bar, tick, tick_box,
};
pub use layout::{
    cells, cells_or_strips, child, divide, highlight, line_height, list, plate, scroll_area,
    scroll_by_page_keys, scrolling, split_columns, split_footer, square, strip,
};
pub use text::{
    CUT_SHORT, Label, describe_picture, news, notice, paint_aligned, paragraph, text_width,
};
