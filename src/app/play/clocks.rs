//! Runs the clocks on real time, though the window sleeps between their ticks.

use std::time::Duration;

use bevy::prelude::*;
use shashki_engines::search::Effort;
use shashki_game::{ClockReading, Player};
use shashki_words::say;
use web_time::Instant;

use super::computer::ComputerTurn;
use super::friend::Friends;
use crate::app::base::{Dialog, Job, Notice, Phase, Screen, Waker, platform};
use crate::app::scene::sound::Sound;
use crate::app::session::{Request, Session};

/// A running clock causes a frame every second, so a longer gap means that the program was
/// suspended.
const MAX_FRAME_GAP: Duration = Duration::from_secs(2);
/// The computer's usual time, plus twice that for a move that it is unsure of.
const MAX_THINKING_TIME: Duration = Effort::USUAL_TIME.saturating_mul(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningClock>()
        .add_systems(
            Update,
            (charge_time.before(Phase::Listen), warn_of_low_time.in_set(Phase::Show)),
        )
        .add_systems(Last, start_or_stop);
}

/// What the mover's clock showed at the end of the last frame, if it was left running.
#[derive(Resource, Default)]
struct RunningClock(Option<ClockReading>);

fn movers_clock(session: &Session) -> Option<ClockReading> {
    session.game().clock_reading(session.game().position().turn())
}

fn charge_time(
    running: Res<RunningClock>,
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut requests: MessageWriter<Request>,
) {
    // The link keeps the time of a game with a friend.
    if running.0.is_none() || session.is_online() {
        return;
    }
    // The computer pays only for its own thinking: not for a hidden tab, a machine that sleeps or
    // an engine that has yet to load.
    let charge = match session.game().mover() {
        Some(Player::Computer(_)) if time.delta() > MAX_FRAME_GAP => Duration::ZERO,
        Some(Player::Computer(_)) => {
            time.delta().min(session.game().chargeable_time(MAX_THINKING_TIME))
        }
        _ => time.delta(),
    };
    requests.write(Request::SpendTime(charge));
}

fn warn_of_low_time(
    running: Res<RunningClock>,
    session: Res<Session>,
    mut notice: ResMut<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    if let (Some(before), Some(now)) = (running.0, movers_clock(&session))
        && now.is_called
        && !before.is_called
        && !now.left.is_zero()
    {
        *notice = say!("time-called").into();
        sounds.write(Sound::TIME_CALL);
    }
}

fn start_or_stop(
    session: Res<Session>,
    dialog: Res<Dialog>,
    screen: Res<State<Screen>>,
    computer: Res<ComputerTurn>,
    friends: Res<Friends>,
    waker: Res<Waker>,
    mut running: ResMut<RunningClock>,
    mut alarm: Local<Option<(Instant, Job)>>,
) {
    // Nobody is charged while a move waits for the storage, or for the last one to be shown.
    let is_thinking =
        session.awaited_player().is_some() && !session.is_saving() && !computer.has_answered();
    let runs = if session.is_online() {
        friends.at_table().is_some_and(|link| link.view.do_clocks_run)
    } else {
        is_thinking && !dialog.is_open()
    };
    running.0 = if runs && *screen.get() == Screen::Play { movers_clock(&session) } else { None };
    let Some(reading) = running.0 else { return };

    const TOLERANCE: Duration = Duration::from_millis(100);
    let now = Instant::now();
    let to_next_second = Duration::from_millis(u64::from(reading.left.subsec_millis()) + 2);
    let due = now + to_next_second;
    if !alarm.as_ref().is_some_and(|(set_for, _)| now < *set_for && *set_for < due + TOLERANCE) {
        // The end of the job wakes the window.
        let sleep = Job::spawn(&waker, async move |_, _| {
            platform::sleep(to_next_second).await;
            Some(())
        });
        *alarm = Some((due, sleep));
    }
}
