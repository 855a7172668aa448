//! A game of any of the three kinds: a start, a tree of steps and a head.

mod clock;
pub mod computer;
mod edit;
mod features;
pub(crate) mod notes;
mod play;
mod players;
mod position;
mod role;
mod sketch;
mod tree;

pub use clock::{Clock, ClockReading, TimeControl};
pub use edit::{Edit, LineEdit};
pub use features::Features;
pub use notes::{Notes, Tags};
pub use play::{Fingerprint, Game, Purpose};
pub use players::{Participant, PersonId, Player, Remote, Seating};
pub use position::{Intent, Kind, Move, Position, Rules};
pub use role::{Role, Style};
pub use sketch::Sketch;
pub use tree::{NodeId, Step, Tree, Turn};

pub use crate::checkers::Piece;
pub use crate::search::{Effort, Level, SearchResult, Stop, Verdict};
