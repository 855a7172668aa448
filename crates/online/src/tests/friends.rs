//! What lasts between two friends: an invitation, later games, and who is at the board.

use std::time::Duration;

use shashki_game::Rules;
use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev;
use shashki_rules::checkers::{Position, Variety};

use crate::error::LinkError;
use crate::message::{CloseReason, Offer};
use crate::peer::Peer;
use crate::presence::CLAIM_WAIT;
use crate::role::PeerRole;
use crate::terms::{Name, Terms};
use crate::test_support::*;
use crate::view::{Command, Score, Stage};

fn restarted(peer: &Peer) -> Peer {
    Peer::restore(serde_json::from_str(&serde_json::to_string(peer.journal()).unwrap()).unwrap())
}

fn stages(pair: &Pair) -> [Stage; 2] {
    [&pair.host, &pair.guest].map(|peer| peer.view().stage())
}

fn accept() -> Command {
    Command::Accept { name: Name::default(), allows_hints: true }
}

fn after_a_game() -> Pair {
    let mut pair = Pair::playing(host_as_white(RUSSIAN));
    pair.guest.command(Command::Resign);
    pair.settle();
    pair
}

#[test]
fn an_invitation_is_saved_at_once_and_outlasts_both_programs() {
    let mut host = Peer::host(Name::default(), host_as_white(RUSSIAN), GUEST_KEY, TOKEN);
    assert_eq!(host.flush(|_| Err("saved")), Err("saved"));

    let mut pair = Pair::invited(host_as_white(RUSSIAN), [1, 2]);
    pair.host.close(CloseReason::Closing);
    pair.settle();
    let mut pair = Pair { host: restarted(&pair.host), guest: restarted(&pair.guest) };
    assert_eq!(stages(&pair), [Stage::Inviting, Stage::Invited]);
    pair.guest.command(accept());
    pair.connect();
    assert_eq!(stages(&pair), [Stage::OwnTurn, Stage::FriendsTurn]);
}

#[test]
fn the_other_side_is_told_of_a_withdrawal_and_of_a_removal() {
    for (mut pair, error) in [
        (Pair::invited(host_as_white(RUSSIAN), [1, 2]), LinkError::Withdrawn),
        (after_a_game(), LinkError::ClosedByFriend(CloseReason::Removed)),
    ] {
        pair.host.command(Command::Remove);
        assert_eq!(pair.exchange(), Err(error));
    }
}

#[test]
fn either_friend_invites_the_other_to_any_game_and_the_score_runs_on() {
    let corners = Rules::Corners(Default::default());
    let mut pair = after_a_game();
    let terms =
        Terms { host_side: Some(Side::Black), offers_hints: true, ..Terms::new(corners.start()) };
    pair.guest.command(Command::Propose(Box::new(terms)));
    pair.settle();
    assert_eq!(
        (stages(&pair), pair.host.view().terms),
        ([Stage::Invited, Stage::Inviting], Some(terms))
    );
    pair.host.command(Command::Decline);
    pair.settle();
    assert_eq!(stages(&pair), [Stage::Idle; 2]);

    pair.guest.command(Command::Propose(Box::new(terms)));
    pair.settle();
    pair.host.command(accept());
    pair.settle();
    let game = pair.agreed();
    assert_eq!((game.start().rules(), game.seating().own_side()), (corners, Some(Side::White)));
    assert!(game.remote().unwrap().allows_hints);

    pair.guest.command(Command::Resign);
    pair.settle();
    pair.host.command(Command::Propose(Box::new(Terms::new(RUSSIAN.start()))));
    pair.settle();
    assert_eq!(pair.guest.view().terms.unwrap().host_side, Some(Side::Black));
    pair.guest.command(accept());
    pair.settle();
    assert_eq!(pair.agreed().seating().own_side(), Some(Side::Black));
    assert_eq!(pair.host.view().score, Score { wins: 2, draws: 0, losses: 0 });
}

#[test]
fn nobody_invites_during_a_game_or_accepts_what_has_been_withdrawn() {
    let propose = || Command::Propose(Box::new(Terms::new(RUSSIAN.start())));
    let mut playing = Pair::playing(host_as_white(RUSSIAN));
    playing.host.command(propose());
    assert_eq!(playing.host.view().own_offer, None);

    let mut pair = after_a_game();
    pair.host.command(propose());
    pair.host.command(Command::WithdrawOffer);
    pair.settle();
    pair.guest.command(accept());
    pair.settle();
    assert_eq!(stages(&pair), [Stage::Idle; 2]);
}

#[test]
fn the_logs_do_not_grow_with_the_number_of_games() {
    let with_odds = Position::start_at_odds(Variety::Russian, BySide { white: 2, black: 0 });
    let parade = chapaev::Rules { formation: chapaev::Formation::PARADE, ..Default::default() };
    for start in [RUSSIAN.start(), with_odds.into(), Rules::Chapaev(parade).start()] {
        let terms = Terms { clock: "60+1".parse().ok(), ..Terms::new(start) };
        let mut pair = Pair::playing(terms);
        for _ in 0..30 {
            pair.guest.command(Command::Resign);
            pair.settle();
            pair.host.command(Command::Offer(Offer::Rematch));
            pair.settle();
            pair.guest.command(Command::Offer(Offer::Rematch));
            pair.settle();
            let before = shashki_records::write(&pair.agreed());
            pair.host = restarted(&pair.host);
            pair.connect();
            assert_eq!(shashki_records::write(&pair.agreed()), before);
        }
        let view = pair.host.view();
        assert_eq!((view.score.wins, view.friend.text()), (30, Some("Boris")));
        let journal = pair.guest.journal();
        assert_eq!((journal.count(PeerRole::Guest), journal[PeerRole::Guest].len()), (61, 2));
    }
}

#[test]
fn the_clocks_wait_for_a_host_who_is_playing_something_else() {
    let mut pair =
        Pair::invited(Terms { clock: "10+0".parse().ok(), ..host_as_white(RUSSIAN) }, [1, 2]);
    pair.host.command(Command::Sit(None));
    let mut pair = pair.accepted();
    pair.wait(90);
    let guest = pair.guest.view();
    assert_eq!((guest.is_connected, guest.is_friend_seated, guest.claim_in), (true, false, None));
    assert_eq!((guest.thinking, pair.agreed().ending()), (Duration::ZERO, None));

    pair.host.command(Command::Sit(Some(0)));
    pair.settle();
    pair.wait(3);
    pair.host.command(Command::Sit(None));
    pair.settle();
    pair.wait(20);
    let guest = pair.guest.view();
    assert_eq!(guest.thinking, Duration::from_secs(3));
    assert_eq!(guest.claim_in, Some(CLAIM_WAIT - Duration::from_secs(20)));
    assert_eq!(pair.host.view().claim_in, None);
}

#[test]
fn an_ending_waits_to_be_seen_and_a_rematch_to_be_sat_down_to() {
    let mut pair = Pair::playing(Terms { clock: "10+0".parse().ok(), ..host_as_white(RUSSIAN) });
    pair.host.command(Command::Sit(None));
    pair.guest.command(Command::Resign);
    pair.settle();
    assert_eq!(restarted(&pair.host).view().stage(), Stage::Ended);
    pair.host.command(Command::Sit(Some(0)));
    assert_eq!(restarted(&pair.host).view().stage(), Stage::Idle);

    pair.host.command(Command::Offer(Offer::Rematch));
    pair.guest.command(Command::Offer(Offer::Rematch));
    pair.wait(90);
    assert_eq!((pair.agreed().ending(), pair.guest.view().claim_in), (None, None));
}
