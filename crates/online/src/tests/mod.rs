//! The protocol as a whole, between two peers with no sockets.

mod clocks;
mod guards;
mod simulation;
mod wire;
