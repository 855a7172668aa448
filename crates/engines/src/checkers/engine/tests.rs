use shashki_game::{Game, Level, Position, Rules};
use shashki_rules::checkers::Variety;

use super::Engine;
use crate::checkers::{Limits, SearchRequest, TableUse};
use crate::search::{Effort, Stop};
use crate::test_support::{RUSSIAN, game};

const TO_A_DEPTH: Limits = Limits { depth: 9, tables: TableUse::None, ..Limits::NONE };

/// The nodes that are searched, and the score.
fn search(engine: &mut Engine, game: &Game, limits: Limits) -> (u64, i32) {
    let Position::Checkers(standing) = game.position() else { panic!("not checkers") };
    let earlier = &game.tree.checkers_history(game.head());
    let request = SearchRequest { standing, earlier, limits, stop: &Stop::default() };
    let result = engine.best_move(request, &mut rand::rng(), &mut |_| {}).unwrap();
    (result.nodes, result.choice.score)
}

fn engine_after(game: &Game) -> Engine {
    let mut engine = Engine::default();
    search(&mut engine, game, TO_A_DEPTH);
    engine
}

fn afresh(game: &Game) -> (u64, i32) {
    search(&mut Engine::default(), game, TO_A_DEPTH)
}

#[test]
fn the_table_is_kept_for_the_next_move_and_a_lower_level_leaves_it_alone() {
    let start = game(RUSSIAN, "", "");
    let next = game(RUSSIAN, "", "c3-d4");
    let kept = search(&mut engine_after(&start), &next, TO_A_DEPTH);
    assert!(kept.0 < afresh(&next).0, "{kept:?}");

    let mut engine = engine_after(&start);
    for level in Level::all().filter(|&level| level != Level::STRONGEST) {
        search(&mut engine, &start, Limits::at(Effort::at(level), Variety::Russian));
    }
    assert_eq!(search(&mut engine, &next, TO_A_DEPTH), kept);
}

#[test]
fn another_variety_starts_afresh() {
    let giveaway = game(Rules::Checkers(Variety::Giveaway), "", "");
    let mut engine = engine_after(&game(RUSSIAN, "", ""));
    assert_eq!(search(&mut engine, &giveaway, TO_A_DEPTH), afresh(&giveaway));
}

#[test]
fn scores_expire_when_the_past_differs_and_matters() {
    let start = "W:WKc1,Ke1,h2:BKb8,a7";
    let first = game(RUSSIAN, start, "");
    let repeated = game(RUSSIAN, start, "c1-a3 b8-c7 a3-c1 c7-b8");
    let again = search(&mut engine_after(&first), &first, TO_A_DEPTH);
    let with_another_past = search(&mut engine_after(&repeated), &first, TO_A_DEPTH);
    assert!(2 * again.0 < with_another_past.0, "{again:?} {with_another_past:?}");
}
