//! What the trainers of checkers and corners share: the plan, the games and the fitting.

mod fit;
mod games;
mod plan;

pub(crate) use fit::{BLOCK, Model, Objective};
pub use games::MatchScore;
pub(crate) use games::{MATCH_NODES, MATCH_OPENING_PLIES, play_games, play_match};
pub use plan::Generation;
pub(crate) use plan::{WRONG_WEIGHTS, check_hidden_units, generation};
