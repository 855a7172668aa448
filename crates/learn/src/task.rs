//! One step of a lesson, a puzzle or an exercise, and what can be said to a try at it.

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Intent, Move, Position, Tree, Turn};
use shashki_rules::board::{Side, Square};
use shashki_words::Phrase;

use crate::coach;
use crate::progress::Credit;
use crate::trick_shot::TrickShot;

/// One thing to read, to watch or to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    /// The game as the task begins.
    pub game: Game,
    /// The side from which the board is seen.
    pub seat: Side,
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
    /// What the first try counts towards.
    pub credit: Option<Credit>,
    /// Moves that do it, where the goal does not name them.
    pub(crate) solution: Vec<String>,
}

/// What the learner has to do. Moves are written with spaces between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Goal {
    Read,
    /// Watch these moves being played.
    Watch(String),
    /// Click each of these squares.
    Find(Squares),
    /// Play one of these moves, and the reply follows.
    Play {
        moves: String,
        reply: Option<String>,
    },
    /// Put a piece on one of the squares within this many moves.
    Reach {
        squares: Squares,
        moves: usize,
    },
    /// Fill the far house in any number of moves. `best` is the fewest known.
    Race {
        best: usize,
    },
    /// Fill the far house within this many moves.
    Home(usize),
    /// Win against the best defence before a count draws the game.
    Win,
    /// Flick a disc so that it stops on one of these squares.
    Stop(Squares),
    /// Knock this many enemy discs off, and lose none.
    Knock(usize),
    /// Clear the table, and in a test earn every star.
    Clear {
        shot: Box<TrickShot>,
        needs_every_star: bool,
    },
    /// Begin as this line of checkers does, and go on by any moves that are as good.
    Solve(String),
    /// Find the better move, or one that is as good, in place of the one that was played.
    Improve {
        played: Move,
        better: Move,
    },
    /// Play the moves of this game from a file.
    Solution(Box<Tree>),
}

/// It is written as their names, with spaces between them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Squares(pub Vec<Square>);

/// The verdict on a try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The last move is to be taken back, once the moves that refute it have been shown.
    Wrong {
        why: Phrase,
        refutation: Vec<Move>,
    },
    /// The task is to be begun again.
    Failed(Phrase),
    /// With the opponent's reply, if there is one.
    GoesOn(Option<Move>),
    Solved(Option<Move>),
}

/// What the hint button shows in a task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clue {
    Play(Advice),
    /// The moves so far have left the way that is known.
    BeginAgain,
}

/// A hint. It is given in steps: the tip, the piece, and the move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub intent: Intent,
    /// What the move does, if the coach knows.
    pub tip: Option<Phrase>,
}

impl Advice {
    /// It may take a search.
    pub fn explained(position: &Position, intent: Intent) -> Self {
        let tip = match &intent {
            Intent::Move(best) => coach::tip(position, best),
            Intent::Flick(_) => None,
        };
        Self { intent, tip }
    }
}

impl Answer {
    pub(crate) fn wrong(why: Phrase) -> Self {
        Self::Wrong { why, refutation: Vec::new() }
    }
}

impl Task {
    /// The board is seen from the side to move.
    pub(crate) fn new(game: Game, text: Phrase, goal: Goal) -> Self {
        Self {
            seat: game.position().turn(),
            game,
            text,
            goal,
            wrong: None,
            done: None,
            lines: Vec::new(),
            points: Vec::new(),
            credit: None,
            solution: Vec::new(),
        }
    }

    pub(crate) fn learner(&self) -> Side {
        self.game.position().turn()
    }

    /// Whether it asks for nothing but attention.
    pub fn is_passive(&self) -> bool {
        matches!(self.goal, Goal::Read | Goal::Watch(_))
    }

    /// The moves that play by themselves when it begins.
    pub fn demonstration(&self) -> Vec<Move> {
        match &self.goal {
            Goal::Watch(moves) => read_line(self.game.position(), moves),
            _ => Vec::new(),
        }
    }

    /// The learner's moves in the task so far, the latest first.
    pub fn tries<'a>(&self, game: &'a Game) -> impl Iterator<Item = Turn<'a>> + use<'a> {
        let learner = self.learner();
        self.turns(game).filter(move |turn| turn.before.turn() == learner)
    }

    /// Both sides' moves in the task so far, the latest first.
    pub(crate) fn turns<'a>(&self, game: &'a Game) -> impl Iterator<Item = Turn<'a>> + use<'a> {
        let depth = self.game.tree.depth(self.game.head());
        game.past().take_while(move |turn| game.tree.depth(turn.node) > depth)
    }
}

impl TryFrom<String> for Squares {
    type Error = &'static str;

    fn try_from(names: String) -> Result<Self, Self::Error> {
        let squares = names.split_whitespace().map(Square::named);
        squares.collect::<Option<_>>().map(Self).ok_or("not a square")
    }
}

impl From<Squares> for String {
    fn from(Squares(squares): Squares) -> Self {
        line_text(&squares)
    }
}

pub fn read_move(position: &Position, text: &str) -> Option<Move> {
    match position.read_intent(text) {
        Ok(Intent::Move(read)) => Some(read),
        _ => None,
    }
}

/// The moves for as long as they are legal. One that is made without asking need not be written,
/// and is left out.
pub fn read_line(start: &Position, text: &str) -> Vec<Move> {
    let mut position = *start;
    let play = |word| {
        let played = read_move(&position, word)?;
        position = position.after(&played);
        if let Some(automatic) = position.automatic_move() {
            position = position.after(&automatic);
        }
        Some(played)
    };
    text.split_whitespace().map_while(play).collect()
}

pub fn line_text(moves: &[impl ToString]) -> String {
    Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")
}
