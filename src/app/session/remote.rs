//! A game with a friend on another machine. It changes only as the two sides have agreed.

use shashki_game::{Game, Step};

use super::{Change, OpenGame};

impl OpenGame {
    /// Whether it is being played against a friend on another machine.
    pub fn is_online(&self) -> bool {
        self.game.remote().is_some() && !self.game.is_finished()
    }

    /// Whether the friend could claim it, if it were taken off the table.
    pub fn is_timed_with_friend(&self) -> bool {
        self.is_online() && self.game.clock.is_some()
    }

    /// Hints, analysis and warnings need the friend's consent until the game is over.
    pub fn allows_help(&self) -> bool {
        !self.is_online() || self.game.remote().is_some_and(|remote| remote.allows_hints)
    }

    pub fn can_ask_for_hint(&self) -> bool {
        self.is_local_turn() && self.allows_help()
    }

    pub fn expects_step(&self) -> bool {
        self.expected.is_some()
    }

    pub(super) fn can_ask_for_takeback(&self) -> bool {
        self.is_online()
            && !self.game.touch_move
            && self.game.last_decision_of(self.acting_side()).is_some()
    }

    /// The agreed form of the step, if it is the expected one. A flick may have come to rest a
    /// little elsewhere on this machine.
    pub(super) fn take_expected(&mut self, step: &Step) -> Option<Step> {
        self.expected.take_if(|expected| match (&*expected, step) {
            (Step::Move(expected), Step::Move(shown)) => expected.intent() == shown.intent(),
            _ => expected == step,
        })
    }

    pub(super) fn agree(&mut self, agreed: Game, takes_moves: bool) -> Option<Change> {
        // If a submitted move was not accepted, input is unlocked and the piece goes back.
        let is_released = std::mem::replace(&mut self.is_input_locked, !takes_moves) && takes_moves;
        let (own, theirs) = (self.game.line(), agreed.line());
        if !own.iter().map(|turn| turn.step).eq(theirs.iter().map(|turn| turn.step)) {
            self.view = agreed.head();
            self.game = agreed.labelled_as(&self.game);
            self.mark_changed(true);
            return Some(Change::HeadMoved);
        }
        let clocks: Vec<_> = own
            .iter()
            .zip(&theirs)
            .map(|(own, theirs)| (own.node, agreed.tree.notes(theirs.node).clock))
            .filter(|&(node, clock)| self.game.tree.notes(node).clock != clock)
            .collect();
        for &(node, clock) in &clocks {
            self.game.tree.notes_mut(node).clock = clock;
        }
        // That the friend has received the last step is worth saving only once the game is over.
        let has_delivery_changed = self.game.is_finished() && self.game.role != agreed.role;
        self.game.role = agreed.role;
        if has_delivery_changed || !clocks.is_empty() {
            self.mark_changed(true);
        }
        is_released.then_some(Change::Browsed(None))
    }
}
