//! Puts each piece where it is to be seen in this frame.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use shashki_rules::board::Side;

use super::pieces::{Motion, Piece, Placement, Style, Travel};
use super::sound::Sound;
use super::space::{self, DISC_HEIGHT, DISC_RADIUS};
use super::{Animator, BoardProjection, Grid};
use crate::app::base::settings::Settings;
use crate::app::base::{AnimationTime, Redraw};

/// How high a chosen piece is held.
const LIFT: f32 = 0.2;

/// The piece that the player has picked up, by its place.
#[derive(Resource, Default)]
pub struct HeldPiece {
    pub holding: Option<Vec2>,
    pub dragged_to: Option<Vec2>,
}

/// The winner's pieces jump for joy: whose, and for how many seconds they have so far.
#[derive(Resource, Default)]
pub struct Dance(pub Option<(Side, f32)>);

impl Dance {
    /// Three hops, which cross the board as a wave.
    fn height(&self, piece: &Piece, grid: Grid) -> Option<f32> {
        let (side, seconds) = self.0?;
        let delay = 0.7 * piece.place()?.element_sum() / f32::from(2 * grid.size);
        let hops = ((seconds - delay) / 0.6).clamp(0.0, 3.0);
        (side == piece.side).then(|| 0.9 / grid.scale() * (hops * PI).sin().abs())
    }
}

impl Travel {
    fn pose(&self, to: Vec3, share: f32) -> Transform {
        let smooth = EaseFunction::SmoothStep.sample_clamped(share);
        match self.style {
            Style::Arc(height) => {
                // A high arc rises steeply, so as to clear whatever stands next to the start.
                let rise = height * (share * PI).sin().max(0.0).powf(0.7);
                Transform::from_translation(self.from.lerp(to, smooth) + Vec3::Y * rise)
            }
            Style::Appear => Transform::from_translation(to + Vec3::Y * (1.0 - share * share))
                .with_scale(Vec3::splat((3.0 * share).clamp(0.01, 1.0))),
            Style::Vanish => Transform::from_translation(self.from + Vec3::Y * 0.6 * smooth)
                .with_scale(Vec3::splat((1.0 - smooth).max(0.01))),
            Style::Tumble => {
                let along = self.from.lerp(to, EaseFunction::CubicOut.sample_clamped(share));
                let tilt = 0.7 * (share * PI).sin() - 0.12 * (share * TAU).sin();
                let hinge = Vec3::Y.cross(to - self.from).normalize_or(Vec3::X);
                // Its lower rim rests on the table while it is tilted.
                let lowest = to.y + DISC_RADIUS * tilt.sin();
                let height = self.from.y.lerp(to.y, (1.6 * share).min(1.0).powi(2)).max(lowest);
                Transform::from_translation(along.with_y(height))
                    .with_rotation(Quat::from_axis_angle(hinge, tilt))
            }
        }
    }
}

pub(super) fn pose(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Piece, &mut Transform)>,
    hand: Res<HeldPiece>,
    settings: Res<Settings>,
    animator: Res<Animator>,
    grid: Res<Grid>,
    time: Res<AnimationTime>,
    mut redraw: ResMut<Redraw>,
    dance: Res<Dance>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut victims = Vec::new();
    for (entity, mut piece, mut transform) in &mut pieces {
        let rest = piece.placement.world(piece.side, *grid).unwrap_or(transform.translation);
        let pose = match piece.motion {
            Motion::Travelling(mut travel) => {
                travel.elapsed += time.seconds() * animator.tempo();
                piece.motion = Motion::Travelling(travel);
                redraw.request();
                if travel.elapsed < travel.seconds {
                    // Reduced motion keeps the timing, so that a chain can still be followed.
                    travel.pose(
                        rest,
                        if settings.reduced_motion { 1.0 } else { travel.elapsed / travel.seconds },
                    )
                } else {
                    piece.motion = Motion::Still;
                    piece.king |= travel.arrival.crowns;
                    victims.extend(travel.arrival.dims);
                    if let Some(sound) = travel.arrival.sound {
                        sounds.write(sound);
                    }
                    if piece.placement == Placement::Leaving {
                        commands.entity(entity).despawn();
                    }
                    Transform::from_translation(rest)
                }
            }
            Motion::Sliding => Transform::from_translation(rest),
            Motion::Still if let Some(height) = dance.height(&piece, *grid) => {
                Transform::from_translation(rest + Vec3::Y * height)
            }
            Motion::Still => {
                let held = hand.holding.is_some() && piece.place() == hand.holding;
                let dragged_to = if held { hand.dragged_to } else { None };
                let wanted = match dragged_to {
                    Some(place) => space::world(place, 2.0 * DISC_HEIGHT),
                    None => rest + Vec3::Y * if held { LIFT } else { 0.0 },
                };
                let at = transform.translation;
                let at_once =
                    dragged_to.is_some() || settings.reduced_motion || at.distance(wanted) < 0.01;
                Transform::from_translation(if at_once {
                    wanted
                } else {
                    at.lerp(wanted, time.approach(22.0))
                })
            }
        };
        if transform.set_if_neq(pose) {
            redraw.request();
        }
    }
    for victim in victims {
        if let Ok((_, mut piece, _)) = pieces.get_mut(victim) {
            piece.dimmed = true;
        }
    }
}

/// A narrow area has no room for the lost pieces, and its edge would cut them in half.
pub(super) fn hide_piles(
    mut pieces: Query<(&Piece, &mut Visibility)>,
    projection: Res<BoardProjection>,
) {
    for (piece, mut visibility) in &mut pieces {
        let is_piled = matches!(piece.placement, Placement::Beside(_)) && !piece.is_travelling();
        let is_hidden = is_piled && !projection.shows_piles();
        visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    }
}
