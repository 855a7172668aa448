//! What the levels promise at corners and Halma.

use shashki_game::{Game, Intent, Level, Move, Player, Position, Rules};
use shashki_rules::board::{BySide, Outcome, Reason, Side};
use shashki_rules::corners::{self, Jumps, Limit};

use crate::search::Verdict;
use crate::test_support::{game, halma, level, play_out, search, usual_corners};

fn computer(number: u8) -> Player {
    Player::Computer(level(number))
}

fn corners_position(position: &Position) -> &corners::Position {
    let Position::Corners(position) = position else { panic!("not corners") };
    position
}

fn chosen(game: &Game, level: Level) -> String {
    let Intent::Move(chosen) = search(game, level).choice else { panic!("not a move") };
    chosen.to_string()
}

#[test]
fn the_easiest_level_is_slow_but_its_pieces_arrive_steadily() {
    for seed in 0..20 {
        let game = play_out(usual_corners(), computer(1), computer(1), seed);
        assert!(game.past().count() > 82, "it crossed in 40 moves, with seed {seed}");
        assert_eq!(game.ending().unwrap().reason, Reason::FullHouse);
        for (number, at_least) in [(26, 1), (35, 2), (42, 3)] {
            let mut positions = game.past().map(|turn| corners_position(turn.before));
            let position = positions.find(|position| position.move_number() == number).unwrap();
            assert!(
                Side::BOTH.iter().all(|&side| position.arrived(side) >= at_least),
                "{position}"
            );
        }
    }
}

#[test]
fn the_lower_levels_shut_no_piece_in_on_purpose() {
    // White can shut a8 in, by a jump backwards.
    let start =
        game(usual_corners(), "W:Wa6,a7,c8,d8,d4,d5,e4,e5,f4:Ba8,a1,a2,a3,b1,b2,b3,c1,d1:F20", "");
    let shut = game(usual_corners(), &start.position().to_string(), "d8-b8");
    assert!(!shut.position().moves().iter().any(|reply| reply.to_string().starts_with("a8")));
    for (number, seed) in (1..=5).flat_map(|number| (0..20).map(move |seed| (number, seed))) {
        assert_ne!(chosen(&start.reseeded(seed), level(number)), "d8-b8", "level {number}");
    }
}

#[test]
fn no_level_loses_by_the_limit_to_a_level_that_blocks() {
    for (number, seed) in (1..=7).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let game = play_out(usual_corners(), computer(8), computer(number), seed);
        let reason = game.ending().unwrap().reason;
        assert!(
            !matches!(reason, Reason::StayedHome | Reason::WentHome),
            "{number} {}",
            game.position()
        );
    }
}

#[test]
fn a_level_beats_the_one_three_below_with_either_colour() {
    for number in 4..=9 {
        let strong = computer(number);
        let weak = computer(number - 3);
        let wins = |seed: &u64| {
            let side = Side::BOTH[*seed as usize % 2];
            let players = BySide::from_fn(|seat| if seat == side { strong } else { weak });
            let game = play_out(usual_corners(), players.white, players.black, *seed);
            game.ending().unwrap().outcome == Outcome::Win(side)
        };
        assert!((0..10).filter(wins).count() >= 8, "level {number}");
    }
}

#[test]
fn every_level_brings_its_last_men_home_at_halma() {
    // The last men are on the wrong side of the house, and Black is too far behind to matter.
    let white = "l15,m15,m16,n14,n15,n16,o13,o14,o15,o16,p13,p14,p15,p16,p9,p7,o10,m14,k4";
    let black = "a16,a15,a14,a13,a12,b16,b15,b14,b13,b12,c16,c15,c14,c13,c12,d16,d15,d14,d13";
    for level in Level::all() {
        let mut game = game(halma(), &format!("W:W{white}:B{black}:F60"), "");
        for shuffle in ["a12-a11", "a11-a12"].into_iter().cycle().take(50) {
            game.carry_out(search(&game, level).choice).unwrap();
            if game.ending().is_some() {
                break;
            }
            game.play_text(shuffle).unwrap();
        }
        let ending = game.ending().map(|ending| ending.reason);
        assert_eq!(ending, Some(Reason::FullHouse), "level {level}: {}", game.position());
    }
}

#[test]
fn the_levels_finish_whole_games_of_halma() {
    for jumps in [Jumps::Short, Jumps::Symmetric] {
        let mut rules = corners::Rules::halma();
        rules.jumps = jumps;
        for number in 1..=8 {
            let game = play_out(Rules::Corners(rules), computer(number), computer(number), 1);
            let reason = game.ending().unwrap().reason;
            assert_eq!(reason, Reason::FullHouse, "level {number}: {}", game.position());
        }
    }
}

#[test]
fn it_wins_against_an_opponent_who_never_leaves_home() {
    let mut rules = corners::Rules::default();
    rules.limit = Limit::Off;
    for number in [2, 5, 6, 9] {
        let mut game = game(
            Rules::Corners(rules),
            "W:Wa1,a2,a3,b1,b2,b3,c1,c2,c3:Bh8,g8,h7,a8,a7,b8,h1,g1,h2",
            "",
        );
        while game.ending().is_none() && game.past().count() < 160 {
            let is_idle = |legal: &Move| {
                legal
                    .ends()
                    .is_some_and(|(from, to)| from.file() < 2 && to.file() < 2 && to.rank() > 4)
            };
            let moves = game.position().moves();
            let intent = match game.position().turn() {
                Side::White => search(&game, level(number)).choice,
                Side::Black => Intent::Move(
                    moves.iter().find(|legal| is_idle(legal)).unwrap_or(&moves[0]).clone(),
                ),
            };
            game.carry_out(intent).unwrap();
        }
        let outcome = game.ending().map(|ending| ending.outcome);
        assert_eq!(outcome, Some(Outcome::Win(Side::White)), "level {number}: {}", game.position());
    }
}

#[test]
fn it_finishes_by_the_shortest_way_once_the_armies_have_passed() {
    // White is five moves from the end of the shortest known crossing.
    let mut game =
        game(usual_corners(), "W:Wd3,e4,f5,f8,g6,g7,g8,h7,h8:Ba3,a4,b1,b2,b3,c1,c2,d1,a2:F14", "");
    for shuffle in ["b1-a1", "a1-b1"].into_iter().cycle().take(5) {
        game.carry_out(search(&game, level(9)).choice).unwrap();
        if game.ending().is_some() {
            return;
        }
        game.play_text(shuffle).unwrap();
    }
    panic!("not finished in five moves: {}", game.position());
}

#[test]
fn it_knows_the_limit_and_blacks_reply() {
    let late = "W:Wa1,c3,e6,f5,f6,g6,g7,h6,h7:Ba4,a5,b5,d1,e1,d5,e2,e4,b6:F40";
    for level in Level::all().skip(1) {
        assert!(
            ["c3-c4", "c3-d3"].contains(&chosen(&game(usual_corners(), late, ""), level).as_str()),
            "{level}"
        );
    }
    let both_near = "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30";
    for (position, verdict) in
        [(both_near.to_owned(), None), (format!("{both_near}:S10"), Some(Verdict::Win))]
    {
        let game = game(usual_corners(), &position, "");
        assert_eq!(
            (chosen(&game, level(9)).as_str(), search(&game, level(9)).verdict),
            ("e6-f6", verdict)
        );
    }
}
