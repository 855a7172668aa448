use shashki_engines::search::Stop;
use shashki_game::{Game, Intent, Rules, Step};
use shashki_records::Reader;
use shashki_rules::checkers::Variety;

use crate::{Answer, Clue, Curriculum, Day, Task};

pub const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

pub fn curriculum() -> &'static Curriculum {
    Curriculum::built_in()
}

/// The day that many days after some Monday.
pub fn day(later: u16) -> Day {
    Day::try_from("2027-01-04".to_owned()).unwrap().later_by(later)
}

/// Two people's game from a position, or from the usual start, after the moves given.
#[track_caller]
pub fn game(rules: Rules, position: &str, moves: &str) -> Game {
    let start =
        if position.is_empty() { rules.start() } else { rules.read_position(position).unwrap() };
    let mut game = Game::new(start, Default::default(), 0);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// The one game in the text, which must have no fault.
#[track_caller]
pub fn read(text: &str) -> Game {
    let mut records = Reader::new(text.as_bytes(), None);
    let record = records.next().unwrap().unwrap();
    assert!(record.fault.is_none() && records.next().is_none(), "{text}");
    record.game.unwrap()
}

/// Follows the clues to the end, and returns the game as it then stands.
#[track_caller]
pub fn solve(task: &Task, name: &str) -> Game {
    let mut game = task.game.clone();
    loop {
        let Some(Clue::Play(advice)) = task.clue(&game, &Stop::default()) else {
            panic!("{name}: no clue in {}", game.position())
        };
        game.carry_out(advice.intent).unwrap();
        let answer = task.answer(&game, &Stop::default()).unwrap();
        let (Answer::GoesOn(reply) | Answer::Solved(reply)) = &answer else {
            panic!("{name}: {answer:?}")
        };
        reply.iter().for_each(|reply| game.play(Step::Move(reply.clone())).unwrap());
        if matches!(answer, Answer::Solved(_)) {
            return game;
        }
    }
}

pub fn answer_to(task: &Task, intent: Intent) -> Answer {
    let mut game = task.game.clone();
    game.carry_out(intent).unwrap();
    task.answer(&game, &Stop::default()).unwrap()
}
