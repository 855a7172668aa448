//! Solves the endings backwards.
//!
//! A capture or a crowning leads to fewer pieces or fewer men, so those endings are solved first.
//! Within one ending, results spread from the decided positions by taking quiet moves back.

use super::index::Index;
use super::{EndgameTables, MAX_PIECES, TableResult};
use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::generator::{Board, Ply};
use crate::checkers::rules::ConstVariety;

struct Solver<V: ConstVariety> {
    tables: EndgameTables,
    /// For an undecided position, how many of its quiet moves are not yet known to lose.
    open_moves: Vec<u8>,
    /// The decided positions, by their distance.
    frontiers: Vec<Vec<Board<V>>>,
    plies: Vec<Ply<V::Bits>>,
}

pub fn solve<V: ConstVariety>() -> EndgameTables {
    let index = Index::new::<V>();
    let (results, open_moves) = (vec![None; index.len], vec![0; index.len]);
    let mut solver = Solver::<V> {
        tables: EndgameTables { index, results },
        open_moves,
        frontiers: Vec::new(),
        plies: Vec::new(),
    };
    for pieces in 2..=MAX_PIECES {
        for men in 0..=pieces {
            for_each_position(pieces, men, |board| solver.seed(board));
            solver.propagate();
        }
    }
    solver.tables
}

/// Every way to stand this many pieces of a side, as its pieces and its kings.
fn sides<V: ConstVariety>(side: Side, pieces: u32) -> Vec<(V::Bits, V::Bits)> {
    if pieces == 0 {
        return vec![(V::Bits::NONE, V::Bits::NONE)];
    }
    let mut all = Vec::new();
    for (others, kings) in sides::<V>(side, pieces - 1) {
        for square in
            V::Bits::narrow(V::SQUARES).each().take_while(|&square| square != others.lowest())
        {
            all.push((others | square, kings | square));
            if square.widen() & V::FAR_ROWS[side as usize] == 0 {
                all.push((others | square, kings));
            }
        }
    }
    all
}

fn for_each_position<V: ConstVariety>(pieces: u32, men: u32, mut visit: impl FnMut(Board<V>)) {
    let men_of = |&(all, kings): &(V::Bits, V::Bits)| (all & !kings).count();
    for own_pieces in 1..pieces {
        let enemies = sides::<V>(Side::Black, pieces - own_pieces);
        let with_men =
            |count| enemies.iter().copied().filter(|side| men_of(side) == count).collect();
        let enemies: Vec<Vec<_>> = (0..=men).map(with_men).collect();
        for side @ (own, own_kings) in sides::<V>(Side::White, own_pieces) {
            let Some(enemy_men) = men.checked_sub(men_of(&side)) else { continue };
            for &(enemy, enemy_kings) in
                enemies[enemy_men as usize].iter().filter(|(enemy, _)| !(*enemy & own).any())
            {
                visit(Board { own, enemy, kings: own_kings | enemy_kings, turn: Side::White });
            }
        }
    }
}

impl<V: ConstVariety> Solver<V> {
    /// Decides what captures and crownings alone decide, and counts the other moves.
    fn seed(&mut self, board: Board<V>) {
        self.plies.clear();
        board.generate(&mut self.plies);
        let (mut open_moves, mut wins) = (0, false);
        for ply in &self.plies {
            let reply = board.converts(ply).then(|| self.tables.probe(&board.after(ply))).flatten();
            wins |= matches!(reply, Some(TableResult::Loss(_)));
            // A drawing capture or crowning stays open for good.
            open_moves += u8::from(!matches!(reply, Some(TableResult::Win(_))));
        }
        let at = self.tables.index.of(&board);
        if wins {
            self.decide(board, at, TableResult::Win(1));
        } else if open_moves == 0 {
            self.decide(board, at, TableResult::Loss(u8::from(!self.plies.is_empty())));
        } else if !self.plies[0].captured.any() {
            self.open_moves[at] = open_moves;
        }
    }

    fn decide(&mut self, board: Board<V>, at: usize, result: TableResult) {
        (self.tables.results[at], self.open_moves[at]) = (result.pack(), 0);
        let (TableResult::Win(plies) | TableResult::Loss(plies)) = result else { return };
        self.frontiers.resize_with(self.frontiers.len().max(usize::from(plies) + 1), Vec::new);
        self.frontiers[usize::from(plies)].push(board);
    }

    fn propagate(&mut self) {
        let mut plies = 0;
        while let Some(frontier) = self.frontiers.get_mut(usize::from(plies)).map(std::mem::take) {
            plies += 1;
            for board in frontier {
                let is_lost = matches!(self.tables.probe(&board), Some(TableResult::Loss(_)));
                for_each_predecessor(&board, |before| {
                    let at = self.tables.index.of(&before);
                    match self.open_moves[at] {
                        0 => {}
                        _ if is_lost => self.decide(before, at, TableResult::Win(plies)),
                        1 => self.decide(before, at, TableResult::Loss(plies)),
                        _ => self.open_moves[at] -= 1,
                    }
                });
            }
        }
    }
}

/// Every position from which a quiet move that crowns nothing leads here.
fn for_each_predecessor<V: ConstVariety>(board: &Board<V>, mut visit: impl FnMut(Board<V>)) {
    let mover = board.passed();
    for to in mover.own.each() {
        let is_king = (to & mover.kings).any();
        let [left, right, ..] = V::GEOMETRY.directions(board.turn);
        let origins = if is_king {
            mover.slides(to)
        } else {
            (to.shift(left) | to.shift(right)) & mover.empty()
        };
        for from in origins.each() {
            let kings = if is_king { mover.kings ^ to ^ from } else { mover.kings };
            visit(Board { own: mover.own ^ to ^ from, kings, ..mover });
        }
    }
}
