//! Judges each attempt, answers it, and records the learner's progress.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Game, Intent, Level, Player, Step};
use shashki_learn::{Achievement, Answer, Course, Day, Goal, RosterChange, Squares, Subject};
use shashki_service::{FindClue, JudgeTry};
use shashki_words::{Phrase, say};

use super::{Attempt, TaskState, Tutor, TutorRequest};
use crate::app::base::{
    Action, AnimationTime, EngineService, Notice, Redraw, RosterWriter, was_asked,
};
use crate::app::input::{Input, SquareClicks};
use crate::app::play::hint::{HintStep, Revealed};
use crate::app::play::review::ReviewRequest;
use crate::app::scene::sound::Sound;
use crate::app::scene::{Animator, space};
use crate::app::screens::curriculum::FetchedCurriculum;
use crate::app::screens::game_list::{GameList, ListRequest};
use crate::app::screens::learning::{Learn, ShownPuzzles};
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Change, OpenGame, Proposal, Request, Session};

/// The seconds before each move that plays by itself, and before a wrong move is taken back.
const PAUSE: f32 = 0.9;
/// A press this soon after a task has come is the second of a double tap, and was not meant for it.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(700);

#[derive(SystemParam)]
pub(super) struct TutorParams<'w, 's> {
    commands: Commands<'w, 's>,
    tutor: ResMut<'w, Tutor>,
    session: Res<'w, Session>,
    people: RosterWriter<'w>,
    list: Res<'w, GameList>,
    curriculum: Res<'w, FetchedCurriculum>,
    shown_puzzles: ResMut<'w, ShownPuzzles>,
    clicks: SquareClicks<'w>,
    requests: MessageWriter<'w, Request>,
    sounds: MessageWriter<'w, Sound>,
    navigation: MessageWriter<'w, Navigate>,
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
    let shown_at = *params.tutor.attempt.shown_at.get_or_insert(clock.elapsed());
    let is_seen = clock.elapsed() - shown_at >= DOUBLE_TAP_TIME;
    if !is_seen {
        params.redraw.request();
    }
    if was_asked(&mut actions, Action::Hint) && is_seen {
        // What it begins has to be on the board before anything follows from it.
        params.redraw.request();
        return params.give_hint();
    } else if params.tutor.is_guiding() {
        params.ask_for_clue(HintStep::Move);
    }
    let wants_next = params.tutor.is_done() || params.tutor.task().is_passive();
    let request =
        asked.read().last().copied().or_else(|| wants_next.then(|| params.take_keys())?);
    match (request.filter(|_| is_seen), &mut params.tutor.attempt.state) {
        (Some(TutorRequest::Next), _) => params.advance(),
        (Some(TutorRequest::Again), _) => params.begin_again(),
        (Some(TutorRequest::Study), _) => params.study(),
        (None, TaskState::Trying) => params.take_clicks(),
        (None, TaskState::Done) => return,
        _ if animator.is_busy() => return,
        (None, TaskState::Judging(job)) => match job.output().cloned() {
            Some(answer) => params.apply_answer(answer),
            None => return,
        },
        (None, TaskState::Showing { seconds_left, .. }) if *seconds_left > 0.0 => {
            *seconds_left -= time.seconds();
        }
        (None, TaskState::Showing { moves, seconds_left, back_to }) => {
            *seconds_left = PAUSE;
            match (moves.pop_front(), back_to.clone()) {
                (Some(next), _) => params.show_move(next),
                (None, Some(game)) => params.take_back(*game),
                (None, None) => params.tutor.attempt.state = TaskState::Done,
            }
        }
        (None, TaskState::Replying { is_solved: true }) => params.finish_task(),
        (None, TaskState::Replying { is_solved: false }) => {
            params.tutor.attempt.before = params.session.game().clone();
            params.tutor.attempt.state = TaskState::Trying;
            params.requests.write(Request::UnlockInput);
        }
    }
    // A hand that is due has to be asked for in the next frame.
    let awaits_hand = params.tutor.is_guiding() && params.tutor.attempt.clue.is_none();
    if !params.tutor.is_trying() || awaits_hand {
        params.redraw.request();
    }
}

impl TutorParams<'_, '_> {
    fn begin(&mut self, task_index: usize) {
        self.tutor.task_index = task_index;
        self.tutor.attempt = Attempt::new(self.tutor.task(), self.tutor.attempt.number + 1);
        self.set_board();
    }

    /// A table of the player's own keeps the par that they have just set.
    fn begin_again(&mut self) {
        if self.tutor.course.subject == Subject::TrickShot(None)
            && let Some(tried) = self.tutor.task().trick_shot(self.session.game())
        {
            self.tutor.course = Course::of_trick_shot(&tried.challenge());
        }
        self.begin(self.tutor.task_index);
    }

    fn take_back(&mut self, game: Game) {
        self.tutor.attempt.before = game;
        self.tutor.attempt.state = TaskState::Trying;
        self.tutor.attempt.remark.refused_at = None;
        self.set_board();
    }

    fn set_board(&mut self) {
        self.requests.write(Request::Open(Box::new(self.tutor.open_game()), None));
    }

    /// A flick has to be seen sliding before it is a move.
    fn show_move(&mut self, intent: Intent) {
        match intent {
            Intent::Move(shown) => _ = self.requests.write(Request::Take(Step::Move(shown))),
            Intent::Flick(_) => {
                self.commands
                    .write_message(Proposal { intent, by: Player::Computer(Level::STRONGEST) });
            }
        }
    }

    /// Plays it from the start, and then sets the table up again.
    fn show_solution(&mut self) {
        let Some(shot) = self.tutor.trick_shot().filter(|_| self.tutor.may_show_solution()) else {
            return;
        };
        let moves = shot.solution.iter().copied().map(Intent::Flick).collect();
        let back_to = Some(Box::new(self.tutor.task().game.clone()));
        self.tutor.attempt = Attempt {
            state: TaskState::Showing { moves, seconds_left: 0.0, back_to },
            ..Attempt::new(self.tutor.task(), self.tutor.attempt.number + 1)
        };
        self.tutor.has_shown_solution = true;
        self.set_board();
    }

    fn study(&mut self) {
        match self.tutor.course.subject {
            Subject::Exercise(index) => _ = self.commands.write_message(ListRequest::Open(index)),
            Subject::Moments => {
                self.navigation.write(Navigate::OpenGame);
                self.commands.write_message(ReviewRequest::Show);
            }
            _ => {
                let study = Game::study(self.session.game().tree.clone());
                self.navigation.write(Navigate::Open(Box::new(OpenGame::new(study)), None));
            }
        }
    }

    /// The space bar goes on.
    fn take_keys(&mut self) -> Option<TutorRequest> {
        let inputs = std::iter::from_fn(|| self.clicks.inputs.next_gesture());
        (inputs.filter(|input| *input == Input::Choose).count() > 0).then_some(TutorRequest::Next)
    }

    fn take_clicks(&mut self) {
        let Goal::Find(Squares(sought)) = self.tutor.task().goal.clone() else { return };
        while let Some(square) = self.clicks.next_square() {
            self.redraw.request();
            if let Some(why) = self.tutor.task().answer_click(square) {
                self.refuse(why, Some(space::centre_of(square)));
                continue;
            }
            let attempt = &mut self.tutor.attempt;
            attempt.remark = default();
            if !attempt.found.contains(&square) {
                attempt.found.push(square);
                self.sounds.write(Sound::MOVE);
            }
            if attempt.found.len() == sought.len() {
                return self.finish_task();
            }
        }
    }

    /// A press while the clue is still being found gives nothing more away.
    fn give_hint(&mut self) {
        if self.tutor.trick_shot().is_some() {
            return self.show_solution();
        } else if !self.tutor.is_trying() {
            return;
        }
        let next = self.tutor.hint().map(Revealed::next_step);
        self.ask_for_clue(HintStep::Idea);
        if let Some(((_, step), next)) = self.tutor.attempt.clue.as_mut().zip(next) {
            *step = next;
        }
        self.tutor.attempt.has_asked_for_hint = true;
        self.count_first_try(false);
    }

    fn ask_for_clue(&mut self, step: HintStep) {
        if self.tutor.is_trying() && self.tutor.attempt.clue.is_none() {
            let request = FindClue(Box::new(self.tutor.task().clone()));
            let call = self.engines.ask(request, &self.tutor.attempt.before);
            self.tutor.attempt.clue = Some((call, step));
        }
    }

    fn apply_answer(&mut self, answer: Answer) {
        let is_solved = matches!(answer, Answer::Solved(_));
        let (why, refutation, game) = match answer {
            Answer::Wrong { why, refutation } => {
                (why, refutation, self.tutor.attempt.before.clone())
            }
            Answer::Failed(why) => (why, Vec::new(), self.tutor.task().game.clone()),
            Answer::GoesOn(reply) | Answer::Solved(reply) => {
                self.requests.write_batch(reply.map(Step::Move).map(Request::Take));
                self.tutor.attempt.state = TaskState::Replying { is_solved };
                return;
            }
        };
        let place = match self.tutor.task().tries(self.session.game()).next().map(|turn| turn.step)
        {
            Some(Step::Move(tried)) => tried.ends().map(|(_, to)| space::centre_of(to)),
            _ => None,
        };
        self.refuse(why, place);
        let back_to = Some(Box::new(game));
        self.tutor.attempt.state = TaskState::Showing {
            moves: refutation.into_iter().map(Intent::Move).collect(),
            seconds_left: PAUSE,
            back_to,
        };
    }

    fn refuse(&mut self, why: Phrase, refused_at: Option<Vec2>) {
        self.tutor.attempt.remark = Notice { refused_at, ..why.into() };
        self.tutor.attempt.wrong_tries += 1;
        if self.tutor.attempt.wrong_tries > self.tutor.course.spare_tries() {
            self.count_first_try(false);
        }
    }

    fn finish_task(&mut self) {
        self.count_first_try(true);
        let praise = self.race_result();
        let tried = self.tutor.task().trick_shot(self.session.game());
        let praise =
            praise.or(tried.map(|tried| tried.praise())).or(self.tutor.task().done.clone());
        // If there is nothing to say, a task that continues the same game follows without a button
        // press.
        let next = self.tutor.course.tasks.get(self.tutor.task_index + 1);
        let runs_on = next.is_some_and(|next| {
            next.game.position() == self.session.shown_position() && next.game.can_undo()
        });
        if praise.is_none() && runs_on {
            return self.begin(self.tutor.task_index + 1);
        }
        self.tutor.attempt.remark = Notice::success(praise.unwrap_or(say!("lesson-right")));
        self.tutor.attempt.state = TaskState::Done;
        self.clicks.inputs.drop_gestures();
        self.sounds.write(Sound::SOLVED);
        if self.tutor.is_last_task() {
            self.count_course();
        }
    }

    fn race_result(&mut self) -> Option<Phrase> {
        let Goal::Race { best } = self.tutor.task().goal else { return None };
        let moves = self.tutor.task().tries(self.session.game()).count();
        self.record(Achievement::RaceRun(moves));
        let own = self.people.roster().current_person().progress.race.unwrap_or(moves);
        Some(say!("race-finished", moves = moves, own = own, best = best))
    }

    fn advance(&mut self) {
        if !self.tutor.may_go_on() {
            return;
        }
        // Passing a puzzle over costs nothing unless it was begun, but asking the coach is a miss.
        let is_begun = self.tutor.task().tries(self.session.game()).next().is_some();
        if is_begun || self.tutor.course.subject == Subject::Moments {
            self.count_first_try(false);
        }
        if !self.tutor.is_last_task() {
            return self.begin(self.tutor.task_index + 1);
        }
        // A lesson that ends in something to read or to watch has not been counted yet.
        if self.tutor.task().is_passive() {
            self.count_course();
        }
        match self.tutor.course.subject {
            Subject::Lesson(place)
            | Subject::Practice(place)
            | Subject::Test(place)
            | Subject::TrickShot(Some(place)) => {
                self.commands.write_message(Learn::After(place));
            }
            Subject::TrickShot(None) => {
                let tried = self.tutor.task().trick_shot(self.session.game());
                let table = tried.map(|tried| Box::new(tried.challenge()));
                self.navigation.write(Navigate::EditTable(table));
            }
            Subject::Puzzle { .. } => {
                self.shown_puzzles.0.extend(self.tutor.task().credit.clone());
                self.commands.write_message(Learn::Puzzle);
            }
            Subject::Exercise(index) => {
                let next = self.list.exercises().skip_while(|&other| other != index).nth(1);
                let next = next.and_then(|next| self.list.exercise(next));
                self.navigation.write(next.map_or(Navigate::GameList, Navigate::from));
            }
            Subject::Moments => _ = self.navigation.write(Navigate::OpenGame),
        }
    }

    fn count_course(&mut self) {
        let Tutor { course, .. } = &*self.tutor;
        let achievement = (self.curriculum.get()).and_then(|curriculum| {
            curriculum.achievement(course, self.tutor.misses(), Day::today())
        });
        achievement.into_iter().for_each(|achievement| self.record(achievement));
    }

    /// Only the first call for a task counts.
    fn count_first_try(&mut self, is_solved: bool) {
        let index = self.tutor.task_index;
        if self.tutor.first_tries[index].is_none() {
            self.tutor.first_tries[index] = Some(is_solved);
            if let Some(credit) = self.tutor.task().credit.clone() {
                self.record(Achievement::Tried { credit, is_solved, today: Day::today() });
            }
        }
    }

    fn record(&mut self, achievement: Achievement) {
        self.people.apply(RosterChange::Achieved(self.people.roster().current, achievement));
    }
}

pub(super) fn watch_moves(
    mut changes: MessageReader<Change>,
    mut tutor: ResMut<Tutor>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut people: RosterWriter,
) {
    let has_moved = matches!(changes.read().last(), Some(Change::Played(_)));
    if has_moved && tutor.is_trying() {
        // The player may go on while the last disc is still falling, and must not lose the stars.
        if let Some(earned) =
            tutor.task().trick_shot(session.game()).and_then(|tried| tried.achievement())
        {
            people.apply(RosterChange::Achieved(people.roster().current, earned));
        }
        let call = engines.ask(JudgeTry(Box::new(tutor.task().clone())), session.game());
        tutor.attempt.state = TaskState::Judging(call);
        tutor.moves_made += 1;
        tutor.attempt.clue = None;
        tutor.attempt.has_asked_for_hint = false;
        tutor.attempt.remark = default();
    }
}
