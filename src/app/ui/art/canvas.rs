//! Paints in a square that runs from -1 to 1 each way, with y pointing down.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// Where the point (1, 1) lies from the centre.
    unit: Vec2,
}

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl<'a> Canvas<'a> {
    /// The largest square in the middle of `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, centre: rect.center(), unit: Vec2::splat(rect.size().min_elem() / 2.0) }
    }

    pub fn mirrored(self) -> Self {
        Self { unit: self.unit * vec2(-1.0, 1.0), ..self }
    }

    /// Paints the right half of something, and then the same as its left half.
    pub fn both_sides(self, paint: impl Fn(Self)) {
        paint(self);
        paint(self.mirrored());
    }

    /// The shape must be convex.
    pub fn fill(self, points: impl IntoIterator<Item = Point>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(self.places(points), colour, Stroke::NONE));
    }

    pub fn oval(self, centre: Point, radii: Point, colour: Color32) {
        let radii = (Vec2::from(radii) * self.unit).abs();
        self.painter.add(Shape::ellipse_filled(self.place(centre), radii, colour));
    }

    pub fn dot(self, centre: Point, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.place(centre), radius * self.unit.y, colour);
    }

    /// It has round ends.
    pub fn line(self, points: impl IntoIterator<Item = Point>, width: f32, colour: Color32) {
        let places = self.places(points);
        let width = width * self.unit.y;
        for &end in places.first().into_iter().chain(places.last()) {
            self.painter.circle_filled(end, width / 2.0, colour);
        }
        self.painter.line(places, Stroke::new(width, colour));
    }

    /// Part of a circle. The angles are in turns, clockwise from the right.
    pub fn arc(self, centre: Point, radius: f32, turns: Point, width: f32, colour: Color32) {
        self.line(around(centre, radius, turns), width, colour);
    }

    pub fn star(self, centre: Point, radius: f32, colour: Color32) {
        let corner = |index: u8| {
            let length = if index.is_multiple_of(2) { radius } else { 0.46 * radius };
            (Vec2::from(centre) + length * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25)))
                .into()
        };
        for tip in [2, 4, 6, 8, 10] {
            self.fill([centre, corner(tip - 1), corner(tip), corner(tip + 1)], colour);
        }
        self.fill([1, 3, 5, 7, 9].map(corner), colour);
    }

    fn place(self, point: Point) -> Pos2 {
        self.centre + Vec2::from(point) * self.unit
    }

    fn places(self, points: impl IntoIterator<Item = Point>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.place(point)).collect()
    }
}

/// Points along part of a circle, as [`Canvas::arc`] takes it.
pub fn around(centre: Point, radius: f32, (from, to): Point) -> impl Iterator<Item = Point> {
    const STEPS: u8 = 18;
    (0..=STEPS).map(move |step| {
        let turn = from + (to - from) * f32::from(step) / f32::from(STEPS);
        (Vec2::from(centre) + radius * Vec2::angled(TAU * turn)).into()
    })
}
