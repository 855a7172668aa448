//! Answers a try at a task, and gives a clue to it.

use shashki_engines::Computer;
use shashki_engines::search::{DECISIVE, Effort, Stop};
use shashki_game::{Game, Intent, Level, Move, Position, Step, Turn};
use shashki_rules::board::{Outcome, Reason, Square};
use shashki_rules::chapaev::{self, Shot, table};
use shashki_rules::checkers;
use shashki_words::{Phrase, say};

use crate::analyst::Analyst;
use crate::exercise;
use crate::line::ScoredLine;
use crate::puzzle::{WINNING, has_cashed_in};
use crate::task::{Answer, Clue, Goal, Task};

/// The nodes searched to judge a move that is not in the known line.
const NODES: u64 = 1_000_000;
/// A player who keeps winning by moves of their own is let off after this many more.
const SPARE_MOVES: usize = 2;

impl Task {
    /// Why a click is on none of the squares that are sought, or `None` if it is on one.
    pub fn answer_click(&self, square: Square) -> Option<Phrase> {
        let is_sought = matches!(&self.goal, Goal::Find(squares) if squares.contains(&square));
        (!is_sought).then(|| self.with_reason(say!("try-other-square", square = square)))
    }

    /// Answers the move that the learner has just made in `game`. It may take a search, and gives
    /// `None` if that is stopped.
    pub fn answer(&self, game: &Game, stop: &Stop) -> Option<Answer> {
        let answer = self.answer_last_try(game, stop);
        (!stop.is_raised()).then_some(answer)
    }

    fn answer_last_try(&self, game: &Game, stop: &Stop) -> Answer {
        let Some(last @ Turn { step: Step::Move(played), .. }) = self.tries(game).next() else {
            return Answer::GoesOn(None);
        };
        let count = self.tries(game).count();
        match (&self.goal, last.before, played) {
            (Goal::Play { moves, reply }, before, _) => {
                let mut wanted = moves.split(' ').filter_map(|text| read_move(before, text));
                if !wanted.any(|wanted| before.after(&wanted) == *last.after) {
                    return Answer::Wrong(self.wrong.clone().unwrap_or(say!("try-other-move")));
                }
                Answer::Solved(reply.as_ref().and_then(|text| read_move(game.position(), text)))
            }
            (Goal::Reach { squares, .. }, ..)
                if played.ends().is_some_and(|(_, to)| squares.contains(&to)) =>
            {
                Answer::Solved(None)
            }
            (Goal::Reach { moves, .. }, ..) if count >= *moves => {
                Answer::Failed(self.with_reason(say!("try-not-there", moves = *moves)))
            }
            (Goal::Race { .. } | Goal::Win, ..) if let Some(ending) = game.ending() => {
                let has_won = ending.outcome == Outcome::Win(self.learner())
                    && ending.reason != Reason::LastMove;
                if has_won { Answer::Solved(None) } else { Answer::Failed(say!("try-too-slow")) }
            }
            (Goal::Win, ..) => self.answer_win_goal(game, stop),
            (Goal::Stop(_) | Goal::Knock(_), Position::Chapaev(before), Move::Chapaev(shot)) => {
                self.fault_in_flick(before, shot)
                    .map_or(Answer::Solved(None), |why| Answer::Wrong(self.with_reason(why)))
            }
            (Goal::Combination(line), ..) => self.answer_combination(game, line, stop),
            (Goal::Solution(tree), ..) => exercise::answer(tree, game, self),
            _ => Answer::GoesOn(None),
        }
    }

    /// The next move. It may take a search, which `stop` cuts short.
    pub fn clue(&self, game: &Game, stop: &Stop) -> Option<Clue> {
        let position = game.position();
        let count = self.tries(game).count();
        let chosen = match &self.goal {
            Goal::Read | Goal::Find(_) => return None,
            Goal::Play { moves, .. } => read_move(position, moves.split(' ').next()?),
            Goal::Win => {
                let effort = Effort::at(Level::STRONGEST);
                let result = Computer::default().choose(game, effort, stop);
                return result.map(|result| Clue::Play(result.choice));
            }
            Goal::Combination(line) => {
                next_in_line(game, line).or_else(|| best_line(game, stop).and_then(first_move))
            }
            Goal::Solution(tree) => exercise::clue(tree, game),
            Goal::Reach { .. } | Goal::Race { .. } | Goal::Stop(_) | Goal::Knock(_) => {
                let next = self.next_in_solution(position, count);
                return Some(next.map_or(Clue::BeginAgain, Clue::Play));
            }
        };
        chosen.map(|chosen| Clue::Play(Intent::Move(chosen)))
    }

    /// The known solution's next move, if its first `count` moves lead to `position`.
    fn next_in_solution(&self, position: &Position, count: usize) -> Option<Intent> {
        let mut known = self.game.clone();
        for text in self.solution.iter().take(count) {
            known.play_text(text).ok()?;
        }
        if known.position() != position {
            return None;
        }
        position.read_intent(self.solution.get(count)?).ok()
    }

    fn with_reason(&self, fault: Phrase) -> Phrase {
        match &self.wrong {
            Some(advice) => say!("side-by-side", first = fault, second = advice.clone()),
            None => fault,
        }
    }

    fn answer_win_goal(&self, game: &Game, stop: &Stop) -> Answer {
        match best_line(game, stop) {
            Some(defence) if defence.score > -DECISIVE => Answer::Wrong(
                self.with_reason(say!("try-escapes", reply = defence.moves[0].to_string())),
            ),
            defence => Answer::GoesOn(defence.and_then(first_move)),
        }
    }

    fn fault_in_flick(&self, before: &chapaev::Position, shot: &Shot) -> Option<Phrase> {
        let fell = before.after(&shot.rest).1.fell;
        let side = before.turn;
        let is_touched =
            before.layout.discs_of(!side).any(|(disc, place)| shot.rest[disc] != Some(place));
        let (Some(stopped), 0) = (shot.rest[shot.flick.disc], fell[side]) else {
            return Some(say!("try-flew-off"));
        };
        match &self.goal {
            Goal::Stop(squares) => match table::square_under(stopped) {
                square if squares.contains(&square) => None,
                square if squares.iter().all(|wanted| square.rank() < wanted.rank()) => {
                    Some(say!("try-too-soft"))
                }
                square if squares.iter().all(|wanted| square.rank() > wanted.rank()) => {
                    Some(say!("try-too-hard"))
                }
                _ => Some(say!("try-wide")),
            },
            Goal::Knock(count) if fell[!side] >= *count => None,
            _ if fell[!side] > 0 => Some(say!("try-only-one")),
            _ if is_touched => Some(say!("try-stayed-on")),
            _ => Some(say!("try-missed")),
        }
    }

    fn answer_combination(&self, game: &Game, line: &[checkers::Move], stop: &Stop) -> Answer {
        let Position::Checkers(now) = game.position() else { return Answer::GoesOn(None) };
        if line_so_far(game, line).is_some() {
            return next_in_line(game, line)
                .map_or(Answer::Solved(None), |reply| Answer::GoesOn(Some(reply)));
        }
        let Some(defence) = best_line(game, stop) else {
            return Answer::Solved(None);
        };
        let count = self.tries(game).count();
        if count == 1 || -defence.score < WINNING {
            let reply = defence.moves[0].to_string();
            return Answer::Wrong(if defence.score >= WINNING {
                say!("try-loses", reply = reply)
            } else {
                say!("try-does-not-win", reply = reply)
            });
        } else if has_cashed_in(&now.position) || count >= line.len().div_ceil(2) + SPARE_MOVES {
            return Answer::Solved(None);
        }
        Answer::GoesOn(first_move(defence))
    }
}

fn read_move(position: &Position, text: &str) -> Option<Move> {
    match position.read_intent(text) {
        Ok(Intent::Move(read)) => Some(read),
        _ => None,
    }
}

/// How many moves have been played, if all were the line's.
fn line_so_far(game: &Game, line: &[checkers::Move]) -> Option<usize> {
    let plies = game.past().count();
    let is_same = |(turn, wanted): (Turn, _)| match turn.step {
        Step::Move(Move::Checkers(played)) => played.is_same_move(wanted),
        _ => false,
    };
    game.past().zip(line.get(..plies)?.iter().rev()).all(is_same).then_some(plies)
}

fn next_in_line(game: &Game, line: &[checkers::Move]) -> Option<Move> {
    line.get(line_so_far(game, line)?).cloned().map(Move::Checkers)
}

fn best_line(game: &Game, stop: &Stop) -> Option<ScoredLine> {
    Analyst::new(stop.clone()).best(&game.tree, game.head(), NODES)
}

fn first_move(line: ScoredLine) -> Option<Move> {
    line.moves.into_iter().next()
}
