//! The ideas that can be seen in a combination's moves.

use shashki_rules::checkers::{Move, Position};
use shashki_words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The first move offers nothing.
    QuietMove,
    /// The first move offers a piece.
    Sacrifice,
    /// A king is stopped by a piece that it has jumped, and is then taken.
    TurkishStrike,
    CrowningInCapture,
    /// The loser has pieces, and no move.
    Block,
    /// The winner gets a king.
    Breakthrough,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::QuietMove,
        Self::Sacrifice,
        Self::TurkishStrike,
        Self::CrowningInCapture,
        Self::Block,
        Self::Breakthrough,
    ];

    /// The themes of a line of legal moves, for the side that begins it.
    pub fn all_in(start: &Position, line: &[Move]) -> Vec<Self> {
        let mut positions = vec![*start];
        for played in line {
            positions.push(positions[positions.len() - 1].after(played));
        }
        let end = positions[line.len()];
        let own = || line.iter().step_by(2);
        let is_stopped = |index: usize| {
            let king = line[index].to();
            let next = line.get(index + 1);
            // With its victims off the board, it could have gone on.
            !line[index].captures().is_empty()
                && positions[index + 1]
                    .passed()
                    .moves()
                    .iter()
                    .any(|more| more.from() == king && !more.captures().is_empty())
                && next.is_some_and(|reply| reply.captures().contains(&king))
        };
        let offers = positions.get(1).is_some_and(Position::must_capture);
        let is_present = |theme: &Self| match theme {
            Self::QuietMove => !offers,
            Self::Sacrifice => offers,
            Self::TurkishStrike => (1..line.len()).step_by(2).any(is_stopped),
            Self::CrowningInCapture => own()
                .any(|played| played.crowned_at().is_some_and(|at| at < played.captures().len())),
            Self::Block => end.moves().is_empty() && end.count(end.turn()) > 0,
            Self::Breakthrough => own().any(|played| played.crowned_at().is_some()),
        };
        Self::ALL.into_iter().filter(is_present).collect()
    }

    /// The theme's name, as the file of puzzles spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::QuietMove => "quiet-move",
            Self::Sacrifice => "sacrifice",
            Self::TurkishStrike => "turkish-strike",
            Self::CrowningInCapture => "crowning-in-capture",
            Self::Block => "block",
            Self::Breakthrough => "breakthrough",
        }
    }

    pub fn title(self) -> Phrase {
        say!("theme", theme = self.name().to_owned())
    }
}
