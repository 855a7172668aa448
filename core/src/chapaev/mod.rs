//! Chapaev: flick your discs to knock the opponent's off the board.

#[doc(hidden)]
pub mod engine;
mod flick;
mod forecast;
mod formation;
mod notation;
mod position;
mod rules;
pub mod table;

pub use flick::{Flick, Shot};
pub use forecast::forecast;
pub use formation::Formation;
pub use position::{Position, QUIET_LIMIT, Report, Verdict};
pub use rules::{Length, Opener, Rules};
pub use table::{Disc, Layout, Vec2};
