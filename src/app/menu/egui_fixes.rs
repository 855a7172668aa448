//! Corrects the events that bevy_egui hands to the menu.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiInput, EguiPreUpdateSet, egui};

use crate::app::input::bindings::{logical_key_code, works_while_typing};

pub(super) fn plugin(app: &mut App) {
    let systems = (drop_idle_events, restore_quick_chords);
    app.add_systems(
        PreUpdate,
        systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui reports the modifier keys in every frame, and any event makes egui ask for another.
fn drop_idle_events(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
            _ => true,
        });
    }
}

/// bevy_egui goes by the modifiers at the end of a frame, so on a slow one a whole Ctrl+V would type a v.
fn restore_quick_chords(
    mut keys: MessageReader<KeyboardInput>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    mut is_held: Local<bool>,
) {
    use KeyCode::*;
    let mut chords = Vec::new();
    for key in keys.read() {
        match key.key_code {
            ControlLeft | ControlRight | SuperLeft | SuperRight => {
                *is_held = key.state.is_pressed()
            }
            _ if *is_held && key.state.is_pressed() => chords.push(key),
            _ => {}
        }
    }
    if *is_held {
        return;
    }
    for key in chords {
        let typed = |event: &&mut egui::Event| matches!(event, egui::Event::Text(text) if Some(text.as_str()) == key.text.as_deref());
        let Some(event) = input.events.iter_mut().find(typed) else { continue };
        let modifiers = egui::Modifiers::COMMAND;
        *event = match logical_key_code(key) {
            KeyA => egui::Event::Key {
                key: egui::Key::A,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            },
            KeyC => egui::Event::Copy,
            KeyX => egui::Event::Cut,
            KeyV => egui::Event::Paste(clipboard.get_text().unwrap_or_default()),
            other if works_while_typing(other, true) => egui::Event::Text(String::new()),
            _ => continue,
        };
    }
}
