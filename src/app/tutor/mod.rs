//! Takes a player through a lesson or a puzzle on the board.

mod teaching;

use std::path::PathBuf;

use bevy::prelude::*;
use teaching::{teach, watch_moves};

use super::Phase;
use super::document::{Contents, Document};
use super::job::Job;
use super::scene::{Mark, Marks, space};
use super::session::{Keeping, Session};
use super::telling::{Dialog, Notice};
use crate::board::{Side, Square};
use crate::game::Game;
use crate::learn::{Answer, Clue, Goal, Lesson, Progress, Puzzle, Task, lessons};

pub struct TutorPlugin {
    pub folder: Option<PathBuf>,
}

impl Plugin for TutorPlugin {
    fn build(&self, app: &mut App) {
        let (progress, complaint) = Document::<Progress>::open(self.folder.as_deref());
        complaint.into_iter().for_each(|text| app.world_mut().resource_mut::<Dialog>().tell(text));
        let systems = (
            teach.in_set(Phase::Decide),
            watch_moves.in_set(Phase::Show),
            mark_task.in_set(Phase::Animate),
        );
        app.insert_resource(progress)
            .add_message::<Cue>()
            .add_systems(Update, systems.distributive_run_if(resource_exists::<Tutor>));
    }
}

impl Contents for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug)]
pub enum Course {
    /// By its place among all the lessons.
    Lesson(usize),
    Puzzle(&'static Puzzle),
}

/// What the learner asks for by a button.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Cue {
    Next,
    Again,
}

/// It exists while a lesson or a puzzle is on the board.
#[derive(Resource)]
pub struct Tutor {
    pub course: Course,
    /// Which of the course's tasks this is.
    pub place: usize,
    pub task: Task,
    /// The answer to the last try.
    pub remark: Notice,
    moment: Moment,
    /// The game before the move that is being answered.
    before: Game,
    found: Vec<Square>,
    clue: Option<Job<Option<Clue>>>,
    /// A puzzle counts once, by the first try.
    is_counted: bool,
}

enum Moment {
    Trying,
    Judging(Job<Answer>),
    /// Seconds until a wrong move is taken back, and the game to go back to.
    TakingBack(f32, Box<Game>),
    Replying {
        is_solved: bool,
    },
    Done,
}

impl Tutor {
    pub fn new(course: Course, place: usize) -> Self {
        let task = match course {
            Course::Lesson(lesson) => lessons()[lesson].tasks[place].clone(),
            Course::Puzzle(puzzle) => puzzle.task(),
        };
        let (remark, found, clue, is_counted) = default();
        let moment = if matches!(task.goal, Goal::Read) { Moment::Done } else { Moment::Trying };
        Self {
            course,
            place,
            before: task.game.clone(),
            task,
            remark,
            moment,
            found,
            clue,
            is_counted,
        }
    }

    /// The table as the task, or the present try at it, begins.
    pub fn session(&self) -> Session {
        let mut session = Session::new(self.before.clone(), Keeping::Lesson);
        session.is_held = matches!(self.task.goal, Goal::Read | Goal::Find(_));
        session
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self.course {
            Course::Lesson(index) => lessons().get(index),
            Course::Puzzle(_) => None,
        }
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.moment, Moment::Trying)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.moment, Moment::Done)
    }

    pub fn is_last_task(&self) -> bool {
        self.lesson().is_none_or(|lesson| self.place + 1 == lesson.tasks.len())
    }

    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()?.answer()?.as_ref()
    }

    /// Whether the next thing to happen needs nothing from the learner.
    pub fn is_busy(&self) -> bool {
        !(self.is_trying() || self.is_done())
            || self.clue.as_ref().is_some_and(|job| job.answer().is_none())
    }
}

fn mark_task(tutor: Res<Tutor>, session: Res<Session>, mut marks: ResMut<Marks>) {
    let is_untouched = session.position() == tutor.task.game.position();
    for line in tutor.task.lines.iter().filter(|_| is_untouched) {
        marks.push(Mark::Guide(line.iter().copied().map(space::centre_of).collect()));
    }
    tutor.found.iter().for_each(|&square| marks.push(Mark::Landing(square)));
    match &tutor.task.goal {
        Goal::Find(squares) if tutor.clue.is_some() => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Reach { squares, .. } => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Stop(squares) => marks.push(Mark::House(Side::White, squares.clone())),
        _ => {}
    }
    if let Some(Clue::Play(intent)) = tutor.clue() {
        marks.push(Mark::suggesting(session.position(), intent));
    }
}
