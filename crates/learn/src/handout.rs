//! The problems of a hand-out on a stage or an idea.

use serde::{Deserialize, Serialize};
use shashki_engines::search::Stop;
use shashki_game::{Game, NodeId, Step, Tree};
use shashki_words::{Language, Phrase};

use crate::curriculum::Curriculum;
use crate::idea::Idea;
use crate::path::PathStep;
use crate::puzzle::Puzzle;
use crate::task::{Answer, Clue, Goal, Task};

/// Two pages of them.
const MOST_PROBLEMS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    /// By its index into [`Curriculum::stages`].
    Stage(usize),
    Idea(Idea),
}

impl Curriculum {
    pub fn topic_title(&self, topic: Topic) -> Phrase {
        match topic {
            Topic::Stage(stage) => self.stages[stage].title.clone(),
            Topic::Idea(idea) => idea.name(),
        }
    }

    /// Each problem as a game from its position, with its task as the event and its solution as
    /// the moves. Finding those may take a search.
    pub fn handout(&self, topic: Topic, language: Language) -> Vec<Game> {
        let is_printable = |task: &Task| !task.is_passive() && !matches!(task.goal, Goal::Find(_));
        let mut groups = match topic {
            Topic::Stage(stage) => self.questions(stage),
            Topic::Idea(idea) => {
                let lessons = self.lessons.iter().filter(|lesson| lesson.idea == Some(idea));
                let asked = lessons.flat_map(|lesson| lesson.questions.iter().chain(&lesson.tasks));
                let puzzles = self.practice_puzzles(&PathStep::Practice(idea));
                let puzzles = puzzles.into_iter().take(MOST_PROBLEMS).map(Puzzle::task);
                vec![puzzles.chain(asked.cloned()).collect()]
            }
        };
        groups.iter_mut().for_each(|group| group.retain(is_printable));
        // One from each group in turn, so that every step of a stage has its share.
        let rounds = (0..MOST_PROBLEMS)
            .flat_map(|round| groups.iter().filter_map(move |group| group.get(round)));
        rounds.take(MOST_PROBLEMS).map(|task| problem(task, language)).collect()
    }
}

fn problem(task: &Task, language: Language) -> Game {
    let stop = &Stop::default();
    let mut game = task.game.clone();
    while let Some(Clue::Play(advice)) = task.clue(&game, stop)
        && game.carry_out(advice.intent).is_ok()
        && let Some(answer) = task.answer(&game, stop)
        && let Answer::GoesOn(reply) | Answer::Solved(reply) = &answer
    {
        let is_refused = reply.clone().is_some_and(|reply| game.play(Step::Move(reply)).is_err());
        if is_refused || matches!(answer, Answer::Solved(_)) {
            break;
        }
    }
    let mut tree = Tree::new(*task.game.position());
    let mut node = NodeId::START;
    for turn in game.tree.future(task.game.head()) {
        node = tree.add(node, turn.step.clone(), *turn.after);
    }
    let mut problem = Game::study(tree);
    problem.tags.set("Event", task.text.in_language(language));
    problem
}
