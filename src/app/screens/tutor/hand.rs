//! The hand that shows a child which piece to touch, and where to put it. A flick has a hand of its
//! own.

use bevy::prelude::*;
use shashki_game::Intent;
use shashki_rules::board::Square;

use super::Tutor;
use crate::app::base::settings::Settings;
use crate::app::base::{AnimationTime, Phase, Redraw};
use crate::app::input::Selection;
use crate::app::scene::{Animator, BoardProjection, space};
use crate::app::ui::art::hand::HandPose;

/// The seconds of one showing. After [`SHOWINGS`] the hand rests where the next touch has to be.
const PERIOD: f32 = 2.2;
const SHOWINGS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GuidingHand>()
        .add_systems(Update, move_hand.after(Phase::Animate).before(Phase::Draw));
}

#[derive(Resource, Default)]
pub struct GuidingHand {
    shown: Option<Gesture>,
    seconds: f32,
    pub pose: Option<HandPose>,
}

#[derive(Clone, Copy, PartialEq)]
struct Gesture {
    from: Square,
    to: Square,
    is_piece_chosen: bool,
}

/// The next leg of the hinted move, after as much of it as the learner has entered.
fn gesture(tutor: &Tutor, selection: &Selection) -> Option<Gesture> {
    let Intent::Move(best) = &tutor.hint()?.advice.intent else { return None };
    let squares = best.squares();
    let entered = if squares.starts_with(&selection.route) { selection.route.len() } else { 0 };
    let [from, to, ..] = squares[entered.saturating_sub(1)..] else { return None };
    Some(Gesture { from, to, is_piece_chosen: entered > 0 })
}

fn move_hand(
    tutor: Option<Res<Tutor>>,
    selection: Res<Selection>,
    settings: Res<Settings>,
    animator: Res<Animator>,
    projection: Res<BoardProjection>,
    time: Res<AnimationTime>,
    mut hand: ResMut<GuidingHand>,
    mut redraw: ResMut<Redraw>,
) {
    let guide =
        tutor.filter(|tutor| tutor.is_guiding() && tutor.is_trying() && !animator.is_busy());
    let wanted = guide.and_then(|tutor| gesture(&tutor, &selection));
    if hand.shown != wanted {
        *hand = GuidingHand { shown: wanted, ..default() };
    }
    let Some(Gesture { from, to, is_piece_chosen }) = wanted else { return };
    let is_moving =
        hand.seconds < PERIOD * SHOWINGS && !settings.reduced_motion && !is_piece_chosen;
    let at_rest = if is_piece_chosen { 0.7 } else { 0.15 };
    let phase = if is_moving { (hand.seconds / PERIOD).fract() } else { at_rest };
    if is_moving {
        hand.seconds += time.seconds();
        redraw.request();
    }
    hand.pose = Some(HandPose {
        from: projection.screen_at(space::centre_of(from), space::DISC_HEIGHT),
        to: projection.screen_at(space::centre_of(to), 0.0),
        share: EaseFunction::SmoothStep.sample_clamped((phase - 0.25) / 0.4),
        is_pressing: (0.1..0.8).contains(&phase),
    });
}
