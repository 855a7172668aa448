//! Every line of a game: steps with the positions that they lead to, and what the rules make of them.

use std::iter::{once, successors};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use shashki_rules::board::{Ending, Outcome, Reason, Side};
use shashki_rules::checkers;

use super::{Move, Notes, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Move(Move),
    /// A game file puts another position on the board.
    SetUp,
    Resign(Side),
    AgreeDraw,
    OutOfTime(Side),
}

impl Step {
    /// The ending that the step brings about by itself, whatever the position.
    pub fn ending(&self) -> Option<Ending> {
        match *self {
            Self::Move(_) | Self::SetUp => None,
            Self::Resign(side) => Some(Ending::win(!side, Reason::Resignation)),
            Self::AgreeDraw => Some(Ending::new(Outcome::Draw, Reason::Agreement)),
            Self::OutOfTime(side) => Some(Ending::win(!side, Reason::OutOfTime)),
        }
    }
}

/// A step, with the positions on either side of it.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub node: NodeId,
    pub before: &'a Position,
    pub step: &'a Step,
    pub after: &'a Position,
}

/// A point in a [`Tree`]: its start, or the moment after some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(usize);

impl NodeId {
    pub const START: Self = Self(0);
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree(Vec<Node>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Node {
    /// The parent, and the step that led from it.
    origin: Option<(NodeId, Step)>,
    /// The line goes on with the first. The others are its variations.
    children: Vec<NodeId>,
    position: Position,
    ending: Option<Ending>,
    /// How many steps lead here.
    depth: usize,
    /// The number of the move that is to be played here.
    number: u32,
    notes: Option<Box<Notes>>,
}

impl Node {
    fn new(position: Position, number: u32) -> Self {
        Self {
            origin: None,
            children: Vec::new(),
            position,
            ending: None,
            depth: 0,
            number,
            notes: None,
        }
    }
}

impl Tree {
    pub fn new(position: Position) -> Self {
        let number = match position {
            Position::Corners(position) => position.move_number(),
            _ => 1,
        };
        Self::numbered(position, number)
    }

    /// With this number for the move that is to be played at the start.
    pub fn numbered(position: Position, number: u32) -> Self {
        let mut tree = Self(vec![Node::new(position, number)]);
        tree.0[0].ending = tree.judge(NodeId::START);
        tree
    }

    /// How many nodes have been added.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.0[node.0].position
    }

    pub fn ending(&self, node: NodeId) -> Option<Ending> {
        self.0[node.0].ending
    }

    /// How many steps lead to the node.
    pub fn depth(&self, node: NodeId) -> usize {
        self.0[node.0].depth
    }

    /// The number of the move that is to be played at the node.
    pub fn move_number(&self, node: NodeId) -> u32 {
        self.0[node.0].number
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.0[node.0].origin.as_ref()?.0)
    }

    /// The line goes on with the first. The others are its variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.0[node.0].children
    }

    /// The child to which this step leads, if it has been taken from the node before.
    pub fn child_by(&self, node: NodeId, step: &Step) -> Option<NodeId> {
        let mut turns = self.children(node).iter().filter_map(|&child| self.turn_into(child));
        turns.find(|turn| turn.step == step).map(|turn| turn.node)
    }

    /// The resignation or the like with which the line ends at the node.
    pub fn ending_step(&self, node: NodeId) -> Option<&Step> {
        let next = self.turn_into(*self.children(node).first()?)?;
        next.step.ending().map(|_| next.step)
    }

    /// Whether the step into the node is a resignation or the like.
    pub(crate) fn ends_off_the_board(&self, node: NodeId) -> bool {
        self.turn_into(node).is_some_and(|turn| turn.step.ending().is_some())
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        static BLANK: LazyLock<Notes> = LazyLock::new(Notes::default);
        self.0[node.0].notes.as_deref().unwrap_or(&BLANK)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.0[node.0].notes.get_or_insert_default()
    }

    pub fn turn_into(&self, node: NodeId) -> Option<Turn<'_>> {
        let (parent, step) = self.0[node.0].origin.as_ref()?;
        Some(Turn { node, before: self.position(*parent), step, after: self.position(node) })
    }

    /// The steps that led to the node, the latest first.
    pub fn past(&self, node: NodeId) -> impl Iterator<Item = Turn<'_>> {
        successors(self.turn_into(node), |turn| self.turn_into(self.parent(turn.node)?))
    }

    /// The steps by which the node's line goes on.
    pub fn future(&self, node: NodeId) -> impl Iterator<Item = Turn<'_>> {
        let next = |node| self.turn_into(*self.children(node).first()?);
        successors(next(node), move |turn| next(turn.node))
    }

    /// Where the main line first reaches the position.
    pub fn find(&self, sought: &Position) -> Option<NodeId> {
        let mut line = once(NodeId::START).chain(self.future(NodeId::START).map(|turn| turn.node));
        line.find(|&node| self.position(node).is_same_placement(sought))
    }

    /// Whether the node is in the tree still. One that an undo has left behind may never have been.
    pub fn contains(&self, node: NodeId) -> bool {
        let is_attached = |turn: Turn| {
            self.parent(turn.node).is_some_and(|parent| self.children(parent).contains(&turn.node))
        };
        node.0 < self.0.len() && self.past(node).all(is_attached)
    }

    /// The first step of the innermost variation that holds the node. The main line has none.
    pub(crate) fn start_of_variation(&self, node: NodeId) -> Option<NodeId> {
        let is_aside = |&node: &NodeId| {
            self.parent(node).is_some_and(|parent| self.children(parent).first() != Some(&node))
        };
        self.past(node).map(|turn| turn.node).find(is_aside)
    }

    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        self.future(node).last().map_or(node, |turn| turn.node)
    }

    /// How many moves lead to the node.
    pub fn plies(&self, node: NodeId) -> usize {
        self.past(node).filter(|turn| matches!(turn.step, Step::Move(_))).count()
    }

    /// Every node: the main line first, and each other line whole before the next.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![NodeId::START];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// Adds a step, which leads to `position`, as the parent's last child.
    pub fn add(&mut self, parent: NodeId, step: Step, position: Position) -> NodeId {
        let node = NodeId(self.0.len());
        let before = &mut self.0[parent.0];
        let ends_a_move = matches!(step, Step::Move(_))
            && (position.turn() == position.first_side()
                || position.turn() == before.position.turn());
        let depth = before.depth + 1;
        let number = before.number + u32::from(ends_a_move);
        before.children.push(node);
        // People play on past a counted draw, and their game is then not over there.
        before.ending = None;
        self.0.push(Node { origin: Some((parent, step)), depth, ..Node::new(position, number) });
        self.0[node.0].ending = self.judge(node);
        node
    }

    /// Makes the line that leads to the node the main one.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.put_first(parent, node);
            node = parent;
        }
    }

    /// Makes the parent's line go on with this child.
    pub fn put_first(&mut self, parent: NodeId, child: NodeId) {
        let siblings = &mut self.0[parent.0].children;
        let place = siblings.iter().position(|&sibling| sibling == child).unwrap_or(0);
        siblings[..=place].rotate_right(1);
        if place > 0 && !self.ends_off_the_board(child) {
            self.reopen(parent);
        }
    }

    /// Takes the node out of the tree, with all that follows it.
    pub(super) fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.0[parent.0].children.retain(|&child| child != node);
            if self.children(parent).is_empty() {
                self.0[parent.0].ending = self.judge(parent);
            }
        }
    }

    /// Takes back a resignation or the like that follows the node.
    pub(super) fn reopen(&mut self, node: NodeId) {
        let mut children = std::mem::take(&mut self.0[node.0].children);
        children.retain(|&child| !self.ends_off_the_board(child));
        self.0[node.0].children = children;
    }

    /// Sets aside a draw that the rules give but the players did not claim.
    pub fn waive_draw(&mut self, node: NodeId) {
        self.0[node.0].ending.take_if(|ending| ending.outcome == Outcome::Draw);
    }

    /// Ends the game where a count has run out, though the rules would let it go on.
    pub fn claim_draw(&mut self, node: NodeId) {
        let node = &mut self.0[node.0];
        if let Position::Checkers(standing) = &node.position {
            node.ending = node.ending.or_else(|| standing.claimable_draw());
        }
    }

    /// The move that is made at the node without asking, unless the game is over.
    pub fn automatic_move(&self, node: NodeId) -> Option<Move> {
        if self.ending(node).is_some() { None } else { self.position(node).automatic_move() }
    }

    /// The checkers positions that led to the node's, in order, as the engine takes them.
    pub fn checkers_history(&self, node: NodeId) -> Vec<checkers::Position> {
        let mut earlier: Vec<_> = self.earlier_checkers_positions(node).collect();
        earlier.reverse();
        earlier
    }

    /// The checkers positions before the node's, the latest first, for the rule of repetition.
    fn earlier_checkers_positions(&self, node: NodeId) -> impl Iterator<Item = checkers::Position> {
        self.past(node).map_while(|turn| match (turn.before, turn.step) {
            (Position::Checkers(standing), Step::Move(_)) => Some(standing.position),
            _ => None,
        })
    }

    /// The result at the node, from the path that leads to it.
    fn judge(&self, node: NodeId) -> Option<Ending> {
        let last = self.turn_into(node).map(|turn| (turn.before, turn.step));
        match (last, self.position(node)) {
            (Some((_, step)), _) if step.ending().is_some() => step.ending(),
            (Some((Position::Corners(before), Step::Move(Move::Corners(played)))), _) => {
                before.ending_after(*played)
            }
            (_, Position::Corners(position)) => position.ending(),
            (_, Position::Chapaev(position)) => position.ending(),
            (_, Position::Checkers(standing)) => {
                standing.ending(self.earlier_checkers_positions(node))
            }
        }
    }
}
