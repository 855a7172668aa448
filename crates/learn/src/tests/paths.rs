use std::collections::BTreeSet;

use shashki_game::{Kind, Level, NodeId};
use shashki_words::Language;

use super::test_support::{curriculum, day, solve};
use crate::{Achievement, Goal, Idea, PathStep, Place, Progress, Subject, Topic, Traveller};

fn next_step(kind: Kind, progress: &Progress, strongest_played: Option<Level>) -> Option<Place> {
    curriculum().next_step(kind, Traveller { progress, strongest_played })
}

#[test]
fn every_path_is_walked_to_its_end() {
    let mut progress = Progress::default();
    for kind in Kind::ALL {
        let mut strongest_played = None;
        let mut steps = 0;
        while let Some(place) = next_step(kind, &progress, strongest_played) {
            steps += 1;
            let Some(course) = curriculum().course(place, &progress, steps) else {
                let &PathStep::Game(level) = curriculum().step(place) else { panic!("{place:?}") };
                strongest_played = Some(level);
                continue;
            };
            let name = course.title.to_string();
            let may_be_one = matches!(course.subject, Subject::Lesson(_) | Subject::TrickShot(_));
            let least = if may_be_one { 1 } else { 2 };
            assert!(course.tasks.len() >= least && course.kind() == kind, "{name}");
            // Lessons have tests of their own.
            for task in
                course.tasks.iter().filter(|_| !matches!(course.subject, Subject::Lesson(_)))
            {
                solve(task, &name);
            }
            progress.record(&match curriculum().step(place) {
                PathStep::Shot(id) => Achievement::TrickShotCleared { id: id.clone(), stars: 1 },
                _ => curriculum().achievement(&course, 0, day(0)).unwrap(),
            });
        }
        assert_eq!(
            steps as usize,
            curriculum().path(kind).map(|(_, stage)| stage.steps.len()).sum::<usize>()
        );
    }
    assert_eq!(progress.lessons.len(), curriculum().lessons.len());
    assert_eq!(progress.stages.len(), curriculum().stages.len());
    assert_eq!(curriculum().path(Kind::Checkers).count(), 7);
}

#[test]
fn a_test_forgives_one_slip_and_passing_it_skips_its_stage() {
    let mut progress = Progress::default();
    let test = curriculum().course(curriculum().test_of(2), &progress, 1).unwrap();
    assert!(curriculum().achievement(&test, 2, day(0)).is_none());
    progress.record(&curriculum().achievement(&test, 1, day(0)).unwrap());
    assert_eq!(next_step(Kind::Checkers, &progress, None), Some(Place { stage: 3, step: 0 }));
}

#[test]
fn stars_from_before_the_path_count_on_it() {
    let progress =
        Progress { lessons: ["man", "king"].map(String::from).into(), ..Progress::default() };
    let next = next_step(Kind::Checkers, &progress, None).unwrap();
    assert_eq!(curriculum().step(next), &PathStep::Lesson("backwards".to_owned()));
}

#[test]
fn a_first_stage_has_a_hand_and_asks_for_no_square_by_name() {
    for kind in Kind::ALL {
        let (stage, first) = curriculum().path(kind).next().unwrap();
        let courses = (0..first.steps.len())
            .map(|step| curriculum().course(Place { stage, step }, &Progress::default(), 0));
        for course in courses.flatten() {
            let is_trick_shot = matches!(course.subject, Subject::TrickShot(_));
            assert_eq!(course.is_guided, !is_trick_shot, "{}", course.title);
            assert!(
                course.tasks.iter().all(|task| !matches!(task.goal, Goal::Find(_))),
                "{}",
                course.title
            );
        }
    }
}

#[test]
fn every_stage_and_idea_with_squares_has_a_hand_out_with_solutions() {
    let stages =
        [Kind::Checkers, Kind::Corners].into_iter().flat_map(|kind| curriculum().path(kind));
    let topics = stages
        .map(|(index, _)| Topic::Stage(index))
        .chain(Idea::ALL.iter().copied().map(Topic::Idea));
    for topic in topics.filter(|&topic| topic != Topic::Idea(Idea::Petrov)) {
        let problems = curriculum().handout(topic, Language::Russian);
        let starts =
            BTreeSet::from_iter(problems.iter().map(|problem| problem.start().to_string()));
        assert!((1..=12).contains(&problems.len()) && starts.len() == problems.len(), "{topic:?}");
        assert!(problems.iter().all(|problem| problem.last_node() != NodeId::START), "{topic:?}");
    }
}
