//! The marks that only Chapaev has.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use shashki_rules::board::Side;
use shashki_rules::chapaev::Edge;

use crate::app::scene::shapes::{
    CREAM, GOLD, GREEN, INK, RED, ShapeList, faint, side_colour, tint,
};
use crate::app::scene::space::{DISC_RADIUS, SIZE};
use crate::app::scene::{GameMark, MarkLayer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChapaevMark {
    /// The rank on which a side began the round.
    Rank(Side, u8),
    /// How many more discs the side's turn may knock off.
    Quota(Side, u8),
    /// The spark of a hit. Its force, and the share of its time that has passed, run from 0 to 1.
    Flash {
        place: Vec2,
        force: f32,
        share: f32,
    },
    Pull {
        from: Vec2,
        to: Vec2,
    },
    Aim(AimGuide),
}

/// Where a flick is aimed. Lengths are in squares along its direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimGuide {
    pub from: Vec2,
    pub direction: Vec2,
    /// From 0 to 1.
    pub power: f32,
    /// In radians either way.
    pub spread: f32,
    /// To the first thing in the way, or else to the board's edge.
    pub reach: f32,
    pub meets_something: bool,
    /// How far the disc would slide with nothing in its way.
    pub slide: f32,
}

impl GameMark for ChapaevMark {
    fn layer(&self) -> MarkLayer {
        match self {
            Self::Rank(..) => MarkLayer::Floor,
            Self::Quota(..) => MarkLayer::LastMove,
            Self::Flash { .. } | Self::Pull { .. } | Self::Aim(_) => MarkLayer::Arrows,
        }
    }

    fn draw(&self, shapes: &mut ShapeList) {
        match *self {
            Self::Rank(side, number) => rank(shapes, side, number),
            Self::Quota(side, count) => quota(shapes, side, count),
            Self::Flash { place, force, share } => flash(shapes, place, force, share),
            Self::Pull { from, to } => {
                shapes.line(&[from, to], 0.035, CREAM);
                shapes.ring(to, 0.1, 0.04, CREAM);
            }
            Self::Aim(aim) => {
                guide(shapes, aim);
                gauge(shapes, aim);
            }
        }
    }
}

/// The ground that a side holds, up to its rank, with an arrow at each end that points onward.
fn rank(shapes: &mut ShapeList, side: Side, rank: u8) {
    let (size, middle) = (f32::from(SIZE), f32::from(rank) + 0.5);
    let (back, forward) = if side == Side::White { (0.0, 1.0) } else { (size, -1.0) };
    let (front, colour) = (middle + forward * 0.5, side_colour(side));
    let ground = [(0.0, back), (size, back), (size, front), (0.0, front)].map(Vec2::from);
    shapes.area(&ground, tint(side, 0.28), Color32::TRANSPARENT);
    shapes.stroke(&ground[2..], 0.05, faint(colour, 0.9));
    for x in [0.22, size - 0.22] {
        let tip = Vec2::new(x, front + forward * 0.3);
        shapes.area(&[tip, Vec2::new(x - 0.2, front), Vec2::new(x + 0.2, front)], colour, colour);
    }
}

/// A plate on the side's edge of the frame, with an enemy disc for each that is still to be taken.
fn quota(shapes: &mut ShapeList, side: Side, count: u8) {
    const PITCH: f32 = 0.6;
    const HALF_HEIGHT: f32 = 0.3;
    let edge = if side == Side::White { Edge::Near } else { Edge::Far };
    let middle = edge.middle() + edge.outward() * HALF_HEIGHT;
    let half = Vec2::new(0.5 * PITCH * f32::from(count) + 0.06, HALF_HEIGHT);
    shapes.area(
        &[half, half.with_x(-half.x), -half, half.with_y(-half.y)].map(|corner| middle + corner),
        GOLD,
        INK,
    );
    for nth in 0..count {
        let centre = middle + Vec2::X * PITCH * (f32::from(nth) - f32::from(count - 1) / 2.0);
        shapes.dot(centre, 0.24, INK);
        shapes.dot(centre, 0.2, side_colour(!side));
        shapes.dot(centre, 0.13, side_colour(!side).lerp_to_gamma(side_colour(side), 0.4));
        shapes.dot(centre, 0.1, side_colour(!side));
    }
}

/// A glow with rays that fly out of it. The discs hide its middle.
fn flash(shapes: &mut ShapeList, place: Vec2, force: f32, share: f32) {
    const RAYS: u8 = 10;
    let reach = (0.55 + 0.9 * force) * (0.55 + 0.45 * share.sqrt());
    let opacity = (1.0 - share) * (0.5 + 0.5 * force);
    shapes.dot(place, 0.7 * reach, faint(CREAM, 0.75 * opacity * (1.0 - share)));
    for ray in 0..RAYS {
        let way = Vec2::from_angle(TAU * (f32::from(ray) + 0.5) / f32::from(RAYS));
        let tip = way * reach * if ray % 2 == 0 { 1.0 } else { 0.8 };
        let colour = faint(GOLD, (1.6 * opacity).min(1.0));
        shapes.stroke(&[place + tip * (0.4 + 0.5 * share), place + tip], 0.07, colour);
    }
}

/// It is solid as far as the disc will slide, and as wide at its end as the flick may be turned by the aim error.
fn guide(
    shapes: &mut ShapeList,
    AimGuide { from, direction, spread, reach, meets_something, slide, .. }: AimGuide,
) {
    let at = |along: f32, aside: f32| from + direction * along + direction.perp() * aside;
    let half_width = |along: f32| 0.05_f32.max(0.025 + along * spread.tan());
    let start = DISC_RADIUS.min(reach);
    for (length, colour) in
        [(reach, faint(CREAM, 0.35)), (slide.clamp(start, reach), faint(GOLD, 0.85))]
    {
        let ends = [(start, 1.0), (length, 1.0), (length, -1.0), (start, -1.0)];
        shapes.area(
            &ends.map(|(along, hand)| at(along, hand * half_width(along))),
            colour,
            faint(INK, 0.6),
        );
    }
    if meets_something {
        shapes.ring(at(reach, 0.0), DISC_RADIUS, 0.035, CREAM);
    }
    let [left, right] = [1.0, -1.0].map(|hand| hand * half_width(reach).max(0.08));
    shapes.line(
        &[at(reach - 0.1, left), at(reach, left), at(reach, right), at(reach - 0.1, right)],
        0.05,
        CREAM,
    );
    if slide < reach {
        shapes.dot(at(slide, 0.0), 0.13, INK);
        shapes.dot(at(slide, 0.0), 0.1, GOLD);
    }
}

/// A dial round the disc, which fills with the power.
fn gauge(shapes: &mut ShapeList, AimGuide { from, direction, power, .. }: AimGuide) {
    const CELLS: u8 = 14;
    let round =
        |share: f32| from + Vec2::from_angle(-TAU * (0.08 + 0.84 * share)).rotate(direction) * 0.68;
    let arc = |start: f32, end: f32| [start, start.midpoint(end), end].map(round);
    for cell in 0..CELLS {
        let [start, end] = [0.08, 0.92].map(|within| (f32::from(cell) + within) / f32::from(CELLS));
        shapes.stroke(&arc(start, end), 0.2, faint(INK, 0.75));
        if power > start {
            let colour = if start < 0.5 {
                GREEN.lerp_to_gamma(GOLD, 2.0 * start)
            } else {
                GOLD.lerp_to_gamma(RED, 2.0 * start - 1.0)
            };
            shapes.stroke(&arc(start, end.min(power)), 0.14, colour);
        }
    }
}
