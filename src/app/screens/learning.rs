//! Decides what is to be learned next, and waits for whatever that needs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::Style;
use shashki_learn::{
    Achievement, Course, Credit, Curriculum, Day, PathStep, Place, PuzzleFilter, RosterChange,
};
use shashki_words::{Phrase, say};

use super::curriculum::{FetchedCurriculum, Learner};
use super::navigation::Navigate;
use crate::app::base::{ChangeRoster, Dialog, EngineService, Phase};
use crate::app::play::coach::Coach;
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Learn>()
        .add_message::<PuzzleChoice>()
        .init_resource::<PuzzleChoice>()
        .init_resource::<ShownPuzzles>()
        .add_systems(Update, (choose_puzzles, begin).chain().in_set(Phase::Decide));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Learn {
    /// The next step of the path that the player last followed.
    NextStep,
    Step(Place),
    /// The step after this one. A game or a test is shown on the path first.
    After(Place),
    /// The next of the puzzles that are chosen.
    Puzzle,
    DailyPuzzle,
    /// The coach's moments from the game on the table.
    Moments,
}

/// The theme and the grade that the player wants. As a message, it asks for them.
#[derive(Resource, Message, Clone, Copy, Default)]
pub struct PuzzleChoice(pub PuzzleFilter);

/// The puzzles that have been left since the game was started, the latest last. Passing one over
/// costs no rating, and it comes back after the others.
#[derive(Resource, Default)]
pub struct ShownPuzzles(pub Vec<Credit>);

fn choose_puzzles(mut asked: MessageReader<PuzzleChoice>, mut choice: ResMut<PuzzleChoice>) {
    if let Some(wanted) = asked.read().last() {
        *choice = *wanted;
    }
}

#[derive(SystemParam)]
struct Planner<'w> {
    curriculum: ResMut<'w, FetchedCurriculum>,
    learner: Learner<'w>,
    coach: ResMut<'w, Coach>,
    session: Res<'w, Session>,
    engines: Res<'w, EngineService>,
    choice: Res<'w, PuzzleChoice>,
    shown: Res<'w, ShownPuzzles>,
}

/// While something is awaited a dialog says so, and closing that gives it up.
fn begin(
    mut asked: MessageReader<Learn>,
    mut planner: Planner,
    mut awaited: Local<Option<Learn>>,
    mut dialog: ResMut<Dialog>,
    mut navigation: MessageWriter<Navigate>,
    mut roster: MessageWriter<ChangeRoster>,
) {
    let is_waiting = matches!(*dialog, Dialog::Waiting(_));
    let new = asked.read().last().copied().inspect(|&new| planner.prepare(new));
    let Some(wanted) = new.or(awaited.take().filter(|_| is_waiting)) else { return };
    match planner.destination(wanted) {
        Ok(destination) => {
            if let Some(kind) = destination.path()
                && planner.learner.progress().path != Some(kind)
            {
                let person = planner.learner.roster.contents.current;
                roster.write(ChangeRoster(RosterChange::Achieved(
                    person,
                    Achievement::TookPath(kind),
                )));
            }
            navigation.write(destination);
            if is_waiting {
                *dialog = Dialog::Closed;
            }
        }
        Err(reason) => {
            *awaited = Some(wanted);
            if !is_waiting {
                *dialog = Dialog::Waiting(reason);
            }
        }
    }
}

impl Planner<'_> {
    fn prepare(&mut self, wanted: Learn) {
        self.curriculum.retry();
        if let (Learn::Moments, Some(own)) = (wanted, self.session.own_game()) {
            self.coach.go_over(own, &self.engines);
        }
    }

    /// The error says what has to be waited for.
    fn destination(&self, wanted: Learn) -> Result<Navigate, Phrase> {
        let curriculum = || self.curriculum.get().ok_or(say!("lessons-loading"));
        let traveller = |kind| {
            self.learner
                .is_known()
                .then(|| self.learner.on_path(kind))
                .ok_or(say!("lessons-loading"))
        };
        let progress = self.learner.progress();
        Ok(match wanted {
            Learn::NextStep => {
                let kind = progress.path.unwrap_or_default();
                match curriculum()?.next_step(kind, traveller(kind)?) {
                    Some(next) => self.step(curriculum()?, next),
                    None => Navigate::Lessons(kind),
                }
            }
            Learn::Step(place) => self.step(curriculum()?, place),
            Learn::After(place) => {
                let curriculum = curriculum()?;
                let kind = curriculum.stages[place.stage].kind;
                let next = curriculum.step_after(place, traveller(kind)?);
                next.filter(|&next| {
                    !matches!(curriculum.step(next), PathStep::Game(_) | PathStep::Test)
                })
                .map_or(Navigate::Lessons(kind), |next| self.step(curriculum, next))
            }
            Learn::Puzzle => curriculum()?
                .next_puzzle(self.choice.0, progress, &self.shown.0, Day::today())
                .into(),
            Learn::DailyPuzzle => curriculum()?.daily_puzzle(Day::today()).into(),
            Learn::Moments => match self.session.own_game() {
                Some(own) => {
                    let moments = self.coach.moments_of(own).ok_or(say!("coach-thinking"))?;
                    Course::of_moments(own.game(), moments).into()
                }
                None => Navigate::Title,
            },
        })
    }

    fn step(&self, curriculum: &Curriculum, place: Place) -> Navigate {
        let kind = curriculum.stages[place.stage].kind;
        if let &PathStep::Game(level) = curriculum.step(place) {
            let style =
                if curriculum.is_first_stage(place.stage) { Style::Easy } else { Style::Usual };
            return Navigate::StartOnPath(kind, level, style);
        }
        let course = curriculum.course(place, self.learner.progress(), rand::random());
        course.map_or(Navigate::Lessons(kind), Navigate::from)
    }
}
