//! Detectors of the tactical ideas, each over a proved line.

use shashki_rules::board::Square;
use shashki_rules::checkers::{Move, Position};

use super::proof::threat;
use super::sequence::{Ply, Sequence};

pub fn hanging_man(line: &Sequence) -> bool {
    line.ply(0).is_some_and(|first| first.victims() > 0) && line.given() == 0
}

pub fn makes_a_threat(line: &Sequence) -> bool {
    line.ply(0).is_some_and(|first| first.is_quiet() && threat(first.after).is_some())
}

/// The line begins with a run of captures that costs both sides equally.
pub fn exchange(line: &Sequence) -> bool {
    let run = || line.plies().take_while(|ply| ply.index == 0 || ply.victims() > 0);
    let taken_by = |parity| run().filter(|ply| ply.index % 2 == parity).map(Ply::victims).sum();
    let [taken, given]: [usize; 2] = [0, 1].map(taken_by);
    taken > 0 && taken == given
}

pub fn gaps(line: &Sequence) -> bool {
    line.ours().any(|capture| {
        let earlier = || line.theirs().take_while(|ply| ply.index < capture.index);
        let stood_there = |&&victim: &&Square| earlier().all(|ply| ply.played.to() != victim);
        capture.played.captures().iter().filter(stood_there).count() >= 2
    })
}

/// The pieces that the one which has just moved could jump first, if it could move again.
fn attacked_by(ply: Ply) -> Vec<Square> {
    let captures = ply.after.passed().moves();
    let own = captures.iter().filter(|capture| capture.from() == ply.played.to());
    let mut victims: Vec<_> =
        own.filter_map(|capture| capture.captures().first().copied()).collect();
    victims.sort();
    victims.dedup();
    victims
}

/// The attack may also be by a piece for which the move has opened a way.
pub fn attack(line: &Sequence) -> bool {
    let is_attack = |ply: Ply| {
        ply.is_quiet()
            && ply.after.passed().must_capture()
            && attacked_by(ply).len() < 2
            && ply.next().and_then(Ply::next).is_some_and(|next| next.victims() > 0)
    };
    line.gain() > 0 && line.ours().any(is_attack)
}

pub fn fork(line: &Sequence) -> bool {
    line.ours().filter(|ply| ply.is_quiet()).any(|ply| {
        let way = |victim: Square| {
            let (files, ranks) = ply.played.to().way_to(victim);
            (files.signum(), ranks.signum())
        };
        let victims = attacked_by(ply);
        let has_opposite = |victim: Square| {
            let (files, ranks) = way(victim);
            victims.iter().any(|&other| way(other) == (-files, -ranks))
        };
        let takes_one = |capture: Ply| {
            let first = capture.played.captures().first();
            first.is_some_and(|&first| victims.contains(&first) && has_opposite(first))
        };
        ply.next().and_then(Ply::next).is_some_and(takes_one)
    })
}

pub fn two_for_one(line: &Sequence) -> bool {
    let is_lured = |capture: Ply| {
        capture.victims() == 1
            && capture.previous().is_some_and(|offer| offer.victims() == 0)
            && capture.next().is_some_and(|strike| strike.victims() >= 2)
    };
    line.gain() > 0 && line.theirs().any(is_lured)
}

pub fn breakthrough(line: &Sequence) -> bool {
    line.lasting_coronation().is_some_and(|crowning| {
        let until = |ply: &Ply| ply.index <= crowning.index;
        let taken: usize = line.ours().take_while(until).map(Ply::victims).sum();
        line.theirs().take_while(until).map(Ply::victims).sum::<usize>() > taken
    })
}

pub fn free_move(line: &Sequence) -> bool {
    let is_left = |ply: Ply| {
        let was_possible = |capture: Ply| {
            let same_start = |earlier: &Move| {
                earlier.from() == capture.played.from()
                    && earlier.captures().first() == capture.played.captures().first()
            };
            capture.victims() > 0 && ply.before.passed().moves().iter().any(same_start)
        };
        ply.victims() == 0
            && ply.next().is_some_and(was_possible)
            && line.strike().is_some_and(|strike| strike.index > ply.index)
    };
    line.gain() > 0 && line.ours().any(is_left)
}

/// The enemy's captures that come before the strike, and the strike.
fn accepted_offers(line: &Sequence) -> impl Iterator<Item = (Ply<'_>, Ply<'_>)> {
    line.strike().into_iter().flat_map(|strike| {
        let before = line.theirs().take_while(move |ply| ply.index < strike.index);
        before.filter(|ply| ply.victims() > 0).map(move |capture| (capture, strike))
    })
}

pub fn deflection(line: &Sequence) -> bool {
    accepted_offers(line).any(|(capture, strike)| {
        strike.played.route()[1..].contains(&capture.played.from()) && capture.capturer().is_none()
    })
}

pub fn decoy(line: &Sequence) -> bool {
    accepted_offers(line).any(|(capture, strike)| {
        capture.later_moves().any(|later| later.victims() > 0)
            && capture.capturer().is_some_and(|capturer| capturer.index == strike.index)
    })
}

pub fn crowning_in_capture(line: &Sequence) -> bool {
    line.ours().any(|ply| ply.played.crowned_at().is_some_and(|landing| landing < ply.victims()))
}

pub fn king_catch(line: &Sequence) -> bool {
    const TWO_MOVES: usize = 3;
    line.theirs().filter(|ply| ply.played.crowned_at().is_some()).any(|crowning| {
        crowning.capturer().is_some_and(|capturer| capturer.index <= crowning.index + TWO_MOVES)
    })
}

pub fn block(line: &Sequence) -> bool {
    line.wins_the_game() && line.end().count(!line.us()) > 0
}

pub fn turkish_strike(line: &Sequence) -> bool {
    line.theirs().any(|capture| {
        // In some varieties a man stops on the far row because it has been crowned.
        let stops_to_be_crowned = capture.played.crowned_at() == Some(capture.victims());
        capture.victims() > 0
            && !stops_to_be_crowned
            && could_capture_from(&capture.after.passed(), capture.played.to())
            && capture.capturer().is_some_and(|capturer| capturer.index == capture.index + 1)
    })
}

fn could_capture_from(position: &Position, square: Square) -> bool {
    position.must_capture() && position.moves().iter().any(|capture| capture.from() == square)
}
