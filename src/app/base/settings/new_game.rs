//! The choices on the new-game screen, and the game that they make.

use bevy::prelude::default;
use serde::{Deserialize, Serialize};
use shashki_game::{Clock, Game, Level, Player, Position, TimeControl};
use shashki_rules::board::{BySide, Side};
use shashki_rules::checkers::Variety;
use shashki_rules::{chapaev, corners};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub by_lot: bool,
    pub clock: Option<TimeControl>,
    pub touch_move: bool,
    pub computer: BySide<bool>,
    pub level: BySide<Level>,
    pub variety: Variety,
    /// How many men each side starts short, in checkers.
    pub odds: BySide<u8>,
    pub corners: corners::Rules,
    pub chapaev: chapaev::Rules,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            by_lot: false,
            clock: None,
            touch_move: false,
            computer: BySide { white: false, black: true },
            level: default(),
            variety: default(),
            odds: default(),
            corners: default(),
            // Where the winner opens, a good player's opponent may never touch a disc.
            chapaev: chapaev::Rules { opener: chapaev::Opener::Loser, fair: true, ..default() },
        }
    }
}

impl NewGame {
    pub fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| {
            if self.computer[side] { Player::Computer(self.level[side]) } else { Player::Person }
        })
    }

    pub fn game(&self, start: Position) -> Game {
        let mut game = Game::new(start, self.players(), rand::random());
        if start.kind().features().clock {
            game.clock = self.clock.map(Clock::from);
            game.touch_move = self.touch_move;
        }
        game
    }

    /// The level that was last chosen to play against.
    pub fn opponent(&self) -> Level {
        self.level[self.opponents_side()]
    }

    fn opponents_side(&self) -> Side {
        if self.computer.white && !self.computer.black { Side::White } else { Side::Black }
    }

    /// The level that one person plays against, or `None` unless just one side is a computer.
    pub fn chosen_level(&self) -> Option<Level> {
        (self.computer.white != self.computer.black).then(|| self.opponent())
    }

    /// Makes the opponent a computer of this level, or with `None` another person. The player keeps
    /// their colour.
    pub fn choose_opponent(&mut self, level: Option<Level>) {
        let side = self.opponents_side();
        self.computer = BySide::from_fn(|other| level.is_some() && other == side);
        self.level[side] = level.unwrap_or(self.level[side]);
    }

    /// The plain game, for a person who moves first against this level.
    pub fn easy(level: Level) -> Self {
        Self { level: BySide::from_fn(|_| level), ..default() }
    }
}
