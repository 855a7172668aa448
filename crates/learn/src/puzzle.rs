//! Combinations in Russian checkers, with White to play and win.

use std::fmt;
use std::sync::LazyLock;

use shashki_engines::checkers::MAN;
use shashki_rules::checkers::{Move, Position, Variety};
use shashki_words::say;

use crate::task::{Goal, Task};
use crate::theme::Theme;

/// A move with this score wins.
pub const WINNING: i32 = 3 * MAN / 2;
/// The ratings at which the second and each later grade begin.
const GRADES: [u16; 4] = [740, 860, 1030, 1250];

/// A position and its winning line. It displays as a row of `data/puzzles.tsv`.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub start: Position,
    /// The win, against the best defence.
    pub line: Vec<Move>,
    /// On the scale of [`Progress::rating`](crate::Progress::rating).
    pub rating: u16,
    pub themes: Vec<Theme>,
}

/// Which puzzles are wanted. What is left open does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleFilter {
    pub theme: Option<Theme>,
    pub grade: Option<usize>,
}

impl PuzzleFilter {
    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> {
        puzzles().iter().filter(move |puzzle| {
            self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
                && self.grade.is_none_or(|grade| grade == puzzle.grade())
        })
    }
}

pub fn puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let rows = include_str!("../data/puzzles.tsv").lines().skip(1);
        rows.map(|row| Puzzle::read(row).expect("a valid puzzle")).collect()
    });
    &ALL
}

impl Puzzle {
    pub const TOP_GRADE: usize = GRADES.len() + 1;
    pub const HEADER: &str = "position\tline\trating\tthemes";

    fn read(row: &str) -> Option<Self> {
        let [position, line, rating, themes] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = Position::from_fen(Variety::Russian, position).ok()?;
        let mut now = start;
        let play = |text| now.read_move(text).ok().inspect(|played| now = now.after(played));
        let theme = |name| Theme::ALL.into_iter().find(|theme| theme.name() == name);
        Some(Self {
            start,
            line: line.split(' ').map(play).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
            themes: themes.split(' ').map(theme).collect::<Option<_>>()?,
        })
    }

    /// The difficulty, from 1 to 5.
    pub fn grade(&self) -> usize {
        1 + GRADES.iter().filter(|&&least| self.rating >= least).count()
    }

    pub(crate) fn task(&self) -> Task {
        Task::new(self.start.into(), say!("puzzle-task"), Goal::Combination(self.line.clone()))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        write!(f, "{}\t{}\t{}\t{}", self.start, line.join(" "), self.rating, themes.join(" "))
    }
}

/// Whether a combination is over, with the loser to move: it has no move, or it is behind in
/// material and has nothing to take.
pub fn has_cashed_in(position: &Position) -> bool {
    position.moves().is_empty()
        || (position.material_balance(position.turn()) < 0 && !position.must_capture())
}
