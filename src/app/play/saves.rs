//! Stores the player's game at every change, off the frame, and keeps each game in progress.

use bevy::prelude::*;

use crate::app::base::{Dialog, JobQueue, Notice, Phase, Screen, Work};
use crate::app::session::{OpenGame, Origin, SavePolicy, SaveSlot, Session, StepSaved};
use crate::game::{Game, Stop};
use crate::record::{Category, Library};
use crate::words::{Phrase, say};

pub struct SavesPlugin {
    pub library: Option<Library>,
}

impl Plugin for SavesPlugin {
    fn build(&self, app: &mut App) {
        let mut latest = Vec::new();
        if let Some(library) = &self.library {
            for (_, key) in library.latest() {
                match library.open(&key) {
                    Ok((file, game)) => latest.push(OpenGame::saved(file, game)),
                    Err(complaint) => app.world_mut().resource_mut::<Dialog>().tell(complaint),
                }
            }
        }
        let (library, writes) = (self.library.clone(), JobQueue::from_world(app.world_mut()));
        app.insert_resource(Saves { library, latest, writes, stamp: None, failure: None })
            .add_systems(Startup, save_and_wait)
            .add_systems(Update, save_changes.in_set(Phase::Save))
            .add_systems(Update, report_failure.in_set(Phase::Show))
            .add_systems(OnExit(Screen::Play), save_on_leaving)
            .add_systems(Last, save_and_wait.run_if(on_message::<AppExit>));
    }
}

#[derive(Resource)]
pub struct Saves {
    pub library: Option<Library>,
    /// The latest game of each category, the last played first. They outlast a disk that fails.
    latest: Vec<OpenGame>,
    writes: JobQueue<WriteSave>,
    stamp: Option<Stamp>,
    failure: Option<Phrase>,
}

/// Tells whether a game has changed since it was last handed to the storage.
#[derive(PartialEq)]
struct Stamp {
    revision: (SaveSlot, u64),
    seconds_left: Option<u64>,
}

impl Stamp {
    fn of(open: &OpenGame) -> Self {
        let left = open.game().time_left(open.game().position().turn());
        let seconds_left = left.map(|left| left.as_secs());
        Self { revision: (open.slot().clone(), open.revision()), seconds_left }
    }
}

impl Saves {
    /// The games that can be continued, the last played first.
    pub fn in_progress(&self) -> impl Iterator<Item = &OpenGame> {
        self.latest.iter().filter(|open| open.game().is_in_progress())
    }

    pub fn in_progress_in(&self, category: Category) -> Option<&OpenGame> {
        self.in_progress().find(|open| Category::of(open.game()) == category)
    }

    /// The category's last game, be it over or not.
    pub fn latest_in(&self, category: Category) -> Option<&OpenGame> {
        self.latest.iter().find(|open| Category::of(open.game()) == category)
    }

    /// Whether everything that was to be written has been.
    pub fn is_idle(&self) -> bool {
        self.writes.is_idle()
    }

    /// Stores what is not worth a write of its own too: part of a second, or the place in a study.
    fn save_as_it_stands(&mut self, session: &Session) {
        if let Some(open) = game_to_save(session) {
            self.save(open);
            self.stamp = Some(Stamp::of(open));
        }
    }

    fn save(&mut self, open: &OpenGame) {
        let replaced = self.remember(open);
        let blank = replaced.filter(|last| {
            last.game().is_blank() && last.game().remote.is_none() && last.slot() != open.slot()
        });
        if let Some(write) = self.write_of(open) {
            self.writes.push(WriteSave { blank: blank.map(|blank| blank.slot().clone()), ..write });
        }
    }

    /// Makes it the latest of its category, and returns the game that was.
    fn remember(&mut self, open: &OpenGame) -> Option<OpenGame> {
        if open.origin() == Origin::Archive {
            return None;
        }
        let category = Category::of(open.game());
        let place = self.latest.iter().position(|other| Category::of(other.game()) == category);
        let replaced = place.map(|place| self.latest.remove(place));
        self.latest.insert(0, open.clone());
        replaced
    }

    fn write_of(&self, open: &OpenGame) -> Option<WriteSave> {
        let (game, slot) = (open.game().clone(), open.slot().clone());
        Some(WriteSave { library: self.library.clone()?, game, slot, blank: None })
    }
}

struct WriteSave {
    library: Library,
    game: Game,
    slot: SaveSlot,
    /// A game in which nothing was played gives its file to the next.
    blank: Option<SaveSlot>,
}

impl Work for WriteSave {
    type Progress = ();
    type Output = Result<(), Phrase>;

    async fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        let mut file = self.slot.lock();
        if let (None, Some(blank)) = (&*file, self.blank) {
            *file = blank.lock().take();
        }
        let saved = self.library.save(&self.game, &mut file);
        Some(saved.map_err(|error| say!("save-failed", cause = error.to_string())))
    }
}

fn game_to_save(session: &Session) -> Option<&OpenGame> {
    session.own_game().filter(|open| open.policy() == SavePolicy::Always)
}

fn save_changes(
    session: Res<Session>,
    mut saves: ResMut<Saves>,
    mut receipts: MessageWriter<StepSaved>,
) {
    if let Some(outcome) = saves.writes.poll() {
        saves.failure = outcome.err();
    }
    if let Some(open) = game_to_save(&session) {
        let stamp = Stamp::of(open);
        match &saves.stamp {
            Some(last) if *last == stamp => {}
            // Only the clock has run. If the disk is behind, the next second will do.
            Some(last) if last.revision == stamp.revision => {
                if let Some(write) = saves.write_of(open) {
                    saves.writes.offer(write);
                }
            }
            _ => saves.save(open),
        }
        saves.stamp = Some(stamp);
    }
    if session.is_saving() && saves.is_idle() {
        receipts.write(StepSaved);
    }
}

/// It runs after the step has been announced, which clears the notice.
fn report_failure(mut saves: ResMut<Saves>, mut notice: ResMut<Notice>) {
    if let Some(complaint) = saves.failure.take() {
        *notice = complaint.into();
    }
}

fn save_on_leaving(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_as_it_stands(&session);
}

fn save_and_wait(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_as_it_stands(&session);
    saves.failure = saves.writes.finish().and_then(Result::err);
}
