//! Legal moves, their text and their refusals, mostly in Russian checkers.

use std::collections::BTreeSet;

use super::{game, refusal};
use crate::board::{MoveError, Outcome, Reason, Side, Square};
use crate::checkers::{Entry, Move, Position, Variety};
use crate::test_support::{result, rows};

fn position(fen: &str) -> Position {
    if fen == "start" {
        return Position::start(Variety::Russian);
    }
    Position::from_fen(Variety::Russian, fen).unwrap()
}

fn legal(fen: &str) -> String {
    let moves: Vec<_> = position(fen).moves().iter().map(ToString::to_string).collect();
    moves.join(" ")
}

fn after(fen: &str, moves: &str) -> String {
    game(Variety::Russian, fen, moves).position().to_string()
}

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| Square::named(name).unwrap()).collect()
}

#[test]
fn leaf_counts_equal_the_published_ones() {
    let mut checked = 0;
    for row in rows(include_str!("../../../test-data/perft.tsv")) {
        let (depth, leaves): (u8, u64) = (row[2].parse().unwrap(), row[3].parse().unwrap());
        let variety = row[0].parse().unwrap();
        if leaves < 3_000_000 {
            let start = if row[1] == "start" {
                Position::start(variety)
            } else {
                Position::from_fen(variety, row[1]).unwrap()
            };
            assert_eq!(start.perft(depth), leaves, "{row:?}");
            checked += 1;
        }
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn legal_moves_equal_those_of_two_other_programs() {
    let mut checked = 0;
    for row in rows(include_str!("../../../test-data/russian-moves.tsv")) {
        let summary = |legal: &Move| {
            let victims: BTreeSet<_> = legal.captures().iter().map(Square::to_string).collect();
            match Vec::from_iter(victims).join(",") {
                none if none.is_empty() => legal.to_string(),
                victims => format!("{}:{}/{victims}", legal.from(), legal.to()),
            }
        };
        let mut ours: Vec<_> = position(row[0]).moves().iter().map(summary).collect();
        let mut theirs: Vec<_> = row[1].split_whitespace().collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{}", row[0]);
        assert_eq!(position(row[0]).perft(1), theirs.len() as u64, "{}", row[0]);
        checked += 1;
    }
    assert_eq!(checked, 2072);
}

#[test]
fn a_capture_is_played_to_its_end() {
    assert_eq!(legal("W:Wb6:Bc7,f6,g3"), "b6:d8:h4:e1 b6:d8:h4:f2");
    let game = game(Variety::Russian, "W:Wb6:Bc7,f6,g3", "");
    assert!(refusal(&game, "b6:d8").contains("not over"));
    assert!(refusal(&game, "b6:d8:g5").contains("land where it can go on"));
}

#[test]
fn a_king_lands_where_it_can_go_on() {
    assert_eq!(legal("W:WKa1:Bc3,f4"), "a1:e5:g3 a1:e5:h2");
    for stop in ["a1:d4", "a1:f6", "a1:g7", "a1:h8"] {
        assert!(
            refusal(&game(Variety::Russian, "W:WKa1:Bc3,f4", ""), stop)
                .contains("land where it can go on")
        );
    }
}

#[test]
fn a_king_cannot_stay_where_it_is() {
    assert_eq!(legal("W:WKa1:BKh2"), "a1-b2 a1-c3 a1-d4 a1-e5 a1-f6 a1-g7 a1-h8");
}

#[test]
fn a_man_is_crowned_as_it_touches_the_far_row() {
    assert_eq!(after("W:Wd4:Be5,e7,b6", "d4:f6:d8:a5"), "B:WKa5:B");
    assert_eq!(after("W:Wb6,g1:Bc7,f2,f4,h8", "b6:d8"), "B:Wg1,Kd8:Bf2,f4,h8");
    assert_eq!(after("W:Wd6:Ba7,e7,g7", "d6:f8:h6"), "B:WKh6:Ba7");
    assert_eq!(position("W:Wd6:Ba7,e7,g7").read_move("d6:h6").unwrap().crowned_at(), Some(1));
}

#[test]
fn two_routes_of_one_capture_are_one_move() {
    let fen = "W:Wc1:Bb2,b4,d2,d4,h8";
    assert_eq!(position(fen).moves().len(), 1);
    for text in ["c1:a3:c5:e3:c1", "c1:e3:c5:a3:c1", "c1:c1"] {
        assert_eq!(after(fen, text), "B:Wc1:Bh8");
    }
}

#[test]
fn a_short_capture_that_fits_two_moves_is_refused() {
    let fen = "W:WKa3:Bb4,f2,f4,f6";
    let candidates = ["a3:c5:g1", "a3:e7:g5:e3:g1"].map(String::from).to_vec();
    assert_eq!(position(fen).read_move("a3:g1"), Err(MoveError::Ambiguous(candidates)));
    assert_eq!(after(fen, "a3:e7:h4:e1"), "B:WKe1:Bf4");
}

#[test]
fn a_whole_route_means_that_move() {
    let fen = "W:WKe3:Bc7,d2,d4,e7";
    assert_eq!(legal(fen), "e3:b6:d8:g5:c1 e3:c1 e3:c5:f8");
    assert_eq!(after(fen, "e3:c1"), "B:WKc1:Bc7,d4,e7");
}

#[test]
fn the_beginners_lines_can_be_played() {
    for (fen, line, end) in [
        ("W:Wa3,Kd4:Bd2,d6,f6,g7", "d4-c3 d2:b4 a3:c5:e7:g5", "B:Wg5:Bg7"),
        ("W:Wg3,h4:Be3,e5,e7", "g3-f4 e3:g5 h4:f6:d8", "B:WKd8:Be5"),
        ("W:Wg3,h4:Be3,e5,e7", "g3-f4 e3:g5 h4:f6:d4", "B:Wd4:Be7"),
        ("W:Wb4,Ka3,Kb8,Kf8:Bd6,e3,e5,g3,g5,Kh8", "f8:c5:f2:h4:f6:a1", "B:Wb4,Ka1,Ka3,Kb8:BKh8"),
        ("W:We7:Bb6,c5,d2", "e7-d8 d2-e1 d8:a5 c5-b4 a5:c3 e1:a5", "W:W:BKa5"),
        ("W:Wg3,h4:Bb6,d2,e3,e7", "g3-f4 e3:g5 h4:f6:d8:a5:e1", "B:WKe1:B"),
        ("W:Wf4,Ke1:Bb6,c3,c5,d4,d6", "e1:a5:c7:e5 d4:f6", "W:Wf4:Bc5,f6"),
        ("W:WKb2:Ba5,b8,c7,d4,e7,f2", "b2:f6:d8:b6 a5:c7", "W:W:Bb8,c7,f2"),
        ("W:WKa3:Bb6,c5,d2,d8,f2,f4", "a3:d6:g3:e1:a5:c7 d8:b6", "W:W:Bb6"),
        ("W:Wg3,h2:Be3,e5,e7,g5,g7", "g3-f4 e5:g3 h2:f4:h6:f8:c5:g1", "B:WKg1:B"),
        (
            "B:Wa3,b2,c1,e1:Ba5,Kh2",
            "h2-e5 b2-c3 e5:a1 a3-b4 a5:c3 c1-b2 c3-d2 e1:c3",
            "B:Wb2,c3:BKa1",
        ),
    ] {
        assert_eq!(after(fen, line), end);
    }
    let choice = game(Variety::Russian, "W:Wc1,f2,Ke1:Bb6,e5,e7,g7,Kh6", "f2-e3 h6:d2");
    assert_eq!(choice.position().moves().len(), 12);
    assert!(refusal(&choice, "e1:h8").contains("several moves"));
}

#[test]
fn a_side_with_no_move_has_lost() {
    let white = Outcome::Win(Side::White);
    assert_eq!(
        result(game(Variety::Russian, "B:Wb4,c3:Ba5", "").ending()),
        Some((white, Reason::NoMoves))
    );
    assert_eq!(
        result(game(Variety::Russian, "W:Wc3:Bd4", "c3:e5").ending()),
        Some((white, Reason::NoPieces))
    );
    assert_eq!(
        result(game(Variety::Russian, "B:We5:B", "").ending()),
        Some((white, Reason::NoPieces))
    );
}

#[test]
fn a_refusal_names_its_rule() {
    for (fen, text, why) in [
        ("W:Wa3,g3:Bb4,h8", "g3-h4", "Capturing is compulsory: play from a3."),
        ("W:Wa1,e5:Bd4,h8", "e5-f6", "Capturing is compulsory, and men capture backwards too"),
        ("W:Wa3,g3:Bb4,d6,f4", "a3:c5", "the same piece must jump again"),
        ("W:Wc3:Bh8", "c3-b2", "only forward"),
        ("W:Wc3:Bh8", "c3-e5", "one square"),
        ("W:Wc3:Bh8", "c3-c5", "only along diagonals"),
        ("W:Wc3:Bh8", "c3-c4", "light square"),
        ("W:Wc3:Bh8", "c3-d4-e5", "ends on d4"),
        ("W:Wc3,d4:Bh8", "c3-d4", "already a piece on d4"),
        ("W:WKa1,c3:Bh8", "a1-e5", "in the king's way"),
        ("W:Wc3:Bh8", "h8-g7", "it is White's turn"),
        ("B:Wd4:Bh8", "c3-d4", "no piece on c3"),
        ("W:Wc3:Bh8", "c3-i9", "i9 is off the board"),
        ("W:Wc3:Bh8", "hello", "is not a move"),
        ("W:Wc3:Bh8", "", "is not a move"),
        ("W:Wc3:Bh8", "h4", "No legal move fits"),
    ] {
        let said = refusal(&game(Variety::Russian, fen, ""), text);
        assert!(said.contains(why), "{text} in {fen}: {said}");
    }
}

#[test]
fn a_move_may_be_typed_as_books_print_it() {
    for text in ["c3-d4", "C3-D4", " c 3 – d4 ", "c3d4", "cd4", "сЗ-d4", "c3-d4!?", "22-18"] {
        assert_eq!(position("start").read_move(text).unwrap().to_string(), "c3-d4", "{text}");
    }
    for text in ["a3:e7", "a3xc5xe7", "a3хе7", "a:e7", "ae7", "e7", "a3-e7"] {
        assert_eq!(
            position("W:Wa3:Bb4,d6").read_move(text).unwrap().to_string(),
            "a3:c5:e7",
            "{text}"
        );
    }
}

#[test]
fn fen_is_read_in_its_usual_forms() {
    assert_eq!(position("W:W21-32:B1-12"), position("start"));
    for text in
        ["B:Wb4,Ke1:Bh8", "b:bh8:wke1,b4.", " B : W b4, K e1 : B h8 :H0:F1\r\n", "B:W17,K31:B4"]
    {
        assert_eq!(position(text).to_string(), "B:Wb4,Ke1:Bh8", "{text}");
    }
    assert_eq!(position("B:We5:B").to_string(), "B:We5:B");
    assert_eq!(position("W:WKd8:Bh6").to_string(), "W:WKd8:Bh6");
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (fen, why) in [
        ("W:Wc3:Bc3", "c3 is used twice"),
        ("W:Wc3,i9:Bh8", "i9 is off the board"),
        ("W:Wc3,We3:Bh8", "stray"),
        ("W:Wa2:Bh8", "a2 is a light square"),
        ("W:Wd8:Bh6", "crowning row"),
        ("W:W33:B1", "33 is off the board"),
        ("Wc3:Bh8", "side to move"),
        ("W:Wc3", "Black's pieces"),
        ("W:Wc3:We3:Bh8", "given twice"),
        ("W:Wc3:Bh8:X1", "unknown"),
    ] {
        let said = Position::from_fen(Variety::Russian, fen).unwrap_err().to_string();
        assert!(said.contains(why), "{fen}: {said}");
    }
}

#[test]
fn a_capture_is_entered_by_its_end_or_landing_by_landing() {
    let enter = |fen, clicks| {
        let clicks = squares(clicks);
        let (&last, so_far) = clicks.split_last().unwrap();
        match position(fen).enter(so_far, last) {
            Ok(Entry::Complete(chosen)) => chosen.to_string(),
            Ok(Entry::Partway(_)) => "partway".to_owned(),
            Err(refusal) => refusal.to_string(),
        }
    };
    let fen = "W:WKa3:Bb4,f2,f4,f6";
    assert!(enter(fen, "a3 g1").contains("several moves"));
    assert_eq!(enter(fen, "a3 e7"), "partway");
    assert_eq!(enter(fen, "a3 e7 g1"), "a3:e7:g5:e3:g1");
    assert_eq!(enter("W:Wa3:Bb4,d6", "a3 e7"), "a3:c5:e7");
    // c1 is the next landing, and also where a longer capture ends.
    assert_eq!(enter("W:WKe3:Bc7,d2,d4,e7", "e3 c1"), "e3:c1");
    assert!(enter("W:Wa3,g3:Bb4,d6,f4", "a3 c5 e5").contains("must jump again"));
    assert!(enter("W:Wa1,b2:Bh8", "a1").contains("has no move"));
}
