//! The list of saved games: reading it, deleting from it, and making room.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use shashki::app::screens::navigation::Navigate;
use shashki_records::{Deletion, Library};
use tempfile::{TempDir, tempdir};

use crate::export::type_path;
use crate::saves::window;
use crate::support::*;

/// A win at checkers over the Frog, and an unfinished game of corners with a guest.
fn family() -> (Headless, TempDir) {
    let home = tempdir().unwrap();
    let won = as_contest(against_computer(game(CHECKERS, "W:Wc3:Bd4"), 4));
    window(Some(won), home.path()).click("c3 e5");
    let mut table = window(Some(game(corners(), "")), home.path());
    table.click("c3 c4");
    table.click_labels(&["Menu", "My games"]);
    (table, home)
}

#[test]
fn the_list_says_who_won_and_when_and_is_narrowed_by_game_and_by_words() {
    let (mut table, _home) = family();
    let all = table.settle();
    for text in ["2 games.", "Today, ", "White wins", "Not finished"] {
        all.assert_says(text);
    }
    let corners = table.click_labels(&["Corners"]);
    assert!(corners.label("Guest").is_some() && corners.label("Frog, level 4").is_none());
    table.click_labels(&["All", "Player or event"]);
    table.type_text("frog");
    let found = table.settle();
    assert!(found.label("Guest").is_none() && found.label("Frog, level 4").is_some());
}

#[test]
fn a_deleted_game_leaves_the_score_and_continue_and_can_be_brought_back() {
    let (mut table, home) = family();
    let before =
        save_files(home.path()).iter().map(|file| fs::read(file).unwrap()).collect::<Vec<_>>();
    let left = table.click_labels(&["Select to delete…", "White wins", "Delete (1)"]);
    left.assert_says("0 wins");
    table.click_labels(&["Bring back"]).assert_says("1 win");

    table.click_labels(&["Select to delete…", "Select all", "Delete (2)"]);
    assert_eq!(table.click_labels(&["Menu"]).label("Continue"), None);
    table.write(AppExit::Success);
    table.frame();
    let mut table = window(None, home.path());
    table.click_labels(&["My games", "Deleted (2)"]).assert_says("30 days left");
    table.click_labels(&["Select all", "Bring back", "Back"]).assert_says("1 win");
    assert!(save_files(home.path()).iter().map(|file| fs::read(file).unwrap()).eq(before));
    assert_eq!(table.click_labels(&["Menu", "Continue"]).game.past().count(), 1);
}

#[test]
fn only_what_is_listed_is_deleted() {
    let (mut table, home) = family();
    table.click_labels(&["Select to delete…", "Select all", "Corners", "Delete (1)"]);
    assert!(saved_games(&Library::at(home.path()))[0].is_finished());
}

#[test]
fn a_deleted_game_is_kept_for_thirty_days_and_no_longer() {
    const HOUR: i64 = 3_600_000;
    let (_, home) = family();
    let library = Library::at(home.path());
    for (key, hours) in library.keys().iter().zip([30 * 24 - 1, 30 * 24 + 1]) {
        library.delete(key, Deletion(Deletion::now().0 - hours * HOUR)).unwrap();
    }
    let mut table = window(None, home.path());
    table.click_labels(&["My games", "Deleted (1)"]).assert_says("1 day left");
    assert_eq!(library.deleted_keys().len(), 1);
    table.click_labels(&["Select all", "Erase…", "Cancel", "Erase…", "Erase for good"]);
    assert_eq!(library.deleted_keys().len(), 0);
}

#[test]
fn what_another_window_has_played_or_deleted_shows_in_the_list() {
    let (mut table, home) = family();
    let mut other = window(Some(game(chapaev(), "")), home.path());
    other.enter("d1 90 3");
    other.click_labels(&["Menu", "My games", "Select to delete…", "White wins", "Delete (1)"]);
    let listed = table.click_labels(&["Menu", "My games"]);
    for text in ["2 games.", "1 flick", "Deleted (1)"] {
        listed.assert_says(text);
    }
}

#[test]
fn a_position_is_found_among_the_players_own_games() {
    let (mut table, _home) = family();
    table.click_labels(&["Corners"]);
    table.write(Navigate::Study(Box::new(corners().start())));
    let found = table.click_labels(&["Search", "Your games with this position: 1 of 2"]);
    assert!(found.label("1 game.").is_some() && found.label("Guest").is_some());
}

#[test]
fn a_full_storage_leads_to_a_backup_and_to_deleting_and_the_game_is_then_saved() {
    let (storage, folder) = (Arc::new(MemoryStorage::default()), tempdir().unwrap());
    let won = against_computer(game(CHECKERS, "W:Wc3:Bd4"), 4);
    Headless::new(app_with_storage(Some(won), Some(storage.clone()))).click("c3 e5");
    let mut table =
        Headless::new(app_with_storage(Some(game(corners(), "")), Some(storage.clone())));
    table.settle();
    storage.is_full.store(true, Ordering::SeqCst);
    table.click("c3 c4").assert_says("The storage is full");
    table.click_label("Back up…");
    type_path(&mut table, &folder.path().join("all.zip")).assert_says("has 2 games");
    table.click_labels(&["Close"]);
    table.click("f6 f5").assert_says("delete some of My games");

    table.click_labels(&["Menu", "My games", "Select to delete…", "White wins", "Delete (1)"]);
    table.click_labels(&["Erase for good"]).assert_says("1 game.");
    let [saved] = &saved_games(&Library(storage))[..] else { panic!("not one save") };
    assert_eq!(saved.past().count(), 2);
}
