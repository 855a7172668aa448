//! The three sets to choose from.

use bevy::prelude::*;
use shashki_rules::board::BySide;

use crate::app::base::settings::Set;

#[derive(Clone, Copy)]
pub struct Wood {
    pub colour: Srgba,
    /// How strongly the grain shows, from 0 to 1.
    pub figure: f32,
}

pub struct Palette {
    pub light_square: Wood,
    pub dark_square: Wood,
    pub frame: Wood,
    /// The coordinates, and the line round the squares.
    pub inlay: Wood,
    pub table: Wood,
    pub pieces: BySide<Wood>,
    /// How strongly a piece is edged in the opposite colour, from 0 to 1.
    pub outline: f32,
}

fn wood(rgb: u32, figure: f32) -> Wood {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Wood { colour: Srgba::rgb_u8(red, green, blue), figure }
}

pub fn palette(set: Set) -> Palette {
    match set {
        Set::Walnut => Palette {
            light_square: wood(0xe3c48f, 0.30),
            dark_square: wood(0x8f5f3c, 0.62),
            frame: wood(0x4f2917, 0.8),
            inlay: wood(0xf0d9a4, 0.1),
            table: wood(0x6b5846, 0.55),
            pieces: BySide { white: wood(0xf8ecd2, 0.20), black: wood(0x271b18, 0.6) },
            outline: 0.0,
        },
        Set::Club => Palette {
            light_square: wood(0xe6dab4, 0.24),
            dark_square: wood(0x5f9068, 0.45),
            frame: wood(0x2e2823, 0.65),
            inlay: wood(0xe9dcb4, 0.1),
            table: wood(0x9a7148, 0.55),
            pieces: BySide { white: wood(0xfbf3df, 0.16), black: wood(0x5c1512, 0.5) },
            outline: 0.0,
        },
        Set::Contrast => Palette {
            light_square: wood(0xe6e3d8, 0.05),
            dark_square: wood(0x4a7fb8, 0.08),
            frame: wood(0x14161a, 0.2),
            inlay: wood(0xffffff, 0.0),
            table: wood(0x3c4046, 0.2),
            pieces: BySide { white: wood(0xffffff, 0.0), black: wood(0x0b0b0d, 0.0) },
            outline: 1.0,
        },
    }
}
