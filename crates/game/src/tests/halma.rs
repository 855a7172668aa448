use shashki_rules::board::Square;
use shashki_rules::{chapaev, corners};

use crate::test_support::halma;
use crate::{Position, Sketch};

#[test]
fn the_editor_takes_only_whole_armies() {
    let mut sketch = Sketch::of(&halma().start()).unwrap();
    let man = sketch.pieces.remove(&Square::named("a1").unwrap()).unwrap();
    assert!(sketch.position().unwrap_err().to_string().contains("needs 19"));
    sketch.pieces.insert(Square::named("p1").unwrap(), man);
    assert!(sketch.position().unwrap().to_string().contains(",p1:B"));
}

#[test]
fn the_large_board_does_not_make_every_position_larger() {
    assert!(size_of::<corners::Position>() < size_of::<chapaev::Position>());
    assert!(size_of::<Position>() <= size_of::<chapaev::Position>() + 16);
}
