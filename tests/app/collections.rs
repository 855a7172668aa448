//! A file as a collection: changing its games, finding them, and working them as puzzles.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use encoding_rs::IBM866;
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::game_list::GameList;
use shashki::app::screens::tutor::{Course, Tutor};
use shashki::learn::Theme;

use crate::export::save_as;
use crate::files::paste;
use crate::study::{fill, study, type_sheet};
use crate::support::*;

const GAMES: [&str; 4] = [
    "[White \"Соков\"] [Black \"Блиндер\"] [Date \"1938.??.??\"] 1.cd4 fg5 2.gf4 1-0\r\n\r\n",
    "[White \"Блиндер\"] [Black \"Соков\"] [Date \"1947.??.??\"] 1.gf4 fg5 2.cd4 gh4 1/2-1/2\r\n\r\n",
    "[White \"Абрамов\"] [Black \"Соков\"] [Date \"1947.??.??\"] 1.cd4 ba5 0-1\r\n\r\n",
    "[White \"Яковлев\"] [Black \"Абрамов\"] [Date \"1950.??.??\"] 1.cd4 fg5 2.gf4 gh4 0-1\r\n",
];

fn dos(text: &str) -> Vec<u8> {
    IBM866.encode(text).0.into_owned()
}

fn club() -> (Headless, PathBuf, tempfile::TempDir) {
    let (mut table, folder) = (Headless::title(), tempfile::tempdir().unwrap());
    let file = folder.path().join("club.pdn");
    fs::write(&file, dos(&GAMES.concat())).unwrap();
    table.write(FileRequest::Open(file.clone(), default()));
    table.wait_until("the list", says("4 games."));
    (table, file, folder)
}

fn press(table: &mut Headless, labels: &[&str]) -> Sight {
    labels.iter().for_each(|label| table.click_label(label));
    table.settle()
}

fn numbers(table: &mut Headless) -> Vec<usize> {
    table.settle();
    table.resource::<GameList>().shown.iter().map(|place| place + 1).collect()
}

#[test]
fn the_list_sorts_filters_totals_and_previews() {
    let (mut table, ..) = club();
    assert_eq!(press(&mut table, &["3.  Абрамов – Соков"]).pieces.len(), 24);
    table.settle().assert_says("1. c3-d4 b6-a5");
    assert!(table.settle().piece_on("a5").is_some());
    for (label, expected) in
        [("White ↕", [3, 2, 1, 4]), ("White ↓", [4, 1, 2, 3]), ("Length ↕", [3, 1, 2, 4])]
    {
        table.click_label(label);
        assert_eq!(numbers(&mut table), expected);
    }
    press(&mut table, &["No. ↕", "Player or event"]);
    table.type_text("соков");
    table.settle().assert_says("Соков: 2½ of 3");
    press(&mut table, &["As Black"]).assert_says("Соков: 1½ of 2");
    press(&mut table, &["Drawn"]);
    assert_eq!(numbers(&mut table), [2]);
    press(&mut table, &["Any colour", "Any result", "Years"]);
    for (typed, expected) in [("193", &[1][..]), ("8-1947", &[1, 2, 3])] {
        table.type_text(typed);
        assert_eq!(numbers(&mut table), expected);
    }
}

#[test]
fn a_position_gives_its_games_and_their_moves_and_the_next_game_is_a_key_away() {
    let (mut table, ..) = club();
    press(&mut table, &["1.  Соков – Блиндер", "Open", "Search"]).assert_says("4 of 4");
    assert!(table.settle().label("33%").is_some());
    table.keys(&[KeyCode::End]);
    assert!(table.settle().label("25%").is_some());
    press(&mut table, &["Games with this position: 3 of 4"]);
    assert_eq!(numbers(&mut table), [1, 2, 4]);
    assert_eq!(press(&mut table, &["2.  Блиндер – Соков", "Open"]).game.past().count(), 3);
    table.keys(&[KeyCode::BracketRight]);
    table.settle().assert_says("Яковлев – Абрамов");
}

#[test]
fn a_game_is_replaced_added_and_deleted_and_the_others_keep_their_bytes() {
    let (mut table, file, _folder) = club();
    press(&mut table, &["2.  Блиндер – Соков", "Open", "g5-h4", "!", "File", "Save in club.pdn"]);
    let replaced = fs::read(&file).unwrap();
    assert!(
        replaced.starts_with(&dos(GAMES[0]))
            && replaced.ends_with(&dos(&format!("g5-h4! 1/2-1/2\r\n\r\n{}", GAMES[2..].concat())))
    );

    press(&mut table, &["New"]);
    fill(&mut table, KeyCode::KeyI, &["Новиков"]);
    type_sheet(&mut table, "ab4");
    press(&mut table, &["File", "Add to club.pdn"]).assert_says("Added to club.pdn");
    type_sheet(&mut table, "ba5");
    press(&mut table, &["Save in club.pdn", "Games"]).assert_says("5 games.");
    let added = fs::read(&file).unwrap();
    assert!(added.starts_with(&replaced) && added.ends_with(b"1. a3-b4 b6-a5 *\r\n"));

    press(&mut table, &["1.  Соков – Блиндер", "Delete…", "Delete"]).assert_says("4 games.");
    assert_eq!(fs::read(&file).unwrap(), added[dos(GAMES[0]).len()..]);
}

#[test]
fn a_file_that_another_program_has_changed_is_left_alone() {
    let (mut table, file, _folder) = club();
    press(&mut table, &["2.  Блиндер – Соков", "Open", "g5-h4", "!", "File"]);
    let changed = dos(&GAMES[1..].concat());
    fs::write(&file, &changed).unwrap();
    press(&mut table, &["Save in club.pdn"]).assert_says("Another program has changed it");
    assert_eq!(fs::read(&file).unwrap(), changed);
}

#[test]
fn a_name_that_the_encoding_lacks_brings_an_offer_of_utf8() {
    let (mut table, file, _folder) = club();
    press(&mut table, &["Menu", "Study"]);
    fill(&mut table, KeyCode::KeyI, &["Işık"]);
    press(&mut table, &["File", "Add to club.pdn"]).assert_says("IBM866, which has no “ş”");
    assert_eq!(fs::read(&file).unwrap(), dos(&GAMES.concat()));
    press(&mut table, &["Save as UTF-8", "Games"]).assert_says("5.  Işık");
    assert!(fs::read_to_string(&file).unwrap().starts_with(&GAMES.concat()));
}

#[test]
fn a_study_that_is_saved_begins_a_collection() {
    let (mut table, folder) = (study(), tempfile::tempdir().unwrap());
    type_sheet(&mut table, "cd4");
    save_as(&mut table, &folder.path().join("new.pdn"));
    press(&mut table, &["New", "File", "Add to new.pdn", "Games"]).assert_says("2 games.");
}

#[test]
fn a_file_of_problems_is_worked_as_puzzles() {
    let problems = "[FEN \"W:Wg3,h4:Bb6,d2,e3,e7\"] 1. gf4 eg5 2. he1 1-0\n1. cd4 *\n[FEN \"B:Wc3:Bh8\"] 1... hg7 *";
    let mut table = Headless::title();
    paste(&mut table, problems, "3 games.");
    press(&mut table, &["Solve as puzzles"]).assert_says("1 of 2");
    table.click("h4 g5").assert_says("another move here");
    table.click("g3 f4");
    table.click("h4 e1").assert_says("Solved!");
    press(&mut table, &["Copy position"]).assert_says("position is");
    press(&mut table, &["Next puzzle"]).assert_says("Black to move");
    press(&mut table, &["Next puzzle"]).assert_says("3 games.");
}

#[test]
fn our_puzzles_are_chosen_by_theme_and_grade() {
    let mut table = Headless::title();
    let sight = press(&mut table, &["Puzzles", "Theme, grade…", "3★"]);
    let theme = sight.labels.iter().find(|label| label.text.starts_with("a run to")).unwrap();
    press(&mut table, &[&theme.text, "Start"]);
    for _ in 0..3 {
        let Course::Puzzle(puzzle) = table.resource::<Tutor>().course else { panic!() };
        assert!(puzzle.grade() == 3 && puzzle.themes.contains(&Theme::Breakthrough));
        press(&mut table, &["Next puzzle"]);
    }
}
