//! Finds the ends of races in which few first moves lead home in the fewest moves.

use std::sync::Mutex;

use shashki_game::{Game, NodeId};
use shashki_learn::{Aim, Puzzle, coach, homing, line_text};
use shashki_rules::board::Side;
use shashki_rules::corners::{Move, Position};

use crate::stock::Stock;

const MOST_MOVES: usize = 4;
const MOST_RIGHT_FIRST_MOVES: usize = 2;

pub fn mine(game: &Game, stock: &Mutex<Stock>) {
    for turn in game.tree.future(NodeId::START) {
        if let shashki_game::Position::Corners(position) = turn.before
            && position.turn() == Side::White
            && let Some(puzzle) = candidate(position)
            && let mut stock = stock.lock().expect("no panic")
            && stock.wants(&puzzle)
        {
            stock.0.push(puzzle);
        }
    }
}

fn candidate(position: &Position) -> Option<Puzzle> {
    let text = format!(
        "W:W{}:B",
        line_text(&Vec::from_iter(position.squares_of(Side::White))).replace(' ', ",")
    );
    let start = Position::with_any_pieces(position.rules(), &text).ok()?;
    let way = homing::shortest_way(&start, MOST_MOVES)?;
    let alone_after = |now: Position, played: Move| now.after(played).after(Move::Pass);
    let is_right =
        |&first: &Move| homing::shortest_way(&alone_after(start, first), way.len() - 1).is_some();
    let first = *way.first()?;
    let mut now = start;
    let mut jumps = 0;
    for &played in &way {
        let route = now.route(played);
        let is_step = |(files, ranks): (i8, i8)| files.abs() + ranks.abs() == 1;
        jumps += if is_step(route[0].way_to(route[1])) { 0 } else { route.len() - 1 };
        now = alone_after(now, played);
    }
    if jumps < way.len()
        || start.moves().into_iter().filter(is_right).count() > MOST_RIGHT_FIRST_MOVES
    {
        return None;
    }
    let ideas = coach::ideas_of(
        &shashki_game::Position::Corners(start),
        &shashki_game::Move::Corners(first),
    );
    let rating = (250 * way.len() + 20 * jumps + 100) as u16;
    Some(Puzzle { position: text, line: line_text(&way), rating, aim: Aim::Home, ideas })
}
