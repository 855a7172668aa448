//! A game as it is played or studied. Undo moves a cursor through its tree, and no move is lost.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Clock, Intent, Move, NodeId, Player, Position, Step, Tags, Tree, Turn};
use crate::board::{BySide, Ending, MoveError, Outcome, Side};
use crate::chapaev;
use crate::words::say;

/// What random numbers are wanted for. Each purpose has its own, so one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Thinking,
    HandSpread,
    Rematch,
    Hint,
    RandomMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The line that is played is the main one, and what was taken back becomes a variation.
    Play,
    /// The recorded game stays the main line, and any other move starts a variation.
    Study,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub tree: Tree,
    pub mode: Mode,
    pub players: BySide<Player>,
    pub tags: Tags,
    /// The result that a game file gives.
    pub declared: Option<Outcome>,
    pub clock: Option<Clock>,
    /// A piece once touched must move, and a move once made stands.
    pub touch_move: bool,
    pub(crate) seed: u64,
    cursor: NodeId,
}

impl Game {
    pub fn new(start: Position, players: BySide<Player>, seed: u64) -> Self {
        let mut game = Self { mode: Mode::Play, players, seed, ..Self::study(Tree::new(start)) };
        game.make_automatic_move();
        game
    }

    /// With the cursor at the start.
    pub fn study(tree: Tree) -> Self {
        Self {
            tree,
            mode: Mode::Study,
            players: BySide::default(),
            tags: Tags::default(),
            declared: None,
            clock: None,
            touch_move: false,
            seed: 0,
            cursor: NodeId::START,
        }
    }

    /// The same game at the same point, with its result fixed and nobody playing it.
    pub fn into_study(self) -> Self {
        let declared = self.result();
        Self { declared, tags: self.tags, cursor: self.cursor, ..Self::study(self.tree) }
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
        let seed = rand::RngExt::random(&mut self.rng(Purpose::Rematch));
        Self {
            clock: self.clock.map(|clock| clock.control.into()),
            touch_move: self.touch_move,
            ..Self::new(start, self.players.swapped(), seed)
        }
    }

    /// A new game that begins with the moves up to the cursor.
    pub fn played_on(&self, players: BySide<Player>, seed: u64) -> Self {
        let mut game =
            Self { mode: Mode::Play, players, seed, ..Self::study(Tree::new(*self.start())) };
        let turns: Vec<_> = self.past().filter(|turn| turn.step.ending().is_none()).collect();
        for turn in turns.into_iter().rev() {
            game.cursor = game.tree.add(game.cursor, turn.step.clone(), *turn.after);
        }
        game.make_automatic_move();
        game
    }

    /// The same game so far, with other luck from here on.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn start(&self) -> &Position {
        self.tree.position(NodeId::START)
    }

    pub fn position(&self) -> &Position {
        self.tree.position(self.cursor)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.tree.ending(self.cursor)
    }

    /// The end of the main line.
    pub fn last_node(&self) -> NodeId {
        self.tree.end_of_line(NodeId::START)
    }

    /// How the main line ended, wherever the cursor is.
    pub fn result(&self) -> Option<Outcome> {
        self.declared.or_else(|| Some(self.tree.ending(self.last_node())?.outcome))
    }

    /// Whoever has to move, unless the game is over.
    pub fn mover(&self) -> Option<Player> {
        self.ending().is_none().then(|| self.players[self.position().turn()])
    }

    /// The side of the one person in a game against the computer.
    pub fn only_person(&self) -> Option<Side> {
        let is_person = |side| self.players[side] == Player::Person;
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(!side))
    }

    pub fn has_a_person(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.players[side] == Player::Person)
    }

    /// The steps that led to the cursor, the latest first.
    pub fn past(&self) -> impl Iterator<Item = Turn<'_>> {
        self.tree.past(self.cursor)
    }

    /// The steps that redo would take, in order.
    pub fn future(&self) -> impl Iterator<Item = Turn<'_>> {
        self.tree.future(self.cursor)
    }

    /// A generator for one decision, set by the game's seed, the ply and the purpose alone.
    pub fn rng(&self, purpose: Purpose) -> Xoshiro256PlusPlus {
        let decision = (self.tree.depth(self.cursor) as u64) << 8 | purpose as u64;
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ decision)
    }

    /// Takes a step from the cursor, and then any move that follows by itself.
    pub fn play(&mut self, step: Step) -> Result<(), MoveError> {
        self.check_not_over()?;
        let position = match &step {
            Step::Move(played) if self.position().allows(played) => self.position().after(played),
            Step::Move(stray) => return Err(nothing_fits(stray)),
            _ => *self.position(),
        };
        let time_left = self.press_clock();
        if self.mode == Mode::Play {
            self.tree.reopen(self.cursor);
        }
        let is_same = |&child: &NodeId| self.tree.turn_into(child).is_some_and(|t| *t.step == step);
        let known = self.tree.children(self.cursor).iter().copied().find(is_same);
        let time_left = time_left.filter(|_| step.ending().is_none());
        self.cursor = known.unwrap_or_else(|| self.tree.add(self.cursor, step, position));
        if time_left.is_some() {
            self.tree.notes_mut(self.cursor).clock = time_left;
        }
        if self.mode == Mode::Play {
            self.tree.promote(self.cursor);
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
                Move::Chapaev(Box::new(chapaev::forecast(&position.layout, flick)))
            }
            (Intent::Flick(flick), _) => return Err(nothing_fits(&flick)),
        };
        self.play(Step::Move(played))
    }

    pub fn check_not_over(&self) -> Result<(), MoveError> {
        self.ending().map_or(Ok(()), |_| Err(MoveError::illegal(say!("refusal-game-over"))))
    }

    /// Moves the cursor to a node of this game's tree.
    pub fn go_to(&mut self, node: NodeId) {
        self.cursor = node;
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.tree.children(self.cursor).is_empty()
    }

    /// Goes back to the last time that a person had to decide.
    pub fn undo(&mut self) {
        let resumes = self.mode == Mode::Play && self.ended_off_the_board();
        self.cursor = self.undo_target().unwrap_or(self.cursor);
        if resumes {
            self.tree.reopen(self.cursor);
        }
    }

    /// Goes forward to the next time that a person had to decide, or as far as the record goes.
    pub fn redo(&mut self) {
        let decision = self.future().map(|turn| turn.node).find(|&node| self.is_decision(node));
        self.cursor = decision.unwrap_or_else(|| self.tree.end_of_line(self.cursor));
    }

    /// Whether the last step was a resignation or the like.
    fn ended_off_the_board(&self) -> bool {
        self.past().next().is_some_and(|turn| turn.step.ending().is_some())
    }

    fn undo_target(&self) -> Option<NodeId> {
        // Taking back a resignation takes back nothing else, whoever was to move.
        let mut earlier = self.past().filter_map(|turn| self.tree.parent(turn.node));
        earlier.find(|&node| self.ended_off_the_board() || self.is_decision(node))
    }

    /// Whether undo and redo stop here. With no person playing, they stop at every choice.
    fn is_decision(&self, node: NodeId) -> bool {
        let position = self.tree.position(node);
        (self.players[position.turn()] == Player::Person || !self.has_a_person())
            && self.tree.ending(node).is_none()
            && position.automatic_move().is_none()
    }

    fn make_automatic_move(&mut self) {
        if let Some(automatic) = self.tree.automatic_move(self.cursor) {
            self.play(Step::Move(automatic)).expect("an automatic move is legal");
        }
    }
}

fn nothing_fits(stray: &impl ToString) -> MoveError {
    MoveError::illegal(say!("refusal-nothing-fits", text = stray.to_string()))
}
