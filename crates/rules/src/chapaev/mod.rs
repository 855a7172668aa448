//! Chapaev: flick your discs to knock the opponent's off the board.

mod equipment;
mod flick;
mod formation;
mod notation;
mod position;
mod rules;
pub mod table;
#[cfg(test)]
mod tests;

pub use equipment::{Edge, Equipment};
pub use flick::{Flick, Shot};
pub use formation::Formation;
pub use position::{Position, QUIET_LIMIT, Report, Verdict};
pub use rules::{Length, Opener, Rules};
pub use table::{Disc, Layout, Vec2};
