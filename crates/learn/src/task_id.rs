//! A name for a task that is small enough to send to the engine service.

use serde::{Deserialize, Serialize};
use shashki_records::Reader;

use crate::lesson::lessons;
use crate::puzzle::puzzles;
use crate::task::Task;

/// A task, by its places in [`lessons`] or in [`puzzles`], or as the PDN of a game from a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TaskId {
    Lesson { lesson: usize, place: usize },
    Puzzle(usize),
    Exercise(String),
}

impl TaskId {
    pub fn task(&self) -> Task {
        match *self {
            Self::Exercise(ref text) => {
                let game =
                    Reader::new(text.as_bytes(), None).flatten().find_map(|record| record.game);
                Task::exercise(&game.expect("a game that we wrote"))
            }
            Self::Lesson { lesson, place } => lessons()[lesson].tasks[place].clone(),
            Self::Puzzle(index) => puzzles()[index].task(),
        }
    }
}
