use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_game::Kind;
use shashki_rules::chapaev::Disc;
use shashki_words::Phrase;

use super::test_support::{curriculum, solve};
use crate::{Achievement, Answer, Course, PathStep, Progress, Task, TrickShot};

const TWO_TARGETS: &str = "W:Wa2/2,b6/2:Ba2/6,b6/6";

fn task_of(text: &str) -> Task {
    Course::of_trick_shot(&TrickShot::read(text).unwrap()).tasks.remove(0)
}

/// The answer to the last flick, and the stars that then stand.
fn after(task: &Task, flicks: &str) -> (Answer, u8) {
    let mut game = task.game.clone();
    flicks.split(' ').for_each(|flick| game.play_text(flick).unwrap());
    let answer = task.answer(&game, &Stop::default()).unwrap();
    (answer, task.trick_shot(&game).unwrap().stars().count())
}

#[test]
fn every_par_is_made_though_any_flick_be_half_a_degree_and_three_percent_off() {
    for shot in &curriculum().trick_shots {
        assert!(shot.solution.len() == shot.par && shot.tolerates(0.5, 0.03), "{:?}", shot.id);
    }
}

#[test]
fn a_flick_with_no_room_for_error_is_not_tolerated() {
    let with = |flick| TrickShot::read(&format!("W:Wa4/2:Ba4/6;par=1;solution={flick}")).unwrap();
    let barely = with("a@90/11.4");
    assert_eq!(barely.solution.len(), 1);
    assert!(!barely.tolerates(0.5, 0.03) && with("a@90/16").tolerates(0.5, 0.03));
}

#[test]
fn the_path_has_six_groups_of_ten_different_tables() {
    let mut tables = BTreeSet::new();
    for (_, stage) in curriculum().path(Kind::Chapaev) {
        let shots = stage.steps.iter().filter_map(|step| match step {
            PathStep::Shot(id) => Some(curriculum().trick_shot(id).start.to_string()),
            _ => None,
        });
        assert_eq!(shots.map(|table| tables.insert(table)).count(), 10, "{}", stage.id);
    }
    assert_eq!((tables.len(), curriculum().trick_shots.len()), (60, 60));
    let has_heavy = |shot: &TrickShot| Disc::all().any(|disc| shot.start.equipment.is_heavy(disc));
    let all = || curriculum().trick_shots.iter();
    assert!(all().any(has_heavy));
    assert!(all().any(|shot| shot.start.equipment.pegs().next().is_some()));
    assert!(all().any(|shot| shot.start.equipment.rails().next().is_some()));
}

#[test]
fn a_star_is_for_clearing_one_for_the_par_and_one_for_losing_nothing() {
    let task = task_of(TWO_TARGETS);
    assert_eq!(after(&task, "a@90/16"), (Answer::GoesOn(None), 3));
    assert_eq!(after(&task, "a@90/16 b@90/16"), (Answer::Solved(None), 3));
    assert_eq!(after(&task, "a@90/2 a@90/16 b@90/16"), (Answer::Solved(None), 2));
    assert_eq!(after(&task, "a@90/16 b@98/30"), (Answer::Solved(None), 2));
    assert_eq!(after(&task, "a@90/16 a@90/30 b@90/16"), (Answer::Solved(None), 1));
    assert!(matches!(after(&task, "a@270/16 b@270/16").0, Answer::Failed(_)));
}

#[test]
fn a_test_begins_again_as_soon_as_a_star_is_lost() {
    let task = TrickShot::read(TWO_TARGETS).unwrap().task(Phrase::new("trick-shot"), true);
    assert!(matches!(after(&task, "a@90/2 b@90/16").0, Answer::Failed(_)));
    assert!(matches!(after(&task, "a@270/16").0, Answer::Failed(_)));
    assert_eq!(after(&task, "a@90/16 b@90/16").0, Answer::Solved(None));
}

#[test]
fn only_the_best_try_is_kept() {
    let cleared = |stars| Achievement::TrickShotCleared { id: "cut-1".to_owned(), stars };
    let (mut here, mut elsewhere) = (Progress::default(), Progress::default());
    [2, 1].into_iter().for_each(|stars| here.record(&cleared(stars)));
    assert_eq!(here.trick_shots["cut-1"], 2);
    elsewhere.record(&cleared(3));
    here.merge(&elsewhere);
    assert_eq!(here.trick_shots["cut-1"], 3);
}

#[test]
fn clearing_a_new_table_sets_its_par_and_its_solution() {
    let task = task_of(TWO_TARGETS);
    let mut game = task.game.clone();
    for flick in ["a@90/2", "a@90/16", "b@90/16"] {
        assert_eq!(task.trick_shot(&game).unwrap().challenge().solution, []);
        game.play_text(flick).unwrap();
    }
    let sent = task.trick_shot(&game).unwrap().challenge().to_string();
    assert_eq!(sent, format!("trick-shot:{TWO_TARGETS};par=3;solution=a@90/2,a@90/16,b@90/16"));
    let received = task_of(&sent);
    assert_eq!(received.tries(&solve(&received, &sent)).count(), 3);
}

#[test]
fn every_table_comes_back_from_its_text_however_it_is_sent() {
    for shot in &curriculum().trick_shots {
        let text = shot.to_string();
        let link = format!("https://example.org/play/#{text}");
        for sent in [
            format!("\u{feff}{text}\r\n"),
            format!("Try this one ({link}), it is hard!"),
            link.replace('@', "%40").replace(',', "%2C").replace(';', "%3B"),
            text.to_uppercase(),
        ] {
            assert!(TrickShot::is_in(&sent), "{sent}");
            assert_eq!(
                TrickShot::read(&sent),
                Ok(TrickShot { id: None, ..shot.clone() }),
                "{sent}"
            );
        }
    }
}

#[test]
fn a_damaged_table_is_refused_with_its_cause() {
    let long = format!("trick-shot:{}", "я".repeat(20_000));
    assert!(TrickShot::is_in(&long));
    for (text, cause) in [
        ("trick-shot:W:Wa4/2:B", "black disc"),
        ("trick-shot:W:Wa4/2:Ba4/2.1", "overlaps"),
        ("trick-shot:W:Wa4/2:Ba4/6;par=0", "par=0"),
        ("trick-shot:W:Wa4/2:Ba4/6;par=1;solution=a@9", "solution=a@9"),
        ("trick-shot:W:Wa4/2:Ba4/6;pa", "may be missing"),
        (&long, "too long"),
    ] {
        let refusal = TrickShot::read(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let misses = TrickShot::read("trick-shot:W:Wa4/2:Ba4/6;par=1;solution=a@0/5").unwrap();
    assert_eq!((misses.par, misses.solution), (1, Vec::new()));
}
