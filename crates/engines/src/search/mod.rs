//! What the engines of all three games share: levels, limits, results, networks and their training.

mod control;
pub mod network;
mod result;
pub mod training;

pub use control::{Effort, Stop};
pub use result::{DECISIVE, SearchResult, Verdict, WIN};
