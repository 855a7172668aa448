use shashki_game::{Game, Rules};
use shashki_rules::board::Side;
use shashki_rules::checkers::Variety;

use super::{Offer, accepts_draw, offer};
use crate::test_support::{RUSSIAN, game, level};

/// Two kings each, after ten plies of nothing.
fn dead_ending() -> Game {
    let moves = "a3-f8 h2-b8 a7-g1 h4-d8 f8-h6 b8-h2 g1-a7 d8-a5 h6-c1 a5-e1";
    game(RUSSIAN, "W:WKa3,Ka7:BKh2,Kh4", moves)
}

/// Black, to move, has two men against six.
fn rout(rules: Rules) -> Game {
    let moves = "a1-b2 b8-a7 b2-a3 a7-b6 c1-b2 h8-g7 e1-d2 g7-h6 g1-f2 b6-a5 h2-g3";
    game(rules, "W:Wa1,c1,e1,g1,h2,e3:Bb8,h8", moves)
}

#[test]
fn it_takes_a_draw_only_when_behind() {
    let game = game(RUSSIAN, "W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8", "");
    assert!(accepts_draw(&game, Side::Black));
    assert!(!accepts_draw(&game, Side::White));
}

#[test]
fn from_level_five_it_offers_a_draw_in_a_dead_ending_and_would_take_one() {
    let game = dead_ending();
    assert_eq!(offer(&game, level(4)), None);
    assert_eq!(offer(&game, level(5)), Some(Offer::Draw));
    assert!(Side::BOTH.into_iter().all(|side| accepts_draw(&game, side)));
}

#[test]
fn it_offers_to_resign_only_the_side_that_is_lost() {
    let mut game = rout(RUSSIAN);
    assert_eq!(offer(&game, level(10)), Some(Offer::Resignation));
    assert_eq!(offer(&game, level(4)), None);
    game.undo();
    assert_eq!(offer(&game, level(10)), None);
    assert_eq!(offer(&rout(Rules::Checkers(Variety::Giveaway)), level(10)), None);
}

#[test]
fn a_position_that_was_just_set_up_is_played() {
    assert_eq!(offer(&game(RUSSIAN, "W:WKa3,Kc1:BKh6,Kh2", ""), level(10)), None);
}

#[test]
fn a_lone_king_that_holds_the_main_road_does_not_resign() {
    let moves = "c1-a3 h4-d8 a3-f8 d8-a5 f8-h6 a5-e1 h6-c1 e1-h4 c1-a3 h4-f6 a3-f8";
    let game = game(RUSSIAN, "W:WKc1,Ka7,Kg1:BKh4", moves);
    assert_eq!(offer(&game, level(10)), Some(Offer::Draw));
}

#[test]
fn a_king_against_three_does_not_resign_where_there_are_no_tables() {
    let moves = "47-36 1-6 48-26 6-1 49-35 1-45 36-47 45-1 26-48 1-6 35-49";
    let game = game(Rules::Checkers(Variety::International), "W:WK47,K48,K49:BK1", moves);
    assert_ne!(offer(&game, level(10)), Some(Offer::Resignation));
}
