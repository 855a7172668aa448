//! How the table looks. Every mesh and texture is made here, by code.

mod finish;
mod ink;
mod meshes;
mod sets;
mod textures;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::view::NoIndirectDrawing;
use finish::{Finish, Surface};
pub use sets::{Palette, palette};
pub use textures::prepare as prepare_textures;

use super::grid::Field;
use super::{Grid, Marks, Piece, space};
use crate::app::Phase;
use crate::app::settings::{Quality, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(finish::plugin)
        .add_systems(Startup, furnish)
        .add_observer(dress_piece)
        .add_systems(
            Update,
            (
                inscribe.run_if(resource_changed::<Grid>),
                apply_settings
                    .run_if(resource_changed::<Settings>.or_eager(resource_changed::<Grid>)),
                show_piece_states,
                draw_marks,
            )
                .in_set(Phase::Draw),
        );
}

/// The assets that all pieces share, and those that change.
#[derive(Resource)]
struct Wardrobe {
    disc: (Mesh3d, MeshMaterial3d<Finish>),
    shadow: (Mesh3d, MeshMaterial3d<Finish>),
    marks: Handle<Mesh>,
}

/// One of a piece's two discs. Only a king shows the upper one.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Tier {
    Lower,
    Upper,
}

fn furnish(
    mut commands: Commands,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut finishes: ResMut<Assets<Finish>>,
    clusters: Option<ResMut<GlobalClusterSettings>>,
    field: Res<Field>,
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
        let finish = Finish::new(surface, grain.clone(), letters.clone());
        (Mesh3d(meshes.add(mesh)), MeshMaterial3d(finishes.add(finish)))
    };
    commands.spawn(made(meshes::board(), Surface::Board));
    commands.spawn(made(meshes::table(), Surface::Table));
    let marks = made(ink::mesh(&[]), Surface::Marks);
    commands.spawn((marks.clone(), NoFrustumCulling, ChildOf(field.0)));
    commands.insert_resource(Wardrobe {
        disc: made(meshes::disc(), Surface::Disc),
        shadow: made(meshes::shadow(), Surface::Shadow),
        marks: marks.0.0,
    });
}

fn dress_piece(
    added: On<Add, Piece>,
    mut commands: Commands,
    wardrobe: Res<Wardrobe>,
    field: Res<Field>,
) {
    commands.entity(added.entity).insert(ChildOf(field.0));
    for (tier, height) in [(Tier::Lower, 0.0), (Tier::Upper, space::DISC_HEIGHT)] {
        commands.spawn((
            (tier, ChildOf(added.entity), Transform::from_xyz(0.0, height, 0.0)),
            (wardrobe.disc.clone(), MeshTag(0)),
            children![(wardrobe.shadow.clone(), NoFrustumCulling)],
        ));
    }
}

fn inscribe(
    grid: Res<Grid>,
    mut images: ResMut<Assets<Image>>,
    mut finishes: ResMut<Assets<Finish>>,
) {
    let letters = images.add(if grid.has_numbers() {
        textures::numbers(*grid)
    } else {
        textures::coordinates(*grid)
    });
    finishes.iter_mut().for_each(|(_, finish)| finish.letters = letters.clone());
}

fn show_piece_states(
    pieces: Query<&Piece>,
    mut discs: Query<(Entity, &Tier, &ChildOf, &mut MeshTag, &mut Visibility)>,
) {
    for (entity, &tier, child_of, mut tag, mut visibility) in &mut discs {
        let Ok(piece) = pieces.get(child_of.parent()) else { continue };
        let is_shown = tier == Tier::Lower || piece.king;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        tag.set_if_neq(finish::disc_tag(piece, tier, entity.index_u32()));
    }
}

fn draw_marks(
    marks: Res<Marks>,
    wardrobe: Res<Wardrobe>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut drawn: Local<Vec<super::Mark>>,
) {
    if *drawn != **marks
        && let Some(mut mesh) = meshes.get_mut(&wardrobe.marks)
    {
        *mesh = ink::mesh(&marks);
        drawn.clone_from(&marks);
    }
}

fn apply_settings(
    mut commands: Commands,
    (settings, grid): (Res<Settings>, Res<Grid>),
    adapter: Option<Res<RenderAdapterInfo>>,
    camera: Single<Entity, With<Camera3d>>,
    mut finishes: ResMut<Assets<Finish>>,
) {
    let is_full = match settings.quality {
        Quality::Auto => {
            adapter.is_some_and(|adapter| adapter.device_type != wgpu_types::DeviceType::Cpu)
        }
        chosen => chosen == Quality::Full,
    };
    commands.entity(*camera).insert(if is_full { Msaa::Sample4 } else { Msaa::Off });
    for (_, finish) in finishes.iter_mut() {
        finish.restyle(&palette(settings.set), *grid, is_full);
    }
}
