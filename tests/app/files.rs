//! Opening games and positions, stepping through them, and the editor.

use std::fs;

use bevy::prelude::*;
use bevy_egui::egui::accesskit;
use shashki::app::screens::files::FileRequest;
use shashki_game::{Player, Role, Style};

use crate::support::*;

pub const ANNOTATED: &str = include_str!("../data/games/annotated.pdn");

pub fn paste(table: &mut Headless, text: &str, awaited: &str) -> Sight {
    table.app.world_mut().write_message(FileRequest::Read(text.to_owned()));
    let says = |sight: &Sight| sight.labels.iter().any(|label| label.text.contains(awaited));
    table.wait_until(awaited, |sight| sight.is_settled && says(sight))
}

fn lesson() -> Headless {
    let mut table = Headless::title();
    paste(&mut table, ANNOTATED, "2 games.");
    table.click_label("1.  Белых, \"Стриж\" – Чернов");
    table.click_label("Open");
    table.settle().assert_says("A short lesson in what a king can do.");
    table
}

#[test]
fn a_dropped_file_gives_a_list_that_can_be_searched() {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("club.pdn");
    fs::write(
        &path_buf,
        encoding_rs::IBM866.encode(&format!("{ANNOTATED}[Event \"x\"] 1. c3-h8 *")).0,
    )
    .unwrap();
    let mut table = Headless::title();
    table.send(FileDragAndDrop::DroppedFile { window: table.window, path_buf });
    table
        .wait_until("the list", |sight| sight.label("club.pdn").is_some())
        .assert_says("Game 3, line");
    table.click_label("Player or event");
    table.settle();
    table.type_text("клубе ЧЕРНОВ");
    let sight = table.settle();
    sight.assert_says("Found 1 of 3");
    assert!(sight.label("2.  Composer – ?").is_none());
    table.chord(KeyCode::KeyO, "o");
    let sight = table.settle();
    sight.assert_says("type the file's path");
    sight.assert_says("Found 1 of 3");
}

#[test]
fn the_opening_is_named_under_the_moves() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    assert!(table.click("c3 d4 b6 a5").label("Opening: Stake").is_none());
    assert!(table.click("d4 c5").label("Opening: Stake").is_some());
}

#[test]
fn keys_buttons_and_the_list_step_through_a_game_and_its_variations() {
    let mut table = lesson();
    table.keys(&[KeyCode::ArrowRight, KeyCode::Period, KeyCode::ArrowRight, KeyCode::ArrowDown]);
    let sight = table.settle();
    sight.assert_says("quieter");
    assert!(sight.piece_on("h4").is_some());
    table.click_label("⇥");
    assert_eq!(table.settle().game.past().count(), 5);
    table.keys(&[KeyCode::Home]);
    table.click_label("d6-c5");
    assert_eq!(table.settle().game.past().count(), 2);
    table.click_label("Short");
    table.settle().assert_says("dc5");
    table.keys(&[KeyCode::End]);
    let sight = table.settle();
    sight.assert_says("Black wins");
    sight.assert_scene_equals_position();
}

#[test]
fn another_move_is_a_variation_and_is_saved_with_the_rest() {
    let mut table = lesson();
    table.click("a3 b4");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.pdn");
    crate::export::save_as(&mut table, &file).assert_says("Saved as");
    let text = fs::read_to_string(file).unwrap();
    assert!(
        text.contains("1. c3-d4 (1. a3-b4) 1... d6-c5") && text.ends_with("g7:a1 0-1\n"),
        "{text}"
    );
}

#[test]
fn the_computer_plays_on_from_any_point() {
    let mut table = lesson();
    table.keys(&[KeyCode::ArrowRight]);
    table.click_label("Play from here");
    table.settle();
    let game = table.click("f6 g5").game;
    assert_eq!(
        (game.role.clone(), game.players.black, game.past().count()),
        (Role::Practice(Style::Usual), Player::Person, 3)
    );
}

#[test]
fn a_bad_paste_keeps_the_game() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    for (text, cause) in
        [("W:Wc3:Bc3", "used twice"), ("W:Wc3,i9:Bh8", "off the board"), ("hello", "no games")]
    {
        assert_eq!(paste(&mut table, text, cause).position(), "W:Wc3:Bh8");
        table.click_labels(&["Close"]);
    }
    assert_eq!(
        paste(&mut table, "Белые: д. e1; Чёрные: h6", "Play from here").position(),
        "W:WKe1:Bh6"
    );
}

#[test]
fn a_fault_is_shown_beside_the_board_and_can_be_corrected() {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    let line = "1. c3-d4 d6-c5 2. b2-c3e7-d6";
    let sight = paste(&mut table, &format!("Anna - Boris\n{line}"), "as far as it was read");
    sight.assert_says(line);
    assert!(sight.piece_on("c5").is_some() && sight.piece_on("b2").is_some());

    table.click_labels(&["Correct the text…"]);
    table.click_labels(&["Read again"]);
    table.wait_until("the same fault", says("as far as it was read"));
    table.click_labels(&["Correct the text…"]);
    let field = table.frame().control("Pasted text").unwrap().id;
    let corrected = line.replace("c3e7", "c3 e7");
    table.request(
        field,
        accesskit::Action::SetValue,
        Some(accesskit::ActionData::Value(corrected.into())),
    );
    table.click_labels(&["Read again"]);
    table.wait_until("the study", |sight| sight.is_settled && sight.label("e7-d6").is_some());
    table.wait_until("the save", |_| !save_files(home.path()).is_empty());
    assert_eq!(save_files(home.path()).len(), 1);

    paste(&mut table, "1. c3-d4 c3-b4", "as far as it was read");
    assert!(table.click_labels(&["Open as it is"]).label("c3-d4").is_some());
}

#[test]
fn the_editor_says_what_is_wrong_until_the_position_can_be_played() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.keys(&[KeyCode::KeyE]);
    table.settle();
    table.click("d4").assert_says("White has 13 pieces");
    table.click_label("Clear");
    table.settle().assert_says("White has no pieces");
    table.click("a2").assert_says("a2 is a light square");
    table.click("a2 d8").assert_says("A man cannot stand on d8");
    for (brush, square) in [("White king", "d8"), ("Black piece", "h6")] {
        table.click_label(brush);
        table.settle();
        table.click(square);
    }
    table.click_label("Start");
    let sight = table.settle();
    assert_eq!(
        (sight.position().as_str(), sight.game.seating().own_side().is_some()),
        ("W:WKd8:Bh6", true)
    );
    sight.assert_scene_equals_position();

    table.keys(&[KeyCode::KeyE]);
    table.click_label("Corners");
    table.settle();
    table.click("a1").assert_says("needs 9");
    table.click("d4");
    table.click_label("Study");
    assert!(table.settle().position().starts_with("W:Wa2,a3,b1,b2,b3,c1,c2,c3,d4:"));
}

#[test]
fn the_editor_reads_a_book_position_typed_over_its_text_within_one_frame() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wc3:Bh8"));
    table.keys(&[KeyCode::KeyE]);
    table.click_label("W:Wc3:Bh8");
    table.settle();
    table.chord(KeyCode::KeyA, "a");
    table.type_text("Белые: д. e1, пр. c1; Чёрные: h6. Ход чёрных");
    table.click_label("Study");
    assert_eq!(table.settle().position(), "B:Wc1,Ke1:Bh6");
}

#[test]
fn the_variety_and_the_encoding_of_a_file_can_be_changed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let problem = "[White \"Işık\"]\n[FEN \"W:W22,23:B13\"]\n*\n";
    fs::write(&file, encoding_rs::WINDOWS_1254.encode(&problem.repeat(2)).0).unwrap();
    let mut table = Headless::title();
    table.write(FileRequest::Open(file.path().to_owned(), default()));
    let mut choose = |label: &str, awaited: &str| {
        table.wait_until(label, |sight| sight.is_settled && sight.label(label).is_some());
        table.click_label(label);
        let says = |sight: &Sight| sight.labels.iter().any(|label| label.text.contains(awaited));
        table.wait_until(awaited, |sight| sight.is_settled && says(sight))
    };
    choose("Variety and encoding…", "read as English");
    choose("Western, windows-1252", "Iþýk");
    choose("Turkish, windows-1254", "Işık");
    choose("Pool", "The variety of checkers.");
    choose("Close", "2 games.");
    choose("2.  Işık – ?", "Open");
    assert_eq!(choose("Open", "Notes").game.start().rules().name(), "pool");
}

#[test]
fn a_lone_game_or_position_can_be_read_again_as_another_variety() {
    for text in ["W:W22,23:B13", "White: 22, 23; Black: 13\n1. 23-19"] {
        let mut table = Headless::title();
        assert_eq!(paste(&mut table, text, "Notes").game.start().rules().name(), "english");
        for label in ["File", "Variety and encoding…", "International"] {
            table.click_label(label);
            table.settle();
        }
        table.wait_until("the other variety", |sight| {
            sight.game.start().rules().name() == "international"
        });
    }
}
