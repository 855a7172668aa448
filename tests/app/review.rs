//! What a review says and shows about a mistake.

use bevy::prelude::*;
use shashki::app::scene::space::centre_of;
use shashki::app::scene::{Mark, OrbitCamera};
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::OpenGame;
use shashki_game::{Game, Player, Step};
use shashki_rules::board::Side;

use crate::support::*;

/// Plays the moves, lets White resign if they do not end the game, and shows the first mark.
fn reviewed(mut game: Game, computer: Side, moves: &[&str]) -> Headless {
    for text in moves {
        game.play_text(text).unwrap();
    }
    if !game.is_finished() {
        game.play(Step::Resign(Side::White)).unwrap();
    }
    game.players[computer] = Player::Computer(level(1));
    let mut table = Headless::title();
    table.write(Navigate::Open(Box::new(OpenGame::new(game)), None));
    table.click_labels(&["Coach", "Graph and lines"]);
    table.wait_until("the review", |sight| sight.control(REVIEW_GRAPH).is_some());
    table.keys(&[KeyCode::Home]);
    table.settle();
    table
}

#[test]
fn a_mistake_is_someones_and_the_player_keeps_their_side() {
    let blunder = ["a1-b2", "a7-b6", "c3-d4", "e5:c3:a5"];
    for (computer, whose, button) in [
        (Side::Black, "Your move: c3-d4??", "Try again from here"),
        (Side::White, "Chick, level 1: c3-d4??", "Answer this mistake"),
    ] {
        let start = game(CHECKERS, "W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8");
        let mut table = reviewed(start, computer, &blunder);
        table.click_labels(&["The next marked move"]).assert_says(whose);
        assert_eq!(table.resource::<OrbitCamera>().seat(), !computer);
        let game = table.click_labels(&[button]).game;
        assert_eq!(game.seating().own_side(), Some(!computer));
        assert_eq!(table.resource::<OrbitCamera>().seat(), !computer);
    }
}

#[test]
fn trying_a_move_in_a_finished_game_does_not_turn_the_board() {
    let mut table = reviewed(game(CHECKERS, ""), Side::White, &["c3-d4", "b6-a5"]);
    assert!(table.click("g3 h4").game.is_study());
    assert_eq!(table.resource::<OrbitCamera>().seat(), Side::Black);
}

#[test]
fn a_chain_of_jumps_in_corners_is_drawn_by_its_route() {
    let start = game(corners(), "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c5:F30");
    let mut table = reviewed(start, Side::Black, &["g8-e4", "c5-c4"]);
    let route = ["g8", "e8", "e4"].map(|name| centre_of(square(name)));
    assert!(table.settle().marks.contains(&Mark::Mistake(route.into())));
}
