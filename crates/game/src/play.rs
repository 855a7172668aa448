//! A game as it is played or studied. Undo moves its head back through the tree, and no move is lost.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use shashki_rules::board::{BySide, Ending, MoveError, Outcome, Side};
use shashki_words::say;

use super::{
    Clock, Intent, Kind, Move, NodeId, PersonId, Player, Position, Role, Seating, Step, Style,
    Tags, Tree, Turn,
};

/// What random numbers are wanted for. Each purpose has its own, so one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Thinking,
    HandSpread,
    Rematch,
    Hint,
    RandomMove,
}

/// Tells a game of somebody's file from any other, by its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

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
        self.anew(*self.start(), self.players, self.people)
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
        self.anew(start, self.players.swapped(), self.people.swapped())
    }

    fn anew(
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
        let first_steps = self.tree.children(NodeId::START).iter();
        first_steps
            .filter_map(|&node| self.tree.turn_into(node))
            .any(|turn| turn.step.ending().is_none())
    }

    /// Whether it was played, and has come to its end.
    pub fn is_finished(&self) -> bool {
        !self.is_study() && self.ending().is_some()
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

    /// Takes a step from the head, and then any move that follows by itself.
    pub fn play(&mut self, step: Step) -> Result<(), MoveError> {
        self.check_not_over()?;
        let position = match &step {
            Step::Move(played) if self.position().allows(played) => self.position().after(played),
            Step::Move(stray) => return Err(nothing_fits(stray)),
            _ => *self.position(),
        };
        let time_left = self.press_clock();
        if !self.is_study() {
            self.tree.reopen(self.head);
        }
        let known = self.tree.child_by(self.head, &step);
        let is_timed_move = time_left.is_some() && step.ending().is_none();
        self.head = known.unwrap_or_else(|| self.tree.add(self.head, step, position));
        if is_timed_move {
            self.tree.notes_mut(self.head).clock = time_left;
        }
        // What was taken back becomes a variation. A study keeps its main line.
        if !self.is_study() {
            self.tree.promote(self.head);
        }
        self.make_automatic_move();
        Ok(())
    }

    /// Plays a move given as text.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        self.check_not_over()?;
        self.carry_out(self.position().read_intent(text)?)
    }

    /// Plays what a player has decided on. With no window, the forecast plays a flick.
    pub fn carry_out(&mut self, intent: Intent) -> Result<(), MoveError> {
        let played = match (intent, self.position()) {
            (Intent::Move(chosen), _) => chosen,
            (Intent::Flick(flick), Position::Chapaev(position)) => {
                Move::Chapaev(Box::new(crate::physics::forecast(&position.layout, flick)))
            }
            (Intent::Flick(flick), _) => return Err(nothing_fits(&flick)),
        };
        self.play(Step::Move(played))
    }

    pub fn check_not_over(&self) -> Result<(), MoveError> {
        match self.ending() {
            Some(_) => Err(MoveError::illegal(say!("refusal-game-over"))),
            None => Ok(()),
        }
    }

    /// Moves the head to a node of this game's tree.
    pub fn go_to(&mut self, node: NodeId) {
        self.head = node;
    }

    pub fn can_undo(&self) -> bool {
        self.decision_before(self.head).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.tree.children(self.head).is_empty()
    }

    /// Goes back to the last time that a person had to decide.
    pub fn undo(&mut self) {
        let resumes = !self.is_study() && self.ends_off_the_board(self.head);
        self.head = self.decision_before(self.head).unwrap_or(self.head);
        if resumes {
            self.tree.reopen(self.head);
        }
    }

    /// Goes forward to the next time that a person had to decide, or as far as the record goes.
    pub fn redo(&mut self) {
        self.head = self.decision_after(self.head);
    }

    /// Where undo leads from the node.
    pub fn decision_before(&self, node: NodeId) -> Option<NodeId> {
        // Taking back a resignation takes back nothing else, whoever was to move.
        let mut earlier = self.tree.past(node).filter_map(|turn| self.tree.parent(turn.node));
        earlier.find(|&earlier| self.ends_off_the_board(node) || self.is_decision(earlier))
    }

    /// Where the side last had to decide on a move that has been played.
    pub fn last_decision_of(&self, side: Side) -> Option<NodeId> {
        let is_chosen =
            |turn: &Turn| turn.before.turn() == side && turn.before.automatic_move().is_none();
        self.tree.parent(self.past().find(is_chosen)?.node)
    }

    /// Where redo leads from the node.
    pub fn decision_after(&self, node: NodeId) -> NodeId {
        let mut later = self.tree.future(node).map(|turn| turn.node);
        later.find(|&later| self.is_decision(later)).unwrap_or_else(|| self.tree.end_of_line(node))
    }

    /// Whether the step into the node is a resignation or the like.
    fn ends_off_the_board(&self, node: NodeId) -> bool {
        self.tree.turn_into(node).is_some_and(|turn| turn.step.ending().is_some())
    }

    /// Whether undo and redo stop here. With no person playing, they stop at every choice.
    fn is_decision(&self, node: NodeId) -> bool {
        let position = self.tree.position(node);
        (self.players[position.turn()].is_local() || self.seating() == Seating::Watching)
            && self.tree.ending(node).is_none()
            && position.automatic_move().is_none()
    }

    fn make_automatic_move(&mut self) {
        if let Some(automatic) = self.tree.automatic_move(self.head) {
            self.play(Step::Move(automatic)).expect("an automatic move is legal");
        }
    }
}

fn nothing_fits(stray: &impl ToString) -> MoveError {
    MoveError::illegal(say!("refusal-nothing-fits", text = stray.to_string()))
}
