//! The mapping between the window's pixels and the board.

use bevy::camera::SubCameraView;
use bevy::prelude::*;

use super::{Grid, space};

/// The eye is always this far from the board. Zooming changes the lens, so perspective stays calm.
const DISTANCE: f32 = 21.0;
/// The share of the area that the board fills when it is not zoomed.
const FILL: f32 = 0.95;
const FILL_WITH_MARGINS: f32 = 0.74;

/// Whether the board's size is set by the width of this area, so that none can be spared beside it.
pub(super) fn is_narrow(area: Rect) -> bool {
    area.width() < 1.22 * area.height()
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardProjection {
    pub window: Vec2,
    /// The part of the window that the menu leaves to the board.
    pub area: Rect,
    pub grid: Grid,
    pub(super) eye: Transform,
    /// In pixels.
    focal_length: f32,
    /// The pixel that the eye looks straight at.
    centre: Vec2,
}

impl BoardProjection {
    /// Frames the board in the middle of `area`. At a zoom of 1 all of it is in view.
    pub(super) fn framing(
        window: Vec2,
        area: Rect,
        grid: Grid,
        yaw: f32,
        pitch: f32,
        zoom: f32,
    ) -> Self {
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0);
        let eye =
            Transform::from_translation(rotation * Vec3::Z * DISTANCE).with_rotation(rotation);
        let unit = Self { window, area, grid, eye, focal_length: 1.0, centre: Vec2::ZERO };
        let seen = space::extremes(unit.shows_piles())
            .fold(Rect::EMPTY, |seen, point| seen.union_point(unit.project(point)));
        // Beside a panel the board needs a margin, and at the edge of a phone it does not.
        let mut fill = Vec2::new(if area.width() == window.x { 0.99 } else { FILL }, FILL);
        let mut middle = area.center();
        if grid.has_margins {
            fill.y = FILL_WITH_MARGINS;
            // The far discs are nearer to the board's edge on the screen than the near ones.
            middle.y += 0.02 * area.height();
        }
        let focal_length = ((area.size() * fill / seen.size()).min_element() * zoom).max(1.0);
        Self { focal_length, centre: middle - seen.center() * focal_length, ..unit }
    }

    /// The same view through a longer lens, which brings the place towards the middle.
    pub(super) fn magnified(self, place: Vec2, factor: f32) -> Self {
        let seen_at = self.screen_at(place, 0.0);
        let wanted_at = seen_at.lerp(self.area.center(), 1.0 - factor.powi(-3));
        let centre = wanted_at - (seen_at - self.centre) * factor;
        Self { focal_length: self.focal_length * factor, centre, ..self }
    }

    /// Whether the lost pieces stand beside the board. Where they do not, the panel shows them.
    pub fn shows_piles(&self) -> bool {
        !is_narrow(self.area)
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let seen = self.eye.rotation.inverse() * (point - self.eye.translation);
        self.centre + self.focal_length * Vec2::new(seen.x, -seen.y) / -seen.z
    }

    pub fn screen_at(&self, place: Vec2, height: f32) -> Vec2 {
        self.project(space::world(place * self.grid.scale(), height * self.grid.scale()))
    }

    /// The place under a pixel, on the level plane at `height`.
    pub fn place_at(&self, screen: Vec2, height: f32) -> Vec2 {
        let off_centre = (screen - self.centre) / self.focal_length;
        let ray = self.eye.rotation * Vec3::new(off_centre.x, -off_centre.y, -1.0);
        // A pointer dragged above the horizon still means "far away in that direction".
        let reach = (height * self.grid.scale() - self.eye.translation.y) / ray.y.min(-1e-3);
        space::place(self.eye.translation + ray * reach) / self.grid.scale()
    }

    /// Where the line from one pixel through another leaves the window.
    pub fn window_edge(&self, from: Vec2, through: Vec2) -> Vec2 {
        let way = (through - from).normalize_or(Vec2::Y);
        let edges = Vec2::select(way.cmpgt(Vec2::ZERO), self.window, Vec2::ZERO);
        from + way * ((edges - from) / way).abs().min_element()
    }

    pub(super) fn projection(&self) -> PerspectiveProjection {
        PerspectiveProjection {
            fov: 2.0 * (self.window.y / 2.0 / self.focal_length).atan(),
            aspect_ratio: self.window.x / self.window.y,
            near: DISTANCE / 8.0,
            ..default()
        }
    }

    /// Shifts the picture sideways. One camera then fills the window, and the menu draws over it.
    pub(super) fn shift(&self) -> SubCameraView {
        let size = self.window.round().as_uvec2();
        SubCameraView { full_size: size, size, offset: self.window / 2.0 - self.centre }
    }
}
