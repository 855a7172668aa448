//! For engines: positions as bitboards, in code that is compiled once for each variety.
//!
//! These items follow the needs of Shashki's engines, and may change in any release.

pub use super::bits::Bits;
pub use super::collector::{Collector, Ply};
pub use super::draw_counts::DrawCounts;
pub use super::draw_rule::DrawRule;
pub use super::generator::Board;
pub use super::geometry::Geometry;
pub use super::rules::{Goal, Rules};
pub use super::table::{ConstVariety, dispatch, varieties};
