//! What the menu draws over or above the board during a game.

pub mod confetti;
pub mod hand;
pub mod sign;
