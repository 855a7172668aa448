//! The computer's thinking, on a thread of its own.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::scene::Stage;
use super::session::{Change, Dialog, Proposal, Session};
use super::{Phase, Screen};
use crate::game::{Intent, Player, Stop, computer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>().add_systems(
        Update,
        (
            deliver_answer.in_set(Phase::Decide).run_if(in_state(Screen::Play)),
            (drop_search.run_if(on_message::<Change>), begin_search.run_if(in_state(Screen::Play)))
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

/// Dropping it stops the thread.
pub struct Search {
    pub stop: Stop,
    answer: Arc<OnceLock<Intent>>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

fn drop_search(mut opponent: ResMut<Opponent>) {
    *opponent = Opponent::Waiting;
}

fn begin_search(
    mut opponent: ResMut<Opponent>,
    session: Res<Session>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let Some(Player::Computer(level)) = session.mover() else { return };
    if !matches!(*opponent, Opponent::Waiting) || session.is_paused() {
        return;
    }
    let search = Search { stop: Stop::default(), answer: Arc::default() };
    let (game, stop, answer) =
        ((**session).clone(), search.stop.clone(), Arc::clone(&search.answer));
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    std::thread::spawn(move || {
        if let Some(intent) = computer::choose(&game, level, &stop) {
            answer.get_or_init(|| intent);
        }
        // The window sleeps while nothing moves. If it has closed, there is nobody to wake.
        let _ = event_loop.map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
    });
    *opponent = Opponent::Thinking(search);
}

/// The answer waits until the last move has been seen, and for any open question.
fn deliver_answer(
    mut opponent: ResMut<Opponent>,
    stage: Res<Stage>,
    dialog: Res<Dialog>,
    mut proposals: MessageWriter<Proposal>,
) {
    if let Opponent::Thinking(search) = &*opponent
        && let Some(intent) = search.answer.get()
        && !stage.is_busy()
        && !dialog.is_open()
    {
        proposals.write(Proposal(intent.clone()));
        *opponent = Opponent::Answered;
    }
}
