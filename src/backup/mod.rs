//! A backup: every game, player and setting as plain files in one zip, and merging one back in.
//!
//! `archive` reads and writes the zip. `create` fills one from a home, and `restore` merges one into
//! a home, with `people` to match the players and `versions` to compare two saves of one game.

mod archive;
mod create;
mod home;
mod people;
mod restore;
mod versions;

pub use archive::Archive;
pub use create::{Backup, Gathered};
pub use home::Home;
pub use restore::Restored;
