use shashki_game::{Game, Move, Player, Position, Rules, Step};
use shashki_rules::board::{Outcome, Side};
use shashki_rules::checkers::{self, Variety};

use crate::checkers::tactics::Horizon;
use crate::test_support::{RUSSIAN, level, play_out};

fn game(rules: Rules, white: u8, black: u8, seed: u64) -> Game {
    play_out(rules, Player::Computer(level(white)), Player::Computer(level(black)), seed)
}

type Test<'a> = &'a dyn Fn(&checkers::Position, &checkers::Move) -> bool;

/// The share of a level's moves that pass, where some move would not. With `needs_chance`, only
/// the positions count in which some move would pass, too.
fn share(rules: Rules, number: u8, passes: Test, needs_chance: bool) -> f32 {
    let mut moves = Vec::new();
    for game in (0..30).map(|seed| game(rules, number, number, seed)) {
        moves.extend(game.past().filter_map(|turn| {
            let (Position::Checkers(before), Step::Move(Move::Checkers(played))) =
                (turn.before, turn.step)
            else {
                return None;
            };
            let position = &before.position;
            let all: Vec<_> = position.moves().iter().map(|one| passes(position, one)).collect();
            let has_choice = all.contains(&false) && (all.contains(&true) || !needs_chance);
            has_choice.then(|| passes(position, played))
        }));
    }
    moves.iter().filter(|&&passed| passed).count() as f32 / moves.len() as f32
}

/// What the mover gains once the captures that follow are over.
fn gain(position: &checkers::Position, played: &checkers::Move) -> i32 {
    let horizon = Horizon { quiet_plies: 0, king: 1 };
    let side = position.turn();
    horizon.forced_lead(&position.after(played), side).unwrap() - horizon.lead(position, side)
}

#[test]
fn from_level_four_hardly_a_piece_is_left_hanging() {
    let hangs = |position: &checkers::Position, played: &checkers::Move| {
        position.after(played).must_capture() && gain(position, played) < 0
    };
    for rules in [RUSSIAN, Rules::Checkers(Variety::English)] {
        assert!(share(rules, 2, &hangs, false) > 0.03, "{rules:?}");
        for number in 4..=7 {
            assert!(share(rules, number, &hangs, false) < 0.005, "{rules:?} at level {number}");
        }
    }
}

#[test]
fn the_mouse_hugs_the_edges_and_the_frog_trades() {
    let is_on_edge =
        |_: &checkers::Position, played: &checkers::Move| [0, 7].contains(&played.to().file());
    let trades = |position: &checkers::Position, played: &checkers::Move| {
        !position.must_capture()
            && position.after(played).must_capture()
            && gain(position, played) == 0
    };
    assert!(share(RUSSIAN, 2, &is_on_edge, true) > 1.5 * share(RUSSIAN, 3, &is_on_edge, true));
    assert!(share(RUSSIAN, 4, &trades, true) > 1.5 * share(RUSSIAN, 5, &trades, true));
}

#[test]
fn each_of_the_lower_levels_beats_the_one_below() {
    for number in 2..=6 {
        let lead = |seed| {
            let side = Side::BOTH[seed as usize % 2];
            let [white, black] = Side::BOTH.map(|seat| number - u8::from(seat != side));
            match game(RUSSIAN, white, black, seed).result().unwrap() {
                Outcome::Win(winner) => {
                    if winner == side {
                        1
                    } else {
                        -1
                    }
                }
                Outcome::Draw => 0,
            }
        };
        let lead: i32 = (0..200).map(lead).sum();
        assert!(lead >= 40, "level {number} is {lead} games ahead");
    }
}
