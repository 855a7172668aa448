//! The grammar of PDN, played through the rules.
//!
//! `replay` makes a game of the tags and the result, and `tree_builder` a tree of the moves.
//! `disambiguation` says which move a text means, and `layout` how the file names its squares.

mod disambiguation;
mod layout;
mod replay;
mod tree_builder;

pub use replay::{play_out, replay};
pub use tree_builder::TextKind;
