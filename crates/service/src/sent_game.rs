//! A game as it is sent with a search.

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Intent, Move, Position, Step, Turn};
use shashki_learn::TaskId;
use shashki_records::{restore, saved_text};
use shashki_rules::chapaev::Shot;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SentGame {
    Save(String),
    /// A lesson may begin with fewer pieces than a save allows, so it goes as the moves made in it.
    Task(TaskId, Vec<SentMove>),
}

#[derive(Serialize, Deserialize)]
pub struct SentMove {
    text: String,
    /// Where a flick left the discs.
    rest: String,
}

impl SentGame {
    pub fn new(game: &Game, task: Option<&TaskId>) -> Self {
        let Some(task) = task else { return Self::Save(saved_text(game)) };
        let turns = game.line().into_iter().skip(task.task().game.past().count());
        Self::Task(task.clone(), turns.filter_map(SentMove::chosen_in).collect())
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Save(text) => restore(text.as_bytes()).ok(),
            Self::Task(task, moves) => moves.iter().try_fold(task.task().game, |mut game, sent| {
                game.play(Step::Move(sent.read(game.position())?)).ok()?;
                Some(game)
            }),
        }
    }
}

impl SentMove {
    fn chosen_in(Turn { before, step, .. }: Turn) -> Option<Self> {
        let (Step::Move(played), None) = (step, before.automatic_move()) else { return None };
        let rest = match (before, played) {
            (Position::Chapaev(table), Move::Chapaev(shot)) => {
                shot.rest.changes_since(&table.layout)
            }
            _ => String::new(),
        };
        Some(Self { text: played.to_string(), rest })
    }

    fn read(&self, position: &Position) -> Option<Move> {
        match (position.read_intent(&self.text).ok()?, position) {
            (Intent::Move(played), _) => Some(played),
            (Intent::Flick(flick), Position::Chapaev(table)) => {
                let rest = table.layout.with_changes(&self.rest)?;
                Some(Move::Chapaev(Box::new(Shot { flick, rest })))
            }
            (Intent::Flick(_), _) => None,
        }
    }
}
