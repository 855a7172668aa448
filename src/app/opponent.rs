//! The computer's thinking, on a thread of its own: for its moves, and for a person's hints.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};
use std::thread;

use bevy::prelude::*;

use super::input::keys::Shortcut;
use super::pace::Alarm;
use super::scene::Stage;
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
    Thinking(Search),
    /// The answer is on its way to becoming a move, which for a flick takes a while.
    Answered,
}

impl Opponent {
    pub fn has_answered(&self) -> bool {
        match self {
            Self::Waiting => false,
            Self::Thinking(search) => search.answer.get().is_some(),
            Self::Answered => true,
        }
    }
}

/// The hint that was asked for in this position, if any.
#[derive(Resource, Default)]
pub struct Hint(Option<Search>);

impl Hint {
    pub fn is_asked_for(&self) -> bool {
        self.0.is_some()
    }

    pub fn answer(&self) -> Option<&Intent> {
        self.0.as_ref()?.answer.get()
    }
}

/// Dropping it stops the thread.
pub struct Search {
    pub stop: Stop,
    answer: Arc<OnceLock<Intent>>,
}

impl Search {
    fn begin(alarm: &Alarm, think: impl FnOnce(&Stop) -> Option<Intent> + Send + 'static) -> Self {
        let search = Self { stop: Stop::default(), answer: Arc::default() };
        let (stop, answer) = (search.stop.clone(), Arc::clone(&search.answer));
        let bell = alarm.bell();
        thread::spawn(move || {
            if let Some(intent) = think(&stop) {
                answer.get_or_init(|| intent);
            }
            bell();
        });
        search
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.raise();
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
            *opponent = Opponent::Thinking(Search::begin(&alarm, think));
        }
        Some(Player::Person) if wants_hint && !hint.is_asked_for() => {
            let game = (**session).clone();
            let think =
                move |stop: &Stop| Computer::default().hint(&game, effort(Level::STRONGEST), stop);
            hint.0 = Some(Search::begin(&alarm, think));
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
        && let Some(intent) = search.answer.get()
        && !stage.is_busy()
        && !dialog.is_open()
        && !session.is_paused()
    {
        proposals.write(Proposal(intent.clone()));
        *opponent = Opponent::Answered;
    }
}
