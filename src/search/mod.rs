//! What the engines of all three games share: levels, limits, results and processor features.

mod control;
mod cpu_features;
mod level;
mod result;

pub use control::{Effort, Stop};
pub use cpu_features::with_fast_instructions;
pub use level::Level;
pub use result::{SearchResult, Verdict};
