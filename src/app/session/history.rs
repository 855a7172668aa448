//! A study as it was before each edit, so that any can be undone.

use std::collections::VecDeque;
use std::sync::Arc;

use shashki_game::{Edit, Game};

const MAX_EDITS: usize = 1_000;

/// The games are shared, because an open game is copied at every move.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    earlier: VecDeque<Arc<Game>>,
    undone: Vec<Arc<Game>>,
    last_edit: Option<Edit>,
}

impl History {
    /// Keeps the game as it was before a move, a review or this edit.
    pub fn record(&mut self, before: Game, edit: Option<Edit>) {
        let continues = edit.as_ref().zip(self.last_edit.as_ref());
        if !continues.is_some_and(|(edit, last)| edit.continues(last)) {
            if self.earlier.len() == MAX_EDITS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(before.into());
        }
        self.undone = Vec::new();
        self.last_edit = edit;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, game: &mut Game) -> Option<()> {
        let earlier = Arc::unwrap_or_clone(self.earlier.pop_back()?);
        self.undone.push(std::mem::replace(game, earlier).into());
        self.last_edit = None;
        Some(())
    }

    pub fn redo(&mut self, game: &mut Game) -> Option<()> {
        let later = Arc::unwrap_or_clone(self.undone.pop()?);
        self.earlier.push_back(std::mem::replace(game, later).into());
        Some(())
    }
}
