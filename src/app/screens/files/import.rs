//! Opens what a file or a paste turns out to hold: a position, one game, or a list of games.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Game, Tree};
use shashki_words::{Phrase, say};

use crate::app::base::{Dialog, Misread, Notice, Phase, RosterFile, Screen};
use crate::app::play::saves::Saves;
use crate::app::screens::game_list::{Annotator, GameFault, GameList, Loaded};
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    let is_reading = |import: Res<Import>| import.0.is_some();
    app.init_resource::<Import>()
        .init_resource::<PastedGame>()
        .add_systems(Update, receive.run_if(is_reading).in_set(Phase::Decide));
}

/// A source that is still being read, until it is clear what it holds. The screen waits for that.
#[derive(Resource, Default)]
pub struct Import(pub Option<GameList>);

/// The one game or position that was last pasted. It is kept apart, so that the list stays open.
#[derive(Resource, Default)]
struct PastedGame(GameList);

#[derive(SystemParam)]
pub struct Sources<'w> {
    list: Res<'w, GameList>,
    paste: Res<'w, PastedGame>,
    session: Res<'w, Session>,
    screen: Res<'w, State<Screen>>,
}

impl Sources<'_> {
    /// The source of what is on the screen, which is the one to read again in another way.
    pub fn shown(&self) -> &GameList {
        let is_pasted =
            *self.screen == Screen::Play && self.paste.0.origin_of(&self.session).is_some();
        if is_pasted { &self.paste.0 } else { &self.list }
    }
}

fn receive(
    mut import: ResMut<Import>,
    mut list: ResMut<GameList>,
    mut paste: ResMut<PastedGame>,
    saves: Res<Saves>,
    roster: Res<RosterFile>,
    mut dialog: ResMut<Dialog>,
    mut game_fault: ResMut<GameFault>,
    mut navigation: MessageWriter<Navigate>,
) {
    let is_known = |source: &mut GameList| {
        source.receive();
        source.entries.len() > 1 || !source.is_loading()
    };
    let Some(mut source) = import.0.take_if(is_known) else { return };
    let annotator = Annotator { person: roster.contents.current, catalogue: saves.catalogue() };
    let lone = match (source.entries.len(), source.outcome.clone()) {
        (_, Some(Loaded::Position(Ok(position)))) => {
            Some(source.study(Game::study(Tree::new(*position)), None, annotator))
        }
        (_, Some(Loaded::Position(Err(fault)))) => {
            let cause = with_guess(fault.cause.clone(), &source);
            return show_fault(&mut dialog, source.correctable(Misread { cause, ..fault }));
        }
        (0, Some(Loaded::Refused(fault))) => {
            if let Some(name) = source.name.clone() {
                let cause = say!(
                    "file-refused",
                    name = name,
                    cause = with_guess(fault.cause.clone(), &source)
                );
                show_fault(&mut dialog, source.correctable(Misread { cause, ..fault }));
            }
            return;
        }
        // The job has failed, and has said so.
        (0, None) => return,
        (1, Some(Loaded::AllGames)) => match source.open(0, annotator) {
            Err(Some(fault)) if fault.pasted.is_some() => return show_fault(&mut dialog, fault),
            opened => opened.ok(),
        },
        _ => None,
    };
    let Some(game) = lone else {
        // A lone game with no start is listed too, where the way of reading it can be changed.
        *list = source;
        navigation.write(Navigate::GameList);
        return;
    };
    let notice = opening_notice(&source);
    // What was guessed may be the cause, so the fault's card says that too.
    let fault = source.fault_in(0).zip(notice.as_ref().and_then(|notice| notice.text.clone()));
    *game_fault = GameFault::new(&game, fault.map(|(fault, cause)| Misread { cause, ..fault }));
    navigation.write(Navigate::Open(Box::new(game), notice));
    if source.is_transient {
        paste.0 = source;
    } else {
        *list = source;
    }
}

fn show_fault(dialog: &mut Dialog, fault: Misread) {
    match fault.excerpt {
        Some(_) => *dialog = Dialog::Misread(fault),
        None => dialog.tell(fault.cause),
    }
}

/// A wrong guess may be why the source could not be read.
fn with_guess(cause: Phrase, source: &GameList) -> Phrase {
    let Some(guess) = source.guessed_encoding else { return cause };
    let remark = say!("encoding-guessed-refused", name = guess.name().to_owned());
    say!("side-by-side", first = cause, second = remark)
}

/// What is wrong with a lone game, and what was guessed in reading it.
fn opening_notice(source: &GameList) -> Option<Notice> {
    let fault = source.fault_in(0).map(|fault| fault.cause);
    let is_success = fault.is_none();
    let variety = source.guess.clone().map(|name| say!("variety-guessed-alone", name = name));
    let encoding = source.guessed_encoding.map(|guess| guess.name().to_owned());
    let encoding = encoding.map(|name| say!("encoding-guessed-alone", name = name));
    let notes = source.has_opened_notes().then(|| say!("file-own-notes"));
    let parts = [fault, encoding, variety, notes].into_iter().flatten();
    let text =
        parts.reduce(|first, second| say!("side-by-side", first = first, second = second))?;
    Some(Notice { is_success, ..text.into() })
}
