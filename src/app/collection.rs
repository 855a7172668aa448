//! A list of games, from a file or from the saves. It fills from a thread of its own.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::saves::is_blank;
use super::session::{Keeping, Session};
use crate::board::{BySide, Outcome, Side};
use crate::checkers::Variety;
use crate::game::{Game, Kind, Level, Mode, NodeId, Player, Rules, Tags};
use crate::record::{Library, Reader, Record, Stored};
use crate::words::Phrase;

/// The list grows this often, and a smaller file arrives whole.
const BATCH: Duration = Duration::from_millis(250);

pub struct Entry {
    pub number: usize,
    pub names: BySide<String>,
    pub event: String,
    pub date: String,
    pub rules: Option<Rules>,
    pub plies: usize,
    pub result: Option<Outcome>,
    /// Only a game that was played here has them.
    pub players: Option<BySide<Player>>,
    pub fault: Option<Phrase>,
    origin: Origin,
    /// The names, the event and the date, as a search sees them.
    words: String,
}

enum Origin {
    Text(Box<str>),
    Saved(PathBuf),
}

impl Entry {
    fn new(number: usize, tags: &Tags, game: Option<&Game>, origin: Origin) -> Self {
        let tag = |name| tags.get(name).unwrap_or_default().trim().to_owned();
        Self {
            number,
            words: folded(&["White", "Black", "Event", "Site", "Date"].map(tag).join(" ")),
            names: BySide { white: tag("White"), black: tag("Black") },
            event: tag("Event"),
            date: tag("Date"),
            rules: game.map(|game| game.start().rules()),
            plies: game.map_or(0, |game| game.tree.plies(game.last_node())),
            result: game.and_then(Game::result),
            players: game.filter(|game| game.mode == Mode::Play).map(|game| game.players),
            fault: None,
            origin,
        }
    }

    fn read(Record { source, tags, game, fault }: Record) -> Self {
        let entry =
            Self::new(source.number, &tags, game.as_ref(), Origin::Text(source.text.into()));
        Self { fault: fault.map(|fault| fault.phrase()), ..entry }
    }

    /// `None` for a game in which nothing was played.
    fn saved(number: usize, path: PathBuf) -> Option<Self> {
        Some(match Stored::open(&path) {
            Ok((_, game)) if is_blank(&game) => return None,
            Ok((_, game)) => Self::new(number, &game.tags, Some(&game), Origin::Saved(path)),
            Err(fault) => Self {
                fault: Some(fault),
                ..Self::new(number, &default(), None, Origin::Saved(path))
            },
        })
    }

    pub fn kind(&self) -> Option<Kind> {
        self.rules.map(Rules::kind)
    }

    /// A saved game that is not over goes on. Any other is opened at its start, for study.
    pub fn open(&self) -> Result<Session, Option<Phrase>> {
        let mut game = match &self.origin {
            Origin::Saved(path) => match Stored::open(path)? {
                (_, game) if game.mode == Mode::Play && game.result().is_some() => game,
                (stored, game) => return Ok(Session::new(game, Keeping::Always(Some(stored)))),
            },
            Origin::Text(text) => {
                let mut games = Reader::new(text.as_bytes(), self.rules).flatten();
                games.find_map(|record| record.game).ok_or_else(|| self.fault.clone())?
            }
        };
        game.go_to(NodeId::START);
        Ok(Session::new(game.into_study(), Keeping::OnceChanged))
    }
}

fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

/// What the reading thread has found since it last reported.
#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    guess: Option<Variety>,
    refusal: Option<Phrase>,
    is_last: bool,
}

#[derive(Resource, Default)]
pub struct Collection {
    /// The file's name, or `None` for the saves.
    pub name: Option<Phrase>,
    pub entries: Vec<Entry>,
    /// The variety that was taken for games that name none.
    pub guess: Option<Variety>,
    /// Why the file was not read to its end.
    pub refusal: Option<Phrase>,
    /// The entries that fit the filter, of the first `sifted`.
    pub shown: Vec<usize>,
    sifted: usize,
    filter: (String, Option<Kind>),
    /// Dropping it ends the thread.
    batches: Option<Mutex<Receiver<Batch>>>,
}

impl Collection {
    pub fn of_file<R: Read>(
        name: Phrase,
        open: impl FnOnce() -> Result<Reader<R>, Phrase> + Send + 'static,
        bell: impl Fn() + Send + 'static,
    ) -> Self {
        Self::filled(Some(name), bell, move |post| {
            let mut reader = open()?;
            while let Some(record) = reader.next() {
                post.batch.guess = reader.guess();
                if !post.add(Entry::read(record.map_err(|why| why.phrase())?)) {
                    break;
                }
            }
            Ok(())
        })
    }

    pub fn of_saves(library: Option<Library>, bell: impl Fn() + Send + 'static) -> Self {
        Self::filled(None, bell, move |post| {
            let files = (1..).zip(library.iter().flat_map(Library::files));
            files
                .filter_map(|(number, path)| Entry::saved(number, path))
                .all(|entry| post.add(entry));
            Ok(())
        })
    }

    fn filled(
        name: Option<Phrase>,
        bell: impl Fn() + Send + 'static,
        fill: impl FnOnce(&mut Post) -> Result<(), Phrase> + Send + 'static,
    ) -> Self {
        let (sender, batches) = mpsc::channel();
        thread::spawn(move || {
            let mut post =
                Post { sender, bell: Box::new(bell), batch: default(), sent: Instant::now() };
            (post.batch.refusal, post.batch.is_last) = (fill(&mut post).err(), true);
            post.send();
        });
        Self { name, batches: Some(Mutex::new(batches)), ..default() }
    }

    pub fn is_loading(&self) -> bool {
        self.batches.is_some()
    }

    /// Takes in what has been read meanwhile. Returns whether there was anything.
    pub fn receive(&mut self) -> bool {
        let receiver = self.batches.as_mut().and_then(|batches| batches.get_mut().ok());
        let batches: Vec<_> =
            receiver.into_iter().flat_map(|receiver| receiver.try_iter()).collect();
        let has_news = !batches.is_empty();
        for Batch { entries, guess, refusal, is_last } in batches {
            self.entries.extend(entries);
            (self.guess, self.refusal) = (guess.or(self.guess), refusal);
            self.batches.take_if(|_| is_last);
        }
        has_news
    }

    /// Shows the games of this kind that have every word of `search`.
    pub fn sift(&mut self, search: &str, kind: Option<Kind>) {
        let filter = (folded(search), kind);
        if filter != self.filter {
            (self.filter, self.shown, self.sifted) = (filter, Vec::new(), 0);
        }
        let words: Vec<_> = self.filter.0.split_whitespace().collect();
        let fits = |&index: &usize| {
            let entry = &self.entries[index];
            kind.zip(entry.kind()).is_none_or(|(wanted, kind)| wanted == kind)
                && words.iter().all(|word| entry.words.contains(word))
        };
        self.shown.extend((self.sifted..self.entries.len()).filter(fits));
        self.sifted = self.entries.len();
    }

    /// A person's wins, draws and losses against the level.
    pub fn score(&self, kind: Kind, level: Level) -> [usize; 3] {
        let mut score = [0; 3];
        for entry in self.entries.iter().filter(|entry| entry.kind() == Some(kind)) {
            let Some((players, result)) = entry.players.zip(entry.result) else { continue };
            let faces_level = |&side: &Side| {
                (players[side], players[!side]) == (Player::Person, Player::Computer(level))
            };
            match (Side::BOTH.into_iter().find(faces_level), result) {
                (None, _) => {}
                (Some(_), Outcome::Draw) => score[1] += 1,
                (Some(person), Outcome::Win(winner)) => {
                    score[if winner == person { 0 } else { 2 }] += 1
                }
            }
        }
        score
    }
}

/// The reading thread's end of the list.
struct Post {
    sender: Sender<Batch>,
    bell: Box<dyn Fn()>,
    batch: Batch,
    sent: Instant,
}

impl Post {
    /// Returns whether the list is still wanted.
    fn add(&mut self, entry: Entry) -> bool {
        self.batch.entries.push(entry);
        self.sent.elapsed() < BATCH || self.batch.entries.len() < 2 || self.send()
    }

    fn send(&mut self) -> bool {
        let is_wanted = self.sender.send(std::mem::take(&mut self.batch)).is_ok();
        self.sent = Instant::now();
        (self.bell)();
        is_wanted
    }
}
