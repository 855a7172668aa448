//! The rules and notation of checkers and corners, and the scoring of Chapaev.

pub mod board;
pub mod chapaev;
pub mod checkers;
pub mod corners;
pub mod cpu_features;
mod rule_option;

pub use rule_option::RuleOption;
