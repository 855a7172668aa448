//! Playing a friend, between real processes. Each is bound to loopback, or talks only to a relay
//! that the test runs there.

#![cfg(feature = "online")]

use std::io::{self, BufRead, BufReader};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

use crate::commands::{CommandOutput, program, run_in};

const DIRECT: &str = "--relay none --listen 127.0.0.1:0";

/// It is killed when it is dropped.
struct Process(Child);

impl Process {
    fn start(home: &Path, arguments: &str) -> Self {
        let mut command = program();
        command.args(arguments.split_whitespace()).env("SHASHKI_HOME", home);
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Byte by byte, so that the rest stays in the pipe.
    fn line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }

    #[track_caller]
    fn finished_game(mut self) -> Value {
        let line = self.line();
        let messages = io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        assert!(self.0.wait().unwrap().success(), "{messages}");
        serde_json::from_str(&line).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        self.0.wait().unwrap();
    }
}

fn homes() -> [TempDir; 2] {
    [(); 2].map(|()| tempfile::tempdir().unwrap())
}

fn relay() -> (Process, String) {
    let mut relay = Process::start(Path::new(""), "relay 127.0.0.1:0");
    let url = relay.line();
    (relay, url)
}

fn run(arguments: &str) -> CommandOutput {
    let home = tempfile::tempdir().unwrap();
    let mut command = program();
    command.env("SHASHKI_HOME", home.path());
    run_in(command, arguments)
}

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
fn an_invitation_survives_a_messenger_but_not_a_typo() {
    let [here, there] = homes();
    let mut host = Process::start(here.path(), &format!("host russian --player 1 --json {DIRECT}"));
    let invitation = host.line();
    let typo = if &invitation[30..31] == "a" { "b" } else { "a" };
    for (text, cause) in [
        (format!("{}{typo}{}", &invitation[..30], &invitation[31..]), "mistyped"),
        (invitation[..invitation.len() - 3].to_owned(), "mistyped"),
        ("hello".to_owned(), "not an invitation"),
    ] {
        let refused = run(&format!("join {text} --player 1 {DIRECT}"));
        assert!(refused.status == 1 && refused.messages.contains(cause), "{}", refused.messages);
    }
    let (first, rest) = invitation.split_at(40);
    let mut guest = program();
    guest
        .env("SHASHKI_HOME", there.path())
        .arg("join")
        .arg(format!("Shashki tonight? «{}\r\n> {rest}», see you", first.to_uppercase()));
    let played = run_in(guest, &format!("--player 1 --json {DIRECT}"));
    assert_eq!(
        serde_json::from_str::<Value>(&played.out).ok(),
        Some(host.finished_game()),
        "{}",
        played.messages
    );
}

#[test]
fn a_series_kept_in_format_1_is_played_to_its_end() {
    let homes = homes();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/friends-1");
    let sides = [("host", &homes[0]), ("guest", &homes[1])].map(|(role, home)| {
        let name = format!("{role}-3b958545abb960ea.json");
        let kept = home.path().join("friends");
        fs::create_dir(&kept).unwrap();
        fs::copy(samples.join(&name), kept.join(name)).unwrap();
        Process::start(home.path(), &format!("resume --player 1 --json {DIRECT}"))
    });
    let kept = logs(homes[0].path());
    let [host, guest] = sides.map(Process::finished_game);
    assert_eq!(host, guest);
    assert_eq!(host["black"], "Anna");
    assert!(!kept[0].is_empty() && logs(homes[1].path())[0].starts_with(&kept[0]));
}

#[test]
fn a_second_guest_is_turned_away() {
    let [here, there] = homes();
    let mut host =
        Process::start(here.path(), &format!("host russian --side black --player 1 {DIRECT}"));
    let join = format!("join {} {DIRECT} --player", host.line());
    let guest = Process::start(there.path(), &format!("{join} 10"));
    wait_for("the game to begin", || log_lengths(here.path())[1] > 0);
    drop(guest);
    let refused = run(&format!("{join} 1"));
    assert!(
        refused.status == 1 && refused.messages.contains("already has a guest"),
        "{}",
        refused.messages
    );
}

#[test]
fn a_host_or_a_relay_that_cannot_be_reached_is_named() {
    let (relay, url) = relay();
    let relayed = format!("--relay {url} --relay-only");
    let [direct, through_relay] = [DIRECT, &relayed].map(|network| {
        Process::start(homes()[0].path(), &format!("host russian --player 1 {network}")).line()
    });
    drop(relay);
    thread::scope(|scope| {
        for (arguments, status, cause) in [
            (format!("join {direct} {DIRECT}"), 1, "host cannot be reached".to_owned()),
            (
                format!("join {through_relay} {relayed}"),
                1,
                format!("relay {url}/ cannot be reached"),
            ),
            (format!("join {through_relay} {DIRECT}"), 1, "no address".to_owned()),
            (format!("host russian {relayed}"), 1, format!("relay {url} cannot be reached")),
            (
                "host russian --relay-only --relay nowhere".to_owned(),
                2,
                "not a relay’s address".to_owned(),
            ),
            (format!("host chapaev --clock 60 {DIRECT}"), 2, "not for Chapaev".to_owned()),
            (format!("resume {DIRECT}"), 1, "No such game".to_owned()),
        ] {
            scope.spawn(move || {
                let failed = run(&format!("{arguments} --player 1"));
                assert!(
                    failed.status == status && failed.messages.contains(&cause),
                    "{arguments}: {}",
                    failed.messages
                );
            });
        }
    });
}

/// The host's log and the guest's, as this home has saved them.
fn logs(home: &Path) -> [Vec<Value>; 2] {
    let files =
        fs::read_dir(home.join("friends")).into_iter().flatten().map(|file| file.unwrap().path());
    let Some(file) =
        files.into_iter().find(|path| path.extension().is_some_and(|ending| ending == "json"))
    else {
        return Default::default();
    };
    let mut kept: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    serde_json::from_value(kept["journal"]["logs"].take()).unwrap()
}

fn log_lengths(home: &Path) -> [usize; 2] {
    logs(home).map(|log| log.len())
}

#[track_caller]
fn wait_for(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A proxy in front of the relay, so that the link can be cut while both sides live.
struct Proxy {
    url: String,
    sockets: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    fn to(relay_url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = relay_url.replace("http://", "");
        let proxy = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            sockets: Arc::default(),
        };
        let sockets = Arc::clone(&proxy.sockets);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&relay) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let mut from = from.try_clone().unwrap();
                    let mut to = to.try_clone().unwrap();
                    to.set_nodelay(true).unwrap();
                    thread::spawn(move || {
                        (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both))
                    });
                }
                sockets.lock().unwrap().push(near);
            }
        });
        proxy
    }

    fn cut(&self) {
        self.sockets
            .lock()
            .unwrap()
            .drain(..)
            .for_each(|socket| _ = socket.shutdown(Shutdown::Both));
    }
}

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
