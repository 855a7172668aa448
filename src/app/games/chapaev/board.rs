//! The discs, the ranks and the turn's quota, on the board.

use bevy::prelude::*;
use shashki_rules::board::Side;
use shashki_rules::chapaev::{Layout, Position, table};

use super::flight::Flight;
use super::marks::ChapaevMark;
use super::position_in;
use crate::app::scene::{Animation, Animator, Arrangement, Mark, Marks, Obstacles, Shown};

/// How long the end of a round stays on the board before the ranks form again, in seconds.
const END_OF_ROUND: f32 = 1.1;

/// A heavy disc is a stack of two, like a king.
pub fn arrangement(position: &Position) -> Arrangement {
    let equipment = &position.equipment;
    let discs = position.layout.discs();
    let discs = discs.map(|(disc, place)| (disc.side, place, equipment.is_heavy(disc)));
    let full_set =
        if position.is_solo() { 0 } else { position.start_of_round().layout.counts().white };
    Arrangement::new(discs, full_set).with_obstacles(Obstacles {
        pegs: equipment.pegs().map(table::centre_of).collect(),
        rails: equipment.rails().collect(),
    })
}

/// If the flick ended a round, shows where the discs stopped before they line up for the next.
pub fn show_end_of_round(animator: &mut Animator, before: &Position, rest: &Layout) {
    if *rest != before.after(rest).0.layout {
        let end = arrangement(&Position { layout: *rest, ..*before });
        animator.extend([Animation::Arrange(end), Animation::Pause(END_OF_ROUND)]);
    }
}

pub fn mark_ranks(shown: Shown, flight: Option<Res<Flight>>, mut marks: ResMut<Marks>) {
    let flying = flight.as_ref().map(|flight| &flight.from);
    let position = flying.or(position_in(shown.position()));
    let Some(position) = position.filter(|position| !position.is_solo()) else { return };
    for side in Side::BOTH {
        marks.push(Mark::of_game(ChapaevMark::Rank(side, position.ranks[side])));
    }
}

pub fn mark_quota(
    shown: Shown,
    animator: Res<Animator>,
    flight: Option<Res<Flight>>,
    mut marks: ResMut<Marks>,
) {
    if let Some(session) = shown.session()
        && let Some(position) = position_in(session.shown_position())
        && let Some(count) = position.quota
        && session.shown_ending().is_none()
        && !animator.is_animating()
        && flight.is_none_or(|flight| !flight.is_replay)
    {
        marks.push(Mark::of_game(ChapaevMark::Quota(position.turn, count)));
    }
}
