mod beginners;
mod lessons;
mod openings;
#[path = "../../../words/src/tests/pseudo.rs"]
mod pseudo;
mod puzzles;
mod review;
mod test_support;
