use bevy::prelude::*;
use shashki_game::Rules;
use shashki_rules::board::BySide;
use shashki_rules::checkers::Variety;

use crate::support::*;

#[test]
fn each_variety_is_chosen_in_the_menu_and_played_with_the_pointer() {
    let mut table = Headless::title();
    table.set_frame_rate(2.0);
    for &variety in Variety::ALL {
        let moves_first = |side| side == variety.first_side();
        table.settings().new_game.computer = BySide::from_fn(|side| !moves_first(side));
        let name = variety.title().to_string();
        for label in ["Checkers", "Options…", &name, "Back", "1 Chick", "Start"] {
            table.click_label(label);
        }
        for plies in [2, 4] {
            let before = table.settle().game;
            let (from, to) = before.position().moves().pop().unwrap().ends().unwrap();
            let sight = table.click(&format!("{from} {to}"));
            assert_eq!(
                (sight.game.start().rules(), sight.game.past().count()),
                (Rules::Checkers(variety), plies)
            );
            sight.assert_scene_equals_position();
        }
        table.click_label("Menu");
    }
}

#[test]
fn a_turkish_victim_leaves_before_the_next_jump() {
    let turkish = Rules::Checkers(Variety::Turkish);
    let mut table = Headless::playing(game(turkish, "W:Wa2,h2:Ba3,b4,h7"));
    table.settle();
    let sight = table.click("a2 a4");
    assert!(sight.piece_on("a3").is_none() && sight.piece_on("a4").is_some());
    table.click("c4").assert_scene_equals_position();
}

#[test]
fn the_editor_and_the_keyboard_reach_the_far_corner_of_a_large_board() {
    let mut table = Headless::playing(game(Rules::Checkers(Variety::Canadian), "W:WK67:B1"));
    table.keys(&[KeyCode::KeyE]);
    table.click_label("Black king");
    table.settle();
    table.keys(&[[KeyCode::ArrowUp; 15], [KeyCode::ArrowRight; 15], [KeyCode::Space; 15]].concat());
    table.settle().assert_says("W:WK67:B1,K6");
}
