//! What the player has learned.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Puzzle, PuzzleFilter};

/// A puzzle moves the rating by up to this much: more at first, to find the player's level soon.
const FIRST_K_FACTOR: f32 = 160.0;
const LEAST_K_FACTOR: f32 = 50.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The fewest moves in the race at corners.
    pub race: Option<usize>,
    /// A puzzle of this rating is solved half of the time.
    pub rating: u16,
    /// The positions of the puzzles that were tried, by whether it was with no slip and no hint.
    pub solved: BTreeSet<String>,
    pub missed: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        let (lessons, solved, missed) = Default::default();
        Self { lessons, race: None, rating: 800, solved, missed }
    }
}

impl Progress {
    /// Of the puzzles not yet tried, the nearest to one that is solved two times in three. When
    /// none is left the missed ones come back, and then the rest. Those in `shown`, which has the
    /// latest last, come only after all the others.
    pub fn next_puzzle(&self, filter: PuzzleFilter, shown: &[&Puzzle]) -> Option<&'static Puzzle> {
        let wanted = self.rating.saturating_sub(120);
        filter.puzzles().min_by_key(|&puzzle| {
            let key = puzzle.start.to_string();
            let is_solved = self.solved.contains(&key);
            let is_missed = self.missed.contains(&key);
            let recency = shown.iter().rposition(|&other| other == puzzle);
            (recency, is_solved, is_missed, puzzle.rating.abs_diff(wanted))
        })
    }

    /// Takes in what was learned elsewhere. The rating that rests on more puzzles stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.puzzles_tried() > self.puzzles_tried() || *self == Self::default() {
            self.rating = other.rating;
        }
        self.lessons.extend(other.lessons.iter().cloned());
        self.race = self.race.into_iter().chain(other.race).min();
        self.solved.extend(other.solved.difference(&self.missed).cloned());
        self.missed.extend(other.missed.difference(&self.solved).cloned());
    }

    fn puzzles_tried(&self) -> usize {
        self.solved.len() + self.missed.len()
    }

    /// Elo's rule, with the puzzle as the opponent.
    pub(crate) fn record(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let expected =
            1.0 / (1.0 + 10_f32.powf((f32::from(puzzle.rating) - f32::from(self.rating)) / 400.0));
        let k_factor = (FIRST_K_FACTOR - 5.0 * self.puzzles_tried() as f32).max(LEAST_K_FACTOR);
        self.rating =
            (f32::from(self.rating) + k_factor * (f32::from(is_solved) - expected)).round() as u16;
        let (joins, leaves) = if is_solved {
            (&mut self.solved, &mut self.missed)
        } else {
            (&mut self.missed, &mut self.solved)
        };
        leaves.remove(&puzzle.start.to_string());
        joins.insert(puzzle.start.to_string());
    }
}
