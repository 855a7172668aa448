//! The game's real plugins, driven as a person drives them.

mod chapaev;
mod checkers;
mod corners;
mod files;
mod learning;
mod menu;
mod physics;
mod saves;
mod settings;
mod support;
mod tournament;
mod varieties;
mod view;
mod window;
