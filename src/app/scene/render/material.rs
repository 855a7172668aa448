//! The one material, whose shader lights and grains every surface.
//!
//! Bevy's standard material takes seconds to compile on a software renderer and draws a few frames
//! a second there. One lamp and soft painted shadows need far less.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshTag, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use shashki_rules::board::Side;

use super::DiscLayer;
use super::palette::{Palette, Wood};
use crate::app::scene::{Grid, Piece, Shading, SquareNumbers, space};

const SHADER: Handle<Shader> = uuid_handle!("5d0c7a52-8f0e-4b57-9a3c-6b1f2e94c7d1");

pub fn plugin(app: &mut App) {
    let source = include_str!("../../../../assets/shaders/wood.wgsl");
    let shader = Shader::from_wgsl(source, "shaders/wood.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a fixed id");
    app.add_plugins(MaterialPlugin::<WoodMaterial>::default());
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    Table,
    Board,
    Disc,
    Brass,
    Shadow,
    Marks,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct WoodMaterial {
    variant: Variant,
    #[uniform(0)]
    style: Style,
    #[texture(1)]
    #[sampler(2)]
    grain: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub letters: Handle<Image>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    surface: Surface,
    full_quality: bool,
    /// The squares have numbers, and the frame no coordinates.
    is_numbered: bool,
}

/// As the shader declares it. A wood is a linear colour, and then the strength of its grain.
#[derive(ShaderType, Clone, Default)]
struct Style {
    light_square: Vec4,
    dark_square: Vec4,
    frame: Vec4,
    inlay: Vec4,
    table: Vec4,
    white: Vec4,
    black: Vec4,
    outline: f32,
    half_field: f32,
    half_board: f32,
    board_thickness: f32,
    disc_radius: f32,
    disc_height: f32,
    square: f32,
    shading: f32,
}

impl WoodMaterial {
    pub fn new(surface: Surface, grain: Handle<Image>, letters: Handle<Image>) -> Self {
        Self {
            variant: Variant { surface, full_quality: false, is_numbered: false },
            style: default(),
            grain,
            letters,
        }
    }

    pub fn restyle(
        &mut self,
        palette: &Palette,
        grid: Grid,
        numbers: &SquareNumbers,
        full_quality: bool,
    ) {
        let packed = |wood: Wood| LinearRgba::from(wood.colour).to_vec3().extend(wood.figure);
        self.style = Style {
            light_square: packed(palette.light_square),
            dark_square: packed(palette.dark_square),
            frame: packed(palette.frame),
            inlay: packed(palette.inlay),
            table: packed(palette.table),
            white: packed(palette.pieces.white),
            black: packed(palette.pieces.black),
            outline: palette.outline,
            half_field: space::HALF_FIELD,
            half_board: space::HALF_BOARD,
            board_thickness: space::BOARD_THICKNESS,
            disc_radius: space::DISC_RADIUS,
            disc_height: space::DISC_HEIGHT,
            square: grid.scale(),
            shading: match grid.shading {
                Shading::DarkCorner => 1.0,
                Shading::LightCorner => -1.0,
                Shading::Plain => 0.0,
            },
        };
        self.variant.full_quality = full_quality;
        self.variant.is_numbered = !numbers.0.is_empty() && self.variant.surface != Surface::Table;
    }
}

/// What the shader is told about one disc. `cut` picks the part of the plank that it is made from.
pub fn disc_tag(piece: &Piece, layer: DiscLayer, cut: u32) -> MeshTag {
    let [black, crown, dimmed] =
        [piece.side == Side::Black, layer == DiscLayer::Upper, piece.dimmed].map(u32::from);
    MeshTag(black | crown << 1 | dimmed << 2 | cut << 3)
}

impl From<&WoodMaterial> for Variant {
    fn from(material: &WoodMaterial) -> Self {
        material.variant
    }
}

impl Material for WoodMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.variant.surface {
            Surface::Shadow | Surface::Marks | Surface::Disc => AlphaMode::Premultiplied,
            Surface::Table | Surface::Board | Surface::Brass => AlphaMode::Opaque,
        }
    }

    /// Shadows are drawn first, then marks, and then the discs that stand on both.
    fn depth_bias(&self) -> f32 {
        match self.variant.surface {
            Surface::Marks => 20.0,
            Surface::Disc => 40.0,
            Surface::Table | Surface::Board | Surface::Brass | Surface::Shadow => 0.0,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { surface, full_quality, is_numbered } = key.bind_group_data;
        let name = match surface {
            Surface::Table => "TABLE",
            Surface::Board => "BOARD",
            Surface::Disc => "DISC",
            Surface::Brass => "METAL",
            Surface::Shadow => "SHADOW",
            Surface::Marks => "MARKS",
        };
        let definitions =
            [Some(name), full_quality.then_some("FULL_QUALITY"), is_numbered.then_some("NUMBERED")];
        let definitions = definitions.into_iter().flatten().map(Into::into);
        descriptor.vertex.shader_defs.extend(definitions.clone());
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(definitions);
        }
        match (surface, &mut descriptor.depth_stencil) {
            (Surface::Marks, _) => descriptor.primitive.cull_mode = None,
            // Only the outermost pixel of a disc is translucent.
            (Surface::Disc, Some(depth)) => depth.depth_write_enabled = Some(true),
            _ => {}
        }
        Ok(())
    }
}
