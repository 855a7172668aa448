//! The endgame tables, against an outside generator's counts, in play, and as files.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shashki_engines::Computer;
use shashki_engines::checkers::tables::{Counted, TableResult, probe_plain};
use shashki_engines::search::{Effort, Stop, Verdict};
use shashki_game::{Game, Level, Rules};
use shashki_records::storage::{Age, Folder, Storage};
use shashki_rules::board::{Outcome, Side, Square};
use shashki_rules::checkers::{Piece, Position, Variety};
use shashki_service::tables::TableFolder;

use crate::commands::{CommandOutput, program, run_in};
use crate::rows;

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
fn counts_equal_the_published_ones() {
    assert_eq!(check_counts(rows(include_str!("../data/endgames.tsv")), probe_plain), 46);
}

fn tables_in(home: &Path, arguments: &str) -> CommandOutput {
    let mut command = program();
    command.env("SHASHKI_HOME", home).arg("tables");
    run_in(command, arguments)
}

#[test]
fn a_damaged_cut_or_foreign_file_is_built_again_and_a_sound_one_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let file = |name| home.path().join(format!("tables/russian/{name}.bin"));
    let names = ["1m1k-1m0k", "0m1k-0m2k", "2m0k-1m0k", "0m1k-0m1k"];
    assert!(tables_in(home.path(), "russian --pieces 3").out.contains("up to 3 pieces"));
    let sound = names.map(|name| fs::read(file(name)).unwrap());
    let written = fs::metadata(file(names[3])).unwrap().modified().unwrap();
    let mut flipped = sound[0].clone();
    flipped[sound[0].len() / 2] ^= 2;
    for (name, bytes) in names.into_iter().zip([&flipped, &sound[1][..100], &sound[0]]) {
        fs::write(file(name), bytes).unwrap();
    }
    assert_eq!(tables_in(home.path(), "russian --pieces 3").status, 0);
    assert_eq!(names.map(|name| fs::read(file(name)).unwrap()), sound);
    assert_eq!(fs::metadata(file(names[3])).unwrap().modified().unwrap(), written);
}

#[test]
fn tables_that_cannot_be_built_say_why() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (arguments, status, cause) in [
        ("russian --pieces 2", 1, "cannot be written"),
        ("international", 2, "32 squares"),
        ("russian --pieces 7", 2, "2..=6"),
    ] {
        let failed = tables_in(file.path(), arguments);
        assert!(failed.status == status && failed.messages.contains(cause), "{}", failed.messages);
    }
}

#[derive(Debug)]
struct FullDisk;

impl Storage for FullDisk {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write_dated(&self, _: &str, _: &[u8], _: Option<jiff::Timestamp>) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn replace(&self, key: &str, _: &[u8], bytes: &[u8], _: Age) -> io::Result<bool> {
        self.write(key, bytes).map(|()| true)
    }

    fn rename(&self, from: &str, _: &str) -> io::Result<()> {
        self.read(from).map(drop)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.read(key).map(drop)
    }

    fn written(&self, _: &str) -> Option<jiff::Timestamp> {
        None
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }
}

#[test]
fn a_full_disk_is_named() {
    let built = TableFolder(Arc::new(FullDisk)).build(
        Rules::Checkers(Variety::Czech),
        3,
        2,
        &Stop::default(),
        &|_| {},
    );
    assert!(built.unwrap_err().to_string().contains("The disk is full"));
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
    let (tables, mut rng) =
        (Counted::shared(variety).unwrap(), Xoshiro256PlusPlus::seed_from_u64(5));
    for number in 0..games {
        let wanted = if number % 2 == 0 { 1..=30 } else { long..=30 };
        let is_won = |position: &Position| matches!(tables.probe(position), Some(TableResult::Win(plies)) if wanted.contains(&plies));
        let start = std::iter::repeat_with(|| random_position(variety, pieces, &mut rng))
            .find(is_won)
            .unwrap();
        let mut game = Game::new(start.into(), Default::default(), 0);
        let effort = Effort { time: Duration::from_secs(60), ..Effort::at(Level::STRONGEST) };
        while let Some(best) = Computer::default().choose(&game, effort, &Stop::default()) {
            let expected =
                if game.position().turn() == Side::White { Verdict::Win } else { Verdict::Loss };
            assert_eq!(best.verdict, Some(expected), "{start}, at {}", game.position());
            game.carry_out(best.choice).unwrap();
        }
        assert_eq!(game.result(), Some(Outcome::Win(Side::White)), "{start}");
    }
}

fn build(variety: Variety, pieces: u32) {
    let home = tempfile::tempdir().unwrap();
    let folder = TableFolder(Arc::new(Folder(home.path().to_owned())));
    assert_eq!(
        folder.build(Rules::Checkers(variety), pieces, 2, &Stop::default(), &|_| {}),
        Ok(pieces)
    );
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
    let tables = Counted::shared(Variety::Russian).unwrap();
    let half = |first| {
        let rows = rows(include_str!("../data/endgames-5.tsv")).skip(first).step_by(2);
        check_counts(rows, |position| tables.probe(position))
    };
    let checked = thread::scope(|scope| {
        [0, 1].map(|first| scope.spawn(move || half(first))).map(|half| half.join().unwrap())
    });
    assert_eq!(checked[0] + checked[1], 44);
}
