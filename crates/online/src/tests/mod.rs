//! The protocol as a whole, between two peers with no sockets.

mod clocks;
mod friends;
mod guards;
mod simulation;
mod wire;
