//! What the engines of all three games share: levels, limits, results, networks and their training.

mod effort;
pub(crate) mod network;
mod result;
mod stop;
pub mod training;

pub use effort::Effort;
pub(crate) use result::WIN;
pub use result::{DECISIVE, PrincipalVariation, SearchResult, Verdict};
pub use stop::Stop;
