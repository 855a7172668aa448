//! The computer's cards, faces and offers.

use shashki::app::games::GameSummary;
use shashki::app::play::tables::will_be_needed;
use shashki_game::Game;
use shashki_rules::board::{Outcome, Side};

use crate::support::*;

fn after(position: &str, moves: &str) -> Game {
    let mut game = game(CHECKERS, position);
    moves.split(' ').for_each(|text| game.play_text(text).unwrap());
    game
}

/// White is to move, with six men against two.
fn rout() -> Game {
    after(
        "W:Wa1,c1,e1,g1,h2,e3:Bb8,h8",
        "a1-b2 b8-a7 b2-a3 a7-b6 c1-b2 h8-g7 e1-d2 g7-h6 g1-f2 b6-a5",
    )
}

fn plies(count: usize) -> impl Fn(&Sight) -> bool {
    move |sight| sight.game.past().count() == count
}

#[test]
fn the_chosen_opponent_is_described_for_the_chosen_game() {
    let mut table = Headless::title();
    table.click_label("Checkers");
    table.activate("7 Fox").assert_says("Fox sets traps.");
    table.click_label("Chapaev");
    table.settle().assert_says("Fox goes for two discs at once.");
}

#[test]
fn a_resignation_that_is_taken_wins_the_game() {
    let mut table = Headless::playing(against_computer(rout(), 5));
    table.click("h2 g3");
    table.wait_until("the offer", says("offers to resign"));
    table.click_label("Take the win");
    assert_eq!(table.settle().game.result(), Some(Outcome::Win(Side::White)));
}

#[test]
fn whoever_plays_on_is_not_asked_again() {
    let mut table = Headless::playing(against_computer(rout(), 5));
    table.click("h2 g3");
    table.wait_until("the offer", says("offers to resign"));
    table.click_label("Play on");
    let sight = table.wait_until("the reply", plies(12));
    table.enter(&sight.game.position().moves()[0].to_string());
    assert!(!says("offers to resign")(&table.wait_until("the next reply", plies(14))));
}

#[test]
fn a_dead_ending_is_drawn_if_the_player_agrees() {
    let moves = "a3-f8 h2-b8 a7-g1 h4-d8 f8-h6 b8-h2 g1-a7 d8-a5 h6-c1 a5-e1";
    let mut table = Headless::playing(against_computer(after("W:WKa3,Ka7:BKh2,Kh4", moves), 9));
    table.click("c1 a3");
    table.wait_until("the offer", says("Bear offers a draw"));
    table.click_label("Accept the draw");
    assert_eq!(table.settle().game.result(), Some(Outcome::Draw));
}

#[test]
fn faces_show_who_came_out_of_the_captures_ahead() {
    for (moves, favoured) in [
        ("c3-d4 f6-e5", None),
        ("c3-d4 f6-e5 d4:f6", None),
        ("c3-d4 f6-e5 d4:f6 g7:e5", None),
        ("c3-d4 b6-a5 a3-b4 a5:c3:e5", Some(Side::Black)),
        ("c3-d4 b6-a5 a3-b4 a5:c3:e5 b2-a3", Some(Side::Black)),
        ("c3-d4 b6-a5 a3-b4 a5:c3:e5 b2-a3 a7-b6", None),
    ] {
        let mut table = Headless::playing(after("", moves));
        table.settle();
        assert_eq!(table.resource::<GameSummary>().favoured, favoured, "{moves}");
    }
}

#[test]
fn only_the_top_level_and_the_analysis_have_tables_built_and_only_near_an_ending() {
    let is_built = |game: Game, level, is_analysed| {
        let game = against_computer(game, level);
        will_be_needed(&game, game.position(), is_analysed)
    };
    assert!(is_built(rout(), 10, false));
    assert!(is_built(rout(), 1, true));
    assert!(!is_built(rout(), 9, false));
    assert!(!is_built(game(CHECKERS, ""), 10, true));
}
