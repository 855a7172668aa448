//! A phone raises its keyboard only for a real field, so the page shows one in place of the menu's.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContexts, EguiPrimaryContextPass, egui};
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::ui::Layout;
use crate::app::ui::widgets::{FocusedField, Retyped};

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(text: &str);
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, follow_focus.after(Layout));
}

fn follow_focus(mut contexts: EguiContexts, mut last: Local<Option<egui::Id>>) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let FocusedField(focused) =
        context.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    match &focused {
        Some((field, text)) if *last != Some(*field) => show_field(text),
        None if last.is_some() => hide_field(),
        _ => {}
    }
    *last = focused.map(|(field, _)| field);
}

fn with_menu(act: impl Fn(&egui::Context) + 'static) {
    in_next_frame(move |world| {
        for mut context in world.query::<&mut EguiContext>().iter_mut(world) {
            act(context.get_mut());
        }
    });
}

#[wasm_bindgen]
pub fn retype(text: String) {
    with_menu(move |menu| {
        if menu.memory(|memory| memory.focused().is_some()) {
            menu.data_mut(|data| _ = data.insert_temp(egui::Id::NULL, Retyped(text.clone())));
        }
    });
}

#[wasm_bindgen(js_name = leaveField)]
pub fn leave_field() {
    with_menu(|menu| menu.memory_mut(egui::Memory::stop_text_input));
}
