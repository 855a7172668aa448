//! Chapaev: flick your discs to knock the opponent's off the board.

pub(crate) mod engine;
mod flick;
mod forecast;
mod notation;
mod position;
mod rules;
pub mod table;

pub use flick::{Flick, Shot};
pub use forecast::forecast;
pub use position::{Position, QUIET_LIMIT, Report, Verdict};
pub use rules::{Length, Rules};
pub use table::{Disc, Layout, Vec2};
