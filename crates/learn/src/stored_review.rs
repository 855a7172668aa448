//! A review as notes in the game's tree, so that it is saved with the game and cannot outlive the
//! line that it is about.
//!
//! A note is White's chances, and at a marked move the mark, and then the better line's score and
//! moves, and after a slash those of the line that punishes the move:
//! `0.214 ?? 35 c3-d4 f6-e5 / -210 c3-b4 a5:c3`.

use std::iter::once;

use shashki_game::{Intent, NodeId, Position, Tree};

use crate::line::ScoredLine;
use crate::review::{Finding, Judgement, Review};

impl Review {
    pub fn store_in(&self, tree: &mut Tree) {
        for &(node, chances) in &self.chances {
            let mut words = vec![format!("{chances:.3}")];
            if let Some(Finding { judgement, better, punishment, .. }) = self.finding_at(node) {
                words.push(judgement.mark().to_owned());
                words.extend(better.iter().flat_map(words_of));
                words.extend(
                    punishment.iter().flat_map(|line| once("/".to_owned()).chain(words_of(line))),
                );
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
                let before = *tree.turn_into(node)?.before;
                let rest = words.collect::<Vec<_>>();
                let mut lines = rest.split(|word| *word == "/");
                let mut line = || read_line(before, lines.next()?);
                review.findings.push(Finding {
                    node,
                    judgement,
                    better: line(),
                    punishment: line(),
                });
            }
        }
        Some(review)
    }
}

/// A line's score, and then its moves.
fn words_of(line: &ScoredLine) -> impl Iterator<Item = String> {
    once(line.score.to_string()).chain(line.moves.iter().map(ToString::to_string))
}

fn read_line(mut position: Position, words: &[&str]) -> Option<ScoredLine> {
    let mut line = ScoredLine { score: words.first()?.parse().ok()?, moves: Vec::new() };
    for word in &words[1..] {
        let Ok(Intent::Move(played)) = position.read_intent(word) else { return None };
        position = position.after(&played);
        line.moves.push(played);
    }
    (!line.moves.is_empty()).then_some(line)
}
