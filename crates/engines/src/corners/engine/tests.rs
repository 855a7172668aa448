use shashki_game::{Game, Rules};
use shashki_rules::corners::bitboard::{Board, SquareSet, with_board};
use shashki_rules::corners::{House, Jumps, Limit, Position};

use super::Engine;
use crate::corners::budget::Budget;
use crate::corners::search::Search;
use crate::corners::transposition::TranspositionTable;
use crate::corners::{MOVE, weights};
use crate::search::{DECISIVE, Effort, Stop};
use crate::test_support::{game, level, usual_corners};

fn position(game: &Game) -> &Position {
    let shashki_game::Position::Corners(position) = game.position() else { panic!("not corners") };
    position
}

/// The nodes that a search of six plies takes with the engine's table, and its score.
fn search(engine: &mut Engine, game: &Game) -> (u64, i32) {
    fn search_board<S: SquareSet>(engine: &mut Engine, board: &Board<S>) -> (u64, i32) {
        let stop = Stop::default();
        let budget = Budget::of_nodes(1_000_000, &stop);
        let table = engine.kept_table(board, budget.nodes);
        let mut search = Search::new(weights::network::<S>(board.rules), board, table, budget);
        let mut root_moves = search.root_moves(board, |_| 0);
        let best = (2..=6).filter_map(|depth| search.best_at(board, &mut root_moves, depth)).last();
        (search.nodes, best.unwrap().score)
    }
    with_board!(position(game), board => search_board(engine, board))
}

fn engine_after(game: &Game) -> Engine {
    let mut engine = Engine::default();
    search(&mut engine, game);
    engine
}

#[test]
fn the_table_is_kept_and_a_lower_level_leaves_it_alone() {
    let start = game(usual_corners(), "", "");
    let kept = search(&mut engine_after(&start), &start);
    assert!(2 * kept.0 < search(&mut Engine::default(), &start).0, "{kept:?}");

    let mut engine = engine_after(&start);
    engine.choose(position(&start), Effort::at(level(9)), &mut rand::rng(), &Stop::default());
    assert_eq!(search(&mut engine, &start), kept);
}

#[test]
fn other_rules_start_afresh() {
    let mut short_jumps = shashki_rules::corners::Rules::default();
    short_jumps.jumps = Jumps::Short;
    let mut no_limit = shashki_rules::corners::Rules::default();
    no_limit.limit = Limit::Off;
    for rules in [short_jumps, no_limit] {
        let other = game(Rules::Corners(rules), "", "");
        let mut engine = engine_after(&game(usual_corners(), "", ""));
        assert_eq!(search(&mut engine, &other), search(&mut Engine::default(), &other));
    }
}

#[test]
fn a_win_is_counted_from_the_new_root() {
    let start = "W:Wd6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,e2,e3,e4:F30";
    let mut engine = engine_after(&game(usual_corners(), start, ""));
    let nearer = game(usual_corners(), start, "d6-e6");
    let (_, score) = search(&mut Engine::default(), &nearer);
    assert!(score < -DECISIVE);
    assert_eq!(search(&mut engine, &nearer).1, score);
}

#[test]
fn pieces_that_are_walled_up_in_the_largest_house_are_a_worry() {
    fn glance<S: SquareSet>(board: &Board<S>, overlooks_siege: bool) -> i32 {
        let stop = Stop::default();
        let table = &mut TranspositionTable::for_nodes(0);
        let network = weights::network::<S>(board.rules);
        let mut search = Search::new(network, board, table, Budget::of_nodes(0, &stop));
        search.siege.take_if(|_| overlooks_siege);
        search.root_moves(board, |_| 0)[0].scored.score
    }
    let mut rules = shashki_rules::corners::Rules::default();
    rules.house = House::FourByFour;
    let walled = game(
        Rules::Corners(rules),
        "W:Wc1,d1,d2,d3,f1,f2,g1,g2,g3,g4,h1,h2,h3,h4,f3,f4:Ba5,b5,c5,d5,e1,e2,e3,e4,a6,b6,c6,d6,a7,b7,c7,d7:F20",
        "",
    );
    with_board!(position(&walled), board => {
        assert!(glance(board, false) < glance(board, true) - 2 * MOVE);
    });
}
