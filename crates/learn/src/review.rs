//! The review of a game of checkers or corners: how each position stood, and which moves changed that.

use serde::{Deserialize, Serialize};
use shashki_engines::search::{DECISIVE, Stop};
use shashki_game::{Move, NodeId, Step, Tree, Turn};
use shashki_rules::board::{Outcome, Side};

use crate::analyst::{Analyst, Candidates, expectation, score_text};
use crate::coach::{self, Remark};
use crate::line::ScoredLine;

/// The nodes searched in each position. A move that looks bad or good is searched for longer.
const NODES: u64 = 500_000;
const RECHECK_FACTOR: u64 = 3;
/// This much of a line is kept, and more only where that leaves its point unmade.
const LINE_PLIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Judgement {
    /// The one good move, and not an obvious one.
    Good,
    Dubious,
    Mistake,
    Blunder,
}

impl Judgement {
    pub(crate) const ALL: [Self; 4] = [Self::Good, Self::Dubious, Self::Mistake, Self::Blunder];

    /// `cost` is the share of the game's points that the move threw away.
    fn by_cost(cost: f32) -> Option<Self> {
        match cost {
            0.35.. => Some(Self::Blunder),
            0.2.. => Some(Self::Mistake),
            0.12.. => Some(Self::Dubious),
            _ => None,
        }
    }

    pub fn mark(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    /// The node after the move.
    pub node: NodeId,
    pub judgement: Judgement,
    /// What should have been played, unless the move was good.
    pub better: Option<ScoredLine>,
    /// The move that was played, and then the best play against it.
    pub punishment: Option<ScoredLine>,
}

impl Finding {
    /// The coach's words. Finding them takes a search.
    pub fn remark(&self, tree: &Tree) -> Option<Remark> {
        let Turn { before, step: Step::Move(played), .. } = tree.turn_into(self.node)? else {
            return None;
        };
        match (&self.punishment, &self.better) {
            (Some(punishment), Some(better)) => coach::criticism(before, punishment, better),
            _ if self.judgement == Judgement::Good => coach::praise(before, played),
            _ => None,
        }
    }

    /// At corners, how many moves of the race the mistake costs.
    pub fn moves_lost(&self, tree: &Tree) -> Option<u32> {
        coach::moves_lost(
            tree.position(self.node),
            self.punishment.as_ref()?,
            self.better.as_ref()?,
        )
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Review {
    /// Each node of the main line, with White's share of the points to expect there.
    pub chances: Vec<(NodeId, f32)>,
    pub findings: Vec<Finding>,
}

impl Review {
    /// Reviews the main line, reporting the share that is done. `None` if it is stopped.
    pub fn of(tree: &Tree, stop: &Stop, report: impl FnMut(f32)) -> Option<Self> {
        Self::by(Analyst::new(stop.clone()), NODES, tree, report)
    }

    /// The same, searching this many nodes in each position.
    pub(crate) fn by(
        mut analyst: Analyst,
        nodes: u64,
        tree: &Tree,
        mut report: impl FnMut(f32),
    ) -> Option<Self> {
        let stop = &analyst.stop.clone();
        let turns: Vec<_> =
            tree.future(NodeId::START).filter(|turn| turn.step.ending().is_none()).collect();
        let mut review = Self::default();
        // From the end, so that each search knows what came of the game.
        let last = turns.last().map_or(NodeId::START, |turn| turn.node);
        let mut score = position_score(&mut analyst, nodes, tree, last);
        review.record_chances(tree, last, score);
        for (done, turn) in turns.iter().rev().enumerate() {
            if stop.is_raised() {
                return None;
            }
            let node = tree.parent(turn.node)?;
            score = match turn.step {
                Step::Move(_) if turn.before.moves().len() == 1 => -score,
                Step::Move(played) => review
                    .judge_move(&mut analyst, nodes, tree, turn, played, -score)
                    .unwrap_or(-score),
                _ => position_score(&mut analyst, nodes, tree, node),
            };
            review.record_chances(tree, node, score);
            report((done + 1) as f32 / turns.len() as f32);
        }
        review.chances.reverse();
        review.findings.reverse();
        (!stop.is_raised()).then_some(review)
    }

    fn record_chances(&mut self, tree: &Tree, node: NodeId, score: i32) {
        let white = if tree.position(node).turn() == Side::White { score } else { -score };
        self.chances.push((node, expectation(tree.position(node).rules(), white)));
    }

    /// Judges a move that came to `outcome`, and returns the score of the position before it.
    /// `None` if the search was cut short.
    fn judge_move(
        &mut self,
        analyst: &mut Analyst,
        nodes: u64,
        tree: &Tree,
        turn: &Turn,
        played: &Move,
        outcome: i32,
    ) -> Option<i32> {
        let node = tree.parent(turn.node)?;
        let best = analyst.best(tree, node, nodes)?;
        let rules = turn.before.rules();
        let cost = |better, worse| expectation(rules, better) - expectation(rules, worse);
        if Judgement::by_cost(cost(best.score, outcome) * 1.5).is_some() {
            // Even the search's own choice is doubted if the game showed it to be wrong.
            let rival = match best.moves[0].is_same_move(played) {
                true => analyst.best(tree, node, RECHECK_FACTOR * nodes)?,
                false => best,
            };
            let candidates =
                Candidates { among: &[rival.moves[0].clone(), played.clone()], most: 2 };
            let lines = analyst.lines(tree, node, candidates, RECHECK_FACTOR * nodes);
            let own = lines.iter().find(|line| line.choice.moves[0].is_same_move(played))?;
            let score = lines[0].choice.score;
            if let Some(judgement) = Judgement::by_cost(cost(score, own.choice.score)) {
                let [better, punishment] = [&lines[0], own].map(|result| {
                    let mut line = result.choice.clone();
                    line.moves.truncate(LINE_PLIES);
                    Some(line.played_out(turn.before, analyst))
                });
                self.findings.push(Finding { node: turn.node, judgement, better, punishment });
            }
            return Some(score);
        }
        if best.moves[0].is_same_move(played)
            && is_only_good_move(analyst, nodes, tree, node, played)
        {
            self.findings.push(Finding {
                node: turn.node,
                judgement: Judgement::Good,
                better: None,
                punishment: None,
            });
        }
        Some(best.score)
    }

    /// Marks the moves, and adds each better line as a variation. The game's own notes stay.
    pub fn annotate(&self, tree: &mut Tree) {
        for Finding { node, judgement, better, .. } in &self.findings {
            let notes = tree.notes_mut(*node);
            if notes.strength().is_empty() {
                notes.mark = judgement.mark().to_owned();
            }
            if let Some((line, parent)) = better.as_ref().zip(tree.parent(*node)) {
                add_line(tree, parent, line);
            }
        }
    }

    /// The finding about the move that was played from the node.
    pub fn finding_after(&self, tree: &Tree, node: NodeId) -> Option<&Finding> {
        self.finding_at(*tree.children(node).first()?)
    }

    pub fn finding_at(&self, node: NodeId) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.node == node)
    }
}

/// The node's score for the side to move, by the game's result or else by a search.
fn position_score(analyst: &mut Analyst, nodes: u64, tree: &Tree, node: NodeId) -> i32 {
    match tree.ending(node).map(|ending| ending.outcome) {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(winner)) if winner == tree.position(node).turn() => DECISIVE,
        Some(Outcome::Win(_)) => -DECISIVE,
        None => analyst.best(tree, node, nodes).map_or(0, |line| line.score),
    }
}

/// Whether every other move is a mistake, though a shallow search would choose one of them.
fn is_only_good_move(
    analyst: &mut Analyst,
    nodes: u64,
    tree: &Tree,
    node: NodeId,
    played: &Move,
) -> bool {
    if Analyst::obvious_move(tree, node).is_some_and(|obvious| obvious.is_same_move(played)) {
        return false;
    }
    let [best, second] = &analyst.lines(tree, node, Candidates::best(2), nodes)[..] else {
        return false;
    };
    let rules = tree.position(node).rules();
    let gap = expectation(rules, best.choice.score) - expectation(rules, second.choice.score);
    best.choice.moves[0].is_same_move(played) && Judgement::by_cost(gap) >= Some(Judgement::Mistake)
}

fn add_line(tree: &mut Tree, from: NodeId, line: &ScoredLine) {
    let is_there = |&child: &NodeId| match tree.turn_into(child) {
        Some(Turn { step: Step::Move(known), .. }) => known.is_same_move(&line.moves[0]),
        _ => false,
    };
    if tree.children(from).iter().any(is_there) {
        return;
    }
    let (_, mut node) = line.add_to(tree, from);
    if let Some(automatic) = tree.automatic_move(node) {
        let position = tree.position(node).after(&automatic);
        node = tree.add(node, Step::Move(automatic), position);
    }
    let verdict = score_text(line.score, tree.position(from).turn());
    tree.notes_mut(node).add_comment(&verdict);
}
