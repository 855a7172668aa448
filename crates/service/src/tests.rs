use std::cell::RefCell;
use std::fmt::Debug;
use std::sync::mpsc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use shashki_engines::Computer;
use shashki_engines::search::Stop;
use shashki_game::{Game, Level, Player, Rules};
use shashki_learn::{Clue, Curriculum, Goal, Puzzle, Topic};
use shashki_print::Format;
use shashki_rules::checkers::Variety;
use shashki_rules::corners;

use crate::*;

type ReplyTo<R> = Reply<<R as Request>::Progress, <R as Request>::Output>;

/// Returns the output, having checked that every reply is the same when it is run directly and
/// when it is sent as bytes.
#[track_caller]
fn both_ways<R>(request: impl Fn() -> R, game: &Game) -> Option<R::Output>
where
    R: Request<Progress: Debug, Output: Debug> + Into<AnyRequest>,
{
    let (direct, sent) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    let report = &|progress| direct.borrow_mut().push(ReplyTo::<R>::Progress(progress));
    let stop = &Stop::default();
    let output = request().run(Context { game, computer: &mut Computer::default(), stop, report });
    direct.borrow_mut().push(Reply::Done(output));
    let post = |bytes: Vec<u8>| sent.borrow_mut().push(ReplyTo::<R>::decode(&bytes));
    Server::default().serve(&encode(request(), game), stop, &post);
    assert_eq!(format!("{sent:?}"), format!("{direct:?}"), "in {}", game.position());
    let Some(Reply::Done(output)) = sent.into_inner().pop() else { panic!("no last reply") };
    output
}

fn replies<R: Request + Into<AnyRequest>>(
    threads: &Threads,
    request: R,
    game: &Game,
    stop: &Stop,
) -> mpsc::IntoIter<ReplyTo<R>> {
    let (sender, replies) = mpsc::channel();
    let on_reply = move |bytes: Vec<u8>| _ = sender.send(Reply::decode(&bytes));
    threads.send(R::LANE, encode(request, game), stop.clone(), on_reply);
    replies.into_iter()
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
        assert!(both_ways(|| ChooseMove(4.try_into().unwrap()), &game).is_some());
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
    let stop = &Stop::default();
    let fetched = replies(
        &Threads::default(),
        FetchCurriculum,
        &after_random_moves(Rules::default(), 0),
        stop,
    )
    .next();
    let Some(Reply::Done(Some(Curriculum { lessons, puzzles, .. }))) = fetched else { panic!() };
    let lasts = lessons.iter().filter_map(|lesson| lesson.tasks.last().cloned());
    let mut tries = 0;
    for task in lasts.chain(puzzles.iter().take(3).map(Puzzle::task)).map(Box::new) {
        // That clue is searched for by time, and so may differ.
        if matches!(task.goal, Goal::Win) {
            continue;
        }
        let Some(Some(Clue::Play(right))) = both_ways(|| FindClue(task.clone()), &task.game) else {
            continue;
        };
        let any = task.game.position().random_intent(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        for intent in [right.intent, any.unwrap()] {
            let mut game = task.game.clone();
            game.carry_out(intent).unwrap();
            tries += both_ways(|| JudgeTry(task.clone()), &game).iter().count();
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
    let good = encode(FindHint, &after_random_moves(Rules::default(), 2));
    for bad in [&[][..], &[99], &good[..good.len() / 2]] {
        let replies = RefCell::new(Vec::new());
        let post = |bytes: Vec<u8>| replies.borrow_mut().push(ReplyTo::<FindHint>::decode(&bytes));
        Server::default().serve(bad, &Stop::default(), &post);
        assert!(matches!(replies.borrow()[..], [Reply::Failed(_)]), "{bad:?}");
    }
}

#[test]
fn a_move_does_not_wait_for_the_analysis_and_a_stop_frees_the_lane() {
    let (threads, game) = (Threads::default(), after_random_moves(Rules::default(), 2));
    let (first, second) = (Stop::default(), Stop::default());
    let mut analysis = replies(&threads, AnalysePosition, &game, &first);
    assert!(matches!(analysis.next(), Some(Reply::Progress(_))));
    let waiting = replies(&threads, AnalysePosition, &game, &second);
    let chosen = replies(&threads, ChooseMove(Level::EASIEST), &game, &Stop::default()).next();
    assert!(matches!(chosen, Some(Reply::Done(Some(_)))));

    second.raise();
    first.raise();
    assert!(matches!(analysis.last(), Some(Reply::Done(None))));
    assert!(matches!(Vec::from_iter(waiting)[..], [Reply::Done(None)]));
}

#[test]
fn a_request_that_panics_is_reported_and_the_next_one_runs() {
    let (threads, game) = (Threads::default(), after_random_moves(Rules::default(), 2));
    let stop = &Stop::default();
    let no_such_stage = Print::Handout(Topic::Stage(usize::MAX), Default::default());
    let failed = replies(&threads, no_such_stage, &game, stop).next();
    assert!(matches!(failed, Some(Reply::Failed(cause)) if cause.contains("out of bounds")));
    let drawn = replies(&threads, Print::Diagram(Format::Svg), &game, stop).next();
    assert!(matches!(drawn, Some(Reply::Done(Some(Ok(_))))));
}
