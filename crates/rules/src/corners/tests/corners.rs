use super::{Played, played};
use crate::board::{Outcome, Reason};
use crate::corners::{House, Jumps, Limit, Position, Rules};
use crate::test_support::{BLACK, WHITE, result, rows};

fn options(flags: &str) -> Rules {
    let mut rules = Rules::default();
    for word in flags.split_whitespace() {
        match word {
            "3x4" => rules.house = House::ThreeByFour,
            "4x4" => rules.house = House::FourByFour,
            "triangle" => rules.house = House::Triangle,
            "short" => rules.jumps = Jumps::Short,
            "60" => rules.limit = Limit::Sixty,
            "off" => rules.limit = Limit::Off,
            "--diagonals" => rules.diagonals = true,
            "--strict" => rules.strict = true,
            "--house" | "--jumps" => {}
            other => panic!("unknown option {other}"),
        }
    }
    rules
}

#[track_caller]
fn play(flags: &str, fen: &str, moves: &str) -> Played {
    played(options(flags), fen, moves)
}

#[track_caller]
fn ending(flags: &str, fen: &str, moves: &str) -> Option<(Outcome, Reason)> {
    result(play(flags, fen, moves).ending)
}

#[test]
fn leaf_counts_equal_the_published_ones() {
    for (flags, leaves) in [
        ("", [12, 144, 2960, 61194]),
        ("short", [12, 144, 2784, 53824]),
        ("3x4", [14, 198, 4791, 117357]),
        ("3x4 short", [14, 196, 4412, 99597]),
        ("4x4 short", [16, 262, 6618, 168998]),
        ("short --diagonals", [26, 677, 23547, 828210]),
        ("triangle short --diagonals", [24, 576, 20050, 700034]),
    ] {
        assert_eq!(
            [1, 2, 3, 4].map(|depth| Position::start(options(flags)).perft(depth)),
            leaves,
            "{flags}"
        );
    }
}

#[test]
fn recorded_games_end_as_a_separate_implementation_says() {
    let mut checked = 0;
    for row in rows(include_str!("../../../test-data/corners-games.tsv")) {
        let game = play(row[0], "", row[1]);
        let outcome = match row[2] {
            "white" => WHITE,
            "black" => BLACK,
            _ => Outcome::Draw,
        };
        assert_eq!(game.ending.map(|ending| ending.outcome), Some(outcome), "{}", row[3]);
        // The file leaves out the count of symmetric moves.
        assert_eq!(game.position.to_string().split(":S").next(), Some(row[3]));
        checked += 1;
    }
    assert_eq!(checked, 50);
}

#[test]
fn a_jump_lands_as_far_beyond_as_it_began_before() {
    let fen = |hurdle| format!("W:Wa1,a8,b8,c8,d8,e8,f8,g8,h8:B{hurdle},a6,b6,c6,d6,e6,f6,g6,h6");
    for (hurdle, landing) in [("b1", "c1"), ("c1", "e1"), ("d1", "g1")] {
        let position = Position::from_fen(options(""), &fen(hurdle)).unwrap();
        let jumps = ["c1", "d1", "e1", "f1", "g1", "h1"]
            .map(|to| (to, position.read_move(&format!("a1-{to}"))));
        assert_eq!(
            jumps.iter().filter(|(_, read)| read.is_ok()).map(|(to, _)| *to).collect::<Vec<_>>(),
            [landing]
        );
    }
    assert!(play("short", &fen("c1"), "").refusal("a1-e1").contains("over a neighbour"));
}

#[test]
fn a_chain_is_shown_by_its_shortest_route() {
    let position = Position::from_fen(
        options(""),
        "W:Wa1,b1,c2,d1,e2,d3,a8,b8,c8:Bd8,e8,f8,g8,h8,h7,h6,g7,g6",
    )
    .unwrap();
    let route = |text| {
        position
            .route(position.read_move(text).unwrap())
            .iter()
            .map(|at| at.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(route("a1-c3"), ["a1", "c1", "c3"]);
    assert_eq!(route("a1-c1-e1-e3-c3"), ["a1", "c1", "c3"]);
    assert_eq!(route("a1-a2"), ["a1", "a2"]);
}

#[test]
fn a_refusal_names_its_rule() {
    for (text, why) in [
        ("c3-d4", "not diagonals"),
        ("c3-c6", "as far beyond"),
        ("a1-a2", "already a piece"),
        ("c3-c3", "where it began"),
        ("c3-d3-c4", "must be a jump"),
        ("f6-f5", "White's turn"),
        ("d4-d5", "no piece on d4"),
        ("c3-c9", "off the board"),
        ("pass", "only when it has no move"),
        ("c3", "is not a move"),
    ] {
        let said = play("", "", "").refusal(text);
        assert!(said.contains(why), "{text}: {said}");
    }
}

#[test]
fn black_may_copy_ten_times() {
    let copies = "c3-c4 f6-f5 c4-c3 f5-f6 ".repeat(5);
    let game = play("", "", &(copies + "c3-d3"));
    assert!(game.position.to_string().ends_with(":F11:S10"));
    assert!(game.refusal("f6-e6").contains("copied White's position 10 times"));
    assert_eq!(game.position.moves().len(), 11);
}

const BOTH_ONE_STEP_AWAY: &str = "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30";

#[test]
fn white_wins_if_black_has_no_such_reply() {
    let too_far = BOTH_ONE_STEP_AWAY.replace("c4", "c5");
    assert_eq!(ending("", &too_far, "e6-f6"), Some((WHITE, Reason::FullHouse)));
    // The reply would leave the position symmetric for an eleventh time.
    let no_copies = format!("{BOTH_ONE_STEP_AWAY}:S10");
    assert_eq!(ending("", &no_copies, "e6-f6"), Some((WHITE, Reason::FullHouse)));
    assert_eq!(ending("", BOTH_ONE_STEP_AWAY, "e6-e5 c4-c3"), Some((BLACK, Reason::FullHouse)));
}

#[test]
fn a_parked_piece_blocks_only_until_move_forty() {
    let fen =
        |number| format!("B:We4,f6,f7,f8,g6,g7,g8,h6,h7:Bh8,a5,b5,c5,d5,a6,b6,c6,d6:F{number}");
    for flags in ["", "off"] {
        assert_eq!(ending(flags, &fen(39), "a5-a4"), None);
        assert_eq!(ending(flags, &fen(40), "a5-a4"), Some((WHITE, Reason::FullHouse)));
    }
    assert_eq!(ending("60", &fen(40), "a5-a4"), None);
    assert_eq!(ending("60", &fen(60), "a5-a4"), Some((WHITE, Reason::FullHouse)));
}

fn midway(white: &str, black: &str, number: u32) -> String {
    format!("B:W{white},d1,e1,f1,g1,h1,e2,f2:B{black},a8,b8,c8,d8,e8,c7,d7:F{number}")
}

#[test]
fn two_pieces_at_home_lose_at_the_limit() {
    let stayed = |outcome| Some((outcome, Reason::StayedHome));
    for (flags, white, black, number, expected) in [
        ("", "a1,b1", "h5,g5", 39, None),
        ("", "a1,b1", "h5,g5", 40, stayed(BLACK)),
        ("", "a4,b4", "h8,g8", 40, stayed(WHITE)),
        ("", "a1,b1", "h8,g8", 40, stayed(Outcome::Draw)),
        ("", "a1,b4", "h5,g5", 40, None),
        ("--strict", "a1,b4", "h5,g5", 40, stayed(BLACK)),
        ("60", "a1,b1", "h5,g5", 59, None),
        ("60", "a1,b1", "h5,g5", 60, stayed(BLACK)),
        ("off", "a1,b1", "h5,g5", 200, None),
    ] {
        assert_eq!(
            ending(flags, &midway(white, black, number), "a8-a7"),
            expected,
            "{flags} {white} {black}"
        );
    }
}

#[test]
fn going_home_loses_from_move_forty_one() {
    assert_eq!(ending("", &midway("a4,b4", "h5,g5", 40), "h5-h6"), None);
    assert_eq!(ending("", &midway("a4,b4", "h5,g5", 41), "h5-h6"), Some((WHITE, Reason::WentHome)));
    assert_eq!(ending("off", &midway("a4,b4", "h5,g5", 41), "h5-h6"), None);
    // Moving inside the house, and jumping through it, are both fine.
    assert_eq!(ending("", &midway("a4,b4", "h8,g5", 41), "h8-h7"), None);
    let through = "B:Wf7,g6,d1,e1,f1,g1,h1,e2,f2:Be7,a8,b8,c8,d8,a7,b7,a6,b6:F41";
    assert_eq!(ending("", through, "e7-g7-g5"), None);
}

#[test]
fn move_eighty_counts_the_filled_squares() {
    assert_eq!(ending("", &midway("h8,b4", "h5,g5", 79), "a8-a7"), None);
    assert_eq!(ending("", &midway("h8,b4", "h5,g5", 80), "a8-a7"), Some((WHITE, Reason::LastMove)));
    assert_eq!(
        ending("", &midway("h8,b4", "a1,g5", 80), "a8-a7"),
        Some((Outcome::Draw, Reason::LastMove))
    );
    assert_eq!(ending("60", &midway("h8,b4", "h5,g5", 119), "a8-a7"), None);
    assert_eq!(
        ending("60", &midway("h8,b4", "h5,g5", 120), "a8-a7"),
        Some((WHITE, Reason::LastMove))
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (fen, why) in [
        ("W:Wa1:Bh8", "count of pieces is 1, and this house needs 9"),
        ("W:Wa1,a1:Bh8", "used twice"),
        ("W:WKa1:Bh8", "not a square"),
        ("W:Wa1:Bh8:F0", "out of range"),
    ] {
        let said = Position::from_fen(options(""), fen).unwrap_err().to_string();
        assert!(said.contains(why), "{fen}: {said}");
    }
}
