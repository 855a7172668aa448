//! How the table looks. Every mesh and texture is made here, by code.

mod icon;
mod mark_mesh;
mod material;
mod meshes;
mod obstacles;
mod palette;
mod quality;
mod textures;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;
use material::{Surface, WoodMaterial};
pub use palette::{Palette, palette};
use quality::IsTooSlow;
pub use textures::{HEADING_FONT, prepare_textures};

use super::grid::BoardRoot;
use super::{Grid, Marks, Obstacles, Piece, SquareNumbers, space};
use crate::app::base::Phase;
use crate::app::base::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let board_changed = || resource_changed::<Grid>.or_eager(resource_changed::<SquareNumbers>);
    app.add_plugins((material::plugin, icon::plugin, quality::plugin))
        .add_systems(Startup, spawn_scene)
        .add_observer(spawn_discs)
        .add_systems(
            Update,
            (
                update_labels.run_if(board_changed()),
                apply_settings.run_if(
                    resource_changed::<Settings>
                        .or_eager(resource_changed::<IsTooSlow>)
                        .or_eager(board_changed()),
                ),
                obstacles::respawn.run_if(resource_changed::<Obstacles>),
                show_piece_states,
                draw_marks,
            )
                .in_set(Phase::Draw),
        );
}

/// The assets that all pieces share, and those that change.
#[derive(Resource)]
struct PieceAssets {
    disc: (Mesh3d, MeshMaterial3d<WoodMaterial>),
    shadow: (Mesh3d, MeshMaterial3d<WoodMaterial>),
    peg: (Mesh3d, MeshMaterial3d<WoodMaterial>),
    rail: (Mesh3d, MeshMaterial3d<WoodMaterial>),
    marks: Handle<Mesh>,
}

/// One of a piece's two discs. Only a king shows the upper one.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum DiscLayer {
    Lower,
    Upper,
}

fn spawn_scene(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<WoodMaterial>>,
    clusters: Option<ResMut<GlobalClusterSettings>>,
    root: Res<BoardRoot>,
) {
    // The shader has its own lamp, so Bevy has no lights to sort or tones to map.
    if let Some(mut clusters) = clusters {
        clusters.gpu_clustering = None;
    }
    commands.spawn((
        Camera3d::default(),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::None,
        NoIndirectDrawing,
    ));

    let grain = images.add(textures::grain());
    let letters = images.add(Image::default());
    let mut made = |mesh, surface| {
        let material = WoodMaterial::new(surface, grain.clone(), letters.clone());
        (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(material)))
    };
    commands.spawn(made(meshes::board(), Surface::Board));
    commands.spawn(made(meshes::table(), Surface::Table));
    let marks = made(mark_mesh::mesh(&[]), Surface::Marks);
    commands.spawn((marks.clone(), NoFrustumCulling, ChildOf(root.0)));
    commands.insert_resource(PieceAssets {
        disc: made(meshes::disc(), Surface::Disc),
        shadow: made(meshes::shadow(), Surface::Shadow),
        peg: made(meshes::peg(), Surface::Brass),
        rail: made(meshes::rail(), Surface::Brass),
        marks: marks.0.0,
    });
}

fn spawn_discs(
    added: On<Add, Piece>,
    mut commands: Commands,
    assets: Res<PieceAssets>,
    root: Res<BoardRoot>,
) {
    commands.entity(added.entity).insert(ChildOf(root.0));
    for (layer, height) in [(DiscLayer::Lower, 0.0), (DiscLayer::Upper, space::DISC_HEIGHT)] {
        commands.spawn((
            (layer, ChildOf(added.entity), Transform::from_xyz(0.0, height, 0.0)),
            // Bevy culls as if the picture were not shifted, which a close-up does by a long way.
            (assets.disc.clone(), MeshTag(0), NoFrustumCulling),
            children![(assets.shadow.clone(), NoFrustumCulling)],
        ));
    }
}

fn update_labels(
    grid: Res<Grid>,
    numbers: Res<SquareNumbers>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<WoodMaterial>>,
) {
    let letters = images.add(if numbers.0.is_empty() {
        textures::coordinates(*grid)
    } else {
        textures::numbers(*grid, &numbers)
    });
    materials.iter_mut().for_each(|(_, material)| material.letters = letters.clone());
}

fn show_piece_states(
    pieces: Query<&Piece>,
    mut discs: Query<(Entity, &DiscLayer, &ChildOf, &mut MeshTag, &mut Visibility)>,
) {
    for (entity, &layer, child_of, mut tag, mut visibility) in &mut discs {
        let Ok(piece) = pieces.get(child_of.parent()) else { continue };
        let is_shown = layer == DiscLayer::Lower || piece.king;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        tag.set_if_neq(material::disc_tag(piece, layer, entity.index_u32()));
    }
}

fn draw_marks(
    marks: Res<Marks>,
    assets: Res<PieceAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut drawn: Local<Vec<super::Mark>>,
) {
    if *drawn != **marks
        && let Some(mut mesh) = meshes.get_mut(&assets.marks)
    {
        *mesh = mark_mesh::mesh(&marks);
        drawn.clone_from(&marks);
    }
}

fn apply_settings(
    mut commands: Commands,
    settings: Res<Settings>,
    grid: Res<Grid>,
    numbers: Res<SquareNumbers>,
    is_too_slow: Res<IsTooSlow>,
    camera: Single<Entity, With<Camera3d>>,
    mut materials: ResMut<Assets<WoodMaterial>>,
) {
    let is_full = is_too_slow.allows_full_quality(&settings);
    commands.entity(*camera).insert(if is_full { Msaa::Sample4 } else { Msaa::Off });
    for (_, material) in materials.iter_mut() {
        material.restyle(&palette(settings.set), *grid, &numbers, is_full);
    }
}
