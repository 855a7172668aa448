//! Takes a player through a lesson or a puzzle on the board.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Phase;
use super::document::{Contents, Document};
use super::input::Input;
use super::input::keys::Shortcut;
use super::job::Job;
use super::menu::Go;
use super::pace::{Alarm, Pace};
use super::picking::Touches;
use super::scene::{Mark, Marks, Stage, space};
use super::session::{Change, Keeping, Request, Session};
use super::sound::Sound;
use super::telling::{Dialog, Notice};
use crate::board::{Side, Square};
use crate::game::{Game, Kind, Step};
use crate::learn::{Answer, Clue, Goal, Lesson, Progress, Puzzle, Task, lessons};
use crate::words::{Detail, Phrase, say};

/// A wrong move stays on the board for this many seconds.
const TIME_TO_SEE: f32 = 0.9;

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

#[derive(SystemParam)]
struct Class<'w, 's> {
    tutor: ResMut<'w, Tutor>,
    session: ResMut<'w, Session>,
    progress: ResMut<'w, Document<Progress>>,
    dialog: ResMut<'w, Dialog>,
    touches: Touches<'w>,
    requests: MessageWriter<'w, Request>,
    sounds: MessageWriter<'w, Sound>,
    go: MessageWriter<'w, Go>,
    alarm: Alarm<'w, 's>,
}

fn teach(
    mut class: Class,
    (mut cues, mut shortcuts): (MessageReader<Cue>, MessageReader<Shortcut>),
    (stage, mut pace): (Res<Stage>, ResMut<Pace>),
) {
    if shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Hint).count() > 0 {
        class.give_clue();
    }
    match (cues.read().last(), &mut class.tutor.moment) {
        (Some(Cue::Next), _) => class.go_on(),
        (Some(Cue::Again), _) => class.begin(class.tutor.place),
        (None, Moment::Trying) => class.take_touches(),
        (None, Moment::Done) => {
            let inputs = std::iter::from_fn(|| class.touches.inputs.next_gesture());
            if inputs.filter(|input| *input == Input::Choose).count() > 0 {
                class.go_on();
            }
            return;
        }
        _ if stage.is_busy() => return,
        (None, Moment::Judging(job)) => match job.answer().cloned() {
            Some(answer) => class.act_on(answer),
            None => return,
        },
        (None, Moment::TakingBack(left, _)) if *left > 0.0 => *left -= pace.seconds(),
        (None, Moment::TakingBack(_, game)) => {
            class.tutor.before = (**game).clone();
            class.tutor.moment = Moment::Trying;
            class.requests.write(Request::Put(Box::new(class.tutor.session())));
        }
        (None, Moment::Replying { is_solved: true }) => class.finish_task(),
        (None, Moment::Replying { is_solved: false }) => {
            class.tutor.before = class.session.game.clone();
            (class.tutor.moment, class.session.is_held) = (Moment::Trying, false);
        }
    }
    if !class.tutor.is_trying() {
        pace.wake();
    }
}

impl Class<'_, '_> {
    fn begin(&mut self, place: usize) {
        *self.tutor =
            Tutor { is_counted: self.tutor.is_counted, ..Tutor::new(self.tutor.course, place) };
        self.requests.write(Request::Put(Box::new(self.tutor.session())));
    }

    fn take_touches(&mut self) {
        let Goal::Find(sought) = self.tutor.task.goal.clone() else { return };
        while let Some(square) = self.touches.next() {
            let fault = self.tutor.task.answer_click(square);
            if fault.is_none() && !self.tutor.found.contains(&square) {
                self.tutor.found.push(square);
                self.sounds.write(Sound::Move);
            }
            self.tutor.remark = fault.map(Notice::from).unwrap_or_default();
            self.session.set_changed();
            if self.tutor.found.len() == sought.len() {
                return self.finish_task();
            }
        }
    }

    fn give_clue(&mut self) {
        if self.tutor.is_trying() && self.tutor.clue.is_none() {
            let (task, game) = (self.tutor.task.clone(), self.session.game.clone());
            self.tutor.clue = Some(Job::begin(&self.alarm, move |_| Some(task.clue(&game))));
            self.count_puzzle(false);
        }
    }

    fn act_on(&mut self, answer: Answer) {
        let is_solved = matches!(answer, Answer::Solved(_));
        let (why, game) = match answer {
            Answer::Wrong(why) => (why, self.tutor.before.clone()),
            Answer::Failed(why) => (why, self.tutor.task.game.clone()),
            Answer::GoesOn(reply) | Answer::Solved(reply) => {
                self.requests.write_batch(reply.map(|reply| Request::Take(Step::Move(reply))));
                return self.tutor.moment = Moment::Replying { is_solved };
            }
        };
        (self.tutor.remark, self.tutor.moment) =
            (why.into(), Moment::TakingBack(TIME_TO_SEE, Box::new(game)));
        self.count_puzzle(false);
    }

    fn finish_task(&mut self) {
        let is_last = self.tutor.is_last_task();
        let praise = self.summary().or(self.tutor.task.done.clone());
        // A line of play runs on with no button to press, while there is nothing to say about it.
        let next = self.tutor.lesson().and_then(|lesson| lesson.tasks.get(self.tutor.place + 1));
        let runs_on = next.is_some_and(|next| {
            next.game.position() == self.session.position() && next.game.can_undo()
        });
        if praise.is_none() && runs_on {
            return self.begin(self.tutor.place + 1);
        }
        (self.tutor.remark, self.tutor.moment) =
            (Notice::welcome(praise.unwrap_or(say!("lesson-right"))), Moment::Done);
        self.touches.inputs.drop_gestures();
        if is_last {
            self.sounds.write(Sound::Crowning);
            self.count_puzzle(true);
            self.count_lesson();
        }
    }

    /// What is said of a race or of a puzzle.
    fn summary(&mut self) -> Option<Phrase> {
        match (self.tutor.course, &self.tutor.task.goal) {
            (Course::Puzzle(puzzle), _) => Some(say!(
                "puzzle-solved",
                themes = Detail::phrases(puzzle.themes.iter().map(|theme| theme.title()))
            )),
            (_, &Goal::Race { best }) => {
                let moves = self.tutor.task.tries(&self.session).count();
                self.record(|progress| {
                    progress.race = Some(progress.race.map_or(moves, |own| own.min(moves)))
                });
                let own = self.progress.contents().race.unwrap_or(moves);
                Some(say!("race-finished", moves = moves, own = own, best = best))
            }
            _ => None,
        }
    }

    fn go_on(&mut self) {
        if !self.tutor.is_last_task() {
            return self.begin(self.tutor.place + 1);
        }
        self.count_puzzle(false);
        self.count_lesson();
        let (kind, next) = match self.tutor.course {
            Course::Puzzle(last) => (
                Kind::Checkers,
                self.progress.contents().next_puzzle(Some(last)).map(Course::Puzzle),
            ),
            Course::Lesson(index) => {
                let kind = lessons()[index].kind;
                (
                    kind,
                    lessons()
                        .get(index + 1)
                        .filter(|next| next.kind == kind)
                        .map(|_| Course::Lesson(index + 1)),
                )
            }
        };
        self.go.write(next.map_or(Go::Lessons(kind), Go::Learn));
    }

    fn count_lesson(&mut self) {
        if let Some(lesson) = self.tutor.lesson().filter(|_| self.tutor.is_done()) {
            self.record(|progress| _ = progress.lessons.insert(lesson.id.clone()));
        }
    }

    fn count_puzzle(&mut self, is_solved: bool) {
        if let Course::Puzzle(puzzle) = self.tutor.course
            && !std::mem::replace(&mut self.tutor.is_counted, true)
        {
            self.record(|progress| progress.record(puzzle, is_solved));
        }
    }

    fn record(&mut self, change: impl FnOnce(&mut Progress)) {
        if let Err(complaint) = self.progress.update(change) {
            self.dialog.tell(complaint);
        }
    }
}

fn watch_moves(
    mut changes: MessageReader<Change>,
    mut tutor: ResMut<Tutor>,
    mut session: ResMut<Session>,
    alarm: Alarm,
) {
    let has_moved = matches!(changes.read().last(), Some(Change::Played(_)));
    if has_moved && tutor.is_trying() {
        let (task, game) = (tutor.task.clone(), session.game.clone());
        tutor.moment = Moment::Judging(Job::begin(&alarm, move |_| Some(task.answer(&game))));
        (tutor.clue, tutor.remark, session.is_held) = (None, default(), true);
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
