//! The record of a game. Undo moves a cursor through it, and nothing is ever taken out.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Intent, Move, Player, Position};
use crate::board::{BySide, Ending, MoveError, Outcome, Reason, Side};
use crate::words::say;
use crate::{chapaev, checkers};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Move(Move),
    Resign(Side),
    AgreeDraw,
}

/// A step, with the positions on either side of it.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub before: &'a Position,
    pub step: &'a Step,
    pub after: &'a Position,
}

/// What random numbers are wanted for. Each purpose has its own, so one never disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Thinking,
    HandSpread,
    Rematch,
    Hint,
    RandomMove,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub players: BySide<Player>,
    seed: u64,
    nodes: Vec<Node>,
    cursor: usize,
}

#[derive(Clone, Debug)]
struct Node {
    /// The parent, and the step that led from it.
    origin: Option<(usize, Step)>,
    /// The one last visited comes last, and is where redo goes.
    children: Vec<usize>,
    position: Position,
    ending: Option<Ending>,
}

impl Game {
    pub fn new(start: Position, players: BySide<Player>, seed: u64) -> Self {
        let root = Node { origin: None, children: Vec::new(), position: start, ending: None };
        let mut game = Self { players, seed, nodes: vec![root], cursor: 0 };
        game.nodes[0].ending = game.judge();
        game.make_automatic_move();
        game
    }

    /// The same game again, with the players on the other sides.
    pub fn rematch(&self) -> Self {
        let mut start = *self.start();
        if let Position::Chapaev(position) = &mut start {
            position.rules.steady = position.rules.steady.swapped();
        }
        let seed = rand::RngExt::random(&mut self.rng(Purpose::Rematch));
        Self::new(start, self.players.swapped(), seed)
    }

    /// The same game so far, with other luck from here on.
    pub fn reseeded(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn start(&self) -> &Position {
        &self.nodes[0].position
    }

    pub fn position(&self) -> &Position {
        &self.nodes[self.cursor].position
    }

    pub fn ending(&self) -> Option<Ending> {
        self.nodes[self.cursor].ending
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
        self.ancestry(self.cursor).filter_map(|index| self.turn_into(index))
    }

    /// The steps that redo would take, in order.
    pub fn future(&self) -> impl Iterator<Item = Turn<'_>> {
        self.posterity().filter_map(|index| self.turn_into(index))
    }

    /// A generator for one decision, set by the game's seed, the ply and the purpose alone.
    pub fn rng(&self, purpose: Purpose) -> Xoshiro256PlusPlus {
        let decision = (self.past().count() as u64) << 8 | purpose as u64;
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ decision)
    }

    /// Takes a step from the cursor, and then any move that follows by itself.
    pub fn play(&mut self, step: Step) -> Result<(), MoveError> {
        self.check_not_over()?;
        let position = match &step {
            Step::Move(played) => {
                self.position().after(played).ok_or_else(|| nothing_fits(played))?
            }
            Step::Resign(_) | Step::AgreeDraw => *self.position(),
        };
        self.descend(step, position);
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

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.posterity().next().is_some()
    }

    /// Goes back to the last time that a person had to decide.
    pub fn undo(&mut self) {
        self.cursor = self.undo_target().unwrap_or(self.cursor);
    }

    /// Goes forward to the next time that a person had to decide, or as far as the record goes.
    pub fn redo(&mut self) {
        let decision = self.posterity().find(|&index| self.is_decision(index));
        self.cursor = decision.or_else(|| self.posterity().last()).unwrap_or(self.cursor);
    }

    /// The checkers positions before the cursor's, the oldest first, for the rule of repetition.
    pub(crate) fn earlier_checkers_positions(&self) -> Vec<checkers::Position> {
        let position = |turn: Turn| match turn.before {
            Position::Checkers(standing) => Some(standing.position),
            _ => None,
        };
        let mut earlier: Vec<_> = self.past().map_while(position).collect();
        earlier.reverse();
        earlier
    }

    fn undo_target(&self) -> Option<usize> {
        // Taking back a resignation takes back nothing else, whoever was to move.
        if let Some((parent, Step::Resign(_) | Step::AgreeDraw)) = self.nodes[self.cursor].origin {
            return Some(parent);
        }
        self.ancestry(self.cursor).skip(1).find(|&index| self.is_decision(index))
    }

    /// Whether undo and redo stop here. With no person playing, they stop at every choice.
    fn is_decision(&self, index: usize) -> bool {
        let position = &self.nodes[index].position;
        (self.players[position.turn()] == Player::Person || !self.has_a_person())
            && self.nodes[index].ending.is_none()
            && position.automatic_move().is_none()
    }

    fn make_automatic_move(&mut self) {
        if let Some(automatic) =
            self.position().automatic_move().filter(|_| self.ending().is_none())
        {
            self.play(Step::Move(automatic)).expect("an automatic move is legal");
        }
    }

    fn descend(&mut self, step: Step, position: Position) {
        let parent = self.cursor;
        let origin = Some((parent, step));
        let known =
            self.nodes[parent].children.iter().find(|&&child| self.nodes[child].origin == origin);
        let child = known.copied().unwrap_or_else(|| {
            self.nodes.push(Node { origin, children: Vec::new(), position, ending: None });
            self.nodes.len() - 1
        });
        self.nodes[parent].children.retain(|&other| other != child);
        self.nodes[parent].children.push(child);
        self.cursor = child;
        self.nodes[child].ending = self.judge();
    }

    /// The result at the cursor, from the path that leads to it.
    fn judge(&self) -> Option<Ending> {
        let last = self.past().next().map(|turn| (turn.before, turn.step));
        match (last, self.position()) {
            (Some((_, Step::Resign(side))), _) => Some(Ending::win(!*side, Reason::Resignation)),
            (Some((_, Step::AgreeDraw)), _) => Some(Ending::new(Outcome::Draw, Reason::Agreement)),
            (Some((Position::Corners(before), Step::Move(Move::Corners(played)))), _) => {
                before.ending_after(*played)
            }
            (_, Position::Corners(position)) => position.ending(),
            (_, Position::Chapaev(position)) => position.ending(),
            (_, Position::Checkers(standing)) => {
                standing.ending(&self.earlier_checkers_positions())
            }
        }
    }

    fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| Some(self.nodes[index].origin.as_ref()?.0))
    }

    fn posterity(&self) -> impl Iterator<Item = usize> {
        let next = |&index: &usize| self.nodes[index].children.last().copied();
        std::iter::successors(next(&self.cursor), next)
    }

    fn turn_into(&self, index: usize) -> Option<Turn<'_>> {
        let (parent, step) = self.nodes[index].origin.as_ref()?;
        Some(Turn {
            before: &self.nodes[*parent].position,
            step,
            after: &self.nodes[index].position,
        })
    }
}

fn nothing_fits(stray: &impl ToString) -> MoveError {
    MoveError::illegal(say!("refusal-nothing-fits", text = stray.to_string()))
}
