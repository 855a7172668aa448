//! What an annotator does to a game.

use shashki_rules::board::Outcome;

use super::Game;
use crate::{Figure, Intent, NodeId, Notes, Step, Tree};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// An empty value removes the tag.
    Tag(&'static str, String),
    Result(Option<Outcome>),
    Comment(NodeId, String),
    /// One of [`Notes::MARKS`], or nothing.
    Mark(NodeId, &'static str),
    /// The glyph of one of [`Notes::EVALUATIONS`].
    Evaluation(NodeId, Option<u32>),
    /// Draws the figure, or rubs it out if it is there.
    Draw(NodeId, Figure),
    EraseFigures(NodeId),
    Line(NodeId, LineEdit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineEdit {
    /// Removes the move, and all that follows it.
    Delete,
    /// Removes all that follows the move.
    Cut,
    /// Makes the move's variation change places with the line that it branches from.
    Promote,
    /// Puts right a slip in copying: a variation of one move takes the place of the move that it
    /// is an alternative to, and the later moves follow it.
    Substitute,
}

impl Edit {
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::Tag(..) | Self::Result(_) => None,
            Self::Comment(node, _)
            | Self::Mark(node, _)
            | Self::Evaluation(node, _)
            | Self::Draw(node, _)
            | Self::EraseFigures(node)
            | Self::Line(node, _) => Some(node),
        }
    }

    /// Whether both are typing in one field, which is undone as a whole.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Tag(name, _), Self::Tag(other, _)) => name == other,
            (Self::Comment(node, _), Self::Comment(other, _)) => node == other,
            _ => false,
        }
    }
}

impl LineEdit {
    pub fn applies(self, tree: &Tree, node: NodeId) -> bool {
        match self {
            Self::Delete => tree.turn_into(node).is_some(),
            Self::Cut => !tree.children(node).is_empty(),
            Self::Promote => tree.start_of_variation(node).is_some(),
            Self::Substitute => {
                tree.start_of_variation(node) == Some(node) && tree.children(node).is_empty()
            }
        }
    }
}

impl Game {
    /// Returns whether the edit applied. The head leaves a line that is removed.
    pub fn edit(&mut self, edit: &Edit) -> bool {
        if edit.node().is_some_and(|node| !self.tree.contains(node)) {
            return false;
        }
        match *edit {
            Edit::Tag(name, ref value) if value.is_empty() => drop(self.tags.take(name)),
            Edit::Tag(name, ref value) => self.tags.set(name, value),
            Edit::Result(outcome) => {
                self.declared = outcome;
                self.tags.take("Result");
                let last = self.last_node();
                // A resignation would contradict the new result.
                if self.tree.ends_off_the_board(last) {
                    self.remove(last);
                }
            }
            Edit::Comment(node, ref text) => self.tree.notes_mut(node).comment.clone_from(text),
            Edit::Mark(NodeId::START, _) | Edit::Evaluation(NodeId::START, _) => return false,
            Edit::Mark(node, mark) => self.tree.notes_mut(node).set_mark(mark),
            Edit::Evaluation(node, glyph) => self.tree.notes_mut(node).set_evaluation(glyph),
            Edit::Draw(node, figure) => self.tree.notes_mut(node).toggle_figure(figure),
            Edit::EraseFigures(node) => self.tree.notes_mut(node).figures.clear(),
            Edit::Line(node, edit) if edit.applies(&self.tree, node) => self.edit_line(node, edit),
            Edit::Line(..) => return false,
        }
        true
    }

    /// A game that starts at the node, with all that follows it.
    pub fn excerpt(&self, node: NodeId) -> Self {
        let mut tree = Tree::new(*self.tree.position(node));
        let Notes { comment, figures, .. } = self.tree.notes(node).clone();
        *tree.notes_mut(NodeId::START) = Notes { comment, figures, ..Notes::default() };
        copy_lines(&self.tree, node, &mut tree, NodeId::START);
        let mut excerpt = Self::study(tree);
        excerpt.tags = self.tags.clone();
        if self.tree.start_of_variation(node).is_none() {
            excerpt.declared = self.result();
        } else {
            excerpt.tags.take("Result");
        }
        excerpt
    }

    fn edit_line(&mut self, node: NodeId, edit: LineEdit) {
        match (edit, self.tree.parent(node)) {
            (LineEdit::Delete, _) => self.remove(node),
            (LineEdit::Cut, _) => {
                self.tree.children(node).to_vec().into_iter().for_each(|child| self.remove(child));
            }
            (LineEdit::Promote, _) => {
                if let Some(first) = self.tree.start_of_variation(node)
                    && let Some(parent) = self.tree.parent(first)
                {
                    self.tree.put_first(parent, first);
                }
            }
            (LineEdit::Substitute, Some(parent)) => {
                let before = self.tree.clone();
                let slip = before.children(parent)[0];
                let is_whole = copy_lines(&before, slip, &mut self.tree, node);
                self.tree.put_first(parent, node);
                // What no longer fits stays as a variation, so that nothing is lost.
                if is_whole {
                    let comment = &before.notes(slip).comment;
                    self.tree.notes_mut(node).add_comment(comment);
                    self.remove(slip);
                }
            }
            (LineEdit::Substitute, None) => {}
        }
        if !self.tree.contains(self.head()) {
            self.go_to(node);
        }
    }

    fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.tree.parent(node) {
            if self.past().any(|turn| turn.node == node) {
                self.go_to(parent);
            }
            self.tree.remove(node);
        }
    }
}

/// Plays all that follows `from` in one tree after `to` in another, with its notes, as far as it is
/// legal there. Returns whether all of it was.
fn copy_lines(source: &Tree, from: NodeId, target: &mut Tree, to: NodeId) -> bool {
    let mut waiting = vec![(from, to)];
    let mut is_whole = true;
    while let Some((from, to)) = waiting.pop() {
        for turn in source.children(from).iter().filter_map(|&child| source.turn_into(child)) {
            let before = *target.position(to);
            let (step, after) = match turn.step {
                Step::Move(played) if before.is_same_placement(turn.before) => {
                    (turn.step.clone(), before.after(played))
                }
                Step::Move(played) => match before.read_intent(&played.to_string()) {
                    Ok(Intent::Move(same)) => (Step::Move(same.clone()), before.after(&same)),
                    _ => {
                        is_whole = false;
                        continue;
                    }
                },
                Step::SetUp => (Step::SetUp, *turn.after),
                ending => (ending.clone(), before),
            };
            let copy = target.add(to, step, after);
            *target.notes_mut(copy) =
                Notes { review: String::new(), ..source.notes(turn.node).clone() };
            waiting.push((turn.node, copy));
        }
    }
    is_whole
}
