//! The computer's thinking, on a thread of its own: for its moves, and for a person's hints.

use std::num::NonZeroUsize;
use std::thread;

use bevy::prelude::*;

use super::input::keys::Shortcut;
use super::job::Job;
use super::pace::Alarm;
use super::scene::{Mark, Marks, Stage};
use super::session::{Change, Proposal, Session};
use super::telling::Dialog;
use super::{Phase, Screen};
use crate::game::computer::Computer;
use crate::game::{Effort, Intent, Level, Player, Stop};

const MOST_THREADS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>().init_resource::<Hint>().add_systems(
        Update,
        (
            mark_hint.in_set(Phase::Animate),
            deliver_answer.in_set(Phase::Decide).run_if(in_state(Screen::Play)),
            (
                drop_searches.run_if(on_message::<Change>),
                begin_searches.run_if(in_state(Screen::Play)),
            )
                .chain()
                .in_set(Phase::Show),
        ),
    );
}

#[derive(Resource, Default)]
pub enum Opponent {
    #[default]
    Waiting,
    Thinking(Job<Intent>),
    /// The answer is on its way to becoming a move, which for a flick takes a while.
    Answered,
}

impl Opponent {
    pub fn has_answered(&self) -> bool {
        match self {
            Self::Waiting => false,
            Self::Thinking(search) => search.answer().is_some(),
            Self::Answered => true,
        }
    }
}

/// The hint that was asked for in this position, if any.
#[derive(Resource, Default)]
pub struct Hint(Option<Job<Intent>>);

impl Hint {
    pub fn is_asked_for(&self) -> bool {
        self.0.is_some()
    }

    pub fn answer(&self) -> Option<&Intent> {
        self.0.as_ref()?.answer()
    }
}

/// Of three cores or more, one is left for the window.
fn effort(level: Level) -> Effort {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let spare = cores - usize::from(cores > 2);
    Effort {
        threads: NonZeroUsize::new(spare.min(MOST_THREADS)).unwrap_or(NonZeroUsize::MIN),
        ..Effort::at(level)
    }
}

fn drop_searches(mut opponent: ResMut<Opponent>, mut hint: ResMut<Hint>) {
    (*opponent, *hint) = default();
}

fn begin_searches(
    (mut opponent, mut hint): (ResMut<Opponent>, ResMut<Hint>),
    mut shortcuts: MessageReader<Shortcut>,
    session: Res<Session>,
    alarm: Alarm,
) {
    let wants_hint = shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Hint).count() > 0;
    match session.mover() {
        Some(Player::Computer(level))
            if matches!(*opponent, Opponent::Waiting) && !session.is_paused() =>
        {
            let game = (**session).clone();
            let think = move |stop: &Stop| {
                Some(Computer::default().choose(&game, effort(level), stop)?.choice)
            };
            *opponent = Opponent::Thinking(Job::begin(&alarm, think));
        }
        Some(Player::Person) if wants_hint && !session.is_lesson() && !hint.is_asked_for() => {
            let game = (**session).clone();
            let think =
                move |stop: &Stop| Computer::default().hint(&game, effort(Level::STRONGEST), stop);
            hint.0 = Some(Job::begin(&alarm, think));
        }
        _ => {}
    }
}

/// The answer waits until the last move has been seen, and for any open question.
fn deliver_answer(
    mut opponent: ResMut<Opponent>,
    stage: Res<Stage>,
    (dialog, session): (Res<Dialog>, Res<Session>),
    mut proposals: MessageWriter<Proposal>,
) {
    if let Opponent::Thinking(search) = &*opponent
        && let Some(intent) = search.answer()
        && !stage.is_busy()
        && !dialog.is_open()
        && !session.is_paused()
    {
        proposals.write(Proposal(intent.clone()));
        *opponent = Opponent::Answered;
    }
}

fn mark_hint(
    (session, hint, stage): (Res<Session>, Res<Hint>, Res<Stage>),
    mut marks: ResMut<Marks>,
) {
    if let Some(best) = hint.answer().filter(|_| !stage.is_reserved()) {
        marks.push(Mark::suggesting(session.position(), best));
    }
}
