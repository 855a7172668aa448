//! The browser's Back button, and the way back to the game after the page has had to reload.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::base::Screen;
use crate::app::screens::back::{GoBack, WayBack};
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = setDepth)]
    fn set_depth(steps: usize);
}

#[wasm_bindgen(raw_module = "./restart.js")]
extern "C" {
    fn restart();
    #[wasm_bindgen(js_name = notePlace)]
    fn note_place(place: &str);
}

pub fn plugin(app: &mut App) {
    let reload = RenderErrorHandler(|_, _, _| {
        restart();
        RenderErrorPolicy::StopRendering
    });
    app.insert_resource(reload).add_systems(Last, follow);
}

fn follow(
    way_back: WayBack,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    mut last: Local<Option<(usize, &'static str)>>,
) {
    let place = match screen.get() {
        Screen::Play if session.is_live() => "game",
        Screen::Play if session.game().is_study() && session.is_stored() => "study",
        _ => "",
    };
    let now = (way_back.steps(), place);
    if last.replace(now) != Some(now) {
        set_depth(way_back.steps());
        note_place(place);
    }
}

#[wasm_bindgen(js_name = goBack)]
pub fn go_back(steps: usize) {
    in_next_frame(move |world| _ = world.write_message_batch(vec![GoBack; steps]));
}

/// `place` is what was last given to `note_place`.
#[wasm_bindgen(js_name = returnTo)]
pub fn return_to(place: &str) {
    let way = match place {
        "game" => Navigate::Continue(None),
        "study" => Navigate::ToStudy,
        _ => return,
    };
    in_next_frame(|world| _ = world.write_message(way));
}
