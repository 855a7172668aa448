//! The menu as a screen reader has it, from the AccessKit tree. The rectangles are in pixels.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::{EguiContext, EguiOutput, egui};
use shashki::app::ui::accessibility::{Element, elements};

/// A piece of text.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub clip: Rect,
}

#[derive(Clone, Debug)]
pub struct Control {
    pub id: NodeId,
    pub role: Role,
    pub name: String,
    /// What is written on it.
    pub texts: Vec<String>,
    pub rect: Rect,
    pub is_enabled: bool,
    /// Whether it is ticked, chosen or switched on, if it can be.
    pub is_on: Option<bool>,
}

pub fn tree(world: &mut World) -> Option<TreeUpdate> {
    world.query::<&EguiOutput>().single(world).ok()?.platform_output.accesskit_update.clone()
}

/// Everything in the tree that has a name, in reading order.
pub fn all_elements(world: &mut World) -> Vec<Element> {
    let mut menu = world.query::<(&mut EguiContext, &EguiOutput)>();
    let (mut context, output) = menu.single_mut(world).unwrap();
    elements(&mut context, output)
}

/// Also checks the frame, so that whatever any test brings onto the screen is held to the rules.
pub fn read(world: &mut World) -> (Vec<Label>, Vec<Control>) {
    let mut menu = world.query::<(&mut EguiContext, &EguiOutput)>();
    let Ok((mut context, output)) = menu.single_mut(world) else { return default() };
    let Some(tree) = &output.platform_output.accesskit_update else { return default() };
    let mut elements = elements(&mut context, output);
    assert_named_and_distinct(tree, &elements);
    elements.retain(|element| element.rect.is_positive());

    let is_text = |element: &&Element| matches!(element.node.role(), Role::Label | Role::TextRun);
    let labels = elements.iter().filter(is_text).map(|element| Label {
        text: element.name.clone(),
        rect: in_bevy(element.rect),
        clip: in_bevy(element.clip),
    });
    let control = |(place, Element { id, node, name, rect, .. }): (usize, &Element)| {
        let inside = elements[place + 1..].iter().take_while(is_text);
        let inside = inside.take_while(|text| rect.contains(text.rect.center()));
        (node.supports_action(Action::Click) || node.is_disabled()).then(|| Control {
            id: *id,
            role: node.role(),
            name: name.clone(),
            texts: inside.map(|text| text.name.clone()).collect(),
            rect: in_bevy(*rect),
            is_enabled: !node.is_disabled(),
            is_on: node.toggled().map(|state| state == Toggled::True).or(node.is_selected()),
        })
    };
    (labels.collect(), elements.iter().enumerate().filter_map(control).collect())
}

fn assert_named_and_distinct(tree: &TreeUpdate, named: &[Element]) {
    for (id, node) in &tree.nodes {
        if node.supports_action(Action::Click) || node.supports_action(Action::Focus) {
            let has_role = !matches!(node.role(), Role::Unknown | Role::GenericContainer);
            assert!(
                has_role && named.iter().any(|element| element.id == *id),
                "nameless: {node:?}"
            );
        }
        // Two controls with one id would make one node, with a child for each one's contents.
        let is_drawn_by_us = matches!(
            node.role(),
            Role::Button | Role::RadioButton | Role::CheckBox | Role::Tab | Role::ListItem
        );
        assert!(
            !is_drawn_by_us || node.bounds().is_none() || node.children().len() == 1,
            "its id is shared: {node:?}"
        );
    }
}

fn in_bevy(egui::Rect { min, max }: egui::Rect) -> Rect {
    Rect { min: Vec2::new(min.x, min.y), max: Vec2::new(max.x, max.y) }
}
