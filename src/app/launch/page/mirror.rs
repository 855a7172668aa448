//! Gives the page the widget tree, from which it makes plain HTML for a screen reader.

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action, ActionData, NodeId, Role, Toggled, TreeId};
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::ui::accessibility::{Element, elements};

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    fn mirror(json: &str, language: &str);
}

pub fn plugin(app: &mut App) {
    // A page cannot know whether a screen reader is listening.
    app.add_systems(Startup, |requested: Res<AccessibilityRequested>| requested.set(true))
        .add_systems(PostUpdate, describe.after(EguiPostUpdateSet::PostProcessOutput));
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Part<'a> {
    /// As text, since JavaScript's numbers are too short for it.
    id: String,
    kind: &'static str,
    name: &'a str,
    depth: usize,
    value: Option<&'a str>,
    description: Option<&'a str>,
    is_on: Option<bool>,
    is_disabled: bool,
    has_focus: bool,
}

fn describe(menu: Single<(&EguiOutput, &mut EguiContext)>, mut last: Local<String>) {
    let (output, mut context) = menu.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let all = elements(&mut context, output);
    let Some((window, inside)) = all.split_first() else { return };
    let dialog = inside.iter().position(|element| element.node.is_modal()).unwrap_or(0);
    let is_live = |element: &&Element| element.node.live().is_some();
    let shown = inside[..dialog].iter().filter(is_live).chain(&inside[dialog..]);
    let parts = Vec::from_iter(shown.filter_map(|element| part(element, tree.focus)));
    let json = serde_json::to_string(&parts).unwrap_or_default();
    if json != *last {
        mirror(&json, window.node.language().unwrap_or_default());
        *last = json;
    }
}

fn part(Element { id, node, name, rect, depth, .. }: &Element, focus: NodeId) -> Option<Part<'_>> {
    let kind = match node.role() {
        _ if node.live().is_some() => "announcement",
        Role::Region => "screen",
        Role::Dialog => "dialog",
        Role::RadioGroup => "radiogroup",
        Role::Button | Role::Tab | Role::ListItem => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        // The box for a move takes no room on the canvas.
        Role::TextInput if !rect.is_positive() => "move",
        Role::TextInput | Role::MultilineTextInput => "field",
        Role::Label | Role::Image | Role::ProgressIndicator => "text",
        Role::Canvas | Role::Cell => "board",
        _ => return None,
    };
    Some(Part {
        id: id.0.to_string(),
        kind,
        name,
        depth: *depth,
        value: node.value().filter(|_| kind == "field"),
        description: node.description(),
        is_on: node.toggled().map(|state| state == Toggled::True).or(node.is_selected()),
        is_disabled: node.is_disabled(),
        has_focus: *id == focus,
    })
}

fn request(id: &str, action: Action, data: Option<ActionData>) {
    let Ok(target_node) = id.parse().map(NodeId) else { return };
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    in_next_frame(|world| _ = world.write_message(ActionRequest(request)));
}

#[wasm_bindgen(js_name = pressControl)]
pub fn press_control(id: &str) {
    request(id, Action::Click, None);
}

/// The canvas then scrolls to it, which brings a long list's next rows into the tree.
#[wasm_bindgen(js_name = focusControl)]
pub fn focus_control(id: &str) {
    request(id, Action::Focus, None);
}

#[wasm_bindgen(js_name = fillControl)]
pub fn fill_control(id: &str, text: &str) {
    request(id, Action::SetValue, Some(ActionData::Value(text.into())));
}
