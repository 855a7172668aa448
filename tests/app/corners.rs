use bevy::prelude::*;
use shashki::app::games::corners::marks::CornersMark;
use shashki::app::scene::Mark;
use shashki_rules::board::Side;

use crate::support::*;

const CROWDED: &str = "W:Wa1,b1,c2,d1,e2,d3,c4,e4,f3:Bd5,e6,f5,g4,c6,g6,f7,e8,h5:F12";

fn table(position: &str) -> Headless {
    let mut table = Headless::playing(game(corners(), position));
    table.settle();
    table
}

#[test]
fn a_whole_game_is_played_with_the_pointer() {
    Headless::playing(against_computer(game(corners(), ""), 1))
        .play_to_the_end()
        .assert_says("filled the far house");
}

#[test]
fn every_move_of_a_crowded_position_can_be_clicked() {
    let mut table = table(CROWDED);
    let moves = table.settle().game.position().moves();
    assert!(moves.len() > 50);
    for legal in moves {
        let (from, to) = legal.ends().unwrap();
        let sight = table.click(&format!("{from} {to}"));
        assert_eq!(*sight.game.past().next().unwrap().step, shashki_game::Step::Move(legal));
        sight.assert_scene_equals_position();
        table.keys(&[KeyCode::KeyZ]);
        table.settle();
    }
}

#[test]
fn a_route_shows_before_it_is_played_and_another_piece_drops_it() {
    let mut table = table(CROWDED);
    table.click("a1");
    table.point_at(table.pixel("c3"));
    let route = Mark::Route(["a1", "c1", "c3"].map(square).to_vec());
    assert!(table.settle().marks.contains(&route));
    let switched = table.click("f3");
    assert!(!switched.marks.contains(&route));
    assert_eq!(switched.game.past().count(), 0);
    assert!(table.click("g3").position().contains("Wa1,b1,c2,c4,d1,d3,e2,e4,g3"));
}

#[test]
fn the_panel_counts_down_and_undo_counts_back() {
    let mut table = Headless::playing(against_computer(game(corners(), ""), 2));
    table.settle().assert_says("Move 1: 40 moves left");
    table.click("c3 c4").assert_says("Move 2: 39 moves left");
    table.click_label("Undo");
    let undone = table.settle();
    undone.assert_says("Move 1: 40 moves left");
    undone.assert_says("Your move");
}

#[test]
fn going_home_asks_first() {
    let mut table = table("W:Wa4,b4,d1,e1,f1,g1,h1,e2,f2:Bh5,g5,a8,b8,c8,d8,e8,c7,d7:F41");
    assert!(table.click("a4").marks.contains(&Mark::of_game(CornersMark::Danger(square("a3")))));
    table.click("a3").assert_says("loses the game");
    table.click_label("Think again");
    let declined = table.settle();
    assert_eq!(declined.game.past().count(), 0);
    declined.assert_scene_equals_position();
    table.enter("a4-a3");
    table.click_label("Play it anyway");
    table.settle().assert_says("White went back home");
}

#[test]
fn blacks_drawing_reply_is_shown() {
    let sight =
        table("W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30").click("e6 f6");
    sight.assert_scene_equals_position();
    assert!(sight.marks.contains(&Mark::LastMove(["c4", "c3"].map(square).into())));
    sight.assert_says("A draw!");
}

#[test]
fn each_goal_has_the_colour_of_the_side_that_goes_there() {
    let goal = |mark: &Mark| match mark {
        Mark::Goal(side, squares) => Some((*side, squares.contains(&square("h8")))),
        _ => None,
    };
    let goals: Vec<_> = table("").settle().marks.iter().filter_map(goal).collect();
    assert_eq!(goals, [(Side::White, true), (Side::Black, false)]);
}

#[test]
fn near_the_limit_the_pieces_that_must_leave_are_marked() {
    let marked = |number: u32| {
        let position =
            format!("W:Wa1,b1,d4,e4,f4,g4,h4,d3,e3:Ba5,b5,c5,d5,e5,a6,b6,c6,d6:F{number}");
        let marks = table(&position).settle().marks;
        marks
            .iter()
            .filter(|mark| matches!(mark.as_game(), Some(CornersMark::MustLeave(..))))
            .count()
    };
    assert_eq!([30, 31, 40].map(marked), [0, 2, 2]);
}

#[test]
fn squares_that_the_opponent_still_holds_are_counted_apart() {
    let sight = table("W:Wf6,f7,f8,g6,g7,h6,e4,e5,d4:Bh8,a4,b4,c4,a5,b5,c5,d1,d2:F41").settle();
    sight.assert_says("6 of 9");
    sight.assert_says("Black still holds 1 of White's goal squares");
}

#[test]
fn the_race_shows_how_far_each_side_has_come() {
    for (position, race) in [
        ("", "White has come 0% of the way, and Black 0%."),
        (
            "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,e8:F30",
            "White has come 99% of the way, and Black 92%.",
        ),
    ] {
        let mut table = table(position);
        let pictures = all_elements(table.app.world_mut());
        let strip = pictures.iter().find(|picture| picture.name == race).expect(race);
        assert!(strip.rect.bottom() <= table.settle().projection.area.min.y);
    }
}
