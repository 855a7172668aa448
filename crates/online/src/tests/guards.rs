//! What a side does with offers, random outcomes, strangers and invalid messages.

use std::collections::BTreeSet;

use shashki_game::{Move, Rules, Step, TimeControl};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::Variety;

use crate::error::LinkError;
use crate::journal::Journal;
use crate::message::{
    Action, ChatPhrase, CloseReason, Entry, MAX_MESSAGE_BYTES, Message, Offer, PositionId, VERSION,
    Violation,
};
use crate::peer::Peer;
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::terms::{Name, Terms};
use crate::test_support::*;
use crate::view::{Command, Notification, Score};

fn chapaev() -> Rules {
    Rules::Chapaev(Default::default())
}

/// The host flicks, and the guest is given the shot as `tamper` leaves it.
fn tampered_shot(
    pair: &mut Pair,
    tamper: impl Fn(&mut Secret, &mut String),
) -> Result<(), LinkError> {
    play(&mut pair.host, "d@90/8");
    (0..2).for_each(|_| _ = pair.exchange().unwrap());
    outgoing(&mut pair.host).into_iter().try_for_each(|mut message| {
        if let Message::Entry {
            entry: Entry { action: Action::Shot { secret, rest, .. }, .. },
            ..
        } = &mut message
        {
            tamper(secret, rest);
        }
        pair.guest.receive(&message.encode())
    })
}

#[test]
fn the_guest_sees_the_terms_and_may_decline() {
    let mut options = shashki_rules::corners::Rules::default();
    options.diagonals = true;
    options.strict = true;
    let rules = Rules::Corners(options);
    let terms = Terms { clock: "300+3".parse().ok(), touch_move: true, ..host_as_white(rules) };
    let mut pair = Pair::invited(terms, [1, 2]);
    let view = pair.guest.view();
    assert_eq!(
        (view.terms, view.friend.text(), view.is_invited()),
        (Some(terms), Some("Anna"), true)
    );
    assert!(view.game.is_none());
    pair.guest.command(Command::Decline);
    let sent = outgoing(&mut pair.guest);
    pair.host.receive(&sent[0].encode()).unwrap();
    assert_eq!(pair.host.take_notifications(), [Notification::DeclinedInvitation]);
}

#[test]
fn hints_need_both_sides() {
    for (offers_hints, allows_hints) in [(true, true), (true, false), (false, true)] {
        let mut pair = Pair::invited(Terms { offers_hints, ..host_as_white(RUSSIAN) }, [1, 2]);
        pair.guest.command(Command::Accept { name: Name::default(), allows_hints });
        pair.settle();
        assert_eq!(pair.agreed().remote().unwrap().allows_hints, offers_hints && allows_hints);
    }
}

#[test]
fn a_move_is_saved_before_it_is_sent_or_acknowledged() {
    let mut pair = Pair::playing(host_as_white(RUSSIAN));
    play(&mut pair.host, "c3-d4");
    assert_eq!(pair.host.flush(|_| Err("full")), Err("full"));
    let sent = outgoing(&mut pair.host).remove(0).encode();
    pair.guest.receive(&sent).unwrap();
    assert_eq!(pair.guest.flush(|_| Err("full")), Err("full"));
    assert!(!game_of(&pair.host).remote().unwrap().is_delivered);
    pair.guest.receive(&sent).unwrap();
    pair.settle();
    let game = pair.agreed();
    assert_eq!((game.past().count(), game.remote().unwrap().is_delivered), (1, true));
}

#[test]
fn offers_are_answered_expire_and_cannot_be_repeated() {
    let mut pair = Pair::playing(host_as_white(RUSSIAN));
    pair.host.command(Command::Offer(Offer::Draw));
    play(&mut pair.host, "c3-d4");
    pair.settle();
    assert_eq!(pair.guest.view().friends_offer, Some(Offer::Draw));
    pair.guest.command(Command::Answer { offer: Offer::Draw, accepts: false });
    pair.settle();
    assert_eq!(pair.host.take_notifications(), [Notification::Declined(Offer::Draw)]);
    pair.host.command(Command::Offer(Offer::Draw));
    assert_eq!(pair.host.view().own_offer, None);

    pair.host.command(Command::Offer(Offer::Takeback));
    play(&mut pair.guest, "b6-a5");
    pair.settle();
    assert_eq!((pair.guest.view().friends_offer, pair.agreed().past().count()), (None, 2));
    pair.host.command(Command::Offer(Offer::Takeback));
    pair.settle();
    pair.guest.command(Command::Answer { offer: Offer::Takeback, accepts: true });
    pair.settle();
    assert_eq!(pair.agreed().position(), &RUSSIAN.start());
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let mut pair = Pair::playing(host_as_white(RUSSIAN));
    pair.guest.command(Command::Resign);
    for offer in [Offer::Rematch, Offer::Draw] {
        pair.settle();
        pair.host.command(Command::Offer(offer));
        pair.guest.command(Command::Offer(offer));
    }
    pair.settle();
    let game = pair.agreed();
    assert_eq!(
        (game.seating().own_side(), game.result()),
        (Some(Side::Black), Some(Outcome::Draw))
    );
    assert_eq!((game.tags.get("White"), game.tags.get("Black")), (Some("Boris"), Some("Anna")));
    assert_eq!(pair.guest.view().score, Score { wins: 0, draws: 1, losses: 1 });
}

#[test]
fn either_side_alone_changes_the_coin_toss_and_the_aim_error() {
    for seeds in [|n| [0, n], |n| [n, 0]] {
        let mut whites = 0;
        let mut angles = BTreeSet::new();
        for number in 1..=60 {
            let tossed = Pair::invited(Terms::new(RUSSIAN.start()), seeds(number)).accepted();
            whites += u32::from(tossed.agreed().seating().own_side() == Some(Side::White));
            let mut pair = Pair::invited(host_as_white(chapaev()), seeds(number)).accepted();
            play(&mut pair.host, "d@90/6");
            assert_eq!(game_of(&pair.host).past().count(), 0, "the aim error is known too early");
            pair.settle();
            let game = pair.agreed();
            let Step::Move(Move::Chapaev(shot)) = game.past().next().unwrap().step else {
                panic!()
            };
            assert!((shot.flick.angle - 90.0).abs() <= shot.flick.max_aim_error());
            angles.insert(shot.flick.angle.to_bits());
        }
        assert!((18..=42).contains(&whites) && angles.len() > 40, "{whites} {angles:?}");
    }
}

#[test]
fn a_shot_is_checked_against_its_commitment_the_board_and_the_forecast() {
    let start = || Pair::playing(host_as_white(chapaev()));
    let violation = |violation| Err(LinkError::Violation(violation));
    assert_eq!(
        tampered_shot(&mut start(), |secret, _| secret.0[0] ^= 1),
        violation(Violation::CommitmentMismatch)
    );
    for rest in ["Wd4.5/0.5", "Wd40/4", "WdNaN/1", "?"] {
        assert_eq!(
            tampered_shot(&mut start(), |_, own| *own = rest.to_owned()),
            violation(Violation::IllegalMove)
        );
    }
    for rest in ["Wd3.5/6", "Ba"] {
        let mut pair = start();
        tampered_shot(&mut pair, |_, own| *own = rest.to_owned()).unwrap();
        assert_eq!(
            (pair.guest.take_notifications(), game_of(&pair.guest).past().count()),
            (vec![Notification::ShotMismatch], 1)
        );
    }
}

#[test]
fn an_illegal_move_is_refused_on_both_sides_and_the_game_is_kept() {
    for (is_guests_turn, text) in [(true, "b6-b5"), (true, "d4-e5"), (true, ""), (false, "c3-d4")] {
        let mut pair = Pair::playing(host_as_white(RUSSIAN));
        if is_guests_turn {
            play(&mut pair.host, "c3-d4");
            pair.settle();
        }
        let refusal =
            forge(&mut pair, |at| Action::Move { at, text: text.to_owned(), spent_ms: 0 })
                .unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "Your friend’s program sent an illegal move. The game so far is kept."
        );
        assert_eq!(
            pair.exchange(),
            Err(LinkError::ClosedByFriend(CloseReason::Violation(Violation::IllegalMove)))
        );
        assert_eq!(
            game_of(&Peer::restore(pair.host.journal().clone())).past().count(),
            usize::from(is_guests_turn)
        );
    }
}

#[test]
fn a_move_for_another_position_changes_nothing() {
    for shift in [
        |at: &mut PositionId| at.ply += 2,
        |at: &mut PositionId| at.hash ^= 1,
        |at: &mut PositionId| at.game += 1,
    ] {
        let mut pair =
            Pair::playing(Terms { host_side: Some(Side::Black), ..host_as_white(RUSSIAN) });
        let late = |mut at| {
            shift(&mut at);
            Action::Move { at, text: "c3-d4".to_owned(), spent_ms: 0 }
        };
        assert_eq!(forge(&mut pair, late), Ok(()));
        assert_eq!(game_of(&pair.host).past().count(), 0);
    }
}

#[test]
fn a_damaged_or_oversized_message_or_a_flood_is_named() {
    let status =
        Message::Status { received: 99, written: 0, thinking_ms: 0, seated_at: None }.encode();
    let nested = "[".repeat(MAX_MESSAGE_BYTES).into_bytes();
    for (bytes, violation) in [
        (&b"{\"say\":\"anything I like\"}"[..], Violation::Malformed),
        (&[0xff, 0, 1], Violation::Malformed),
        (&nested, Violation::Malformed),
        (&[b' '; MAX_MESSAGE_BYTES + 1], Violation::TooLarge),
        (&status, Violation::LogMismatch),
    ] {
        assert_eq!(
            Pair::playing(host_as_white(RUSSIAN)).guest.receive(bytes),
            Err(LinkError::Violation(violation))
        );
    }
    let mut host = Pair::playing(host_as_white(RUSSIAN)).host;
    let flood = (0..201).try_for_each(|_| host.receive(&Message::Say(ChatPhrase::Oops).encode()));
    assert_eq!(
        (flood, host.take_notifications()),
        (Err(LinkError::Violation(Violation::TooMany)), vec![Notification::Said(ChatPhrase::Oops)])
    );
}

#[test]
fn no_byte_of_a_message_can_cause_a_panic() {
    let mut pair = Pair::playing(Terms { clock: "60+1".parse().ok(), ..host_as_white(RUSSIAN) });
    play(&mut pair.host, "c3-d4");
    let mut refused = 0;
    for (index, entry) in pair.host.journal()[PeerRole::Host].iter().cloned().enumerate() {
        let mut journal = pair.guest.journal().clone();
        journal[PeerRole::Host].truncate(index);
        journal[PeerRole::Guest].truncate(index);
        let bytes = Message::Entry { index, entry }.encode();
        for (place, byte) in (0..bytes.len()).flat_map(|place| b"09\"-K".map(|byte| (place, byte)))
        {
            let mut guest = Peer::restore(journal.clone());
            let mut damaged = bytes.clone();
            damaged[place] = byte;
            guest.connect();
            refused += usize::from(guest.receive(&damaged).is_err());
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn an_invitation_admits_one_guest_and_then_only_that_one() {
    let first_message = |version, token| Message::Connect { version, token }.encode();
    let stranger = Secret([9; 32]);
    let good = first_message(VERSION, TOKEN);
    let mut pair = Pair::invited(host_as_white(RUSSIAN), [1, 2]);
    // Until it is accepted, whoever has opened it last is the guest.
    assert_eq!(pair.host.accept(stranger, &good), Ok(()));
    pair.connect();
    let mut host = Peer::restore(pair.accepted().host.journal().clone());
    assert_eq!(host.accept(stranger, &good), Err(CloseReason::Taken));
    assert_eq!(
        host.accept(GUEST_KEY, &first_message(VERSION, stranger)),
        Err(CloseReason::WrongToken)
    );
    assert_eq!(
        host.accept(GUEST_KEY, &first_message(VERSION + 1, TOKEN)),
        Err(CloseReason::Version(VERSION))
    );
    assert_eq!(host.other_version, Some(VERSION + 1));
    assert_eq!(host.accept(GUEST_KEY, &good), Ok(()));
}

#[test]
fn a_side_that_meets_another_version_says_who_must_update() {
    for (version, advice) in [(1, "needs to update it"), (VERSION + 1, "Update yours")] {
        let mut guest = Peer::guest(GUEST_KEY, TOKEN);
        guest.connect();
        let goodbye = format!(r#"{{"goodbye":{{"version":{version}}}}}"#);
        let error = guest.receive(goodbye.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(advice), "{error}");
    }
}

#[test]
fn a_name_is_one_short_line_of_text() {
    let read = |text: &str| serde_json::from_value::<Name>(text.into()).unwrap();
    assert_eq!(read(" A\u{1b}[2J\n\"] {$x}\u{202e}<b> ").text(), Some("A[2J \"] {$x}<b>"));
    assert_eq!(read(&"я".repeat(500)).text(), Some(&*"я".repeat(Name::MAX_LETTERS)));
    assert_eq!(read("\u{7}\t").text(), None);
}

/// The journal of a game that has just been drawn by a count, with White to move.
fn drawn_by_a_lone_king(variety: Variety, start: &str, moves: &str) -> Journal {
    let rules = Rules::Checkers(variety);
    let start = rules.read_position(start).unwrap();
    let clock = Some(TimeControl::WholeGame { base: 600, increment: 0 });
    let mut pair = Pair::playing(Terms { start, clock, ..host_as_white(rules) });
    for (nth, text) in moves.split(' ').enumerate() {
        play(if nth % 2 == 0 { &mut pair.host } else { &mut pair.guest }, text);
        pair.settle();
    }
    assert!(pair.agreed().ending().unwrap().reason.is_lone_kings_draw());
    pair.guest.journal().clone()
}

/// The game's length and result, once the host has written this.
fn after(journal: &Journal, action: &Action, is_format_1: bool) -> (usize, Option<Outcome>) {
    let mut journal = journal.clone();
    let entry = Entry { time: journal.next_time(), action: action.clone() };
    journal[PeerRole::Host].push(entry);
    if is_format_1 {
        journal.upgrade_from_format_1();
    }
    let stored = serde_json::to_string(&journal).unwrap();
    let restored = Peer::restore(serde_json::from_str(&stored).unwrap());
    (game_of(&restored).past().count(), game_of(&restored).result())
}

#[test]
fn a_lone_kings_draw_is_final_unless_the_game_was_begun_with_the_longer_count() {
    let moves = "47-42 5-10 42-47 10-14 48-43 14-19 43-48 19-23 49-44 23-46";
    let drawn = drawn_by_a_lone_king(Variety::International, "W:WK47,K48,K49:BK5", moves);
    let at = drawn.replay_all().current.unwrap().position_id();
    let win = |side| Some(Outcome::Win(side));
    for (action, result) in [
        (Action::Move { at, text: "44-49".to_owned(), spent_ms: 0 }, Some(Outcome::Draw)),
        (Action::FlagFall { at }, win(Side::Black)),
        (Action::Resign { game: at.game }, win(Side::Black)),
        (Action::Claim { game: at.game, wins: true }, win(Side::White)),
    ] {
        assert_eq!(after(&drawn, &action, false), (at.ply, Some(Outcome::Draw)), "{action:?}");
        assert_eq!(after(&drawn, &action, true), (at.ply + 1, result), "{action:?}");
    }
    let stale = Action::Resign { game: at.game + 1 };
    assert_eq!(after(&drawn, &stale, true), (at.ply, Some(Outcome::Draw)));
}

#[test]
fn a_lone_kings_draw_at_russian_checkers_is_final_in_every_format() {
    let moves = "c1-d2 h8-g7 d2-c1 g7-f6 e1-f2 f6-e5 f2-e1 e5-g7 g1-h2 g7-a1";
    let drawn = drawn_by_a_lone_king(Variety::Russian, "W:WKc1,Ke1,Kg1:BKh8", moves);
    for is_format_1 in [false, true] {
        let claim = Action::Claim { game: 0, wins: true };
        assert_eq!(after(&drawn, &claim, is_format_1), (10, Some(Outcome::Draw)));
    }
}
