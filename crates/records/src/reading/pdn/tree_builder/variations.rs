//! Opens and closes variations, and finds where each one belongs.

use std::iter::successors;

use shashki_game::{NodeId, Step};

use super::{OpenLine, TreeBuilder};
use crate::reading::lexer::Token;
use crate::reading::numbering::Ply;

/// A variation's number is sought this many plies back.
const MAX_BRANCH_DISTANCE: usize = 100;

impl TreeBuilder<'_> {
    /// A variation replaces the move before it. If it cannot, its number says where it belongs.
    pub(super) fn open_line(&mut self, open: usize, close: Option<usize>) {
        let OpenLine { branch, last: at, .. } = self.line;
        let usual = if at == branch { at } else { self.tree.parent(at).unwrap_or(at) };
        let fits = |node, first| self.resolver.fits(self.tree.position(node), first);
        let numbered = self.numbered_branch(open);
        let numbered = numbered.filter(|&(first, node)| node != usual && !fits(usual, first));
        let branch = numbered.map_or(usual, |(_, node)| node);
        if branch == at && self.tree.children(at).is_empty() {
            let next = self.resolver.next_move(open);
            // With no move to stand beside, it would pass for the game's own continuation.
            if let Some(close) = close
                && !next.is_some_and(|next| self.fits(next))
            {
                self.next = close + 1;
                return self.comment(self.raw.text(open..self.next));
            }
            self.line.is_overtaken = true;
        }
        let variation = OpenLine::new(branch, close.unwrap_or(self.raw.tokens.len()));
        self.outer.push(std::mem::replace(&mut self.line, variation));
    }

    /// The first move of the variation that opens at this token, and the node that its number names.
    fn numbered_branch(&self, open: usize) -> Option<(usize, NodeId)> {
        let number = (open + 1..).find(|&index| self.raw.kind(index) != Some(Token::Comment))?;
        let (written, first) = self.raw.numbered_move(number)?;
        let numbering = self.line.numbering.unwrap_or_default();
        let is_named =
            |&node: &NodeId| numbering.written(Ply::at(&self.tree, node)).contains(&written);
        let way = successors(Some(self.line.last), |&node| self.tree.parent(node));
        Some((first, way.take(MAX_BRANCH_DISTANCE).find(is_named)?))
    }

    /// Ends the current line, and returns whether it was a variation.
    pub(super) fn close_line(&mut self) -> bool {
        let has_moves = self.line.last != self.line.branch || self.outer.is_empty();
        if has_moves
            && let Some(automatic) = self.tree.automatic_move(self.line.last)
            && self.tree.children(self.line.last).is_empty()
        {
            let position = self.position().after(&automatic);
            self.tree.add(self.line.last, Step::Move(automatic), position);
        }
        let Some(outer) = self.outer.pop() else { return false };
        let unused = std::mem::replace(&mut self.line, outer).preface;
        self.comment(&unused);
        true
    }
}
