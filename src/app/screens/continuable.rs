//! The games that the current player can go back to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Game, Kind, PersonId};
use shashki_learn::Roster;
use shashki_rules::board::Side;

use crate::app::base::RosterFile;
use crate::app::play::saves::{Catalogue, Saves, Summary};
use crate::app::session::{OpenGame, SaveSlot, Session};

#[derive(SystemParam)]
pub struct Continuable<'w> {
    session: Res<'w, Session>,
    saves: Res<'w, Saves>,
    roster: Res<'w, RosterFile>,
}

impl Continuable<'_> {
    pub fn game(&self, kind: Option<Kind>) -> Option<&SaveSlot> {
        ContinueTargets::of(&self.session, &self.saves, &self.roster.contents).game(kind)
    }
}

#[derive(Clone, Copy)]
pub(super) struct ContinueTargets<'a> {
    open_game: Option<&'a OpenGame>,
    catalogue: &'a Catalogue,
    player: PersonId,
}

impl<'a> ContinueTargets<'a> {
    pub fn of(session: &'a Session, saves: &'a Saves, roster: &Roster) -> Self {
        Self { open_game: session.own_game(), catalogue: saves.catalogue(), player: roster.current }
    }

    /// The game that was last played, or the last one of this kind at this screen.
    pub fn game(self, kind: Option<Kind>) -> Option<&'a SaveSlot> {
        let is_wanted = |game: &Summary| {
            kind.is_none_or(|kind| {
                game.last_position.kind() == kind && game.role.remote().is_none()
            })
        };
        let mut saved = self.catalogue.continuable(self.player);
        let saved = saved.find(|(_, game)| is_wanted(game)).map(|(saved, _)| &saved.slot);
        let is_played = |own: &&OpenGame| !own.game().is_study() && !own.is_reopened();
        match self.open_game.filter(is_played).filter(|_| kind.is_none()) {
            Some(own) if own.is_stored() => Some(own.slot()),
            // A game that has yet to begin must not hide one that has.
            own => saved.or(own.map(OpenGame::slot)),
        }
    }

    /// A game in progress with the rules, the role and the opponent of this new one.
    pub fn unfinished(self, new: &Game) -> Option<&'a SaveSlot> {
        let opponent = new.participant(!new.seating().own_side()?);
        let is_alike = |game: &Summary| {
            game.role == new.role
                && game.last_position.rules() == new.start().rules()
                && Side::BOTH.iter().any(|&side| game.participants[side] == opponent)
        };
        let mut saved = self.catalogue.continuable(self.player);
        saved.find(|(_, game)| is_alike(game)).map(|(saved, _)| &saved.slot)
    }

    /// The open study, or else the latest one.
    pub fn study(self) -> Option<&'a SaveSlot> {
        let open_game = self.open_game.filter(|own| own.game().is_study() && own.is_study());
        let mut saved = self.catalogue.studies(self.player);
        let saved = saved.find(|(_, study)| study.last_position.kind().features().review);
        open_game.map(OpenGame::slot).or(saved.map(|(saved, _)| &saved.slot))
    }
}
