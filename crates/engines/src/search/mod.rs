//! What the engines of all three games share: levels, limits, results, networks and their training.

mod effort;
pub mod network;
mod result;
mod stop;
pub mod training;

pub use effort::Effort;
pub use result::{DECISIVE, SearchResult, Verdict, WIN};
pub use stop::Stop;
