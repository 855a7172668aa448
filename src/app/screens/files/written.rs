//! What follows a write: a word to the player, a question, or the list read anew.

use bevy::prelude::*;

use super::export::{Exported, WriteExport, name_of};
use crate::app::base::{Collection, Dialog, JobQueue, Notice, Phase, Waker};
use crate::app::screens::game_list::{GameList, LoadGames, Opened, Source};
use crate::app::session::{OpenGame, Session};
use crate::record::{self, Amendment, Overrides};
use crate::words::{Detail, say};

pub(super) fn plugin(app: &mut App) {
    let finish = |mut exports: ResMut<JobQueue<WriteExport>>| _ = exports.finish();
    app.init_resource::<JobQueue<WriteExport>>()
        .add_systems(Update, report.in_set(Phase::Show))
        .add_systems(Last, finish.run_if(on_message::<AppExit>));
}

fn report(
    mut exports: ResMut<JobQueue<WriteExport>>,
    (mut dialog, mut notice): (ResMut<Dialog>, ResMut<Notice>),
    (mut list, session, waker): (ResMut<GameList>, Res<Session>, Res<Waker>),
) {
    match exports.poll() {
        Some(Exported::Printed(done)) => *notice = Notice::success(done),
        Some(Exported::Amended { done, collection, change, place }) => {
            *notice = Notice::success(done);
            if let Some(anew) = list_after(&list, collection, (&change, place), &session, &waker) {
                *list = anew;
            }
        }
        Some(Exported::Failed(text)) => dialog.tell(text),
        Some(Exported::NeedsDecision { export, games }) => {
            *dialog = Dialog::FileExists { export, games };
        }
        Some(Exported::NeedsUtf8 { question, amend }) => {
            *dialog = Dialog::ConfirmAmend { question, yes: say!("file-to-utf8"), amend };
        }
        None => {}
    }
}

/// The file is read again if it is the list's. One that a study went to becomes the list's.
fn list_after(
    list: &GameList,
    Collection { path, contents, encoding, .. }: Collection,
    (change, place): (&Amendment, usize),
    open: &OpenGame,
    waker: &Waker,
) -> Option<GameList> {
    let is_listed = list.collection().is_some_and(|listed| listed.path == path);
    let opened = match change {
        Amendment::Add(text) | Amendment::Replace(_, text)
            if open.is_study() && *text == record::write(open.game()) =>
        {
            Some(Opened::new(open, Some(place)))
        }
        _ if !is_listed => return None,
        Amendment::Delete(_) => list.opened.clone().and_then(|opened| opened.without(place)),
        Amendment::Add(_) if place == 0 => None,
        _ => list.opened.clone(),
    };
    let name = say!("verbatim", text = Detail::quoted(&name_of(&path)));
    let source = match contents {
        Some(bytes) => Source::Contents(path, bytes),
        None => Source::File(path),
    };
    let rules = if is_listed { list.overrides()?.rules } else { None };
    let work = LoadGames { source, likeliest: default(), overrides: Overrides { rules, encoding } };
    let mut anew = GameList::of(name, work, waker);
    anew.opened = opened;
    if is_listed {
        anew.filter = list.filter.clone();
    }
    Some(anew)
}
