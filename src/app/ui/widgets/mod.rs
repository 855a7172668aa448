//! The few controls that every screen is built from.

mod button;
mod fields;
mod focus;
mod layout;
mod text;

pub use button::{Button, buttons, choice, choice_width, tiles};
pub use fields::{
    FocusedField, Retyped, bound_field, is_field_under_pointer, progress_bar, text_field, tick,
    tick_box,
};
pub use focus::{control, list_row, named_control, start_keyboard_at};
pub use layout::{
    cells, divide, foot, is_upright, is_upright_context, row_height, scroll_by_page_keys,
    scrolling, within,
};
pub use text::{elided, line, paragraph, set_language, words};

/// The height of a control in a form.
pub const ROW: f32 = 34.0;
