//! Playing a friend, between real processes. Each is bound to loopback, or talks only to a relay
//! that the test runs there.

#![cfg(feature = "online")]

mod failures;
mod invitations;
mod networks;
mod support;

use std::fs;
use std::path::Path;

use support::*;

fn play_every_game(network: &str) {
    for game in [
        "russian --clock 60+1",
        "international",
        "corners --house triangle",
        "halma",
        "chapaev --length short",
    ] {
        let [here, there] = homes();
        let mut host = Process::start(
            here.path(),
            &format!("host {game} --side black --player 3 --name Anna --json {network}"),
        );
        let guest = Process::start(
            there.path(),
            &format!("join {} --player 1 --json {network}", host.line()),
        );
        let seen_by_guest = guest.finished_game();
        let seen_by_host = host.finished_game();
        assert_eq!(seen_by_guest, seen_by_host);
        assert_eq!([&seen_by_host["white"], &seen_by_host["black"]], ["Shashki, level 1", "Anna"]);
        assert!(game.starts_with(seen_by_host["rules"].as_str().unwrap()));
        assert!(
            seen_by_host["result"].is_string() && seen_by_host["plies"].as_u64() > Some(5),
            "{seen_by_host}"
        );
    }
}

#[test]
fn two_processes_play_every_game_directly() {
    play_every_game(DIRECT);
}

#[test]
fn two_processes_play_every_game_through_a_relay() {
    let (_relay, url) = relay();
    play_every_game(&format!("--relay {url} --relay-only"));
}

#[test]
fn a_series_kept_in_any_format_is_played_to_its_end() {
    for folder in ["friends-1", "friends-2"] {
        let homes = homes();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
        let mut files =
            Vec::from_iter(fs::read_dir(samples).unwrap().map(|file| file.unwrap().path()));
        files.sort_by(|guest, host| host.cmp(guest));
        let sides = [0, 1].map(|side| {
            let kept = homes[side].path().join("friends");
            fs::create_dir(&kept).unwrap();
            fs::write(kept.join(files[side].file_name().unwrap()), fs::read(&files[side]).unwrap())
                .unwrap();
            Process::start(homes[side].path(), &format!("resume --player 1 --json {DIRECT}"))
        });
        let kept = logs(homes[0].path());
        let [host, guest] = sides.map(Process::finished_game);
        assert_eq!(host, guest);
        assert_eq!(host["black"], "Anna");
        assert!(!kept[0].is_empty() && logs(homes[1].path())[0].starts_with(&kept[0]));
        homes.iter().for_each(|home| assert_private(home.path()));
    }
}
