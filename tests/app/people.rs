//! The people who play here: their names, progress and tallies.

use std::fs;

use shashki::app::base::RosterFile;
use shashki::app::screens::navigation::Navigate;
use shashki::game::PersonId;
use shashki::learn::{Progress, RosterChange};
use tempfile::{TempDir, tempdir};

use crate::support::*;

const FORMAT_1: &str = include_str!("../data/progress-1.toml");
const FORMAT_2: &str = include_str!("../data/progress-2.toml");

fn home_with(progress: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.toml"), progress).unwrap();
    home
}

fn file_in(home: &TempDir) -> RosterFile {
    let (file, complaint) = RosterFile::open(folder(home.path()));
    assert_eq!(complaint, None);
    file
}

fn win_as_white(table: &mut Headless) -> Sight {
    table.write(Navigate::StartFrom(Box::new(*game(CHECKERS, "W:Wc3:Bd4").start())));
    table.settle();
    table.click("c3 e5")
}

#[test]
fn progress_in_format_1_becomes_the_first_players_and_two_windows_add_to_it() {
    let home = home_with(FORMAT_1);
    for (mut window, lesson) in [file_in(&home), file_in(&home)].into_iter().zip(["man", "king"]) {
        window
            .update(|roster| roster.apply(&RosterChange::LessonDone(PersonId(0), lesson)))
            .unwrap();
    }
    let roster = file_in(&home).contents;
    let Progress { lessons, race, rating, solved, .. } = &roster.current_person().progress;
    assert_eq!((lessons.len(), *race, *rating, solved.len()), (4, Some(23), 912, 1));
    assert_eq!(roster.ids().len(), 1);
}

#[test]
fn format_2_opens_whole() {
    let home = home_with(FORMAT_2);
    file_in(&home).write().unwrap();
    assert_eq!(fs::read_to_string(home.path().join("progress.toml")).unwrap(), FORMAT_2);
}

#[test]
fn a_seat_that_names_nobody_goes_to_the_first_player() {
    let roster = file_in(&home_with(&FORMAT_2.replace("current = 1", "current = 7"))).contents;
    assert_eq!(roster.current_person().name, "Мама");
}

#[test]
fn a_new_player_has_a_name_and_stars_of_their_own_in_the_next_run() {
    let home = home_with(FORMAT_1);
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.click_label("Player 1");
    table.settle().assert_says("Lesson stars: 2 of");
    for label in ["+ New", "Type a name"] {
        table.click_label(label);
    }
    table.settle();
    table.type_text("Ася {$x}");
    table.settle();
    drop(table);
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.click_label("Ася {$x}");
    table.settle().assert_says("Lesson stars: 0 of");
    table.click_label("Player 1");
    table.settle().assert_says("Lesson stars: 2 of");
}

#[test]
fn wins_are_tallied_for_each_player_against_levels_and_each_other() {
    let home = home_with(FORMAT_2);
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.click_label("Checkers");
    table.click_label("4 Frog");
    table.settle();
    win_as_white(&mut table).assert_says("You win!");
    table.settings().new_game.choose_opponent(None);
    win_as_white(&mut table).assert_says("Sam wins!");
    win_as_white(&mut table);
    table.write(Navigate::People);
    let sight = table.settle();
    for said in ["Frog, level 4", "1 win, 0 draws, 0 losses", "2 wins, 0 draws, 0 losses"] {
        sight.assert_says(said);
    }
    let seat = sight.labels.iter().find(|label| label.text == "Мама").unwrap();
    table.click_at(seat.rect.center());
    let sight = table.settle();
    sight.assert_says("0 wins, 0 draws, 2 losses");
    assert_eq!(sight.label("Frog, level 4"), None);
}
