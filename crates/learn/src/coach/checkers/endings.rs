//! Detectors of the ideas of endings and kings, each over a proved line.

use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Move, Position};

use super::geometry::{Slant, are_in_line, as_seen_by, kings, men};
use super::proof::{Claim, Reach};
use super::sequence::{Ply, Sequence};

pub fn opposition(line: &Sequence) -> bool {
    let is_opposed = |position: &Position| {
        let us = line.us();
        let ([own], [enemy]) = (&men(position, us)[..], &men(position, !us)[..]) else {
            return false;
        };
        let rank = |square| i32::from(as_seen_by(position, us, square).rank());
        let apart = rank(*enemy) - rank(*own);
        position.pieces().count() == 2 && apart > 0 && apart % 2 == 0
    };
    line.wins_the_game() && line.ours().any(|ply| is_opposed(ply.after))
}

/// Our king takes its post, and a man that steps on its diagonal falls.
pub fn cut_off(line: &Sequence) -> bool {
    let enemy = !line.us();
    line.ours().filter(|ply| ply.is_by_king() && ply.is_quiet()).any(|ply| {
        let holds = |slant: Slant| {
            let held = slant.diagonal(ply.played.to());
            let falls_there = |later: Ply| {
                let first = later.played.captures().first();
                first.is_some_and(|&victim| slant.diagonal(victim) == held)
            };
            men(ply.after, enemy).into_iter().all(|man| must_cross(ply.after, man, slant, held))
                && ply.later_moves().next().is_some_and(falls_there)
        };
        kings(ply.after, enemy).is_empty() && Slant::BOTH.into_iter().any(holds)
    })
}

/// Whether the man of the side to move is short of the diagonal, and cannot be crowned before it.
fn must_cross(position: &Position, man: Square, slant: Slant, diagonal: i32) -> bool {
    let size = position.variety().board_size();
    let far_rank = if position.turn() == Side::White { size - 1 } else { 0 };
    let side_of = |square| (slant.diagonal(square) - diagonal).signum();
    let is_in_reach = |&square: &Square| {
        position.variety().is_played(square)
            && square.file().abs_diff(man.file()) <= far_rank.abs_diff(man.rank())
    };
    let mut crowning_squares =
        (0..size).map(|file| Square::new(file, far_rank)).filter(is_in_reach);
    side_of(man) != 0 && crowning_squares.all(|square| side_of(square) != side_of(man))
}

pub fn standstill(line: &Sequence) -> bool {
    line.ours().filter(|ply| ply.is_quiet()).any(|ply| {
        let own_kings = kings(ply.after, line.us());
        let enemy_kings = kings(ply.after, !line.us());
        let is_caught = |reply: &Move| {
            let takes_it = |capture: &Move| {
                own_kings.contains(&capture.from())
                    && are_in_line(capture.from(), reply.from())
                    && capture.captures().first() == Some(&reply.to())
            };
            enemy_kings.contains(&reply.from())
                && ply.after.after(reply).moves().iter().any(takes_it)
        };
        ply.next().is_some() && ply.after.moves().iter().all(is_caught)
    })
}

pub fn king_loop(line: &Sequence) -> bool {
    line.theirs().filter(|ply| ply.victims() == 1).any(|capture| {
        let Some(strike) = capture.next() else { return false };
        let (king, guard) = (capture.played.from(), strike.played.from());
        let is_taken = |landing: &Move| {
            let takes_it = |reply: &Move| {
                reply.from() == guard && reply.captures().first() == Some(&landing.to())
            };
            capture.before.after(landing).moves().iter().any(takes_it)
        };
        let offer = capture.played.captures()[0];
        capture.before.piece_on(king).is_some_and(|piece| piece.king)
            && are_in_line(guard, king)
            && are_in_line(guard, offer)
            && strike.played.captures().first() == Some(&capture.played.to())
            && capture.before.moves().iter().all(is_taken)
    })
}

pub fn crossroads(line: &Sequence) -> bool {
    line.theirs().filter(|ply| ply.victims() == 0).any(|crowning| {
        let mut ways = crowning.before.moves();
        ways.retain(|way| way.from() == crowning.played.from() && way.crowned_at().is_some());
        let is_caught = |way: &Move| {
            let line = Claim::loses(crowning.before, way).prove(Reach::SHORT);
            line.is_some_and(|line| {
                line.ply(0).and_then(Ply::capturer).is_some() || line.rest().wins_the_game()
            })
        };
        ways.len() == 2 && crowning.capturer().is_some() && ways.iter().all(is_caught)
    })
}

pub fn self_block(line: &Sequence) -> bool {
    line.ours().filter(|ply| ply.is_quiet()).any(|ply| {
        let enemy_kings = kings(ply.after, !line.us());
        let mut safe = ply.after.moves();
        safe.retain(|reply| !ply.after.after(reply).must_capture());
        let [only] = &safe[..] else { return false };
        let can_move = |position: &Position, king| {
            position.moves().iter().any(|possible| possible.from() == king)
        };
        let shut_in = ply.after.after(only).passed();
        let loses_last_exit = |&king: &Square| {
            king != only.from() && can_move(ply.after, king) && !can_move(&shut_in, king)
        };
        !shut_in.must_capture() && enemy_kings.iter().any(loses_last_exit)
    })
}

pub fn petrov(line: &Sequence) -> bool {
    /// Files and ranks: c3, c5 and f4.
    const TRIANGLE: [(u8, u8); 3] = [(2, 2), (2, 4), (5, 3)];
    /// These leave the main road where it is.
    const MIRRORS: [fn(u8, u8) -> Square; 4] = [
        Square::new,
        |file, rank| Square::new(rank, file),
        |file, rank| Square::new(7 - file, 7 - rank),
        |file, rank| Square::new(7 - rank, 7 - file),
    ];
    let is_formed = |position: &Position| {
        let own = kings(position, line.us());
        let stands = |mirror: fn(u8, u8) -> Square| {
            TRIANGLE.into_iter().all(|(file, rank)| own.contains(&mirror(file, rank)))
        };
        position.variety().board_size() == 8
            && position.pieces().count() == 4
            && matches!(kings(position, !line.us())[..], [lone] if lone.file() != lone.rank())
            && MIRRORS.into_iter().any(stands)
    };
    line.wins_the_game() && line.ours().any(|ply| is_formed(ply.before) || is_formed(ply.after))
}
