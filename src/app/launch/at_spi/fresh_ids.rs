//! Gives a node a new id each time that it comes back.
//!
//! AT-SPI takes a node that has left the tree to be gone for good, and Orca ignores whatever has
//! its id later. With the menu's own ids, a screen would be silent on a second visit.

use std::collections::HashMap;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{ActionData, Node, NodeId, TextSelection};

#[derive(Resource, Default)]
pub struct Aliases {
    /// For each of the menu's nodes that is in the tree.
    current: HashMap<NodeId, NodeId>,
    given: u64,
}

pub fn rename_nodes(mut output: Single<&mut EguiOutput>, mut aliases: ResMut<Aliases>) {
    let Some(update) = &mut output.platform_output.accesskit_update else { return };
    let Aliases { current, given } = &mut *aliases;
    let mut fresh = || {
        *given += 1;
        NodeId(*given)
    };
    let kept = |id: &NodeId| (*id, current.get(id).copied().unwrap_or_else(&mut fresh));
    *current = update.nodes.iter().map(|(id, _)| id).map(kept).collect();
    let alias = |id: NodeId| current.get(&id).copied().unwrap_or(id);
    update.focus = alias(update.focus);
    if let Some(tree) = &mut update.tree {
        tree.root = alias(tree.root);
    }
    for (id, node) in &mut update.nodes {
        *id = alias(*id);
        rename_references(node, alias);
    }
}

fn rename_references(node: &mut Node, alias: impl Fn(NodeId) -> NodeId + Copy) {
    node.set_children(Vec::from_iter(node.children().iter().copied().map(alias)));
    node.set_labelled_by(Vec::from_iter(node.labelled_by().iter().copied().map(alias)));
    if let Some(next) = node.next_on_line() {
        node.set_next_on_line(alias(next));
    }
    if let Some(previous) = node.previous_on_line() {
        node.set_previous_on_line(alias(previous));
    }
    if let Some(mut selection) = node.text_selection().copied() {
        rename_selection(&mut selection, alias);
        node.set_text_selection(selection);
    }
}

fn rename_selection(selection: &mut TextSelection, rename: impl Fn(NodeId) -> NodeId) {
    selection.anchor.node = rename(selection.anchor.node);
    selection.focus.node = rename(selection.focus.node);
}

/// A screen reader's requests name the nodes by their aliases.
pub fn rename_targets(mut requests: MessageMutator<ActionRequest>, aliases: Res<Aliases>) {
    let own_id = |alias: NodeId| {
        aliases.current.iter().find(|(_, known)| **known == alias).map_or(alias, |(id, _)| *id)
    };
    for ActionRequest(request) in requests.read() {
        request.target_node = own_id(request.target_node);
        if let Some(ActionData::SetTextSelection(selection)) = &mut request.data {
            rename_selection(selection, own_id);
        }
    }
}
