//! Teaching the games: lessons, puzzles, openings, a warning for beginners, and the review of a game.

mod analyst;
mod attempt;
mod exercise;
mod lesson;
mod line;
mod opening;
mod progress;
mod puzzle;
mod review;
mod roster;
mod stored_review;
mod tally;
mod task;
mod task_id;
#[cfg(test)]
mod tests;
mod theme;
mod warning;

pub use analyst::{Analyst, Candidates, score_text};
pub use exercise::is_exercise;
pub use lesson::{Lesson, lessons};
pub use line::ScoredLine;
pub use opening::Opening;
pub use progress::Progress;
pub use puzzle::{Puzzle, PuzzleFilter, WINNING, has_cashed_in, puzzles};
pub use review::{Finding, Judgement, Review};
pub use roster::{Person, Roster, RosterChange};
pub use tally::{Tally, suitable_level};
pub use task::{Answer, Clue, Goal, Task};
pub use task_id::TaskId;
pub use theme::Theme;
pub use warning::gives_a_piece_away;
