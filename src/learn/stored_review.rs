//! A review as notes in the game's tree, so that it is saved with the game and cannot outlive the
//! line that it is about.
//!
//! A note is White's chances, and at a marked move the mark, and then the better line's score and
//! moves: `0.214 ?? 35 c3-d4 f6-e5`.

use std::iter::once;

use super::{Finding, Judgement, Line, Review};
use crate::game::{Intent, NodeId, Position, Tree};

/// No more of a better line is kept than the window can show.
const LINE_PLIES: usize = 8;

impl Review {
    pub fn store_in(&self, tree: &mut Tree) {
        for &(node, chances) in &self.chances {
            let mut words = vec![format!("{chances:.3}")];
            if let Some(Finding { judgement, better, .. }) = self.finding_at(node) {
                words.push(judgement.mark().to_owned());
                words.extend(better.iter().flat_map(Line::words).take(1 + LINE_PLIES));
            }
            tree.notes_mut(node).review = words.join(" ");
        }
    }

    /// `None` unless every position of the main line has been reviewed.
    pub fn stored_in(tree: &Tree) -> Option<Self> {
        let moves = tree.future(NodeId::START).filter(|turn| turn.step.ending().is_none());
        let mut review = Self::default();
        for node in once(NodeId::START).chain(moves.map(|turn| turn.node)) {
            let mut words = tree.notes(node).review.split_whitespace();
            let chances = words.next()?.parse().ok().filter(|share| (0.0..=1.0).contains(share))?;
            review.chances.push((node, chances));
            if let Some(mark) = words.next() {
                let judgement = Judgement::ALL.into_iter().find(|known| known.mark() == mark)?;
                let better = Line::from_words(*tree.turn_into(node)?.before, words);
                review.findings.push(Finding { node, judgement, better });
            }
        }
        Some(review)
    }
}

impl Line {
    /// Its score, and then its moves.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        once(self.score.to_string()).chain(self.moves.iter().map(ToString::to_string))
    }

    pub(crate) fn from_words<'a>(
        mut position: Position,
        mut words: impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let mut line = Self { score: words.next()?.parse().ok()?, moves: Vec::new() };
        for word in words {
            let Ok(Intent::Move(played)) = position.read_intent(word) else { return None };
            position = position.after(&played);
            line.moves.push(played);
        }
        (!line.moves.is_empty()).then_some(line)
    }
}
