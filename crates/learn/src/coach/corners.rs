//! The coach at corners and Halma. What it says of a move is a fact that the board shows, and the
//! cost in moves is the computer's estimate.

use shashki_engines::corners::MOVE;
use shashki_engines::search::DECISIVE;
use shashki_game::Move as AnyMove;
use shashki_rules::board::{Side, Square};
use shashki_rules::corners::{Move, Position};
use shashki_words::{Phrase, say};

use super::remark::{Point, Remark};
use crate::idea::Idea;
use crate::line::ScoredLine;

const LADDER_JUMPS: usize = 3;
/// One move goes notably further than another if it gains this many more steps.
const NOTABLE_STEPS: i32 = 4;
/// And it goes clearly further with this many.
const CLEAR_STEPS: i32 = 2;
/// The limit is near once each piece at home has no more than this many moves in which to leave.
const MOVES_FOR_EACH_PIECE: u32 = 3;
/// A piece is a straggler if it is this many steps behind the next one.
const STRAGGLER_LAG: i32 = 2;

/// A move other than a pass, with its position.
#[derive(Clone, Copy)]
struct Step<'a> {
    before: &'a Position,
    played: Move,
    from: Square,
    to: Square,
}

impl<'a> Step<'a> {
    fn new(before: &'a Position, played: Move) -> Option<Self> {
        let Move::Go { from, to } = played else { return None };
        Some(Self { before, played, from, to })
    }

    fn side(self) -> Side {
        self.before.turn()
    }

    fn after(self) -> Position {
        self.before.after(self.played)
    }

    fn steps_gained(self) -> i32 {
        let left = |square| steps_left(self.before, self.side(), square);
        left(self.from) - left(self.to)
    }

    /// How far the piece had still to go.
    fn lag(self) -> i32 {
        steps_left(self.before, self.side(), self.from)
    }

    /// The square of each piece that is jumped, with how far off that piece stood.
    fn hurdles(self) -> Vec<(Square, u8)> {
        let hurdle = |&[from, to]: &[Square; 2]| {
            let (files, ranks) = from.way_to(to);
            let run_up = files.unsigned_abs().max(ranks.unsigned_abs()) / 2;
            let square = from.offset((files / 2, ranks / 2), self.before.rules().size())?;
            (run_up > 0).then_some((square, run_up))
        };
        self.before.route(self.played).array_windows().filter_map(hurdle).collect()
    }

    fn shows(self, idea: Idea) -> bool {
        let is_forward = self.steps_gained() > 0;
        let is_enemy =
            |&(square, _): &(Square, u8)| self.before.piece_on(square) == Some(!self.side());
        let hurdles = self.hurdles();
        match idea {
            Idea::LongJump => is_forward && hurdles.iter().any(|&(_, run_up)| run_up > 1),
            Idea::Ladder => is_forward && hurdles.len() >= LADDER_JUMPS,
            Idea::BorrowedLadder => is_forward && hurdles.len() > 1 && hurdles.iter().any(is_enemy),
            Idea::Straggler => is_forward && self.moves_a_straggler(),
            Idea::Blocking => self.blocks(),
            Idea::LeavingHome => {
                is_limit_near(self.before)
                    && self.after().at_home(self.side()) < self.before.at_home(self.side())
            }
            Idea::FillFromBack => is_forward && self.fills_from_back(),
            _ => false,
        }
    }

    /// It is the last piece, and it lags behind the others or is about to lose its last helper.
    fn moves_a_straggler(self) -> bool {
        let left = |square| steps_left(self.before, self.side(), square);
        let others = self.before.squares_of(self.side()).filter(|&square| square != self.from);
        let mut others: Vec<_> = others.map(left).collect();
        others.sort_unstable();
        let [.., third_last, second_last] = others[..] else { return false };
        left(self.from) >= second_last && left(self.from) - third_last > STRAGGLER_LAG
    }

    fn blocks(self) -> bool {
        let Some(chain) = longest_move(&self.before.after(Move::Pass)).map(|(_, steps)| steps)
        else {
            return false;
        };
        let threatened = self.before.after(Move::Pass);
        let is_in_the_way = |enemy: Move| {
            let route = threatened.route(enemy);
            route.array_windows().any(|&[from, to]| is_between(self.to, from, to))
        };
        longest_move(&self.after()).is_some_and(|(_, left)| chain - left >= NOTABLE_STEPS)
            && longest_move(&threatened).is_some_and(|(enemy, _)| is_in_the_way(enemy))
    }

    /// It goes to the deepest free square of a house that is already half full.
    fn fills_from_back(self) -> bool {
        let side = self.side();
        let house: Vec<_> = self.before.rules().house.squares(!side).collect();
        let left = |&square: &Square| steps_left(self.before, side, square);
        let free = house.iter().filter(|&&square| self.before.piece_on(square).is_none());
        2 * self.before.arrived(side) as usize >= house.len()
            && free.clone().count() > 1
            && house.contains(&self.to)
            && free.map(left).min() == Some(left(&self.to))
    }
}

/// Straight steps from the square to the side's far corner.
fn steps_left(position: &Position, side: Side, square: Square) -> i32 {
    let from_a1 = i32::from(square.file() + square.rank());
    match side {
        Side::White => 2 * (i32::from(position.rules().size()) - 1) - from_a1,
        Side::Black => from_a1,
    }
}

/// Whether the square lies on the straight way from one to the other, or is its end.
fn is_between(square: Square, from: Square, to: Square) -> bool {
    let (files, ranks) = from.way_to(to);
    let length = files.abs().max(ranks.abs());
    (1..=length).any(|far| from.way_to(square) == (far * files.signum(), far * ranks.signum()))
}

/// The move that goes furthest, and the steps that it gains.
fn longest_move(position: &Position) -> Option<(Move, i32)> {
    let steps = position.moves().into_iter().filter_map(|legal| Step::new(position, legal));
    steps.map(|step| (step.played, step.steps_gained())).max_by_key(|&(_, steps)| steps)
}

fn is_limit_near(position: &Position) -> bool {
    let rules = position.rules();
    let must_leave = position.at_home(position.turn()).saturating_sub(rules.may_stay_home());
    let is_near = |limit| position.move_number() + MOVES_FOR_EACH_PIECE * must_leave > limit;
    must_leave > 0 && rules.limit.moves().is_some_and(is_near)
}

/// The ideas that the move shows. The one that explains most comes first.
pub fn ideas_of(before: &Position, played: Move) -> Vec<Idea> {
    use Idea::*;
    let all = [LeavingHome, Blocking, Ladder, Straggler, BorrowedLadder, FillFromBack, LongJump];
    let step = Step::new(before, played);
    all.into_iter().filter(|&idea| step.is_some_and(|step| step.shows(idea))).collect()
}

fn action(step: Step, idea: Idea) -> Phrase {
    let jumps = say!("jumps-counted", count = step.hurdles().len());
    say!("corners-action", idea = idea.id().to_owned(), jumps = jumps)
}

pub fn tip(before: &Position, best: Move) -> Option<Phrase> {
    let idea = *ideas_of(before, best).first()?;
    Some(say!("coach-you-can", action = action(Step::new(before, best)?, idea)))
}

pub fn praise(before: &Position, played: Move) -> Remark {
    let idea = ideas_of(before, played).first().copied();
    let (point, text) = match idea.zip(Step::new(before, played)) {
        Some((idea, step)) => (Point::Gain, say!("coach-found", action = action(step, idea))),
        None => (Point::Opinion, say!("coach-only-move")),
    };
    Remark { point, idea, text, line: Vec::new(), missed: Vec::new(), loses: 0 }
}

/// A chain of jumps, with their number.
pub fn feat(before: &Position, played: Move) -> Option<(usize, Remark)> {
    let step = Step::new(before, played).filter(|step| step.shows(Idea::Ladder))?;
    Some((step.hurdles().len(), praise(before, played)))
}

/// How many more moves the race takes after the mistake, if both scores are leads in a race.
pub fn moves_lost(punishment: &ScoredLine, better: &ScoredLine) -> Option<u32> {
    // A short race scores its lead on top of a win. A game that is won outright scores far more.
    const LONGEST_LEAD: i32 = 50 * MOVE;
    let lead = |score: i32| match score.abs() - DECISIVE {
        ..0 => Some(score),
        lead @ ..LONGEST_LEAD => Some(score.signum() * lead),
        _ => None,
    };
    let lost = lead(better.score)? - lead(punishment.score)?;
    Some(((lost + MOVE / 2) / MOVE).max(1).unsigned_abs())
}

pub fn criticism(
    before: &Position,
    punishment: &ScoredLine,
    better: &ScoredLine,
) -> Option<Remark> {
    let played = Step::new(before, punishment.moves.first()?.as_corners()?)?;
    let best = Step::new(before, better.moves.first()?.as_corners()?)?;
    let after = played.after();
    let reply = punishment.moves.get(1).and_then(AnyMove::as_corners);
    let reply = reply.and_then(|reply| Step::new(&after, reply));
    let is_lent = |reply: &Step| {
        reply.hurdles().iter().any(|&(square, _)| square == played.to)
            && reply.steps_gained() - left_to_enemy(best) >= NOTABLE_STEPS
    };
    let goes_further = best.steps_gained() > played.steps_gained();
    let is_missed = |&idea: &Idea| match idea {
        Idea::Ladder | Idea::BorrowedLadder | Idea::LongJump => goes_further,
        _ => !played.shows(idea),
    };
    let (point, idea, what) = if before.loses_by_going_home(played.played) {
        (Point::Loss, Some(Idea::LeavingHome), say!("coach-went-home"))
    } else if reply.filter(is_lent).is_some() {
        (Point::Loss, Some(Idea::BorrowedLadder), say!("coach-lent-ladder"))
    } else if let Some(idea) = ideas_of(before, best.played).into_iter().find(is_missed) {
        (Point::Miss, Some(idea), say!("coach-missed", action = action(best, idea)))
    } else if prepared(best) - prepared(played) >= CLEAR_STEPS {
        (Point::Miss, Some(Idea::Ladder), say!("coach-could-build"))
    } else if left_to_enemy(played) - left_to_enemy(best) >= CLEAR_STEPS {
        (Point::Miss, Some(Idea::Blocking), say!("coach-could-hinder"))
    } else if best.steps_gained() - played.steps_gained() >= CLEAR_STEPS {
        (Point::Miss, None, say!("coach-could-go-further"))
    } else if best.lag() - played.lag() >= CLEAR_STEPS && best.steps_gained() > 0 {
        (Point::Miss, Some(Idea::Straggler), say!("coach-rear-first"))
    } else {
        (Point::Miss, None, say!("coach-could-be-quicker"))
    };
    let cost = match moves_lost(punishment, better) {
        Some(count) => say!("coach-moves-lost", count = count),
        None if punishment.score <= -DECISIVE => say!("coach-loses-game"),
        None => say!("coach-win-slips"),
    };
    // The third move shows what a ladder was built for.
    let shown = if idea == Some(Idea::Ladder) && !best.shows(Idea::Ladder) { 3 } else { 1 };
    let missed =
        better.moves.iter().take(shown).filter(|_| point == Point::Miss).cloned().collect();
    Some(Remark {
        point,
        idea,
        text: say!("side-by-side", first = what, second = cost),
        line: punishment.moves.iter().skip(1).take(1).cloned().collect(),
        missed,
        loses: 0,
    })
}

/// The steps that the mover's longest move would gain next, if that is a chain over this piece.
fn prepared(step: Step) -> i32 {
    let again = step.after().after(Move::Pass);
    let chains = again.moves().into_iter().filter_map(|legal| Step::new(&again, legal));
    let uses_it = |chain: &Step| {
        let hurdles = chain.hurdles();
        hurdles.len() > 1 && hurdles.iter().any(|&(square, _)| square == step.to)
    };
    chains.filter(uses_it).map(Step::steps_gained).max().unwrap_or(0)
}

/// The steps that the enemy's longest move then gains.
fn left_to_enemy(step: Step) -> i32 {
    longest_move(&step.after()).map_or(0, |(_, steps)| steps)
}
