//! Plays every lesson through the real rules.

use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_game::{Game, Intent, Step};
use shashki_learn::{Answer, Clue, Goal, Task, gives_a_piece_away, lessons};
use shashki_rules::board::{BySide, Square};
use shashki_rules::chapaev::Flick;
use shashki_rules::checkers::{Position, Variety};
use shashki_words::Language;

fn tasks() -> impl Iterator<Item = (String, &'static Task)> {
    lessons().iter().flat_map(|lesson| {
        (1..).zip(&lesson.tasks).map(|(place, task)| (format!("{} {place}", lesson.id), task))
    })
}

/// Follows the clues to the end, and returns the game as it then stands.
#[track_caller]
pub fn solve(task: &Task, name: &str) -> Game {
    let mut game = task.game.clone();
    loop {
        let Some(Clue::Play(intent)) = task.clue(&game, &Stop::default()) else {
            panic!("{name}: no clue in {}", game.position())
        };
        game.carry_out(intent).unwrap();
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

#[test]
fn every_task_can_be_done() {
    for (name, task) in tasks() {
        match &task.goal {
            Goal::Read => {}
            Goal::Find(squares) => {
                assert!(
                    squares
                        .iter()
                        .all(|&square| square.is_dark() && task.answer_click(square).is_none()),
                    "{name}"
                );
                assert!(task.answer_click(Square::named("a2").unwrap()).is_some(), "{name}");
            }
            Goal::Race { best } => assert_eq!(task.tries(&solve(task, &name)).count(), *best),
            _ => assert!(task.tries(&solve(task, &name)).count() > 0, "{name}"),
        }
    }
    assert_eq!(
        lessons().iter().map(|lesson| &lesson.id).collect::<BTreeSet<_>>().len(),
        lessons().len()
    );
}

#[test]
fn every_move_that_is_not_wanted_has_its_own_reason() {
    for (name, task) in tasks() {
        let Goal::Play { moves, .. } = &task.goal else { continue };
        let answers = task
            .game
            .position()
            .moves()
            .into_iter()
            .map(|legal| answer_to(task, Intent::Move(legal)));
        let (right, wrong): (Vec<_>, Vec<_>) =
            answers.partition(|answer| matches!(answer, Answer::Solved(_)));
        assert_eq!(right.len(), moves.split(' ').count(), "{name}");
        assert_eq!(wrong.is_empty(), task.wrong.is_none(), "{name}");
    }
}

#[test]
fn a_flick_may_be_a_little_off_and_a_poor_one_is_told_why() {
    for (name, task) in
        tasks().filter(|(_, task)| matches!(task.goal, Goal::Stop(_) | Goal::Knock(_)))
    {
        let Some(Clue::Play(Intent::Flick(best))) = task.clue(&task.game, &Stop::default()) else {
            panic!("{name}")
        };
        let answer = |turn: f32, power: f32| {
            answer_to(
                task,
                Intent::Flick(Flick::new(best.disc, best.angle + turn, best.speed * power)),
            )
        };
        for (turn, power) in [(1.2, 1.0), (-1.2, 1.0), (0.0, 0.95), (0.0, 1.05)] {
            assert_eq!(answer(turn, power), Answer::Solved(None), "{name} {turn} {power}");
        }
        for (turn, power, reasons) in
            [(0.0, 0.2, ["Too soft", "did not touch"]), (180.0, 4.0, ["flew off"; 2])]
        {
            let Answer::Wrong(why) = answer(turn, power) else { panic!("{name}") };
            assert!(reasons.iter().any(|reason| why.to_string().contains(reason)), "{name}: {why}");
        }
    }
}

#[test]
fn petrovs_king_escapes_a_careless_move() {
    let task = &lessons().iter().find(|lesson| lesson.id == "petrov").unwrap().tasks[0];
    let Answer::Wrong(why) = answer_to(task, task.game.position().read_intent("c3-a5").unwrap())
    else {
        panic!()
    };
    assert!(why.to_string().contains("slips away by h4-f6"), "{why}");
}

#[test]
fn a_task_is_a_sentence_or_two_in_each_language() {
    for (name, task) in tasks() {
        let [english, russian] =
            [Language::English, Language::Russian].map(|language| task.text.in_language(language));
        assert!(english.chars().count() < 150 && russian.chars().count() < 150, "{name}");
        assert!(!english.contains(['а', 'о', 'е']) && russian.contains(['а', 'о', 'е']), "{name}");
    }
}

#[test]
fn a_beginner_is_warned_of_a_gift_but_not_of_an_exchange_or_a_shot() {
    for (position, text, is_gift) in [
        ("W:Wc3,a1:Be5,h8", "c3-d4", true),
        ("W:Wc3,a1:Be5,h8", "c3-b4", false),
        ("W:Wb2,c3,e3:Be5,h8", "e3-f4", true),
        ("W:Wg3,h2,a1:Be5,h8", "g3-f4", false),
        ("W:Wg3,h4:Bb6,d2,e3,e7", "g3-f4", false),
        ("W:Wa3:Bc5,h8", "a3-b4", false),
    ] {
        let position = Position::from_fen(Variety::Russian, position).unwrap();
        assert_eq!(
            gives_a_piece_away(&position, &position.read_move(text).unwrap()),
            is_gift,
            "{position} {text}"
        );
    }
}

#[test]
fn odds_come_off_the_back_row_and_follow_their_giver() {
    let start = Position::start_at_odds(Variety::Russian, BySide { white: 0, black: 2 });
    assert!(start.to_string().ends_with("h2:Ba7,b6,b8,c7,d6,d8,e7,f6,g7,h6"), "{start}");
    let rematch = Game::new(start.into(), BySide::default(), 1).rematch();
    assert!(
        rematch
            .start()
            .to_string()
            .starts_with("W:Wa3,b2,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8")
    );
}
