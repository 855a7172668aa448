//! What the coach says about a move of checkers.

use shashki_game::Move as AnyMove;
use shashki_rules::checkers::{Move, Position};
use shashki_words::{Phrase, say};

use super::ideas::{positional_ideas, quiet_ideas, tactical_ideas};
use super::opinion::opinion;
use super::positional;
use super::proof::{Claim, Reach, threat, with_captures};
use super::sequence::{Ply, Sequence};
use crate::coach::remark::{Point, Remark};
use crate::idea::Idea;
use crate::line::ScoredLine;

/// The ideas of the move's proved line, or else of the move itself.
pub fn ideas_of(before: &Position, played: &Move) -> Vec<Idea> {
    match Claim::gains(before, played).prove(Reach::FULL) {
        Some(line) => [tactical_ideas(&line), positional_ideas(&line)].concat(),
        None => quiet_ideas(&with_captures(before, played)),
    }
}

/// What to look for, if the move wins something, meets a threat or has an idea of its own.
pub fn tip(before: &Position, best: &Move) -> Option<Phrase> {
    if let Some(line) = Claim::gains(before, best).prove(Reach::FULL) {
        return Some(say!("coach-you-can", action = explain(&line).1));
    } else if meets_a_threat(before, best).is_some() {
        return Some(Idea::Threat.tip());
    }
    let is_a_plan = |idea: &Idea| ![Idea::Threat, Idea::NamedOpening].contains(idea);
    quiet_ideas(&with_captures(before, best)).into_iter().find(is_a_plan).map(Idea::tip)
}

/// The threat, if there was one and the move loses nothing.
fn meets_a_threat(before: &Position, played: &Move) -> Option<Sequence> {
    let is_safe = || !Claim::loses(before, played).is_proved(Reach::SHORT);
    threat(before).filter(|_| !before.must_capture() && is_safe())
}

/// About a good move. The remark is proved if the move wins something or meets a threat.
pub fn praise(before: &Position, played: &Move, reach: Reach) -> Remark {
    if let Some(line) = Claim::gains(before, played).prove(reach) {
        let (idea, action) = explain(&line);
        return remark(Point::Gain, idea, say!("coach-found", action = action), &line);
    }
    let line = with_captures(before, played);
    match meets_a_threat(before, played) {
        Some(threat) => {
            let text = say!("coach-defended", action = explain(&threat).1);
            remark(Point::Defence, Some(Idea::Threat), text, &line)
        }
        None => remark(Point::Opinion, None, say!("coach-only-move"), &line),
    }
}

/// A move that wins something which another would not, with a number that grows with how hard
/// that was to see.
pub fn feat(before: &Position, played: &Move) -> Option<(usize, Remark)> {
    const REACH: Reach = Reach(2);
    let claim = Claim::gains(before, played);
    let line = claim.prove(REACH)?;
    let mattered = before.moves().iter().any(|other| claim.unlike(other).is_proved(REACH));
    let merit = 2 * line.given() + line.taken();
    mattered.then(|| (merit, praise(before, played, REACH)))
}

/// About a mistake. Both lines are the computer's: one begins with the mistake, and one with the
/// better move.
pub fn criticism(
    before: &Position,
    punishment: &ScoredLine,
    better: &ScoredLine,
) -> Option<Remark> {
    let played = punishment.moves.first()?.as_checkers()?;
    let best = better.moves.first()?.as_checkers()?;
    // A short line explains more than a long one, and a loss more than a missed gain.
    let proved = [Reach(1), Reach::SHORT, Reach::FULL].into_iter().find_map(|reach| {
        loss(Claim::loses(before, played).unlike(best), reach)
            .or_else(|| miss(before, played, best, reach))
    });
    // The better move may give something up too, for a reason that lies beyond any proof.
    let proved = proved.or_else(|| loss(Claim::loses(before, played), Reach::SHORT));
    Some(proved.unwrap_or_else(|| opinion(before, punishment, better)))
}

pub fn loss(claim: Claim, reach: Reach) -> Option<Remark> {
    let Claim { before, played, .. } = claim;
    let line = claim.prove(reach)?;
    let answer = line.rest();
    let (idea, action) = explain(&answer);
    let was_threatened = |threat: Sequence| threat.moves() == answer.moves();
    Some(if !played.captures().is_empty() {
        // What the move took has to be counted too.
        let text =
            say!("coach-bad-capture", taken = pieces(played.captures().len()), action = action);
        remark(Point::Loss, idea.filter(|&idea| idea != Idea::HangingMan), text, &line)
    } else if threat(before).is_some_and(was_threatened) {
        remark(Point::Loss, Some(Idea::Threat), say!("coach-ignored", action = action), &line)
    } else {
        remark(Point::Loss, idea, say!("coach-allows", action = action), &line)
    })
}

fn miss(before: &Position, played: &Move, best: &Move, reach: Reach) -> Option<Remark> {
    let line = Claim::gains(before, best).unlike(played).prove(reach)?;
    let (idea, action) = explain(&line);
    let text = say!("coach-missed", action = action);
    Some(remark(Point::Miss, idea, text, &with_captures(before, played)).showing_instead(&line))
}

impl Remark {
    pub(super) fn showing_instead(self, better: &Sequence) -> Self {
        Self { missed: better.moves().iter().cloned().map(AnyMove::Checkers).collect(), ..self }
    }
}

/// `line` begins with the move that the remark is about.
pub fn remark(point: Point, idea: Option<Idea>, text: Phrase, line: &Sequence) -> Remark {
    Remark {
        point,
        idea,
        text,
        line: line.moves()[1..].iter().cloned().map(AnyMove::Checkers).collect(),
        missed: Vec::new(),
        loses: -line.gain(),
    }
}

/// The main idea of a proved line, and what the side that begins it does, such as "give one piece
/// and take two".
pub fn explain(line: &Sequence) -> (Option<Idea>, Phrase) {
    let idea = tactical_ideas(line).first().copied();
    let gain = if line.gain() > 0 {
        say!("gain-pieces", pieces = pieces(line.taken() - line.given()))
    } else if line.wins_the_game() {
        say!("gain-game")
    } else if line.lasting_coronation().is_some() {
        say!("gain-king")
    } else {
        say!("gain-enemy-king")
    };
    let is_a_shot = line.given() > 0 && line.gain() > 0;
    let is_a_squeeze = line.ply(0).is_some_and(positional::leaves_no_safe_move);
    let plain = match (is_a_shot, is_a_squeeze) {
        (_, true) => "bind",
        (true, _) => "two-for-one",
        _ => "gain",
    };
    let action = say!(
        "idea-action",
        idea = match idea {
            Some(Idea::Gaps) if line.given() > 0 => plain.to_owned(),
            Some(Idea::Breakthrough) if line.taken() > 0 => "sacrifice".to_owned(),
            None => plain.to_owned(),
            Some(idea) => idea.id().to_owned(),
        },
        given = pieces(line.given()),
        taken = say!("number-in-words", count = line.taken()),
        most = pieces(line.ours().map(Ply::victims).max().unwrap_or(0)),
        gain = gain
    );
    (idea, action)
}

pub fn pieces(count: usize) -> Phrase {
    say!("pieces-counted", count = count)
}
