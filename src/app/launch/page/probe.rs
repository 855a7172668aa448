//! Tells a test what each frame shows, since a canvas has no elements to find.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};
use serde_json::{Map, json};
use shashki_rules::board::Square;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::play::hint::Hint;
use crate::app::scene::space::centre_of;
use crate::app::scene::{Animator, BoardProjection};
use crate::app::session::Session;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn describe(json: &str);
}

pub fn plugin(app: &mut App) {
    if is_probed() {
        let system = describe_frame.after(EguiPostUpdateSet::EndPass);
        app.add_systems(PostUpdate, system.before(EguiPostUpdateSet::ProcessOutput));
    }
}

fn describe_frame(
    menu: Single<(&EguiFullOutput, &mut EguiContext)>,
    session: Res<Session>,
    animator: Res<Animator>,
    projection: Res<BoardProjection>,
    hint: Res<Hint>,
) {
    let (output, mut context) = menu.into_inner();
    let zoom = context.get_mut().zoom_factor();
    let label = |clipped: &egui::epaint::ClippedShape| {
        let egui::Shape::Text(text) = &clipped.shape else { return None };
        let middle = text.galley.mesh_bounds.translate(text.pos.to_vec2()).center();
        let is_seen = clipped.clip_rect.contains(middle);
        Some(
            json!({ "text": text.galley.text(), "x": middle.x * zoom, "y": middle.y * zoom, "isSeen": is_seen }),
        )
    };
    let labels: Vec<_> =
        output.0.iter().flat_map(|output| &output.shapes).filter_map(label).collect();
    let size = projection.grid.size;
    let squares = (0..size).flat_map(|file| (0..size).map(move |rank| Square::new(file, rank)));
    let place = |square: Square| {
        let pixel = projection.screen_at(centre_of(square), 0.0);
        (square.to_string(), json!({ "x": pixel.x, "y": pixel.y }))
    };
    let moves = session.shown_position().moves();
    let ends = moves.iter().filter_map(|legal| legal.ends());
    let frame = json!({
        "labels": labels,
        "squares": squares.map(place).collect::<Map<_, _>>(),
        "position": session.shown_position().to_string(),
        "plies": session.shown_past().count(),
        "moves": ends.map(|(from, to)| [from.to_string(), to.to_string()]).collect::<Vec<_>>(),
        "isOver": session.shown_ending().is_some(),
        "awaitsMove": session.accepts_local_move() && !animator.is_busy(),
        "hint": hint.answer().map(ToString::to_string),
    });
    describe(&frame.to_string());
}
