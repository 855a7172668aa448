//! The computer's corners and Halma: a search over a learned evaluation, and a lone run at the end.

mod analysis;
mod beginner;
mod budget;
mod choice;
mod distance;
mod engine;
mod estimate;
mod finish;
mod habit;
mod levels;
mod network;
mod root;
mod search;
mod siege;
#[cfg(test)]
mod tests;
pub mod training;
mod transposition;
mod tuning;
mod weights;

pub use analysis::{AnalysisRequest, PrincipalVariation, multi_pv};
pub use engine::{Engine, is_race, lead};
pub use network::{MOVE, expectation};
