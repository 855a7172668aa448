//! One saved game as the window knows it: enough to list it, count it and open it.

use std::sync::Arc;

use arrayvec::ArrayVec;
use jiff::Timestamp;
use shashki_game::{Fingerprint, Game, NodeId, Participant, PersonId, Position, Role};
use shashki_records::{Deletion, GameIndex, Library, SaveFile};
use shashki_rules::board::{BySide, Outcome};
use shashki_words::Phrase;

use crate::app::session::{OpenGame, SaveSlot};

pub struct SavedGame {
    pub slot: SaveSlot,
    /// `None` until it has been written.
    pub key: Option<String>,
    pub written: Timestamp,
    pub deletion: Option<Deletion>,
    /// The error says why the file cannot be opened.
    pub summary: Result<Summary, Phrase>,
    /// The current game, kept until its file is up to date, so that a failed write loses nothing.
    pub(super) unwritten: Option<Arc<Game>>,
    pub(super) has_failed: bool,
    /// When this window last changed it, by the catalogue's count of changes.
    pub(super) changed: u64,
}

pub struct Summary {
    pub role: Role,
    pub participants: BySide<Participant>,
    pub owners: ArrayVec<PersonId, 3>,
    pub last_position: Position,
    pub plies: usize,
    pub result: Option<Outcome>,
    pub counted_result: Option<Outcome>,
    pub is_in_progress: bool,
    /// Older releases stored a game before anything was entered in it.
    pub is_empty: bool,
    /// The occasion, or else the start of the first comment.
    pub remark: String,
    pub source: Option<Fingerprint>,
    pub index: GameIndex,
}

impl Summary {
    pub(super) fn of(game: &Game) -> Self {
        const MAX_REMARK_CHARS: usize = 80;
        let comment = &game.tree.notes(NodeId::START).comment;
        let occasion = game.tags.known("Event").or(game.tags.known("Site"));
        let is_bare = game.tree.size() == 1 && comment.is_empty() && game.result().is_none();
        let is_empty = is_bare
            && match game.role {
                Role::Contest(_) => true,
                Role::Study => {
                    *game.start() == game.start().rules().start()
                        && game.tags.iter().all(|(name, _)| name == "Result")
                }
                Role::Friend(_) | Role::Practice(_) | Role::Exercise => false,
            };
        let is_searched = game.kind().features().review && !game.is_study();
        Self {
            role: game.role.clone(),
            participants: BySide::from_fn(|side| game.participant(side)),
            owners: game.owners().collect(),
            last_position: *game.tree.position(game.end()),
            plies: game.tree.plies(game.end()),
            result: game.result(),
            counted_result: game.counted_result(),
            is_in_progress: game.is_in_progress(),
            is_empty,
            remark: occasion.unwrap_or(comment).chars().take(MAX_REMARK_CHARS).collect(),
            source: game.source,
            index: if is_searched { GameIndex::of(&game.tree) } else { GameIndex::default() },
        }
    }

    pub(super) fn is_of_series(&self, series: &str) -> bool {
        self.role.remote().is_some_and(|remote| remote.series == series)
    }

    pub fn is_open_to(&self, person: PersonId) -> bool {
        self.owners.is_empty() || self.owners.contains(&person)
    }
}

impl SavedGame {
    pub(super) fn read(library: &Library, key: String) -> Self {
        let slot = SaveSlot::default();
        let summary = library.open(&key).map(|(file, game)| {
            slot.set_file(file);
            let mut summary = Summary::of(&game);
            summary.is_in_progress &= game
                .remote()
                .is_none_or(|remote| shashki_online::can_resume(&*library.0, &remote.series));
            summary
        });
        Self {
            slot,
            written: library.0.written(&key).unwrap_or_default(),
            deletion: Deletion::of_key(&key).map(|(deletion, _)| deletion),
            key: Some(key),
            summary,
            unwritten: None,
            has_failed: false,
            changed: 0,
        }
    }

    pub fn game(&self) -> Option<Game> {
        match &self.unwritten {
            Some(game) => Some(Game::clone(game)),
            None => self.slot.file().as_ref().map(SaveFile::game)?.ok(),
        }
    }

    /// Whether it is an unfinished game with a friend whose key is not here. It was begun on another
    /// machine, or the friend has been removed.
    pub fn is_stranded(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| {
            summary.role.remote().is_some() && summary.result.is_none() && !summary.is_in_progress
        })
    }

    /// Opens it on the table even if it is over, which is where a friend can be offered a rematch.
    pub fn resume(&self) -> Option<OpenGame> {
        Some(OpenGame::resumed(self.slot.clone(), self.game()?))
    }

    pub fn open(&self) -> Option<OpenGame> {
        let game = self.game()?;
        let slot = self.slot.clone();
        Some(if self.is_stranded() {
            OpenGame::new(game.into_study())
        } else if game.is_finished() && !self.summary.as_ref().ok()?.is_in_progress {
            OpenGame::reopened(slot, game)
        } else {
            OpenGame::resumed(slot, game)
        })
    }
}
