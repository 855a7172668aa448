//! The endgame tables, against an outside generator's counts.

use shashki::board::{Side, Square};
use shashki::checkers::engine::tables::{TableResult, probe_plain};
use shashki::checkers::{Piece, Position, Variety};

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

#[test]
fn counts_equal_the_published_ones() {
    let names = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")));
    let dark: Vec<_> =
        names.filter_map(|name| Square::named(&name)).filter(|square| square.is_dark()).collect();
    let mut checked = 0;
    for row in rows(include_str!("../data/endgames.tsv")) {
        let material: Vec<_> =
            pieces(Side::White, row[0]).chain(pieces(Side::Black, row[1])).collect();
        let turn = if row[2] == "W" { Side::White } else { Side::Black };
        let [mut wins, mut draws, mut losses] = [0_u32; 3];
        place(&material, &dark, &mut Vec::new(), &mut |placed| match probe_plain(
            &Position::new(Variety::Russian, turn, placed.iter().copied()).unwrap(),
        )
        .unwrap()
        {
            TableResult::Win(_) => wins += 1,
            TableResult::Draw => draws += 1,
            TableResult::Loss(_) => losses += 1,
        });
        assert_eq!([wins, draws, losses].map(|count| count.to_string()), row[3..6], "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 46);
}
