//! Keeps the scene and the panel's summary in step with what is shown, by asking the active game.

use bevy::prelude::*;
use shashki_game::{Intent, Position, Step};

use super::{GameSummary, ui_of};
use crate::app::base::Phase;
use crate::app::input::Selection;
use crate::app::scene::{Animator, Grid, Mark, Marks, Shown, SquareNumbers, Suggestions};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameSummary>().add_systems(
        Update,
        (
            (show_changes, summarise.run_if(resource_changed::<Session>)).in_set(Phase::Show),
            mark_suggestions.after(Phase::Animate).before(Phase::Draw),
        ),
    );
}

fn show_changes(
    mut changes: MessageReader<Change>,
    shown: Shown,
    selection: Res<Selection>,
    mut grid: ResMut<Grid>,
    mut numbers: ResMut<SquareNumbers>,
    mut animator: ResMut<Animator>,
) {
    let (position, is_another_scene) = (shown.position(), shown.backdrop.is_changed());
    if is_another_scene || shown.session().is_none() {
        changes.clear();
    }
    if !is_another_scene && changes.is_empty() {
        return;
    }
    let ui = ui_of(position.kind());
    let (wanted_grid, wanted_numbers) = ui.board(position.rules());
    grid.set_if_neq(wanted_grid);
    numbers.set_if_neq(wanted_numbers);
    if is_another_scene {
        animator.cut_to(ui.arrangement(position));
    }
    for change in changes.read() {
        let played = match change {
            Change::Played(played) => Some(played),
            // Someone who steps quickly through a game is not kept waiting.
            Change::Browsed(Some(played)) if !animator.is_busy() => Some(played),
            _ => None,
        };
        match played {
            Some(played)
                if matches!(played.step, Step::Move(_))
                    && played.after.kind() == position.kind() =>
            {
                ui.animate(played, &selection.route, &mut animator);
                animator.settle_on(ui.arrangement(&played.after));
            }
            _ => animator.cut_to(ui.arrangement(position)),
        }
    }
}

fn summarise(session: Res<Session>, mut summary: ResMut<GameSummary>) {
    *summary = ui_of(session.game().kind()).summary(&session);
}

fn mark_suggestions(suggestions: Res<Suggestions>, mut marks: ResMut<Marks>) {
    let arrow =
        |(position, intent): &(Position, Intent)| ui_of(position.kind()).arrow(position, intent);
    let good = suggestions.good.iter().filter_map(arrow).map(Mark::Hint);
    let bad = suggestions.bad.iter().filter_map(arrow).map(Mark::Mistake);
    good.chain(bad).for_each(|mark| marks.push(mark));
}
