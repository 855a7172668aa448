//! The discs and the ranks on the board.

use bevy::prelude::*;
use shashki_rules::board::Side;
use shashki_rules::chapaev::{Layout, Position, table};

use super::marks::ChapaevMark;
use super::{last_shot, position_in};
use crate::app::scene::{Animation, Animator, Arrangement, Mark, Marks, Shown};

/// How long the end of a round stays on the board before the ranks form again, in seconds.
const END_OF_ROUND: f32 = 1.1;

pub fn arrangement(layout: &Layout) -> Arrangement {
    let discs = layout.discs().map(|(disc, place)| (disc.side, place, false));
    Arrangement::new(discs, table::DISCS_A_SIDE)
}

/// If the flick ended a round, shows where the discs stopped before they line up for the next.
pub fn show_end_of_round(animator: &mut Animator, rest: &Layout, next: &Position) {
    if *rest != next.layout {
        animator.extend([Animation::Arrange(arrangement(rest)), Animation::Pause(END_OF_ROUND)]);
    }
}

pub fn mark_ranks(shown: Shown, animator: Res<Animator>, mut marks: ResMut<Marks>) {
    let Some(position) = position_in(shown.position()) else { return };
    // The last round's ranks stay marked until its discs have gone to the new ones.
    let ranks = match shown.session().and_then(|session| last_shot(session)) {
        Some((before, _)) if animator.is_animating() => before.ranks,
        _ => position.ranks,
    };
    for side in Side::BOTH {
        marks.push(Mark::of_game(ChapaevMark::Rank(side, ranks[side])));
    }
}
