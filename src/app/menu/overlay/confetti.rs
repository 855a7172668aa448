//! Confetti that bursts up from the foot of an area, and flutters down out of it.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const PIECES: usize = 170;
const COLOURS: [Color32; 6] = [
    Color32::from_rgb(255, 214, 64),
    Color32::from_rgb(255, 92, 110),
    Color32::from_rgb(84, 200, 255),
    Color32::from_rgb(120, 230, 120),
    Color32::from_rgb(220, 130, 255),
    Color32::WHITE,
];

/// `share` runs from 0 to 1, by when none is left in the area.
pub fn paint(painter: &Painter, area: Rect, share: f32) {
    // The same seed in every frame gives each piece the same flight.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for index in 0..PIECES {
        let [across, height, delay, spin]: [f32; 4] = rng.random();
        let time = ((share - 0.25 * delay) / 0.75).clamp(0.0, 1.0);
        let (rise, corner) = (1.0 - (-9.0 * time).exp(), (index % 2) as f32);
        let x = corner + (across - corner) * rise + 0.02 * (20.0 * time + 6.0 * spin).sin();
        let y = 1.05 - (0.6 + 0.7 * height) * (rise - time);
        let (centre, turn) =
            (area.lerp_inside(vec2(x, y)), Vec2::angled(25.0 * time * (spin - 0.5)));
        let (long, short) =
            (8.0 * turn, turn.rot90() * (1.0 + 4.0 * (30.0 * time + 6.0 * delay).sin().abs()));
        let corners =
            [long + short, short - long, -long - short, long - short].map(|way| centre + way);
        painter.add(Shape::convex_polygon(
            corners.into(),
            COLOURS[index % COLOURS.len()],
            Stroke::NONE,
        ));
    }
}
