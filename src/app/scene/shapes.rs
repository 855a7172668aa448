//! Flat shapes on the board, of which marks are made.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke};
use shashki_game::Pen;
use shashki_rules::board::Side;

/// The tessellator's points in one square.
pub(super) const SCALE: f32 = 100.0;

pub const GOLD: Color32 = Color32::from_rgb(255, 214, 92);
pub const CREAM: Color32 = Color32::from_rgb(255, 248, 228);
pub const GREEN: Color32 = Color32::from_rgb(134, 232, 140);
pub const RED: Color32 = Color32::from_rgb(255, 84, 60);
pub const BLUE: Color32 = Color32::from_rgb(130, 214, 255);
pub const INK: Color32 = Color32::from_rgb(24, 14, 8);

pub const AMBER: Color32 = Color32::from_rgb(255, 150, 30);

/// Takes places and sizes in squares.
#[derive(Default)]
pub struct ShapeList(pub(super) Vec<Shape>);

fn point(place: Vec2) -> Pos2 {
    Pos2::new(place.x * SCALE, place.y * SCALE)
}

pub fn faint(colour: Color32, opacity: f32) -> Color32 {
    colour.gamma_multiply(opacity)
}

/// A wash of the side's colour. White's is thinner, or its discs would be lost in it.
pub fn tint(side: Side, strength: f32) -> Color32 {
    faint(side_colour(side), if side == Side::White { 0.35 * strength } else { strength })
}

pub fn side_colour(side: Side) -> Color32 {
    if side == Side::White { CREAM } else { INK }
}

pub fn pen_colour(pen: Pen) -> Color32 {
    match pen {
        Pen::Green => GREEN,
        Pen::Red => RED,
        Pen::Blue => BLUE,
        Pen::Yellow => GOLD,
    }
}

/// The corners of a square of this half width.
pub fn corners(centre: Vec2, half: f32) -> [Vec2; 4] {
    [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)]
        .map(|way| centre + way * half)
}

impl ShapeList {
    pub fn dot(&mut self, centre: Vec2, radius: f32, colour: Color32) {
        self.0.push(Shape::circle_filled(point(centre), radius * SCALE, colour));
    }

    /// Edged with ink, like a line, so that it shows on light and dark wood alike.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color32) {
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

    pub fn line(&mut self, places: &[Vec2], width: f32, colour: Color32) {
        self.stroke(places, width + 0.04, faint(INK, 0.85 * f32::from(colour.a()) / 255.0));
        self.stroke(places, width, colour);
    }

    /// A diagonal cross, as wide as a square of this half width.
    pub fn cross(&mut self, centre: Vec2, half: f32, width: f32, colour: Color32) {
        let [a, b, c, d] = corners(centre, half);
        self.line(&[a, c], width, colour);
        self.line(&[b, d], width, colour);
    }

    pub fn stroke(&mut self, places: &[Vec2], width: f32, colour: Color32) {
        self.0.push(Shape::line(
            places.iter().copied().map(point).collect(),
            Stroke::new(width * SCALE, colour),
        ));
    }

    pub fn area(&mut self, outline: &[Vec2], fill: Color32, edge: Color32) {
        let outline = outline.iter().copied().map(point).collect();
        self.0.push(Shape::convex_polygon(outline, fill, Stroke::new(0.025 * SCALE, edge)));
    }
}
