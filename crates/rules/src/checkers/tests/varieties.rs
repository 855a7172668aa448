//! What sets the other varieties apart. Their move generators are checked by the leaf counts.

use shashki_words::Language;

use super::{game, refusal};
use crate::board::{Outcome, Reason, Side};
use crate::checkers::Variety::{self, *};
use crate::checkers::{Game, Position, Standing};
use crate::test_support::result;

#[test]
fn each_numbers_its_own_squares_and_has_its_own_first_move() {
    for (variety, named, written) in [
        (Brazilian, "c3-d4", "c3-d4"),
        (English, "f6-e5", "11-15"),
        (Pool, "b6-a5", "9-13"),
        (Italian, "b3-a4", "21-17"),
        (Spanish, "h3-g4", "9-13"),
        (Portuguese, "b3-a4", "12-16"),
        (Turkish, "a3-a4", "a3-a4"),
        (International, "d4-e5", "32-28"),
        (Canadian, "k5-l6", "48-42"),
    ] {
        let start = Position::start(variety);
        assert_eq!(start.read_move(named), start.read_move(written), "{variety:?}");
        assert!(start.moves().iter().any(|legal| legal.to_string() == written), "{variety:?}");
    }
    assert_eq!(game(Canadian, "W:Wk3,Kk5:Bb12", "").position().to_string(), "W:W60,K48:B1");
}

#[test]
fn a_refusal_names_the_varietys_own_rule() {
    for (variety, position, text, rule) in [
        (
            Brazilian,
            "W:Wa3,g3:Bb4,b6,f4",
            "g3:e5",
            "must take the most pieces, which is 2: play from a3",
        ),
        (International, "W:W36,35:B31,22,30", "35x24", "most pieces, which is 2: play from 36"),
        (Czech, "W:Wa3,Kg3:Bb4,f4", "a3:c5", "capture with a king"),
        (Spanish, "W:Wb3,h3:Bc4,Kg4", "b3:d5", "the most kings"),
        (Italian, "W:WKb1,Kh1:Bc2,Kc4,Kg2,g4", "b1:b5", "a king soonest"),
        (Italian, "W:Wb3:BKc4", "b3:d5", "cannot capture a king"),
        (English, "W:We5:Bd4", "e5:c3", "does not capture backwards"),
        (English, "W:WKa1:Bh8", "a1-c3", "a king moves one square"),
        (Spanish, "", "b3-b4", "b4 is a dark square"),
        (Portuguese, "", "b3-b4", "b4 is a light square"),
        (Turkish, "", "a3-b4", "ranks and files"),
        (Turkish, "W:Wd4,a2:Bh7", "d4-d3", "never moves backwards"),
        (Turkish, "W:WKd4,a2:Bb4,f4", "d4:g4:a4", "turn straight back"),
    ] {
        let why = refusal(&game(variety, position, ""), text);
        assert!(why.contains(rule), "{variety:?} {text}: {why}");
    }
}

/// Plays quiet moves that repeat nothing and offer nothing, and returns when and why it is drawn.
fn shuffle_until_drawn(variety: Variety, position: &str, stride: usize) -> Option<(usize, Reason)> {
    let mut game = game(variety, position, "");
    while game.ending().is_none() {
        let is_calm = |tried: &Game| {
            let is_new = !game.earlier.contains(tried.position());
            let is_safe = !tried
                .position()
                .moves()
                .iter()
                .any(|reply| reply.to_string().contains([':', 'x']));
            is_new && is_safe && tried.ending().is_none_or(|ending| ending.outcome == Outcome::Draw)
        };
        let mut tries: Vec<_> = game
            .position()
            .moves()
            .iter()
            .map(|legal| {
                let mut tried = game.clone();
                tried.play(legal).unwrap();
                tried
            })
            .filter(is_calm)
            .collect();
        game = tries.swap_remove((game.earlier.len() * stride).checked_rem(tries.len())?);
    }
    Some((game.earlier.len(), game.ending()?.reason))
}

#[test]
fn each_draws_by_its_own_counts() {
    use Reason::{LoneKingEscaped, OnlyKingsMoved};
    for (variety, position, plies, reason) in [
        (English, "W:WK29,K30:BK1,K2", 80, OnlyKingsMoved),
        (Italian, "W:WK29,K30:BK1,K2", 80, OnlyKingsMoved),
        (Pool, "W:WK29,K30:BK1,K2", 60, OnlyKingsMoved),
        (Pool, "W:WK29,K30,K31:BK2", 26, LoneKingEscaped),
        (Spanish, "W:WK1,K2:BK29,K30", 40, OnlyKingsMoved),
        (Czech, "W:WK29,K30:BK1,K2", 30, OnlyKingsMoved),
        (Turkish, "W:WKa1,Kb1:BKg8,Kh8", 50, OnlyKingsMoved),
        (International, "W:WK47,K48:BK1,K2", 50, OnlyKingsMoved),
        (International, "W:WK47,K48,K49:BK1", 32, LoneKingEscaped),
        (Canadian, "W:WK68,K69:BK1", 10, LoneKingEscaped),
    ] {
        let drawn = (1..30).find_map(|stride| shuffle_until_drawn(variety, position, stride));
        assert_eq!(drawn, Some((plies, reason)), "{variety:?}");
    }
    let drawn = |position, moves| result(game(Turkish, position, moves).ending());
    assert_eq!(drawn("W:Wa2:Ba3,h7", "a2:a4"), Some((Outcome::Draw, Reason::OnePieceEach)));
    let there_and_back = "a2-b2 h7-g7 b2-a2 g7-h7 ".repeat(2);
    assert_eq!(
        drawn("W:Wa2,d2:Bd7,h7", &there_and_back),
        Some((Outcome::Draw, Reason::Repetition))
    );
}

#[test]
fn an_international_lone_king_draws_in_five_moves_alone_on_the_long_diagonal() {
    let moves = "47-42 5-10 42-47 10-14 48-43 14-19 43-48 19-23 49-44 23-46";
    let ending = result(game(International, "W:WK47,K48,K49:BK5", moves).ending());
    assert_eq!(ending, Some((Outcome::Draw, Reason::MainRoadHeld)));
    let shared = *game(International, "W:W46,K48,K49:BK5", "").position();
    assert_eq!(Standing::new(shared).plies_until_draw(), 32);
}

#[test]
fn the_sixteen_moves_against_a_lone_king_go_on_after_a_capture() {
    let mut standing = Standing::new(*game(International, "W:WK47,K48,K49:BK1", "").position());
    let shuffle = ["47-36", "1-6", "36-47", "6-1"].into_iter().cycle().take(28);
    for text in shuffle.chain(["47-29", "1x34"]) {
        standing = standing.after(&standing.position.read_move(text).unwrap());
    }
    assert_eq!((standing.position.pieces().count(), standing.plies_until_draw()), (3, 2));
}

#[test]
fn each_has_its_own_words_in_both_languages() {
    for language in [Language::English, Language::Russian] {
        for words in [Variety::title, Variety::differences] {
            let said: std::collections::BTreeSet<_> =
                Variety::ALL.iter().map(|&variety| words(variety).in_language(language)).collect();
            assert_eq!(said.len(), Variety::ALL.len());
        }
    }
}

#[test]
fn giveaway_has_the_moves_of_russian_checkers() {
    assert_eq!(Position::start(Giveaway).perft(7), Position::start(Russian).perft(7));
}

#[test]
fn at_giveaway_the_side_with_no_move_wins() {
    for (position, moves, reason, words) in [
        ("W:Wc3:Be5", "c3-d4 e5:c3", Reason::NoPieces, "White has given every piece away."),
        ("B:Wh6:Bg7,f8,b6", "b6-a5", Reason::NoMoves, "White has no move, and so wins."),
    ] {
        let ending = game(Giveaway, position, moves).ending();
        assert_eq!(result(ending), Some((Outcome::Win(Side::White), reason)));
        assert_eq!(ending.unwrap().explanation().to_string(), words);
    }
}
