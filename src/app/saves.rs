//! Saves the game at every change, before the change is drawn, and keeps each game in progress.

use bevy::prelude::*;

use super::Phase;
use super::session::{Change, Keeping, Session};
use super::telling::{Dialog, Notice};
use crate::game::Game;
use crate::record::{Library, Shelf, Stored};
use crate::words::say;

pub struct SavesPlugin {
    pub library: Option<Library>,
}

impl Plugin for SavesPlugin {
    fn build(&self, app: &mut App) {
        let mut saves = Saves { library: self.library.clone(), latest: Vec::new() };
        for (_, path) in self.library.iter().flat_map(Library::latest) {
            match Stored::open(&path) {
                Ok((stored, game)) => {
                    saves.latest.push(Session::new(game, Keeping::Always(Some(stored))))
                }
                Err(complaint) => app.world_mut().resource_mut::<Dialog>().tell(complaint),
            }
        }
        let is_due = on_message::<Change>.or_eager(on_message::<SaveNow>);
        app.insert_resource(saves)
            .add_message::<SaveNow>()
            .add_systems(Update, save.run_if(is_due).after(Phase::Apply).before(Phase::Show))
            .add_systems(Last, save.run_if(on_message::<AppExit>));
    }
}

/// Asks for a save, though the position is the same.
#[derive(Message)]
pub struct SaveNow;

#[derive(Resource)]
pub struct Saves {
    pub library: Option<Library>,
    /// The latest game of each shelf, the last played first. They outlast a disk that fails.
    latest: Vec<Session>,
}

impl Saves {
    /// The games that can be continued, the last played first.
    pub fn in_progress(&self) -> impl Iterator<Item = &Session> {
        self.latest.iter().filter(|session| session.ending().is_none() && !is_blank(session))
    }

    pub fn in_progress_on(&self, shelf: Shelf) -> Option<&Session> {
        self.in_progress().find(|session| Shelf::of(session) == shelf)
    }

    /// The error says why the game is kept only until the window closes.
    pub(super) fn keep(&mut self, session: &mut Session) -> Result<(), Notice> {
        let Session { game, keeping: Keeping::Always(stored), .. } = session else { return Ok(()) };
        let place = self.latest.iter().position(|other| Shelf::of(other) == Shelf::of(game));
        // A game in which nothing was played gives its file to the next.
        if let Some(Session { game: last, keeping: Keeping::Always(file), .. }) =
            place.map(|place| self.latest.remove(place))
            && stored.is_none()
            && is_blank(&last)
        {
            *stored = file;
        }
        let saved = self.library.as_ref().map_or(Ok(()), |library| library.save(game, stored));
        self.latest.insert(0, session.clone());
        saved.map_err(|error| say!("save-failed", cause = error.to_string()).into())
    }
}

pub fn is_blank(game: &Game) -> bool {
    game.tree.nodes().nth(1).is_none() && *game.start() == game.start().rules().start()
}

fn save(mut session: ResMut<Session>, mut saves: ResMut<Saves>, mut notice: ResMut<Notice>) {
    if let Err(complaint) = saves.keep(session.bypass_change_detection()) {
        *notice = complaint;
    }
}
