//! Teaching the games: the coach, the paths with their lessons, puzzles and trick shots, openings, the review of a
//! game, and what each player has learned.

mod analyst;
mod attempt;
pub mod coach;
mod course;
mod curriculum;
mod day;
mod exercise;
mod handout;
pub mod homing;
mod idea;
mod lesson;
mod line;
mod moments;
mod opening;
mod own_puzzle;
mod path;
mod progress;
mod puzzle;
mod puzzle_choice;
mod review;
mod roster;
mod solving;
mod stored_review;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod trick_shot;
mod warning;

pub use analyst::{Analyst, Candidates, score_text};
pub use course::{Course, Subject};
pub use curriculum::Curriculum;
pub use day::Day;
pub use exercise::is_exercise;
pub use handout::Topic;
pub use idea::Idea;
pub use lesson::Lesson;
pub use line::{ScoredLine, WINNING};
pub use moments::{Moment, moments};
pub use opening::Opening;
pub use own_puzzle::OwnPuzzle;
pub use path::{PathStep, Place, Stage, Traveller};
pub use progress::{Achievement, Credit, Progress};
pub use puzzle::{Aim, Puzzle};
pub use puzzle_choice::{PuzzleFilter, Theme};
pub use review::{Finding, Judgement, Review};
pub use roster::{Person, Roster, RosterChange};
pub use tally::{Tally, suitable_level};
pub use task::{Advice, Answer, Clue, Goal, Squares, Task, line_text};
pub use trick_shot::{Brush, Stars, TableSketch, TrickShot, TrickShotTry};
pub use warning::gives_a_piece_away;
