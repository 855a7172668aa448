//! The computer as an opponent.

use bevy::prelude::*;
use shashki_game::Player;
use shashki_service::ChooseMove;

use super::offers::ComputersOffers;
use crate::app::base::{Dialog, EngineCall, EngineService, Phase, Screen};
use crate::app::scene::Animator;
use crate::app::session::{Change, Proposal, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        deliver_answer.in_set(Phase::Decide),
        (drop_stale_search, begin_search).chain().in_set(Phase::Show),
    );
    app.init_resource::<ComputerTurn>()
        .add_systems(Update, systems.distributive_run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), |mut turn: ResMut<ComputerTurn>| *turn = default());
}

#[derive(Resource, Default)]
pub enum ComputerTurn {
    #[default]
    Waiting,
    Thinking(EngineCall<ChooseMove>),
    /// The answer is on its way to becoming a move, which for a flick takes a while.
    Answered,
}

impl ComputerTurn {
    pub fn has_answered(&self) -> bool {
        match self {
            Self::Waiting => false,
            Self::Thinking(search) => search.output().is_some(),
            Self::Answered => true,
        }
    }
}

/// A search goes on while the player looks back. A flick that was under way does not.
fn drop_stale_search(mut changes: MessageReader<Change>, mut turn: ResMut<ComputerTurn>) {
    for change in changes.read() {
        if !matches!((change, &*turn), (Change::Browsed(_), ComputerTurn::Thinking(_))) {
            *turn = ComputerTurn::Waiting;
        }
    }
}

fn begin_search(
    mut turn: ResMut<ComputerTurn>,
    session: Res<Session>,
    engines: Res<EngineService>,
) {
    if let (ComputerTurn::Waiting, Some(Player::Computer(level))) =
        (&*turn, session.awaited_player())
        && !session.is_saving()
    {
        let call = engines.ask(ChooseMove(level), session.game());
        *turn = ComputerTurn::Thinking(call);
    }
}

/// The answer waits until the last move has been seen, and for any open question, which may be the
/// computer's own.
fn deliver_answer(
    mut turn: ResMut<ComputerTurn>,
    session: Res<Session>,
    mut dialog: ResMut<Dialog>,
    mut offers: ResMut<ComputersOffers>,
    animator: Res<Animator>,
    mut proposals: MessageWriter<Proposal>,
) {
    if let ComputerTurn::Thinking(search) = &*turn
        && let Some(decision) = search.output()
        && let Some(by) = session.awaited_player()
        && !animator.is_busy()
        && !dialog.is_open()
    {
        if let Some(question) = decision.offer.and_then(|offer| offers.make(offer, &session)) {
            *dialog = question;
            return;
        }
        proposals.write(Proposal { intent: decision.chosen.choice.clone(), by });
        *turn = ComputerTurn::Answered;
    }
}
