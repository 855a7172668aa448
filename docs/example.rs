use shashki::board::{Outcome, Reason, Side, Square};
use shashki::checkers::{Game, Position, Variety};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Position::from_fen(Variety::Russian, "W:Wc3,e3:Bf6")?;
    let mut game = Game::new(start);
    assert_eq!(game.ending(), None);

    for text in ["c3-d4", "f6-e5", "d4:f6"] {
        let chosen = game.position().read_move(text)?;
        game.play(&chosen)?;
    }

    let f6 = Square::from_file_rank(5, 5).ok_or("no such square")?;
    assert_eq!(game.position().piece_on(f6).map(|piece| piece.side), Some(Side::White));

    let ending = game.ending().ok_or("the game goes on")?;
    assert_eq!((ending.outcome, ending.reason), (Outcome::Win(Side::White), Reason::NoPieces));
    println!("{}. {}", ending.outcome.phrase(), ending.explanation());
    Ok(())
}
