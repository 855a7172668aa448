//! A line of play that the computer expects, and how far it has to be shown.

use serde::{Deserialize, Serialize};
use shashki_engines::checkers::{Engine, MAN, SearchRequest, Shortlist};
use shashki_engines::search::DECISIVE;
use shashki_game::{Move, NodeId, Position, Step, Tree};
use shashki_records::line_text;
use shashki_rules::checkers;

use crate::analyst::Analyst;

/// A move with this score wins.
pub const WINNING: i32 = 3 * MAN / 2;
/// A line is played out to no more plies than this, by searches of this many nodes.
const MAX_PLIES: usize = 40;
const NODES: u64 = 10_000;

/// The best play from a position. It is never empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScoredLine {
    pub moves: Vec<Move>,
    /// For the side to move, in hundredths of a man at checkers and of a move at corners.
    pub score: i32,
}

impl ScoredLine {
    /// At checkers it goes on until no capture is pending and, if one side is winning, until the
    /// board shows it. A line that stopped at the sacrifice would seem to lose.
    pub fn played_out(mut self, start: &Position, analyst: &Analyst) -> Self {
        let Position::Checkers(mut standing) = *start else { return self };
        let loser = if self.score > 0 { !start.turn() } else { start.turn() };
        let has_made_its_point = |now: &checkers::Position| match self.score.abs() {
            DECISIVE.. => false,
            WINNING.. if !now.variety().is_giveaway() => now.turn() == loser && has_cashed_in(now),
            _ => !now.must_capture(),
        };
        let mut engine = Engine::default();
        let mut earlier = Vec::new();
        while earlier.len() < MAX_PLIES && standing.ending(earlier.iter().rev().copied()).is_none()
        {
            if earlier.len() == self.moves.len() && !has_made_its_point(&standing.position) {
                let (limits, stop) = (analyst.limits(NODES), &analyst.stop);
                let request =
                    SearchRequest { standing: &standing, earlier: &earlier, limits, stop };
                let best = engine.multi_pv(request, Shortlist::best(1), &mut |_| {}).pop();
                self.moves.extend(best.map(|best| Move::Checkers(best.choice.moves[0].clone())));
            }
            let Some(Move::Checkers(played)) = self.moves.get(earlier.len()) else { break };
            earlier.push(standing.position);
            standing = standing.after(played);
        }
        self
    }

    /// The moves with their numbers, as they follow the node. `text_of` words one in its position.
    pub fn text(
        &self,
        tree: &Tree,
        from: NodeId,
        text_of: impl Fn(&Position, &Move) -> String,
    ) -> String {
        let mut own = Tree::numbered(*tree.position(from), tree.move_number(from));
        let first = self.add_to(&mut own, NodeId::START).0;
        line_text(&own, first, usize::MAX, |turn| match turn.step {
            Step::Move(played) => text_of(turn.before, played),
            _ => String::new(),
        })
    }

    /// Adds it as a variation, and returns its first node and its last.
    pub(crate) fn add_to(&self, tree: &mut Tree, from: NodeId) -> (NodeId, NodeId) {
        let mut first = None;
        let mut node = from;
        for played in &self.moves {
            let position = tree.position(node).after(played);
            node = tree.add(node, Step::Move(played.clone()), position);
            first.get_or_insert(node);
        }
        (first.unwrap_or(from), node)
    }
}

/// Whether a combination is over, with the loser to move: it has no move, or it is behind in
/// material and has nothing to take.
pub fn has_cashed_in(position: &checkers::Position) -> bool {
    position.moves().is_empty()
        || (position.material_balance(position.turn()) < 0 && !position.must_capture())
}

impl From<shashki_engines::checkers::PrincipalVariation> for ScoredLine {
    fn from(line: shashki_engines::checkers::PrincipalVariation) -> Self {
        Self { moves: line.moves.into_iter().map(Move::Checkers).collect(), score: line.score }
    }
}

impl From<shashki_engines::corners::PrincipalVariation> for ScoredLine {
    fn from(line: shashki_engines::corners::PrincipalVariation) -> Self {
        Self { moves: line.moves.into_iter().map(Move::Corners).collect(), score: line.score }
    }
}
