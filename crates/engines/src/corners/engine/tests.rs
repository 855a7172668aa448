use shashki_game::{Game, Rules};
use shashki_rules::corners::bitboard::{Board, SquareSet, with_board};
use shashki_rules::corners::{Jumps, Limit, Position};

use super::Engine;
use crate::corners::budget::Budget;
use crate::corners::search::Search;
use crate::corners::weights;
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
