//! The positions that are picked for a hand-out. Each has a file, so two windows can both pick.

use std::io;

use jiff::Timestamp;
use shashki_game::Game;

use super::games::Library;
use crate::save::saved_text;

/// A position, as a game with the moves that followed it.
#[derive(Clone, Debug)]
pub struct Pick {
    pub key: String,
    pub game: Game,
}

impl Pick {
    /// The keys sort in the order of picking.
    pub fn new(game: Game) -> Self {
        let now = Timestamp::now().as_millisecond();
        Self {
            key: format!("{}/{now:015}-{:08x}.pdn", Library::PICKS, rand::random::<u32>()),
            game,
        }
    }
}

impl Library {
    pub const PICKS: &str = "handout";

    pub fn pick_keys(&self) -> Vec<String> {
        let mut keys = self.keys_in(Self::PICKS);
        keys.sort();
        keys
    }

    /// One that cannot be read is left where it is.
    pub fn picks(&self) -> Vec<Pick> {
        let open = |key: String| Some(Pick { game: self.open(&key).ok()?.1, key });
        self.pick_keys().into_iter().filter_map(open).collect()
    }

    pub fn add_pick(&self, pick: &Pick) -> io::Result<()> {
        self.0.write(&pick.key, saved_text(&pick.game).as_bytes())
    }
}
