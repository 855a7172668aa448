//! The game's real plugins, driven as a person drives them.

mod accessibility;
mod back;
mod backups;
mod chapaev;
mod chapaev_moments;
mod checkers;
mod coach;
mod collections;
mod corners;
mod export;
mod files;
mod finale;
mod finished;
mod halma;
mod household;
mod keys;
mod layout;
mod learning;
mod menu;
mod my_games;
#[cfg(feature = "online")]
mod online;
mod opponents;
mod people;
mod physics;
mod random_requests;
mod review;
mod roles;
mod saves;
mod screen_reader;
mod settings;
mod simple;
mod slow_storage;
mod study;
mod support;
mod tournament;
mod trick_shots;
#[cfg(feature = "online")]
mod two_windows;
mod varieties;
mod view;
mod window;
