//! Backing up and restoring from the settings.

use std::fs;
use std::path::Path;

use shashki::app::base::settings::Set;
use tempfile::tempdir;

use crate::export::type_path;
use crate::saves::window;
use crate::support::*;

fn restore(table: &mut Headless, file: &Path) -> Sight {
    table.click_labels(&["Settings", "Your data", "Restore a backup…"]);
    type_path(table, file)
}

#[test]
fn a_backup_moves_a_family_to_another_machine() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(old.path().join("progress.toml"), include_str!("../data/progress-2.toml")).unwrap();
    let mut table = window(Some(against_computer(game(CHECKERS, ""), 2)), old.path());
    table.settings().set = Set::Club;
    let sams = table.click("c3 d4").position();
    table.click_labels(&[
        "Menu",
        "Study",
        "Print",
        "Add position",
        "Menu",
        "Settings",
        "Your data",
        "Back up…",
    ]);
    type_path(&mut table, &old.path().join("family")).assert_says("has 1 game and 2 players");

    let (mut table, file) = (window(None, new.path()), old.path().join("family.zip"));
    restore(&mut table, &file).assert_says("Restored 1 game and 2 players");
    assert!(table.click_labels(&["Close"]).label("Sam").is_some());
    assert_eq!(
        (table.click_labels(&["Continue"]).position(), table.settings().set),
        (sams, Set::Club)
    );
    table.click_labels(&["Menu", "Study", "Print"]).assert_says("Save PDF (1)");
    table.click_label("Menu");
    restore(&mut table, &file).assert_says("Restored 0 games and 0 players");
}

#[test]
fn a_file_that_is_no_backup_is_refused_with_the_cause() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games.zip"), "1. c3-d4 *").unwrap();
    let mut table = window(None, home.path());
    restore(&mut table, &home.path().join("games.zip"))
        .assert_says("Nothing has been restored. It is not a zip");
}

#[test]
fn a_friends_game_without_its_key_can_be_looked_through_and_not_continued() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join("games/friend-1.pdn"), include_str!("../data/games/friend-1.pdn"))
        .unwrap();
    let mut table = window(None, home.path());
    assert_eq!(table.settle().label("Continue"), None);
    table.click_labels(&["My games", "Anna"]).assert_says("begun on another machine");
}
