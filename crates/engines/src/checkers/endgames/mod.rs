//! Exact results for every position with few pieces.
//!
//! There are two sets. The plain one has four pieces, leaves the draw counts aside, and is built
//! in memory. The counted one has up to six, is kept in files, and tells a win that is sure to come
//! within the counts from one that may not.

pub mod files;
mod material;
mod retrograde;
mod slice;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use material::Material;
use shashki_rules::board::bits::Bits;
use shashki_rules::checkers::bitboard::{Board, Collector, ConstVariety, DrawCounts, Ply};
use slice::{Coding, Slice};

use super::node::Node;
use crate::search::Stop;

pub const PLAIN_PIECES: u32 = 4;
/// With more pieces than this, distances would take too much room and are not kept.
pub const PIECES_WITH_DISTANCES: u32 = 5;
pub const MAX_PIECES: u32 = 6;

/// The result for the side to move if no count is kept, with the plies to the next capture or
/// crowning, or to the end.
///
/// In the counted tables, a distance beyond that of [`sure_plies`] says only that the counts may
/// run out first, now or after some later capture. It still falls as the winner makes progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
    Win(u8),
    Draw,
    Loss(u8),
}

impl TableResult {
    /// A longer distance is kept as this.
    const MAX_PLIES: u8 = 126;

    /// The result of a side that has no move.
    fn stuck<V: ConstVariety>() -> Self {
        if V::STUCK_WINS { Self::Win(0) } else { Self::Loss(0) }
    }

    /// The side to move prefers the higher: a quick win, and a slow loss.
    #[inline(always)]
    pub(super) fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 1_000 - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - 1_000,
        }
    }

    #[inline(always)]
    pub(super) fn plies(self) -> u8 {
        if let Self::Win(plies) | Self::Loss(plies) = self { plies } else { 0 }
    }

    #[inline(always)]
    fn with_plies(self, plies: u8) -> Self {
        match self {
            Self::Win(_) => Self::Win(plies),
            Self::Draw => Self::Draw,
            Self::Loss(_) => Self::Loss(plies),
        }
    }

    /// The same for the other side.
    #[inline(always)]
    fn reversed(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies),
        }
    }
}

/// The longest distance that is sure to fit in counts that have just begun.
pub const fn sure_plies<V: ConstVariety>() -> u8 {
    const { DrawCounts::plies_of_kings_alone(V::RULES.draws) }
}

pub struct EndgameTables {
    heeds_counts: bool,
    /// By the code of their material.
    slices: Vec<OnceLock<Slice>>,
    /// All slices of up to this many pieces are there.
    pieces: AtomicU32,
}

impl EndgameTables {
    pub(super) fn empty(heeds_counts: bool) -> Self {
        let slices = (0..Material::CODES).map(|_| OnceLock::new()).collect();
        Self { heeds_counts, slices, pieces: AtomicU32::new(0) }
    }

    pub(super) fn plain<V: ConstVariety>() -> Self {
        let tables = Self::empty(false);
        for material in (2..=PLAIN_PIECES).flat_map(stages).flatten() {
            let solved = retrograde::solve::<V>(&tables, material, &Stop::default());
            solved
                .into_iter()
                .flatten()
                .for_each(|(material, slice)| tables.insert(material, slice));
        }
        tables.pieces.store(PLAIN_PIECES, Ordering::Release);
        tables
    }

    #[inline(always)]
    pub(super) fn pieces(&self) -> u32 {
        self.pieces.load(Ordering::Acquire)
    }

    #[inline(always)]
    pub(super) fn probe<V: ConstVariety>(&self, board: &Board<V>) -> Option<TableResult> {
        let is_held = (board.own | board.enemy).count() <= self.pieces() && board.enemy.any();
        is_held.then(|| self.result(board))
    }

    /// The result of a move for the side that makes it. Its position must be in the tables.
    #[inline(always)]
    pub(super) fn result_of<V: ConstVariety>(
        &self,
        board: &Board<V>,
        ply: &Ply<V::Bits>,
    ) -> TableResult {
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
    fn result<V: ConstVariety>(&self, board: &Board<V>) -> TableResult {
        shashki_rules::cpu_features::with_fast_instructions(
            #[inline(always)]
            || {
                let capturers = board.capturers();
                if capturers.any() {
                    self.best_capture(board, capturers)
                } else if board.own.any() {
                    let material = Material::of(board);
                    let slice = self.slices[material.code()].get().expect("a slice that is solved");
                    slice.get(material.index(board))
                } else {
                    TableResult::stuck::<V>()
                }
            },
        )
    }

    #[inline(always)]
    fn best_capture<V: ConstVariety>(&self, board: &Board<V>, capturers: V::Bits) -> TableResult {
        struct Best<'a, V: ConstVariety>(&'a EndgameTables, &'a Board<V>, TableResult);

        impl<V: ConstVariety> Collector<V::Bits> for Best<'_, V> {
            #[inline(always)]
            fn found(&mut self, ply: Ply<V::Bits>) {
                if self.2 != TableResult::Win(1) {
                    let result = self.0.result_of(self.1, &ply);
                    self.2 = std::cmp::max_by_key(self.2, result, |result| result.merit());
                }
            }
        }

        let mut best = Best(self, board, TableResult::Loss(0));
        board.generate_captures(capturers, &mut best);
        best.2.with_plies(self.counted(board, best.2.plies().into()) as u8)
    }

    /// A distance, made unsure if it is too long for a count that would begin in this position.
    #[inline(always)]
    fn counted<V: ConstVariety>(&self, board: &Board<V>, plies: u16) -> u16 {
        let unsure = u16::from(sure_plies::<V>()) + 1;
        let is_too_long = || plies > DrawCounts::new(board).plies_left(V::RULES.draws).into();
        if self.heeds_counts && (2..unsure).contains(&plies) && is_too_long() {
            unsure
        } else {
            plies
        }
    }

    fn insert(&self, material: Material, slice: Slice) {
        self.slices[material.code()].get_or_init(|| slice);
    }

    fn has(&self, material: Material) -> bool {
        self.slices[material.code()].get().is_some()
    }
}

fn coding<V: ConstVariety>(material: Material) -> Coding {
    match material.pieces() {
        ..=PIECES_WITH_DISTANCES => Coding::Distances,
        _ => Coding::Classes(sure_plies::<V>()),
    }
}

/// One of each pair of twins, in stages that need only the earlier ones: a capture leads to fewer
/// pieces, and a crowning to fewer men. Within a stage the largest come first.
fn stages(pieces: u32) -> impl Iterator<Item = Vec<Material>> {
    (0..=pieces as u8).map(move |men| {
        let mut stage: Vec<_> =
            Material::all(pieces as u8, men).filter(|one| *one >= one.twin()).collect();
        stage.sort_by_key(|material| std::cmp::Reverse(material.size()));
        stage
    })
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

impl<V: ConstVariety> Node<V> {
    /// Whether a result from the counted tables holds under the counts as they stand here.
    #[inline(always)]
    pub fn is_sure_of(&self, result: TableResult) -> bool {
        result.plies() <= self.plies_left().min(sure_plies::<V>())
    }
}
