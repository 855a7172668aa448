//! Detectors of the positional ideas of Russian checkers. Each is a fact about one move, and says
//! nothing of whether the move is good.

use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Position, Variety};

use super::geometry::{as_seen_by, men};
use super::proof::{Claim, Reach};
use super::sequence::Ply;
use crate::idea::Idea;
use crate::opening::Opening;

const CENTRE: [&str; 4] = ["c5", "d4", "e5", "f4"];
/// With this many men each, the game is still in its opening.
const OPENING_MEN: u32 = 10;

/// The square as the mover sees it, by name.
fn seen(ply: Ply, square: Square) -> String {
    as_seen_by(ply.before, ply.before.turn(), square).to_string()
}

fn men_on(position: &Position, side: Side, names: &[&str]) -> usize {
    let is_named =
        |&man: &Square| names.contains(&as_seen_by(position, side, man).to_string().as_str());
    men(position, side).into_iter().filter(is_named).count()
}

fn men_at_home(position: &Position, side: Side) -> usize {
    let is_home = |&man: &Square| as_seen_by(position, side, man).rank() < 2;
    men(position, side).into_iter().filter(is_home).count()
}

fn is_opening(position: &Position) -> bool {
    Side::BOTH.into_iter().all(|side| position.count(side) >= OPENING_MEN)
}

pub fn centre(ply: Ply) -> bool {
    let us = ply.before.turn();
    let own = men_on(ply.after, us, &CENTRE);
    own > men_on(ply.before, us, &CENTRE) && own > men_on(ply.after, !us, &CENTRE)
}

/// The move makes a row of three, which is the column that can strike.
pub fn column(ply: Ply) -> bool {
    let own = men(ply.after, ply.before.turn());
    let run = |way| {
        let next = |&square: &Square| square.offset(way, 8).filter(|next| own.contains(next));
        std::iter::successors(next(&ply.played.to()), next).count()
    };
    !ply.is_by_king() && [1, -1].into_iter().any(|file| run((file, 1)) + run((-file, -1)) >= 2)
}

/// Another man leaves the back row, and the one on e1 stays.
pub fn golden_man(ply: Ply) -> bool {
    let us = ply.before.turn();
    seen(ply, ply.played.from()).ends_with('1')
        && men_on(ply.after, us, &["e1"]) == 1
        && men_on(ply.after, us, &["a1", "c1", "g1"]) == 0
}

/// The move brings it out at last.
pub fn backward_man(ply: Ply) -> bool {
    let us = ply.before.turn();
    ["a1", "h2"].contains(&seen(ply, ply.played.from()).as_str())
        && !ply.is_by_king()
        && 2 * men_at_home(ply.before, us) < men(ply.before, us).len()
}

fn is_backed(position: &Position, side: Side) -> bool {
    men_on(position, side, &["d4", "e3"]) > 0
}

pub fn stake(ply: Ply) -> bool {
    let us = ply.before.turn();
    let stands = |position| men_on(position, us, &["c5"]) == 1 && is_backed(position, us);
    stands(ply.after) && !stands(ply.before)
}

/// The move attacks the enemy's unbacked man.
pub fn poke(ply: Ply) -> bool {
    let enemy = ply.after.turn();
    let is_poke = |&victim: &Square| as_seen_by(ply.after, enemy, victim).to_string() == "c5";
    ply.is_quiet()
        && !is_backed(ply.after, enemy)
        && ply.after.passed().moves().iter().any(|capture| capture.captures().iter().any(is_poke))
}

/// The move attacks nothing, and yet every reply gives something to capture and loses by it.
pub fn leaves_no_safe_move(ply: Ply) -> bool {
    let replies = ply.after.moves();
    let loses = |reply| {
        ply.after.after(reply).must_capture() && Claim::loses(ply.after, reply).is_proved(Reach(0))
    };
    ply.is_quiet()
        && !ply.after.passed().must_capture()
        && !replies.is_empty()
        && replies.iter().all(loses)
}

/// Three men or more are held, by no more than as many.
pub fn bind(ply: Ply) -> bool {
    ply.after.count(ply.after.turn()) >= ply.after.count(ply.before.turn()).max(3)
        && leaves_no_safe_move(ply)
}

/// A man comes out of the long corner, or nearer to the middle files.
pub fn development(ply: Ply) -> bool {
    let off_centre = |square: Square| (2 * square.file()).abs_diff(7);
    is_opening(ply.before)
        && ply.is_quiet()
        && off_centre(ply.played.to()) < off_centre(ply.played.from())
}

pub fn named_opening(ply: Ply) -> bool {
    Opening::named(ply.after).is_some()
}

/// The idea that the move goes against, if any.
pub fn weakness(ply: Ply) -> Option<Idea> {
    let us = ply.before.turn();
    let is_poked = |position| men_on(position, us, &["c5"]) == 1 && !is_backed(position, us);
    let back_row = |position| men_on(position, us, &["a1", "c1", "g1"]);
    let centre_lead =
        |position| men_on(position, us, &CENTRE) as i32 - men_on(position, !us, &CENTRE) as i32;
    if ply.before.variety() != Variety::Russian || !ply.is_quiet() || ply.is_by_king() {
        None
    } else if is_poked(ply.after) && !is_poked(ply.before) {
        Some(Idea::Poke)
    } else if seen(ply, ply.played.from()) == "e1" && back_row(ply.before) > 0 {
        Some(Idea::GoldenMan)
    } else if centre_lead(ply.after) < centre_lead(ply.before).min(0) {
        Some(Idea::Centre)
    } else {
        (seen(ply, ply.played.to()) == "h2").then_some(Idea::BackwardMan)
    }
}

/// Whether a shot that begins here comes out of the opening.
pub fn is_early(ply: Ply) -> bool {
    is_opening(ply.before)
}
