//! The AccessKit tree: what is on the screen, for a screen reader, the tests and the page's probe.
//!
//! It is built only while Bevy's [`AccessibilityRequested`] is set, as a screen reader sets it.

use std::collections::HashMap;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, PostUpdate, PreUpdate, Res, Single};
use bevy_egui::egui::accesskit::{self, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{self, Id, Rect, Sense, Ui, pos2};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet};
use shashki_words::say;

use super::language;

pub(super) fn plugin(app: &mut App) {
    let input = (follow_request, forward_actions).after(EguiPreUpdateSet::ProcessInput);
    let output = complete_tree.after(EguiPostUpdateSet::ProcessOutput);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, input.before(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, output.before(EguiPostUpdateSet::PostProcessOutput));
}

/// Left to itself, bevy_egui builds the tree in every real window, whether or not anyone reads it.
fn follow_request(requested: Res<AccessibilityRequested>, mut context: Single<&mut EguiContext>) {
    if requested.get() {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
}

/// bevy_egui does not pass on what a screen reader asks for, such as a click.
fn forward_actions(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    for ActionRequest(request) in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
    }
}

/// Names the nodes that egui makes by itself.
fn complete_tree(menu: Single<(&mut EguiContext, &mut EguiOutput)>) {
    let (mut context, mut output) = menu.into_inner();
    let Some(tree) = &mut output.platform_output.accesskit_update else { return };
    let language = language::current(context.get_mut());
    for (_, node) in &mut tree.nodes {
        match node.role() {
            Role::Window => node.set_language(language.code()),
            Role::ScrollBar => node.set_label(say!("scroll-bar").in_language(language)),
            _ => {}
        }
    }
}

pub(super) fn is_on(ui: &Ui) -> bool {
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
            parent.set_clips_children();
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
    let mut unread = vec![(egui::accesskit_root_id().accesskit_id(), Rect::EVERYTHING)];
    while let Some((id, clip)) = unread.pop() {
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
            elements.push(Element { id, node: node.clone(), name, rect, clip });
        }
        let clip = if node.clips_children() { clip.intersect(rect) } else { clip };
        unread.extend(node.children().iter().rev().map(|&child| (child, clip)));
    }
    elements
}
