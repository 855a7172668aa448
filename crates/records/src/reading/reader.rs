//! The games of a file, one at a time, each under the right rules.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;
use shashki_game::{Game, Rules, Tags};
use shashki_words::say;

use super::guess::Guess;
use super::pdn::{TextKind, replay};
use super::raw::{GameText, RawGame};
use super::splitter::GameSplitter;
use crate::error::{FileError, GameError};
use crate::header;
use crate::limits::{
    MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAME_TOKENS, MAX_PLIES, MAX_VARIATION_DEPTH,
};

/// The variety is guessed from at most this many games, from the first that names none.
const SAMPLE_GAMES: usize = 1_000;
/// Those games may take at most this much memory.
const SAMPLE_BYTES: usize = 2 << 20;

/// One game of a file.
pub struct Record {
    pub source: GameText,
    /// The tags as the file has them.
    pub tags: Tags,
    /// The game as far as it is legal. `None` if not even its start could be read.
    pub game: Option<Game>,
    pub fault: Option<GameError>,
}

/// The player's choices for a whole file, which take the place of what the file says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrides {
    pub rules: Option<Rules>,
    pub encoding: Option<&'static Encoding>,
}

pub struct Reader<R> {
    splitter: GameSplitter<R>,
    /// The games that were read ahead, and whatever stopped that.
    queue: VecDeque<Result<RawGame, FileError>>,
    is_finished: bool,
    forced_rules: Option<Rules>,
    guess: Option<Guess>,
}

impl Reader<File> {
    pub fn open(path: &Path, overrides: Overrides) -> Result<Self, FileError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        Ok(Self::with_overrides(file, overrides))
    }
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, forced_rules: Option<Rules>) -> Self {
        Self::with_overrides(input, Overrides { rules: forced_rules, encoding: None })
    }

    pub fn with_overrides(input: R, overrides: Overrides) -> Self {
        Self {
            splitter: GameSplitter::new(input, overrides.encoding),
            queue: VecDeque::new(),
            is_finished: false,
            forced_rules: overrides.rules,
            guess: None,
        }
    }

    /// The encoding that was taken, once the text has had a letter beyond ASCII.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.splitter.encoding()
    }

    /// The encoding that was taken, if it was neither given nor certain.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        self.splitter.guessed_encoding()
    }

    /// The variety that was taken for the games that name none, once one has been met.
    pub fn guess(&self) -> Option<Guess> {
        self.guess
    }

    /// Queues the next game or error, and returns whether there was one.
    fn read_ahead(&mut self) -> bool {
        if self.is_finished {
            return false;
        }
        let next = self.splitter.next().transpose();
        self.is_finished = !matches!(next, Some(Ok(_)));
        let Some(next) = next else { return false };
        self.queue.push_back(next);
        true
    }

    fn guess_variety(&mut self, first: &RawGame) -> Guess {
        let mut bytes = 0;
        while self.queue.len() + 1 < SAMPLE_GAMES && bytes < SAMPLE_BYTES && self.read_ahead() {
            if let Some(Ok(raw)) = self.queue.back() {
                bytes += raw.memory_size();
            }
        }
        let is_unnamed = |raw: &&RawGame| {
            raw.start_fault.is_none() && header::rules_named(&raw.tags) == Ok(None)
        };
        let others = self.queue.iter().flatten().filter(is_unnamed);
        Guess::among(&[first].into_iter().chain(others).collect::<Vec<_>>())
    }

    fn record(&mut self, raw: RawGame) -> Record {
        let replayed =
            self.rules_for(&raw).and_then(|rules| replay(&raw, rules, TextKind::AnyFile));
        let (game, fault) =
            replayed.map_or_else(|fault| (None, Some(fault)), |(game, fault)| (Some(game), fault));
        let fault = fault.or(raw.head_fault);
        let mut source = raw.source;
        let mut tags = raw.tags;
        // The players may come from a title.
        for name in ["White", "Black"] {
            if let Some(player) = game.as_ref().and_then(|game| game.tags.get(name)) {
                tags.set(name, player);
            }
        }
        if raw.is_too_large {
            source.text.clear();
        }
        Record { source, tags, game, fault }
    }

    fn rules_for(&mut self, raw: &RawGame) -> Result<Rules, GameError> {
        if raw.is_too_large {
            let cause = say!(
                "pdn-too-large",
                megabytes = MAX_GAME_BYTES >> 20,
                words = MAX_GAME_TOKENS,
                plies = MAX_PLIES,
                depth = MAX_VARIATION_DEPTH
            );
            return Err(raw.fault_in_tag("", cause));
        }
        if let Some(fault) = &raw.start_fault {
            return Err(fault.clone());
        }
        if header::is_newer_save(&raw.tags) {
            return Err(raw.fault_in_tag(header::SAVE_FORMAT_TAG, say!("pdn-newer")));
        }
        let named = match self.forced_rules {
            Some(rules) => header::with_options(rules, &raw.tags).map(Some),
            None => header::rules_named(&raw.tags),
        };
        let named = named.map_err(|cause| raw.fault_in_tag("GameType", cause))?;
        Ok(named.unwrap_or_else(|| {
            let guess = self.guess.unwrap_or_else(|| self.guess_variety(raw));
            Rules::Checkers(self.guess.insert(guess).variety)
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queue.is_empty() {
            self.read_ahead();
        }
        Some(self.queue.pop_front()?.map(|raw| self.record(raw)))
    }
}

/// Whether the text has moves, a result or several games, so that it takes a [`Reader`].
pub fn is_more_than_a_position(text: &str) -> bool {
    let mut games = GameSplitter::new(text.as_bytes(), None);
    let mut next = || games.next().ok().flatten();
    next()
        .is_some_and(|first| first.has_moves || first.end.is_some() || first.tags.iter().len() > 1)
        || next().is_some()
}
