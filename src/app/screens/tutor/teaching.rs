//! Judges each attempt, answers it, and records the learner's progress.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{NodeId, Step};
use shashki_learn::{Answer, Goal, Puzzle, RosterChange, Theme, lessons};
use shashki_service::{FindClue, JudgeTry};
use shashki_words::{Detail, Phrase, say};

use super::{Course, PuzzleChoice, SkippedPuzzles, TaskState, Tutor, TutorRequest};
use crate::app::base::{
    Action, AnimationTime, EngineService, Notice, Redraw, RosterWriter, was_asked,
};
use crate::app::input::{Input, SquareClicks};
use crate::app::scene::Animator;
use crate::app::scene::sound::Sound;
use crate::app::screens::game_list::{GameList, ListRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Change, OpenGame, Request, Session};

/// A wrong move stays on the board for this many seconds.
const WRONG_MOVE_SECONDS: f32 = 0.9;
/// A press this soon after a task has come is the second of a double tap, and was not meant for it.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(700);

#[derive(SystemParam)]
pub(super) struct TutorParams<'w> {
    tutor: ResMut<'w, Tutor>,
    session: Res<'w, Session>,
    people: RosterWriter<'w>,
    list: Res<'w, GameList>,
    puzzles: Res<'w, PuzzleChoice>,
    skipped: ResMut<'w, SkippedPuzzles>,
    clicks: SquareClicks<'w>,
    requests: MessageWriter<'w, Request>,
    sounds: MessageWriter<'w, Sound>,
    navigation: MessageWriter<'w, Navigate>,
    list_requests: MessageWriter<'w, ListRequest>,
    redraw: ResMut<'w, Redraw>,
    engines: Res<'w, EngineService>,
}

pub(super) fn teach(
    mut params: TutorParams,
    mut asked: MessageReader<TutorRequest>,
    mut actions: MessageReader<Action>,
    animator: Res<Animator>,
    time: Res<AnimationTime>,
    clock: Res<Time<Real>>,
) {
    let shown_at = *params.tutor.shown_at.get_or_insert(clock.elapsed());
    let is_seen = clock.elapsed() - shown_at >= DOUBLE_TAP_TIME;
    if !is_seen {
        params.redraw.request();
    }
    if was_asked(&mut actions, Action::Hint) && is_seen {
        params.give_clue();
    }
    match (asked.read().last().filter(|_| is_seen), &mut params.tutor.state) {
        (Some(TutorRequest::Next), _) => params.advance(),
        (Some(TutorRequest::Again), _) => params.begin(params.tutor.task_index),
        (Some(TutorRequest::Study), _) => params.study(),
        (None, TaskState::Trying) => params.take_clicks(),
        (None, TaskState::Done) => {
            let inputs = std::iter::from_fn(|| params.clicks.inputs.next_gesture());
            if inputs.filter(|input| *input == Input::Choose).count() > 0 && is_seen {
                params.advance();
            }
            return;
        }
        _ if animator.is_busy() => return,
        (None, TaskState::Judging(job)) => match job.output().cloned() {
            Some(answer) => params.apply_answer(answer),
            None => return,
        },
        (None, TaskState::TakingBack(left, _)) if *left > 0.0 => *left -= time.seconds(),
        (None, TaskState::TakingBack(_, game)) => {
            params.tutor.before = (**game).clone();
            params.tutor.state = TaskState::Trying;
            params.set_board();
        }
        (None, TaskState::Replying { is_solved: true }) => params.finish_task(),
        (None, TaskState::Replying { is_solved: false }) => {
            params.tutor.before = params.session.game().clone();
            params.tutor.state = TaskState::Trying;
            params.requests.write(Request::UnlockInput);
        }
    }
    if !params.tutor.is_trying() {
        params.redraw.request();
    }
}

impl TutorParams<'_> {
    fn begin(&mut self, task_index: usize) {
        *self.tutor = Tutor {
            is_counted: self.tutor.is_counted,
            ..Tutor::new(self.tutor.course.clone(), task_index)
        };
        self.set_board();
    }

    fn set_board(&mut self) {
        self.requests.write(Request::Open(Box::new(self.tutor.open_game()), None));
    }

    fn study(&mut self) {
        if let Course::Exercise { index, .. } = self.tutor.course {
            self.list_requests.write(ListRequest::Open(index));
            return;
        }
        let game = self.session.game().at(NodeId::START).into_study();
        let study = OpenGame::new(game);
        self.navigation.write(Navigate::Open(Box::new(study), None));
    }

    fn take_clicks(&mut self) {
        let Goal::Find(sought) = self.tutor.task.goal.clone() else { return };
        while let Some(square) = self.clicks.next_square() {
            let fault = self.tutor.task.answer_click(square);
            if fault.is_none() && !self.tutor.found.contains(&square) {
                self.tutor.found.push(square);
                self.sounds.write(Sound::MOVE);
            }
            self.tutor.remark = fault.map(Notice::from).unwrap_or_default();
            self.redraw.request();
            if self.tutor.found.len() == sought.len() {
                return self.finish_task();
            }
        }
    }

    fn give_clue(&mut self) {
        if self.tutor.is_trying() && self.tutor.clue.is_none() {
            let task = self.tutor.course.task_id(self.tutor.task_index);
            let call = self.engines.ask(FindClue(task), self.session.game());
            self.tutor.clue = Some(call);
            self.count_puzzle(false);
        }
    }

    fn apply_answer(&mut self, answer: Answer) {
        let is_solved = matches!(answer, Answer::Solved(_));
        let (why, game) = match answer {
            Answer::Wrong(why) => (why, self.tutor.before.clone()),
            Answer::Failed(why) => (why, self.tutor.task.game.clone()),
            Answer::GoesOn(reply) | Answer::Solved(reply) => {
                if let Some(reply) = reply {
                    self.requests.write(Request::Take(Step::Move(reply)));
                }
                self.tutor.state = TaskState::Replying { is_solved };
                return;
            }
        };
        self.tutor.remark = why.into();
        self.tutor.state = TaskState::TakingBack(WRONG_MOVE_SECONDS, Box::new(game));
        self.count_puzzle(false);
    }

    fn finish_task(&mut self) {
        let is_last = self.tutor.is_last_task();
        let praise = self.summary().or(self.tutor.task.done.clone());
        // If there is nothing to say, a task that continues the same game follows without a button
        // press.
        let next =
            self.tutor.lesson().and_then(|lesson| lesson.tasks.get(self.tutor.task_index + 1));
        let runs_on = next.is_some_and(|next| {
            next.game.position() == self.session.shown_position() && next.game.can_undo()
        });
        if praise.is_none() && runs_on {
            return self.begin(self.tutor.task_index + 1);
        }
        self.tutor.remark = Notice::success(praise.unwrap_or(say!("lesson-right")));
        self.tutor.state = TaskState::Done;
        self.clicks.inputs.drop_gestures();
        if is_last {
            self.sounds.write(Sound::SOLVED);
            self.count_puzzle(true);
            self.count_lesson();
        }
    }

    /// The closing remark for a race or a puzzle.
    fn summary(&mut self) -> Option<Phrase> {
        match (&self.tutor.course, &self.tutor.task.goal) {
            (Course::Puzzle(puzzle), _) => Some(say!(
                "puzzle-solved",
                themes = Detail::phrases(notable_themes(puzzle).map(Theme::title))
            )),
            (_, &Goal::Race { best }) => {
                let moves = self.tutor.task.tries(self.session.game()).count();
                self.people.apply(RosterChange::RaceRun(self.people.roster().current, moves));
                let own = self.people.roster().current_person().progress.race.unwrap_or(moves);
                Some(say!("race-finished", moves = moves, own = own, best = best))
            }
            _ => None,
        }
    }

    fn advance(&mut self) {
        if !self.tutor.is_last_task() {
            return self.begin(self.tutor.task_index + 1);
        }
        let has_moved = self.session.game().past().count() > self.tutor.task.game.past().count();
        match self.tutor.course {
            Course::Puzzle(puzzle) if !has_moved && !self.tutor.is_counted => {
                self.skipped.0.push(puzzle)
            }
            _ => self.count_puzzle(false),
        }
        self.count_lesson();
        let kind = self.tutor.task.game.kind();
        let progress = &self.people.roster().current_person().progress;
        self.navigation.write(match self.tutor.course {
            Course::Puzzle(last) => {
                let shown = [&self.skipped.0[..], &[last]].concat();
                Navigate::Learn(Course::Puzzle(self.puzzles.next(progress, &shown)))
            }
            Course::Lesson(index) => match lessons().get(index + 1) {
                Some(next) if next.kind == kind => Navigate::Learn(Course::Lesson(index + 1)),
                _ => Navigate::Lessons(kind),
            },
            Course::Exercise { index, .. } => {
                let next = self.list.exercises().skip_while(|&other| other != index).nth(1);
                next.and_then(|next| Course::exercise(&self.list, next))
                    .map_or(Navigate::GameList, Navigate::Learn)
            }
        });
    }

    fn count_lesson(&mut self) {
        if let Some(lesson) = self.tutor.lesson()
            && self.tutor.is_done()
        {
            self.people.apply(RosterChange::LessonDone(self.people.roster().current, &lesson.id));
        }
    }

    fn count_puzzle(&mut self, is_solved: bool) {
        if let Course::Puzzle(puzzle) = self.tutor.course
            && !std::mem::replace(&mut self.tutor.is_counted, true)
        {
            let by = self.people.roster().current;
            self.people.apply(RosterChange::PuzzleTried { by, puzzle, is_solved });
        }
    }
}

/// Nearly every combination has a sacrifice, so that is named only where there is nothing else.
fn notable_themes(puzzle: &Puzzle) -> impl Iterator<Item = Theme> {
    let is_notable = |&theme: &Theme| theme != Theme::Sacrifice || puzzle.themes.len() == 1;
    puzzle.themes.iter().copied().filter(is_notable)
}

pub(super) fn watch_moves(
    mut changes: MessageReader<Change>,
    mut tutor: ResMut<Tutor>,
    session: Res<Session>,
    engines: Res<EngineService>,
) {
    let has_moved = matches!(changes.read().last(), Some(Change::Played(_)));
    if has_moved && tutor.is_trying() {
        let call = engines.ask(JudgeTry(tutor.course.task_id(tutor.task_index)), session.game());
        tutor.state = TaskState::Judging(call);
        tutor.clue = None;
        tutor.remark = default();
    }
}
