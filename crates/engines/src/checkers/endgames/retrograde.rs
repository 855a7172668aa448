//! Solves one material and its twin backwards.
//!
//! Captures and crownings lead to endings that are solved already. From the positions that those
//! decide, results spread by taking quiet moves back, the shortest distances first.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};
use shashki_rules::cpu_features::with_fast_instructions;

use super::lookup::EndgameTables;
use super::material::{Material, PLAIN_PIECES, Placements, stages};
use super::result::TableResult;
use super::slice::{Coding, Slice};
use crate::search::Stop;

/// Each round looks only into the chunks of this many positions that have something for it.
const CHUNK: usize = 1 << 10;

/// What is known of one position. The low bits are its distance once it is decided, and until then
/// how many of its moves are not yet known to lose.
#[derive(Clone, Copy, PartialEq)]
struct Cell(u16);

impl Cell {
    const NUMBER: u16 = (1 << 12) - 1;
    const WON: u16 = 1 << 12;
    const LOST: u16 = 1 << 13;
    /// It has a crowning that loses only slowly, which may set its distance.
    const CAN_DELAY: u16 = 1 << 14;
    /// It has a capture to make, or is no position.
    const UNKEPT: u16 = 1 << 15;

    fn decided(result: TableResult) -> Self {
        match result {
            TableResult::Win(plies) => Self(Self::WON | u16::from(plies)),
            TableResult::Draw => Self(0),
            TableResult::Loss(plies) => Self(Self::LOST | u16::from(plies)),
        }
    }

    #[inline(always)]
    fn is(self, flags: u16) -> bool {
        self.0 & flags != 0
    }

    #[inline(always)]
    fn number(self) -> u16 {
        self.0 & Self::NUMBER
    }

    #[inline(always)]
    fn result(self) -> Option<TableResult> {
        let plies = self.number().min(TableResult::MAX_PLIES.into()) as u8;
        let result = match self.0 & (Self::WON | Self::LOST) {
            Self::WON => TableResult::Win(plies),
            Self::LOST => TableResult::Loss(plies),
            _ => TableResult::Draw,
        };
        (!self.is(Self::UNKEPT)).then_some(result)
    }
}

struct Half<V: ConstVariety> {
    material: Material,
    placements: Placements<V>,
    cells: Vec<Cell>,
    /// The longest distance that has been set in each chunk.
    longest: Vec<u16>,
}

struct Solver<'a, V: ConstVariety> {
    tables: &'a EndgameTables,
    /// The material, and then its twin unless the two are one.
    halves: Vec<Half<V>>,
    longest: u16,
    plies: Vec<Ply<V::Bits>>,
}

impl EndgameTables {
    /// Solves the slices of the plain tables that are missing. Returns false if it is stopped, and
    /// then keeps those that it has finished.
    pub fn build_plain<V: ConstVariety>(&self, stop: &Stop) -> bool {
        let is_missing = |&material: &Material| !self.has(material) || !self.has(material.twin());
        for material in (2..=PLAIN_PIECES).flat_map(stages).flatten().filter(is_missing) {
            let Some(solved) = solve::<V>(self, material, stop) else { return false };
            solved.into_iter().for_each(|(material, slice)| self.insert(material, slice));
        }
        self.publish(PLAIN_PIECES);
        true
    }
}

/// `None` if it is stopped.
pub fn solve<V: ConstVariety>(
    tables: &EndgameTables,
    material: Material,
    stop: &Stop,
) -> Option<Vec<(Material, Slice)>> {
    let mut materials = vec![material, material.twin()];
    materials.dedup();
    let half = |material: Material| Half {
        material,
        placements: Placements::new(material),
        cells: Vec::with_capacity(material.size()),
        longest: vec![0; material.size().div_ceil(CHUNK)],
    };
    let halves = materials.into_iter().map(half).collect();
    let mut solver = Solver::<V> { tables, halves, longest: 0, plies: Vec::new() };
    solver.for_each_chunk(stop, Solver::seed)?;
    let mut distance = 0;
    while distance <= solver.longest {
        solver.for_each_chunk(stop, |solver, half, chunk| solver.spread(half, chunk, distance))?;
        distance += 1;
    }
    let encode = |Half { material, cells, .. }: Half<V>| {
        let slice = Slice::encode(Coding::of::<V>(material), &cells, |cell| cell.result(), stop)?;
        Some((material, slice))
    };
    solver.halves.into_iter().map(encode).collect()
}

impl<V: ConstVariety> Solver<'_, V> {
    fn for_each_chunk(
        &mut self,
        stop: &Stop,
        visit: impl Fn(&mut Self, usize, usize),
    ) -> Option<()> {
        for half in 0..self.halves.len() {
            for chunk in 0..self.halves[half].longest.len() {
                if stop.is_raised() {
                    return None;
                }
                visit(self, half, chunk);
            }
        }
        Some(())
    }

    /// Decides what captures and crownings alone decide, and counts the other moves.
    fn seed(&mut self, half: usize, chunk: usize) {
        // The memory is filled a chunk at a time, so that a stop need not wait for all of it.
        let end = self.halves[half].material.size().min((chunk + 1) * CHUNK);
        self.halves[half].cells.resize(end, Cell(Cell::UNKEPT));
        with_fast_instructions(
            #[inline(always)]
            || {
                for index in chunk * CHUNK..end {
                    if let Some(board) = self.halves[half].placements.board(index) {
                        let cell = self.first_cell(&board);
                        self.set(half, index, &board, cell);
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn first_cell(&mut self, board: &Board<V>) -> Cell {
        let capturers = board.capturers();
        if capturers.any() {
            return Cell(
                Cell::decided(self.tables.best_capture(board, capturers)).0 | Cell::UNKEPT,
            );
        }
        let (crowning, others) = self.best_crowning(board);
        match (crowning, others) {
            (None, 0) => Cell::decided(TableResult::stuck::<V>()),
            (Some(won @ TableResult::Win(_)), _) | (Some(won), 0) => Cell::decided(won),
            // A crowning that draws stays open for good.
            (Some(TableResult::Draw), _) => Cell(others + 1),
            (Some(TableResult::Loss(2..)), _) => Cell(others | Cell::CAN_DELAY),
            _ => Cell(others),
        }
    }

    /// The result of the best quiet move that crowns, and how many others there are.
    #[inline(always)]
    fn best_crowning(&mut self, board: &Board<V>) -> (Option<TableResult>, u16) {
        self.plies.clear();
        board.generate_quiet_moves(&mut self.plies);
        let mut best = None::<TableResult>;
        let mut others = 0;
        for ply in &self.plies {
            if !board.converts(ply) {
                others += 1;
            } else if best != Some(TableResult::Win(1)) {
                let result = self.tables.result_of(board, ply);
                best = Some(best.filter(|best| best.merit() > result.merit()).unwrap_or(result));
            }
        }
        (best, others)
    }

    #[inline(always)]
    fn set(&mut self, half: usize, index: usize, board: &Board<V>, mut cell: Cell) {
        let half = &mut self.halves[half];
        if cell.is(Cell::WON | Cell::LOST) {
            let distance = self.tables.counted(board, cell.number());
            cell = Cell(cell.0 & !Cell::NUMBER | distance);
            half.longest[index / CHUNK] = half.longest[index / CHUNK].max(distance);
            self.longest = self.longest.max(distance);
        }
        half.cells[index] = cell;
    }

    /// Passes the results of this distance on to the positions that lead to them.
    fn spread(&mut self, half: usize, chunk: usize, distance: u16) {
        if self.halves[half].longest[chunk] < distance {
            return;
        }
        let twin = self.halves.len() - 1 - half;
        with_fast_instructions(
            #[inline(always)]
            || {
                for index in chunk * CHUNK..self.halves[half].cells.len().min((chunk + 1) * CHUNK) {
                    let cell = self.halves[half].cells[index];
                    if cell.number() == distance
                        && cell.is(Cell::WON | Cell::LOST)
                        && let Some(board) = self.halves[half].placements.board(index)
                    {
                        for_each_predecessor(
                            &board,
                            #[inline(always)]
                            |before| self.learn(twin, &before, cell.is(Cell::LOST), distance + 1),
                        );
                    }
                }
            },
        )
    }

    /// One of the position's moves has been found to win, or to lose, in so many plies.
    #[inline(always)]
    fn learn(&mut self, half: usize, board: &Board<V>, wins: bool, plies: u16) {
        let index = self.halves[half].material.index(board);
        let cell = self.halves[half].cells[index];
        if cell.is(Cell::UNKEPT | Cell::LOST)
            || (cell.is(Cell::WON) && (!wins || cell.number() <= plies))
        {
            return;
        }
        let next = match cell.number() {
            _ if wins => Cell(Cell::WON | plies),
            1 if cell.is(Cell::CAN_DELAY) => {
                let delay = self.best_crowning(board).0.map_or(0, TableResult::plies);
                Cell(Cell::LOST | plies.max(delay.into()))
            }
            1 => Cell(Cell::LOST | plies),
            _ => Cell(cell.0 - 1),
        };
        self.set(half, index, board, next);
    }
}

/// Every position from which a quiet move that crowns nothing leads here.
#[inline(always)]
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
