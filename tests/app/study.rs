//! The study: entering and annotating a game, and printing from it.

use std::fs;

use bevy::prelude::*;
use shashki::app::base::Action;
use shashki::app::scene::Mark;
use shashki::app::screens::files::Handout;
use shashki_records::write;
use shashki_words::Language;

use crate::export::{save_as, type_path};
use crate::files::paste;
use crate::support::*;

pub fn study() -> Headless {
    let mut table = Headless::title();
    table.click_label("Study");
    table.settle();
    table
}

/// Types each of the words and Enter, with no wait between them, and leaves the box.
pub fn type_sheet(table: &mut Headless, words: &str) -> Sight {
    table.keys(&[KeyCode::Enter]);
    for word in words.split(' ') {
        table.type_text(word);
        table.keys(&[KeyCode::Enter]);
    }
    table.keys(&[KeyCode::Escape]);
    table.settle()
}

/// Presses the key that leads to a field, and fills it and those that follow it.
pub fn fill(table: &mut Headless, key: KeyCode, texts: &[&str]) {
    table.keys(&[key]);
    table.settle();
    for (nth, text) in texts.iter().enumerate() {
        table.type_text(text);
        table.settle();
        table.keys(&[if nth + 1 < texts.len() { KeyCode::Tab } else { KeyCode::Escape }]);
        table.settle();
    }
}

fn moves(table: &mut Headless) -> String {
    write(&table.settle().game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn a_score_sheet_is_typed_and_a_slip_is_put_right_from_the_keyboard() {
    let mut table = study();
    fill(&mut table, KeyCode::KeyI, &["Anna", "Boris", "Club", "Tver", "2026.01.02", "3"]);
    type_sheet(&mut table, "ab4 hg5! gh4 ?! ba5 1-0");
    assert_eq!(moves(&mut table), "1. a3-b4 h6-g5! 2. g3-h4?! b6-a5 1-0");
    table.keys(&[KeyCode::Enter, KeyCode::Backspace, KeyCode::Home, KeyCode::Escape]);
    table.settle();
    type_sheet(&mut table, "cb4");
    table.keys(&[KeyCode::KeyX]);
    table.settle();
    fill(&mut table, KeyCode::KeyC, &["A {quiet} start"]);
    assert_eq!(
        moves(&mut table),
        "1. c3-b4 {A &#123;quiet&#125; start} 1... h6-g5! 2. g3-h4?! 1-0"
    );
    let text = write(&table.settle().game);
    assert!(text.starts_with("[Event \"Club\"]\n[Site \"Tver\"]\n[Date \"2026.01.02\"]\n[Round \"3\"]\n[White \"Anna\"]\n[Black \"Boris\"]"), "{text}");
}

#[test]
fn every_edit_is_undone_and_redone_in_its_turn() {
    let mut table = Headless::title();
    paste(&mut table, "1. c3-d4 (1. a3-b4 b6-a5) 1... f6-g5 2. g3-f4 *", "Notes");
    let mut texts = vec![moves(&mut table)];
    let edits: [&dyn Fn(&mut Headless); 7] = [
        &|table| ["a3-b4", "Promote"].into_iter().for_each(|label| table.click_label(label)),
        &|table| table.click_label("!?"),
        &|table| table.click_label("±"),
        &|table| fill(table, KeyCode::KeyC, &["sharp"]),
        &|table| table.click_label("Cut the rest"),
        &|table| drop(table.click("h6 g5")),
        &|table| ["f6-g5", "Delete"].into_iter().for_each(|label| table.click_label(label)),
    ];
    for edit in edits {
        edit(&mut table);
        texts.push(moves(&mut table));
    }
    assert_eq!(texts[7], "1. a3-b4!? $16 {sharp} (1. c3-d4) 1... h6-g5 *");
    for (label, expected) in
        [("Undo", Vec::from_iter(texts[..7].iter().rev())), ("Redo", Vec::from_iter(&texts[1..]))]
    {
        for text in expected {
            table.click_label(label);
            assert_eq!(&moves(&mut table), text);
            table.settle().assert_scene_equals_position();
        }
    }
}

#[test]
fn a_look_into_the_study_does_not_hide_the_game_in_progress() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    table.click("c3 d4");
    ["Menu", "Study", "Menu", "Continue"].into_iter().for_each(|label| table.click_label(label));
    assert_eq!(table.settle().game.past().count(), 1);
}

#[test]
fn a_name_that_ends_in_png_gets_a_picture() {
    let (mut table, folder) = (study(), tempfile::tempdir().unwrap());
    let file = folder.path().join("d1.png");
    save_as(&mut table, &file).assert_says("Saved as");
    assert!(fs::read(&file).unwrap().starts_with(b"\x89PNG"));
    save_as(&mut table, &file).assert_says("d1.png");
    assert!(table.settle().label("Replace the file").is_some());
}

#[test]
fn picked_positions_make_a_handout_with_what_followed_them() {
    let (mut table, folder) = (study(), tempfile::tempdir().unwrap());
    type_sheet(&mut table, "cd4 fg5 gf4");
    table.settings().language = Some(Language::Russian);
    table.click_label("Печать");
    for _ in 0..2 {
        table.settle();
        table.keys(&[KeyCode::Comma]);
        table.click_label("Добавить позицию");
    }
    table.settle();
    let plies = table.resource::<Handout>().0.iter().map(|pick| pick.game.future().count());
    assert_eq!(Vec::from_iter(plies), [1, 2]);
    table.settings().language = None;
    table.click_label("Save PDF (2)…");
    type_path(&mut table, &folder.path().join("lesson"));
    assert!(fs::read(folder.path().join("lesson.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn arrows_and_rings_are_drawn_kept_and_undone() {
    let mut table = study();
    table.click_labels(&["Draw on the board", "Draw in red"]);
    table.drag(table.pixel("c3"), table.pixel("d4"));
    let sight = table.click("e5");
    assert_eq!(sight.game.past().count(), 0);
    assert_eq!(sight.marks.iter().filter(|mark| matches!(mark, Mark::Figure(_))).count(), 2);
    assert!(write(&sight.game).contains("{[%csl Re5] [%cal Rc3d4]}"), "{}", write(&sight.game));
    assert!(!write(&table.click("e5").game).contains("%csl"));
    table.write(Action::Undo);
    assert!(write(&table.settle().game).contains("%csl"));

    // The pen is put down when its button goes out of sight.
    table.click_labels(&["File"]);
    let moved = table.click("c3 d4");
    assert_eq!(moved.game.past().count(), 1);
    assert!(!moved.marks.iter().any(|mark| matches!(mark, Mark::Figure(_))));
}
