//! The computer's suggestion for a person's move. It comes in steps: the idea, the piece, the move.

use bevy::prelude::*;
use shashki_game::{Intent, Position};
use shashki_learn::Advice;
use shashki_rules::board::Square;
use shashki_service::FindHint;

use crate::app::base::settings::Settings;
use crate::app::base::{Action, EngineCall, EngineService, Phase, Screen, was_asked};
use crate::app::scene::{Animator, Mark, Marks, Suggestions};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (drop_hint.run_if(on_message::<Change>), take_a_step).chain().in_set(Phase::Show),
        suggest.in_set(Phase::Animate),
    );
    app.init_resource::<Hint>()
        .add_systems(Update, systems.distributive_run_if(in_state(Screen::Play)))
        .add_systems(OnExit(Screen::Play), drop_hint);
}

/// The hint that was asked for in the position that is shown, if any.
#[derive(Resource, Default)]
pub struct Hint(Option<(EngineCall<FindHint>, HintStep)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Idea,
    Piece,
    Move,
}

/// As much of some advice as has been asked for. A step that it lacks is passed over.
#[derive(Clone, Copy)]
pub struct Revealed<'a> {
    pub advice: &'a Advice,
    pub step: HintStep,
}

impl<'a> Revealed<'a> {
    pub fn new(advice: &'a Advice, asked: HintStep) -> Self {
        let mut revealed = Self { advice, step: asked };
        if revealed.step == HintStep::Idea && advice.tip.is_none() {
            revealed.step = HintStep::Piece;
        }
        if revealed.step == HintStep::Piece && revealed.piece().is_none() {
            revealed.step = HintStep::Move;
        }
        revealed
    }

    pub fn next_step(self) -> HintStep {
        if self.step == HintStep::Idea { HintStep::Piece } else { HintStep::Move }
    }

    /// The square of the piece that is to move.
    pub fn piece(self) -> Option<Square> {
        match &self.advice.intent {
            Intent::Move(best) => best.ends().map(|(from, _)| from),
            Intent::Flick(_) => None,
        }
    }

    pub fn mark(self, position: &Position, marks: &mut Marks, suggestions: &mut Suggestions) {
        match (self.step, self.piece()) {
            (HintStep::Piece, Some(square)) => marks.push(Mark::HintedPiece(square)),
            (HintStep::Move, _) => suggestions.good.push((*position, self.advice.intent.clone())),
            _ => {}
        }
    }
}

impl Hint {
    pub fn is_asked_for(&self) -> bool {
        self.0.is_some()
    }

    pub fn answer(&self) -> Option<Revealed<'_>> {
        let (job, step) = self.0.as_ref()?;
        Some(Revealed::new(job.output()?, *step))
    }
}

fn drop_hint(mut hint: ResMut<Hint>) {
    hint.0 = None;
}

/// A press while the computer is still thinking is only impatience, and gives nothing more away.
fn take_a_step(
    mut actions: MessageReader<Action>,
    mut hint: ResMut<Hint>,
    session: Res<Session>,
    settings: Res<Settings>,
    engines: Res<EngineService>,
) {
    if !(was_asked(&mut actions, Action::Hint)
        && session.accepts_local_move()
        && !session.is_lesson()
        && session.allows_help())
    {
        return;
    }
    let next = hint.answer().map(Revealed::next_step);
    // The panel of pictures has no place for words.
    let first = if session.is_simple(&settings) { HintStep::Piece } else { HintStep::Idea };
    let (_, step) =
        hint.0.get_or_insert_with(|| (engines.ask(FindHint, &session.shown_game()), first));
    *step = next.unwrap_or(*step);
}

fn suggest(
    hint: Res<Hint>,
    session: Res<Session>,
    animator: Res<Animator>,
    mut marks: ResMut<Marks>,
    mut suggestions: ResMut<Suggestions>,
) {
    if let Some(revealed) = hint.answer().filter(|_| !animator.is_reserved()) {
        revealed.mark(session.shown_position(), &mut marks, &mut suggestions);
    }
}
