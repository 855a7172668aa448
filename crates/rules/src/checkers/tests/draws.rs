//! Each draw of Russian checkers, one ply before it fires and as it fires.

use super::game;
use crate::board::{Outcome, Reason, Side};
use crate::checkers::Variety::Russian;
use crate::checkers::{Game, Position};
use crate::test_support::result;

/// Finds `plies` quiet moves that crown nothing, repeat nothing and keep `holds` true. Men move
/// only on the plies for which `man_moves` says so. The game must not end before the last one.
fn shuffle(
    game: &Game,
    plies: usize,
    man_moves: &dyn Fn(usize) -> bool,
    holds: &dyn Fn(&Position) -> bool,
) -> Option<Game> {
    if plies == 0 {
        return Some(game.clone());
    }
    let now = *game.position();
    let ply = game.earlier.len();
    assert_eq!(game.ending(), None, "ended early, at ply {ply}");
    now.moves().into_iter().find_map(|quiet| {
        let next = now.after(&quiet);
        let by_man = !now.piece_on(quiet.from())?.king;
        let suits = quiet.crowned_at().is_none()
            && by_man == man_moves(ply)
            && holds(&next)
            && next.moves().first().is_some_and(|reply| reply.captures().is_empty())
            && !game.earlier.contains(&next);
        let mut game = suits.then(|| game.clone())?;
        game.play(&quiet).unwrap();
        shuffle(&game, plies - 1, man_moves, holds)
    })
}

#[track_caller]
fn assert_drawn_after(game: Option<Game>, reason: Reason) {
    let game = game.expect("a line of that length");
    assert_eq!(result(game.ending()), Some((Outcome::Draw, reason)));
    // The same line, a ply short, has not ended.
    let mut shorter = Game::new(game.earlier[0]);
    for next in &game.earlier[1..] {
        let now = *shorter.position();
        shorter.play(now.moves().iter().find(|legal| now.after(legal) == *next).unwrap()).unwrap();
    }
    assert_eq!(shorter.ending(), None);
}

fn on_main_road(position: &Position) -> bool {
    position.pieces().any(|(at, piece)| piece.side == Side::Black && at.file() == at.rank())
}

/// White moves a man often enough to keep the count of king moves from running out.
fn now_and_then(ply: usize) -> bool {
    ply % 24 == 22
}

const EIGHT_PIECES: &str = "W:Wa1,c1,g1,Ke1:Bb8,f8,h8,Kh6";

#[test]
fn third_repetition() {
    let there_and_back = "e1-f2 h6-g5 f2-e1 g5-h6 ";
    assert_drawn_after(
        Some(game(Russian, EIGHT_PIECES, &there_and_back.repeat(2))),
        Reason::Repetition,
    );
}

#[test]
fn thirty_plies_of_kings() {
    let start = game(Russian, EIGHT_PIECES, "");
    assert_drawn_after(shuffle(&start, 30, &|_| false, &|_| true), Reason::OnlyKingsMoved);
    // A man's move, as the 11th ply, restarts the count.
    assert_drawn_after(shuffle(&start, 41, &|ply| ply == 10, &|_| true), Reason::OnlyKingsMoved);
}

#[test]
fn three_kings_against_one_whatever_the_men_do() {
    let start = game(Russian, "W:Wh2,Ka1,Kc1,Ke1:BKb8", "");
    assert_drawn_after(shuffle(&start, 30, &now_and_then, &|_| true), Reason::LoneKingEscaped);
}

#[test]
fn two_or_three_pieces() {
    let line = "a1-f6 h2-c7 f6-g7 c7-h2 g7-c3 h2-c7 c3-a5 c7-b8 a5-b4 b8-g3";
    assert_drawn_after(Some(game(Russian, "W:WKa1:BKh2", line)), Reason::BalanceUnchanged);
    let three = game(Russian, "W:Wc1,Ka1:BKh2", "");
    assert_drawn_after(shuffle(&three, 10, &|ply| ply == 4, &|_| true), Reason::BalanceUnchanged);
}

#[test]
fn four_or_five_pieces() {
    for fen in ["W:Wa1,Ke1:Bb8,Kh6", "W:Wa1,c1,Ke1:Bb8,Kh6"] {
        let line = shuffle(&game(Russian, fen, ""), 60, &now_and_then, &|_| true);
        assert_drawn_after(line, Reason::BalanceUnchanged);
    }
}

#[test]
fn six_or_seven_pieces() {
    for fen in ["W:Wa1,c1,Ke1:Bb8,f8,Kh6", "W:Wa1,c1,g1,Ke1:Bb8,f8,Kh6"] {
        let line = shuffle(&game(Russian, fen, ""), 120, &now_and_then, &|_| true);
        assert_drawn_after(line, Reason::BalanceUnchanged);
    }
}

#[test]
fn a_crowning_or_a_capture_restarts_the_balance() {
    for (fen, line) in [("W:Wg7,Kc1:BKa7", "c1-d2 a7-g1 g7-f8"), ("W:WKc1,Ke1:BKa7", "e1-f2 a7:g1")]
    {
        let line = shuffle(&game(Russian, fen, line), 10, &|_| false, &|_| true);
        assert_drawn_after(line, Reason::BalanceUnchanged);
    }
}

#[test]
fn a_lone_king_on_the_main_road() {
    let fen = "W:Wa3,h2,Kc1:BKh8";
    assert_drawn_after(
        shuffle(&game(Russian, fen, ""), 10, &|_| false, &on_main_road),
        Reason::MainRoadHeld,
    );
    // Leaving the road and coming back starts the count again.
    let returned = game(Russian, fen, "c1-d2 h8-f6 d2-e1 f6-d8 e1-f2 d8-f6");
    assert_drawn_after(shuffle(&returned, 10, &|_| false, &on_main_road), Reason::MainRoadHeld);
}

#[test]
fn a_win_on_the_ply_where_a_count_runs_out_is_a_win() {
    // Black's king shuttles between g1 and h2, and the 30th ply of kings shuts it in on h2.
    let walk =
        ["a1", "h8", "b2", "g7", "c3", "f6", "e7", "f8", "a3", "b4", "d6", "b8", "c7", "d8", "b6"];
    let shuttle = ["g1-h2", "h2-g1"];
    let mut line = String::new();
    for (index, [from, to]) in walk.array_windows().enumerate() {
        line += &format!("{} {from}-{to} ", shuttle[index % 2]);
    }
    let after = |last: &str| {
        let game = game(Russian, "B:Wa7,f4,g3,Ka1:BKg1", &format!("{line} {last}"));
        result(game.ending())
    };
    assert_eq!(after("g1-h2"), None);
    assert_eq!(after("g1-h2 b6-a5"), Some((Outcome::Draw, Reason::OnlyKingsMoved)));
    assert_eq!(after("g1-h2 b6-g1"), Some((Outcome::Win(Side::White), Reason::NoMoves)));
}

const TO_THE_TRAP: &str = "g1-e3 h4-d8 e3-g1 d8-h4 g1-c5 h4-g3 c5-g1 g3-h2 a7-b8 h2-g3";

#[test]
fn with_no_win_in_sight_the_five_moves_end_the_game() {
    let before_the_trap = TO_THE_TRAP.rsplit_once(" a7").unwrap().0;
    let idle = game(Russian, "W:WKg1,Ka7:BKh4", &format!("{before_the_trap} g1-b6 h2-g3"));
    assert_eq!(result(idle.ending()), Some((Outcome::Draw, Reason::BalanceUnchanged)));
}

#[test]
fn five_moves_need_only_reach_a_winning_position() {
    let after = |moves: &str| game(Russian, "W:WKg1,Ka7:BKh4", &format!("{TO_THE_TRAP} {moves}"));
    assert_eq!(after("").ending(), None);
    assert_eq!(
        result(after("b8:h2").ending()),
        Some((Outcome::Win(Side::White), Reason::NoPieces))
    );
}
