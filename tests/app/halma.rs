//! Halma in the window, and the review and analysis of a race.

use bevy::prelude::*;
use shashki::app::scene::Mark;
use shashki::app::session::Session;
use shashki_game::Rules;

use crate::files::paste;
use crate::saves::window;
use crate::support::*;

fn halma() -> Rules {
    Rules::Corners(shashki_rules::corners::Rules::halma())
}

#[test]
fn halma_is_chosen_inside_corners_played_with_the_pointer_and_continued() {
    let home = tempfile::tempdir().unwrap();
    let mut table = window(None, home.path());
    for label in ["Corners", "Options…", "Halma, 16×16", "Start"] {
        table.click_label(label);
    }
    let start = table.settle();
    assert_eq!((start.game.start().rules(), start.pieces.len()), (halma(), 38));
    let played = table.click("c2 e4");
    played.assert_says("0 of 19");
    played.assert_scene_equals_position();
    assert_eq!(played.game.past().count(), 2);
    let mut next_run = window(None, home.path());
    next_run.click_label("Continue");
    assert_eq!(next_run.settle().position(), played.position());
}

#[test]
fn the_editor_reaches_the_far_corner_and_a_position_can_be_pasted() {
    let mut table = Headless::playing(game(halma(), ""));
    table.keys(&[KeyCode::KeyE]);
    table.settle();
    table.click("a1").assert_says("needs 19");
    table.click("p1");
    table.click_label("Study");
    let position = table.settle().position();
    assert!(position.contains("p1:B"), "{position}");
    let pasted = paste(&mut Headless::title(), &position, "Play from here");
    assert_eq!(pasted.game.start().rules(), halma());
}

#[test]
fn a_hint_and_the_analysis_point_out_a_move_on_either_board() {
    Headless::playing(game(halma(), "")).ask_for_the_move().assert_says("Try ");
    for rules in [halma(), corners()] {
        let mut table = Headless::playing(game(rules, ""));
        table.keys(&[KeyCode::KeyL]);
        let is_arrow = |mark: &Mark| matches!(mark, Mark::Hint(places) if places.len() > 1);
        let sight = table.wait_until("the arrow", |sight| sight.marks.iter().any(is_arrow));
        sight.assert_says("Analysis, depth");
    }
}

#[test]
fn a_game_of_corners_is_reviewed_and_its_blunder_marked() {
    let start = "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c5:F30";
    let mut table = Headless::playing(game(corners(), start));
    table.settle();
    table.click("e6 d6 c5 c4 d6 e6 c4 c3").assert_says("Black wins");
    table.click_labels(&["Coach", "Graph and lines"]);
    table.wait_until("the review", |sight| sight.control(REVIEW_GRAPH).is_some());
    table.keys(&[KeyCode::Home, KeyCode::Period]);
    let sight = table.settle();
    sight.assert_says("e6-d6?? is a blunder");
    sight.assert_says("Better: 30.\u{a0}e6-f6");
    assert_eq!(table.resource::<Session>().review().unwrap().chances.len(), 5);
}
