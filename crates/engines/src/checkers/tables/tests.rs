//! The endgame tables, against an outside generator's counts and in play.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shashki_game::{Game, Level};
use shashki_rules::board::{Outcome, Side, Square};
use shashki_rules::checkers::bitboard::{dispatch, varieties};
use shashki_rules::checkers::{Move, Piece, Position, Standing, Variety};

use super::{BuildRequest, CountedTables, TableStore};
use crate::Computer;
use crate::checkers::endgames::{EndgameTables, TableResult};
use crate::checkers::{Engine, Limits, SearchRequest, Shortlist};
use crate::search::{Effort, Stop, Verdict};
use crate::test_support::search;

/// The rows of a table, without its header.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn probe(tables: &EndgameTables, position: &Position) -> Option<TableResult> {
    dispatch!(position.variety(), V => tables.probe(&position.board::<V>()))
}

/// From the form `1m+2K`.
fn pieces(side: Side, material: &str) -> impl Iterator<Item = Piece> {
    let count = |at: usize| usize::from(material.as_bytes()[at] - b'0');
    [(false, count(0)), (true, count(3))]
        .into_iter()
        .flat_map(move |(king, count)| vec![Piece { side, king }; count])
}

fn place(
    left: &[Piece],
    free: &[Square],
    placed: &mut Vec<(Square, Piece)>,
    visit: &mut impl FnMut(&[(Square, Piece)]),
) {
    let [piece, left @ ..] = left else { return visit(placed) };
    let far_rank = if piece.side == Side::White { 7 } else { 0 };
    for &square in free.iter().filter(|square| piece.king || square.rank() != far_rank) {
        // Pieces of one kind stand in order, so that no position comes twice.
        if placed
            .iter()
            .all(|(at, other)| if other == piece { *at < square } else { *at != square })
        {
            placed.push((square, *piece));
            place(left, free, placed, visit);
            placed.pop();
        }
    }
}

fn dark_squares() -> Vec<Square> {
    let names = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
    names.filter_map(|name| Square::named(&name)).filter(|square| square.is_dark()).collect()
}

/// Returns how many rows it has checked.
fn check_counts<'a>(
    rows: impl Iterator<Item = Vec<&'a str>>,
    probe: impl Fn(&Position) -> Option<TableResult>,
) -> usize {
    let check = |row: &Vec<&str>| {
        let material: Vec<_> =
            pieces(Side::White, row[0]).chain(pieces(Side::Black, row[1])).collect();
        let turn = if row[2] == "W" { Side::White } else { Side::Black };
        let [mut wins, mut draws, mut losses] = [0_u32; 3];
        place(&material, &dark_squares(), &mut Vec::new(), &mut |placed| match probe(
            &Position::new(Variety::Russian, turn, placed.iter().copied()).unwrap(),
        )
        .unwrap()
        {
            TableResult::Win(_) => wins += 1,
            TableResult::Draw => draws += 1,
            TableResult::Loss(_) => losses += 1,
        });
        assert_eq!([wins, draws, losses].map(|count| count.to_string()), row[3..6], "{row:?}");
    };
    rows.inspect(check).count()
}

#[test]
fn counts_equal_the_published_ones_though_the_build_is_stopped_and_resumed() {
    let tables = EndgameTables::empty(false);
    let build = |stop: &Stop| {
        dispatch!(Variety::Russian, V => match const { super::resources::has_endgames::<V>() } {
            true => tables.build_plain::<V>(stop),
            false => unreachable!(),
        })
    };
    let stopped = Stop::default();
    stopped.raise();
    assert!(!build(&stopped));
    // This one stops the build when it asks for the second time, which is part of the way through.
    let has_asked = AtomicBool::new(false);
    let is_whole = build(&Stop::polling(move || has_asked.swap(true, Ordering::Relaxed)));
    assert_eq!(tables.pieces() > 0, is_whole);
    assert!(build(&Stop::default()));
    assert!(build(&stopped), "a finished slice is never solved again");

    if tables.pack() != include_bytes!("../../../tables/russian.bin") {
        let fresh = std::env::temp_dir().join("russian.bin");
        std::fs::write(&fresh, tables.pack()).unwrap();
        panic!("tables/russian.bin is not what the solver makes, which is now in {fresh:?}");
    }
    let rows = rows(include_str!("../../../test-data/endgames.tsv"));
    assert_eq!(check_counts(rows, |position| probe(&tables, position)), 46);
}

fn random_position(variety: Variety, count: usize, rng: &mut Xoshiro256PlusPlus) -> Position {
    loop {
        let squares: Vec<_> = dark_squares().sample(rng, count).copied().collect();
        let whites = rng.random_range(1..count);
        let piece = |(nth, square)| {
            (square, Piece { side: Side::BOTH[usize::from(nth >= whites)], king: rng.random() })
        };
        if let Ok(position) = Position::new(
            variety,
            Side::White,
            Vec::from_iter(squares.into_iter().enumerate().map(piece)),
        ) {
            return position;
        }
    }
}

/// Plays won positions out at level 10 on both sides, and expects each to be won, with the right
/// verdict at every move. Every other one is a long win.
fn convert(variety: Variety, pieces: usize, games: usize, long: u8) {
    let tables = CountedTables::shared(variety).unwrap().tables;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut computer = Computer::default();
    for number in 0..games {
        let wanted = if number % 2 == 0 { 1..=30 } else { long..=30 };
        let is_won = |position: &Position| matches!(probe(tables, position), Some(TableResult::Win(plies)) if wanted.contains(&plies));
        let start = std::iter::repeat_with(|| random_position(variety, pieces, &mut rng))
            .find(is_won)
            .unwrap();
        let mut game = Game::new(start.into(), Default::default(), 0);
        let effort = Effort { time: Duration::from_secs(60), ..Effort::at(Level::STRONGEST) };
        while let Some(best) = computer.choose(&game, effort, &Stop::default()) {
            let expected =
                if game.position().turn() == Side::White { Verdict::Win } else { Verdict::Loss };
            assert_eq!(best.verdict, Some(expected), "{start}, at {}", game.position());
            game.carry_out(best.choice).unwrap();
        }
        assert_eq!(game.result(), Some(Outcome::Win(Side::White)), "{start}");
    }
}

#[test]
fn no_king_is_given_away_in_a_drawn_ending() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let loses_king = |position: &Position, played: &Move| {
        let after = position.after(played);
        let is_for_nothing = |reply: &Move| !after.after(reply).must_capture();
        after.must_capture() && after.moves().iter().any(is_for_nothing)
    };
    let mut checked = 0;
    while checked < 40 {
        let kings = dark_squares().sample(&mut rng, 4).copied().enumerate().collect::<Vec<_>>();
        let king = |(nth, square)| (square, Piece { side: Side::BOTH[nth % 2], king: true });
        let position =
            Position::new(Variety::Russian, Side::White, kings.into_iter().map(king)).unwrap();
        let standing = &Standing::new(position);
        let request = SearchRequest {
            standing,
            earlier: &[],
            limits: Limits { depth: 4, ..Limits::NONE },
            stop: &Stop::default(),
        };
        let best = Engine::default().best_move(request, &mut rng, &mut |_| {}).unwrap();
        let ranked = Engine::default().multi_pv(request, Shortlist::best(usize::MAX), &mut |_| {});
        let mut drawing = ranked.iter().filter(|line| line.choice.score == 0);
        if best.verdict == Some(Verdict::Draw)
            && drawing.any(|line| !loses_king(&position, &line.choice.moves[0]))
        {
            checked += 1;
            for line in [&best, &ranked[0]] {
                let played = &line.choice.moves[0];
                assert!(!loses_king(&position, played), "{played} in {position}");
            }
        }
    }
}

struct NoFiles;

impl TableStore for NoFiles {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

fn build(variety: Variety, pieces: u32) {
    let tables = CountedTables::shared(variety).unwrap();
    let stop = &Stop::default();
    let request = BuildRequest { store: &NoFiles, pieces, threads: 2, stop, report: &|_| {} };
    assert!(tables.build(request).unwrap());
    assert_eq!(tables.pieces(), pieces);
}

#[test]
fn giveaway_endings_are_converted() {
    build(Variety::Giveaway, 4);
    convert(Variety::Giveaway, 4, 30, 15);
}

#[test]
#[ignore = "builds and probes 139 million positions"]
fn five_pieces_equal_the_published_counts_and_are_converted() {
    build(Variety::Russian, 5);
    convert(Variety::Russian, 5, 400, 22);
    let tables = CountedTables::shared(Variety::Russian).unwrap().tables;
    let half = |first| {
        let rows = rows(include_str!("../../../test-data/endgames-5.tsv")).skip(first).step_by(2);
        check_counts(rows, |position| probe(tables, position))
    };
    let checked = thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || half(first))).map(|half| half.join().unwrap())
    });
    assert_eq!(checked[0] + checked[1], 44);
}

#[test]
fn rounded_distances_give_the_exact_ones_and_win_as_soon() {
    build(Variety::Russian, 4);
    let exact = CountedTables::shared(Variety::Russian).unwrap().tables;
    let rounded = &exact.rounded::<varieties::Russian>();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut long_wins = 0;
    while long_wins < 60 {
        let mut board =
            random_position(Variety::Russian, 4, &mut rng).board::<varieties::Russian>();
        let Some(TableResult::Win(plies @ 8..=30)) = exact.probe(&board) else { continue };
        long_wins += 1;
        for left in (1..=plies).rev() {
            assert_eq!(rounded.exact_result(&board), exact.probe(&board).unwrap());
            assert_eq!(rounded.exact_result(&board).plies(), left);
            let mut moves = Vec::new();
            board.generate(&mut moves);
            let mut best = rounded.ranked(&board, &moves)[0].0;
            if left % 2 != plies % 2 {
                best =
                    *moves.iter().max_by_key(|ply| exact.result_of(&board, ply).merit()).unwrap();
            }
            if board.converts(&best) {
                break;
            }
            board = board.after(&best);
        }
    }
}

#[test]
fn a_lost_side_holds_out_nearly_as_long_as_any_first_move_would() {
    let plies_to_the_end = |start: Position, first: Option<&Move>| {
        let mut game = Game::new(start.into(), Default::default(), 0);
        if let Some(first) = first {
            game.play_text(&first.to_string()).unwrap();
        }
        while game.ending().is_none() {
            game.carry_out(search(&game, Level::STRONGEST).choice).unwrap();
        }
        game.past().count()
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut lasted = 0;
    let mut possible = 0;
    let mut checked = 0;
    while checked < 40 {
        let start = random_position(Variety::Russian, 4, &mut rng);
        let game = Game::new(start.into(), Default::default(), 0);
        if start.moves().len() > 1 && search(&game, Level::STRONGEST).verdict == Some(Verdict::Loss)
        {
            checked += 1;
            let longest =
                start.moves().iter().map(|first| plies_to_the_end(start, Some(first))).max();
            possible += longest.unwrap();
            lasted += plies_to_the_end(start, None);
        }
    }
    assert!(100 * lasted >= 95 * possible, "{lasted} plies of {possible}");
}

/// It builds nothing, and reads the tables from the folder that `SHASHKI_HOME` names.
#[test]
#[ignore = "needs the files of six pieces"]
fn six_pieces_are_converted() {
    struct Home(std::path::PathBuf);
    impl TableStore for Home {
        fn read(&self, name: &str) -> io::Result<Vec<u8>> {
            std::fs::read(self.0.join(name))
        }

        fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
            Err(io::ErrorKind::Unsupported.into())
        }
    }
    let home = std::env::var_os("SHASHKI_HOME").expect("SHASHKI_HOME, with the tables in it");
    super::keep_tables_in(Box::new(Home(home.into())));
    assert_eq!(CountedTables::shared(Variety::Russian).unwrap().pieces(), 6);
    convert(Variety::Russian, 6, 400, 24);
}
