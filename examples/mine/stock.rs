//! The puzzles so far, and which are still wanted.

use std::collections::BTreeSet;

use shashki_learn::{Aim, Idea, Puzzle};

/// A plain puzzle has no more pieces than this, no king, and at most two moves.
const FEW_PIECES: usize = 8;
/// Positions that differ in no more pieces than this are one puzzle, if they begin alike.
const DUPLICATE_DISTANCE: usize = 4;

pub struct Stock(pub Vec<Puzzle>);

/// Puzzles are wanted of each sort up to a number, so that common ideas do not crowd out rare ones.
#[derive(PartialEq)]
enum Sort {
    Win { idea: Option<Idea>, is_plain: bool },
    Save { is_plain: bool },
    Home { moves: usize },
}

impl Sort {
    fn of(puzzle: &Puzzle) -> Self {
        let is_plain = is_plain(puzzle);
        let is_trap = puzzle.ideas.contains(&Idea::OpeningTrap);
        match puzzle.aim {
            Aim::Win if is_trap => Self::Win { idea: Some(Idea::OpeningTrap), is_plain },
            Aim::Win => Self::Win { idea: puzzle.ideas.first().copied(), is_plain },
            Aim::Save => Self::Save { is_plain },
            Aim::Home => Self::Home { moves: puzzle.length() },
        }
    }

    fn quota(&self) -> usize {
        match *self {
            Self::Win { is_plain: true, .. } | Self::Home { .. } => 30,
            Self::Win { idea: Some(idea), .. }
                if (Idea::Attack..=Idea::TurkishStrike).contains(&idea) =>
            {
                100
            }
            Self::Win { .. } => 40,
            Self::Save { is_plain: true } => 40,
            Self::Save { .. } => 160,
        }
    }
}

impl Stock {
    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        let sort = Sort::of(puzzle);
        self.0.iter().filter(|kept| Sort::of(kept) == sort).count() < sort.quota()
            && !self.0.iter().any(|kept| are_alike(kept, puzzle))
    }
}

pub fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.length() <= 2
        && !puzzle.position.contains('K')
        && puzzle.position.split(',').count() < FEW_PIECES
}

fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let first_move = |puzzle: &Puzzle| puzzle.line.split(' ').next().map(str::to_owned);
    let ends_alike =
        one.length() > 1 && one.line.rsplit(' ').take(3).eq(other.line.rsplit(' ').take(3));
    let distance = || pieces(one).symmetric_difference(&pieces(other)).count();
    let last_square = |puzzle: &Puzzle| puzzle.line.rsplit(['-', ':']).next().map(str::to_owned);
    ends_alike
        || (first_move(one) == first_move(other) && distance() <= DUPLICATE_DISTANCE)
        || (last_square(one) == last_square(other) && distance() <= 2)
}

/// Each as its side's place in the text, and its square.
fn pieces(puzzle: &Puzzle) -> BTreeSet<(usize, &str)> {
    let sides = puzzle.position.split(':').skip(1).enumerate();
    sides.flat_map(|(side, list)| list[1..].split(',').map(move |piece| (side, piece))).collect()
}
