//! The AccessKit tree: what is on the screen, for a screen reader, the tests and the page's probe.
//!
//! It is built only while Bevy's [`AccessibilityRequested`] is set, as a screen reader sets it.

use std::collections::HashMap;

use bevy::a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, PostUpdate, PreUpdate, Res, ResMut, Single, SystemSet,
    on_message,
};
use bevy_egui::egui::accesskit::{self, Action, ActionData, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{self, Id, Rect, Sense, Ui, pos2};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet};
use shashki_words::{Phrase, say};

use super::language;
use crate::app::base::{Redraw, request_redraw};

/// The class of a node whose bounds are its children's clip. AccessKit has a flag for that, but it
/// hides what is scrolled away, and its Linux adapter panics when such a node is later removed.
const CLIPS: &str = "clips";

pub(super) fn plugin(app: &mut App) {
    let input = (follow_request, forward_actions).after(EguiPreUpdateSet::ProcessInput);
    let output = complete_tree.in_set(CompleteTree).after(EguiPostUpdateSet::ProcessOutput);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, input.before(EguiPreUpdateSet::BeginPass))
        // Bevy collects a screen reader's requests too late for the frame in which they arrive.
        .add_systems(
            PostUpdate,
            request_redraw.run_if(on_message::<ActionRequest>).after(AccessibilitySystems::Update),
        )
        .add_systems(PostUpdate, output.before(EguiPostUpdateSet::PostProcessOutput));
}

/// Finishes the tree. Changes for one platform's screen readers run after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CompleteTree;

/// Left to itself, bevy_egui builds the tree in every real window, whether or not anyone reads it.
fn follow_request(requested: Res<AccessibilityRequested>, mut context: Single<&mut EguiContext>) {
    if requested.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
}

/// bevy_egui does not pass on what a screen reader asks for, such as a click.
fn forward_actions(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut redraw: ResMut<Redraw>,
) {
    for ActionRequest(request) in requests.read() {
        redraw.request();
        input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
    }
}

/// The node that has the focus while no control does. The last one of a frame is the topmost.
#[derive(Clone, Copy, Default)]
struct RestingFocus(Option<NodeId>);

/// A screen reader then says where the player is when a screen or a dialog opens.
pub fn rest_focus_on(context: &egui::Context, id: Id) {
    context.data_mut(|data| data.insert_temp(Id::NULL, RestingFocus(Some(id.accesskit_id()))));
}

/// Gives the contents of a `Ui` a role and a name, as those of a screen or a dialog.
pub fn name_region(ui: &Ui, role: Role, name: &Phrase) {
    if is_on(ui) {
        let name = language::translate(ui, name);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(role);
            node.set_label(name);
            if role == Role::Dialog {
                node.set_modal();
            }
        });
        rest_focus_on(ui.ctx(), ui.unique_id());
    }
}

/// The text that a screen reader asks to have put in a field.
pub fn requested_value(ui: &Ui, id: Id) -> Option<String> {
    ui.input(|input| match &input.accesskit_action_requests(id, Action::SetValue).last()?.data {
        Some(ActionData::Value(text)) => Some(text.to_string()),
        _ => None,
    })
}

/// Names the nodes that egui makes by itself, and never leaves the focus on the bare window.
fn complete_tree(menu: Single<(&mut EguiContext, &mut EguiOutput)>) {
    let (mut context, mut output) = menu.into_inner();
    let Some(tree) = &mut output.platform_output.accesskit_update else { return };
    let language = language::current(context.get_mut());
    let resting = context.get_mut().data_mut(|data| data.remove_temp(Id::NULL));
    if let Some(RestingFocus(Some(resting))) = resting
        && tree.focus == egui::accesskit_root_id().accesskit_id()
        && tree.nodes.iter().any(|(id, _)| *id == resting)
    {
        tree.focus = resting;
    }
    for (_, node) in &mut tree.nodes {
        match node.role() {
            Role::Window => {
                node.set_language(language.code());
                node.set_label(say!("title").in_language(language));
            }
            Role::ScrollBar => node.set_label(say!("scroll-bar").in_language(language)),
            _ => {}
        }
    }
}

pub fn is_on(ui: &Ui) -> bool {
    ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some()
}

/// Fills in the node of a widget in `ui`. egui is locked while `edit` runs, so that must not use it.
pub(super) fn describe(ui: &Ui, id: Id, rect: Rect, edit: impl FnOnce(&mut Node)) {
    let bounds = |Rect { min, max }| {
        accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into())
    };
    ui.ctx().accesskit_node_builder(ui.unique_id(), |parent| {
        if parent.bounds().is_none() {
            parent.set_bounds(bounds(ui.clip_rect()));
            parent.set_class_name(CLIPS);
        }
    });
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_bounds(bounds(rect));
        edit(node);
    });
}

/// Adds a node for something that is only painted.
pub(super) fn add_node(ui: &Ui, role: Role, rect: Rect, edit: impl FnOnce(&mut Node)) {
    let siblings = ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.children().len());
    let Some(siblings) = siblings else { return };
    // Only a widget can be a child of `ui`. This one is nowhere, so it never catches the pointer.
    let id =
        ui.interact(Rect::NOTHING, ui.unique_id().with(("painted", siblings)), Sense::hover()).id;
    describe(ui, id, rect, |node| {
        node.set_role(role);
        edit(node);
    });
}

/// Adds a node for something that only a screen reader has. It takes no room.
pub fn add_unseen(ui: &Ui, id: Id, role: Role, name: &Phrase, edit: impl FnOnce(&mut Node)) {
    let name = language::translate(ui, name);
    ui.interact(Rect::NOTHING, id, Sense::hover());
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(role);
        node.set_label(name);
        edit(node);
    });
}

/// A node of the tree that has a name. Its rectangles are in the window's logical pixels.
#[derive(Clone, Debug)]
pub struct Element {
    pub id: NodeId,
    pub node: Node,
    /// For a piece of text, the text itself.
    pub name: String,
    pub rect: Rect,
    /// Only what is within this can be seen.
    pub clip: Rect,
    /// How many elements it lies within.
    pub depth: usize,
}

/// The elements of the last frame in reading order, which puts a dialog after what it covers.
pub fn elements(context: &mut EguiContext, output: &EguiOutput) -> Vec<Element> {
    let Some(TreeUpdate { nodes, .. }) = &output.platform_output.accesskit_update else {
        return Vec::new();
    };
    let nodes: HashMap<_, _> = nodes.iter().map(|(id, node)| (*id, node)).collect();
    let zoom = context.get_mut().zoom_factor();
    let in_pixels = |x: f64, y: f64| pos2(x as f32, y as f32) * zoom;
    let mut elements = Vec::new();
    let mut unread = vec![(egui::accesskit_root_id().accesskit_id(), Rect::EVERYTHING, 0)];
    while let Some((id, clip, mut depth)) = unread.pop() {
        let node = nodes[&id];
        let rect = node.bounds().map_or(Rect::NOTHING, |bounds| {
            Rect::from_min_max(in_pixels(bounds.x0, bounds.y0), in_pixels(bounds.x1, bounds.y1))
        });
        let labels = node.labelled_by().iter().filter_map(|label| nodes[label].value());
        let name = match node.label().or(node.value()) {
            Some(name) => name.to_owned(),
            None => Vec::from_iter(labels).join(" "),
        };
        if !name.is_empty() {
            elements.push(Element { id, node: node.clone(), name, rect, clip, depth });
            depth += 1;
        }
        let clip = if node.class_name() == Some(CLIPS) { clip.intersect(rect) } else { clip };
        unread.extend(node.children().iter().rev().map(|&child| (child, clip, depth)));
    }
    elements
}
