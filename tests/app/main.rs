//! The game's real plugins, driven as a person drives them.

mod chapaev;
mod checkers;
mod corners;
mod menu;
mod physics;
mod settings;
mod support;
mod view;
mod window;
