//! What an invitation proposes, and who proposes it.

use serde::{Deserialize, Serialize};
use shashki_game::{Clock, Game, Position, TimeControl};
use shashki_records::Reader;
use shashki_rules::board::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenTerms", into = "WrittenTerms")]
pub struct Terms {
    pub start: Position,
    /// The side of the player who invites. With `None`, a coin toss decides in a first game, and
    /// the colours are swapped in a later one.
    pub host_side: Option<Side>,
    pub clock: Option<TimeControl>,
    pub touch_move: bool,
    /// Hints and analysis are on if the guest agrees to them too.
    pub offers_hints: bool,
}

impl Terms {
    /// Terms with a coin toss for colours, and with no clock, touch-move or hints.
    pub fn new(start: Position) -> Self {
        Self { start, host_side: None, clock: None, touch_move: false, offers_hints: false }
    }

    pub fn first_game(&self) -> Game {
        let mut game = Game::new(self.start, BySide::default(), 0);
        if game.kind().features().clock {
            game.clock = self.clock.map(Clock::from);
            game.touch_move = self.touch_move;
        }
        game
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenTerms {
    /// The position as PDN, which names the game and its options too.
    start: String,
    host_is_white: Option<bool>,
    clock: Option<TimeControl>,
    touch_move: bool,
    offers_hints: bool,
}

impl From<Terms> for WrittenTerms {
    fn from(terms: Terms) -> Self {
        let Terms { start, host_side, clock, touch_move, offers_hints } = terms;
        let host_is_white = host_side.map(|side| side == Side::White);
        Self {
            start: shashki_records::write_position(&start),
            host_is_white,
            clock,
            touch_move,
            offers_hints,
        }
    }
}

impl TryFrom<WrittenTerms> for Terms {
    type Error = &'static str;

    fn try_from(written: WrittenTerms) -> Result<Self, Self::Error> {
        let WrittenTerms { start, host_is_white, clock, touch_move, offers_hints } = written;
        let record = Reader::new(start.as_bytes(), None).next().and_then(Result::ok);
        let game = record.filter(|record| record.fault.is_none()).and_then(|record| record.game);
        let start = *game.ok_or("not the start of a game")?.start();
        let host_side = host_is_white.map(|white| if white { Side::White } else { Side::Black });
        Ok(Self { start, host_side, clock, touch_move, offers_hints })
    }
}

/// A player's name: one short line, with no control characters or marks of text direction.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub(crate) const MAX_LETTERS: usize = 40;

    /// `None` if the player gave no name.
    pub fn text(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let sets_direction = |letter| {
            matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}')
                || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let letters =
            line.chars().filter(|&letter| !letter.is_control() && !sets_direction(letter));
        Self(letters.take(Self::MAX_LETTERS).collect::<String>().trim().to_owned())
    }
}
