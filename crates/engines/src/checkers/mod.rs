//! The computer's checkers: a search over a learned evaluation, with exact endgames.

mod best_move;
mod endgames;
mod engine;
mod evaluation_cache;
mod features;
mod levels;
mod limits;
mod move_picker;
mod multi_pv;
mod network;
mod node;
mod patterns;
mod preference;
mod proof;
mod request;
mod resources;
mod root;
mod score;
mod search;
mod sight;
mod style;
pub mod tables;
pub mod tactics;
pub mod training;
mod transposition;

pub use engine::{Engine, lead};
pub use limits::{Limits, TableUse};
pub use multi_pv::Shortlist;
pub use network::{MAN, expectation};
pub use request::{PrincipalVariation, SearchRequest};
pub use score::plies_to_win;
pub use sight::Sight;
pub use style::{Habit, Style};
