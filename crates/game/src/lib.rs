//! A game of any of the three kinds: a start, a tree of steps and a head.

mod clock;
mod edit;
mod features;
mod level;
pub mod notes;
pub mod physics;
mod play;
mod players;
mod position;
mod role;
mod sketch;
#[cfg(test)]
mod tests;
mod tree;

pub use clock::{Clock, ClockReading, TimeControl};
pub use edit::{Edit, LineEdit};
pub use features::Features;
pub use level::Level;
pub use notes::{Notes, Tags};
pub use play::{Fingerprint, Game, Purpose};
pub use players::{Participant, PersonId, Player, Remote, Seating};
pub use position::{Intent, Kind, Move, Position, Rules};
pub use role::{Role, Style};
pub use shashki_rules::checkers::Piece;
pub use sketch::Sketch;
pub use tree::{NodeId, Step, Tree, Turn};
