//! All that there is to learn from: the paths, the lessons, the puzzles and the trick shots.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use shashki_game::Kind;
use shashki_words::{LessonTexts, Phrase};

use crate::lesson::{Lesson, RawLesson};
use crate::path::{PathStep, Stage};
use crate::puzzle::Puzzle;
use crate::trick_shot::TrickShot;

/// The window is sent this by the engine service, so that a web page shows its menu without it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Curriculum {
    /// Those of each game, in order.
    pub stages: Vec<Stage>,
    pub lessons: Vec<Lesson>,
    /// The easiest first.
    pub puzzles: Vec<Puzzle>,
    pub trick_shots: Vec<TrickShot>,
    /// They have to be installed before a lesson is shown.
    pub texts: LessonTexts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    stage: Vec<RawStage>,
    lesson: Vec<RawLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawStage {
    id: String,
    title: String,
    tip: Option<String>,
    steps: Vec<PathStep>,
}

impl Curriculum {
    /// The one that is built in, with its texts installed.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Curriculum> = LazyLock::new(Curriculum::read);
        &BUILT_IN
    }

    /// The files are part of the program and tests go through all of them, so a fault is a bug.
    fn read() -> Self {
        let rows = include_str!("../data/puzzles.tsv").lines().skip(1);
        let tables = include_str!("../data/trick-shots.tsv").lines().skip(1);
        let mut all = Self {
            stages: Vec::new(),
            lessons: Vec::new(),
            puzzles: rows.map(|row| Puzzle::read(row).expect("a valid puzzle")).collect(),
            trick_shots: tables
                .map(|row| TrickShot::from_row(row).expect("a valid table"))
                .collect(),
            texts: LessonTexts::built_in(),
        };
        all.texts.install();
        for (kind, text) in [
            (Kind::Checkers, include_str!("../data/lessons/checkers.toml")),
            (Kind::Checkers, include_str!("../data/lessons/checkers-tactics.toml")),
            (Kind::Checkers, include_str!("../data/lessons/checkers-strategy.toml")),
            (Kind::Chapaev, include_str!("../data/lessons/chapaev.toml")),
            (Kind::Corners, include_str!("../data/lessons/corners.toml")),
        ] {
            let file: LessonFile = toml::from_str(text).expect("valid lessons");
            all.lessons.extend(file.lesson.into_iter().map(|raw| raw.lesson(kind)));
            all.stages.extend(file.stage.into_iter().map(|RawStage { id, title, tip, steps }| {
                let steps = steps.into_iter().chain([PathStep::Test]).collect();
                Stage { id, kind, title: Phrase::new(title), tip: tip.map(Phrase::new), steps }
            }));
        }
        all
    }

    pub fn lesson(&self, id: &str) -> &Lesson {
        self.lessons.iter().find(|lesson| lesson.id == id).expect("a lesson that a path names")
    }

    pub fn trick_shot(&self, id: &str) -> &TrickShot {
        let found = self.trick_shots.iter().find(|shot| shot.id.as_deref() == Some(id));
        found.expect("a trick shot that a path names")
    }
}
