//! Keyboard layouts, and the list of keys.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::support::*;

#[test]
fn ctrl_z_undoes_and_ctrl_y_redoes_on_any_layout() {
    use KeyCode::{KeyW, KeyY, KeyZ};
    let qwertz = [(KeyY, "z"), (KeyZ, "y")];
    let azerty = [(KeyW, "z"), (KeyY, "y")];
    let russian = [(KeyZ, "я"), (KeyY, "н")];
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.click("c3 d4");
    for layout in [qwertz, azerty, russian] {
        for ((place, letter), plies) in layout.into_iter().zip([0, 1]) {
            table.chord(place, letter);
            assert_eq!(table.settle().game.past().count(), plies, "{letter}");
        }
    }
    table.stroke(KeyCode::KeyM, Key::Character(",".into()));
    assert_eq!((table.settle().game.past().count(), table.settings().muted), (0, false));
}

#[test]
fn the_list_names_the_keys_that_are_bound() {
    let mut table = Headless::title();
    table.keys(&[KeyCode::F1]);
    let sight = table.settle();
    for keys in ["Z, Y, H, P", "<, >, Home, End", "Ctrl + S, C", "Shift + ←, ↑, ↓, →", "F1, F2"]
    {
        assert!(sight.label(keys).is_some(), "{keys}");
    }
}
