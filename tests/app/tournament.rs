//! Clocks and touch-move.

use bevy::prelude::*;
use shashki_game::TimeControl;
use shashki_rules::board::Side;

use crate::support::*;

fn timed(control: &str) -> Headless {
    let mut start = game(CHECKERS, "");
    start.clock = Some(control.parse::<TimeControl>().unwrap().into());
    Headless::playing(start)
}

/// White's seconds, after one frame that lasts this long, as a sleep does.
fn white_after(table: &mut Headless, seconds: f32) -> f32 {
    table.set_frame_rate(1.0 / seconds);
    let left = table.frame().game.time_left(Side::White).unwrap_or_default().as_secs_f32();
    table.set_frame_rate(1000.0);
    left
}

#[test]
fn a_clock_runs_on_real_time_and_stops_for_a_pause_a_dialog_and_the_menu() {
    let mut table = timed("60+0");
    let begun = white_after(&mut table, 1.0);
    assert!((begun - white_after(&mut table, 20.0) - 20.0).abs() < 0.01);
    for (stop, go_on) in
        [(KeyCode::KeyP, "Resume"), (KeyCode::F1, "Close"), (KeyCode::KeyN, "Back")]
    {
        table.keys(&[stop]);
        table.settle();
        white_after(&mut table, 100.0);
        table.click_label(go_on);
        assert!(table.settle().game.time_left(Side::White).unwrap().as_secs() > 30);
    }
    white_after(&mut table, 41.0);
    table.set_frame_rate(10.0);
    table.settle().assert_says("White ran out of time");
}

#[test]
fn time_is_called_a_minute_before_the_loss() {
    let mut table = timed("1/300");
    white_after(&mut table, 301.0);
    table.settle().assert_says("Time!");
    white_after(&mut table, 60.0);
    table.set_frame_rate(10.0);
    table.settle().assert_says("Black wins");
}

#[test]
fn a_touched_piece_must_move_and_the_move_stands() {
    let mut start = game(CHECKERS, "");
    start.touch_move = true;
    let mut table = Headless::playing(start);
    table.click("a1 c3 g3").assert_says("the piece you touched");
    table.keys(&[KeyCode::Escape]);
    table.enter("g3-h4");
    assert_eq!(table.settle().game.past().count(), 0);
    table.click("d4");
    table.keys(&[KeyCode::KeyZ]);
    let sight = table.settle();
    sight.assert_says("stands");
    assert!(sight.piece_on("d4").is_some());
}

#[test]
fn neither_a_question_nor_the_menu_frees_a_touched_piece() {
    let mut start =
        game(corners(), "W:Wa4,b4,d1,e1,f1,g1,h1,e2,f2:Bh5,g5,a8,b8,c8,d8,e8,c7,d7:F41");
    start.touch_move = true;
    let mut table = Headless::playing(start);
    table.click("a4 a3");
    for labels in [&["Think again"][..], &["Menu", "Continue"]] {
        labels.iter().for_each(|label| table.click_label(label));
        table.settle();
        table.click("b4").assert_says("the piece you touched");
    }
    assert!(table.click("a5").piece_on("a5").is_some());
}
