//! Answers a try at a task, and gives a clue to it.

use shashki_engines::Computer;
use shashki_engines::search::{DECISIVE, Effort, Stop};
use shashki_game::{Game, Intent, Level, Move, Position, Step, Turn};
use shashki_rules::board::{Outcome, Reason, Square};
use shashki_rules::chapaev::{self, Shot, table};
use shashki_words::{Phrase, say};

use crate::analyst::Analyst;
use crate::task::{Advice, Answer, Clue, Goal, Squares, Task, read_move};
use crate::{coach, exercise, homing, solving};

/// The nodes searched for the best defence in an ending.
const NODES: u64 = 1_000_000;

impl Task {
    /// Why a click is on none of the squares that are sought, or `None` if it is on one.
    pub fn answer_click(&self, square: Square) -> Option<Phrase> {
        let is_sought = matches!(&self.goal, Goal::Find(sought) if sought.0.contains(&square));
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
                let wanted =
                    Vec::from_iter(moves.split(' ').filter_map(|text| read_move(before, text)));
                if wanted.iter().any(|wanted| before.after(wanted) == *last.after) {
                    let reply = reply.as_ref().and_then(|text| read_move(game.position(), text));
                    return Answer::Solved(reply);
                }
                let capture =
                    wanted.first().and_then(|wanted| coach::capture_of(before, played, wanted));
                let why = self.wrong.clone().unwrap_or(say!("try-other-move"));
                Answer::Wrong { why, refutation: Vec::from_iter(capture) }
            }
            (Goal::Reach { squares, .. }, ..)
                if played.ends().is_some_and(|(_, to)| squares.0.contains(&to)) =>
            {
                Answer::Solved(None)
            }
            (Goal::Reach { moves, .. }, ..) if count >= *moves => {
                Answer::Failed(self.with_reason(say!("try-not-there", moves = *moves)))
            }
            (Goal::Race { .. } | Goal::Home(_) | Goal::Win, ..)
                if let Some(ending) = game.ending() =>
            {
                let has_won = ending.outcome == Outcome::Win(self.learner())
                    && ending.reason != Reason::LastMove;
                if has_won { Answer::Solved(None) } else { Answer::Failed(say!("try-too-slow")) }
            }
            (&Goal::Home(moves), ..) => match self.way_home(game, moves) {
                Some(_) => Answer::GoesOn(None),
                None => Answer::wrong(self.with_reason(say!("try-not-home"))),
            },
            (Goal::Win, ..) => self.answer_win_goal(game, stop),
            (Goal::Stop(_) | Goal::Knock(_), Position::Chapaev(before), Move::Chapaev(shot)) => {
                self.fault_in_flick(before, shot)
                    .map_or(Answer::Solved(None), |why| Answer::wrong(self.with_reason(why)))
            }
            (&Goal::Clear { needs_every_star, .. }, ..)
                if let Some(tried) = self.trick_shot(game) =>
            {
                tried.answer(needs_every_star)
            }
            (Goal::Solve(line), ..) => solving::answer_in_line(self, game, line, stop),
            (Goal::Improve { played, better }, ..) => {
                solving::answer_improvement(self, game, played, better, stop)
            }
            (Goal::Solution(tree), ..) => exercise::answer(tree, game, self),
            _ => Answer::GoesOn(None),
        }
    }

    /// The next move. It may take a search, which `stop` cuts short.
    pub fn clue(&self, game: &Game, stop: &Stop) -> Option<Clue> {
        let position = game.position();
        let plain = |intent| Clue::Play(Advice { intent, tip: None });
        let chosen = match &self.goal {
            Goal::Read | Goal::Watch(_) | Goal::Find(_) => return None,
            Goal::Play { moves, .. } => {
                return read_move(position, moves.split(' ').next()?).map(Intent::Move).map(plain);
            }
            Goal::Win => {
                let result = Computer::default().choose(game, Effort::at(Level::STRONGEST), stop);
                return result.map(|result| plain(result.choice));
            }
            Goal::Reach { .. } | Goal::Race { .. } | Goal::Stop(_) | Goal::Knock(_) => {
                let next = self.next_in_solution(position, self.tries(game).count());
                return Some(next.map_or(Clue::BeginAgain, plain));
            }
            Goal::Clear { shot, .. } => {
                let Position::Chapaev(now) = position else { return None };
                return Some(
                    shot.next_flick(now).map(Intent::Flick).map_or(Clue::BeginAgain, plain),
                );
            }
            Goal::Solve(line) => return solving::advice(self, game, line, stop).map(Clue::Play),
            &Goal::Home(moves) => self.way_home(game, moves)?.first().copied().map(Move::Corners),
            Goal::Improve { better, .. } => Some(better.clone()),
            Goal::Solution(tree) => exercise::clue(tree, game),
        };
        Some(Clue::Play(Advice::explained(position, Intent::Move(chosen?))))
    }

    /// A way in what is left of the moves that are allowed.
    fn way_home(&self, game: &Game, allowed: usize) -> Option<Vec<shashki_rules::corners::Move>> {
        let Position::Corners(position) = game.position() else { return None };
        homing::shortest_way(position, allowed.checked_sub(self.tries(game).count())?)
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
        let Some(mut defence) = Analyst::new(stop.clone()).best(&game.tree, game.head(), NODES)
        else {
            return Answer::GoesOn(None);
        };
        let reply = defence.moves.swap_remove(0);
        if defence.score <= -DECISIVE {
            return Answer::GoesOn(Some(reply));
        }
        Answer::Wrong { why: self.with_reason(say!("try-escapes")), refutation: vec![reply] }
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
            Goal::Stop(Squares(squares)) => match table::square_under(stopped) {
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
}
