//! The list of games, from a file or from pasted text. It fills while it is shown.

mod entry;
mod explorer;
mod filter;
mod loading;
mod requests;

use bevy::prelude::*;
use encoding_rs::Encoding;
pub use entry::{Entry, folded, study_of_text};
pub use explorer::Explorer;
pub use filter::{Filter, Order, PlayerScore};
pub use loading::{LoadGames, Loaded, Source};
pub use requests::ListRequest;
use shashki_game::{Fingerprint, Game, NodeId, PersonId, Position, Rules};
use shashki_records::Overrides;
use shashki_words::{Phrase, say};

use crate::app::base::{Collection, Job, Misread, Phase, Waker};
use crate::app::play::saves::{Catalogue, SavedGame};
use crate::app::session::{OpenGame, SaveSlot};

pub(super) fn plugin(app: &mut App) {
    let requests =
        (requests::step_through, requests::handle_requests.run_if(on_message::<ListRequest>));
    let load = |mut list: ResMut<GameList>| list.receive();
    let load = load.run_if(|list: Res<GameList>| list.is_loading());
    app.init_resource::<GameList>()
        .init_resource::<Explorer>()
        .init_resource::<GameFault>()
        .add_message::<ListRequest>()
        .add_systems(Update, requests.chain().in_set(Phase::Decide))
        .add_systems(Update, (load, explorer::explore).chain().in_set(Phase::Show));
}

#[derive(Resource, Default)]
pub struct GameList {
    /// The file's name, or `None` while none is open.
    pub name: Option<Phrase>,
    pub entries: Vec<Entry>,
    /// The name of the variety that was taken for games that give none.
    pub guess: Option<Phrase>,
    /// The encoding that was taken. Plain ASCII has none.
    pub encoding: Option<&'static Encoding>,
    /// The same, if it was guessed.
    pub(super) guessed_encoding: Option<&'static Encoding>,
    pub opened: Option<Opened>,
    /// The index of the previewed entry, and its game unless that cannot be read.
    pub chosen: Option<(usize, Option<Game>)>,
    /// How the reading ended, once it has.
    pub outcome: Option<Loaded>,
    pub filter: Filter,
    /// The indices of the entries that match the filter, in its order.
    pub shown: Vec<usize>,
    pub score: Option<PlayerScore>,
    /// The index of the first entry shown that can be solved as a puzzle.
    pub first_exercise: Option<usize>,
    hash: Option<blake3::Hash>,
    /// No file holds these games, so one that is opened is saved.
    pub(super) is_transient: bool,
    /// How it was read, if it can be read again.
    reading: Option<LoadGames>,
    job: Option<Job<loading::Batch, Loaded>>,
}

/// The game that was last opened from a list, or written to its file.
#[derive(Clone)]
pub struct Opened {
    pub(super) slot: SaveSlot,
    /// Its index in the list, or `None` if the source was a single position.
    pub index: Option<usize>,
    /// The revision of the game that matches the file, or `None` if it was opened with extra notes.
    pub revision: Option<u64>,
    pub source: Option<Fingerprint>,
}

/// The fault in the game that was last opened from a text, until the player has dismissed it.
#[derive(Resource, Default)]
pub struct GameFault(Option<(SaveSlot, Misread)>);

impl GameFault {
    pub(super) fn new(game: &OpenGame, fault: Option<Misread>) -> Self {
        Self(fault.map(|fault| (game.slot().clone(), fault)))
    }

    pub fn of(&self, game: &OpenGame) -> Option<&Misread> {
        self.0.as_ref().filter(|(slot, _)| slot == game.slot()).map(|(_, fault)| fault)
    }
}

/// The person who opens a game, and the saves in which their notes on it would be.
#[derive(Clone, Copy)]
pub(super) struct Annotator<'a> {
    pub person: PersonId,
    pub catalogue: &'a Catalogue,
}

impl Opened {
    pub fn new(game: &OpenGame, index: Option<usize>) -> Self {
        let revision = Some(game.revision());
        Self { slot: game.slot().clone(), index, revision, source: game.game().source }
    }

    pub(super) fn is_of(&self, game: &OpenGame) -> bool {
        self.slot == *game.slot()
    }

    /// Adjusts the index for a deleted entry. Returns `None` if this game was the one deleted.
    pub(super) fn without(self, deleted: usize) -> Option<Self> {
        let own = self.index.filter(|&own| own != deleted)?;
        Some(Self { index: Some(own - usize::from(own > deleted)), ..self })
    }
}

impl GameList {
    pub(super) fn load(name: Phrase, work: LoadGames, waker: &Waker) -> Self {
        let is_transient = !matches!(work.source, Source::File(_) | Source::Contents(..));
        let reading = (!matches!(work.source, Source::StandardInput)).then(|| work.clone());
        let job = Job::spawn(waker, async move |stop, report| Some(work.run(stop, report).await));
        Self { name: Some(name), is_transient, reading, job: Some(job), ..default() }
    }

    /// The same source, read in another way.
    pub(super) fn reloaded(&self, overrides: Overrides, waker: &Waker) -> Option<Self> {
        Some(Self::load(
            self.name.clone()?,
            LoadGames { overrides, ..self.reading.clone()? },
            waker,
        ))
    }

    /// What the player has chosen for this source, if it can be read again.
    pub fn overrides(&self) -> Option<Overrides> {
        self.reading.as_ref().map(|reading| reading.overrides)
    }

    /// Whether the source is bytes, and so has an encoding to choose.
    pub fn is_file(&self) -> bool {
        !self.is_transient && self.reading.is_some()
    }

    /// The file that the list is of, if its games can be changed.
    pub fn collection(&self) -> Option<Collection> {
        let LoadGames { source, overrides, .. } = self.reading.as_ref()?;
        let (path, contents) = match source {
            Source::File(path) => (path.clone(), None),
            Source::Contents(name, bytes) => (name.clone(), Some(bytes.clone())),
            _ => return None,
        };
        Some(Collection { path, contents, overrides: *overrides, hash: Some(self.hash?) })
    }

    /// How this game was opened from the list, if it was.
    pub fn origin_of(&self, game: &OpenGame) -> Option<&Opened> {
        self.opened.as_ref().filter(|opened| opened.is_of(game))
    }

    /// Whether the game is from this source, and the source can be read again.
    pub fn can_reread(&self, game: &OpenGame) -> bool {
        self.reading.is_some() && self.origin_of(game).is_some()
    }

    /// The index of the entry that is shown `by` rows below this game.
    pub fn neighbour(&self, game: &OpenGame, by: isize) -> Option<usize> {
        let own = self.origin_of(game)?.index?;
        let row = self.shown.iter().position(|&index| index == own)?;
        self.shown.get(row.checked_add_signed(by)?).copied()
    }

    /// The indices of the entries shown that can be solved as puzzles.
    pub fn exercises(&self) -> impl Iterator<Item = usize> {
        self.shown.iter().copied().filter(|&index| self.entries[index].is_exercise)
    }

    /// What is wrong with the entry, if anything is.
    pub(super) fn fault_in(&self, index: usize) -> Option<Misread> {
        Some(self.correctable(*self.entries.get(index)?.fault.clone()?))
    }

    /// Adds the source's text to the fault, if it was pasted.
    pub(super) fn correctable(&self, fault: Misread) -> Misread {
        let pasted = match self.reading.as_ref().map(|reading| &reading.source) {
            Some(Source::Text(text)) if text.len() <= Misread::MAX_PASTED_BYTES => {
                Some(text.as_str().into())
            }
            _ => None,
        };
        Misread { pasted, ..fault }
    }

    /// Says which encoding was guessed, if one was.
    pub fn encoding_remark(&self) -> Option<Phrase> {
        self.guessed_encoding.map(|guess| say!("encoding-guessed", name = guess.name().to_owned()))
    }

    pub fn is_loading(&self) -> bool {
        self.job.is_some()
    }

    /// The position shown beside the list. For a chosen game that is its start if it was set up,
    /// and otherwise its end. With none chosen, it is the sought position or the usual start.
    pub fn board(&self) -> Option<Position> {
        match &self.chosen {
            Some((_, Some(game))) if *game.start() != game.start().rules().start() => {
                Some(*game.start())
            }
            Some((_, Some(game))) => Some(*game.tree.position(game.end())),
            _ => self
                .filter
                .position
                .or_else(|| self.entries.iter().find_map(|entry| entry.rules).map(Rules::start)),
        }
    }

    /// Opens a game or a position of this source as a study, with any notes the person has saved on
    /// it.
    pub(super) fn study(
        &mut self,
        mut game: Game,
        index: Option<usize>,
        annotator: Annotator,
    ) -> OpenGame {
        let source = shashki_records::fingerprint(&game);
        game.source = Some(source);
        let earlier =
            annotator.catalogue.study_of(source, annotator.person).and_then(SavedGame::open);
        let open = match earlier {
            Some(study) => study.shown_at(NodeId::START),
            // Text with a fault is likely to be corrected, and should not leave a study each time.
            None if self.is_transient && index.and_then(|index| self.fault_in(index)).is_none() => {
                OpenGame::entered(game)
            }
            None => OpenGame::new(game),
        };
        let revision =
            (shashki_records::fingerprint(open.game()) == source).then(|| open.revision());
        self.opened = Some(Opened { revision, ..Opened::new(&open, index) });
        open
    }

    /// Whether the game that was last opened has notes that its source lacks.
    pub(super) fn has_opened_notes(&self) -> bool {
        self.opened.as_ref().is_some_and(|opened| opened.revision.is_none())
    }

    /// Opens an entry at the sought position. The error says why the entry cannot be read.
    pub(super) fn open(
        &mut self,
        index: usize,
        annotator: Annotator,
    ) -> Result<OpenGame, Option<Misread>> {
        let entry = self.entries.get(index).ok_or(None)?;
        let game = entry.game().ok_or_else(|| self.fault_in(index))?;
        let mut game = self.study(game, Some(index), annotator);
        if let Some(node) = self.filter.position.and_then(|sought| game.game().tree.find(&sought)) {
            game = game.shown_at(node);
        } else if self.fault_in(index).is_some() {
            let end = game.game().last_node();
            game = game.shown_at(end);
        }
        self.choose(index);
        Ok(game)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = self.entries.get(index).map(|entry| (index, entry.game()));
    }

    /// Adds what the job has read since the last call.
    pub(super) fn receive(&mut self) {
        let Some(job) = &self.job else { return };
        // The outcome is looked at first, so that no batch can arrive after it.
        let has_ended = job.has_ended();
        self.outcome = job.output().filter(|_| has_ended).cloned();
        let known = self.entries.len();
        for batch in job.take_reports() {
            self.entries.extend(batch.entries);
            self.guess = batch.guess.or(self.guess.take());
            self.encoding = batch.encoding.or(self.encoding);
            self.guessed_encoding = batch.guessed_encoding.or(self.guessed_encoding);
            self.hash = batch.hash.or(self.hash);
        }
        if has_ended {
            self.job = None;
        }
        if self.entries.len() > known {
            self.show_from(known);
        }
    }

    pub fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.shown.clear();
        self.show_from(0);
    }

    /// Adds the matching entries, from this index on.
    fn show_from(&mut self, first: usize) {
        let Self { entries, filter, shown, .. } = self;
        shown.extend(filter.matching(entries, first));
        shown.sort_by(|&one, &other| filter.compare(&entries[one], &entries[other]));
        self.score = filter.score(shown.iter().map(|&index| &entries[index]));
        self.first_exercise = shown.iter().copied().find(|&index| entries[index].is_exercise);
    }
}
