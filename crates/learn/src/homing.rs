//! The fewest moves in which a lone side fills its house at corners, found by trying them all.

use shashki_rules::corners::{Move, Position};

/// `None` proves that it takes more than `most` moves. The other side passes.
pub fn shortest_way(position: &Position, most: usize) -> Option<Vec<Move>> {
    (0..=most).find_map(|moves| way_within(position, moves))
}

fn way_within(position: &Position, moves: usize) -> Option<Vec<Move>> {
    let side = position.turn();
    let outside = position.squares_of(side).count() - position.arrived(side) as usize;
    if outside == 0 {
        return Some(Vec::new());
    } else if outside > moves {
        return None;
    }
    position.moves().into_iter().find_map(|first| {
        let rest = way_within(&position.after(first).after(Move::Pass), moves - 1)?;
        Some([first].into_iter().chain(rest).collect())
    })
}
