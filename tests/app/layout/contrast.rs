//! The contrast of a text, as WCAG defines it, with whatever egui really paints under it.

use bevy_egui::egui::epaint::{Primitive, Vertex, WHITE_UV};
use bevy_egui::egui::{Color32, Pos2, Rgba};
use bevy_egui::{EguiContext, EguiRenderOutput};
use shashki::app::ui::accessibility::Element;

use crate::support::Headless;

/// The table may show through in any colour, so this is the worse of black and white.
pub fn contrast(table: &mut Headless, text: &Element) -> f32 {
    let world = table.app.world_mut();
    let mut menu = world.query::<(&mut EguiContext, &EguiRenderOutput)>();
    let (mut context, output) = menu.single_mut(world).unwrap();
    let paint = paint_at(output, text.rect.center() / context.get_mut().zoom_factor());
    let ink = text.node.foreground_color().unwrap();
    let ink = Color32::from_rgba_unmultiplied(ink.red, ink.green, ink.blue, ink.alpha);
    let on = |table: Color32| {
        let ground = table.blend(paint);
        let [ground, letter] = [ground, ground.blend(ink)].map(luminance);
        (ground.max(letter) + 0.05) / (ground.min(letter) + 0.05)
    };
    on(Color32::BLACK).min(on(Color32::WHITE))
}

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// All that is painted at the point but letters, which are the triangles that have a texture.
fn paint_at(output: &EguiRenderOutput, point: Pos2) -> Color32 {
    // Off the pixel grid, so as not to lie on the edge that two triangles share.
    let point = point + (0.13, 0.07).into();
    let mut paint = Color32::TRANSPARENT;
    for job in output.paint_jobs.iter().filter(|job| job.clip_rect.contains(point)) {
        let Primitive::Mesh(mesh) = &job.primitive else { continue };
        for corners in mesh.indices.as_chunks::<3>().0 {
            let triangle = corners.map(|index| &mesh.vertices[index as usize]);
            if triangle[0].uv == WHITE_UV
                && let Some(colour) = colour_in(triangle, point)
            {
                paint = paint.blend(colour);
            }
        }
    }
    paint
}

fn colour_in([a, b, c]: [&Vertex; 3], point: Pos2) -> Option<Color32> {
    let area = |p: Pos2, q: Pos2, r: Pos2| (q - p).x * (r - p).y - (q - p).y * (r - p).x;
    let whole = area(a.pos, b.pos, c.pos);
    let (of_b, of_c) = (area(a.pos, point, c.pos) / whole, area(a.pos, b.pos, point) / whole);
    let is_inside = of_b >= 0.0 && of_c >= 0.0 && of_b + of_c < 1.0;
    is_inside
        .then(|| a.color.lerp_to_gamma(b.color, of_b / (1.0 - of_c)).lerp_to_gamma(c.color, of_c))
}
