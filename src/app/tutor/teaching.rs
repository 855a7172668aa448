//! Hears each try, answers it, and records what has been learned.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Course, Cue, Moment, Tutor};
use crate::app::document::Document;
use crate::app::input::Input;
use crate::app::input::keys::Shortcut;
use crate::app::job::Job;
use crate::app::menu::Go;
use crate::app::pace::{Alarm, Pace};
use crate::app::picking::Touches;
use crate::app::scene::Stage;
use crate::app::session::{Change, Request, Session};
use crate::app::sound::Sound;
use crate::app::telling::{Dialog, Notice};
use crate::game::{Kind, Step};
use crate::learn::{Answer, Goal, Progress, lessons};
use crate::words::{Detail, Phrase, say};

/// A wrong move stays on the board for this many seconds.
const TIME_TO_SEE: f32 = 0.9;

#[derive(SystemParam)]
pub(super) struct Class<'w, 's> {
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

pub(super) fn teach(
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

pub(super) fn watch_moves(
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
