//! What a move of checkers shows of its player.

use shashki_engines::checkers::tactics::Horizon;
use shashki_engines::checkers::{Engine, Limits, MAN, SearchRequest};
use shashki_engines::search::Stop;
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Move, Position, Standing};

use crate::{Measure, percent};

/// A blunder is counted among all moves. A habit is counted only where the player had a choice of
/// moves that suit it and moves that do not.
pub fn measures(position: &Position, played: &Move) -> Vec<Measure> {
    let side = position.turn();
    let last = position.variety().board_size() - 1;
    let advance =
        |square: Square| if side == Side::White { square.rank() } else { last - square.rank() };
    let is_central = |line: u8| (last / 4 + 1..last - last / 4).contains(&line);
    let is_man = |square| position.piece_on(square).is_some_and(|piece| !piece.king);
    let men = position.pieces().filter(|(_, piece)| piece.side == side && !piece.king);
    let front = men.map(|(square, _)| advance(square)).max();
    let moves = position.moves();
    let gain = |next: &Position, quiet_plies| {
        let horizon = Horizon { quiet_plies, king: 1 };
        horizon.forced_lead(next, side).map_or(0, |lead| lead - horizon.lead(position, side))
    };
    let is_quiet = |one: &Move| !position.must_capture() && !position.after(one).must_capture();
    let hangs =
        |one: &Move| position.after(one).must_capture() && gain(&position.after(one), 0) < 0;
    let neighbours = |one: &Move| {
        let is_near = |at: Square| {
            at.file().abs_diff(one.to().file()).max(at.rank().abs_diff(one.to().rank())) == 1
        };
        position
            .after(one)
            .pieces()
            .filter(|&(at, piece)| piece.side == side && is_near(at))
            .count()
    };
    let sets_trap = |one: &Move| {
        let after = position.after(one);
        let falls =
            |reply: &Move| !after.after(reply).must_capture() && gain(&after.after(reply), 1) > 0;
        is_quiet(one) && after.moves().iter().any(falls)
    };
    let habit = |name, suits: &dyn Fn(&Move) -> bool| {
        let has_choice = moves.iter().any(suits) && !moves.iter().all(suits);
        (name, has_choice.then(|| percent(suits(played))))
    };
    vec![
        ("hangs %", Some(percent(hangs(played) && !moves.iter().all(hangs)))),
        habit("allows a shot %", &|one| is_quiet(one) && gain(&position.after(one), 1) < 0),
        habit("edge %", &|one| [0, last].contains(&one.to().file())),
        habit("front man %", &|one| is_man(one.from()) && Some(advance(one.from())) == front),
        habit("trade %", &|one| {
            position.after(one).must_capture() && gain(&position.after(one), 0) == 0
        }),
        habit("leaves back rank %", &|one| is_man(one.from()) && advance(one.from()) == 0),
        habit("beside two %", &|one| neighbours(one) >= 2),
        habit("trap %", &sets_trap),
        habit("attack %", &|one| is_quiet(one) && gain(&position.after(one).passed(), 0) > 0),
        habit("centre %", &|one| is_central(one.to().file()) && is_central(one.to().rank())),
    ]
}

/// For the side, in men.
pub fn lead_after_a_long_search(standing: &Standing, side: Side) -> f32 {
    let limits = Limits { nodes: 2_000_000, ..Limits::NONE };
    let request = SearchRequest { standing, earlier: &[], limits, stop: &Stop::default() };
    let best = Engine::default().best_move(request, &mut rand::rng(), &mut |_| {});
    let lead = best.expect("a move").choice.score as f32 / MAN as f32;
    if standing.position.turn() == side { lead } else { -lead }
}
