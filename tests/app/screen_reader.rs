//! What is announced, and the controls that only a screen reader has.

use std::collections::HashSet;
use std::process::Command;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionData, NodeId};
use shashki_game::{Game, Rules, TimeControl};
use shashki_rules::checkers::Variety;
use shashki_words::Language;

use crate::support::*;

struct Listener {
    table: Headless,
    heard: HashSet<NodeId>,
}

impl Listener {
    fn at(game: Game) -> Self {
        let mut listener = Self { table: Headless::playing(game), heard: default() };
        listener.hear();
        listener
    }

    /// All that has been announced since the last time.
    fn hear(&mut self) -> String {
        self.table.settle();
        let live = all_elements(self.table.app.world_mut())
            .into_iter()
            .filter(|element| element.node.live().is_some());
        Vec::from_iter(live.filter(|line| self.heard.insert(line.id)).map(|line| line.name))
            .join(" ")
    }

    fn after_key(&mut self, key: KeyCode) -> String {
        self.table.keys(&[key]);
        self.hear()
    }

    fn after_typing(&mut self, text: &str) -> String {
        self.table.enter(text);
        self.hear()
    }

    fn focus(&mut self) -> String {
        self.table.settle();
        let world = self.table.app.world_mut();
        let focus = tree(world).unwrap().focus;
        all_elements(world).into_iter().find(|element| element.id == focus).unwrap().name
    }

    fn after_request(&mut self, name: &str, action: Action, data: Option<ActionData>) -> String {
        let all = all_elements(self.table.app.world_mut());
        let id = all.iter().find(|element| element.name == name).expect(name).id;
        self.table.request(id, action, data);
        self.hear()
    }
}

#[test]
fn moves_captures_refusals_and_the_ending_are_announced() {
    let mut player = Listener::at(game(CHECKERS, "W:Wc3,d4:Be5,e7,a5"));
    // A refusal is heard each time, though its words stay on the screen.
    for _ in 0..2 {
        assert_eq!(player.after_typing("c3-b4"), "Capturing is compulsory: play from d4.");
    }
    assert_eq!(
        player.after_typing("d4:f6:d8"),
        "White: d4 to d8, taking e5, e7, and becomes a king. Black to move."
    );
    assert_eq!(player.after_key(KeyCode::KeyZ), "No move has been made. White to move.");
    player.after_key(KeyCode::KeyY);
    player.after_typing("a5-b4");
    assert_eq!(
        player.after_typing("c3:a5"),
        "White: c3 to a5, taking b4. White wins. Black has no pieces left."
    );
}

#[test]
fn the_cursor_names_its_square_and_a_chosen_piece_says_where_it_can_go() {
    let mut player = Listener::at(game(CHECKERS, "W:Wc3:BKc5,h8"));
    assert_eq!(player.focus(), "Board");
    for (key, square) in [
        (KeyCode::Space, "c3, white piece"),
        (KeyCode::ArrowUp, "c4, empty"),
        (KeyCode::ArrowUp, "c5, black king"),
    ] {
        player.after_key(key);
        assert_eq!(player.focus(), square);
    }
    player.table.keys(&[KeyCode::ArrowDown, KeyCode::ArrowDown]);
    assert_eq!(player.after_key(KeyCode::Space), "c3 is chosen. It can go to b4, d4.");
    player.after_key(KeyCode::F2);
    assert_eq!(player.focus(), "Settings");
}

#[test]
fn keys_read_the_position_the_last_move_the_clocks_and_the_moves() {
    let mut timed = game(CHECKERS, "W:Wa1,c3:BKh6,h8");
    timed.clock = Some(TimeControl::WholeGame { base: 180, increment: 0 }.into());
    let mut player = Listener::at(timed);
    assert_eq!(player.after_key(KeyCode::Digit4), "Possible moves: a1-b2, c3-b4, c3-d4.");
    assert!(player.after_key(KeyCode::Digit3).ends_with("Black: 3 minutes 0 seconds."));
    player.after_typing("a1-b2");
    assert_eq!(
        player.after_key(KeyCode::Digit1),
        "White: b2, c3. Black: h8, and kings on h6. Black to move."
    );
    assert_eq!(player.after_key(KeyCode::Digit2), "Last move, White: a1 to b2.");
    player.table.settings().language = Some(Language::Russian);
    assert_eq!(player.after_key(KeyCode::Digit2), "Последний ход. Белые: с a1 на b2.");
}

#[test]
fn a_numbered_board_is_spoken_of_by_its_numbers_with_no_keyboard() {
    let mut player = Listener::at(game(Rules::Checkers(Variety::International), "W:W32:B1"));
    let typed = Some(ActionData::Value("32-28".into()));
    assert_eq!(
        player.after_request("Type a move", Action::SetValue, typed),
        "White: 32 to 28. Black to move."
    );
    assert_eq!(
        player.after_request("Read the position", Action::Click, None),
        "White: 28. Black: 1. Black to move."
    );
}

#[test]
fn chapaevs_results_and_a_lessons_words_are_announced() {
    let mut player = Listener::at(game(chapaev(), "W:Wa4/1,b1/1:Ba4/6"));
    let heard = player.after_typing("a 90 20");
    assert!(heard.starts_with("White: ") && heard.contains("round"), "{heard}");
    player.table.write(lesson("man"));
    assert!(player.hear().contains("An ordinary piece is called a man"));
}

#[test]
#[ignore = "needs a display, xdotool, D-Bus and python3-pyatspi"]
fn whole_games_are_played_through_at_spi_by_what_is_announced() {
    let home = tempfile::tempdir().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/blind_player.py");
    // It has a display of its own, since another test's window would take its keys.
    let player = Command::new("xvfb-run")
        .args(["--auto-servernum", "dbus-run-session", "/usr/bin/python3", script])
        .arg(env!("CARGO_BIN_EXE_shashki"))
        .env("SHASHKI_HOME", home.path())
        .env("XDG_CONFIG_HOME", home.path())
        .env("GSETTINGS_BACKEND", "memory")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let [heard, errors] =
        [&player.stdout, &player.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(player.status.success(), "{heard}\n{errors}");
}
