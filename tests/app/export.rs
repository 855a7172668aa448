//! Saving to a file of the player's, and what becomes of a pasted game.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use shashki::app::base::Dialog;
use shashki::app::screens::navigation::Navigate;
use shashki_game::TimeControl;
use shashki_records::count_games;
use shashki_rules::board::Side;

use crate::files::paste;
use crate::saves::window;
use crate::support::*;

pub fn type_path(table: &mut Headless, file: &Path) -> Sight {
    table.wait_until("the field", |sight| says("type the file's path")(sight));
    table.frame();
    table.chord(KeyCode::KeyA, "a");
    table.type_text(file.to_str().unwrap());
    table.frame();
    table.keys(&[KeyCode::Enter]);
    table.settle()
}

/// Presses Ctrl+S, and types the path.
pub fn save_as(table: &mut Headless, file: &Path) -> Sight {
    table.chord(KeyCode::KeyS, "s");
    type_path(table, file)
}

#[test]
fn a_file_of_games_is_added_to_or_replaced_only_as_the_player_decides() {
    let folder = tempfile::tempdir().unwrap();
    let (file, club) =
        (folder.path().join("club.pdn"), "[Event \"Club\"]\n1. a3-b4 1-0\n".repeat(56));
    fs::write(&file, &club).unwrap();
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.click("c3 d4");
    let mut decide = |question, decision| {
        save_as(&mut table, &file).assert_says(question);
        table.click_label(decision);
        table.settle();
        fs::read_to_string(&file).unwrap()
    };
    assert_eq!(decide("club.pdn holds 56 games", "Cancel"), club);
    let added = decide("holds 56 games", "Add to the file");
    assert!(added.starts_with(&club) && added.ends_with("1. c3-d4 *\n"), "{added}");
    assert_eq!(count_games(decide("holds 57 games", "Replace the file").as_bytes()), 1);
}

#[test]
fn the_game_that_is_written_is_the_one_that_was_on_the_table_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.pdn");
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.click("c3 d4");
    table.chord(KeyCode::KeyS, "s");
    table.frame();
    table.write(Navigate::Start);
    type_path(&mut table, &file);
    assert!(fs::read_to_string(file).unwrap().ends_with("1. c3-d4 *\n"));
}

#[test]
fn the_clock_stops_under_the_systems_file_dialog() {
    let mut start = game(CHECKERS, "");
    start.clock = Some(TimeControl::WholeGame { base: 60, increment: 0 }.into());
    let mut table = Headless::playing(start);
    table.app.insert_resource(Dialog::SystemFiles);
    let left = table.settle().game.time_left(Side::White);
    table.set_frame_rate(0.01);
    assert_eq!(table.frame().game.time_left(Side::White), left);
}

#[test]
fn a_pasted_game_is_kept_and_one_from_a_file_is_not() {
    const GAME: &str = "[White \"Anna\"] [Black \"Boris\"] 1. c3-d4 f6-g5 1-0";
    let home = tempfile::tempdir().unwrap();
    let path_buf = home.path().join("own.pdn");
    fs::write(&path_buf, GAME).unwrap();
    let mut table = window(None, home.path());
    table.send(FileDragAndDrop::DroppedFile { window: table.window, path_buf });
    table.settle().assert_says("Anna");
    assert!(save_files(home.path()).is_empty());
    paste(&mut table, GAME, "Anna");
    let mut next_run = window(None, home.path());
    next_run.click_label("My games");
    next_run.click_label("Boris");
    assert_eq!(next_run.settle().game.future().count(), 2);
}

#[test]
fn the_list_shows_the_board_of_its_own_games() {
    let mut table = Headless::playing(game(chapaev(), ""));
    let games = "[GameType \"20\"] 1. 32-28 *\n[GameType \"20\"] 1. 31-27 *";
    let sight = paste(&mut table, games, "2 games.");
    assert_eq!((sight.projection.grid.size, sight.pieces.len()), (10, 40));
    sight.assert_scene_equals_position();
}
