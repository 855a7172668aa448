//! A game from a file as a puzzle: its start is the problem, and its moves are the solution.

use shashki_game::{Game, Move, NodeId, Step, Tree, Turn};
use shashki_words::say;

use crate::task::{Answer, Goal, Task};

/// Whether it starts from a position of its own, and has a move to find there.
pub fn is_exercise(game: &Game) -> bool {
    let start = game.start();
    let first = problem(&game.tree);
    *start != start.rules().start()
        && !game.kind().features().aiming
        && next_move(&game.tree, first).is_some()
}

/// A solution that begins with a mistake shows it first, and the other side is to punish it.
fn problem(tree: &Tree) -> NodeId {
    match next_move(tree, NodeId::START) {
        Some((node, _)) if tree.notes(node).strength().starts_with('?') => node,
        _ => NodeId::START,
    }
}

fn next_move(tree: &Tree, node: NodeId) -> Option<(NodeId, &Move)> {
    match tree.future(node).next()? {
        Turn { node, step: Step::Move(played), .. } => Some((node, played)),
        _ => None,
    }
}

impl Task {
    pub fn exercise(solved: &Game) -> Self {
        let tree = &solved.tree;
        let first = problem(&solved.tree);
        let turn = say!("turn", side = tree.position(first).turn());
        let about = [solved.tags.players(), solved.tags.occasion()];
        let about: String =
            about.iter().filter(|text| !text.is_empty()).map(|text| format!("\n{text}")).collect();
        let text = say!("exercise-task", turn = turn, about = about);
        let game = solved.at(first).played_on(Default::default(), 0);
        let task = Self::new(game, text, Goal::Solution(Box::new(tree.clone())));
        // The first comment may give the answer away, so it waits until that is found.
        let comment = &tree.notes(NodeId::START).comment;
        let mut done = say!("exercise-solved");
        if !comment.is_empty() {
            done = say!("side-by-side", first = done, second = comment.clone());
        }
        Self { done: Some(done), ..task }
    }
}

/// The node of the solution that the game has come to. A variation counts if it is marked as good.
fn reached(solution: &Tree, game: &Game) -> Option<NodeId> {
    game.line().into_iter().try_fold(NodeId::START, |node, turn| {
        let is_played = |&(place, &child): &(usize, &NodeId)| {
            (place == 0 || solution.notes(child).strength().starts_with('!'))
                && solution.position(child).is_same_placement(turn.after)
        };
        solution.children(node).iter().enumerate().find(is_played).map(|(_, &child)| child)
    })
}

pub fn clue(solution: &Tree, game: &Game) -> Option<Move> {
    next_move(solution, reached(solution, game)?).map(|(_, played)| played.clone())
}

pub fn answer(solution: &Tree, game: &Game, task: &Task) -> Answer {
    let Some(node) = reached(solution, game) else { return Answer::wrong(say!("exercise-wrong")) };
    match next_move(solution, node) {
        // The rules may end a game at a count that its players went past.
        _ if game.ending().is_some() => Answer::Solved(None),
        None => Answer::Solved(None),
        // The other side has had to pass.
        Some(_) if game.position().turn() == task.learner() => Answer::GoesOn(None),
        Some((next, reply)) if next_move(solution, next).is_some() => {
            Answer::GoesOn(Some(reply.clone()))
        }
        Some((_, reply)) => Answer::Solved(Some(reply.clone())),
    }
}
