//! The coach after a game, hints in steps, and the voice.

use std::sync::{Arc, Mutex};

use shashki::app::base::{Action, ChangeRoster, SystemVoice, Voice};
use shashki::app::scene::Mark;
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::tutor::Tutor;
use shashki_learn::RosterChange;
use shashki_words::Language;

use crate::layout::assert_meets_standard;
use crate::learning::{do_task, progress};
use crate::support::*;

/// White gives one piece and takes two, gives a piece away, and resigns.
fn lost_game() -> Headless {
    let mut table = Headless::playing(game(CHECKERS, "W:Wa1,b2,c1,f2,g1:Bb8,d4,f8,h4,h8"));
    for text in "f2-g3 h4:f2 g1:e3:c5 b8-c7 b2-a3 f8-e7 c5-d6 c7:e5".split(' ') {
        table.enter(text);
        table.settle();
    }
    table.write(Action::Resign);
    table.click_labels(&["Resign"]);
    table
}

#[test]
fn one_button_leads_to_the_moments_and_one_more_to_the_graph() {
    let mut table = lost_game();
    let end = table.settle().position();
    let sight = table.click_labels(&["Coach"]);
    sight.assert_says("You found a way to give one piece and take two");
    assert_eq!(sight.game.past().count(), 3);
    let sight = table.click_labels(&["Next"]);
    sight.assert_says("Can you find a better move?");
    assert!(sight.marks.iter().any(|mark| matches!(mark, Mark::Mistake(_))));
    assert_meets_standard(&mut table);
    do_task(&mut table);
    table.settle().assert_says("Yes, that is better!");
    table.click_label("Graph and lines");
    let sight = table.wait_until("the graph", |sight| sight.control(REVIEW_GRAPH).is_some());
    assert_eq!(sight.position(), end);
}

#[test]
fn the_moments_end_at_the_finished_game() {
    let mut table = lost_game();
    table.click_labels(&["Coach"]);
    while table.app.world().contains_resource::<Tutor>() {
        let label = if table.resource::<Tutor>().is_done() { "Next" } else { "Show me" };
        table.click_labels(&[label]);
    }
    table.settle().assert_says("Black wins");
}

#[test]
fn a_mistake_is_its_players_puzzle_without_a_visit_to_the_coach() {
    let mut table = lost_game();
    assert!(!progress(&table).own_puzzles.is_empty());
    table.click_labels(&["Menu", "Puzzles"]).assert_says("In one of your games");
    table.write(Navigate::Title);
    table.write(ChangeRoster(RosterChange::Add));
    assert!(!says("In one of your games")(&table.click_labels(&["Puzzles"])));
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_and_then_the_move() {
    let mut table = Headless::playing(game(CHECKERS, "W:Wb2,f2,g1:Bd4,h4,h8"));
    let marked = |sight: &Sight| {
        let has = |is_it: fn(&Mark) -> bool| sight.marks.iter().any(is_it);
        (
            has(|mark| matches!(mark, Mark::HintedPiece(_))),
            has(|mark| matches!(mark, Mark::Hint(_))),
        )
    };
    for (text, marks) in [
        ("you can give one piece and take two", (false, false)),
        ("Move the piece on f2", (true, false)),
        ("Try f2-g3", (false, true)),
    ] {
        table.click_label("Hint");
        table.wait_until(text, says(text));
        assert_eq!(marked(&table.settle()), marks, "{text}");
    }
}

/// It speaks only English, and keeps what it is given. An empty text is a stop.
#[derive(Clone, Default)]
struct Recorder(Arc<Mutex<Vec<String>>>);

impl Voice for Recorder {
    fn speaks(&self, language: Language) -> bool {
        language == Language::English
    }

    fn say(&self, text: &str, _: Language) {
        self.0.lock().unwrap().push(text.to_owned());
    }

    fn stop(&self) {
        self.say("", Language::English);
    }
}

#[test]
fn the_voice_says_each_task_and_answer_once_and_has_no_button_where_it_is_missing() {
    const BUTTON: &str = "Read lessons and hints aloud";
    let mut table = Headless::title();
    table.write(lesson("man"));
    assert!(table.settle().control(BUTTON).is_none());
    let voice = Recorder::default();
    table.app.insert_resource(SystemVoice(Box::new(voice.clone())));
    table.click_labels(&[BUTTON]);
    do_task(&mut table);
    table.click_labels(&["Next", "Lessons"]);
    let said = voice.0.lock().unwrap().clone();
    let beginnings =
        Vec::from_iter(said.iter().map(|text| text.chars().take(14).collect::<String>()));
    assert_eq!(beginnings, ["An ordinary pi", "Well done!", "A man captures", ""]);

    table.write(lesson("man"));
    assert_meets_standard(&mut table);
    table.settings().language = Some(Language::Russian);
    assert!(table.settle().controls.iter().all(|control| !control.name.contains("вслух")));
}
