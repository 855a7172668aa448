//! What an invitation holds, and what it survives.

use std::path::Path;
use std::{fs, thread};

use serde_json::Value;

use super::support::*;
use crate::commands::{program, run_in};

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
fn a_guest_waits_for_a_host_that_was_killed_and_is_resumed() {
    let (_relay, url) = relay();
    for network in [DIRECT.to_owned(), format!("--relay {url} --relay-only")] {
        let [here, there] = homes();
        let seat = format!("--player 1 --json {network}");
        let invitation = Process::start(here.path(), &format!("host russian {seat}")).line();
        assert_private(here.path());
        Process::start(there.path(), &format!("join {invitation} {seat}"))
            .wait_for_message("Waiting");
        let guest = Process::start(there.path(), &format!("resume {seat}"));
        let mut host = Process::start(here.path(), &format!("resume {seat}"));
        assert_eq!(host.line(), invitation);
        assert_eq!(host.finished_game(), guest.finished_game());
    }
}

#[test]
fn an_invitation_through_a_relay_holds_no_address_of_the_host() {
    let (_relay, url) = relay();
    let invite = |flags| {
        let host = format!("host russian --player 1 --relay {url} {flags}");
        Process::start(homes()[0].path(), &host).line()
    };
    let invitation = invite("--listen 127.0.0.1:0");
    assert_eq!(invitation.len(), invite("--relay-only").len());
    let refused = run(&format!("join {invitation} --player 1 {DIRECT}"));
    assert!(refused.status == 1 && refused.messages.contains("no address"), "{}", refused.messages);
}

#[test]
fn an_invitation_from_the_last_release_says_who_must_update() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data/friends-1/host-3b958545abb960ea.json");
    let stored: Value = serde_json::from_slice(&fs::read(sample).unwrap()).unwrap();
    let refused =
        run(&format!("join {} --player 1 {DIRECT}", stored["invitation"].as_str().unwrap()));
    assert!(
        refused.status == 1 && refused.messages.contains("older version"),
        "{}",
        refused.messages
    );
}

#[track_caller]
fn assert_each_fails<const N: usize>(cases: [(String, i32, String); N]) {
    thread::scope(|scope| {
        for (arguments, status, cause) in cases {
            scope.spawn(move || {
                let failed = run(&format!("{arguments} --player 1"));
                let is_named = failed.status == status && failed.messages.contains(&cause);
                assert!(is_named, "{arguments}: {}", failed.messages);
            });
        }
    });
}

#[test]
fn what_cannot_be_hosted_or_resumed_is_named() {
    assert_each_fails([
        (
            "host russian --relay-only --relay nowhere".to_owned(),
            2,
            "not a relay’s address".to_owned(),
        ),
        (format!("host chapaev --clock 60 {DIRECT}"), 2, "not for Chapaev".to_owned()),
        (format!("resume {DIRECT}"), 1, "No such game".to_owned()),
    ]);
}

#[test]
#[ignore = "it waits for 70 seconds"]
fn a_host_or_a_relay_that_never_answers_is_named() {
    let (relay, url) = relay();
    let relayed = format!("--relay {url} --relay-only");
    let [direct, through_relay] = [DIRECT, &relayed].map(|network| {
        Process::start(homes()[0].path(), &format!("host russian --player 1 {network}")).line()
    });
    drop(relay);
    let no_relay = format!("relay {url}/ cannot be reached");
    assert_each_fails([
        (format!("join {direct} {DIRECT}"), 1, "host cannot be reached".to_owned()),
        (format!("join {through_relay} {relayed}"), 1, no_relay.clone()),
        (format!("host russian {relayed}"), 1, no_relay),
    ]);
}
