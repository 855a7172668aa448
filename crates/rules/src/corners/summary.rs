//! The rules in a few sentences, for a player.

use shashki_words::{Phrase, say};

use super::{Jumps, Rules};

impl Rules {
    /// The goal, the step, the jump and the limit, a sentence or two for each.
    pub fn summary(self) -> Vec<Phrase> {
        let goal =
            if self.is_halma() { say!("halma-rule-goal") } else { say!("corners-rule-goal") };
        let diagonals = u8::from(self.normalised().diagonals);
        let jump = match self.jumps {
            Jumps::Symmetric => say!("corners-rule-symmetric"),
            Jumps::Short => say!("corners-rule-short"),
        };
        let limit = match (self.normalised().limit.moves(), self.last_move()) {
            (Some(limit), Some(last)) => {
                say!("corners-rule-limit", limit = limit, last = last, spare = self.may_stay_home())
            }
            (None, Some(last)) => say!("halma-rule-limit", last = last),
            (_, None) => say!("corners-rule-no-limit"),
        };
        vec![goal, say!("corners-rule-step", diagonals = diagonals), jump, limit]
    }
}
