//! Kills and cuts in the middle of a game.

use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::support::*;

/// Plays a game with up to `failures` kills and cuts, and returns how many there was time for.
fn play_with_failures(seed: u64, failures: u32, relay_url: &str) -> u32 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let proxy = Proxy::to(relay_url);
    let homes = homes();
    let is_relayed = !seed.is_multiple_of(3);
    let network =
        if is_relayed { format!("--relay {} --relay-only", proxy.url) } else { DIRECT.to_owned() };
    let seat = format!("--player 2 --json {network}");
    let game = ["halma", "chapaev"][seed as usize % 2];
    let mut host = Process::start(homes[0].path(), &format!("host {game} {seat}"));
    let guest = Process::start(homes[1].path(), &format!("join {} {seat}", host.line()));
    let mut sides = [Some(host), Some(guest)];
    let progress =
        || homes.iter().map(|home| log_lengths(home.path()).iter().sum::<usize>()).min().unwrap();
    let mut caused = 0;
    let mut saved = Vec::new();
    while caused < failures {
        let before = progress().max(3);
        let mut is_over = false;
        wait_for("play to go on", || {
            is_over = sides.iter_mut().flatten().any(|side| side.0.try_wait().unwrap().is_some());
            is_over || progress() > before
        });
        if is_over {
            break;
        }
        thread::sleep(Duration::from_micros(rng.random_range(0..5_000)));
        match rng.random_range(0..if is_relayed { 3 } else { 2 }) {
            2 => proxy.cut(),
            victim => {
                sides[victim] = None;
                // Whatever the other side has of the victim's, the victim has not lost.
                let seen = logs(homes[1 - victim].path());
                let kept = logs(homes[victim].path());
                assert!(kept[victim].starts_with(&seen[victim]));
                saved.extend([seen, kept]);
                sides[victim] =
                    Some(Process::start(homes[victim].path(), &format!("resume {seat}")));
            }
        }
        caused += 1;
    }
    let [host, guest] = sides.map(|side| side.unwrap().finished_game());
    assert_eq!(host, guest);
    let last = logs(homes[0].path());
    assert_eq!(last, logs(homes[1].path()));
    assert!(
        saved.iter().all(|logs| last[0].starts_with(&logs[0]) && last[1].starts_with(&logs[1]))
    );
    caused
}

#[test]
#[ignore = "slow"]
fn a_hundred_cuts_and_kills_lose_no_acknowledged_move() {
    let (_relay, url) = relay();
    thread::scope(|scope| {
        for pair in 0..10 {
            let url = &url;
            scope.spawn(move || {
                let mut left = 10;
                for seed in (pair..).step_by(11) {
                    left -= play_with_failures(seed, left, url);
                    if left == 0 {
                        break;
                    }
                }
            });
        }
    });
}
