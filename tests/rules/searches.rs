//! A search that is sent as text, as to a Web Worker, gives what it gives on a thread.

use std::cell::RefCell;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use shashki_engines::search::Stop;
use shashki_game::{Game, Player, Rules};
use shashki_learn::{Clue, Goal, TaskId, lessons};
use shashki_print::Format;
use shashki_rules::checkers::Variety;
use shashki_rules::corners;
use shashki_service::*;

/// Returns the output, having checked that both ways agree on it and on every report.
#[track_caller]
fn both_ways<S: Search>(search: impl Fn() -> S, game: &Game) -> Option<S::Output> {
    let (direct, sent) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    fn plain(value: &impl Wire, game: &Game) -> String {
        serde_json::to_string(&value.to_plain(game)).unwrap()
    }
    let report = |progress| direct.borrow_mut().push(plain(&progress, game));
    let output = search().run(game, &Stop::default(), &report);
    direct.borrow_mut().extend(output.as_ref().map(|output| plain(output, game)));
    let last = RefCell::new(None);
    let post = |text: String| {
        sent.borrow_mut().push(
            match Reply::<S::Progress, S::Output>::read(&text, game).expect(&text) {
                Reply::Progress(progress) => plain(&progress, game),
                Reply::Output(output) => plain(last.borrow_mut().insert(output), game),
            },
        );
    };
    serve(&request(search(), game), &post).unwrap();
    assert_eq!(sent, direct, "in {}", game.position());
    last.into_inner()
}

fn after_random_moves(rules: Rules, plies: usize) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut game = Game::new(rules.start(), Default::default(), 7);
    for _ in 0..plies {
        game.carry_out(game.position().random_intent(&mut rng).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_same_move_comes_back_in_every_game() {
    let others = [
        Rules::Chapaev(Default::default()),
        Rules::Corners(Default::default()),
        Rules::Corners(corners::Rules::halma()),
    ];
    for rules in Variety::ALL.iter().copied().map(Rules::Checkers).chain(others) {
        let mut game = after_random_moves(rules, 3);
        game.undo();
        let search = || ChooseMove(4.try_into().unwrap());
        let chosen = search().run(&game, &Stop::default(), &|()| {}).unwrap();
        assert_eq!(both_ways(search, &game), Some(chosen));
        game.players.black = Player::Computer(Default::default());
        assert!(both_ways(|| ConsiderDraw, &game).is_some());
    }
}

#[test]
fn a_review_comes_back_on_the_main_line_though_a_variation_was_played_first() {
    let mut game = after_random_moves(Rules::default(), 0);
    game.play_text("a3-b4").unwrap();
    game.undo();
    for text in ["c3-d4", "f6-g5", "g3-f4", "g5-h4", "f4-g5"] {
        game.play_text(text).unwrap();
    }
    let review = both_ways(|| ReviewGame, &game).unwrap();
    assert_eq!(review.chances.len(), 6);
    assert_eq!(review.chances.last().unwrap().0, game.head());
}

#[test]
fn clues_and_answers_come_back_for_lessons_and_puzzles() {
    let firsts = (0..lessons().len()).map(|lesson| TaskId::Lesson { lesson, place: 0 });
    let mut tries = 0;
    for id in firsts.chain((0..3).map(TaskId::Puzzle)) {
        let task = id.task();
        // That clue is searched for by time, and so may differ.
        if matches!(task.goal, Goal::Win) {
            continue;
        }
        let Some(Some(Clue::Play(right))) = both_ways(|| FindClue(id.clone()), &task.game) else {
            continue;
        };
        let any = task.game.position().random_intent(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        for intent in [right, any.unwrap()] {
            let mut game = task.game.clone();
            game.carry_out(intent).unwrap();
            tries += both_ways(|| JudgeTry(id.clone()), &game).iter().count();
        }
    }
    assert!(tries > 10, "{tries}");
}

#[test]
fn a_diagram_or_its_refusal_comes_back() {
    for rules in [Rules::default(), Rules::Chapaev(Default::default())] {
        let printed = both_ways(|| Print::Diagram(Format::Png), &after_random_moves(rules, 1));
        assert_eq!(printed.unwrap().is_ok(), rules == Rules::default());
    }
}

#[test]
fn a_damaged_request_is_refused() {
    let good = request(FindHint, &after_random_moves(Rules::default(), 2));
    for bad in ["", &good.replace("hint", "other"), &good.replace("Cursor", "Other")] {
        assert!(serve(bad, &|reply| panic!("{reply}")).is_err());
    }
}
