//! The changes that an open game can undergo. A finished game's moves and result never change.

use std::sync::Arc;

use shashki_game::{Edit, Fingerprint, Game, NodeId, Role, Step};
use shashki_learn::Review;
use shashki_rules::board::{MoveError, Side};

use super::history::History;
use super::open_game::Pause;
use super::{Change, OpenGame};

impl OpenGame {
    /// Takes the step, and any move that follows by itself. In a study it is given the mark.
    pub(super) fn take(
        &mut self,
        step: Step,
        mark: Option<&str>,
    ) -> Result<Vec<Change>, MoveError> {
        let was_local = self.is_local_turn();
        if step.ending().is_some() {
            if self.game.is_study() {
                return Ok(Vec::new());
            }
        } else if self.game.is_finished() {
            if let (Some(known), None) = (self.game.tree.child_by(self.view, &step), mark) {
                return Ok(vec![self.look_at(known)]);
            }
            self.become_study();
        } else {
            self.game.go_to(self.view);
        }

        let from = self.game.head();
        let nodes = self.game.tree.size();
        let before = self.is_study().then(|| self.game.clone());
        self.game.play(step.clone())?;
        let is_new = self.game.tree.size() > nodes || mark.is_some();
        if is_new && let Some(before) = before {
            self.history.record(before, None);
        }
        if let Some((node, mark)) = self.game.tree.child_by(from, &step).zip(mark) {
            self.game.tree.notes_mut(node).set_mark(mark);
        }
        self.view = self.game.head();
        if was_local || self.pause == Some(Pause::AfterUndo) {
            self.pause = None;
        }
        self.is_input_locked = self.is_lesson();
        if let Role::Friend(remote) = &mut self.game.role {
            // Until the link says otherwise, the friend may not know of it.
            remote.is_delivered = false;
        }
        // A contest that is given up before any move is not worth a save.
        self.mark_changed(is_new && self.game.has_moves());
        let turns = self.game.past().take_while(|turn| turn.node != from);
        let mut changes: Vec<_> = turns.map(|turn| Change::Played(turn.into())).collect();
        changes.reverse();
        Ok(changes)
    }

    /// Returns a change only if the moves or the shown position have changed.
    pub(super) fn annotate(&mut self, edit: Edit) -> Option<Change> {
        let mut edited = self.clone();
        if !edited.game.is_study() {
            edited.become_study();
        }
        let before = edited.game.clone();
        if !self.is_study() || !edited.game.edit(&edit) {
            return None;
        }
        let has_moved = matches!(edit, Edit::Line(..)) || edited.game.head() != self.view;
        edited.history.record(before, Some(edit));
        edited.view = edited.game.head();
        edited.mark_changed(true);
        *self = edited;
        has_moved.then_some(Change::HeadMoved)
    }

    /// A finished game stays as it is, and a copy of it is studied.
    fn become_study(&mut self) {
        self.replace_by(self.shown_study());
    }

    /// A finished game stays as it is, and the player practises on in a copy of it.
    fn become_practice(&mut self) {
        let mut practice = self.game.clone();
        practice.role = Role::Practice(practice.role.style());
        if !practice.owners().any(|owner| owner == self.player) {
            let own = practice.seating().own_side().unwrap_or(practice.start().turn());
            practice.people = Default::default();
            practice.owner = None;
            for side in Side::BOTH.into_iter().filter(|&side| practice.players[side].is_local()) {
                practice.tags.take(side.name());
            }
            if practice.players[own].is_local() {
                practice.people[own] = Some(self.player);
            } else {
                practice.owner = Some(self.player);
            }
        }
        self.replace_by(practice);
    }

    fn replace_by(&mut self, game: Game) {
        let player = self.player;
        *self = Self::new(game);
        self.set_player(player);
    }

    /// Records the game in a file that the study has just been written as.
    pub(super) fn set_source(&mut self, source: Option<Fingerprint>) {
        if self.game.is_study() {
            self.game.source = source;
        }
    }

    fn undo_or_redo(&mut self, go: fn(&mut History, &mut Game) -> Option<()>) -> Option<Change> {
        let source = self.game.source;
        go(&mut self.history, &mut self.game)?;
        self.game.source = source;
        self.view = self.game.head();
        self.mark_changed(true);
        Some(Change::HeadMoved)
    }

    /// In a study, undo and redo are of edits. While looking back, they move only the view.
    pub(super) fn undo(&mut self) -> Option<Change> {
        if self.is_study() {
            return self.undo_or_redo(History::undo);
        }
        let target = self.game.decision_before(self.view)?;
        if self.is_looking_back() {
            return Some(self.look_at(target));
        }
        if self.game.is_finished() {
            self.become_practice();
        }
        Some(self.move_head(Game::undo))
    }

    pub(super) fn redo(&mut self) -> Option<Change> {
        if !self.can_redo() {
            None
        } else if self.is_study() {
            self.undo_or_redo(History::redo)
        } else if self.is_looking_back() {
            Some(self.look_at(self.game.decision_after(self.view)))
        } else {
            Some(self.move_head(Game::redo))
        }
    }

    pub(super) fn look_at(&mut self, node: NodeId) -> Change {
        let is_one_step = self.game.tree.parent(node) == Some(self.view);
        self.view = node;
        if self.game.is_study() {
            self.game.go_to(node);
        }
        let step = if is_one_step { self.game.tree.turn_into(node) } else { None };
        Change::Browsed(step.map(Into::into))
    }

    pub(super) fn toggle_pause(&mut self) {
        self.pause = (!self.is_paused()).then_some(Pause::Asked);
    }

    pub(super) fn add_review(&mut self, review: &Review) {
        if !review.chances.iter().all(|&(node, _)| self.game.tree.contains(node)) {
            return;
        } else if self.game.is_study() {
            self.history.record(self.game.clone(), None);
        }
        review.annotate(&mut self.game.tree);
        review.store_in(&mut self.game.tree);
        self.mark_changed(true);
    }

    fn move_head(&mut self, go: fn(&mut Game)) -> Change {
        go(&mut self.game);
        self.view = self.game.head();
        if self.pause != Some(Pause::Asked) {
            self.pause = self.game.can_redo().then_some(Pause::AfterUndo);
        }
        self.mark_changed(false);
        Change::HeadMoved
    }

    /// Counts a change. `is_new` means that no file holds what was added, so saving has to begin.
    pub(super) fn mark_changed(&mut self, is_new: bool) {
        self.revision += 1;
        self.review = Review::stored_in(&self.game.tree).map(Arc::new);
        self.is_stored |= is_new && !self.is_lesson();
    }
}
