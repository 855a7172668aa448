//! While the storage is stalled, frames go on and nothing is shown that a crash could lose.

use std::sync::Arc;

use bevy::prelude::*;
use shashki::app::screens::navigation::Navigate;
use shashki::board::Side;
use shashki::game::TimeControl;
use shashki::record::Library;

use crate::support::*;

fn timed_game(storage: &Arc<MemoryStorage>) -> Headless {
    let mut start = game(CHECKERS, "");
    start.clock = Some(TimeControl::WholeGame { base: 600, increment: 0 }.into());
    Headless::new(app_with_storage(Some(start), Some(storage.clone())))
}

/// A frame that touched the stalled storage would never end.
#[test]
fn a_move_is_shown_only_once_it_is_stored_and_no_frame_waits() {
    let storage = Arc::new(MemoryStorage::default());
    let mut table = timed_game(&storage);
    table.settle();
    let stall = storage.stall.write().unwrap();
    table.enter("c3-d4");
    table.enter("f6-g5");
    table.keys(&[KeyCode::KeyM]);
    let waiting = table.wait_until("the wait to be told", |sight| sight.label("Saving…").is_some());
    assert!(waiting.game.past().count() == 0 && waiting.piece_on("c3").is_some());
    let later = (0..50).map(|_| table.frame()).last().unwrap();
    assert_eq!(later.game.time_left(Side::White), waiting.game.time_left(Side::White));

    drop(stall);
    let sight = table.wait_until("both moves", |sight| sight.game.past().count() == 2);
    let crashed = Library(Arc::new(storage.snapshot()));
    assert_eq!(saved_games(&crashed)[0].position(), sight.game.position());
}

#[test]
fn clocks_browsing_and_screens_go_on_while_the_storage_is_stalled() {
    let storage = Arc::new(MemoryStorage::default());
    let mut table = timed_game(&storage);
    let before = table.click("c3 d4").game.time_left(Side::Black).unwrap();
    let stall = storage.stall.write().unwrap();
    let after = (0..50).map(|_| table.frame()).last().unwrap().game.time_left(Side::Black).unwrap();
    assert_eq!((before - after).as_secs_f32().round(), 5.0);
    table.keys(&[KeyCode::Comma]);
    table.wait_until("the start", |sight| sight.piece_on("c3").is_some());
    table.write(Navigate::SavedGames);
    table.wait_until("the list", |sight| sight.label("My games").is_some());
    drop(stall);
    table.settle().assert_says("Person – Person");
}
