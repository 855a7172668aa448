//! Positions as bitboards, compiled once for each variety. An engine searches on these.

pub use super::draws::DrawCounts;
pub use super::generator::{Board, Collector, Ply};
pub use super::rules::ConstVariety;
pub use super::table::dispatch;

/// A type for each variety. [`dispatch!`] picks one at run time.
pub mod varieties {
    pub use crate::checkers::table::*;
}
