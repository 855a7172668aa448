//! A game of any of the three kinds: a start, a tree of steps and a cursor.

pub mod computer;
mod players;
mod position;
mod tree;

pub use players::Player;
pub use position::{Intent, Kind, Move, Position, Rules};
pub use tree::{Game, Purpose, Step, Turn};

pub use crate::board::thought::{Effort, Level, Stop, Thought, Verdict};
