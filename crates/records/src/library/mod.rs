//! The games that the program keeps for its players: saved, deleted, and picked for a hand-out.

mod deleted;
mod games;
mod picks;
#[cfg(test)]
mod tests;

pub use deleted::Deletion;
pub use games::{Library, SaveFile};
pub use picks::Pick;
