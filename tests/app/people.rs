//! The people who play here: their names, progress and tallies.

use std::fs;

use bevy::prelude::KeyCode;
use shashki::app::base::{ChangeRoster, RosterFile};
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::{OpenGame, Session};
use shashki_game::PersonId;
use shashki_learn::{Achievement, Progress, Roster, RosterChange};
use shashki_records::storage::{TomlContents, TomlFile};
use tempfile::{TempDir, tempdir};

use crate::support::*;

const FORMAT_1: &str = include_str!("../data/progress-1.toml");
const FORMAT_2: &str = include_str!("../data/progress-2.toml");
const FORMAT_3_WITH_A_PATH: &str = include_str!("../data/progress-3-path.toml");
const FORMAT_3: &str = include_str!("../data/progress-3.toml");

fn home_with(progress: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.toml"), progress).unwrap();
    home
}

fn file_in(home: &TempDir) -> TomlFile<Roster> {
    let (file, complaint) = TomlFile::open(folder(home.path()));
    assert_eq!(complaint, None);
    file
}

fn window(home: &TempDir) -> Headless {
    Headless::new(bare_app(None, Some(home.path())))
}

/// White wins a game against the opponent that is chosen, by one capture.
fn win_as_white(table: &mut Headless) -> Sight {
    let start = *game(CHECKERS, "W:Wc3:Bd4").start();
    let mut contest = as_contest(table.settings().new_game.game(start));
    table.resource::<RosterFile>().contents.seat(&mut contest);
    table.write(Navigate::Open(Box::new(OpenGame::begin(contest)), None));
    table.settle();
    table.click("c3 e5")
}

/// The field for the name shows it too, and comes after the faces.
fn choose_face(table: &mut Headless, name: &str) -> Sight {
    let sight = table.settle();
    table.click_at(sight.controls.iter().find(|face| face.name == name).unwrap().rect.center());
    table.settle()
}

fn change_to(table: &mut Headless, name: &str) -> Sight {
    table.write(Navigate::People);
    choose_face(table, name);
    table.click_labels(&["Done"])
}

#[test]
fn progress_in_format_1_becomes_the_first_players_and_two_windows_add_to_it() {
    let home = home_with(FORMAT_1);
    for (mut window, lesson) in [window(&home), window(&home)].into_iter().zip(["man", "king"]) {
        window.write(ChangeRoster(RosterChange::Achieved(
            PersonId(0),
            Achievement::LessonDone(lesson.to_owned()),
        )));
        window.settle();
    }
    let roster = file_in(&home).contents;
    let Progress { lessons, race, rating, solved, .. } = &roster.current_person().progress;
    assert_eq!((lessons.len(), *race, *rating, solved.len()), (4, Some(23), 912, 1));
    assert_eq!(roster.ids().count(), 1);
}

#[test]
fn formats_2_and_3_open_whole() {
    let written = |sample| Roster::FORMAT.text(&file_in(&home_with(sample)).contents).unwrap();
    assert_eq!(written(FORMAT_3), FORMAT_3);
    let migrated = written(FORMAT_2);
    let old_lines = migrated.lines().skip(1).filter(|line| !line.starts_with("identities"));
    assert!(old_lines.eq(FORMAT_2.lines().skip(1)), "{migrated}");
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
    let sight = choose_face(&mut table, "Мама");
    sight.assert_says("0 wins, 0 draws, 2 losses");
    assert_eq!(sight.label("Frog, level 4"), None);
}

#[test]
fn after_a_change_of_player_nothing_leads_into_the_last_ones_game() {
    let home = home_with(FORMAT_2);
    let mut table = window(&home);
    table.click_labels(&["Checkers", "Start"]);
    let sams = table.click("c3 d4").position();
    for is_restarted in [false, true] {
        assert_eq!(change_to(&mut table, "Мама").label("Continue"), None);
        if is_restarted {
            table = window(&home);
        }
        assert_eq!(table.click_labels(&["Checkers"]).label("Continue"), None);
        table.keys(&[KeyCode::Escape]);
        table.write(Navigate::Rematch);
        table.settle().assert_says("Three games on one board");
        change_to(&mut table, "Sam");
        assert_eq!(table.click_labels(&["Continue"]).position(), sams);
    }
}

#[test]
fn opening_anothers_unfinished_game_puts_them_in_the_seat() {
    let home = home_with(FORMAT_2);
    let mut table = window(&home);
    table.click_labels(&["Checkers", "Start"]);
    table.click("c3 d4");
    change_to(&mut table, "Мама");
    table.click_labels(&["My games"]).assert_says("No games here yet");
    table.click_labels(&["Мама ▾", "Everyone", "Not finished"]).assert_says("Sam is playing now");
    assert_eq!(table.resource::<RosterFile>().contents.current, PersonId(1));
}

#[test]
fn a_seat_has_one_name_on_every_screen() {
    let mut table = Headless::title();
    table.settings().new_game.choose_opponent(None);
    for labels in [&["Checkers", "Options…", "Players and clocks"][..], &["Start"]] {
        let sight = table.click_labels(labels);
        assert!(sight.label("Player 1").is_some() && sight.label("Guest").is_some());
    }
    win_as_white(&mut table).assert_says("Player 1 wins!");
    assert_eq!(table.resource::<Session>().game().tags.players(), "Player 1 – Guest");
    let sight = table.click_labels(&["Menu", "My games"]);
    assert!(sight.label("Player 1").is_some() && sight.label("Guest").is_some());
    table.click_labels(&["Guest"]).assert_says("Player 1 – Guest");
}

#[test]
fn a_deleted_players_games_go_to_nobody_and_come_back_with_them() {
    for (answer, games_left) in
        [("Keep the games", "2 games."), ("Delete the games too", "1 game.")]
    {
        let home = home_with(FORMAT_2);
        let mut table = window(&home);
        win_as_white(&mut table);
        table.settings().new_game.choose_opponent(None);
        win_as_white(&mut table);
        table.write(Navigate::People);
        table.click_labels(&["Delete player…"]).assert_says("What becomes of their game?");
        table.click_labels(&[answer]).assert_says("0 wins, 0 draws, 1 loss");
        table.click_labels(&["+ New"]).assert_says("No game of this kind");

        let mut table = window(&home);
        table.click_labels(&["My games"]).assert_says("No games here yet");
        let everyones = table.click_labels(&["Player 3 ▾", "Everyone"]);
        assert!(everyones.label(games_left).is_some() && everyones.label("Sam").is_some());
        table.click_labels(&["Menu", "Player 3"]).assert_says("30 days left");
        table.click_labels(&["Bring back"]);
        let sams = choose_face(&mut table, "Sam");
        sams.assert_says("Lesson stars: 1 of");
        assert_eq!(sams.labels.iter().filter(|label| label.text.starts_with("1 win,")).count(), 2);
    }
}

#[test]
fn a_player_who_was_deleted_long_ago_is_erased_and_keeps_their_place() {
    let home = home_with(FORMAT_3);
    let mut table = window(&home);
    table.write(Navigate::People);
    assert_eq!(table.settle().label("Bring back"), None);
    table.click_labels(&["+ New"]).assert_says("Player 4");
    assert_eq!(file_in(&home).contents.get(PersonId(1)).unwrap().progress, Progress::default());
}

#[test]
fn the_last_player_can_be_deleted() {
    let mut table = window(&home_with(FORMAT_1));
    let sight = table.click_labels(&["Player 1", "Delete player…", "Delete"]);
    assert!(sight.label("Player 2").is_some() && sight.label("Bring back").is_some());
}

#[test]
fn a_player_whom_a_damaged_file_has_lost_is_recalled_from_their_games() {
    let home = home_with(FORMAT_2);
    win_as_white(&mut window(&home));
    fs::write(home.path().join("progress.toml"), "[[players").unwrap();
    let mut table = window(&home);
    table.click_labels(&["Close", "Player 1", "+ New"]).assert_says("No game of this kind");
    choose_face(&mut table, "Sam").assert_says("1 win, 0 draws");
}

#[test]
fn forty_players_fit_on_a_phone_with_the_chosen_one_in_sight() {
    let mut table = Headless::title();
    table.resize(390.0, 844.0);
    (1..40).for_each(|_| table.write(ChangeRoster(RosterChange::Add)));
    let sight = table.click_labels(&["Player 40"]);
    for text in ["Player 40", "+ New", "Type a name", "Done"] {
        let label = sight.labels.iter().find(|label| label.text == text).unwrap();
        assert!(label.clip.contains(label.rect.center()), "{text}");
    }
}

#[test]
fn the_stars_of_trick_shots_are_read() {
    let home = home_with(include_str!("../data/progress-3-trick-shots.toml"));
    let stars = file_in(&home).contents.current_person().progress.trick_shots.clone();
    assert_eq!(Vec::from_iter(stars), [("power-1".to_owned(), 3), ("power-2".to_owned(), 1)]);
}

#[test]
fn progress_on_a_path_is_read_whole_and_written_back() {
    let home = home_with(FORMAT_3_WITH_A_PATH);
    let before = file_in(&home).contents.current_person().progress.clone();
    let Progress { stages, practised, ideas, own_puzzles, .. } = &before;
    assert_eq!(
        (stages["rules"].to_string().as_str(), practised.len(), ideas.len()),
        ("2026-12-30", 2, 2)
    );
    assert!(own_puzzles[0].task().is_some() && own_puzzles[0].repetition.is_some());
    let mut table = window(&home);
    table.write(ChangeRoster(RosterChange::Rename(PersonId(0), "Sam".to_owned())));
    table.settle();
    assert_eq!(file_in(&home).contents.current_person().progress, before);
}
