//! Lessons, read from `data/lessons`. That folder's README has the format.

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Kind, Position, Rules};
use shashki_rules::board::{BySide, Side};
use shashki_rules::{chapaev, checkers, corners};
use shashki_words::{Phrase, say};

use crate::idea::Idea;
use crate::task::{Goal, Squares, Task};

#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    /// What a player's progress knows it by.
    pub id: String,
    pub kind: Kind,
    pub title: Phrase,
    pub idea: Option<Idea>,
    pub tasks: Vec<Task>,
    /// What a test or a hand-out may ask about it.
    pub questions: Vec<Task>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawLesson {
    id: String,
    game: Option<OtherGame>,
    title: Option<String>,
    idea: Option<Idea>,
    task: Vec<RawTask>,
    #[serde(default)]
    question: Vec<RawTask>,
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
    say: Option<String>,
    goal: Option<Goal>,
    wrong: Option<String>,
    done: Option<String>,
    #[serde(default)]
    lines: Vec<Squares>,
    #[serde(default)]
    points: Squares,
    #[serde(default)]
    solution: String,
}

impl RawLesson {
    /// The lessons are part of the program and a test plays them all, so a fault in one is a bug.
    pub fn lesson(self, kind: Kind) -> Lesson {
        let rules = rules(kind, self.game);
        let read = |tasks: Vec<RawTask>, usual_text: Option<Phrase>| {
            let mut game = Game::new(rules.start(), Default::default(), 0);
            tasks.into_iter().map(|raw| raw.task(&mut game, usual_text.clone())).collect()
        };
        Lesson {
            title: self.title.map(Phrase::new).or(self.idea.map(Idea::name)).expect("a title"),
            tasks: read(
                self.task,
                self.idea.map(|idea| say!("lesson-your-turn", tip = idea.tip())),
            ),
            questions: read(self.question, self.idea.map(Idea::tip)),
            id: self.id,
            kind,
            idea: self.idea,
        }
    }
}

impl RawTask {
    /// It goes on from `game` unless it has a position of its own, and leaves `game` as it ends.
    fn task(self, game: &mut Game, usual_text: Option<Phrase>) -> Task {
        if let Some(text) = &self.position {
            *game = Game::new(start(game.start().rules(), text), Default::default(), 0);
        }
        play(game, self.after.split_whitespace());
        let text = self.say.map(Phrase::new).or(usual_text).expect("something to say");
        let task = Task {
            seat: Side::White,
            wrong: self.wrong.map(Phrase::new),
            done: self.done.map(Phrase::new),
            lines: self.lines.into_iter().map(|Squares(line)| line).collect(),
            points: self.points.0,
            solution: self.solution.split_whitespace().map(str::to_owned).collect(),
            ..Task::new(game.clone(), text, self.goal.unwrap_or(Goal::Read))
        };
        match &task.goal {
            Goal::Play { moves, reply } => {
                play(game, moves.split(' ').take(1).chain(reply.as_deref()))
            }
            Goal::Watch(line) | Goal::Solve(line) => play(game, line.split_whitespace()),
            _ => play(game, self.solution.split_whitespace()),
        }
        task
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
