//! The hand that shows how to pull a disc: at a beginner's first flick, for a hint, and after a
//! drag the wrong way.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use shashki_game::Intent;
use shashki_rules::chapaev::{Flick, Position};

use super::aim::Aim;
use super::{PLAYING, position_in, pull};
use crate::app::base::settings::Settings;
use crate::app::base::{AnimationTime, Phase, Redraw};
use crate::app::scene::space::DISC_HEIGHT;
use crate::app::scene::{Animator, BoardProjection, Suggestions};
use crate::app::session::{Change, OpenGame, Session};
use crate::app::ui::art::hand::{self, HandPose};
use crate::app::ui::{DrawOrder, ready_context};

/// The seconds of one showing. After [`SHOWINGS`] the hand rests at the end of its pull.
const PERIOD: f32 = 2.0;
const SHOWINGS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PLAYING), |mut commands: Commands| {
        commands.init_resource::<Demonstration>()
    })
    .add_systems(OnExit(PLAYING), |mut commands: Commands| {
        commands.remove_resource::<Demonstration>()
    })
    .add_systems(
        Update,
        move_hand.run_if(in_state(PLAYING)).after(Phase::Animate).before(Phase::Draw),
    )
    .add_systems(
        EguiPrimaryContextPass,
        show_hand.run_if(in_state(PLAYING)).in_set(DrawOrder::OverCards),
    );
}

#[derive(Resource, Default)]
pub struct Demonstration {
    /// What the player meant by a drag the wrong way.
    meant: Option<Flick>,
    shown: Option<Flick>,
    seconds: f32,
    pub hand: Option<HandPose>,
}

impl Demonstration {
    /// Returns whether the flick comes of dragging the disc at its target, and not pulling it
    /// back. The hand then shows what was meant.
    pub fn catches(&mut self, position: &Position, flick: Flick) -> bool {
        let Some(from) = position.layout[flick.disc] else { return false };
        let cosines: Vec<_> = position
            .layout
            .discs_of(!flick.disc.side)
            .map(|(_, enemy)| (enemy - from).normalize_or_zero().dot(flick.direction()))
            .collect();
        let is_from_all = cosines.iter().all(|&cosine| cosine < 0.0)
            && cosines.iter().any(|&cosine| cosine < -0.5);
        let is_against_hand = self.shown.is_some_and(|shown| {
            shown.disc == flick.disc && shown.direction().dot(flick.direction()) < -0.7
        });
        let is_backwards = is_from_all || is_against_hand;
        if is_backwards {
            *self = Self {
                meant: Some(Flick::along(flick.disc, -flick.direction(), flick.speed)),
                ..default()
            };
        }
        is_backwards
    }
}

pub fn is_for_beginners(open: &OpenGame, settings: &Settings) -> bool {
    open.is_lesson() || open.is_simple(settings)
}

/// A straight flick of a middle disc, until the side to move has made one.
fn first_flick(open: &OpenGame, position: &Position) -> Option<Flick> {
    let (layout, side) = (&position.layout, position.turn);
    if position.is_solo() || open.shown_past().any(|turn| turn.before.turn() == side) {
        return None;
    }
    let (disc, from) = layout.discs_of(side).nth(layout.counts()[side].saturating_sub(1) / 2)?;
    let (_, target) = layout
        .discs_of(!side)
        .min_by(|a, b| (a.1.x - from.x).abs().total_cmp(&(b.1.x - from.x).abs()))?;
    // In a lesson it shows only how to pull, and leaves the aim to the learner.
    Some(if open.is_lesson() {
        Flick::new(disc, 90.0, 9.0)
    } else {
        Flick::along(disc, target - from, 20.0)
    })
}

fn move_hand(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    settings: Res<Settings>,
    aim: Res<Aim>,
    suggestions: Res<Suggestions>,
    animator: Res<Animator>,
    projection: Res<BoardProjection>,
    time: Res<AnimationTime>,
    mut demonstration: ResMut<Demonstration>,
    mut redraw: ResMut<Redraw>,
) {
    if changes.read().count() > 0 {
        *demonstration = default();
    }
    demonstration.hand = None;
    let Some(position) = position_in(session.shown_position()) else { return };
    if !session.accepts_local_move() || animator.is_busy() || !matches!(*aim, Aim::Idle) {
        return;
    }
    let hinted = suggestions.good.iter().find_map(|(_, intent)| match intent {
        Intent::Flick(flick) => Some(*flick),
        Intent::Move(_) => None,
    });
    let first =
        if is_for_beginners(&session, &settings) { first_flick(&session, position) } else { None };
    let wanted = hinted.or(demonstration.meant).or(first);
    if std::mem::replace(&mut demonstration.shown, wanted) != wanted {
        demonstration.seconds = 0.0;
    }
    let Some((flick, from)) = wanted.and_then(|flick| Some((flick, position.layout[flick.disc]?)))
    else {
        return;
    };

    let is_moving = demonstration.seconds < PERIOD * (SHOWINGS - 0.3) && !settings.reduced_motion;
    let phase = if is_moving { (demonstration.seconds / PERIOD).fract() } else { 0.7 };
    if is_moving {
        demonstration.seconds += time.seconds();
        redraw.request();
    }
    demonstration.hand = Some(HandPose {
        from: projection.screen_at(from, DISC_HEIGHT),
        to: pull::pixel_for(&projection, from, flick),
        share: EaseFunction::SmoothStep.sample_clamped((phase - 0.2) / 0.45),
        is_pressing: (0.1..0.8).contains(&phase),
    });
}

fn show_hand(mut contexts: EguiContexts, demonstration: Res<Demonstration>) {
    if let (Some(context), Some(pose)) = (ready_context(&mut contexts), demonstration.hand) {
        hand::paint(context, pose);
    }
}
