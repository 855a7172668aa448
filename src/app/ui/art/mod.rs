//! The menu's pictures, all drawn by code.

pub mod board;
mod canvas;
mod expression;
mod faces;
pub mod hand;
mod icons;

pub use canvas::{Canvas, rgb};
pub use expression::Expression;
pub use faces::{Face, level_name};
pub use icons::Icon;
