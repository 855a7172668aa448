//! The two textures: a plank of wood, and the coordinates. Each is one grey channel.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::scene::space::SIZE;
use crate::board::Square;

static PLANK: LazyLock<Picture> = LazyLock::new(plank);

/// Lets the plank be made on another thread while the renderer starts.
pub fn prepare() {
    LazyLock::force(&PLANK);
}

pub fn grain() -> Image {
    PLANK.image(ImageAddressMode::Repeat)
}

/// A row of file letters above a row of rank numbers, each in a square cell.
pub fn letters() -> Image {
    const CELL: u32 = 128;
    let font = FontRef::try_from_slice(dejavu::serif::bold()).expect("a valid font");
    let size = UVec2::new(u32::from(SIZE), 2) * CELL;
    let mut picture = Picture { size, pixels: vec![0; size.element_product() as usize] };
    for index in 0..SIZE {
        for (row, symbol) in (0..).zip(Square::new(index, index).to_string().chars()) {
            let Some(glyph) = font.outline_glyph(font.glyph_id(symbol).with_scale(96.0)) else {
                continue;
            };
            let bounds = glyph.px_bounds();
            // Letters share a baseline, and digits stand a little lower to look level with them.
            let baseline = if row == 0 { 88.0 } else { 94.0 };
            let inset = Vec2::new((CELL as f32 - bounds.width()) / 2.0, baseline + bounds.min.y);
            let corner = UVec2::new(index.into(), row) * CELL + inset.as_uvec2();
            glyph.draw(|x, y, cover| {
                picture.pixels[((corner.y + y) * size.x + corner.x + x) as usize] =
                    (cover * 255.0) as u8;
            });
        }
    }
    picture.image(ImageAddressMode::ClampToEdge)
}

struct Picture {
    size: UVec2,
    pixels: Vec<u8>,
}

impl Picture {
    fn from_fn(size: UVec2, pixel: impl Fn(u32, u32) -> u8) -> Self {
        let pixels = (0..size.element_product()).map(|index| pixel(index % size.x, index / size.x));
        Self { size, pixels: pixels.collect() }
    }

    fn halved(&self) -> Option<Self> {
        let pixel = |x, y| u32::from(self.pixels[(y * self.size.x + x) as usize]);
        let mean = |x: u32, y: u32| {
            let (x, y) = (2 * x, 2 * y);
            ((pixel(x, y) + pixel(x + 1, y) + pixel(x, y + 1) + pixel(x + 1, y + 1) + 2) / 4) as u8
        };
        (self.size.min_element() > 1).then(|| Self::from_fn(self.size / 2, mean))
    }

    /// With mipmaps, without which distant grain would shimmer.
    fn image(&self, address_mode: ImageAddressMode) -> Image {
        let size = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let usage = RenderAssetUsages::RENDER_WORLD;
        let mut image =
            Image::new_uninit(size, TextureDimension::D2, TextureFormat::R8Unorm, usage);
        let mut pixels = self.pixels.clone();
        for smaller in std::iter::successors(self.halved(), Self::halved) {
            pixels.extend(&smaller.pixels);
            image.texture_descriptor.mip_level_count += 1;
        }
        image.data = Some(pixels);
        let mut sampler = ImageSamplerDescriptor::linear();
        sampler.set_address_mode(address_mode);
        image.sampler = ImageSampler::Descriptor(sampler);
        image
    }
}

/// Flat-sawn wood whose grain runs along x. It tiles in both directions.
fn plank() -> Picture {
    const SIZE: UVec2 = UVec2::new(512, 1024);
    const RINGS: f32 = 26.0;
    Picture::from_fn(SIZE, |x, y| {
        let (u, v) = (x as f32 / SIZE.x as f32, y as f32 / SIZE.y as f32);
        let noise = |along, across| noise(u, v, along, across);
        // The saw cuts the growth rings at a slant that wanders, which draws the long arches.
        let ring = v * RINGS + 3.4 * noise(2, 5) + 0.9 * noise(4, 13) + 0.12 * noise(24, 60);
        let season = ring.rem_euclid(1.0);
        let late_wood = season.powi(3) * ((1.0 - season) * 9.0).min(1.0);
        let streaks = 0.22 * noise(3, 22) + 0.16 * noise(5, 120) + 0.14 * noise(14, 420);
        let pores = (noise(70, 512) - 0.22).max(0.0) * (0.55 + 0.45 * (ring * TAU).cos());
        ((0.6 - 0.36 * late_wood + streaks - 0.7 * pores) * 255.0) as u8
    })
}

/// Smooth noise from -0.5 to 0.5, with this many cells along and across the tile.
fn noise(u: f32, v: f32, along: u32, across: u32) -> f32 {
    let (x, y) = (u * along as f32, v * across as f32);
    let (column, row) = (x as u32, y as u32);
    let corner = |right: u32, down: u32| {
        let cell = ((column + right) % along) << 20 | ((row + down) % across) << 10 | across;
        let mixed = (cell ^ cell >> 15).wrapping_mul(0x2c1b_3c6d);
        let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39);
        (mixed ^ mixed >> 15) as f32 / u32::MAX as f32 - 0.5
    };
    let ease = |share: f32| share * share * (3.0 - 2.0 * share);
    let (x, y) = (ease(x - column as f32), ease(y - row as f32));
    corner(0, 0).lerp(corner(1, 0), x).lerp(corner(0, 1).lerp(corner(1, 1), x), y)
}
