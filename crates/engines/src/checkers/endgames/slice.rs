//! The results of one material, coded as runs so that they can be probed without unpacking.
//!
//! A position that has a capture to make is not kept, and lengthens whichever run it falls in. No
//! run crosses from one block of positions to the next.

use shashki_rules::checkers::bitboard::ConstVariety;

use super::material::{Material, PIECES_WITH_DISTANCES};
use super::result::{TableResult, sure_plies};
use crate::search::Stop;

const BLOCK: usize = 512;
/// A run of classes is one byte: its class, and which of these lengths it has.
const LENGTHS: [u16; 51] = {
    let mut lengths = [0; 51];
    let mut nth = 0;
    let long = [48, 64, 96, 128, 160, 192, 256, 320, 384, 448, 512];
    while nth < lengths.len() {
        lengths[nth] = if nth < 40 { nth as u16 + 1 } else { long[nth - 40] };
        nth += 1;
    }
    lengths
};
const RUN_LENGTHS: [u16; 256] = {
    let mut lengths = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        lengths[byte] = LENGTHS[byte % LENGTHS.len()];
        byte += 1;
    }
    lengths
};

/// How much is kept of each result.
#[derive(Clone, Copy)]
pub enum Coding {
    /// A run is two bytes: the result with its distance, and one less than its length.
    Distances,
    /// Only whether the distance is within this many plies. It reads as that many, or as the most.
    Classes(u8),
}

pub struct Slice {
    coding: Coding,
    runs: Vec<u8>,
    /// Where each block's runs begin.
    starts: Vec<u32>,
}

impl Coding {
    pub fn of<V: ConstVariety>(material: Material) -> Self {
        match material.pieces() {
            ..=PIECES_WITH_DISTANCES => Self::Distances,
            _ => Self::Classes(sure_plies::<V>()),
        }
    }

    fn classes(within: u8) -> [TableResult; 5] {
        use TableResult::{Draw, Loss, Win};
        [Draw, Win(within), Loss(within), Win(TableResult::MAX_PLIES), Loss(TableResult::MAX_PLIES)]
    }

    #[inline(always)]
    fn code(self, result: TableResult) -> u8 {
        match (self, result) {
            (_, TableResult::Draw) => 0,
            (Self::Distances, TableResult::Win(plies)) => 2 * plies + 2,
            (Self::Distances, TableResult::Loss(plies)) => 2 * plies + 1,
            (Self::Classes(within), TableResult::Win(plies)) => 1 + 2 * u8::from(plies > within),
            (Self::Classes(within), TableResult::Loss(plies)) => 2 + 2 * u8::from(plies > within),
        }
    }

    fn push_run(self, runs: &mut Vec<u8>, code: u8, mut length: usize) {
        while length > 0 {
            length -= match self {
                Self::Distances => {
                    runs.extend([code, (length.min(256) - 1) as u8]);
                    length.min(256)
                }
                Self::Classes(_) => {
                    let nth = LENGTHS.partition_point(|&known| usize::from(known) <= length) - 1;
                    runs.push(code * LENGTHS.len() as u8 + nth as u8);
                    usize::from(LENGTHS[nth])
                }
            };
        }
    }
}

impl Slice {
    /// `result` gives `None` for a position that need not be kept. `None` if it is stopped.
    pub fn encode<T>(
        coding: Coding,
        positions: &[T],
        result: impl Fn(&T) -> Option<TableResult>,
        stop: &Stop,
    ) -> Option<Self> {
        let mut runs = Vec::new();
        let mut starts = Vec::new();
        for block in positions.chunks(BLOCK) {
            if stop.is_raised() {
                return None;
            }
            starts.push(runs.len() as u32);
            let mut current = None;
            let mut start = 0;
            for (place, position) in block.iter().enumerate() {
                let Some(code) = result(position).map(|result| coding.code(result)) else {
                    continue;
                };
                if let Some(ended) = current.replace(code).filter(|&last| last != code) {
                    coding.push_run(&mut runs, ended, place - start);
                    start = place;
                }
            }
            coding.push_run(&mut runs, current.unwrap_or(0), block.len() - start);
        }
        runs.shrink_to_fit();
        Some(Self { coding, runs, starts })
    }

    /// `None` unless the runs are of just this many positions.
    pub fn from_runs(coding: Coding, runs: Vec<u8>, positions: usize) -> Option<Self> {
        let mut starts = Vec::with_capacity(positions.div_ceil(BLOCK));
        let mut covered = 0;
        let mut count = |start: usize, length: usize| {
            if covered % BLOCK == 0 {
                starts.push(start as u32);
            }
            covered += length;
        };
        match coding {
            Coding::Distances => (0..)
                .step_by(2)
                .zip(runs.as_chunks().0)
                .for_each(|(start, &[_, less])| count(start, usize::from(less) + 1)),
            Coding::Classes(_) => (0..)
                .zip(&runs)
                .for_each(|(start, &run)| count(start, RUN_LENGTHS[usize::from(run)].into())),
        }
        let is_whole = covered == positions && starts.len() == positions.div_ceil(BLOCK);
        is_whole.then_some(Self { coding, runs, starts })
    }

    pub fn runs(&self) -> &[u8] {
        &self.runs
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> TableResult {
        let runs = &self.runs[self.starts[index / BLOCK] as usize..];
        let mut left = (index % BLOCK) as isize;
        let mut reaches = |length: u16| {
            left -= length as isize;
            left < 0
        };
        match self.coding {
            Coding::Distances => {
                match runs.as_chunks().0.iter().find(|&&[_, less]| reaches(u16::from(less) + 1)) {
                    Some(&[code @ 1..=255, _]) if code % 2 == 0 => TableResult::Win(code / 2 - 1),
                    Some(&[code @ 1..=255, _]) => TableResult::Loss(code / 2),
                    _ => TableResult::Draw,
                }
            }
            Coding::Classes(within) => {
                let run = runs.iter().find(|&&run| reaches(RUN_LENGTHS[usize::from(run)]));
                Coding::classes(within)[run.map_or(0, |&run| usize::from(run) / LENGTHS.len() % 5)]
            }
        }
    }
}
