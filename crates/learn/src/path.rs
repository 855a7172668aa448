//! Each game's path: stages of lessons, puzzles, trick shots and games, each of which ends in a test.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use shashki_game::{Kind, Level};
use shashki_words::{Phrase, say};

use crate::course::{Course, Subject};
use crate::curriculum::Curriculum;
use crate::day::Day;
use crate::idea::Idea;
use crate::lesson::Lesson;
use crate::progress::{Achievement, Progress};
use crate::puzzle::{Aim, Puzzle};
use crate::task::Task;

const PRACTICE_PUZZLES: usize = 3;
const MOST_TEST_TASKS: usize = 6;
/// A test draws each puzzle from this many of the plainest.
const TEST_POOL: usize = 12;
/// A test asks for only the first trick shots of its stage, which are the plainest.
const TESTED_SHOTS: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    /// What a player's progress knows it by.
    pub id: String,
    pub kind: Kind,
    pub title: Phrase,
    /// What its trick shots teach, if it has any.
    pub tip: Option<Phrase>,
    /// The last one is its test.
    pub steps: Vec<PathStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PathStep {
    /// The one with this id.
    Lesson(String),
    /// A few puzzles on the idea.
    Practice(Idea),
    /// A few puzzles of filling the house in this many moves.
    Home(usize),
    /// The trick shot with this id.
    Shot(String),
    /// A game against the computer, which counts however it ends.
    Game(Level),
    Test,
}

/// A step of a path, by its indices into [`Curriculum::stages`] and into that stage's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub stage: usize,
    pub step: usize,
}

/// All that decides which steps of one game's path a player has done.
#[derive(Clone, Copy)]
pub struct Traveller<'a> {
    pub progress: &'a Progress,
    /// The strongest level against which they have finished a game.
    pub strongest_played: Option<Level>,
}

impl PathStep {
    /// What a player's progress knows a set of puzzles by.
    fn practice_id(&self) -> Option<String> {
        match self {
            Self::Practice(idea) => Some(idea.id().to_owned()),
            Self::Home(moves) => Some(format!("home-{moves}")),
            Self::Lesson(_) | Self::Shot(_) | Self::Game(_) | Self::Test => None,
        }
    }
}

impl Curriculum {
    /// The game's stages, with their indices.
    pub fn path(&self, kind: Kind) -> impl Iterator<Item = (usize, &Stage)> {
        self.stages.iter().enumerate().filter(move |(_, stage)| stage.kind == kind)
    }

    pub fn is_first_stage(&self, stage: usize) -> bool {
        self.path(self.stages[stage].kind).next().is_some_and(|(first, _)| first == stage)
    }

    pub fn step(&self, place: Place) -> &PathStep {
        &self.stages[place.stage].steps[place.step]
    }

    pub fn test_of(&self, stage: usize) -> Place {
        Place { stage, step: self.stages[stage].steps.len() - 1 }
    }

    pub fn step_title(&self, place: Place) -> Phrase {
        match self.step(place) {
            PathStep::Lesson(id) => self.lesson(id).title.clone(),
            PathStep::Practice(idea) => say!("path-practice", idea = idea.name()),
            &PathStep::Home(moves) => say!("path-home", moves = moves),
            PathStep::Shot(_) => {
                let group = self.stages[place.stage].title.clone();
                say!("path-shot", group = group, number = self.shots_before(place) + 1)
            }
            &PathStep::Game(level) => {
                say!("path-game", name = say!("level-name", level = u8::from(level)))
            }
            PathStep::Test => say!("path-test"),
        }
    }

    fn shots_before(&self, place: Place) -> usize {
        let earlier = &self.stages[place.stage].steps[..place.step];
        earlier.iter().filter(|step| matches!(step, PathStep::Shot(_))).count()
    }

    pub fn is_done(&self, place: Place, traveller: Traveller) -> bool {
        let progress = traveller.progress;
        match self.step(place) {
            PathStep::Lesson(id) => progress.lessons.contains(id),
            PathStep::Shot(id) => progress.trick_shots.contains_key(id),
            &PathStep::Game(level) => traveller.strongest_played >= Some(level),
            PathStep::Test => progress.stages.contains_key(&self.stages[place.stage].id),
            practice => practice.practice_id().is_some_and(|id| progress.practised.contains(&id)),
        }
    }

    /// The stage after the last one that is passed, or else one that was skipped. `None` once all
    /// are passed.
    pub fn current_stage(&self, kind: Kind, progress: &Progress) -> Option<usize> {
        let is_passed = |(_, stage): &(usize, &Stage)| progress.stages.contains_key(&stage.id);
        let last_passed = self.path(kind).filter(is_passed).last().map(|(index, _)| index);
        let open = || self.path(kind).filter(|stage| !is_passed(stage)).map(|(index, _)| index);
        open().find(|&index| Some(index) > last_passed).or_else(|| open().next())
    }

    pub fn next_step(&self, kind: Kind, traveller: Traveller) -> Option<Place> {
        let stage = self.current_stage(kind, traveller.progress)?;
        self.first_undone(Place { stage, step: 0 }, traveller)
    }

    /// The level of the step before the traveller's next one, if that step is a game.
    pub fn game_before_next_step(&self, kind: Kind, traveller: Traveller) -> Option<Level> {
        let next = self.next_step(kind, traveller)?;
        match self.step(Place { step: next.step.checked_sub(1)?, ..next }) {
            &PathStep::Game(level) => Some(level),
            _ => None,
        }
    }

    /// The step that follows this one in its stage, leaving out those that are done.
    pub fn step_after(&self, place: Place, traveller: Traveller) -> Option<Place> {
        self.first_undone(Place { step: place.step + 1, ..place }, traveller)
    }

    fn first_undone(&self, from: Place, traveller: Traveller) -> Option<Place> {
        let steps = from.step..self.stages[from.stage].steps.len();
        steps.map(|step| Place { step, ..from }).find(|&place| !self.is_done(place, traveller))
    }

    /// The tasks of a step. `None` for a game. The seed chooses those of a test.
    pub fn course(&self, place: Place, progress: &Progress, seed: u64) -> Option<Course> {
        let title = self.step_title(place);
        let course = match self.step(place) {
            PathStep::Lesson(id) => {
                Course::new(Subject::Lesson(place), title, self.lesson(id).tasks.clone())
            }
            // A hand would give its solution away.
            PathStep::Shot(id) => {
                let task = self.trick_shot(id).task(self.stages[place.stage].tip.clone()?, false);
                return Some(Course::new(Subject::TrickShot(Some(place)), title, vec![task]));
            }
            PathStep::Game(_) => return None,
            PathStep::Test => {
                Course::new(Subject::Test(place), title, self.test(place.stage, seed))
            }
            practice => {
                let mut puzzles = self.practice_puzzles(practice);
                puzzles.sort_by_key(|puzzle| {
                    [&progress.solved, &progress.missed]
                        .map(|tried| tried.contains(&puzzle.position))
                });
                let tasks = puzzles.into_iter().take(PRACTICE_PUZZLES).map(Puzzle::task);
                Course::new(Subject::Practice(place), title, tasks.collect())
            }
        };
        Some(Course { is_guided: self.is_first_stage(place.stage), ..course })
    }

    /// What it counts as to have come to the end of the course, with so many tasks missed.
    pub fn achievement(&self, course: &Course, misses: usize, today: Day) -> Option<Achievement> {
        let place = course.place()?;
        match self.step(place) {
            PathStep::Lesson(id) => Some(Achievement::LessonDone(id.clone())),
            PathStep::Test => (course.is_passed_with(misses))
                .then(|| Achievement::StagePassed(self.stages[place.stage].id.clone(), today)),
            other => other.practice_id().map(Achievement::PracticeDone),
        }
    }

    /// The plainest first: those in which the idea is the main one, by rating.
    pub(crate) fn practice_puzzles(&self, step: &PathStep) -> Vec<&Puzzle> {
        let mut puzzles: Vec<_> = self.puzzles.iter().collect();
        match *step {
            PathStep::Practice(idea) => {
                puzzles.retain(|puzzle| puzzle.ideas.contains(&idea));
                puzzles.sort_by_key(|puzzle| puzzle.ideas[0] != idea);
            }
            PathStep::Home(moves) => {
                puzzles.retain(|puzzle| puzzle.aim == Aim::Home && puzzle.length() == moves);
            }
            _ => puzzles.clear(),
        }
        puzzles
    }

    pub fn lessons_of(&self, stage: usize) -> impl Iterator<Item = &Lesson> {
        self.stages[stage].steps.iter().filter_map(|step| match step {
            PathStep::Lesson(id) => Some(self.lesson(id)),
            _ => None,
        })
    }

    /// The tasks that may be asked about each step of the stage that has any.
    pub(crate) fn questions(&self, stage: usize) -> Vec<Vec<Task>> {
        let about = |step: usize| match self.step(Place { stage, step }) {
            PathStep::Shot(id) if self.shots_before(Place { stage, step }) < TESTED_SHOTS => {
                vec![self.trick_shot(id).task(say!("trick-shot-test"), true)]
            }
            PathStep::Lesson(id) => self.lesson(id).questions.clone(),
            other => {
                self.practice_puzzles(other).into_iter().take(TEST_POOL).map(Puzzle::task).collect()
            }
        };
        (0..self.stages[stage].steps.len()).map(about).filter(|tasks| !tasks.is_empty()).collect()
    }

    fn test(&self, stage: usize, seed: u64) -> Vec<Task> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let questions = self.questions(stage);
        let mut tasks: Vec<_> =
            questions.iter().filter_map(|tasks| tasks.choose(rng).cloned()).collect();
        tasks.shuffle(rng);
        tasks.truncate(MOST_TEST_TASKS);
        tasks
    }
}
