//! The results of one material, coded as runs so that they can be probed without unpacking.
//!
//! A position that has a capture to make is not kept, and lengthens whichever run it falls in. No
//! run crosses from one block of positions to the next.

use shashki_rules::checkers::bitboard::ConstVariety;

use super::material::{Material, PIECES_WITH_DISTANCES};
use super::result::{TableResult, sure_plies};
use crate::search::Stop;

const BLOCK: usize = 512;
/// Where distances are not kept exactly, they are rounded up to a multiple of this. A search of
/// fewer plies finds the exact one.
const BAND: u8 = 6;
/// The lengths that a run of one byte may have, the most useful first. The more bands a variety
/// needs, the fewer of these fit.
const LENGTHS: [u16; 19] = [1, 2, 4, 8, 16, 48, 128, 512, 3, 6, 12, 26, 5, 64, 256, 7, 10, 20, 32];

/// How much is kept of each result.
#[derive(Clone, Copy)]
pub enum Coding {
    /// A run is two bytes: the result with its distance, and one less than its length.
    Distances,
    /// A run is one byte, and its distance is rounded up. That takes under a third of the room.
    Bands(&'static Bands),
}

/// What each byte stands for in [`Coding::Bands`].
pub struct Bands {
    /// Any longer distance reads as the longest there is.
    sure_plies: u8,
    /// The first so many bytes each have a different result, and then the results repeat.
    classes: usize,
    results: [TableResult; 256],
    lengths: [u16; 256],
}

impl Bands {
    const fn new(sure_plies: u8) -> Self {
        let classes = 3 + 2 * sure_plies.div_ceil(BAND) as usize;
        let mut bands =
            Self { sure_plies, classes, results: [TableResult::Draw; 256], lengths: [1; 256] };
        let mut byte = 0;
        while byte < 256 {
            let class = byte % classes;
            let plies = match BAND * class.div_ceil(2) as u8 {
                _ if class + 2 >= classes => TableResult::MAX_PLIES,
                plies if plies > sure_plies => sure_plies,
                plies => plies,
            };
            bands.results[byte] = match class {
                0 => TableResult::Draw,
                _ if class.is_multiple_of(2) => TableResult::Win(plies),
                _ => TableResult::Loss(plies),
            };
            bands.lengths[byte] = LENGTHS[byte / classes % LENGTHS.len()];
            byte += 1;
        }
        bands
    }

    #[inline(always)]
    fn band(&self, plies: u8) -> u8 {
        if plies > self.sure_plies { self.classes as u8 / 2 } else { plies.div_ceil(BAND).max(1) }
    }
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
            _ => Self::bands::<V>(),
        }
    }

    pub fn bands<V: ConstVariety>() -> Self {
        Self::Bands(const { &Bands::new(sure_plies::<V>()) })
    }

    /// The version of a file that is coded this way.
    pub fn format(self) -> u32 {
        match self {
            Self::Distances => 1,
            Self::Bands(_) => 2,
        }
    }

    #[inline(always)]
    fn code(self, result: TableResult) -> u8 {
        match (self, result) {
            (_, TableResult::Draw) => 0,
            (Self::Distances, TableResult::Win(plies)) => 2 * plies + 2,
            (Self::Distances, TableResult::Loss(plies)) => 2 * plies + 1,
            (Self::Bands(bands), TableResult::Win(plies)) => 2 * bands.band(plies),
            (Self::Bands(bands), TableResult::Loss(plies)) => 2 * bands.band(plies) - 1,
        }
    }

    fn push_run(self, runs: &mut Vec<u8>, code: u8, mut length: usize) {
        while length > 0 {
            length -= match self {
                Self::Distances => {
                    runs.extend([code, (length.min(256) - 1) as u8]);
                    length.min(256)
                }
                Self::Bands(bands) => {
                    let bytes = (code..=u8::MAX).step_by(bands.classes);
                    let choices = bytes.map(|byte| (bands.lengths[usize::from(byte)], byte));
                    let fitting = choices.filter(|&(covered, _)| usize::from(covered) <= length);
                    let (covered, byte) = fitting.max().expect("a run of one position");
                    runs.push(byte);
                    usize::from(covered)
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
            Coding::Bands(bands) => (0..)
                .zip(&runs)
                .for_each(|(start, &run)| count(start, bands.lengths[usize::from(run)].into())),
        }
        let is_whole = covered == positions && starts.len() == positions.div_ceil(BLOCK);
        is_whole.then_some(Self { coding, runs, starts })
    }

    /// The shortest distance that reads as this one.
    pub fn least_plies(&self, plies: u8) -> u8 {
        match self.coding {
            Coding::Bands(_) if plies <= BAND => 0,
            Coding::Bands(bands) if plies <= bands.sure_plies => (plies - 1) / BAND * BAND + 1,
            _ => plies,
        }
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
            Coding::Bands(bands) => {
                let run = runs.iter().find(|&&run| reaches(bands.lengths[usize::from(run)]));
                bands.results[run.map_or(0, |&run| usize::from(run))]
            }
        }
    }
}
