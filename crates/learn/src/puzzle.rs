//! Puzzles of Russian checkers and of corners.

use std::fmt;

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Kind, Move, Position, Rules};
use shashki_rules::corners;
use shashki_words::{Phrase, say};

use crate::idea::Idea;
use crate::progress::Credit;
use crate::task::{Goal, Task, read_line};

/// The ratings at which the second and each later grade begin.
const GRADES: [u16; 4] = [640, 860, 1030, 1250];

/// It displays as a row of `data/puzzles.tsv`. Its position and its moves stay text until they are
/// needed, so that thousands are read at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// A player's progress knows the puzzle by this too.
    pub position: String,
    /// The solution, against the best defence.
    pub line: String,
    /// On the scale of [`Progress::rating`](crate::Progress::rating).
    pub rating: u16,
    pub aim: Aim,
    /// The one that explains most comes first.
    pub ideas: Vec<Idea>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// At checkers, to gain something by force.
    Win,
    /// At checkers, to find the one move that loses nothing.
    Save,
    /// At corners, to fill the house in the fewest moves.
    Home,
}

impl Aim {
    const ALL: [Self; 3] = [Self::Win, Self::Save, Self::Home];

    fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Save => "save",
            Self::Home => "home",
        }
    }

    pub fn kind(self) -> Kind {
        if self == Self::Home { Kind::Corners } else { Kind::Checkers }
    }
}

impl Puzzle {
    pub const TOP_GRADE: usize = GRADES.len() + 1;
    pub const HEADER: &str = "position\tline\trating\taim\tideas";

    pub fn read(row: &str) -> Option<Self> {
        let [position, line, rating, aim, ideas] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let ideas = ideas.split(' ').filter(|&id| id != "-");
        Some(Self {
            position: position.to_owned(),
            line: line.to_owned(),
            rating: rating.parse().ok()?,
            aim: Aim::ALL.into_iter().find(|known| known.name() == aim)?,
            ideas: ideas.map(Idea::with_id).collect::<Option<_>>()?,
        })
    }

    /// The puzzles are part of the program and a test proves them all, so a fault in one is a bug.
    pub fn start(&self) -> Position {
        let start = match self.aim {
            Aim::Win | Aim::Save => Rules::default().read_position(&self.position),
            Aim::Home => corners::Position::with_any_pieces(Default::default(), &self.position)
                .map(Position::Corners),
        };
        start.expect("a valid puzzle")
    }

    pub fn moves(&self) -> Vec<Move> {
        read_line(&self.start(), &self.line)
    }

    /// How many moves the solver makes.
    pub fn length(&self) -> usize {
        let plies = self.line.split(' ').count();
        if self.aim == Aim::Home { plies } else { plies.div_ceil(2) }
    }

    /// The difficulty, from 1 to 5.
    pub fn grade(&self) -> usize {
        1 + GRADES.iter().filter(|&&least| self.rating >= least).count()
    }

    pub fn task(&self) -> Task {
        let start = self.start();
        let side = start.turn();
        let solve = Goal::Solve(self.line.clone());
        let (text, goal) = match self.aim {
            Aim::Win => (say!("puzzle-win", side = side), solve),
            Aim::Save => (say!("puzzle-save", side = side), solve),
            Aim::Home => (say!("puzzle-home", moves = self.length()), Goal::Home(self.length())),
        };
        let credit = Credit::Puzzle {
            position: self.position.clone(),
            rating: Some(self.rating).filter(|_| self.aim != Aim::Home),
            ideas: self.ideas.clone(),
        };
        let task = Task::new(Game::new(start, Default::default(), 0), text, goal);
        Task { done: Some(self.summary()), credit: Some(credit), ..task }
    }

    fn summary(&self) -> Phrase {
        match (self.aim, self.ideas.first()) {
            (Aim::Save, _) => say!("puzzle-saved"),
            (Aim::Win, Some(idea)) => say!("puzzle-solved-by", idea = idea.name()),
            _ => say!("exercise-solved"),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { position, line, rating, aim, ideas } = self;
        let ideas = if ideas.is_empty() { "-".to_owned() } else { crate::task::line_text(ideas) };
        write!(f, "{position}\t{line}\t{rating}\t{}\t{ideas}", aim.name())
    }
}
