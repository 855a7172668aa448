//! The two textures: a plank of wood, and the coordinates. Each is one grey channel.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use shashki_rules::board::Square;

use crate::app::scene::{Grid, SquareNumbers};

/// The build script makes it from DejaVu Serif Condensed.
pub static HEADING_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/heading.ttf"));

static PLANK: LazyLock<GreyImage> = LazyLock::new(plank);

/// Makes the plank while the renderer starts.
pub fn prepare_textures() {
    LazyLock::force(&PLANK);
}

pub fn grain() -> Image {
    PLANK.image(ImageAddressMode::Repeat)
}

/// A row of file letters above a row of rank numbers, each in a square cell.
pub fn coordinates(grid: Grid) -> Image {
    const CELL: u32 = 128;
    // The headings' condensed font, widened, saves embedding another.
    let (font, wide) = (HEADING_FONT, |y| PxScale { x: y / 0.9, y });
    let mut picture = GreyImage::from_fn(UVec2::new(grid.size.into(), 2) * CELL, |_, _| 0);
    for index in 0..grid.size {
        let name = Square::new(index, index).to_string();
        let middle = (f32::from(index) + 0.5) * CELL as f32;
        // Letters share a baseline, and digits stand a little lower to look level with them.
        picture.write(&name[..1], font, wide(96.0), Vec2::new(middle, 88.0));
        picture.write(
            &name[1..],
            font,
            wide(if name.len() > 2 { 84.0 } else { 96.0 }),
            Vec2::new(middle, CELL as f32 + 94.0),
        );
    }
    picture.image(ImageAddressMode::ClampToEdge)
}

/// The board as White sees it, with each square's number filling its cell.
pub fn numbers(grid: Grid, numbers: &SquareNumbers) -> Image {
    const CELL: u32 = 64;
    let mut picture = GreyImage::from_fn(UVec2::splat(u32::from(grid.size) * CELL), |_, _| 0);
    for &(square, number) in &numbers.0 {
        let cell = UVec2::new(square.file().into(), (grid.size - 1 - square.rank()).into());
        picture.write(
            &number.to_string(),
            ttf_noto_sans::BOLD,
            66.0,
            (cell * CELL).as_vec2() + Vec2::new(32.0, 50.0),
        );
    }
    picture.image(ImageAddressMode::ClampToEdge)
}

struct GreyImage {
    size: UVec2,
    pixels: Vec<u8>,
}

impl GreyImage {
    fn from_fn(size: UVec2, pixel: impl Fn(u32, u32) -> u8) -> Self {
        let pixels = (0..size.element_product()).map(|index| pixel(index % size.x, index / size.x));
        Self { size, pixels: pixels.collect() }
    }

    /// `foot` is the middle of the text's baseline.
    fn write(&mut self, text: &str, font: &[u8], size: impl Into<PxScale>, foot: Vec2) {
        let size = size.into();
        let font = FontRef::try_from_slice(font).expect("a valid font");
        let advance = |letter| font.as_scaled(size).h_advance(font.glyph_id(letter));
        let mut pen = foot.x - text.chars().map(advance).sum::<f32>() / 2.0;
        for letter in text.chars() {
            let glyph = font.glyph_id(letter).with_scale_and_position(size, (pen, foot.y));
            pen += advance(letter);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let place = (corner.y as u32 + y) * self.size.x + corner.x as u32 + x;
                self.pixels[place as usize] |= (cover * 255.0) as u8;
            });
        }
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
        // A copy is kept, for a renderer that has to start afresh.
        let usage = RenderAssetUsages::all();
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
fn plank() -> GreyImage {
    const SIZE: UVec2 = UVec2::new(512, 1024);
    const RINGS: f32 = 26.0;
    GreyImage::from_fn(SIZE, |x, y| {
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
