//! The computer's Chapaev: propose shots by geometry, forecast them, and retry the best under its
//! own aiming error. The strongest level goes on to sample flicks at random.

mod candidates;
mod choice;
mod evaluation;
mod levels;
mod sampling;
mod set_up;

pub use choice::{aim, choose};
pub use evaluation::lead;
