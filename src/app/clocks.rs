//! Runs the clocks on real time, though the window sleeps between their ticks.

use std::time::Duration;

use bevy::prelude::*;

use super::opponent::Opponent;
use super::pace::Alarm;
use super::saves::SaveNow;
use super::session::{Request, Session};
use super::sound::Sound;
use super::telling::{Dialog, Notice};
use super::{Phase, Screen};
use crate::game::Step;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Running>()
        .add_systems(Update, tick.before(Phase::Listen))
        .add_systems(Last, start_or_stop);
}

/// Whether the time from the last frame to this one counts.
#[derive(Resource, Default)]
struct Running(bool);

fn tick(
    (running, time): (Res<Running>, Res<Time<Real>>),
    (mut session, mut notice): (ResMut<Session>, ResMut<Notice>),
    mut requests: MessageWriter<Request>,
    mut saves: MessageWriter<SaveNow>,
    mut sounds: MessageWriter<Sound>,
) {
    let side = session.position().turn();
    let Some(before) = session.dial(side).filter(|_| running.0) else { return };
    session.bypass_change_detection().game.spend(time.delta());
    let Some(now) = session.dial(side) else { return };
    if now.left.is_zero() {
        requests.write(Request::Take(Step::OutOfTime(side)));
    } else if now.is_called && !before.is_called {
        *notice = say!("time-called").into();
        sounds.write(Sound::Ending);
    }
    saves.write_batch((now.left.as_secs() != before.left.as_secs()).then_some(SaveNow));
}

fn start_or_stop(
    (session, dialog, screen, opponent): (
        Res<Session>,
        Res<Dialog>,
        Res<State<Screen>>,
        Res<Opponent>,
    ),
    mut running: ResMut<Running>,
    mut alarm: Alarm,
) {
    // A computer is not charged while its answer waits for the last move to be shown.
    let is_thinking =
        session.ending().is_none() && !session.is_paused() && !opponent.has_answered();
    let runs = is_thinking && *screen.get() == Screen::Play && !dialog.is_open();
    let dial = session.dial(session.position().turn()).filter(|_| runs);
    running.0 = dial.is_some();
    if let Some(dial) = dial {
        alarm.ring_in(Duration::from_millis(u64::from(dial.left.subsec_millis()) + 2));
    }
}
