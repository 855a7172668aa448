//! Two windows with no screen play each other over loopback.

use std::net::UdpSocket;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use shashki::app::base::settings::Colour;
use shashki::app::base::{Action, ChangeRoster, Screen};
use shashki::app::games::chapaev::marks::ChapaevMark;
use shashki::app::play::analysis::Analysis;
use shashki::app::play::friend::Friends;
use shashki::app::play::hint::Hint;
use shashki::app::scene::{BoardArea, Mark};
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::Session;
use shashki_game::{Intent, Kind, PersonId};
use shashki_learn::RosterChange;
use shashki_online::{LinkError, Obstacle};
use shashki_records::Library;
use shashki_rules::board::{Outcome, Side};
use shashki_words::say;
use tempfile::TempDir;

use crate::layout::assert_meets_standard;
use crate::support::*;

struct Pair {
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

    /// Invites a new friend to a game in which they have Black, and returns the invitation.
    fn invite(&mut self, choose: impl FnOnce(&mut Headless)) -> String {
        self.tap("Play a friend");
        self.settings().online.colour = Colour::White;
        choose(self);
        self.tap("Invite");
        self.invitation()
    }

    fn invitation(&mut self) -> String {
        let labels = self.wait_until("the invitation", says("Send this")).labels;
        labels.into_iter().find(|label| label.text.starts_with("shashki")).unwrap().text
    }

    fn follow(&mut self, invitation: &str) {
        self.write(FileRequest::Read(invitation.to_owned()));
        self.tap("Connect");
    }

    fn quit(mut self) {
        self.write(AppExit::Success);
        self.frame();
    }

    fn rename(&mut self, name: &str) {
        self.write(ChangeRoster(RosterChange::Rename(PersonId(0), name.to_owned())));
    }
}

impl Pair {
    /// The host has White. `choose` is given its screen before it invites.
    fn invited(choose: impl FnOnce(&mut Headless)) -> Self {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (mut host, mut guest) = (window(homes[0].path()), window(homes[1].path()));
        guest.follow(&host.invite(choose));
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
    let mut friends = Pair::playing(|_| {});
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
    friends.guest.tap("Offer a draw");
    friends.host.tap("Accept");
    assert!(!friends.host.settle().game.is_finished());
    friends.host.tap(&say!("accept-draw").to_string());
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
    let mut friends = Pair::invited(|host| {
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
    let mut friends = Pair::playing(|_| {});
    friends.host.click("c3 d4");
    friends.after(1);
    let Pair { mut host, mut guest, homes } = friends;
    host.write(AppExit::Success);
    host.frame();
    guest.wait_until("the sign", says("Not connected"));
    guest.click("f6 e5");
    guest.wait_until("its own move", |sight| sight.is_settled && sight.game.past().count() == 2);
    guest.write(AppExit::Success);
    guest.frame();

    let mut friends = Pair { host: window(homes[0].path()), guest: window(homes[1].path()), homes };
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
        let mut friends = Pair::invited(|host| host.settings().online.hints = true);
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
    let mut friends = Pair::playing(|host| host.settings().new_game.clock = "600+0".parse().ok());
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
    let mut friends = Pair::playing(|host| host.tap("Chapaev"));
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

fn series_files(home: &Path) -> usize {
    let files = std::fs::read_dir(home.join("friends")).unwrap().flatten();
    files.filter(|file| file.path().extension().is_some_and(|ending| ending == "json")).count()
}

fn timed(host: &mut Headless) {
    host.settings().new_game.clock = "600+0".parse().ok();
}

#[test]
fn an_invitation_outlasts_both_windows_and_finds_the_host_at_another_game() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut host = window(homes[0].path());
    let invitation = host.invite(timed);
    host.quit();
    let mut guest = window(homes[1].path());
    guest.rename("Boris");
    guest.follow(&invitation);
    guest.wait_until("the wait", says("not here yet"));
    guest.quit();

    let mut guest = window(homes[1].path());
    guest.tap("Your friend is not here yet");
    let mut host = window(homes[0].path());
    host.settle().assert_says("Waiting for an answer");
    host.write(Navigate::StartEasy(Kind::Corners));
    host.settle();
    guest.tap("Accept");
    guest.wait_until("the sign", says("Not at the board"));
    host.wait_until("the call", says("Waiting for you at the board"));
    let left = |window: &Headless| window.resource::<Session>().game().time_left(Side::White);
    assert_eq!(left(&guest), Some(Duration::from_secs(600)));
    host.tap("Boris");
    let mut friends = Pair { host, guest, homes };
    friends.both("the game", says("Connected"));
    friends.host.click("c3 d4");
    friends.after(1);
}

#[test]
fn nothing_done_by_accident_ends_an_invitation() {
    let home = tempfile::tempdir().unwrap();
    let mut host = window(home.path());
    host.tap("Play a friend");
    let invite =
        host.wait_until("Invite", |sight| sight.control("Invite").is_some_and(|it| it.is_enabled));
    let place = invite.control("Invite").unwrap().rect.center();
    for _ in 0..2 {
        host.click_at(place);
        host.frame();
    }
    host.settle();
    // On a machine so slow that the second click counted, it has only left the screen.
    if *host.resource::<State<Screen>>().get() == Screen::Title {
        host.tap("Invitation");
    }
    let invitation = host.invitation();
    for pasted in ["milk, bread", &invitation] {
        host.write(FileRequest::Read(pasted.to_owned()));
        host.settle();
        assert_eq!(host.invitation(), invitation);
    }
    host.keys(&[KeyCode::Escape]);
    host.tap("Invitation");
    assert_eq!((host.invitation(), series_files(home.path())), (invitation, 1));
}

#[test]
fn a_withdrawn_invitation_is_gone_from_both_sides() {
    let Pair { mut host, mut guest, homes } = Pair::invited(|_| {});
    host.tap("Withdraw");
    host.tap("Withdraw");
    guest.wait_until("the news", says("withdrawn"));
    guest.tap("Close");
    host.quit();
    assert_eq!(homes.each_ref().map(|home| series_files(home.path())), [0, 0]);
}

#[test]
fn a_guest_contacts_no_unknown_address_before_agreeing() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut host = window(homes[0].path());
    let invitation = host.invite(|_| {});
    host.quit();
    let mut guest = window(homes[1].path());
    guest.write(FileRequest::Read(invitation));
    guest.wait_until("the question", says("leads to 127.0.0.1"));
    let Some(Obstacle::NeedsConsent(addresses)) =
        guest.resource::<Friends>().in_lobby().unwrap().obstacle.clone()
    else {
        panic!("no question")
    };
    let listener = UdpSocket::bind(&addresses[0]).unwrap();
    listener.set_read_timeout(Some(Duration::from_secs(2))).unwrap();
    guest.quit();
    let mut guest = window(homes[1].path());
    guest.tap("Invitation");
    assert!(listener.recv(&mut [0; 2000]).is_err());
    guest.tap("Connect");
    listener.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    assert!(listener.recv(&mut [0; 2000]).is_ok());
}

#[test]
fn after_a_restart_friends_play_again_with_no_new_link_until_one_is_removed() {
    let mut friends = Pair::playing(|host| host.rename("Anna"));
    friends.guest.tap("Resign");
    friends.guest.tap("Resign");
    friends.after(1);
    let Pair { host, guest, homes } = friends;
    host.quit();
    guest.quit();
    let mut friends = Pair { host: window(homes[0].path()), guest: window(homes[1].path()), homes };
    friends.host.tap("Game over");
    friends.host.tap("Rematch");
    friends.guest.tap("Offers a rematch · Checkers");
    friends.guest.tap("No, thanks");

    friends.guest.write(Navigate::Lobby(Kind::Corners));
    friends.guest.click_labels(&["Friends", "Anna", "Invite"]);
    friends.host.tap("Invites you · Corners");
    friends.host.tap("Accept");
    let game =
        friends.both("the new game", |sight| says("Connected")(sight) && !sight.game.is_finished());
    assert_eq!(game.game.kind(), Kind::Corners);
    game.assert_says("1 : 0");

    friends.guest.write(Navigate::Lobby(Kind::Corners));
    friends.guest.click_labels(&["Friends", "Remove: Anna", "Remove"]);
    friends.host.wait_until("the news", says("has removed"));
    friends.guest.write(Navigate::Title);
    assert!(friends.guest.settle().control("Continue").is_none());
    friends.guest.quit();
    assert_eq!(series_files(friends.homes[1].path()), 0);
    assert_eq!(save_files(friends.homes[1].path()).len(), 2);
}

#[test]
fn the_title_lists_each_friends_game_for_its_own_player_only() {
    let mut first = Pair::playing(|_| {});
    first.host.click("c3 d4");
    first.after(1);
    first.host.write(Navigate::Title);
    let other_home = tempfile::tempdir().unwrap();
    let mut other = window(other_home.path());
    other.follow(&first.host.invite(|host| host.tap("Corners")));
    other.tap("Accept");
    first.host.wait_until("the game", says("Connected"));
    first.host.write(Navigate::Title);
    let title = first.host.settle();
    title.assert_says("Your move · Corners");
    title.assert_says("Your friend’s move · Checkers");
    first.guest.click("f6 e5");
    first.guest.settle();
    first.host.tap("Your move · Checkers");
    first.after(2);

    first.host.write(Navigate::Title);
    first.host.write(ChangeRoster(RosterChange::Add));
    first.host.write(ChangeRoster(RosterChange::Select(PersonId(1))));
    assert!(!says("Your move")(&first.host.settle()));
    other.wait_until("the sign", says("Not connected"));
}

#[test]
fn a_timed_game_is_left_only_after_a_question() {
    let mut friends = Pair::playing(timed);
    let is_online = |window: &Headless| window.resource::<Session>().is_online();
    for (answer, stays) in [("Cancel", true), ("Leave the game", false)] {
        friends.host.write(Navigate::StartEasy(Kind::Corners));
        friends.host.tap(answer);
        assert_eq!(is_online(&friends.host), stays);
    }
    friends.guest.wait_until("the countdown", says("you can claim"));
}

#[test]
fn a_second_window_leaves_a_running_game_alone() {
    let mut friends = Pair::playing(|_| {});
    let mut second = window(friends.homes[1].path());
    let has_given_way = |window: &Headless| {
        window.resource::<Friends>().own().any(|link| link.error == Some(LinkError::OpenElsewhere))
    };
    while !has_given_way(&second) {
        second.wait_until("its row", says("Your friend’s move"));
        assert!(!says("another window")(&friends.guest.frame()));
    }
    friends.host.click("c3 d4");
    friends.after(1);
}

#[test]
fn a_flick_made_while_the_friend_is_away_is_shown_as_waiting() {
    let Pair { mut host, guest, homes } = Pair::playing(|host| host.tap("Chapaev"));
    guest.quit();
    let start =
        host.wait_until("the sign", |sight| sight.is_settled && says("Not connected")(sight));
    let Ok(Intent::Flick(flick)) = start.game.position().read_intent("d@90/25") else { panic!() };
    host.pull(&start, flick);
    host.release();
    let waiting = host.wait_until("the card", says("Your flick is saved"));
    assert!(waiting.marks.iter().any(|mark| matches!(mark.as_game(), Some(ChapaevMark::Aim(_)))));
    let mut guest = window(homes[1].path());
    guest.tap("Continue");
    Pair { host, guest, homes }.after(1);
}

#[test]
fn every_step_of_a_game_with_a_friend_meets_the_standard_of_layout() {
    let mut friends = Pair::invited(|host| {
        host.rename("Аня");
        host.settings().new_game.clock = "5400+0".parse().ok();
    });
    assert_meets_standard(&mut friends.guest);
    friends.guest.tap("Accept");
    friends.both("the game", says("Connected"));
    friends.guest.tap("Say something");
    assert_meets_standard(&mut friends.guest);
    friends.guest.tap("Say something");
    friends.host.tap("Offer a draw");
    friends.host.tap("Offer a draw");
    friends.guest.wait_until("the offer", says("offers a draw"));
    assert_meets_standard(&mut friends.host);
    assert_meets_standard(&mut friends.guest);
    let Pair { mut host, guest, homes: _homes } = friends;
    guest.quit();
    host.wait_until("the absence", says("Not connected"));
    assert_meets_standard(&mut host);
    assert!(host.click_labels(&["Moves"]).control("File").is_some());
    for way in [Navigate::Title, Navigate::Lobby(Kind::Checkers)] {
        host.write(way);
        assert_meets_standard(&mut host);
    }
}

#[test]
fn an_offer_comes_into_sight_on_a_phone_and_covers_neither_board_nor_clocks() {
    let mut friends = Pair::playing(timed);
    friends.guest.resize(360.0, 640.0);
    friends.guest.tap("Moves");
    friends.host.tap("Offer a draw");
    friends.host.tap("Offer a draw");
    let sight = friends.guest.wait_until("the offer", says("offers a draw"));
    sight.assert_says("12 pieces");
    let board = friends.guest.resource::<BoardArea>().0.unwrap();
    assert!(sight.label("Your friend offers a draw.").unwrap().min.y > board.max.y);
    assert!(sight.control("Say something").unwrap().rect.max.y <= board.min.y);
}

#[test]
fn on_a_short_phone_a_game_that_was_resigned_can_be_played_again() {
    let mut friends = Pair::playing(|_| {});
    friends.host.resize(390.0, 660.0);
    friends.host.tap("Resign");
    friends.host.tap("Resign");
    friends.host.tap("Play again");
    friends.guest.wait_until("the offer", says("offers a rematch"));
}

#[test]
fn a_desktop_that_knows_the_site_makes_a_link() {
    let mut online = shashki::app::base::settings::Settings::default().online;
    for (site, link) in [
        ("", None),
        (" games.example/shashki/#old ", Some("https://games.example/shashki/#shashki1")),
        ("http://192.0.2.1:8000/", Some("http://192.0.2.1:8000/#shashki1")),
    ] {
        online.site = Some(site.to_owned());
        assert_eq!(online.link_to("shashki1", None).as_deref(), link);
    }
}
