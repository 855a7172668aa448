//! Games survive the compact form in which they are sent to a worker.

use std::fmt::Debug;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use shashki_rules::board::{BySide, Side};
use shashki_rules::checkers::Variety;
use shashki_rules::{chapaev, corners};

use crate::{Game, Level, Player, Purpose, Rules, Step, TimeControl};

/// The debug form shows every field, the private ones too.
#[track_caller]
fn assert_round_trip<T: Debug + Serialize + DeserializeOwned>(value: &T) {
    let copy: T = postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap();
    assert_eq!(format!("{copy:?}"), format!("{value:?}"));
}

#[test]
fn a_game_of_each_kind_round_trips_through_postcard() {
    for rules in [
        Rules::Checkers(Variety::Russian),
        Rules::Checkers(Variety::Canadian),
        Rules::Chapaev(chapaev::Rules::default()),
        Rules::Corners(corners::Rules::default()),
        Rules::Corners(corners::Rules::halma()),
    ] {
        let players = BySide { white: Player::Person, black: Player::Computer(Level::STRONGEST) };
        let mut game = Game::new(rules.start(), players, 7);
        game.clock = Some(TimeControl::WholeGame { base: 300, increment: 3 }.into());
        game.tags.set("Event", "A friendly match");
        for _ in 0..6 {
            let intent = game.position().random_intent(&mut game.rng(Purpose::RandomMove)).unwrap();
            assert_round_trip(&intent);
            game.spend(Duration::from_millis(1500));
            game.carry_out(intent).unwrap();
        }
        game.tree.notes_mut(game.head()).add_comment("A comment");
        game.play(Step::Resign(Side::White)).unwrap();
        assert_round_trip(&game);
        assert_round_trip(&rules);
        assert_round_trip(&rules.kind());
    }
}
