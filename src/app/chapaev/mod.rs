//! Chapaev on the board: aiming, the flick in bevy_rapier2d, and the ranks.

pub mod aim;
mod briefing;
pub mod flight;
pub mod physics;

use bevy::prelude::*;

use super::Phase;
use super::scene::{Arrangement, Beat, Mark, Marks, Stage};
use super::session::{Change, Played, Session};
use crate::board::Side;
use crate::chapaev::{self, Layout, table};
use crate::game::{Move, Position, Step};

/// How long the end of a round stays on the board before the ranks form again, in seconds.
const END_OF_ROUND: f32 = 1.1;

pub struct ChapaevPlugin;

impl Plugin for ChapaevPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((physics::plugin, flight::plugin, aim::plugin)).add_systems(
            Update,
            (
                (script_changes, briefing::brief.run_if(resource_changed::<Session>))
                    .in_set(Phase::Show),
                mark_ranks.in_set(Phase::Animate),
            ),
        );
    }
}

fn position_in(session: &Session) -> Option<&chapaev::Position> {
    match session.position() {
        Position::Chapaev(position) => Some(position),
        _ => None,
    }
}

/// The last flick, with the position that it was made in.
fn last_shot(session: &Session) -> Option<(&chapaev::Position, &chapaev::Shot)> {
    match session.past().next().map(|turn| (turn.before, turn.step))? {
        (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) => Some((before, shot)),
        _ => None,
    }
}

fn arrangement(layout: &Layout) -> Arrangement {
    let discs = layout.discs().map(|(disc, place)| (disc.side, place, false));
    Arrangement::new(discs, table::DISCS_A_SIDE)
}

fn script_changes(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    mut stage: ResMut<Stage>,
) {
    for change in changes.read() {
        let Some(position) = position_in(&session) else { continue };
        if let Change::Played(played) = change
            && let Played { step: Step::Move(Move::Chapaev(shot)), .. } = &**played
        {
            script_aftermath(&mut stage, &shot.rest, position);
        } else {
            stage.cut_to(arrangement(&position.layout));
        }
    }
}

/// Tidies the fallen discs away, and if the round is over lines up the next.
fn script_aftermath(stage: &mut Stage, rest: &Layout, next: &chapaev::Position) {
    if *rest != next.layout {
        stage.extend([Beat::Arrange(arrangement(rest)), Beat::Pause(END_OF_ROUND)]);
    }
    stage.settle_on(arrangement(&next.layout));
}

fn mark_ranks(session: Res<Session>, stage: Res<Stage>, mut marks: ResMut<Marks>) {
    let Some(position) = position_in(&session) else { return };
    // The last round's ranks stay marked until its discs have gone to the new ones.
    let shown =
        last_shot(&session).filter(|_| stage.is_busy()).map_or(position, |(before, _)| before);
    for side in Side::BOTH {
        marks.push(Mark::Rank(side, shown.ranks[side]));
    }
}
