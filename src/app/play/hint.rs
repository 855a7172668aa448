//! The computer's suggestion for a person's move.

use bevy::prelude::*;
use shashki_game::Intent;
use shashki_service::FindHint;

use crate::app::base::{Action, EngineCall, EngineService, Phase, Screen, was_asked};
use crate::app::scene::{Animator, Suggestions};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (drop_hint.run_if(on_message::<Change>), begin_search).chain().in_set(Phase::Show),
        suggest.in_set(Phase::Animate),
    );
    app.init_resource::<Hint>()
        .add_systems(Update, systems.distributive_run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), drop_hint);
}

/// The hint that was asked for in the position that is shown, if any.
#[derive(Resource, Default)]
pub struct Hint(Option<EngineCall<FindHint>>);

impl Hint {
    pub fn is_asked_for(&self) -> bool {
        self.0.is_some()
    }

    pub fn answer(&self) -> Option<&Intent> {
        self.0.as_ref()?.output()
    }
}

fn drop_hint(mut hint: ResMut<Hint>) {
    hint.0 = None;
}

fn begin_search(
    mut actions: MessageReader<Action>,
    mut hint: ResMut<Hint>,
    session: Res<Session>,
    engines: Res<EngineService>,
) {
    if was_asked(&mut actions, Action::Hint)
        && session.accepts_local_move()
        && !session.is_lesson()
        && session.allows_help()
        && !hint.is_asked_for()
    {
        hint.0 = Some(engines.ask(FindHint, &session.shown_game()));
    }
}

fn suggest(
    hint: Res<Hint>,
    session: Res<Session>,
    animator: Res<Animator>,
    mut suggestions: ResMut<Suggestions>,
) {
    if let Some(best) = hint.answer()
        && !animator.is_reserved()
    {
        suggestions.good.push((*session.shown_position(), best.clone()));
    }
}
