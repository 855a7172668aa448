//! The few moments of a finished game that the coach goes over with its player.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use shashki_engines::search::Stop;
use shashki_game::{Game, Move, NodeId, PersonId, Position, Step, Tree, Turn};
use shashki_rules::board::Side;
use shashki_words::say;

use crate::analyst::{Analyst, expectation};
use crate::coach::{self, Point, Remark};
use crate::course::{Course, Subject};
use crate::day::Day;
use crate::own_puzzle::OwnPuzzle;
use crate::progress::{Achievement, Credit};
use crate::review::{Finding, Judgement, Review};
use crate::task::{Goal, Task, line_text};

const MOST_MOMENTS: usize = 3;
/// Only this many of the costliest mistakes are explained, to choose among.
const CANDIDATES: usize = 5;
/// The first look at all of a game's positions takes this share of a minute.
const SCANS_A_MINUTE: u64 = 200;
/// A shorter game is searched no deeper than one of this many plies.
const USUAL_PLIES: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moment {
    /// The node after the move.
    pub node: NodeId,
    pub before: Position,
    pub played: Move,
    /// `None` if the move was done well.
    pub better: Option<Move>,
    pub remark: Remark,
}

/// At most three, in the order of the game. One is something done well, if there is any. They are
/// about the moves of those who played at this screen, or else about both sides'. `None` if it is
/// stopped.
pub fn moments(game: &Game, stop: &Stop) -> Option<Vec<Moment>> {
    let tree = &game.tree;
    let review = Review::stored_in(tree).or_else(|| quick_review(tree, stop))?;
    let own_side = game.seating().own_side();
    let is_own = |turn: &Turn| own_side.is_none_or(|side| side == turn.before.turn());
    let turns: Vec<_> = tree.future(NodeId::START).filter(is_own).collect();
    let feat = best_feat(tree, &turns, &review);
    let mut chosen = worst_mistakes(tree, &turns, &review);
    chosen.truncate(MOST_MOMENTS - usize::from(feat.is_some()));
    chosen.extend(feat);
    chosen.sort_by_key(|moment| tree.depth(moment.node));
    (!stop.is_raised()).then_some(chosen)
}

fn quick_review(tree: &Tree, stop: &Stop) -> Option<Review> {
    let plies = tree.future(NodeId::START).count().max(USUAL_PLIES) as u64;
    let nodes = Analyst::nodes_a_minute(tree.position(NodeId::START).rules()) / SCANS_A_MINUTE;
    Review::by(Analyst::prompt(stop.clone()), nodes / plies, tree, |_| {})
}

/// Those that the coach can prove come first, and among them those with an idea.
fn worst_mistakes(tree: &Tree, turns: &[Turn], review: &Review) -> Vec<Moment> {
    let cost = |turn: &Turn, finding: &Finding| {
        let share = |score| expectation(turn.before.rules(), score);
        Some(share(finding.better.as_ref()?.score) - share(finding.punishment.as_ref()?.score))
    };
    let mut mistakes = Vec::from_iter(turns.iter().filter_map(|turn| {
        let finding = review.finding_at(turn.node)?;
        Some((cost(turn, finding)?, turn, finding))
    }));
    mistakes.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
    let explained = mistakes.into_iter().take(CANDIDATES).filter_map(|(_, turn, finding)| {
        let better = finding.better.as_ref()?.moves.first().cloned();
        Moment::new(turn, better, finding.remark(tree)?)
    });
    let mut moments: Vec<_> = explained.collect();
    moments.sort_by_key(|moment| {
        (moment.remark.point == Point::Opinion, moment.remark.idea.is_none())
    });
    moments
}

fn best_feat(tree: &Tree, turns: &[Turn], review: &Review) -> Option<Moment> {
    let is_mistake = |turn: &Turn| {
        review.finding_at(turn.node).is_some_and(|finding| finding.judgement != Judgement::Good)
    };
    let feats = turns.iter().enumerate().filter_map(|(place, turn)| {
        let Step::Move(played) = turn.step else { return None };
        if is_mistake(turn) || is_recapture(tree, turn) {
            return None;
        }
        let the_only_move = || Some((0, review.finding_at(turn.node)?.remark(tree)?));
        let (merit, remark) = coach::feat(turn.before, played).or_else(the_only_move)?;
        let is_spoilt = turns[place + 1..].iter().take(remark.line.len() / 2).any(is_mistake);
        (!is_spoilt).then_some((merit, Moment::new(turn, None, remark)?))
    });
    feats.min_by_key(|(merit, _)| Reverse(*merit)).map(|(_, moment)| moment)
}

/// Taking back what has just been lost is no gain.
fn is_recapture(tree: &Tree, turn: &Turn) -> bool {
    let captures = |turn: Turn| match turn.step {
        Step::Move(Move::Checkers(played)) => !played.captures().is_empty(),
        _ => false,
    };
    tree.past(turn.node).take(2).filter(|&turn| captures(turn)).count() == 2
}

impl Moment {
    fn new(turn: &Turn, better: Option<Move>, remark: Remark) -> Option<Self> {
        let Step::Move(played) = turn.step else { return None };
        Some(Self { node: turn.node, before: *turn.before, played: played.clone(), better, remark })
    }

    /// A mistake becomes a puzzle if the coach has proved what was wrong with it.
    fn pdn(&self) -> Option<String> {
        let better = self.better.as_ref().filter(|_| self.remark.point != Point::Opinion)?;
        Some(OwnPuzzle::pdn_of(&self.before, &self.played, better))
    }

    /// Whose progress it goes into, and as what.
    pub fn achievement(&self, game: &Game, today: Day) -> Option<(PersonId, Achievement)> {
        let erred = Achievement::Erred { pdn: self.pdn()?, idea: self.remark.idea, today };
        Some((game.people[self.before.turn()]?, erred))
    }

    /// At a mistake the player first tries to find better. Then the coach shows the point.
    fn tasks(&self, game: &Game) -> impl Iterator<Item = Task> + use<> {
        let node = game.tree.parent(self.node).unwrap_or(NodeId::START);
        let start = game.at(node).played_on(Default::default(), 0);
        let retry = self.better.clone().map(|better| {
            let number = game.tree.move_number(node);
            let text = say!("moment-retry", number = number, side = self.before.turn());
            let task = Task::new(
                start.clone(),
                text,
                Goal::Improve { played: self.played.clone(), better },
            );
            let credit = self.pdn().map(Credit::OwnPuzzle);
            Task { done: Some(say!("moment-improved")), credit, ..task }
        });
        let shown = Goal::Watch(line_text(&self.remark.demonstration(&self.played)));
        retry.into_iter().chain([Task::new(start, self.remark.text.clone(), shown)])
    }
}

impl Course {
    pub fn of_moments(game: &Game, moments: &[Moment]) -> Self {
        let mut tasks: Vec<_> = moments.iter().flat_map(|moment| moment.tasks(game)).collect();
        if tasks.is_empty() {
            let end = game.at(game.end()).played_on(Default::default(), 0);
            let seat = game.seating().own_side().unwrap_or(Side::White);
            tasks.push(Task { seat, ..Task::new(end, say!("moment-none"), Goal::Read) });
        }
        Self::new(Subject::Moments, say!("coach"), tasks)
    }
}
