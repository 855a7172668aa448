//! Takes a player through a lesson or a puzzle on the board.

mod teaching;

use std::time::Duration;

use bevy::prelude::*;
use shashki_game::Game;
use shashki_learn::{Clue, Goal, Lesson, Task, lessons};
use shashki_rules::board::{Side, Square};
use shashki_service::{FindClue, JudgeTry};
use teaching::{teach, watch_moves};

pub use super::course::{Course, PuzzleChoice, SkippedPuzzles};
use crate::app::base::{EngineCall, Notice, Phase};
use crate::app::scene::{Mark, Marks, Suggestions, space};
use crate::app::session::{OpenGame, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        teach.in_set(Phase::Decide),
        watch_moves.in_set(Phase::Show),
        mark_task.in_set(Phase::Animate),
    );
    let is_teaching =
        |tutor: Option<Res<Tutor>>, session: Res<Session>| tutor.is_some() && session.is_lesson();
    app.add_message::<TutorRequest>().add_systems(Update, systems.distributive_run_if(is_teaching));
}

/// What the learner asks for by a button.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum TutorRequest {
    Next,
    Again,
    /// Opens the solved puzzle as a study.
    Study,
}

/// It exists while a lesson or a puzzle is on the board.
#[derive(Resource)]
pub struct Tutor {
    pub course: Course,
    /// Which of the course's tasks this is.
    pub task_index: usize,
    pub task: Task,
    /// The answer to the last try.
    pub remark: Notice,
    state: TaskState,
    /// The game before the move that is being answered.
    before: Game,
    found: Vec<Square>,
    clue: Option<EngineCall<FindClue>>,
    /// A puzzle counts once, by the first try.
    is_counted: bool,
    /// When the task came on the screen, by the real clock.
    shown_at: Option<Duration>,
}

enum TaskState {
    Trying,
    Judging(EngineCall<JudgeTry>),
    /// Seconds until a wrong move is taken back, and the game to go back to.
    TakingBack(f32, Box<Game>),
    Replying {
        is_solved: bool,
    },
    Done,
}

impl Tutor {
    pub fn new(course: Course, task_index: usize) -> Self {
        let task = course.task_id(task_index).task();
        let state =
            if matches!(task.goal, Goal::Read) { TaskState::Done } else { TaskState::Trying };
        Self {
            course,
            task_index,
            before: task.game.clone(),
            task,
            remark: default(),
            state,
            found: Vec::new(),
            clue: None,
            is_counted: false,
            shown_at: None,
        }
    }

    /// The game at the start of the task, or of the current attempt.
    pub fn open_game(&self) -> OpenGame {
        let has_no_move = matches!(self.task.goal, Goal::Read | Goal::Find(_));
        OpenGame::lesson(self.before.clone(), has_no_move)
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self.course {
            Course::Lesson(index) => lessons().get(index),
            Course::Puzzle(_) | Course::Exercise { .. } => None,
        }
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.state, TaskState::Trying)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.state, TaskState::Done)
    }

    pub fn is_last_task(&self) -> bool {
        self.lesson().is_none_or(|lesson| self.task_index + 1 == lesson.tasks.len())
    }

    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()?.output()?.as_ref()
    }

    /// Whether the next thing to happen needs nothing from the learner.
    pub fn is_busy(&self) -> bool {
        !(self.is_trying() || self.is_done())
            || self.clue.as_ref().is_some_and(|job| job.output().is_none())
    }
}

fn mark_task(
    tutor: Res<Tutor>,
    session: Res<Session>,
    mut marks: ResMut<Marks>,
    mut suggestions: ResMut<Suggestions>,
) {
    if session.shown_position() == tutor.task.game.position() {
        tutor.task.points.iter().for_each(|&square| marks.push(Mark::Named(square)));
        for line in &tutor.task.lines {
            marks.push(Mark::Guide(line.iter().copied().map(space::centre_of).collect()));
        }
    }
    tutor.found.iter().for_each(|&square| marks.push(Mark::Landing(square)));
    match &tutor.task.goal {
        Goal::Find(squares) if tutor.clue.is_some() => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Reach { squares, .. } => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Stop(squares) => marks.push(Mark::Goal(Side::White, squares.clone())),
        _ => {}
    }
    if let Some(Clue::Play(intent)) = tutor.clue() {
        suggestions.good.push((*session.shown_position(), intent.clone()));
    }
}
