//! A hand that presses, drags and lets go.

use bevy_egui::egui::{Color32, Context, LayerId, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::app::ui::art::Canvas;
use crate::app::ui::theme::{GOLD, WELL};

/// The side of the square that the hand is drawn in.
const SIZE: f32 = 76.0;

/// Places are in the window's pixels.
#[derive(Clone, Copy, Debug)]
pub struct HandPose {
    pub from: bevy::math::Vec2,
    pub to: bevy::math::Vec2,
    /// How much of the way it has gone.
    pub share: f32,
    pub is_pressing: bool,
}

pub fn paint(context: &Context, HandPose { from, to, share, is_pressing }: HandPose) {
    let [from, to] = [from, to].map(|pixel| pos2(pixel.x, pixel.y) / context.zoom_factor());
    // It may reach over the panel.
    let painter = &context.layer_painter(LayerId::background());
    let tip = from.lerp(to, share);
    painter.extend(Shape::dotted_line(&[from, to], Color32::WHITE, 11.0, 2.5));
    if is_pressing {
        painter.line_segment([from, tip], Stroke::new(5.0, GOLD));
        painter.circle(tip, 14.0, GOLD.gamma_multiply(0.6), Stroke::new(3.0, GOLD));
    }
    let lift = if is_pressing { Vec2::ZERO } else { vec2(7.0, 9.0) };
    // The fingertip is at (-0.3, -0.9).
    let square = Rect::from_center_size(tip + lift + vec2(0.15, 0.45) * SIZE, Vec2::splat(SIZE));
    let canvas = Canvas::new(painter, square);
    let parts = [
        ([(-0.3, -0.8), (-0.3, 0.3)], 0.3),
        ([(0.02, -0.18), (0.02, 0.3)], 0.3),
        ([(0.32, -0.1), (0.32, 0.3)], 0.3),
        ([(0.6, 0.0), (0.56, 0.4)], 0.26),
        ([(-0.76, 0.06), (-0.3, 0.6)], 0.3),
        ([(0.0, 0.5), (0.26, 0.5)], 0.88),
    ];
    for (outline, colour) in [(0.12, WELL), (0.0, Color32::WHITE)] {
        parts.iter().for_each(|&(ends, width)| canvas.line(ends, width + outline, colour));
    }
    for x in [-0.14, 0.17, 0.47] {
        canvas.line([(x, -0.1), (x, 0.16)], 0.04, WELL);
    }
}
