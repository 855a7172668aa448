//! Clocks, lag, the flag and claims.

use std::time::Duration;

use shashki_rules::board::{Outcome, Reason, Side};

use crate::error::LinkError;
use crate::message::{Action, Offer, Violation};
use crate::peer::Peer;
use crate::presence::CLAIM_WAIT;
use crate::terms::Terms;
use crate::test_support::*;
use crate::view::Command;

fn timed(control: &str) -> Pair {
    Pair::playing(Terms { clock: Some(control.parse().unwrap()), ..host_as_white(RUSSIAN) })
}

fn seconds_left(pair: &Pair, side: Side) -> f32 {
    pair.agreed().time_left(side).unwrap().as_secs_f32()
}

#[test]
fn lag_is_given_back_up_to_a_lag_allowance() {
    let mut pair = timed("60+2");
    pair.wait(5);
    play(&mut pair.host, "c3-d4");
    pair.lag(0.75);
    pair.settle();
    assert_eq!(seconds_left(&pair, Side::White), 57.0);

    // Black has only its first second of allowance, and both ways count.
    pair.wait(3);
    play(&mut pair.guest, "b6-a5");
    pair.lag(2.0);
    pair.settle();
    assert_eq!(seconds_left(&pair, Side::Black), 60.0 - 3.0 - 1.75 + 2.0);
}

#[test]
fn the_flag_falls_on_both_boards() {
    let mut pair = timed("10+0");
    pair.wait(9);
    assert_eq!(pair.agreed().ending(), None);
    pair.wait(1);
    let ending = pair.agreed().ending().unwrap();
    assert_eq!((ending.outcome, ending.reason), (Outcome::Win(Side::Black), Reason::OutOfTime));
}

#[test]
fn a_move_against_the_flag_counts_only_within_the_lag_allowance() {
    for (host_side, lag, ending) in [
        (Side::White, 1.5, None),
        (Side::White, 2.5, Some(Side::Black)),
        (Side::Black, 2.5, Some(Side::Black)),
    ] {
        let terms = Terms {
            clock: "10+5".parse().ok(),
            host_side: Some(host_side),
            ..Terms::new(RUSSIAN.start())
        };
        let mut pair = Pair::playing(terms);
        pair.wait(9);
        play(if host_side == Side::White { &mut pair.host } else { &mut pair.guest }, "c3-d4");
        pair.lag(lag);
        pair.settle();
        assert_eq!(pair.agreed().result(), ending.map(Outcome::Win), "{host_side:?} {lag}");
    }
}

#[test]
fn a_flag_or_a_charge_that_contradicts_the_clock_is_refused() {
    for action in [|at| Action::FlagFall { at }, |at| Action::ChargeLag { at, lag_ms: 30_000 }] {
        let mut pair = timed("60+0");
        assert_eq!(forge(&mut pair, action), Err(LinkError::Violation(Violation::ClockMismatch)));
        assert_eq!(game_of(&pair.host).ending(), None);
    }
}

#[test]
fn the_clocks_stop_while_the_link_is_down_and_a_restart_gives_no_time_back() {
    let mut pair = timed("60+0");
    let on_disk = pair.host.journal().clone();
    pair.wait(20);
    pair.host = Peer::restore(on_disk);
    pair.guest.disconnect();
    pair.lag(86_400.0);
    pair.connect();
    play(&mut pair.host, "c3-d4");
    pair.settle();
    assert_eq!(seconds_left(&pair, Side::White), 40.0);
}

#[test]
fn a_takeback_turns_the_clock_back() {
    let mut pair = timed("60+0");
    pair.wait(7);
    play(&mut pair.host, "c3-d4");
    pair.host.command(Command::Offer(Offer::Takeback));
    pair.settle();
    pair.guest.command(Command::Answer { offer: Offer::Takeback, accepts: true });
    pair.settle();
    assert_eq!((seconds_left(&pair, Side::White), pair.agreed().past().count()), (60.0, 0));
}

#[test]
fn a_player_who_is_left_can_claim_after_the_wait() {
    for (wins, outcome) in [(true, Outcome::Win(Side::Black)), (false, Outcome::Draw)] {
        let mut pair = timed("600+0");
        pair.guest.advance_time(Duration::from_secs(5));
        assert_eq!(pair.guest.view().claim_in, Some(CLAIM_WAIT));
        pair.guest.advance_time(CLAIM_WAIT - Duration::from_secs(1));
        pair.guest.command(Command::Claim { wins });
        assert_eq!(game_of(&pair.guest).result(), None);
        pair.guest.advance_time(Duration::from_secs(1));
        pair.guest.command(Command::Claim { wins });
        play(&mut pair.host, "c3-d4");
        pair.connect();
        assert_eq!(pair.agreed().result(), Some(outcome));
    }
}

#[test]
fn two_claims_make_a_draw() {
    let mut pair = timed("600+0");
    pair.lag(5.0);
    pair.lag(60.0);
    pair.host.command(Command::Claim { wins: true });
    pair.guest.command(Command::Claim { wins: true });
    pair.connect();
    assert_eq!(pair.agreed().result(), Some(Outcome::Draw));
}

#[test]
fn nobody_claims_an_untimed_game_or_one_that_they_came_back_to_alone() {
    let mut untimed = Pair::playing(host_as_white(RUSSIAN)).host;
    let mut alone = Peer::restore(timed("600+0").host.journal().clone());
    for peer in [&mut untimed, &mut alone] {
        peer.advance_time(CLAIM_WAIT);
        peer.advance_time(CLAIM_WAIT);
        peer.command(Command::Claim { wins: true });
        assert_eq!((peer.view().claim_in, game_of(peer).result()), (None, None));
    }
}
