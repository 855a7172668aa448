mod beginners;
mod coach;
mod lessons;
mod moments;
mod openings;
mod paths;
mod progress;
#[path = "../../../words/src/tests/pseudo.rs"]
mod pseudo;
mod puzzles;
mod review;
mod test_support;
mod trick_shots;
