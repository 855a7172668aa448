use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use shashki::app::scene::space::centre_of;
use shashki::app::scene::{Mark, OrbitCamera, Placement};
use shashki_rules::board::Side;

use crate::support::*;

fn table(position: &str) -> Headless {
    let mut table = Headless::playing(game(CHECKERS, position));
    table.settle();
    table
}

#[track_caller]
fn assert_shows(sight: &Sight, position: &str) {
    assert_eq!(sight.position(), position);
    sight.assert_scene_equals_position();
}

#[test]
fn a_whole_game_is_played_with_the_pointer() {
    let mut table = Headless::playing(against_computer(game(CHECKERS, ""), 1));
    let end = table.play_to_the_end();
    end.assert_says("White wins");
    assert_eq!(end.pieces.len(), 24);
    table.click_label("Play again");
    let rematch = table.settle();
    assert_eq!(
        (rematch.game.seating().own_side(), rematch.game.past().count()),
        (Some(Side::Black), 1)
    );
    assert_eq!(table.resource::<OrbitCamera>().seat(), Side::Black);
}

#[test]
fn clicks_drags_fingers_keys_and_typing_all_move() {
    use KeyCode::*;
    let mut table = table("W:Wc3:Bh8");
    assert_shows(&table.click("c3 d4"), "B:Wd4:Bh8");
    assert_shows(&table.drag(table.pixel("h8"), table.pixel("g7")), "W:Wd4:Bg7");
    for (phase, name) in
        [(TouchPhase::Started, "d4"), (TouchPhase::Moved, "c5"), (TouchPhase::Ended, "c5")]
    {
        table.send(TouchInput {
            phase,
            position: table.pixel(name),
            window: table.window,
            force: None,
            id: 1,
        });
    }
    assert_shows(&table.settle(), "B:Wc5:Bg7");
    table.keys(&[ArrowUp, Space, ArrowDown, ArrowRight, Space]);
    assert_shows(&table.settle(), "W:Wc5:Bh6");
    table.enter("c5-d6");
    assert_shows(&table.settle(), "B:Wd6:Bh6");
    assert_eq!(
        table.resource::<OrbitCamera>().seat(),
        Side::White,
        "typed letters are not actions"
    );
}

#[test]
fn moves_entered_faster_than_they_are_shown_are_all_played() {
    let mut table = Headless::playing(against_computer(game(CHECKERS, "W:Wa1:Bh8"), 3));
    table.settle();
    let sight = table.click("a1 b2 b2 a3 a3 b4");
    assert!(sight.position().starts_with("W:Wb4:"), "{}", sight.position());
    sight.assert_scene_equals_position();
}

#[test]
fn the_choices_and_the_last_move_are_marked() {
    let mut table = table("W:Wa1,b2:Bh8");
    assert_eq!(table.settle().marks, [Mark::Movable(centre_of(square("b2")))]);
    let landings = ["a3", "c3"].map(|name| Mark::Landing(square(name)));
    assert!(table.click("b2").marks.ends_with(&landings));
    assert!(table.click("c3").marks.contains(&Mark::LastMove(vec![square("b2"), square("c3")])));
}

#[test]
fn a_dodged_capture_is_refused_and_pointed_at() {
    let sight = table("W:Wa3,g3:Bb4,h8").click("g3 h4");
    assert_shows(&sight, "W:Wa3,g3:Bb4,h8");
    sight.assert_says("Capturing is compulsory");
    assert!(sight.marks.contains(&Mark::MustMove(square("a3"))));
    table("W:Wa1,e5:Bd4,h8").click("e5 f6").assert_says("men capture backwards too");
}

#[test]
fn a_chain_is_finished_by_the_piece_that_began_it() {
    let mut table = table("W:Wa3,g3:Bb4,d6,f4");
    let partway = table.click("a3 c5");
    assert!(partway.piece_on("c5").is_some() && partway.piece_on("b4").unwrap().dimmed);
    let refused = table.click("g3 e5");
    refused.assert_says("the same piece must jump again");
    assert!(refused.marks.contains(&Mark::MustMove(square("c5"))));
    assert_shows(&table.click("e7"), "B:We7,g3:Bf4");
}

#[test]
fn a_chain_can_be_given_up_or_overruled_by_typing() {
    let mut table = table("W:Wa3,g3:Bb4,d6,f4");
    table.click("a3 c5");
    table.keys(&[KeyCode::Escape]);
    assert_shows(&table.settle(), "W:Wa3,g3:Bb4,d6,f4");
    table.click("a3 c5");
    table.enter("g3:c7");
    assert_shows(&table.settle(), "B:Wa3,c7:Bb4");
}

#[test]
fn the_shorter_capture_and_the_round_trip_are_shown_truly() {
    assert_shows(&table("W:WKe3:Bc7,d2,d4,e7").click("e3 c1"), "B:WKc1:Bc7,d4,e7");
    for clicks in ["c1 a3 c5 e3 c1", "c1 e3 c5 a3 c1", "c1 c1"] {
        assert_shows(&table("W:Wc1:Bb2,b4,d2,d4,h8").click(clicks), "B:Wc1:Bh8");
    }
    assert_shows(&table("W:Wb6,g1:Bc7,f2,f4,h8").click("b6 d8"), "B:Wg1,Kd8:Bf2,f4,h8");
}

#[test]
fn the_crown_appears_as_the_man_touches_the_far_row() {
    let mut table = table("W:Wd6:Ba7,e7,g7");
    table.enter("d6:h6");
    let crowned =
        table.wait_until("the crown", |sight| sight.pieces.iter().any(|piece| piece.king));
    assert!(crowned.piece_on("f8").unwrap().king);
    assert!(crowned.piece_on("e7").unwrap().dimmed && !crowned.piece_on("g7").unwrap().dimmed);
    assert_shows(&table.settle(), "B:WKh6:Ba7");
}

#[test]
fn undo_brings_the_victims_back_from_beside_the_board() {
    let beside = |sight: &Sight| {
        sight.pieces.iter().filter(|piece| matches!(piece.placement, Placement::Beside(_))).count()
    };
    let mut table = table("W:Wa1,f6:Bb6,e7,h8");
    assert_eq!(beside(&table.click("f6 a5")), 21);
    table.click_label("Undo");
    let undone = table.settle();
    assert_shows(&undone, "W:Wa1,f6:Bb6,e7,h8");
    assert_eq!(beside(&undone), 19);
    table.keys(&[KeyCode::KeyY]);
    assert_shows(&table.settle(), "B:Wa1,Ka5:Bh8");
}

#[test]
fn a_blocked_side_has_lost_at_once() {
    let sight = table("B:Wb4,c3:Ba5").settle();
    sight.assert_says("White wins");
    sight.assert_says("blocked");
}
