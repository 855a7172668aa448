mod automatic_moves;
mod clocks;
mod halma;
mod physics;
mod play;
mod roles;
mod serialization;
