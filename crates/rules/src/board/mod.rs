//! What all the games share: sides, squares, endings, errors, and the reading of text.

pub mod book_notation;
mod ending;
mod error;
pub mod fen;
mod side;
mod square;
pub mod typed;
pub mod vocabulary;

pub use ending::{Ending, Outcome, Reason};
pub use error::{MoveError, PositionError};
pub use side::{BySide, Side};
pub use square::Square;
