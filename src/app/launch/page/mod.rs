//! The game in a web page. The scripts in `web/` are its other half.

mod engine_probe;
mod events;
mod friend;
mod history;
mod keyboard;
mod late_progress;
mod mirror;
mod persistence;
mod probe;
mod storage;
mod voice;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use shashki_online::Network;
use shashki_records::storage::Storage;
use shashki_words::say;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::ShashkiPlugin;
use crate::app::base::{Buzz, Dialog, Page};
use crate::app::scene::BoardArea;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn address() -> String;
    #[wasm_bindgen(js_name = isOnAppleDevice)]
    fn is_on_apple_device() -> bool;
    /// Takes the progress bar away.
    fn reveal();
    fn buzz(milliseconds: u32);
}

pub fn run() {
    let window = Window {
        title: "Shashki".to_owned(),
        canvas: Some("#board".to_owned()),
        fit_canvas_to_parent: true,
        // Otherwise pasting, and the browser's own keys, would not work.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        ..default()
    };
    let storage = storage::Database::open().map(|kept| Arc::new(kept) as Arc<dyn Storage>);
    if let Some(storage) = &storage {
        // What cannot be merged now stays for the next visit.
        let _ = late_progress::merge(&**storage);
    }
    let game = ShashkiPlugin {
        network: Network { is_relay_only: true, ..default() },
        settings: storage.clone(),
        data: storage.clone(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(super::plugins_for(window))
        .insert_resource(Page {
            address: address(),
            may_erase_data: false,
            can_share: friend::can_share(),
            is_on_apple_device: is_on_apple_device(),
        })
        .add_plugins((game, events::plugin, friend::plugin, keyboard::plugin, voice::plugin))
        .add_plugins((history::plugin, mirror::plugin, persistence::plugin, probe::plugin))
        .add_systems(Last, (reveal_menu, vibrate));
    if storage.is_none() {
        app.world_mut().resource_mut::<Dialog>().tell(say!("page-no-storage"));
    }
    app.run();
}

fn reveal_menu(area: Res<BoardArea>, mut is_revealed: Local<bool>) {
    if area.0.is_some() && !std::mem::replace(&mut *is_revealed, true) {
        reveal();
    }
}

fn vibrate(mut asked: MessageReader<Buzz>) {
    if let Some(longest) = asked.read().map(|&Buzz(milliseconds)| milliseconds).max() {
        buzz(longest);
    }
}
