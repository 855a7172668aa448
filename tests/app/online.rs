//! Two windows with no screen play each other over loopback.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use shashki::app::base::Action;
use shashki::app::base::settings::Colour;
use shashki::app::games::chapaev::marks::ChapaevMark;
use shashki::app::play::analysis::Analysis;
use shashki::app::play::friend::Friend;
use shashki::app::play::hint::Hint;
use shashki::app::scene::Mark;
use shashki::app::screens::files::FileRequest;
use shashki::app::session::Session;
use shashki_game::Intent;
use shashki_records::Library;
use shashki_rules::board::{Outcome, Side};
use tempfile::TempDir;

use crate::support::*;

struct Friends {
    host: Headless,
    guest: Headless,
    homes: [TempDir; 2],
}

fn window(home: &Path) -> Headless {
    Headless::new(bare_app(None, Some(home)))
}

impl Headless {
    /// A window has frames only while it is waited on, and the next wait may be on the other one.
    fn tap(&mut self, label: &str) {
        self.click_label(label);
        self.settle();
    }
}

impl Friends {
    /// The host has White. `choose` is given its screen before it invites.
    fn invited(choose: impl FnOnce(&mut Headless)) -> Self {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (mut host, mut guest) = (window(homes[0].path()), window(homes[1].path()));
        host.tap("Play a friend");
        host.settings().online.colour = Colour::White;
        choose(&mut host);
        assert!(host.resource::<Friend>().link.is_none());
        host.tap("Invite");
        let waiting = host.wait_until("the invitation", says("Send this"));
        let invitation =
            waiting.labels.iter().find(|label| label.text.starts_with("shashki")).unwrap();
        guest.write(FileRequest::Read(invitation.text.clone()));
        guest.wait_until("the terms", says("invites you"));
        Self { host, guest, homes }
    }

    fn playing(choose: impl FnOnce(&mut Headless)) -> Self {
        let mut friends = Self::invited(choose);
        friends.guest.tap("Accept");
        friends.both("the game", says("Connected"));
        friends
    }

    #[track_caller]
    fn both(&mut self, what: &str, holds: impl Fn(&Sight) -> bool) -> Sight {
        let [host, guest] = [&mut self.host, &mut self.guest]
            .map(|window| window.wait_until(what, |sight| sight.is_settled && holds(sight)));
        assert_eq!(host.position(), guest.position());
        host.assert_scene_equals_position();
        guest.assert_scene_equals_position();
        host
    }

    #[track_caller]
    fn after(&mut self, plies: usize) -> Sight {
        self.both("the move", |sight| sight.game.past().count() == plies)
    }
}

#[test]
fn friends_move_take_back_speak_draw_and_play_again() {
    let mut friends = Friends::playing(|_| {});
    friends.guest.click("b6 a5");
    friends.host.click("c3 d4");
    friends.after(1);
    friends.guest.settle().assert_says("Your move");

    friends.host.tap("Undo");
    friends.guest.tap("No, thanks");
    friends.host.wait_until("the refusal", says("wants the move to stand"));
    friends.guest.click("f6 e5");
    friends.after(2);
    friends.guest.tap("Undo");
    friends.host.tap("Accept");
    friends.after(1);

    assert!(friends.host.settle().label("0 : 0").is_some());
    friends.host.tap("Say something");
    friends.host.tap("Well played!");
    friends.guest.wait_until("the saying", says("Well played!"));

    friends.guest.tap("Offer a draw");
    friends.host.tap("Accept");
    friends.both("the draw", says("½ : ½"));
    friends.host.tap("Play again");
    friends.guest.tap("Accept");
    assert_eq!(friends.after(0).game.seating().own_side(), Some(Side::Black));
    friends.guest.click("g3 h4");
    friends.after(1);
    friends.host.tap("Resign");
    friends.host.tap("Resign");
    friends.host.wait_until("the score", |sight| sight.is_settled && says("½ : 1½")(sight));
    friends.after(2);
    for home in &friends.homes {
        let results: Vec<_> =
            saved_games(&Library::at(home.path())).iter().map(|game| game.result()).collect();
        assert_eq!(results, [Some(Outcome::Win(Side::White)), Some(Outcome::Draw)]);
    }
}

#[test]
fn the_guest_sees_the_terms_and_may_decline() {
    let mut friends = Friends::invited(|host| {
        host.tap("Corners");
        host.tap("Halma, 16×16");
        host.settings().new_game.clock = "300+3".parse().ok();
    });
    let terms = friends.guest.settle();
    for text in ["Halma", "You play Black", "5 min + 3 s", "No hints"] {
        terms.assert_says(text);
    }
    assert_eq!(terms.pieces.len(), 38);
    friends.guest.tap("No, thanks");
    friends.host.wait_until("the refusal", says("has declined"));
    friends.guest.wait_until("the lobby", says("Paste the invitation"));
    friends.guest.write(FileRequest::Read(format!("shashki{}", "a".repeat(90))));
    friends.guest.wait_until("the complaint", says("mistyped"));
}

#[test]
fn continue_picks_the_game_up_on_both_sides() {
    let mut friends = Friends::playing(|_| {});
    friends.host.click("c3 d4");
    friends.after(1);
    let Friends { mut host, mut guest, homes } = friends;
    host.write(AppExit::Success);
    host.frame();
    guest.wait_until("the sign", says("Not connected"));
    guest.click("f6 e5");
    guest.wait_until("its own move", |sight| sight.is_settled && sight.game.past().count() == 2);
    guest.write(AppExit::Success);
    guest.frame();

    let mut friends =
        Friends { host: window(homes[0].path()), guest: window(homes[1].path()), homes };
    assert!(friends.host.resource::<Friend>().link.is_none());
    friends.guest.tap("Continue");
    friends.host.tap("Continue");
    friends.after(2);
    friends.host.click("d4 f6");
    friends.after(3);
    assert_eq!(save_files(friends.homes[0].path()).len(), 1);
}

#[test]
fn hints_and_analysis_are_off_unless_both_agree() {
    for is_agreed in [false, true] {
        let mut friends = Friends::invited(|host| host.settings().online.hints = true);
        friends.guest.settings().online.hints = is_agreed;
        friends.guest.tap("Accept");
        friends.both("the game", says("Connected"));
        friends.host.write(Action::Hint);
        friends.host.write(Action::Analyse);
        friends.host.frame();
        let host = &friends.host;
        assert_eq!(
            [host.resource::<Hint>().is_asked_for(), host.resource::<Analysis>().is_on],
            [is_agreed; 2]
        );
    }
}

#[test]
fn neither_a_dialog_nor_the_menu_nor_looking_back_stops_the_game() {
    let mut friends =
        Friends::playing(|host| host.settings().new_game.clock = "600+0".parse().ok());
    friends.host.click("c3 d4");
    friends.after(1);
    friends.host.keys(&[KeyCode::Comma]);
    friends.host.wait_until("the start", says("Back to the game"));
    friends.guest.click("f6 e5");
    friends.after(2);

    let left =
        |window: &Headless| window.resource::<Session>().game().time_left(Side::White).unwrap();
    let (before, began) = (left(&friends.host), Instant::now());
    friends.host.write(Action::Pause);
    friends.host.write(Action::ShowSettings);
    while before - left(&friends.host) < Duration::from_millis(300) {
        assert!(began.elapsed() < Duration::from_secs(60), "the clock has stopped");
        friends.host.frame();
    }
    friends.host.write(Action::CloseDialog);
    friends.host.settle();
    friends.host.click("d4 f6");
    friends.after(3);
    friends.host.tap("Menu");
    friends.guest.click("g7 e5");
    friends.host.tap("Continue");
    friends.after(4);
    assert!(left(&friends.guest) <= before - Duration::from_millis(300));
}

#[test]
fn in_chapaev_each_sees_the_other_aim_and_then_the_same_flick() {
    let mut friends = Friends::playing(|host| host.tap("Chapaev"));
    let start = friends.host.settle();
    let Ok(Intent::Flick(flick)) = start.game.position().read_intent("d@90/25") else { panic!() };
    friends.host.pull(&start, flick);
    friends.host.settle();
    let is_aimed = |mark: &Mark| matches!(mark.as_game(), Some(ChapaevMark::Aim(guide)) if guide.direction.y > 0.99);
    friends.guest.wait_until("the aim", |sight| sight.marks.iter().any(is_aimed));
    friends.host.release();
    let end = friends.after(1);
    assert!(end.pieces_of_position().len() < 16);
    assert!(!friends.guest.settle().marks.iter().any(is_aimed));
}
