//! Confetti that bursts up from the foot of an area, and flutters down out of it.

use bevy::prelude::Res;
use bevy_egui::egui::{Painter, Rect, Shape, Stroke, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::app::play::finale::{Finale, Mood};
use crate::app::ui::OverBoard;
use crate::app::ui::art::rgb;

const PIECES: usize = 170;
const COLOURS: [u32; 6] = [0xffd640, 0xff5c6e, 0x54c8ff, 0x78e678, 0xdc82ff, 0xffffff];

pub fn show(mut over_board: OverBoard, finale: Res<Finale>) {
    if let Finale::Showing { mood: Mood::Win(_), seconds: seconds @ ..Finale::MOTION } = *finale
        && let Some(ui) = over_board.ui("confetti")
    {
        paint(&ui.painter_at(ui.max_rect()), ui.max_rect(), seconds / Finale::MOTION);
    }
}

/// `share` runs from 0 to 1, by when none is left in the area.
fn paint(painter: &Painter, area: Rect, share: f32) {
    // The same seed in every frame gives each piece the same flight.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for index in 0..PIECES {
        let [across, height, delay, spin]: [f32; 4] = rng.random();
        let time = ((share - 0.25 * delay) / 0.75).clamp(0.0, 1.0);
        let rise = 1.0 - (-9.0 * time).exp();
        let corner = (index % 2) as f32;
        let x = corner + (across - corner) * rise + 0.02 * (20.0 * time + 6.0 * spin).sin();
        let y = 1.05 - (0.6 + 0.7 * height) * (rise - time);
        let centre = area.lerp_inside(vec2(x, y));
        let turn = Vec2::angled(25.0 * time * (spin - 0.5));
        let long = 8.0 * turn;
        let short = turn.rot90() * (1.0 + 4.0 * (30.0 * time + 6.0 * delay).sin().abs());
        let corners =
            [long + short, short - long, -long - short, long - short].map(|way| centre + way);
        let colour = rgb(COLOURS[index % COLOURS.len()]);
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
