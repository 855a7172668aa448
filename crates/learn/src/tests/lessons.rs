//! Plays every lesson through the real rules.

use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_game::{Intent, Kind, Move, Position, Step};
use shashki_rules::board::Square;
use shashki_rules::chapaev::Flick;
use shashki_words::Language;

use super::pseudo::pseudo_language;
use super::test_support::{answer_to, curriculum, solve};
use crate::coach::checkers::{
    Claim, Reach, Sequence, positional_ideas, quiet_ideas, tactical_ideas, threat,
};
use crate::{Advice, Analyst, Answer, Candidates, Clue, Goal, Idea, Lesson, Squares, Task, coach};

fn lessons() -> &'static [Lesson] {
    &curriculum().lessons
}

/// Every task and every question.
fn tasks() -> impl Iterator<Item = (String, &'static Task)> {
    lessons().iter().flat_map(|lesson| {
        let all = lesson.tasks.iter().chain(&lesson.questions);
        (1..).zip(all).map(|(place, task)| (format!("{} {place}", lesson.id), task))
    })
}

/// The ideas of the moves that a task shows, or asks for.
fn ideas_in(task: &Task) -> Vec<Idea> {
    let moves = match task.goal {
        Goal::Read | Goal::Find(_) | Goal::Win => Vec::new(),
        Goal::Watch(_) => task.demonstration(),
        _ => (solve(task, "a task").tree.future(task.game.head()))
            .filter_map(|turn| {
                if let Step::Move(played) = turn.step { Some(played.clone()) } else { None }
            })
            .collect(),
    };
    let start = task.game.position();
    let Position::Checkers(standing) = start else {
        return moves.first().map_or(Vec::new(), |first| coach::ideas_of(start, first));
    };
    let mut line =
        Sequence::new(standing.position, moves.iter().filter_map(Move::as_checkers).cloned());
    let mut ideas = Vec::from_iter(threat(line.start()).map(|_| Idea::Threat));
    ideas.extend(quiet_ideas(&line));
    while !line.moves().is_empty() {
        ideas.extend([tactical_ideas(&line), positional_ideas(&line)].concat());
        line = line.rest();
    }
    ideas
}

#[test]
fn every_idea_has_a_lesson_that_shows_it_and_then_asks_for_it() {
    let mut faults = Vec::new();
    for &idea in Idea::ALL {
        let lesson = lessons()
            .iter()
            .find(|lesson| lesson.idea == Some(idea))
            .unwrap_or_else(|| panic!("no lesson shows {idea:?}"));
        let shown = lesson.tasks.iter().position(|task| matches!(task.goal, Goal::Watch(_)));
        let [show, asks @ ..] =
            &lesson.tasks[shown.unwrap_or_else(|| panic!("no lesson shows {idea:?}"))..]
        else {
            unreachable!()
        };
        let has_it = |task: &Task| ideas_in(task).contains(&idea) || matches!(task.goal, Goal::Win);
        if !(has_it(show) && asks.iter().any(has_it) && lesson.questions.iter().all(has_it)) {
            faults.push(idea);
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn a_demonstration_is_legal_to_its_end() {
    for (name, task) in tasks() {
        if let Goal::Watch(moves) = &task.goal {
            assert_eq!(task.demonstration().len(), moves.split(' ').count(), "{name}");
        }
    }
}

#[test]
fn a_line_to_find_is_proved_and_no_other_first_move_is_as_good() {
    let mut faults = Vec::new();
    for (name, task) in tasks() {
        let (Goal::Solve(text), Position::Checkers(start)) = (&task.goal, task.game.position())
        else {
            continue;
        };
        let line = Sequence::read(start.position, text).expect(&name);
        let first = &line.moves()[0];
        let is_proved = match line.gains_something() {
            true => Claim::gains(line.start(), first).is_proved(Reach::FULL),
            false => !Claim::loses(line.start(), first).is_proved(Reach::SHORT),
        };
        let ranked = Analyst::default().lines(
            &task.game.tree,
            task.game.head(),
            Candidates::best(2),
            200_000,
        );
        let [best, second] = [0, 1].map(|place| &ranked[place].choice);
        let is_best = best.moves[0].is_same_move(&Move::Checkers(first.clone()));
        if !(is_proved && is_best && best.score - second.score > 60 && second.score < 100) {
            faults.push(format!(
                "{name}: {is_proved}, {} {}, {} {}",
                best.moves[0], best.score, second.moves[0], second.score
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_wrong_move_is_refused_with_the_capture_that_punishes_it() {
    let task = &curriculum().lesson("man").tasks[2];
    let answer = answer_to(task, task.game.position().read_intent("c3-d4").unwrap());
    let Answer::Wrong { refutation, .. } = answer else { panic!("{answer:?}") };
    assert_eq!(crate::line_text(&refutation), "e5:c3");
}

#[test]
fn the_lessons_of_the_last_release_keep_their_ids() {
    let ids = "man king backwards choice king-capture compulsory king-waits king-goes-on \
        turkish-strike not-twice crossing take-all block draws board diagonals marks manners petrov \
        giveaway power straight cut double ranks step jump chain ladder limit race halma";
    for id in ids.split(' ') {
        assert!(lessons().iter().any(|lesson| lesson.id == id), "{id}");
    }
}

#[test]
fn every_task_can_be_done() {
    for (name, task) in tasks() {
        match &task.goal {
            Goal::Read | Goal::Watch(_) => {}
            Goal::Find(Squares(squares)) => {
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
        let Some(Clue::Play(Advice { intent: Intent::Flick(best), .. })) =
            task.clue(&task.game, &Stop::default())
        else {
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
            let Answer::Wrong { why, .. } = answer(turn, power) else { panic!("{name}") };
            assert!(reasons.iter().any(|reason| why.to_string().contains(reason)), "{name}: {why}");
        }
    }
}

#[test]
fn petrovs_king_escapes_a_careless_move() {
    let task = &curriculum().lesson("petrov").tasks[1];
    let Answer::Wrong { refutation, .. } =
        answer_to(task, task.game.position().read_intent("c3-a5").unwrap())
    else {
        panic!()
    };
    assert_eq!(crate::line_text(&refutation), "h4-f6");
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
    let task = &curriculum().lesson("petrov").tasks[1];
    let mut game = task.game.clone();
    game.play_text("c3-a5").unwrap();
    let stop = Stop::default();
    stop.raise();
    assert_eq!(task.answer(&game, &stop), None);
}
