//! The game's real plugins, driven as a person drives them.

mod chapaev;
mod checkers;
mod corners;
mod export;
mod files;
mod finished;
mod halma;
mod keys;
mod learning;
mod menu;
mod physics;
mod random_requests;
mod saves;
mod settings;
mod slow_storage;
mod support;
mod tournament;
mod varieties;
mod view;
mod window;
