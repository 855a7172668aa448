//! A game of any of the three kinds: a start, a tree of steps and a head.

mod clock;
mod features;
mod figure;
mod game;
mod level;
mod moves;
pub mod notes;
pub mod physics;
mod players;
mod position;
mod role;
mod sketch;
mod tags;
#[cfg(test)]
mod test_support;
#[cfg(test)]
mod tests;
mod tree;

pub use clock::{Clock, ClockReading, TimeControl};
pub use features::Features;
pub use figure::{Figure, Pen};
pub use game::{Edit, Fingerprint, Game, LineEdit, Purpose};
pub use level::Level;
pub use moves::{Intent, Move};
pub use notes::Notes;
pub use players::{Participant, PersonId, Player, Remote, Seating};
pub use position::{Kind, Position, Rules};
pub use role::{Role, Style};
pub use shashki_rules::checkers::Piece;
pub use sketch::Sketch;
pub use tags::Tags;
pub use tree::{NodeId, Step, Tree, Turn};
