//! Takes a player through a course on the board: a lesson, puzzles, a trick shot, a test or the
//! coach's moments.

mod hand;
mod marks;
mod teaching;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
pub use hand::GuidingHand;
use shashki_game::{Game, Intent};
use shashki_learn::{Clue, Course, Goal, Subject, Task, TrickShot};
use shashki_rules::board::Square;
use shashki_service::{FindClue, JudgeTry};
use shashki_words::{Phrase, say};
use teaching::{teach, watch_moves};

use crate::app::base::{EngineCall, Notice, Phase};
use crate::app::play::hint::{HintStep, Revealed};
use crate::app::session::{OpenGame, Session};

/// A demonstration leaves this many seconds to look at its position first.
const OPENING_PAUSE: f32 = 1.6;
/// A trick shot offers its solution after this many flicks more than its par.
const FLICKS_BEFORE_SOLUTION: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        teach.in_set(Phase::Decide),
        watch_moves.in_set(Phase::Show),
        marks::mark_task.in_set(Phase::Animate),
    );
    let is_teaching =
        |tutor: Option<Res<Tutor>>, session: Res<Session>| tutor.is_some() && session.is_lesson();
    app.add_message::<TutorRequest>()
        .add_plugins(hand::plugin)
        .add_systems(Update, systems.distributive_run_if(is_teaching));
}

/// What the learner asks for by a button.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum TutorRequest {
    Next,
    Again,
    /// Opens the solved puzzle as a study, or goes from the coach's moments to the whole review.
    Study,
}

/// It exists while a course is on the board.
#[derive(Resource)]
pub struct Tutor {
    pub course: Course,
    /// Which of the course's tasks this is.
    pub task_index: usize,
    /// For each task that has been decided, whether it was solved with no slip and no hint.
    first_tries: Vec<Option<bool>>,
    pub attempt: Attempt,
    /// The moves or flicks that have been made in all the attempts so far.
    moves_made: usize,
    has_shown_solution: bool,
}

/// One go at one task.
pub struct Attempt {
    /// It counts the attempts of a course.
    pub number: usize,
    /// The answer to the last try.
    pub remark: Notice,
    state: TaskState,
    /// The game before the move that is being answered.
    before: Game,
    found: Vec<Square>,
    wrong_tries: usize,
    has_asked_for_hint: bool,
    clue: Option<(EngineCall<FindClue>, HintStep)>,
    /// When the task came on the screen, by the real clock.
    shown_at: Option<Duration>,
}

enum TaskState {
    Trying,
    Judging(EngineCall<JudgeTry>),
    /// Moves play by themselves. If they refute a try, the game then goes back.
    Showing {
        moves: VecDeque<Intent>,
        seconds_left: f32,
        back_to: Option<Box<Game>>,
    },
    Replying {
        is_solved: bool,
    },
    Done,
}

impl Attempt {
    fn new(task: &Task, number: usize) -> Self {
        let state = match task.goal {
            Goal::Read => TaskState::Done,
            Goal::Watch(_) => {
                let moves = task.demonstration().into_iter().map(Intent::Move).collect();
                TaskState::Showing { moves, seconds_left: OPENING_PAUSE, back_to: None }
            }
            _ => TaskState::Trying,
        };
        Self {
            number,
            remark: default(),
            state,
            before: task.game.clone(),
            found: Vec::new(),
            wrong_tries: 0,
            has_asked_for_hint: false,
            clue: None,
            shown_at: None,
        }
    }
}

impl Tutor {
    pub fn new(course: Course) -> Self {
        let attempt = Attempt::new(&course.tasks[0], 0);
        let first_tries = vec![None; course.tasks.len()];
        Self {
            first_tries,
            course,
            task_index: 0,
            attempt,
            moves_made: 0,
            has_shown_solution: false,
        }
    }

    pub fn task(&self) -> &Task {
        &self.course.tasks[self.task_index]
    }

    /// The game at the start of the task, or before the try that has been refused.
    pub fn open_game(&self) -> OpenGame {
        let task = self.task();
        let has_no_move = !self.is_trying() || matches!(task.goal, Goal::Find(_));
        OpenGame::lesson(self.attempt.before.clone(), task.seat, has_no_move)
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.attempt.state, TaskState::Trying)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.attempt.state, TaskState::Done)
    }

    pub fn is_last_task(&self) -> bool {
        self.task_index + 1 == self.course.tasks.len()
    }

    /// Only a step of a path has to be done before the next. A trick shot may be left for later.
    pub fn may_go_on(&self) -> bool {
        let is_optional = self.course.place().is_none() || self.trick_shot().is_some();
        self.is_done() || self.task().is_passive() || is_optional
    }

    /// The table, if the course is one trick shot.
    pub fn trick_shot(&self) -> Option<&TrickShot> {
        match (self.course.subject, &self.task().goal) {
            (Subject::TrickShot(_), Goal::Clear { shot, .. }) => Some(shot),
            _ => None,
        }
    }

    /// A trick shot shows its solution only after a few tries.
    pub fn may_show_solution(&self) -> bool {
        let is_earned = |shot: &TrickShot| {
            !shot.solution.is_empty() && self.moves_made >= shot.par + FLICKS_BEFORE_SOLUTION
        };
        self.trick_shot().is_some_and(is_earned) && !self.is_busy()
    }

    pub fn first_tries(&self) -> &[Option<bool>] {
        &self.first_tries
    }

    pub fn misses(&self) -> usize {
        self.first_tries.iter().filter(|&&first| first == Some(false)).count()
    }

    fn has_finished_test(&self) -> bool {
        matches!(self.course.subject, Subject::Test(_)) && self.is_last_task() && self.is_done()
    }

    pub fn has_passed(&self) -> bool {
        self.has_finished_test() && self.course.is_passed_with(self.misses())
    }

    /// How the test has gone, once it is over.
    pub fn test_result(&self) -> Option<Phrase> {
        let count = self.course.tasks.len();
        let solved = count - self.misses();
        self.has_finished_test().then(|| match self.has_passed() {
            true => say!("test-passed", solved = solved, count = count),
            false => say!("test-not-passed", solved = solved, count = count),
        })
    }

    pub fn has_asked_for_hint(&self) -> bool {
        self.attempt.has_asked_for_hint
    }

    /// Whether a hand shows the move unasked: all through a guided lesson, in its stage's test once
    /// a task has been missed, and in a trick shot whose solution has been shown.
    pub fn is_guiding(&self) -> bool {
        let is_test = matches!(self.course.subject, Subject::Test(_));
        let is_missed = self.first_tries[self.task_index] == Some(false);
        self.has_shown_solution || (self.course.is_guided && (!is_test || is_missed))
    }

    pub fn clue(&self) -> Option<&Clue> {
        self.attempt.clue.as_ref()?.0.output()?.as_ref()
    }

    /// As much of the clue as has been asked for.
    pub fn hint(&self) -> Option<Revealed<'_>> {
        match self.clue()? {
            Clue::Play(advice) => Some(Revealed::new(advice, self.attempt.clue.as_ref()?.1)),
            Clue::BeginAgain => None,
        }
    }

    /// Whether the next thing to happen needs nothing from the learner.
    pub fn is_busy(&self) -> bool {
        !(self.is_trying() || self.is_done())
            || self.attempt.clue.as_ref().is_some_and(|(job, _)| !job.has_ended())
    }
}
