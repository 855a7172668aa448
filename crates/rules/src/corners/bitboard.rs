//! For engines: positions as bitboards, in code that is compiled once for each size of board.
//!
//! These items follow the needs of Shashki's engines, and may change in any release.

pub use super::board::{Board, Ply};
pub use super::jumps::{Terrain, neighbours};
pub use super::position::{AnyBoard, with_board};
pub use super::squares::{SquareSet, Wide};
