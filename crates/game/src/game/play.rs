//! Playing, undoing and redoing. Undo moves the head back through the tree, and no move is lost.

use shashki_rules::board::{MoveError, Side};
use shashki_words::say;

use super::Game;
use crate::{Intent, Move, NodeId, Position, Seating, Step, Turn};

impl Game {
    /// Takes a step from the head, and then any move that follows by itself.
    pub fn play(&mut self, step: Step) -> Result<(), MoveError> {
        self.check_not_over()?;
        let position = match &step {
            Step::Move(played) if self.position().allows(played) => self.position().after(played),
            Step::Move(illegal) => return Err(nothing_fits(illegal)),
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
                Move::Chapaev(Box::new(crate::physics::forecast(position, flick)))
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
        let resumes = !self.is_study() && self.tree.ends_off_the_board(self.head);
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
        earlier.find(|&earlier| self.tree.ends_off_the_board(node) || self.is_decision(earlier))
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

    /// Whether undo and redo stop here. With no person playing, they stop at every choice.
    fn is_decision(&self, node: NodeId) -> bool {
        let position = self.tree.position(node);
        (self.players[position.turn()].is_local() || self.seating() == Seating::Watching)
            && self.tree.ending(node).is_none()
            && position.automatic_move().is_none()
    }

    pub(super) fn make_automatic_move(&mut self) {
        if let Some(automatic) = self.tree.automatic_move(self.head) {
            self.play(Step::Move(automatic)).expect("an automatic move is legal");
        }
    }
}

fn nothing_fits(played: &impl ToString) -> MoveError {
    MoveError::illegal(say!("refusal-nothing-fits", text = played.to_string()))
}
