//! Judges the moves of a puzzle, and a second try at a mistake. Any move that is as good will do.

use shashki_engines::search::Stop;
use shashki_game::{Game, Intent, Move, Position, Step, Turn};
use shashki_words::{Phrase, say};

use crate::analyst::{Analyst, Candidates, expectation};
use crate::coach;
use crate::coach::checkers::{Sequence, explain};
use crate::line::has_cashed_in;
use crate::task::{Advice, Answer, Task, read_line};

/// A move is as good as another if it gives up less than this share of the game's points.
const TOLERANCE: f32 = 0.1;
/// A try is judged by a search of which this many would take a minute.
const SEARCHES_A_MINUTE: u64 = 1_000;
/// A player who keeps winning by moves of their own is let off after this many more.
const SPARE_MOVES: usize = 2;

pub fn answer_in_line(task: &Task, game: &Game, line: &str, stop: &Stop) -> Answer {
    let line = read_line(task.game.position(), line);
    if let Some(plies) = plies_followed(task, game, &line) {
        return match &line[plies..] {
            [] => Answer::Solved(None),
            [last] => Answer::Solved(Some(last.clone())),
            [reply, ..] => Answer::GoesOn(Some(reply.clone())),
        };
    }
    let Some(tried) = Try::last_in(task, game) else { return Answer::GoesOn(None) };
    let count = task.tries(game).count();
    // Only one first move solves a puzzle.
    let better = if count == 1 { line.first().cloned() } else { tried.clearly_better(None, stop) };
    if let Some(better) = better {
        let otherwise = task.wrong.clone().unwrap_or(say!("try-does-not-win"));
        return tried.refused(&better, otherwise);
    }
    let is_over =
        matches!(game.position(), Position::Checkers(now) if has_cashed_in(&now.position));
    if is_over || count >= line.len().div_ceil(2) + SPARE_MOVES {
        return Answer::Solved(None);
    }
    best_move(game, stop).map_or(Answer::Solved(None), |reply| Answer::GoesOn(Some(reply)))
}

pub fn answer_improvement(
    task: &Task,
    game: &Game,
    played: &Move,
    better: &Move,
    stop: &Stop,
) -> Answer {
    match Try::last_in(task, game) {
        Some(tried) if tried.played.is_same_move(played) => {
            tried.refused(better, say!("try-same-again"))
        }
        Some(tried) if tried.clearly_better(Some(better), stop).is_some() => {
            tried.refused(better, say!("try-still-better"))
        }
        _ => Answer::Solved(None),
    }
}

/// The tip to a puzzle's first move is about the puzzle's own line.
pub fn advice(task: &Task, game: &Game, line: &str, stop: &Stop) -> Option<Advice> {
    let line = read_line(task.game.position(), line);
    let plies = plies_followed(task, game, &line);
    let known = plies.and_then(|plies| line.get(plies).cloned());
    let intent = Intent::Move(known.or_else(|| best_move(game, stop))?);
    let (Some(0), Position::Checkers(start)) = (plies, game.position()) else {
        return Some(Advice { intent, tip: None });
    };
    let line = Sequence::new(start.position, line.iter().filter_map(Move::as_checkers).cloned());
    Some(match line.gains_something() {
        true => Advice { intent, tip: Some(say!("coach-you-can", action = explain(&line).1)) },
        false => Advice::explained(game.position(), intent),
    })
}

/// How many moves have been played in the task, if all were the line's.
fn plies_followed(task: &Task, game: &Game, line: &[Move]) -> Option<usize> {
    let plies = task.turns(game).count();
    let is_same = |(turn, wanted): (Turn, _)| match turn.step {
        Step::Move(played) => played.is_same_move(wanted),
        _ => false,
    };
    task.turns(game).zip(line.get(..plies)?.iter().rev()).all(is_same).then_some(plies)
}

fn nodes(game: &Game) -> u64 {
    Analyst::nodes_a_minute(game.position().rules()) / SEARCHES_A_MINUTE
}

fn best_move(game: &Game, stop: &Stop) -> Option<Move> {
    let best = Analyst::prompt(stop.clone()).best(&game.tree, game.head(), nodes(game))?;
    best.moves.into_iter().next()
}

/// The learner's last move, with the game as it stood before it.
struct Try {
    game: Game,
    played: Move,
}

impl Try {
    fn last_in(task: &Task, game: &Game) -> Option<Self> {
        let Turn { node, step: Step::Move(played), .. } = task.tries(game).next()? else {
            return None;
        };
        Some(Self { game: game.at(game.tree.parent(node)?), played: played.clone() })
    }

    /// The rival, or else the computer's choice, unless this move is as good.
    fn clearly_better(&self, rival: Option<&Move>, stop: &Stop) -> Option<Move> {
        let Self { game, played } = self;
        let rival = rival.cloned().or_else(|| best_move(game, stop))?;
        if rival.is_same_move(played) {
            return None;
        }
        let both = Candidates { among: &[rival.clone(), played.clone()], most: 2 };
        let lines = Analyst::prompt(stop.clone()).lines(&game.tree, game.head(), both, nodes(game));
        let share = |chosen: &Move| {
            let line = lines.iter().find(|line| line.choice.moves[0].is_same_move(chosen))?;
            Some(expectation(game.position().rules(), line.choice.score))
        };
        (share(&rival)? - share(played)? >= TOLERANCE).then_some(rival)
    }

    /// It shows what the move loses, if that can be proved, and never gives the better one away.
    fn refused(&self, better: &Move, otherwise: Phrase) -> Answer {
        match coach::refutation(self.game.position(), &self.played, better) {
            Some(remark) => Answer::Wrong { why: remark.text, refutation: remark.line },
            None => Answer::wrong(otherwise),
        }
    }
}
