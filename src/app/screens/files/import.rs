//! Opens what a file or a paste turns out to hold: a position, one game, or a list of games.

use bevy::prelude::*;

use crate::app::base::{Dialog, Notice, Phase};
use crate::app::screens::game_list::{GameList, Loaded, Opened};
use crate::app::screens::navigation::Navigate;
use crate::app::session::OpenGame;
use crate::game::{Game, Tree};
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    let is_reading = |import: Res<Import>| import.0.is_some();
    app.init_resource::<Import>()
        .add_systems(Update, receive.run_if(is_reading).in_set(Phase::Decide));
}

/// A source of which too little has been read to tell what it is. The screen stays until then.
#[derive(Resource, Default)]
pub struct Import(pub Option<GameList>);

fn receive(
    (mut import, mut list): (ResMut<Import>, ResMut<GameList>),
    mut dialog: ResMut<Dialog>,
    mut navigation: MessageWriter<Navigate>,
) {
    let is_known = |source: &mut GameList| {
        source.receive();
        source.entries.len() > 1 || !source.is_loading()
    };
    let Some(mut source) = import.0.take_if(is_known) else { return };
    let destination = match (source.entries.len(), source.outcome.clone()) {
        (_, Some(Loaded::Position(Ok(position)))) => {
            let study = OpenGame::new(Game::study(Tree::new(*position)), source.save_policy());
            source.opened = Some(Opened::new(&study, None));
            Navigate::Open(Box::new(study), None)
        }
        (_, Some(Loaded::Position(Err(why)))) => return dialog.tell(why),
        (0, Some(Loaded::Refused(cause))) => {
            if let Some(name) = source.name {
                dialog.tell(say!("file-refused", name = name, cause = cause));
            }
            return;
        }
        (1, Some(Loaded::AllGames)) if let Ok(game) = source.open(0) => {
            let guess = source.guess.clone().map(|name| say!("variety-guessed-alone", name = name));
            let greeting = match (source.entries[0].fault.as_deref().cloned(), guess) {
                (Some(fault), Some(guess)) => {
                    Some(say!("side-by-side", first = fault, second = guess).into())
                }
                (fault, guess) => fault.map(Notice::from).or(guess.map(Notice::success)),
            };
            Navigate::Open(Box::new(game), greeting)
        }
        // A lone game with no start is listed too, where the way of reading it can be changed.
        _ => Navigate::GameList,
    };
    *list = source;
    navigation.write(destination);
}
