//! A file as a collection: changing its games, finding them, and working them as puzzles.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use encoding_rs::IBM866;
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::game_list::GameList;
use shashki::app::screens::tutor::Tutor;
use shashki_learn::{Credit, Idea, Subject};
use shashki_records::Reader;

use crate::export::{save_as, type_path};
use crate::files::paste;
use crate::saves::window;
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
    let folder = tempfile::tempdir().unwrap();
    let mut table = window(None, folder.path());
    let file = folder.path().join("club.pdn");
    fs::write(&file, dos(&GAMES.concat())).unwrap();
    table.write(FileRequest::Open(file.clone(), default()));
    table.wait_until("the list", says("4 games."));
    (table, file, folder)
}

fn numbers(table: &mut Headless) -> Vec<usize> {
    table.settle();
    table.resource::<GameList>().shown.iter().map(|place| place + 1).collect()
}

#[test]
fn the_list_sorts_filters_totals_and_previews() {
    let (mut table, ..) = club();
    assert_eq!(table.click_labels(&["3.  Абрамов – Соков"]).pieces.len(), 24);
    table.settle().assert_says("1. c3-d4 b6-a5");
    assert!(table.settle().piece_on("a5").is_some());
    for (label, expected) in
        [("White ↕", [3, 2, 1, 4]), ("White ↓", [4, 1, 2, 3]), ("Length ↕", [3, 1, 2, 4])]
    {
        table.click_label(label);
        assert_eq!(numbers(&mut table), expected);
    }
    table.click_labels(&["No. ↕", "Player or event"]);
    table.type_text("соков");
    table.settle().assert_says("Соков: 2½ of 3");
    table.click_labels(&["As Black"]).assert_says("Соков: 1½ of 2");
    table.click_labels(&["Drawn"]);
    assert_eq!(numbers(&mut table), [2]);
    table.click_labels(&["Any colour", "Any result", "Years"]);
    for (typed, expected) in [("193", &[1][..]), ("8-1947", &[1, 2, 3])] {
        table.type_text(typed);
        assert_eq!(numbers(&mut table), expected);
    }
}

#[test]
fn a_position_gives_its_games_and_their_moves_and_the_next_game_is_a_key_away() {
    let (mut table, ..) = club();
    table.click_labels(&["1.  Соков – Блиндер", "Open", "Search"]).assert_says("4 of 4");
    assert!(table.settle().label("33%").is_some());
    table.keys(&[KeyCode::End]);
    assert!(table.settle().label("25%").is_some());
    table.click_labels(&["Games with this position: 3 of 4"]);
    assert_eq!(numbers(&mut table), [1, 2, 4]);
    assert_eq!(table.click_labels(&["2.  Блиндер – Соков", "Open"]).game.past().count(), 3);
    table.keys(&[KeyCode::BracketRight]);
    table.settle().assert_says("Яковлев – Абрамов");
}

#[test]
fn a_game_is_replaced_added_and_deleted_and_the_others_keep_their_bytes() {
    let (mut table, file, _folder) = club();
    table.click_labels(&["2.  Блиндер – Соков", "Open", "g5-h4", "!", "File", "Save in club.pdn"]);
    let replaced = fs::read(&file).unwrap();
    assert!(
        replaced.starts_with(&dos(GAMES[0]))
            && replaced.ends_with(&dos(&format!("g5-h4! 1/2-1/2\r\n\r\n{}", GAMES[2..].concat())))
    );

    table.click_labels(&["New"]);
    fill(&mut table, KeyCode::KeyI, &["Новиков"]);
    type_sheet(&mut table, "ab4");
    table.click_labels(&["File", "Add to club.pdn"]).assert_says("Added to club.pdn");
    type_sheet(&mut table, "ba5");
    table.click_labels(&["Save in club.pdn", "Games"]).assert_says("5 games.");
    let added = fs::read(&file).unwrap();
    assert!(added.starts_with(&replaced) && added.ends_with(b"1. a3-b4 b6-a5 *\r\n"));

    table.click_labels(&["1.  Соков – Блиндер", "Delete…", "Delete"]).assert_says("4 games.");
    assert_eq!(fs::read(&file).unwrap(), added[dos(GAMES[0]).len()..]);
}

#[test]
fn a_file_that_another_program_has_changed_is_left_alone() {
    let (mut table, file, _folder) = club();
    table.click_labels(&["2.  Блиндер – Соков", "Open", "g5-h4", "!", "File"]);
    let changed = dos(&GAMES[1..].concat());
    fs::write(&file, &changed).unwrap();
    table.click_labels(&["Save in club.pdn"]).assert_says("Another program has changed it");
    assert_eq!(fs::read(&file).unwrap(), changed);
}

#[test]
fn a_name_that_the_encoding_lacks_brings_an_offer_of_a_copy_in_utf8() {
    let (mut table, file, folder) = club();
    table.click_labels(&["Menu", "Study"]);
    fill(&mut table, KeyCode::KeyI, &["Işık"]);
    table.click_labels(&["File", "Add to club.pdn"]).assert_says("IBM866, which has no “ş”");
    table.click_label("Save a copy…");
    type_path(&mut table, &file).assert_says("a name of its own");
    table.click_label("Save a copy…");
    let copy = folder.path().join("copy.pdn");
    type_path(&mut table, &copy);
    table.click_labels(&["Games"]).assert_says("5.  Işık");
    assert_eq!(fs::read(&file).unwrap(), dos(&GAMES.concat()));
    assert!(fs::read_to_string(&copy).unwrap().starts_with(&GAMES.concat()));
}

#[test]
fn a_write_protected_collection_is_refused_and_a_copy_is_offered() {
    let (mut table, file, folder) = club();
    write_protect(&file);
    table
        .click_labels(&["1.  Соков – Блиндер", "Delete…", "Delete"])
        .assert_says("write-protected");
    table.click_label("Save a copy…");
    let copy = folder.path().join("copy.pdn");
    type_path(&mut table, &copy).assert_says("3 games.");
    assert_eq!(fs::read(&copy).unwrap(), dos(&GAMES[1..].concat()));

    table.click_labels(&["Menu", "Study"]);
    for answer in ["Replace the file", "Add to the file"] {
        save_as(&mut table, &file);
        table.click_labels(&[answer]).assert_says("write-protected");
        table.click_labels(&["Cancel"]);
    }
    assert_eq!(fs::read(&file).unwrap(), dos(&GAMES.concat()));
}

#[test]
fn a_guessed_encoding_is_named_with_the_way_to_change_it() {
    const GUESS: &str = "guessed to be IBM866";
    let (mut table, file, _folder) = club();
    table.settle().assert_says(GUESS);
    table.click_labels(&["1.  Соков – Блиндер", "Open", "File"]).assert_says(GUESS);
    let chosen = table.click_labels(&["Games", "Change…", "Cyrillic, DOS", "Close"]);
    assert!(says("Соков")(&chosen) && !says(GUESS)(&chosen));
    for text in [GAMES[0], "Белые: пр. c1, e3; Чёрные: пр. h6. Ход чёрных"]
    {
        fs::write(&file, dos(text)).unwrap();
        table.write(FileRequest::Open(file.clone(), default()));
        table.settle().assert_says("guessed to be IBM866. The File tab");
    }
}

#[test]
fn deleting_and_replacing_are_undone_byte_for_byte_and_kept_for_later() {
    const UNDO: &str = "Undo the change to the file";
    let (mut table, file, folder) = club();
    table.click_labels(&["1.  Соков – Блиндер", "Delete…", "Delete"]);
    table.click_labels(&[
        "1.  Блиндер – Соков",
        "Open",
        "g5-h4",
        "!",
        "File",
        "Save in club.pdn",
        UNDO,
    ]);
    assert_eq!(fs::read(&file).unwrap(), dos(&GAMES[1..].concat()));
    assert_eq!(table.click_labels(&["Games", UNDO]).label(UNDO), None);
    assert_eq!(fs::read(&file).unwrap(), dos(&GAMES.concat()));

    let mut table = window(None, folder.path());
    let kept = table.click_labels(&["My games", "Deleted (2)", "Select all", "Bring back", "Back"]);
    assert!(kept.label("3 games.").is_some() && kept.label("White wins").is_some());
}

#[test]
fn notes_on_a_files_game_are_there_whenever_it_is_opened_again() {
    let is_noted = |sight: Sight| says("g5-h4!")(&sight);
    let (mut table, file, folder) = club();
    table.click_labels(&["2.  Блиндер – Соков", "Open", "g5-h4", "!"]);
    for (key, expected) in [(KeyCode::BracketRight, false), (KeyCode::BracketLeft, true)] {
        table.keys(&[key]);
        assert_eq!(is_noted(table.settle()), expected);
    }
    let mut table = window(None, folder.path());
    table.write(FileRequest::Open(file.clone(), default()));
    assert!(is_noted(table.click_labels(&["2.  Блиндер – Соков", "Open"])));

    // What is added after a save to the file is found again too.
    table.click_labels(&["File", "Save in club.pdn", "Notes", "g3-f4", "??"]);
    table.click_labels(&["Games", "2.  Блиндер – Соков", "Open"]).assert_says("g3-f4??");
    assert_eq!(save_files(folder.path()).len(), 1);
}

#[test]
fn the_collection_stays_open_through_a_save_a_paste_and_my_games() {
    let (mut table, _, folder) = club();
    table.click_labels(&["2.  Блиндер – Соков", "Open"]);
    save_as(&mut table, &folder.path().join("one.pdn"));
    table.keys(&[KeyCode::BracketRight]);
    table.settle().assert_says("Абрамов – Соков");
    paste(&mut table, "[White \"Anna\"] 1. c3-d4 *", "Anna");
    table.click_labels(&["Games"]).assert_says("4 games.");
    table.click_labels(&["Menu", "My games", "Back to club.pdn"]).assert_says("4 games.");
}

#[test]
fn picks_outlast_the_window_and_a_search_prints_its_position() {
    let (mut table, file, folder) = club();
    table.click_labels(&["2.  Блиндер – Соков", "Open", "c3-d4", "Print", "Add position"]);
    let sought = table.settle().position();

    let mut table = window(None, folder.path());
    let starts = |name: &str, table: &mut Headless| {
        type_path(table, &folder.path().join(name));
        let games = Reader::open(&folder.path().join(name), default()).unwrap();
        Vec::from_iter(games.map(|record| record.unwrap().game.unwrap().start().to_string()))
    };
    table.click_labels(&["Study", "Print", "Save PDF (1)…"]);
    assert_eq!(starts("picked.pdn", &mut table), [sought.as_str()]);
    table.write(FileRequest::Open(file, default()));
    table.click_labels(&["2.  Блиндер – Соков", "Open", "c3-d4", "Search"]);
    table.click_labels(&["Games with this position: 3 of 4", "Hand-out as PDF…"]);
    assert_eq!(starts("listed.pdn", &mut table), [sought.as_str(); 3]);
}

#[test]
fn a_study_that_is_saved_begins_a_collection() {
    let (mut table, folder) = (study(), tempfile::tempdir().unwrap());
    type_sheet(&mut table, "cd4");
    save_as(&mut table, &folder.path().join("new.pdn"));
    table.click_labels(&["New", "File", "Add to new.pdn", "Games"]).assert_says("2 games.");
}

#[test]
fn a_file_of_problems_is_worked_as_puzzles() {
    let problems = "[FEN \"W:Wg3,h4:Bb6,d2,e3,e7\"] {Give one away.} 1. gf4 eg5 2. he1 1-0\n1. cd4 *\n[FEN \"B:Wc3:Bh8\"] 1... hg7 *";
    let mut table = Headless::title();
    paste(&mut table, problems, "3 games.");
    table.click_labels(&["Solve as puzzles"]).assert_says("1 of 2");
    assert!(!says("Give one away")(&table.settle()));
    table.click("h4 g5").assert_says("another move here");
    table.click("g3 f4");
    table.click("h4 e1").assert_says("Solved! Give one away.");
    table.click_labels(&["Copy position"]).assert_says("position is");
    table.click_labels(&["Next puzzle"]).assert_says("Black to move");
    table.click_labels(&["Next puzzle"]).assert_says("3 games.");
}

#[test]
fn our_puzzles_are_chosen_by_theme_and_grade() {
    let mut table = Headless::title();
    let sight = table.click_labels(&["Puzzles", "Theme, grade…", "3★"]);
    let theme = sight.controls.iter().find(|control| control.name.starts_with("The fork")).unwrap();
    table.activate(&theme.name);
    table.click_labels(&["Start"]);
    for _ in 0..3 {
        let tutor = table.resource::<Tutor>();
        assert_eq!(tutor.course.subject, Subject::Puzzle { grade: Some(3) });
        assert!(
            matches!(&tutor.task().credit, Some(Credit::Puzzle { ideas, .. }) if ideas.contains(&Idea::Fork))
        );
        table.click_labels(&["Next puzzle"]);
    }
}
