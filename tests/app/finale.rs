//! How a game's end is shown.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shashki::app::play::finale::Finale;
use shashki::app::scene::sound::Sound;
use shashki_game::{Game, Player, Role, Style};
use shashki_rules::board::Side;

use crate::support::*;

/// White takes the last piece with c3:e5.
fn one_move_from_a_win() -> Game {
    game(CHECKERS, "W:Wc3:Bd4")
}

/// Plays a move, and returns the table once it is still, with every sound that it made.
fn after(game: Game, text: &str) -> (Headless, Vec<Sound>) {
    let mut table = Headless::playing(game);
    table.settle();
    table.enter(text);
    let (mut cursor, mut sounds) = (table.resource::<Messages<Sound>>().get_cursor(), Vec::new());
    loop {
        let sight = table.frame();
        sounds.extend(cursor.read(table.resource()).copied());
        if sight.is_settled && sight.game.is_finished() {
            return (table, sounds);
        }
    }
}

#[test]
fn a_win_a_loss_and_a_draw_each_have_their_words_and_sound() {
    let lost = game(CHECKERS, "W:Wc3:Be5");
    let drawn = game(corners(), "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30");
    for (game, text, headline, sound) in [
        (against_computer(one_move_from_a_win(), 3), "c3:e5", "You win!", Sound::WIN),
        (against_computer(lost, 3), "c3-d4", "Good try!", Sound::LOSS),
        (against_computer(drawn, 3), "e6-f6", "A draw!", Sound::DRAW),
        (one_move_from_a_win(), "c3:e5", "Player 1 wins!", Sound::WIN),
    ] {
        let (mut table, sounds) = after(game, text);
        let sight = table.settle();
        sight.assert_says(headline);
        sight.assert_says("Play again");
        sight.assert_scene_equals_position();
        assert_eq!(sounds.last(), Some(&sound), "{headline}");
        assert_eq!(sight.label("Next level").is_some(), headline == "You win!");
        for _ in 0..10 {
            table.frame();
        }
        assert!(table.resource::<Messages<RequestRedraw>>().is_empty(), "{headline}");
    }
}

#[test]
fn a_win_leads_to_the_next_level_while_there_is_one() {
    let (mut table, _) = after(against_computer(one_move_from_a_win(), 9), "c3:e5");
    table.click_label("Next level");
    assert_eq!(table.settle().game.players.black, Player::Computer(level(10)));
    table.enter("c3:e5");
    let sight = table.settle();
    assert!(sight.label("You win!").is_some() && sight.label("Next level").is_none());
}

#[test]
fn playing_again_says_that_it_swaps_colours_and_the_easy_game_keeps_them() {
    for (is_easy, own_side) in [(false, Side::Black), (true, Side::White)] {
        let mut game = against_computer(one_move_from_a_win(), 1);
        game.role = Role::Contest(if is_easy { Style::Easy } else { Style::Usual });
        let (mut table, _) = after(game, "c3:e5");
        assert_eq!(says("Play again, and you have Black.")(&table.settle()), !is_easy);
        table.click_label("Play again");
        assert_eq!(table.settle().game.seating().own_side(), Some(own_side));
    }
}

#[test]
fn the_celebration_is_skipped_by_a_tap_or_reduced_motion_and_put_away_by_escape() {
    let is_moving = |table: &Headless| matches!(*table.resource(), Finale::Showing { seconds, .. } if seconds < Finale::MOTION);
    for reduced_motion in [false, true] {
        let mut table = Headless::playing(against_computer(one_move_from_a_win(), 1));
        table.settings().reduced_motion = reduced_motion;
        table.enter("c3:e5");
        while !matches!(table.resource(), Finale::Showing { .. }) {
            table.frame();
        }
        assert_eq!(is_moving(&table), !reduced_motion);
        table.click_at(table.pixel("a1"));
        table.wait_until("a frame", |_| true);
        assert!(!is_moving(&table));
        table.settle().assert_says("You win!");
        table.keys(&[KeyCode::Escape]);
        assert_eq!(table.settle().label("You win!"), None);
    }
}
