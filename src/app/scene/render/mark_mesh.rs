//! The shape and colour of each mark.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use shashki_rules::board::{Side, Square};

use super::shapes::{AMBER, BLUE, CREAM, GOLD, GREEN, INK, RED, ShapeList, corners, faint};
use crate::app::scene::space::{DISC_RADIUS, SIZE, centre_of};
use crate::app::scene::{AimGuide, Mark};

pub fn mesh(marks: &[Mark]) -> Mesh {
    let mut shapes = ShapeList::default();
    // A mesh may not be empty.
    shapes.dot(Vec2::ZERO, 0.01, Color32::from_black_alpha(1));
    let mut marks: Vec<_> = marks.iter().collect();
    marks.sort_by_key(|mark| layer(mark));
    marks.into_iter().for_each(|mark| shapes.draw(mark));
    shapes.into_mesh()
}

fn layer(mark: &Mark) -> u8 {
    match mark {
        Mark::Goal(..) | Mark::Rank(..) => 0,
        Mark::LastMove(_) => 1,
        Mark::Link(..)
        | Mark::Guide(_)
        | Mark::Named(_)
        | Mark::MustLeave(..)
        | Mark::Movable(_) => 2,
        Mark::Route(_) | Mark::Hint(_) | Mark::Mistake(_) | Mark::Pull { .. } | Mark::Aim(_) => 3,
        Mark::Chosen(_) | Mark::Landing(_) | Mark::End(_) | Mark::Danger(_) => 4,
        Mark::MustMove(_) | Mark::Refused(_) | Mark::Cursor(_) => 5,
    }
}

/// A wash of the side's colour. White's is thinner, or its discs would be lost in it.
fn tint(side: Side, strength: f32) -> Color32 {
    faint(side_colour(side), if side == Side::White { 0.35 * strength } else { strength })
}

fn side_colour(side: Side) -> Color32 {
    if side == Side::White { CREAM } else { INK }
}

impl ShapeList {
    fn draw(&mut self, mark: &Mark) {
        let centres =
            |squares: &[Square]| squares.iter().copied().map(centre_of).collect::<Vec<_>>();
        match *mark {
            Mark::Goal(side, ref squares) => self.goal(side, squares),
            Mark::Named(square) => {
                self.area(&corners(centre_of(square), 0.46), faint(BLUE, 0.35), BLUE)
            }
            Mark::MustLeave(square, way) => {
                let centre = centre_of(square);
                self.dot(centre, 0.5, faint(AMBER, 0.75));
                self.area(
                    &[
                        centre + way * 0.82,
                        centre + way * 0.46 + way.perp() * 0.2,
                        centre + way * 0.46 - way.perp() * 0.2,
                    ],
                    AMBER,
                    INK,
                );
            }
            Mark::Refused(place) => {
                // It is wider than a disc, so that it shows round one that stands there.
                let [a, b, c, d] = corners(place, 0.42);
                self.line(&[a, c], 0.13, RED);
                self.line(&[b, d], 0.13, RED);
            }
            Mark::Rank(side, rank) => self.rank(side, rank),
            Mark::LastMove(ref route) => self.last_move(&centres(route)),
            Mark::Link(from, to) => self.line(&centres(&[from, to]), 0.025, faint(GREEN, 0.55)),
            Mark::Movable(at) => self.ring(at, DISC_RADIUS + 0.06, 0.03, faint(GOLD, 0.9)),
            Mark::Chosen(at) => {
                self.dot(at, DISC_RADIUS + 0.06, faint(GOLD, 0.35));
                self.ring(at, DISC_RADIUS + 0.06, 0.075, GOLD);
            }
            Mark::Guide(ref places) => self.line(places, 0.06, faint(CREAM, 0.8)),
            Mark::Route(ref route) => self.line(&centres(route), 0.085, GREEN),
            Mark::Hint(ref places) => self.arrow(places, 1.0, BLUE),
            Mark::Mistake(ref places) => self.arrow(places, 0.55, RED),
            Mark::Landing(square) => {
                self.dot(centre_of(square), 0.175, faint(INK, 0.7));
                self.dot(centre_of(square), 0.15, GREEN);
            }
            Mark::End(square) => self.ring(centre_of(square), 0.27, 0.05, GREEN),
            Mark::Danger(square) => {
                let [a, b, c, d] = corners(centre_of(square), 0.17);
                self.line(&[a, c], 0.08, RED);
                self.line(&[b, d], 0.08, RED);
            }
            Mark::MustMove(square) => {
                let centre = centre_of(square);
                self.ring(centre, DISC_RADIUS + 0.07, 0.07, RED);
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let base = centre + way * 0.86;
                    self.area(
                        &[centre + way * 0.53, base + way.perp() * 0.19, base - way.perp() * 0.19],
                        RED,
                        INK,
                    );
                }
            }
            Mark::Cursor(square) => {
                let centre = centre_of(square);
                for corner in corners(centre, 0.46) {
                    let arm = (centre - corner).signum() * 0.24;
                    self.line(
                        &[corner + arm * Vec2::X, corner, corner + arm * Vec2::Y],
                        0.07,
                        BLUE,
                    );
                }
            }
            Mark::Pull { from, to } => {
                self.line(&[from, to], 0.035, CREAM);
                self.ring(to, 0.1, 0.04, CREAM);
            }
            Mark::Aim(guide) => {
                self.guide(guide);
                self.gauge(guide);
            }
        }
    }

    /// A floor in the side's own colour, with a place for each of its pieces.
    fn goal(&mut self, side: Side, squares: &[Square]) {
        let (colour, centres) =
            (side_colour(side), Vec::from_iter(squares.iter().copied().map(centre_of)));
        for &centre in &centres {
            self.area(&corners(centre, 0.5), tint(side, 0.42), Color32::TRANSPARENT);
            self.dot(centre, 0.2, faint(side_colour(!side), 0.3));
            self.dot(centre, 0.17, colour);
        }
        for &centre in &centres {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                if !centres.contains(&(centre + way)) {
                    let (middle, along) = (centre + way * 0.5, way.perp() * 0.545);
                    self.stroke(&[middle - along, middle + along], 0.09, colour);
                }
            }
        }
    }

    fn arrow(&mut self, places: &[Vec2], breadth: f32, colour: Color32) {
        let [ref earlier @ .., before, tip] = *places else { return };
        let way = (tip - before).normalize_or(Vec2::Y);
        let neck = tip - way * 0.3;
        self.line(&[earlier, &[before, neck]].concat(), 0.12 * breadth, colour);
        let barb = way.perp() * 0.24 * breadth;
        self.area(&[tip + way * 0.1, neck + barb, neck - barb], colour, faint(INK, 0.6));
    }

    /// The ground that a side holds, up to its rank, with an arrow at each end that points onward.
    fn rank(&mut self, side: Side, rank: u8) {
        let (size, middle) = (f32::from(SIZE), f32::from(rank) + 0.5);
        let (back, forward) = if side == Side::White { (0.0, 1.0) } else { (size, -1.0) };
        let (front, colour) = (middle + forward * 0.5, side_colour(side));
        let ground = [(0.0, back), (size, back), (size, front), (0.0, front)].map(Vec2::from);
        self.area(&ground, tint(side, 0.28), Color32::TRANSPARENT);
        self.stroke(&ground[2..], 0.05, faint(colour, 0.9));
        for x in [0.22, size - 0.22] {
            let tip = Vec2::new(x, front + forward * 0.3);
            self.area(&[tip, Vec2::new(x - 0.2, front), Vec2::new(x + 0.2, front)], colour, colour);
        }
    }

    fn last_move(&mut self, route: &[Vec2]) {
        for &end in [route.first(), route.last()].into_iter().flatten() {
            self.area(&corners(end, 0.475), faint(GOLD, 0.2), faint(GOLD, 0.75));
        }
        for &[from, to] in route.array_windows() {
            let dots = (from.distance(to) / 0.2).round() as u32;
            for dot in 0..dots {
                let place = from.lerp(to, dot as f32 / dots as f32);
                self.dot(place, 0.05, faint(INK, 0.45));
                self.dot(place, 0.036, GOLD);
            }
        }
    }

    /// It is solid as far as the disc will slide, and as wide at its end as the flick may stray.
    fn guide(
        &mut self,
        AimGuide { from, direction, spread, reach, meets_disc, slide, .. }: AimGuide,
    ) {
        let at = |along: f32, aside: f32| from + direction * along + direction.perp() * aside;
        let half_width = |along: f32| 0.05_f32.max(0.025 + along * spread.tan());
        let start = DISC_RADIUS.min(reach);
        for (length, colour) in
            [(reach, faint(CREAM, 0.35)), (slide.clamp(start, reach), faint(GOLD, 0.85))]
        {
            let ends = [(start, 1.0), (length, 1.0), (length, -1.0), (start, -1.0)];
            self.area(
                &ends.map(|(along, hand)| at(along, hand * half_width(along))),
                colour,
                faint(INK, 0.6),
            );
        }
        if meets_disc {
            self.ring(at(reach, 0.0), DISC_RADIUS, 0.035, CREAM);
        }
        let [left, right] = [1.0, -1.0].map(|hand| hand * half_width(reach).max(0.08));
        self.line(
            &[at(reach - 0.1, left), at(reach, left), at(reach, right), at(reach - 0.1, right)],
            0.05,
            CREAM,
        );
        if slide < reach {
            self.dot(at(slide, 0.0), 0.13, INK);
            self.dot(at(slide, 0.0), 0.1, GOLD);
        }
    }

    /// A dial round the disc, which fills with the power.
    fn gauge(&mut self, AimGuide { from, direction, power, .. }: AimGuide) {
        const CELLS: u8 = 14;
        let round = |share: f32| {
            from + Vec2::from_angle(-TAU * (0.08 + 0.84 * share)).rotate(direction) * 0.68
        };
        let arc = |start: f32, end: f32| [start, start.midpoint(end), end].map(round);
        for cell in 0..CELLS {
            let [start, end] =
                [0.08, 0.92].map(|within| (f32::from(cell) + within) / f32::from(CELLS));
            self.stroke(&arc(start, end), 0.2, faint(INK, 0.75));
            if power > start {
                let colour = if start < 0.5 {
                    GREEN.lerp_to_gamma(GOLD, 2.0 * start)
                } else {
                    GOLD.lerp_to_gamma(RED, 2.0 * start - 1.0)
                };
                self.stroke(&arc(start, end.min(power)), 0.14, colour);
            }
        }
    }
}
