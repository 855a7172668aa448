//! How many moves level 10 needs to cross at corners, against a side that keeps out of its way.

use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Intent, Level, Rules};
use shashki_rules::board::{BySide, Side, Square};
use shashki_rules::corners::{self, House, Jumps};

/// Black stands in the two far corners, in this order.
const PARKING_SQUARES: &str = "a8 h1 a7 b8 g1 h2 a6 c8 f1 h3 b7 g2 a5 d8 e1 h4";

fn main() {
    use House::*;
    use Jumps::*;
    for (house, jumps, diagonals) in [
        (ThreeByThree, Symmetric, false),
        (ThreeByThree, Short, false),
        (ThreeByFour, Symmetric, false),
        (ThreeByFour, Short, false),
        (FourByFour, Short, false),
        (ThreeByThree, Short, true),
        (Triangle, Short, true),
    ] {
        let mut rules = corners::Rules::default();
        rules.house = house;
        rules.jumps = jumps;
        rules.diagonals = diagonals;
        println!("{house:?}, {jumps:?}, diagonals {diagonals}: {} moves", cross(rules));
    }
}

fn cross(rules: corners::Rules) -> usize {
    let white: Vec<_> = rules.house.squares(Side::White).map(|square| square.to_string()).collect();
    let black: Vec<_> = PARKING_SQUARES.split(' ').take(white.len()).collect();
    let start = Rules::Corners(rules).read_position(&format!(
        "W:W{}:B{}",
        white.join(","),
        black.join(",")
    ));
    let mut game = Game::new(start.expect("a full house each"), BySide::default(), 1);
    let distance_from_diagonal = |square: Square| i32::from(square.file().abs_diff(square.rank()));
    while let Some(result) =
        Computer::default().choose(&game, Effort::at(Level::STRONGEST), &Stop::default())
    {
        game.carry_out(result.choice).expect("a legal move");
        if game.ending().is_some() {
            break;
        }
        // Black makes whichever move keeps it furthest from the long diagonal.
        let moves = game.position().moves().into_iter();
        if let Some(shuffle) = moves.max_by_key(|legal| {
            legal
                .ends()
                .map(|(from, to)| 2 * distance_from_diagonal(to) - distance_from_diagonal(from))
        }) {
            game.carry_out(Intent::Move(shuffle)).expect("a legal move");
        }
    }
    game.past().count().div_ceil(2)
}
