//! No game is lost: not by a crash, a bad disk, another window or another game.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shashki_game::{Game, Player, Rules, TimeControl};
use shashki_records::Library;
use shashki_rules::board::BySide;

use crate::support::*;

/// Dropping it is as sudden as Cmd+Q: no frame follows.
pub fn window(game: Option<Game>, home: &Path) -> Headless {
    Headless::new(bare_app(game, Some(home)))
}

#[test]
fn continue_brings_back_the_players_the_clocks_and_what_was_undone() {
    let home = tempfile::tempdir().unwrap();
    let mut start = against_computer(game(corners(), ""), 2);
    start.clock = Some(TimeControl::WholeGame { base: 600, increment: 5 }.into());
    let mut table = window(Some(start), home.path());
    table.click("c3 c4");
    table.click("c4 c5");
    table.keys(&[KeyCode::KeyZ]);
    let left = table.settle().game;
    drop(table);

    let mut table = window(None, home.path());
    table.click_label("Continue");
    let sight = table.settle();
    sight.assert_scene_equals_position();
    let state = |game: &Game| {
        (
            *game.position(),
            game.players,
            game.future().count(),
            game.clock_reading(game.position().turn()),
        )
    };
    assert_eq!((state(&sight.game), left.future().count()), (state(&left), 2));
    table.keys(&[KeyCode::KeyZ]);
    assert_eq!(table.settle().game.position(), left.start());
}

#[test]
fn each_game_keeps_its_own_game_in_progress() {
    let home = tempfile::tempdir().unwrap();
    let games = [
        ("Checkers", CHECKERS, "c3-d4"),
        ("Corners", corners(), "c3-c4"),
        ("Chapaev", chapaev(), "d1 90 3"),
    ];
    let left = games.map(|(_, rules, text)| {
        let mut table = window(Some(game(rules, "")), home.path());
        table.enter(text);
        table.settle().position()
    });
    let mut table = window(None, home.path());
    for ((name, ..), left) in games.into_iter().zip(left) {
        table.click_label(name);
        table.click_label("Continue");
        assert_eq!(table.settle().position(), left);
        table.click_label("Menu");
    }
    assert_eq!(save_files(home.path()).len(), 3);
}

#[test]
fn a_finished_game_is_listed_counted_and_reopened() {
    let home = tempfile::tempdir().unwrap();
    let mut table =
        window(Some(as_contest(against_computer(game(CHECKERS, "W:Wc3:Bd4"), 4))), home.path());
    table.click("c3 e5");
    let mut table = window(None, home.path());
    assert!(table.settle().label("Continue").is_none());
    table.click_label("My games");
    let listed = table.settle();
    listed.assert_says("1 win, 0 draws, 0 losses");
    listed.assert_says("White wins");
    table.click_label("Frog, level 4");
    assert_eq!(table.settle().position(), "W:Wc3:Bd4");
    table.keys(&[KeyCode::ArrowRight]);
    table.settle().assert_says("Black has no pieces left");
    assert_eq!(save_files(home.path()).len(), 1);
}

#[test]
fn two_windows_that_continue_one_game_keep_both_lines() {
    let home = tempfile::tempdir().unwrap();
    window(Some(game(CHECKERS, "")), home.path()).click("c3 d4");
    let mut windows = [(); 2].map(|()| window(None, home.path()));
    for (table, reply) in windows.iter_mut().zip(["f6 g5", "b6 a5"]) {
        table.click_label("Continue");
        table.settle();
        table.click(reply);
    }
    let saved: String =
        save_files(home.path()).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(saved.contains("c3-d4 f6-g5") && saved.contains("c3-d4 b6-a5"), "{saved}");
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let home = tempfile::tempdir().unwrap();
    window(Some(game(CHECKERS, "")), home.path()).click("c3 d4");
    let file = save_files(home.path()).remove(0);
    let half = fs::read(&file).unwrap()[..90].to_vec();
    fs::write(&file, &half).unwrap();
    let mut table = window(Some(game(CHECKERS, "")), home.path());
    table.settle().assert_says("is damaged, and is left as it is");
    table.click_label("Close");
    table.settle();
    assert_eq!(table.click("a3 b4").game.past().count(), 1);
    assert_eq!(fs::read(&file).unwrap(), half);
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let home = tempfile::tempdir().unwrap();
    let blocker = home.path().join("games");
    fs::write(&blocker, "").unwrap();
    let mut table = window(Some(game(CHECKERS, "")), home.path());
    table.click("c3 d4").assert_says("could not be saved");
    fs::remove_file(blocker).unwrap();
    table.click("f6 g5");
    let saved = fs::read_to_string(&save_files(home.path())[0]).unwrap();
    assert!(saved.contains("1. c3-d4 f6-g5"), "{saved}");
}

/// The test runs itself again as the victim, which prints how many moves each frame has shown.
#[test]
#[ignore = "slow"]
fn a_hundred_kills_lose_no_move_that_was_shown() {
    if let Some(home) = std::env::var_os("SHASHKI_VICTIM") {
        let mut endless = game(Rules::Corners(default()), "");
        endless.players = BySide::from_fn(|_| Player::Computer(level(1)));
        let mut table = window(Some(endless), home.as_ref());
        table.set_frame_rate(1.0);
        loop {
            println!("\nshown {}", table.frame().game.past().count());
        }
    }
    let (mut rng, mut most) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..100 {
        let home = tempfile::tempdir().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_hundred_kills", "--ignored", "--nocapture"])
            .env("SHASHKI_VICTIM", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut counts =
            lines.filter_map(|line| line.strip_prefix("shown ")?.parse::<usize>().ok());
        let seen = counts.nth(rng.random_range(0..40)).unwrap();
        std::thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let shown = counts.last().unwrap_or(seen);
        let saves = saved_games(&Library::at(home.path()));
        assert!(saves.len() <= 1 && saves.first().map_or(0, |saved| saved.past().count()) >= shown);
        most = most.max(shown);
    }
    assert!(most > 3, "the victim hardly played");
}
