//! The words that all the games share: sides, squares, endings and refusals.

pub(crate) mod bits;
pub(crate) mod book_notation;
mod ending;
mod error;
pub(crate) mod fen;
mod side;
mod square;
pub(crate) mod typed;

pub use ending::{Ending, Outcome, Reason};
pub use error::{MoveError, PositionError};
pub use side::{BySide, Side};
pub use square::Square;
