//! A mistake from a player's own game, kept as a puzzle.

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Move, NodeId, Position, Step, Tree};
use shashki_records::Reader;
use shashki_words::say;

use crate::day::Repetition;
use crate::idea::Idea;
use crate::progress::Credit;
use crate::task::{Goal, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    /// The position, the move that was played, and the better move as its variation.
    pub pdn: String,
    pub idea: Option<Idea>,
    /// `None` once it is learned.
    pub repetition: Option<Repetition>,
}

impl OwnPuzzle {
    pub(crate) fn pdn_of(before: &Position, played: &Move, better: &Move) -> String {
        let mut tree = Tree::new(*before);
        for chosen in [played, better] {
            tree.add(NodeId::START, Step::Move(chosen.clone()), before.after(chosen));
        }
        shashki_records::write(&Game::study(tree))
    }

    /// `None` if the stored text has been damaged.
    pub fn task(&self) -> Option<Task> {
        let game =
            Reader::new(self.pdn.as_bytes(), None).flatten().find_map(|record| record.game)?;
        let chosen = |place: usize| match game
            .tree
            .turn_into(*game.tree.children(NodeId::START).get(place)?)?
            .step
        {
            Step::Move(chosen) => Some(chosen.clone()),
            _ => None,
        };
        let goal = Goal::Improve { played: chosen(0)?, better: chosen(1)? };
        let text = say!("puzzle-own", side = game.start().turn());
        let task = Task::new(Game::new(*game.start(), Default::default(), 0), text, goal);
        let credit = Some(Credit::OwnPuzzle(self.pdn.clone()));
        Some(Task { done: Some(say!("moment-improved")), credit, ..task })
    }
}
