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
const WOBBLE_SECONDS: f32 = 0.3;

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
            Style::Teeter(outward) => self.teeter(to, outward, share),
            Style::Somersault => {
                let hinge = Vec3::Y.cross(to - self.from).normalize_or(Vec3::X);
                let rotation = Quat::from_axis_angle(hinge, TAU * share);
                // It turns about its middle, and hops high enough for its rim to clear the table.
                let middle = Vec3::Y * DISC_HEIGHT / 2.0;
                let hop = Vec3::Y * 2.2 * share * (1.0 - share);
                let along = self.from.lerp(to, share) + hop;
                Transform::from_translation(along + middle - rotation * middle)
                    .with_rotation(rotation)
            }
            Style::Wobble => {
                let tilt = 0.3 * (share.sqrt() * PI).sin().max(0.0);
                let hinge = Quat::from_rotation_y(2.0 * TAU * share) * Vec3::X;
                Transform::from_translation(to + Vec3::Y * DISC_RADIUS * tilt.sin())
                    .with_rotation(Quat::from_axis_angle(hinge, tilt))
            }
        }
    }

    fn teeter(&self, to: Vec3, outward: Vec3, share: f32) -> Transform {
        const ROCKING: f32 = 0.62;
        const TIPPED: f32 = 0.6;
        let falling = f32::inverse_lerp(ROCKING, 1.0, share).max(0.0);
        let tilt = if share < ROCKING {
            // It leans out, nearly rights itself, and leans further.
            let rocked = share / ROCKING;
            TIPPED * (0.25 + 0.75 * rocked) * (1.5 * PI * rocked).sin().powi(2)
        } else {
            TIPPED * (1.0 - falling * falling) + 0.45 * (falling * PI).sin()
        };
        // Its lower rim rests on the table while it is tilted.
        let lowest = to.y + DISC_RADIUS * tilt.sin();
        let height = self.from.y.lerp(to.y, (1.6 * falling).min(1.0).powi(2)).max(lowest);
        Transform::from_translation(self.from.lerp(to, falling).with_y(height))
            .with_rotation(Quat::from_axis_angle(Vec3::Y.cross(outward), tilt))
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
                    if matches!(travel.style, Style::Teeter(_) | Style::Somersault) {
                        let fallen = piece.placement;
                        piece.travel(fallen, rest, Style::Wobble, WOBBLE_SECONDS, default());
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
