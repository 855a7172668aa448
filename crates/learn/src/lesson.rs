//! Lessons, read from `data/lessons`. That folder's README has the format.

use std::sync::LazyLock;

use serde::Deserialize;
use shashki_game::{Game, Kind, Position, Rules};
use shashki_rules::board::{BySide, Square};
use shashki_rules::{chapaev, checkers, corners};
use shashki_words::Phrase;

use crate::task::{Goal, Task, squares};

pub struct Lesson {
    /// What a player's progress knows it by.
    pub id: String,
    pub kind: Kind,
    pub title: Phrase,
    pub tasks: Vec<Task>,
}

/// Every lesson, in the order in which they are listed.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let files = [
            (Kind::Checkers, include_str!("../data/lessons/checkers.toml")),
            (Kind::Chapaev, include_str!("../data/lessons/chapaev.toml")),
            (Kind::Corners, include_str!("../data/lessons/corners.toml")),
        ];
        let read = |(kind, text)| {
            let file: LessonFile = toml::from_str(text).expect("valid lessons");
            file.lesson.into_iter().map(move |raw| raw.lesson(kind))
        };
        files.into_iter().flat_map(read).collect()
    });
    &ALL
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    lesson: Vec<RawLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawLesson {
    id: String,
    game: Option<OtherGame>,
    title: String,
    task: Vec<RawTask>,
}

/// What a lesson is played on, if not the usual game of its file.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OtherGame {
    Halma,
    Giveaway,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawTask {
    position: Option<String>,
    #[serde(default)]
    after: String,
    say: String,
    goal: Option<Goal>,
    wrong: Option<String>,
    done: Option<String>,
    #[serde(default)]
    lines: Vec<String>,
    #[serde(default, deserialize_with = "squares")]
    points: Vec<Square>,
    #[serde(default)]
    solution: String,
}

impl RawLesson {
    /// The lessons are part of the program and a test plays them all, so a fault in one is a bug.
    fn lesson(self, kind: Kind) -> Lesson {
        let rules = rules(kind, self.game);
        let mut game = Game::new(rules.start(), Default::default(), 0);
        let task = |raw: RawTask| {
            if let Some(text) = &raw.position {
                game = Game::new(start(rules, text), Default::default(), 0);
            }
            play(&mut game, raw.after.split_whitespace());
            let task = Task {
                game: game.clone(),
                text: Phrase::new(raw.say),
                goal: raw.goal.unwrap_or(Goal::Read),
                wrong: raw.wrong.map(Phrase::new),
                done: raw.done.map(Phrase::new),
                lines: raw
                    .lines
                    .iter()
                    .map(|line| line.split(' ').filter_map(Square::named).collect())
                    .collect(),
                points: raw.points,
                solution: raw.solution.split_whitespace().map(str::to_owned).collect(),
            };
            // The next task goes on from here, unless it has a position of its own.
            match &task.goal {
                Goal::Play { moves, reply } => {
                    play(&mut game, moves.split(' ').take(1).chain(reply.as_deref()))
                }
                _ => play(&mut game, raw.solution.split_whitespace()),
            }
            task
        };
        Lesson {
            id: self.id,
            kind,
            title: Phrase::new(self.title),
            tasks: self.task.into_iter().map(task).collect(),
        }
    }
}

fn play<'a>(game: &mut Game, moves: impl Iterator<Item = &'a str>) {
    for text in moves {
        game.play_text(text).unwrap_or_else(|why| panic!("{text} in a lesson: {why}"));
    }
}

/// In a lesson a hand is steady.
fn rules(kind: Kind, other: Option<OtherGame>) -> Rules {
    let steady = BySide::from_fn(|_| true);
    match (kind, other) {
        (_, Some(OtherGame::Halma)) => Rules::Corners(corners::Rules::halma()),
        (_, Some(OtherGame::Giveaway)) => Rules::Checkers(checkers::Variety::Giveaway),
        (Kind::Checkers, None) => Rules::Checkers(Default::default()),
        (Kind::Chapaev, None) => Rules::Chapaev(chapaev::Rules { steady, ..Default::default() }),
        (Kind::Corners, None) => Rules::Corners(Default::default()),
    }
}

/// In a lesson corners may be played with any pieces, or by White alone.
fn start(rules: Rules, text: &str) -> Position {
    let position = match rules {
        _ if text == "start" => Ok(rules.start()),
        Rules::Corners(rules) => {
            corners::Position::with_any_pieces(rules, text).map(Position::Corners)
        }
        _ => rules.read_position(text),
    };
    position.unwrap_or_else(|why| panic!("{text} in a lesson: {why}"))
}
