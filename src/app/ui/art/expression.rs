//! The eyes and mouths of the faces, and how they show what an opponent feels.

use bevy_egui::egui::Color32;

use super::canvas::{Canvas, Point, rgb};

pub const DARK: Color32 = rgb(0x2a1a12);
pub const WHITE: Color32 = rgb(0xfffaf0);
const DROP: Color32 = rgb(0x6ec6ff);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    Thinking,
    Pleased,
    Dismayed,
}

impl Expression {
    pub(super) fn eyes(self, canvas: Canvas, (x, y): Point, radius: f32) {
        if self == Self::Pleased {
            let centre = (x, y + 0.5 * radius);
            return canvas
                .both_sides(|half| half.arc(centre, 1.1 * radius, (0.53, 0.97), 0.07, DARK));
        }
        // A thinker looks up and aside.
        let glance = if self == Self::Thinking { 0.5 * radius } else { 0.0 };
        for x in [glance - x, glance + x] {
            canvas.dot((x, y - glance), radius, DARK);
            canvas.dot((x + 0.3 * radius, y - glance - 0.35 * radius), 0.34 * radius, WHITE);
        }
        if self == Self::Dismayed {
            let brow = [(x - 0.13, y - radius - 0.18), (x + 0.15, y - radius - 0.06)];
            canvas.both_sides(|half| half.line(brow, 0.06, DARK));
        }
    }

    /// `y` is the lowest point of a smile.
    pub(super) fn mouth(self, canvas: Canvas, y: f32, radius: f32) {
        match self {
            Self::Dismayed => {
                canvas.arc((0.0, y + 0.7 * radius), radius, (0.66, 0.84), 0.065, DARK)
            }
            _ => canvas.arc((0.0, y - radius), radius, (0.1, 0.4), 0.065, DARK),
        }
    }

    /// A nose, and a mouth that curls up on either side of it, or else droops.
    pub(super) fn snout(self, canvas: Canvas, y: f32, nose: Color32) {
        match self {
            Self::Dismayed => canvas.arc((0.0, y + 0.36), 0.18, (0.58, 0.92), 0.05, DARK),
            _ => {
                canvas.both_sides(|half| half.arc((0.12, y + 0.12), 0.12, (0.05, 0.5), 0.05, DARK))
            }
        }
        canvas.oval((0.0, y), (0.13, 0.095), nose);
    }

    /// A mark beside the head, which can be read where the face is too small to be.
    pub(super) fn sign(self, canvas: Canvas) {
        match self {
            Self::Calm => {}
            Self::Thinking => {
                for (centre, radius) in
                    [((0.66, -0.42), 0.06), ((0.78, -0.6), 0.09), ((0.86, -0.86), 0.13)]
                {
                    canvas.dot(centre, radius + 0.03, DARK);
                    canvas.dot(centre, radius, WHITE);
                }
            }
            Self::Pleased => canvas.star((0.8, -0.76), 0.24, rgb(0xffd766)),
            Self::Dismayed => {
                canvas.fill([(-0.8, -0.62), (-0.67, -0.34), (-0.93, -0.34)], DROP);
                canvas.dot((-0.8, -0.28), 0.145, DROP);
            }
        }
    }
}
