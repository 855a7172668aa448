//! What the player has learned.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shashki_game::Kind;

use crate::day::{Day, Repetition};
use crate::idea::Idea;
use crate::own_puzzle::OwnPuzzle;

/// A puzzle moves the rating by up to this much: more at first, to find the player's level soon.
const FIRST_K_FACTOR: f32 = 160.0;
const LEAST_K_FACTOR: f32 = 50.0;
/// Beyond this many, the oldest of a player's own mistakes make way.
const MOST_OWN_PUZZLES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The fewest moves in the race at corners.
    pub race: Option<usize>,
    /// A puzzle of this rating is solved half of the time.
    pub rating: u16,
    /// The positions of the puzzles that were tried, by whether it was with no slip and no hint.
    pub solved: BTreeSet<String>,
    pub missed: BTreeSet<String>,
    /// The game whose path was last followed.
    pub path: Option<Kind>,
    /// The ids of the paths' sets of puzzles that are done.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub practised: BTreeSet<String>,
    /// The ids of the stages whose tests are passed, and when.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stages: BTreeMap<String, Day>,
    /// The ids of the trick shots that are cleared, with the most stars that one try has earned.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub trick_shots: BTreeMap<String, u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ideas: BTreeMap<Idea, IdeaRecord>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_puzzles: Vec<OwnPuzzle>,
}

/// How a player has fared with an idea, in puzzles and in games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct IdeaRecord {
    pub found: u32,
    pub missed: u32,
    pub repetition: Option<Repetition>,
}

/// What a task's first try counts towards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Credit {
    /// With no rating, it does not move the player's.
    Puzzle { position: String, rating: Option<u16>, ideas: Vec<Idea> },
    /// The one with this PDN.
    OwnPuzzle(String),
}

/// Something that changes a player's progress.
#[derive(Clone, Debug)]
pub enum Achievement {
    TookPath(Kind),
    LessonDone(String),
    PracticeDone(String),
    StagePassed(String, Day),
    RaceRun(usize),
    TrickShotCleared {
        id: String,
        stars: u8,
    },
    Tried {
        credit: Credit,
        is_solved: bool,
        today: Day,
    },
    /// A mistake in a game, as the PDN of an [`OwnPuzzle`].
    Erred {
        pdn: String,
        idea: Option<Idea>,
        today: Day,
    },
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            lessons: BTreeSet::new(),
            race: None,
            rating: 800,
            solved: BTreeSet::new(),
            missed: BTreeSet::new(),
            path: None,
            practised: BTreeSet::new(),
            stages: BTreeMap::new(),
            trick_shots: BTreeMap::new(),
            ideas: BTreeMap::new(),
            own_puzzles: Vec::new(),
        }
    }
}

impl Progress {
    pub fn record(&mut self, achievement: &Achievement) {
        match achievement.clone() {
            Achievement::TookPath(kind) => self.path = Some(kind),
            Achievement::LessonDone(id) => _ = self.lessons.insert(id),
            Achievement::PracticeDone(id) => _ = self.practised.insert(id),
            Achievement::StagePassed(id, day) => _ = self.stages.entry(id).or_insert(day),
            Achievement::RaceRun(moves) => self.race = self.race.into_iter().chain([moves]).min(),
            Achievement::TrickShotCleared { id, stars } => self.cleared(id, stars),
            Achievement::Tried { credit, is_solved, today } => self.tried(credit, is_solved, today),
            Achievement::Erred { pdn, idea, today } => self.erred(pdn, idea, today),
        }
    }

    /// The ideas that are missed at least one time in three, the weakest first.
    pub fn weakest_ideas(&self) -> Vec<Idea> {
        let share_missed = |record: &IdeaRecord| {
            record.missed as f32 / (record.found as f32 + record.missed as f32 + 1.0)
        };
        let is_weak =
            |record: &IdeaRecord| record.missed > 0 && record.missed >= record.found.div_ceil(2);
        let mut weak: Vec<_> = self.ideas.iter().filter(|(_, record)| is_weak(record)).collect();
        weak.sort_by(|(_, one), (_, other)| share_missed(other).total_cmp(&share_missed(one)));
        weak.into_iter().map(|(&idea, _)| idea).collect()
    }

    /// Takes in what was learned elsewhere. What rests on more tries stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.puzzles_tried() > self.puzzles_tried() || self.is_blank() {
            self.rating = other.rating;
        }
        self.lessons.extend(other.lessons.iter().cloned());
        self.race = self.race.into_iter().chain(other.race).min();
        self.solved.extend(other.solved.difference(&self.missed).cloned());
        self.missed.extend(other.missed.difference(&self.solved).cloned());
        self.path = self.path.or(other.path);
        self.practised.extend(other.practised.iter().cloned());
        for (id, &day) in &other.stages {
            self.stages.entry(id.clone()).and_modify(|own| *own = day.min(*own)).or_insert(day);
        }
        for (id, &stars) in &other.trick_shots {
            self.cleared(id.clone(), stars);
        }
        let tries = |record: &IdeaRecord| record.found.saturating_add(record.missed);
        for (&idea, record) in &other.ideas {
            let own = self.ideas.entry(idea).or_insert(*record);
            if tries(record) > tries(own) {
                *own = *record;
            }
        }
        for puzzle in &other.own_puzzles {
            if self.own_puzzles.iter().all(|own| own.pdn != puzzle.pdn) {
                self.own_puzzles.push(puzzle.clone());
            }
        }
    }

    /// Whether nothing has been learned.
    pub(crate) fn is_blank(&self) -> bool {
        *self == Self { path: self.path, ..Self::default() }
    }

    fn cleared(&mut self, id: String, stars: u8) {
        let best = self.trick_shots.entry(id).or_default();
        *best = stars.max(*best);
    }

    fn puzzles_tried(&self) -> usize {
        self.solved.len() + self.missed.len()
    }

    fn tried(&mut self, credit: Credit, is_solved: bool, today: Day) {
        match credit {
            Credit::Puzzle { position, rating, ideas } => {
                rating.into_iter().for_each(|rating| self.rate(rating, is_solved));
                let (joins, leaves) = if is_solved {
                    (&mut self.solved, &mut self.missed)
                } else {
                    (&mut self.missed, &mut self.solved)
                };
                leaves.remove(&position);
                joins.insert(position);
                // A miss is put down to the main idea alone.
                let counted = if is_solved { ideas.len() } else { 1 };
                ideas.into_iter().take(counted).for_each(|idea| self.met(idea, is_solved, today));
            }
            Credit::OwnPuzzle(pdn) => {
                for own in self.own_puzzles.iter_mut().filter(|own| own.pdn == pdn) {
                    own.repetition = Repetition::after_try(own.repetition, is_solved, today);
                }
            }
        }
    }

    /// Elo's rule, with the puzzle as the opponent.
    fn rate(&mut self, puzzle: u16, is_solved: bool) {
        let expected =
            1.0 / (1.0 + 10_f32.powf((f32::from(puzzle) - f32::from(self.rating)) / 400.0));
        let k_factor = (FIRST_K_FACTOR - 5.0 * self.puzzles_tried() as f32).max(LEAST_K_FACTOR);
        self.rating =
            (f32::from(self.rating) + k_factor * (f32::from(is_solved) - expected)).round() as u16;
    }

    fn met(&mut self, idea: Idea, is_found: bool, today: Day) {
        let record = self.ideas.entry(idea).or_default();
        let count = if is_found { &mut record.found } else { &mut record.missed };
        *count = count.saturating_add(1);
        record.repetition = Repetition::after_try(record.repetition, is_found, today);
    }

    /// A game may be gone over more than once, so a mistake that is already kept changes nothing.
    fn erred(&mut self, pdn: String, idea: Option<Idea>, today: Day) {
        if self.own_puzzles.iter().any(|own| own.pdn == pdn) {
            return;
        } else if self.own_puzzles.len() >= MOST_OWN_PUZZLES {
            let learned = self.own_puzzles.iter().position(|own| own.repetition.is_none());
            self.own_puzzles.remove(learned.unwrap_or(0));
        }
        self.own_puzzles.push(OwnPuzzle { pdn, idea, repetition: Some(Repetition::due_on(today)) });
        idea.into_iter().for_each(|idea| self.met(idea, false, today));
    }
}
