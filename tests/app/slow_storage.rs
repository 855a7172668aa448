//! While the storage is stalled, frames go on and nothing is shown that a crash could lose.

use std::sync::Arc;

use bevy::prelude::*;
use shashki::app::base::{ChangeRoster, JobQueue, Work};
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::Request;
use shashki_game::{Edit, NodeId, TimeControl};
use shashki_learn::RosterChange;
use shashki_records::Library;
use shashki_records::storage::Storage;
use shashki_rules::board::Side;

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
    table.settle().assert_says("Guest");
}

/// On Cmd+Q no frame follows. Bevy only clears the world, and the process then ends.
#[test]
fn queued_writes_reach_the_storage_when_the_world_is_cleared() {
    let storage = Arc::new(MemoryStorage::default());
    let mut table = Headless::new(app_with_storage(None, Some(storage.clone())));
    table.click_labels(&["Study"]);
    let stall = storage.stall.write().unwrap();
    for comment in ["first", "second", "last"] {
        table.write(Request::Annotate(Edit::Comment(NodeId::START, comment.to_owned())));
        table.write(ChangeRoster(RosterChange::Rename(default(), comment.to_owned())));
        table.frame();
    }
    drop(stall);
    table.app.world_mut().clear_all();
    let left = Arc::new(storage.snapshot());
    assert_eq!(saved_games(&Library(left.clone()))[0].tree.notes(NodeId::START).comment, "last");
    assert!(String::from_utf8(left.read("progress.toml").unwrap()).unwrap().contains("\"last\""));
}

struct Divide(u32);

impl Work for Divide {
    type Output = u32;

    async fn run(self) -> u32 {
        12 / self.0
    }
}

#[test]
fn a_job_that_panics_is_reported_and_the_next_one_runs() {
    let mut table = Headless::title();
    let mut queue = JobQueue::from_world(table.app.world_mut());
    [3, 0, 4].into_iter().for_each(|divisor| queue.push(Divide(divisor)));
    queue.finish();
    assert_eq!((queue.take_outputs(), queue.is_idle()), (vec![4, 3], true));
    table.settle().assert_says("after an error (attempt to divide by zero)");
}
