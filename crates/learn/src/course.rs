//! Tasks that are done one after another: a lesson, a set of puzzles, a trick shot, a test or a talk about a game.

use shashki_game::{Game, Kind};
use shashki_words::{Phrase, say};

use crate::path::Place;
use crate::puzzle::Puzzle;
use crate::task::Task;
use crate::trick_shot::TrickShot;

#[derive(Clone, Debug)]
pub struct Course {
    pub subject: Subject,
    pub title: Phrase,
    /// There is at least one.
    pub tasks: Vec<Task>,
    /// A hand shows the moves, for those who cannot read.
    pub is_guided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Lesson(Place),
    Practice(Place),
    Test(Place),
    /// One that a player has made, or has been sent, has no place.
    TrickShot(Option<Place>),
    /// A player's own mistake has no grade.
    Puzzle {
        grade: Option<usize>,
    },
    /// The game with this index in the open file.
    Exercise(usize),
    /// The coach's moments from the game on the table.
    Moments,
}

impl Course {
    pub(crate) fn new(subject: Subject, title: Phrase, tasks: Vec<Task>) -> Self {
        Self { subject, title, tasks, is_guided: false }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::new(
            Subject::Puzzle { grade: Some(puzzle.grade()) },
            say!("puzzle"),
            vec![puzzle.task()],
        )
    }

    pub fn of_trick_shot(shot: &TrickShot) -> Self {
        let task = shot.task(say!("trick-shot-task"), false);
        Self::new(Subject::TrickShot(None), say!("trick-shot"), vec![task])
    }

    pub fn of_exercise(index: usize, solved: &Game) -> Self {
        Self::new(Subject::Exercise(index), say!("exercise"), vec![Task::exercise(solved)])
    }

    pub fn kind(&self) -> Kind {
        self.tasks[0].game.kind()
    }

    /// Its place, if it is a step of a path.
    pub fn place(&self) -> Option<Place> {
        match self.subject {
            Subject::Lesson(place) | Subject::Practice(place) | Subject::Test(place) => Some(place),
            Subject::TrickShot(place) => place,
            Subject::Puzzle { .. } | Subject::Exercise(_) | Subject::Moments => None,
        }
    }

    /// How many wrong tries a task forgives. A flick needs a hand as well as a head.
    pub fn spare_tries(&self) -> usize {
        if self.kind().features().aiming { 2 } else { 0 }
    }

    /// A test forgives one task that is not solved with no slip and no hint.
    pub fn is_passed_with(&self, misses: usize) -> bool {
        misses <= 1
    }
}
