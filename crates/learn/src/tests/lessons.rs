//! Plays every lesson through the real rules.

use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_game::{Intent, Kind};
use shashki_rules::board::Square;
use shashki_rules::chapaev::Flick;
use shashki_words::Language;

use super::pseudo::pseudo_language;
use super::test_support::{answer_to, solve};
use crate::{Answer, Clue, Goal, Task, lessons};

fn tasks() -> impl Iterator<Item = (String, &'static Task)> {
    lessons().iter().flat_map(|lesson| {
        (1..).zip(&lesson.tasks).map(|(place, task)| (format!("{} {place}", lesson.id), task))
    })
}

#[test]
fn every_task_can_be_done() {
    for (name, task) in tasks() {
        match &task.goal {
            Goal::Read => {}
            Goal::Find(squares) => {
                let is_checkers = task.game.kind() == Kind::Checkers;
                for &square in squares.iter() {
                    assert!(square.is_dark() || !is_checkers, "{name}: {square} is a light square");
                    assert!(task.answer_click(square).is_none(), "{name}: {square} is refused");
                }
                let mut first_rank = (0..8).map(|file| Square::new(file, 0));
                let other = first_rank.find(|square| !squares.contains(square)).unwrap();
                assert!(task.answer_click(other).is_some(), "{name}: {other} is not refused");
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
        let longest = english.chars().count().max(russian.chars().count());
        assert!(longest < 150, "{name} has {longest} characters");
        assert!(!english.contains(['а', 'о', 'е']), "{name} has Russian letters in English");
        assert!(russian.contains(['а', 'о', 'е']), "{name} is not translated into Russian");
    }
}

#[test]
fn every_text_of_every_lesson_comes_from_the_language() {
    let titles = lessons().iter().map(|lesson| &lesson.title);
    let texts =
        tasks().flat_map(|(_, task)| [Some(&task.text), task.wrong.as_ref(), task.done.as_ref()]);
    for phrase in titles.chain(texts.flatten()) {
        let text = phrase.in_language(pseudo_language());
        assert!(!text.contains(|c: char| c.is_ascii_alphabetic()), "{text}");
        assert!(text.chars().count() > phrase.to_string().chars().count(), "{text}");
    }
}

#[test]
fn a_try_whose_search_is_stopped_gets_no_answer() {
    let task = &lessons().iter().find(|lesson| lesson.id == "petrov").unwrap().tasks[0];
    let mut game = task.game.clone();
    game.play_text("c3-a5").unwrap();
    let stop = Stop::default();
    stop.raise();
    assert_eq!(task.answer(&game, &stop), None);
}
