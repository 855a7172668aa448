//! Flat shapes on the board, made into one mesh. egui's tessellator gives them their smooth edges.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{
    self, Color32, Pos2, Rgba, Shape, Stroke, TessellationOptions, Tessellator,
};

use super::meshes::assemble;
use crate::app::scene::space;

/// The tessellator's points in one square.
const SCALE: f32 = 100.0;
const HEIGHT: f32 = 0.006;

pub const GOLD: Color32 = Color32::from_rgb(255, 214, 92);
pub const CREAM: Color32 = Color32::from_rgb(255, 248, 228);
pub const GREEN: Color32 = Color32::from_rgb(134, 232, 140);
pub const RED: Color32 = Color32::from_rgb(255, 84, 60);
pub const BLUE: Color32 = Color32::from_rgb(130, 214, 255);
pub const INK: Color32 = Color32::from_rgb(24, 14, 8);

pub const AMBER: Color32 = Color32::from_rgb(255, 150, 30);

/// Takes places and sizes in squares.
#[derive(Default)]
pub struct ShapeList(Vec<Shape>);

fn point(place: Vec2) -> Pos2 {
    Pos2::new(place.x * SCALE, place.y * SCALE)
}

pub fn faint(colour: Color32, opacity: f32) -> Color32 {
    colour.gamma_multiply(opacity)
}

/// The corners of a square of this half width.
pub fn corners(centre: Vec2, half: f32) -> [Vec2; 4] {
    [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)]
        .map(|way| centre + way * half)
}

impl ShapeList {
    pub fn into_mesh(self) -> Mesh {
        let options = TessellationOptions {
            feathering_size_in_pixels: 1.8,
            prerasterized_discs: false,
            coarse_tessellation_culling: false,
            round_line_segments_to_pixels: false,
            ..default()
        };
        let mut flat = epaint::Mesh::default();
        Tessellator::new(1.0, options, [1, 1], Vec::new())
            .tessellate_shape(Shape::Vec(self.0), &mut flat);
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
