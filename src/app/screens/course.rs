//! What is being taught, and what comes after it.

use bevy::prelude::*;
use shashki_learn::{Progress, Puzzle, PuzzleFilter, TaskId, puzzles};

use crate::app::base::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PuzzleChoice>()
        .init_resource::<PuzzleChoice>()
        .init_resource::<SkippedPuzzles>()
        .add_systems(Update, choose.in_set(Phase::Decide));
}

#[derive(Clone, Debug)]
pub enum Course {
    /// An index into all the lessons.
    Lesson(usize),
    Puzzle(&'static Puzzle),
    /// A game from the list: its index there, and its PDN.
    Exercise {
        index: usize,
        text: String,
    },
}

impl Course {
    pub(super) fn task_id(&self, task_index: usize) -> TaskId {
        match *self {
            Self::Lesson(lesson) => TaskId::Lesson { lesson, place: task_index },
            Self::Puzzle(puzzle) => {
                TaskId::Puzzle(puzzles().element_offset(puzzle).expect("one of the puzzles"))
            }
            Self::Exercise { ref text, .. } => TaskId::Exercise(text.clone()),
        }
    }
}

/// The theme and the grade that the player wants. As a message, it asks for them.
#[derive(Resource, Message, Clone, Copy, Default)]
pub struct PuzzleChoice(pub PuzzleFilter);

/// The puzzles that were passed over untried since the game was started, the latest last. That
/// costs no rating, and they come back after the others.
#[derive(Resource, Default)]
pub struct SkippedPuzzles(pub Vec<&'static Puzzle>);

impl PuzzleChoice {
    /// A choice that no puzzle fits is set aside.
    pub fn next(self, progress: &Progress, shown: &[&Puzzle]) -> &'static Puzzle {
        let next = |filter| progress.next_puzzle(filter, shown);
        next(self.0).or_else(|| next(default())).expect("some puzzle")
    }
}

fn choose(mut asked: MessageReader<PuzzleChoice>, mut choice: ResMut<PuzzleChoice>) {
    if let Some(wanted) = asked.read().last() {
        *choice = *wanted;
    }
}
