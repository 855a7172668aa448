//! The counted draws, as the computer and old saves see them.

use shashki_records::{restore, saved_text};
use shashki_rules::board::{Outcome, Reason};

use crate::{commands, result};

const TO_THE_TRAP: &str = "g1-e3 h4-d8 e3-g1 d8-h4 g1-c5 h4-g3 c5-g1 g3-h2 a7-b8 h2-g3";

#[test]
fn the_computer_knows_that_five_moves_need_only_reach_a_winning_position() {
    let before_the_last = TO_THE_TRAP.rsplit_once(' ').unwrap().0;
    let verdict = |moves| {
        commands::json(&format!("best russian --position W:WKg1,Ka7:BKh4 {moves}"))["verdict"]
            .clone()
    };
    assert_eq!([TO_THE_TRAP, before_the_last].map(verdict), ["win", "loss"]);
}

#[test]
fn a_save_that_was_drawn_by_the_bare_count_keeps_its_result() {
    let save = format!(
        "[Result \"1/2-1/2\"][GameType \"25\"][FEN \"W:WKg1,Ka7:BKh4\"][ShashkiFormat \"1\"]\
         [Mode \"play\"][Seed \"1\"][Cursor \"10\"] {TO_THE_TRAP} 1/2-1/2"
    );
    let game = restore(save.as_bytes()).unwrap();
    for game in [restore(saved_text(&game).as_bytes()).unwrap(), game] {
        assert!(game.is_finished());
        assert_eq!(result(game.ending()), Some((Outcome::Draw, Reason::BalanceUnchanged)));
    }
}
