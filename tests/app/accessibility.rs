//! The menu's controls as a screen reader works them.

use bevy::a11y::AccessibilityRequested;
use bevy_egui::egui::accesskit::Role;

use crate::support::*;

#[test]
fn controls_tell_their_state_and_obey_a_screen_reader() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    let mut click = |name: &str| table.activate(name);
    let state =
        |sight: &Sight, name| sight.control(name).map(|control| (control.role, control.is_on));

    let panel = click("Rules");
    assert_eq!(state(&panel, "Rules"), Some((Role::Tab, Some(true))));
    assert_eq!(state(&panel, "Moves"), Some((Role::Tab, Some(false))));
    assert_eq!(state(&panel, "Hint"), Some((Role::Button, None)));
    assert!(
        panel.control("Hint").unwrap().is_enabled && !panel.control("Undo").unwrap().is_enabled
    );
    click("More");
    assert_eq!(
        state(&click("View from above"), "View from above"),
        Some((Role::Button, Some(true)))
    );

    let settings = click("Settings");
    assert_eq!(state(&settings, "Walnut"), Some((Role::RadioButton, Some(true))));
    assert_eq!(state(&click("Club"), "Walnut"), Some((Role::RadioButton, Some(false))));
    assert_eq!(state(&click("Play and sound"), "No sound"), Some((Role::CheckBox, Some(false))));
    assert_eq!(state(&click("No sound"), "No sound"), Some((Role::CheckBox, Some(true))));
}

#[test]
fn the_tree_is_built_only_while_it_is_asked_for() {
    let mut table = Headless::title();
    assert!(tree(table.app.world_mut()).is_some());
    table.resource::<AccessibilityRequested>().set(false);
    table.frame();
    assert!(tree(table.app.world_mut()).is_none());
}
