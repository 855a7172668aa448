//! Watching a flick again: the last one, or after a round its best one, from low down.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};
use shashki_words::say;

use super::flight::Flight;
use super::history::{PastShot, best_of_round, last_shot};
use super::{PLAYING, board};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, was_asked};
use crate::app::input::Inputs;
use crate::app::scene::{Animation, Animator, CloseUp};
use crate::app::session::Session;
use crate::app::ui::art::Icon;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{GAP, TARGET};
use crate::app::ui::widgets::Button;
use crate::app::ui::{DrawOrder, OverBoard};

pub(super) fn plugin(app: &mut App) {
    let offer = offer_best_flick.run_if(in_state(PLAYING)).in_set(DrawOrder::UnderCards);
    app.add_systems(EguiPrimaryContextPass, offer);
}

pub(super) fn begin(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut animator: ResMut<Animator>,
) {
    if !was_asked(&mut actions, Action::GameButton) || session.is_saving() || animator.is_reserved()
    {
        return;
    }
    let best = best_of_round(&session);
    let Some(past) = best.or(last_shot(&session)) else { return };
    let view = best.filter(|_| !settings.reduced_motion).and_then(low_view);
    animator.interrupt();
    animator.extend([Animation::Arrange(board::arrangement(past.before))]);
    animator.reserve();
    commands.insert_resource(Flight::watched_again(*past.before, past.shot.flick, view));
}

/// From behind the disc, towards its first hit.
fn low_view(past: PastShot) -> Option<CloseUp> {
    let (disc, direction) = (past.shot.flick.disc, past.shot.flick.direction());
    let place =
        past.before.layout[disc]? + direction * past.before.first_contact(disc, direction)?;
    Some(CloseUp { place, magnification: 1.9, looking_along: Some(direction) })
}

/// Puts the discs back, and the banner too if the replay has interrupted one.
pub(super) fn end(
    session: Res<Session>,
    mut animator: ResMut<Animator>,
    mut inputs: ResMut<Inputs>,
) {
    if let Some(last) = last_shot(&session).filter(|_| animator.waits_for_tap()) {
        board::show_end_of_round(&mut animator, last.before, &last.shot.rest);
        // The press that skipped the replay must not also put the banner away.
        inputs.drop_gestures();
    }
    animator.restore();
}

/// Under the board, while a round's banner shows and once the match is over.
fn offer_best_flick(
    mut over_board: OverBoard,
    session: Res<Session>,
    animator: Res<Animator>,
    mut outbox: Outbox,
) {
    let is_over = session.shown_ending().is_some() && !session.is_lesson() && !animator.is_busy();
    if (animator.is_stopped() || is_over)
        && best_of_round(&session).is_some()
        && let Some(ui) = &mut over_board.ui("best flick")
    {
        let room = ui.max_rect().shrink(GAP);
        let rect = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(220.0, TARGET), room);
        let button = Button::icon(Icon::Again, say!("best-flick")).labelled();
        outbox.button(ui, rect, button, Action::GameButton);
        over_board.take_presses(rect);
    }
}
