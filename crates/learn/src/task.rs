//! One step of a lesson, a puzzle or an exercise, and what can be said to a try at it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use shashki_game::{Game, Intent, Move, Position, Tree, Turn};
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers;
use shashki_words::Phrase;

/// One thing to read or to do.
#[derive(Clone)]
pub struct Task {
    /// The game as the task begins.
    pub game: Game,
    pub text: Phrase,
    pub goal: Goal,
    /// Why a legal move that is not the one wanted is wrong.
    pub wrong: Option<Phrase>,
    /// What to say once it is done. With nothing to say, the next task follows at once.
    pub done: Option<Phrase>,
    /// Lines to draw on the board, each through its squares.
    pub lines: Vec<Vec<Square>>,
    /// Squares that the text names, marked for those who cannot yet find them by name.
    pub points: Vec<Square>,
    /// Moves that do it, where the goal does not name them.
    pub(crate) solution: Vec<String>,
}

/// What the learner has to do.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    Read,
    /// Click each of these squares.
    Find(#[serde(deserialize_with = "squares")] Vec<Square>),
    /// Play one of these moves, and the reply follows.
    Play {
        moves: String,
        reply: Option<String>,
    },
    /// Put a piece on one of the squares within this many moves.
    Reach {
        #[serde(deserialize_with = "squares")]
        squares: Vec<Square>,
        moves: usize,
    },
    /// Fill the far house in any number of moves. `best` is the fewest known.
    Race {
        best: usize,
    },
    /// Win against the best defence before a count draws the game.
    Win,
    /// Flick a disc so that it stops on one of these squares.
    Stop(#[serde(deserialize_with = "squares")] Vec<Square>),
    /// Knock this many enemy discs off, and lose none.
    Knock(usize),
    /// Begin as this line does, and go on by any moves that win.
    #[serde(skip)]
    Combination(Vec<checkers::Move>),
    /// Play the moves of this game from a file.
    #[serde(skip)]
    Solution(Box<Tree>),
}

/// The verdict on a try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The last move is to be taken back.
    Wrong(Phrase),
    /// The task is to be begun again.
    Failed(Phrase),
    /// With the opponent's reply, if there is one.
    GoesOn(Option<Move>),
    Solved(Option<Move>),
}

/// What the hint button shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clue {
    Play(Intent),
    /// The moves so far have left the way that is known.
    BeginAgain,
}

impl Task {
    pub(crate) fn new(start: Position, text: Phrase, goal: Goal) -> Self {
        Self {
            game: Game::new(start, Default::default(), 0),
            text,
            goal,
            wrong: None,
            done: None,
            lines: Vec::new(),
            points: Vec::new(),
            solution: Vec::new(),
        }
    }

    pub(crate) fn learner(&self) -> Side {
        self.game.position().turn()
    }

    /// The learner's moves in the task so far, the latest first.
    pub fn tries<'a>(&self, game: &'a Game) -> impl Iterator<Item = Turn<'a>> + use<'a> {
        let learner = self.learner();
        let depth = self.game.tree.depth(self.game.head());
        game.past()
            .take_while(move |turn| game.tree.depth(turn.node) > depth)
            .filter(move |turn| turn.before.turn() == learner)
    }
}

/// Reads the names of squares with spaces between them.
pub fn squares<'de, D: Deserializer<'de>>(names: D) -> Result<Vec<Square>, D::Error> {
    let named = |name: &str| Square::named(name).ok_or_else(|| D::Error::custom("not a square"));
    String::deserialize(names)?.split(' ').map(named).collect()
}
