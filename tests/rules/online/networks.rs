//! Relays that are slow or gone, proxies, and addresses that change.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, UdpSocket};

use tempfile::TempDir;

use super::support::*;

/// Begins a game between these two choices of network, and kills both sides in the middle of it.
fn interrupted_game(networks: [&str; 2]) -> [TempDir; 2] {
    let homes = homes();
    let mut host =
        Process::start(homes[0].path(), &format!("host halma --player 3 {}", networks[0]));
    let _guest = Process::start(
        homes[1].path(),
        &format!("join {} --player 3 {}", host.line(), networks[1]),
    );
    wait_for("some moves", || homes.iter().all(|home| log_lengths(home.path())[1] > 10));
    homes
}

#[track_caller]
fn finish(homes: &[TempDir; 2], networks: [&str; 2]) {
    let resume = |side: usize| {
        Process::start(homes[side].path(), &format!("resume --player 2 --json {}", networks[side]))
    };
    let [host, guest] = [0, 1].map(resume).map(Process::finished_game);
    assert_eq!(host, guest);
}

#[test]
fn a_game_whose_relay_is_gone_goes_on_through_the_guests_own() {
    let [(first, first_url), (_second, second_url)] = [(); 2].map(|()| relay());
    let networks = [first_url, second_url].map(|url| format!("--relay {url} --relay-only"));
    let homes = interrupted_game([&networks[0], &networks[1]]);
    drop(first);
    finish(&homes, [&networks[0], &networks[1]]);
}

#[test]
fn two_desktops_go_direct_once_they_play_and_then_need_no_relay() {
    let (relay, url) = relay();
    let network = format!("--relay {url} --listen 127.0.0.1:0");
    let homes = interrupted_game([&network; 2]);
    drop(relay);
    finish(&homes, [DIRECT; 2]);
}

#[test]
fn a_host_with_no_relay_and_a_new_port_gives_an_invitation_to_the_same_game() {
    let homes = interrupted_game([DIRECT; 2]);
    let stored = std::fs::read(series_file(homes[0].path()).unwrap()).unwrap();
    let port = serde_json::from_slice::<serde_json::Value>(&stored).unwrap()["port"].to_string();
    // A system may hold a killed program's port for a moment.
    let mut another_program = None;
    wait_for("the port", || {
        another_program = UdpSocket::bind(format!("127.0.0.1:{port}")).ok();
        another_program.is_some()
    });
    let before = logs(homes[1].path());
    let seat = format!("--player 2 --json {DIRECT}");
    let mut host = Process::start(homes[0].path(), &format!("resume {seat}"));
    host.wait_for_message("address has changed");
    let guest = Process::start(homes[1].path(), &format!("join {} {seat}", host.line()));
    assert_eq!(host.finished_game(), guest.finished_game());
    assert!(logs(homes[1].path())[1].starts_with(&before[1]));
}

#[test]
fn a_relay_that_is_late_is_waited_for() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let [here, there] = homes();
    let seat = format!("--player 1 --json --relay http://{address} --relay-only");
    let mut host = Process::start(here.path(), &format!("host russian {seat}"));
    host.wait_for_message("has not answered yet");
    let _relay = Process::start(there.path(), &format!("relay {address}"));
    let guest = Process::start(there.path(), &format!("join {} {seat}", host.line()));
    assert_eq!(host.finished_game(), guest.finished_game());
}

#[test]
fn the_systems_proxy_is_asked_for_the_relay() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let (_relay, url) = relay();
    let proxy_url = format!("http://{}", proxy.local_addr().unwrap());
    let environment = [("HTTP_PROXY", proxy_url.as_str()), ("NO_PROXY", "")];
    let host = format!("host russian --player 1 --relay {url} --relay-only");
    let home = tempfile::tempdir().unwrap();
    let _host = Process::start_with(home.path(), &host, &environment);
    let request = BufReader::new(proxy.accept().unwrap().0).lines().next().unwrap().unwrap();
    assert!(request.contains(&url.replace("http://", "")), "{request}");
}
