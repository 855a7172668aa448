//! What a task marks on the board.

use bevy::prelude::*;
use shashki_learn::{Goal, Squares};
use shashki_rules::board::Side;

use super::{TaskState, Tutor};
use crate::app::scene::{Animator, Mark, Marks, Suggestions, space};
use crate::app::session::Session;

pub(super) fn mark_task(
    tutor: Res<Tutor>,
    session: Res<Session>,
    animator: Res<Animator>,
    mut marks: ResMut<Marks>,
    mut suggestions: ResMut<Suggestions>,
) {
    let (task, attempt) = (tutor.task(), &tutor.attempt);
    let position = *session.shown_position();
    if position == *task.game.position() {
        task.points.iter().for_each(|&square| marks.push(Mark::Named(square)));
        for line in &task.lines {
            marks.push(Mark::Guide(line.iter().copied().map(space::centre_of).collect()));
        }
        if let Goal::Improve { played, .. } = &task.goal {
            suggestions.bad.push((position, played.intent()));
        }
    }
    attempt.found.iter().for_each(|&square| marks.push(Mark::Landing(square)));
    match &task.goal {
        Goal::Find(Squares(squares)) if attempt.clue.is_some() => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Reach { squares: Squares(squares), .. } => {
            squares.iter().for_each(|&square| marks.push(Mark::End(square)))
        }
        Goal::Stop(Squares(squares)) => marks.push(Mark::Goal(Side::White, squares.clone())),
        _ => {}
    }
    if let Some(place) = attempt.remark.refused_at {
        marks.push(Mark::Refused(place));
    }
    if let Some(hint) = tutor.hint() {
        hint.mark(&position, &mut marks, &mut suggestions);
    }
    let TaskState::Showing { moves, .. } = &attempt.state else { return };
    // An arrow comes before each move, so that the eye is there in time.
    if let Some(next) = moves.front().filter(|_| !animator.is_busy()) {
        let arrows =
            if position.turn() == task.seat { &mut suggestions.good } else { &mut suggestions.bad };
        arrows.push((position, next.clone()));
    }
}
