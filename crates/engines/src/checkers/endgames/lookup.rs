//! Holds the solved slices, and looks positions up in them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use shashki_rules::checkers::bitboard::{Bits, Board, Collector, ConstVariety, DrawCounts, Ply};
use shashki_rules::cpu_features::with_fast_instructions;

use super::material::Material;
use super::result::{TableResult, sure_plies};
use super::slice::Slice;

pub struct EndgameTables {
    heeds_counts: bool,
    /// By the code of their material.
    slices: Vec<OnceLock<Slice>>,
    /// All slices of up to this many pieces are there.
    pieces: AtomicU32,
}

impl EndgameTables {
    pub fn empty(heeds_counts: bool) -> Self {
        let slices = (0..Material::CODES).map(|_| OnceLock::new()).collect();
        Self { heeds_counts, slices, pieces: AtomicU32::new(0) }
    }

    /// Lets searches use the slices of up to this many pieces, which must all be there.
    pub(super) fn publish(&self, pieces: u32) {
        self.pieces.fetch_max(pieces, Ordering::Release);
    }

    pub fn heeds_counts(&self) -> bool {
        self.heeds_counts
    }

    #[inline(always)]
    pub fn pieces(&self) -> u32 {
        self.pieces.load(Ordering::Acquire)
    }

    #[inline(always)]
    pub fn probe<V: ConstVariety>(&self, board: &Board<V>) -> Option<TableResult> {
        let is_held = (board.own | board.enemy).count() <= self.pieces() && board.enemy.any();
        is_held.then(|| self.result(board))
    }

    /// The result of a move for the side that makes it. Its position must be in the tables.
    #[inline(always)]
    pub fn result_of<V: ConstVariety>(&self, board: &Board<V>, ply: &Ply<V::Bits>) -> TableResult {
        let after = board.after(ply);
        let result = self.result(&after).reversed();
        let plies = match result.plies() {
            plies if !board.converts(ply) => plies + 1,
            _ if !self.heeds_counts => 1,
            plies if plies > sure_plies::<V>() => sure_plies::<V>() + 1,
            plies if DrawCounts::outlasts_conversion(board, &after) => plies + 1,
            _ => 1,
        };
        result.with_plies(plies.min(TableResult::MAX_PLIES))
    }

    #[inline(never)]
    pub(super) fn result<V: ConstVariety>(&self, board: &Board<V>) -> TableResult {
        with_fast_instructions(
            #[inline(always)]
            || {
                let capturers = board.capturers();
                if capturers.any() {
                    self.best_capture(board, capturers)
                } else if board.own.any() {
                    let material = Material::of(board);
                    self.slice(material).get(material.index(board))
                } else {
                    TableResult::stuck::<V>()
                }
            },
        )
    }

    #[inline(always)]
    pub(super) fn best_capture<V: ConstVariety>(
        &self,
        board: &Board<V>,
        capturers: V::Bits,
    ) -> TableResult {
        let mut found = BestCapture { tables: self, board, best: TableResult::Loss(0) };
        board.generate_captures(capturers, &mut found);
        found.best.with_plies(self.counted(board, found.best.plies().into()) as u8)
    }

    /// A distance, made unsure if it is too long for a count that would begin in this position.
    #[inline(always)]
    pub(super) fn counted<V: ConstVariety>(&self, board: &Board<V>, plies: u16) -> u16 {
        let unsure = u16::from(sure_plies::<V>()) + 1;
        let is_too_long = || plies > DrawCounts::new(board).plies_left(V::RULES.draws).into();
        if self.heeds_counts && (2..unsure).contains(&plies) && is_too_long() {
            unsure
        } else {
            plies
        }
    }

    pub(super) fn insert(&self, material: Material, slice: Slice) {
        self.slices[material.code()].get_or_init(|| slice);
    }

    #[inline(always)]
    pub(super) fn slice(&self, material: Material) -> &Slice {
        self.slices[material.code()].get().expect("a slice that is solved")
    }

    pub(super) fn has(&self, material: Material) -> bool {
        self.slices[material.code()].get().is_some()
    }
}

struct BestCapture<'a, V: ConstVariety> {
    tables: &'a EndgameTables,
    board: &'a Board<V>,
    best: TableResult,
}

impl<V: ConstVariety> Collector<V::Bits> for BestCapture<'_, V> {
    #[inline(always)]
    fn found(&mut self, ply: Ply<V::Bits>) {
        if self.best != TableResult::Win(1) {
            let result = self.tables.result_of(self.board, &ply);
            self.best = std::cmp::max_by_key(self.best, result, |result| result.merit());
        }
    }
}

/// The tables that one search may use.
#[derive(Clone, Copy)]
pub struct Endgames<'a> {
    pub plain: &'a EndgameTables,
    pub counted: Option<&'a EndgameTables>,
}

impl Endgames<'_> {
    #[inline(always)]
    pub fn probe_counted<V: ConstVariety>(self, board: &Board<V>) -> Option<TableResult> {
        self.counted?.probe(board)
    }

    /// The set that holds the position, by preference the counted one.
    pub fn holding<V: ConstVariety>(&self, board: &Board<V>) -> Option<&EndgameTables> {
        self.counted.into_iter().chain([self.plain]).find(|tables| tables.probe(board).is_some())
    }
}
