//! Tells a test what each frame shows, since a canvas has no elements to find.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use serde_json::{Map, json};
use shashki_rules::board::Square;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::play::hint::Hint;
use crate::app::scene::space::centre_of;
use crate::app::scene::{Animator, BoardProjection};
use crate::app::session::Session;
use crate::app::ui::accessibility::{Element, elements};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isProbed)]
    fn is_probed() -> bool;
    fn describe(json: &str);
}

pub fn plugin(app: &mut App) {
    if is_probed() {
        app.add_systems(PostUpdate, describe_frame.after(EguiPostUpdateSet::PostProcessOutput));
    }
}

fn describe_frame(
    menu: Single<(&EguiOutput, &mut EguiContext)>,
    session: Res<Session>,
    animator: Res<Animator>,
    projection: Res<BoardProjection>,
    hint: Res<Hint>,
) {
    let (output, mut context) = menu.into_inner();
    let label = |Element { node, name, rect, clip, .. }| {
        let middle = rect.center();
        let role = format!("{:?}", node.role());
        json!({
            "text": name,
            "role": role,
            "x": middle.x,
            "y": middle.y,
            "isSeen": clip.contains(middle),
            "isEnabled": !node.is_disabled(),
        })
    };
    let labels: Vec<_> = elements(&mut context, output)
        .into_iter()
        .filter(|element| element.rect.is_positive())
        .map(label)
        .collect();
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
        "hint": hint.answer().map(|hint| hint.advice.intent.to_string()),
    });
    describe(&frame.to_string());
}
