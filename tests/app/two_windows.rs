//! Two real windows play each other over loopback. Each is this test again, in a process and on a
//! display of its own.

use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use shashki::app::ShashkiPlugin;
use shashki::app::scene::space::centre_of;
use shashki_records::storage::write_atomically;
use shashki_rules::board::Side;

use crate::support::*;

const PART: &str = "SHASHKI_TEST_PART";
const FOLDER: &str = "SHASHKI_TEST_FOLDER";

fn start(part: &str, shared: &Path) -> Child {
    Command::new("xvfb-run")
        .args(["--auto-servernum", "--server-args=-screen 0 1280x720x24"])
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "--nocapture", "two_windows::"])
        .env(PART, part)
        .env(FOLDER, shared)
        .spawn()
        .expect("xvfb-run")
}

impl AtTheWindow {
    fn after(&mut self, plies: usize) -> Sight {
        self.wait_until("the move", |sight| {
            sight.is_settled && says("Connected")(sight) && sight.game.past().count() == plies
        })
    }

    fn play(&mut self, after_plies: usize, squares: [&str; 2]) {
        let sight = self.after(after_plies);
        for name in squares {
            self.click_at(sight.projection.screen_at(centre_of(square(name)), 0.0));
        }
    }

    fn photograph_at(&mut self, text: &str, name: &str) -> Sight {
        let sight = self.wait_until(text, |sight| sight.is_settled && says(text)(sight));
        let _ = photograph(name);
        sight
    }
}

fn host(mut window: AtTheWindow, shared: &Path) {
    window.click_label("Play a friend");
    window.click_label("White");
    window.photograph_at("Invite", "friend-choices");
    window.click_label("Invite");
    let waiting = window.photograph_at("Send this", "friend-invitation");
    let invitation = waiting.labels.iter().find(|label| label.text.starts_with("shashki")).unwrap();
    write_atomically(&shared.join("invitation"), invitation.text.as_bytes()).unwrap();
    window.play(0, ["c3", "d4"]);
    window.photograph_at("Not connected", "friend-away");
    fs::write(shared.join("alone"), "").unwrap();
    window.play(2, ["d4", "f6"]);
    window.photograph_at("1 : 0", "friend-won");
    window.click_label("Play again");
    window.play(1, ["h6", "g5"]);
    let end = window.wait_until("the move", |sight| sight.game.past().count() == 2);
    window.wait_until("the guest to leave", says("Not connected"));
    assert_eq!(end.game.seating().own_side(), Some(Side::Black));
}

fn guest(mut window: AtTheWindow, shared: &Path) {
    window.click_label("Play a friend");
    window.click_label("I am invited");
    window.click_label("Or type it: shashki…");
    window.photograph_at("Paste the invitation", "friend-join");
    xdotool(&format!("type {}", fs::read_to_string(shared.join("invitation")).unwrap()));
    window.click_label("Join");
    window.photograph_at("Do you trust", "friend-consent");
    window.click_label("Connect");
    window.photograph_at("You play Black", "friend-terms");
    window.click_label("Accept");
    window.after(1).assert_scene_equals_position();
}

fn returning_guest(mut window: AtTheWindow, _: &Path) {
    window.click_label("Continue");
    window.play(1, ["f6", "e5"]);
    window.after(3).assert_scene_equals_position();
    window.click_label("Resign");
    window.photograph_at("Play on", "friend-resigning");
    window.click_label("Resign");
    window.photograph_at("offers a rematch", "friend-rematch");
    window.click_label("Accept");
    window.play(0, ["g3", "h4"]);
    window.wait_until("the reply", |sight| sight.game.past().count() == 2);
}

#[test]
#[ignore = "needs xvfb-run"]
fn two_windows_invite_join_play_reconnect_and_rematch() {
    if let (Ok(part), Some(shared)) = (env::var(PART), env::var_os(FOLDER)) {
        let (home, play): (_, fn(AtTheWindow, &Path)) = match part.as_str() {
            "host" => ("host", host),
            "guest" => ("guest", guest),
            _ => ("guest", returning_guest),
        };
        let data = folder(&Path::new(&shared).join(home));
        let game = ShashkiPlugin { data, network: loopback(), ..Default::default() };
        return in_a_window(game, move |window| play(window, shared.as_ref()));
    }
    let (shared, began) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut host = start("host", shared.path());
    let guests = [("invitation", "guest"), ("alone", "returning guest")].map(|(cue, part)| {
        while !shared.path().join(cue).exists() && began.elapsed() < Duration::from_secs(300) {
            thread::sleep(Duration::from_millis(50));
        }
        start(part, shared.path()).wait()
    });
    for ending in guests.into_iter().chain([host.wait()]) {
        assert!(ending.unwrap().success());
    }
}
