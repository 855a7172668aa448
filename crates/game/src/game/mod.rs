//! A game as it is played or studied: its tree, its players, and the head at which play stands.

mod edit;
mod play;
mod status;
mod timing;

pub use edit::{Edit, LineEdit};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use shashki_rules::board::{BySide, Ending, Outcome};

use crate::{
    Clock, Kind, NodeId, PersonId, Player, Position, Role, Seating, Style, Tags, Tree, Turn,
};

/// What random numbers are wanted for. Each purpose has its own, so one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Thinking,
    AimError,
    Rematch,
    Hint,
    RandomMove,
}

/// Tells a game of somebody's file from any other, by its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

/// One game, with every line that has been tried in it.
///
/// Its serde form is for sending it to a worker of the same release. That form is not checked when
/// it is read, and may change, so games are stored as PDN.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub tree: Tree,
    pub role: Role,
    pub players: BySide<Player>,
    /// Which of the roster's people plays each side, where that is known.
    pub people: BySide<Option<PersonId>>,
    /// Whose game it is, if none of them plays it: a study, or one between two computers.
    pub owner: Option<PersonId>,
    /// The game of a file, or of pasted text, that this is a study of.
    pub source: Option<Fingerprint>,
    pub tags: Tags,
    /// The result that a game file gives.
    pub declared: Option<Outcome>,
    pub clock: Option<Clock>,
    /// A piece once touched must move, and a move once made stands.
    pub touch_move: bool,
    pub seed: u64,
    /// Where play stands: the next step is taken from here.
    head: NodeId,
}

impl Game {
    pub fn new(start: Position, players: BySide<Player>, seed: u64) -> Self {
        let role = Role::starting_at(&start, Style::Usual);
        let mut game = Self { role, players, seed, ..Self::study(Tree::new(start)) };
        game.make_automatic_move();
        game
    }

    /// With the head at the start.
    pub fn study(tree: Tree) -> Self {
        Self {
            tree,
            role: Role::Study,
            players: BySide::default(),
            people: BySide::default(),
            owner: None,
            source: None,
            tags: Tags::default(),
            declared: None,
            clock: None,
            touch_move: false,
            seed: 0,
            head: NodeId::START,
        }
    }

    /// The same game at the same point, with its result fixed and nobody playing it.
    pub fn into_study(self) -> Self {
        let declared = self.result();
        Self { declared, tags: self.tags, head: self.head, ..Self::study(self.tree) }
    }

    /// The same game again, with the players on the same sides.
    pub fn again(&self) -> Self {
        self.restarted(*self.start(), self.players, self.people)
    }

    /// The same game again, with the players on the other sides.
    pub fn rematch(&self) -> Self {
        let mut start = *self.start();
        // A steady hand, and odds, go with their players.
        match &mut start {
            Position::Chapaev(position) => position.rules.steady = position.rules.steady.swapped(),
            Position::Checkers(standing) => start = standing.position.with_odds_swapped().into(),
            Position::Corners(_) => {}
        }
        self.restarted(start, self.players.swapped(), self.people.swapped())
    }

    fn restarted(
        &self,
        start: Position,
        players: BySide<Player>,
        people: BySide<Option<PersonId>>,
    ) -> Self {
        let seed = rand::RngExt::random(&mut self.rng(Purpose::Rematch));
        Self {
            people,
            clock: self.clock.map(|clock| clock.control.into()),
            touch_move: self.touch_move,
            role: Role::starting_at(&start, self.role.style()),
            ..Self::new(start, players, seed)
        }
    }

    /// A game for practice that begins with the moves up to the head.
    pub fn played_on(&self, players: BySide<Player>, seed: u64) -> Self {
        let role = Role::Practice(Style::Usual);
        let mut game = Self { role, players, seed, ..Self::study(Tree::new(*self.start())) };
        for turn in self.line().into_iter().filter(|turn| turn.step.ending().is_none()) {
            game.head = game.tree.add(game.head, turn.step.clone(), *turn.after);
        }
        game.make_automatic_move();
        game
    }

    /// The same game, with the tags and the people of another.
    pub fn labelled_as(self, other: &Self) -> Self {
        Self { tags: other.tags.clone(), people: other.people, ..self }
    }

    /// The same game, for another purpose.
    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The same game so far, with other luck from here on.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn head(&self) -> NodeId {
        self.head
    }

    /// The same game, with its head at another node of its tree.
    pub fn at(&self, node: NodeId) -> Self {
        Self { head: node, ..self.clone() }
    }

    pub fn kind(&self) -> Kind {
        self.start().kind()
    }

    /// Whether any move has been made, be it only one that was taken back.
    pub fn has_moves(&self) -> bool {
        self.tree.children(NodeId::START).iter().any(|&node| !self.tree.ends_off_the_board(node))
    }

    pub fn start(&self) -> &Position {
        self.tree.position(NodeId::START)
    }

    pub fn position(&self) -> &Position {
        self.tree.position(self.head)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.tree.ending(self.head)
    }

    /// The end of the main line.
    pub fn last_node(&self) -> NodeId {
        self.tree.end_of_line(NodeId::START)
    }

    /// How far the game has come: to its head, or in a study to the end of its main line.
    pub fn end(&self) -> NodeId {
        if self.is_study() { self.last_node() } else { self.head }
    }

    pub fn result(&self) -> Option<Outcome> {
        self.declared.or_else(|| Some(self.tree.ending(self.end())?.outcome))
    }

    /// Whoever has to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.ending().is_none().then(|| self.players[self.position().turn()])
    }

    pub fn seating(&self) -> Seating {
        Seating::of(self.players)
    }

    /// The steps that led to the head, the latest first.
    pub fn past(&self) -> impl Iterator<Item = Turn<'_>> {
        self.tree.past(self.head)
    }

    /// The steps that led to the head, in order.
    pub fn line(&self) -> Vec<Turn<'_>> {
        let mut line: Vec<_> = self.past().collect();
        line.reverse();
        line
    }

    /// The steps that redo would take, in order.
    pub fn future(&self) -> impl Iterator<Item = Turn<'_>> {
        self.tree.future(self.head)
    }

    /// A generator for one decision, set by the game's seed, the ply and the purpose alone.
    pub fn rng(&self, purpose: Purpose) -> Xoshiro256PlusPlus {
        let decision = (self.tree.depth(self.head) as u64) << 8 | purpose as u64;
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ decision)
    }
}
