//! What the engines of all three games share: levels, limits, results, networks and their training.

mod control;
mod cpu_features;
mod level;
pub mod network;
mod result;
pub mod training;

pub use control::{Effort, Stop};
pub use cpu_features::{prefetch, with_fast_instructions};
pub use level::Level;
pub use result::{DECISIVE, SearchResult, Verdict, WIN};
