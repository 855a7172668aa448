//! The coach at checkers: it proves a line, finds the ideas in it, and puts them into words.

mod endings;
mod geometry;
mod ideas;
mod opinion;
mod positional;
mod proof;
pub(super) mod remarks;
mod sequence;
mod shots;

pub use ideas::{positional_ideas, quiet_ideas, tactical_ideas};
pub use proof::{Claim, Reach, quickest_gain, threat, with_captures};
pub use remarks::explain;
pub use sequence::Sequence;
