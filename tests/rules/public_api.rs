//! The library as another crate uses it, through its documented items alone.

use shashki::board::{MoveError, Outcome, Reason, Side, Square};
use shashki::checkers::{Game, Position, Variety};

use crate::result;

mod crate_docs {
    include!("../../docs/example.rs");

    #[test]
    fn the_example_runs() {
        main().unwrap();
    }
}

#[track_caller]
fn game_after(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(Variety::Russian, fen).unwrap());
    for text in moves.split_whitespace() {
        game.play(&game.position().read_move(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_file_and_a_rank_make_a_square_if_it_has_a_name() {
    let name = |file, rank| Square::from_file_rank(file, rank).map(|square| square.to_string());
    assert_eq!(name(0, 0).as_deref(), Some("a1"));
    assert_eq!(name(2, 4).as_deref(), Some("c5"));
    assert_eq!(name(25, 254).as_deref(), Some("z255"));
    assert_eq!((name(26, 0), name(0, 255)), (None, None));
    for (file, rank) in (0..=255).flat_map(|file| (0..=255).map(move |rank| (file, rank))) {
        if let Some(square) = Square::from_file_rank(file, rank) {
            assert_eq!((square.file(), square.rank()), (file, rank));
            assert_eq!(Square::named(&square.to_string()), Some(square));
        }
    }
}

#[test]
fn a_side_with_no_piece_or_no_move_loses() {
    let white_wins = |reason| Some((Outcome::Win(Side::White), reason));
    assert_eq!(result(game_after("W:Wc3:Bd4", "c3:e5").ending()), white_wins(Reason::NoPieces));
    assert_eq!(result(game_after("W:Wa1,c1:Ba3", "a1-b2").ending()), white_wins(Reason::NoMoves));
    assert_eq!(result(game_after("B:Wb2,c1:Ba3", "").ending()), white_wins(Reason::NoMoves));
}

#[test]
fn a_draw_comes_on_its_move_and_ends_the_game() {
    for (fen, moves, reason) in [
        (
            "W:Wa1,c1,g1,Ke1:Bb8,f8,h8,Kh6",
            "a1-b2 b8-a7 e1-f2 h6-g5 f2-e1 g5-h6 e1-f2 h6-g5 f2-e1 g5-h6",
            Reason::Repetition,
        ),
        (
            "W:WKa1:BKh2",
            "a1-f6 h2-c7 f6-g7 c7-h2 g7-c3 h2-c7 c3-a5 c7-b8 a5-b4 b8-g3",
            Reason::BalanceUnchanged,
        ),
    ] {
        let (all_but_last, _) = moves.rsplit_once(' ').unwrap();
        assert_eq!(game_after(fen, all_but_last).ending(), None);
        let mut game = game_after(fen, moves);
        assert_eq!(result(game.ending()), Some((Outcome::Draw, reason)));
        let refusal = game.play(&game.position().moves()[0]).unwrap_err();
        assert_eq!(refusal.to_string(), "The game is over.");
        assert_eq!(game, game_after(fen, moves));
    }
}

#[test]
fn a_move_from_another_position_is_refused() {
    let start = Position::start(Variety::Russian);
    let reply = start.after(&start.moves()[0]).moves().remove(0);
    let on_a_larger_board = Position::start(Variety::Canadian).moves().pop().unwrap();
    let mut game = Game::new(start);
    for foreign in [reply, on_a_larger_board] {
        assert!(matches!(game.play(&foreign), Err(MoveError::Illegal { .. })));
        assert_eq!(game, Game::new(start));
    }
}

#[test]
fn a_game_of_every_variety_comes_to_an_end() {
    for &variety in Variety::ALL {
        let (mut game, mut plies) = (Game::new(Position::start(variety)), 0);
        while game.ending().is_none() {
            let moves = game.position().moves();
            game.play(&moves[plies % moves.len()]).unwrap();
            plies += 1;
            assert!(plies < 5_000, "{variety:?}");
        }
    }
}
