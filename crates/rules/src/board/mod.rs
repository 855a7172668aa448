//! The words that all the games share: sides, squares, endings and refusals.

pub mod bits;
#[doc(hidden)]
pub mod book_notation;
mod ending;
mod error;
#[doc(hidden)]
pub mod fen;
mod side;
mod square;
#[doc(hidden)]
pub mod typed;

pub use ending::{Ending, Outcome, Reason};
pub use error::{MoveError, PositionError};
pub use side::{BySide, Side};
pub use square::Square;
