//! The banner at the end of a round, and the cheer for a double.

use bevy::prelude::*;

use super::PLAYING;
use crate::app::base::{Action, AnimationTime, Phase, Redraw, was_asked};
use crate::app::games::{Banner, Overlay};
use crate::app::input::Inputs;
use crate::app::scene::Animator;
use crate::app::scene::sound::Sound;
use crate::app::session::{Change, Session};
use crate::board::Outcome;
use crate::game::{Move, Position, Seating, Step};
use crate::words::say;

const CHEER_SECONDS: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    let systems = (announce, tend).chain().run_if(in_state(PLAYING));
    app.add_systems(Update, systems.after(Phase::Show).before(Phase::Animate))
        .add_systems(OnExit(PLAYING), |mut overlay: ResMut<Overlay>| *overlay = default());
}

fn announce(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    (mut overlay, mut animator, mut inputs): (ResMut<Overlay>, ResMut<Animator>, ResMut<Inputs>),
    mut sounds: MessageWriter<Sound>,
) {
    let Some(change) = changes.read().last() else { return };
    (overlay.banner, overlay.cheer) = (None, None);
    let Change::Played(played) = change else { return };
    let (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) =
        (&played.before, &played.step)
    else {
        return;
    };
    let (report, side) = (before.after(&shot.rest).1, before.turn);
    let is_double = report.fell[!side] >= 2 && report.fell[side] == 0;
    if is_double {
        overlay.cheer = Some((say!("chapaev-double", count = report.fell[!side]), 0.0));
        sounds.write(Sound::Double);
    }
    // Nobody is there to tap when two computers play.
    if let Some(outcome) = report.verdict.round_result()
        && session.is_live()
        && session.game().seating() != Seating::Watching
    {
        let winner = if let Outcome::Win(winner) = outcome { Some(winner) } else { None };
        overlay.banner = Some(Banner {
            winner,
            text: say!("chapaev-round-over", winner = outcome.name().to_owned()),
        });
        animator.stop_at_pause();
        // The press that skipped the flick must not also put the banner away.
        inputs.drop_gestures();
        sounds.write(Sound::RoundOver);
    }
}

fn tend(
    mut actions: MessageReader<Action>,
    time: Res<AnimationTime>,
    (mut overlay, mut animator, mut redraw): (ResMut<Overlay>, ResMut<Animator>, ResMut<Redraw>),
) {
    if was_asked(&mut actions, Action::Skip) && animator.is_stopped() {
        overlay.banner = None;
        animator.resume();
    }
    if let Some((_, share)) = &mut overlay.cheer {
        *share += time.seconds() / CHEER_SECONDS;
        redraw.request();
    }
    overlay.cheer.take_if(|(_, share)| *share >= 1.0);
}
