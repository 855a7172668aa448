//! Draws the marks as one flat mesh. egui's tessellator gives the shapes their smooth edges.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{
    self, Color32, Pos2, Rgba, Shape, Stroke, TessellationOptions, Tessellator,
};

use super::meshes::assemble;
use crate::app::scene::Mark;
use crate::app::scene::space::{self, DISC_RADIUS, SIZE, centre_of};
use crate::board::{Side, Square};

/// The tessellator's points in one square.
const SCALE: f32 = 100.0;
const HEIGHT: f32 = 0.006;

const GOLD: Color32 = Color32::from_rgb(255, 214, 92);
const CREAM: Color32 = Color32::from_rgb(255, 248, 228);
const GREEN: Color32 = Color32::from_rgb(134, 232, 140);
const RED: Color32 = Color32::from_rgb(255, 84, 60);
const BLUE: Color32 = Color32::from_rgb(130, 214, 255);
const INK: Color32 = Color32::from_rgb(24, 14, 8);

pub fn mesh(marks: &[Mark]) -> Mesh {
    let mut shapes = ShapeList::default();
    // A mesh may not be empty.
    shapes.dot(Vec2::ZERO, 0.01, Color32::from_black_alpha(1));
    let mut marks: Vec<_> = marks.iter().collect();
    marks.sort_by_key(|mark| layer(mark));
    marks.into_iter().for_each(|mark| shapes.draw(mark));

    let options = TessellationOptions {
        feathering_size_in_pixels: 1.8,
        prerasterized_discs: false,
        coarse_tessellation_culling: false,
        round_line_segments_to_pixels: false,
        ..default()
    };
    let mut flat = epaint::Mesh::default();
    Tessellator::new(1.0, options, [1, 1], Vec::new())
        .tessellate_shape(Shape::Vec(shapes.0), &mut flat);
    let place = |at: Pos2| Vec2::new(at.x, at.y) / SCALE;
    let (positions, colours): (Vec<_>, Vec<_>) = flat
        .vertices
        .iter()
        .map(|vertex| {
            (space::world(place(vertex.pos), HEIGHT), Rgba::from(vertex.color).to_array())
        })
        .unzip();
    assemble(positions, flat.indices).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

fn layer(mark: &Mark) -> u8 {
    match mark {
        Mark::House(..) | Mark::Rank(..) => 0,
        Mark::LastMove(_) => 1,
        Mark::Link(..) | Mark::Guide(_) | Mark::Movable(_) => 2,
        Mark::Route(_) | Mark::Hint(_) | Mark::Pull { .. } | Mark::Cone { .. } => 3,
        Mark::Chosen(_) | Mark::Landing(_) | Mark::End(_) | Mark::Danger(_) => 4,
        Mark::MustMove(_) | Mark::Cursor(_) => 5,
    }
}

/// Takes places and sizes in squares.
#[derive(Default)]
struct ShapeList(Vec<Shape>);

fn point(place: Vec2) -> Pos2 {
    Pos2::new(place.x * SCALE, place.y * SCALE)
}

fn faint(colour: Color32, opacity: f32) -> Color32 {
    colour.gamma_multiply(opacity)
}

fn side_colour(side: Side) -> Color32 {
    if side == Side::White { CREAM } else { INK }
}

/// The corners of a square of this half width.
fn corners(centre: Vec2, half: f32) -> [Vec2; 4] {
    [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)]
        .map(|way| centre + way * half)
}

impl ShapeList {
    fn draw(&mut self, mark: &Mark) {
        let centres =
            |squares: &[Square]| squares.iter().copied().map(centre_of).collect::<Vec<_>>();
        match *mark {
            Mark::House(side, ref squares) => self.house(side, squares),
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
            Mark::Hint(ref places) => self.arrow(places),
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
            Mark::Cone { from, direction, power, spread } => {
                self.cone(from, direction, power, spread)
            }
        }
    }

    fn house(&mut self, side: Side, squares: &[Square]) {
        for &square in squares {
            let centre = centre_of(square);
            // A pip in the owner's colour shows on each square once its piece has left.
            self.dot(centre, 0.1, faint(side_colour(!side), 0.35));
            self.dot(centre, 0.08, faint(side_colour(side), 0.85));
            for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                let next = square.offset((way.x as i8, way.y as i8), u8::MAX);
                if next.is_none_or(|next| !squares.contains(&next)) {
                    let (middle, along) =
                        (centre + way.as_vec2() * 0.5, way.perp().as_vec2() * 0.535);
                    self.stroke(&[middle - along, middle + along], 0.07, side_colour(side));
                }
            }
        }
    }

    fn arrow(&mut self, places: &[Vec2]) {
        let [ref earlier @ .., before, tip] = *places else { return };
        let way = (tip - before).normalize_or(Vec2::Y);
        let neck = tip - way * 0.3;
        self.line(&[earlier, &[before, neck]].concat(), 0.12, BLUE);
        self.area(
            &[tip + way * 0.1, neck + way.perp() * 0.24, neck - way.perp() * 0.24],
            BLUE,
            faint(INK, 0.6),
        );
    }

    /// A dashed line along the front of the rank.
    fn rank(&mut self, side: Side, rank: u8) {
        let front = f32::from(rank) + if side == Side::White { 0.96 } else { 0.04 };
        for file in 0..SIZE {
            let dash = [0.18, 0.82].map(|along| Vec2::new(f32::from(file) + along, front));
            self.line(&dash, 0.045, side_colour(side));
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

    /// Its length and its chevrons show the power, and its width the spread.
    fn cone(&mut self, from: Vec2, direction: Vec2, power: f32, spread: f32) {
        let colour = GOLD.lerp_to_gamma(RED, power * power);
        let (start, length) = (DISC_RADIUS + 0.1, Mark::cone_length(power));
        let edge = |along: f32, hand: f32| {
            from + direction * along + direction.perp() * hand * (0.025 + along * spread.tan())
        };
        let outline = [edge(start, 1.0), edge(length, 1.0), edge(length, -1.0), edge(start, -1.0)];
        self.area(&outline, faint(colour, 0.6), faint(INK, 0.75));
        let mut along = length + 0.16;
        while along > start + 0.2 {
            let (tip, back) = (from + direction * along, from + direction * (along - 0.16));
            self.line(
                &[back + direction.perp() * 0.15, tip, back - direction.perp() * 0.15],
                0.05,
                colour,
            );
            along -= 0.55;
        }
    }

    fn dot(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.0.push(Shape::circle_filled(point(centre), radius * SCALE, colour));
    }

    /// Edged with ink, like a line, so that it shows on light and dark wood alike.
    fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color32) {
        let around = |step| {
            point(centre + Vec2::from_angle(step as f32 * std::f32::consts::TAU / 40.0) * radius)
        };
        for (width, colour) in [(width + 0.03, faint(INK, 0.55)), (width, colour)] {
            self.0.push(Shape::closed_line(
                (0..40).map(around).collect(),
                Stroke::new(width * SCALE, colour),
            ));
        }
    }

    fn line(&mut self, places: &[Vec2], width: f32, colour: Color32) {
        self.stroke(places, width + 0.04, faint(INK, 0.85 * f32::from(colour.a()) / 255.0));
        self.stroke(places, width, colour);
    }

    fn stroke(&mut self, places: &[Vec2], width: f32, colour: Color32) {
        self.0.push(Shape::line(
            places.iter().copied().map(point).collect(),
            Stroke::new(width * SCALE, colour),
        ));
    }

    fn area(&mut self, outline: &[Vec2], fill: Color32, edge: Color32) {
        let outline = outline.iter().copied().map(point).collect();
        self.0.push(Shape::convex_polygon(outline, fill, Stroke::new(0.025 * SCALE, edge)));
    }
}
