//! What the coach says of a mistake when it can prove no gain. It tells what happens in the
//! computer's lines, or what the two moves do on the board, and says that the verdict is its view.

use shashki_engines::search::DECISIVE;
use shashki_rules::checkers::Position;
use shashki_words::say;

use super::ideas::quiet_ideas;
use super::positional;
use super::proof::with_captures;
use super::remarks::{explain, pieces, remark};
use super::sequence::Sequence;
use crate::coach::remark::{Point, Remark};
use crate::idea::Idea;
use crate::line::ScoredLine;

/// A line is followed no further than this, since a learner could not.
const MAX_PLIES: usize = 12;
/// Where nothing is lost, about this much of a line is shown.
const UNEVENTFUL_PLIES: usize = 3;

pub fn opinion(before: &Position, punishment: &ScoredLine, better: &ScoredLine) -> Remark {
    let [bad, good] = [punishment, better].map(|line| quiet_points(before, line));
    let uneventful =
        bad.iter().rfind(|line| line.moves().len() <= UNEVENTFUL_PLIES).or(bad.first());
    let uneventful = uneventful.cloned().unwrap_or_else(|| {
        with_captures(before, punishment.moves[0].as_checkers().expect("a move of checkers"))
    });
    let explained = || {
        let [lost, won] = [loss_in(&bad), gain_in(&good, &uneventful)];
        let with_idea = [&lost, &won].into_iter().flatten().find(|remark| remark.idea.is_some());
        let positional =
            || weakness(&uneventful).or_else(|| better_plan(&uneventful, good.first()?));
        with_idea.cloned().or_else(positional).or(lost).or(won)
    };
    let verdict = if punishment.score <= -DECISIVE {
        say!("coach-loses-game")
    } else if better.score >= DECISIVE {
        say!("coach-win-slips")
    } else {
        say!("coach-worse")
    };
    let explained = if before.variety().is_giveaway() { None } else { explained() };
    explained.unwrap_or_else(|| remark(Point::Opinion, None, verdict, &uneventful))
}

/// The line up to each point at which no capture is pending, the shortest first.
fn quiet_points(before: &Position, scored: &ScoredLine) -> Vec<Sequence> {
    let mut line = Sequence::new(*before, []);
    let moves = scored.moves.iter().take(MAX_PLIES).filter_map(|played| played.as_checkers());
    let lines = moves.map(|played| {
        line.push(played.clone());
        line.clone()
    });
    lines.filter(|line| !line.end().must_capture()).collect()
}

/// The first point from which `holds` stays true to the end.
fn lasting(points: &[Sequence], holds: impl Fn(&Sequence) -> bool) -> Option<&Sequence> {
    points.iter().rev().take_while(|line| holds(line)).last()
}

fn loss_in(points: &[Sequence]) -> Option<Remark> {
    let line = lasting(points, Sequence::loses_something)?;
    let answer = line.rest();
    let (idea, action) = explain(&answer);
    Some(match (line.moves()[0].captures().is_empty(), line.gain()) {
        (true, _) => remark(Point::Opinion, idea, say!("coach-may-allow", action = action), line),
        (false, gain) => {
            let count = usize::try_from(-gain).ok().filter(|&count| count > 0)?;
            remark(Point::Opinion, None, say!("coach-may-lose", pieces = pieces(count)), line)
        }
    })
}

fn gain_in(points: &[Sequence], played: &Sequence) -> Option<Remark> {
    let line = lasting(points, Sequence::gains_something).filter(|_| !played.gains_something())?;
    let (idea, action) = explain(line);
    let text = say!("coach-may-have-missed", action = action);
    Some(remark(Point::Opinion, idea, text, played).showing_instead(line))
}

/// A weakness that the move itself makes.
fn weakness(played: &Sequence) -> Option<Remark> {
    let idea = positional::weakness(played.ply(0)?)?;
    Some(remark(
        Point::Opinion,
        Some(idea),
        say!("coach-weakness", idea = idea.id().to_owned()),
        played,
    ))
}

/// An idea that the better move has and this one lacks, or else one that the reply has.
fn better_plan(played: &Sequence, better: &Sequence) -> Option<Remark> {
    let ideas = |line: &Sequence| {
        let first = line.moves().first().map(|first| with_captures(line.start(), first));
        let mut ideas = first.as_ref().map(quiet_ideas).unwrap_or_default();
        ideas.retain(|&idea| idea != Idea::NamedOpening);
        ideas
    };
    let plan = |idea: Idea| say!("idea-plan", idea = idea.id().to_owned());
    let own = ideas(played);
    if let Some(idea) = ideas(better).into_iter().find(|idea| !own.contains(idea)) {
        let text = say!("coach-better-plan", action = plan(idea));
        return Some(remark(Point::Opinion, Some(idea), text, played).showing_instead(better));
    }
    let is_telling =
        |idea: &Idea| [Idea::Threat, Idea::Poke, Idea::Stake, Idea::Centre].contains(idea);
    let idea = ideas(&played.rest()).into_iter().find(is_telling)?;
    Some(remark(Point::Opinion, Some(idea), say!("coach-allows-plan", action = plan(idea)), played))
}
