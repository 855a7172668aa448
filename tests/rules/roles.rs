//! The role of an old save, and the level that suits a player's results.

use shashki_game::{Level, PersonId, Role, Style};
use shashki_learn::suitable_level;
use shashki_records::{restore, saved_text};
use shashki_rules::board::{Outcome, Side};

const CONTEST: Role = Role::Contest(Style::Usual);
const PRACTICE: Role = Role::Practice(Style::Usual);

#[test]
fn a_save_in_format_1_gets_its_role_and_its_player_from_its_tags() {
    let opened = |tags: &str, moves: &str| {
        let text = format!(
            "[ShashkiFormat \"1\"] [Seed \"1\"] [Cursor \"1\"] [GameType \"25\"] {tags} {moves} *"
        );
        let game = restore(text.as_bytes()).unwrap();
        (game.role.clone(), game.owners().map(|PersonId(place)| place).collect::<Vec<_>>())
    };
    for (tags, role, owners) in [
        (r#"[Mode "play"]"#, CONTEST, &[0][..]),
        (r#"[Mode "play"] [WhiteLevel "3"] [BlackLevel "4"]"#, CONTEST, &[]),
        (r#"[Mode "play"] [WhitePerson "2"] [BlackPerson "1"]"#, CONTEST, &[2, 1]),
        (r#"[Mode "play"] [WhitePerson "1"] [Easy "yes"]"#, Role::Contest(Style::Easy), &[1]),
        (r#"[Mode "play"] [WhitePerson "1"] [Retry "yes"]"#, PRACTICE, &[1]),
        (r#"[Mode "play"] [Easy "yes"] [Retry "yes"]"#, Role::Practice(Style::Easy), &[0]),
        (r#"[Mode "play"] [FEN "W:Wc3:Bh8"]"#, PRACTICE, &[0]),
        (r#"[Mode "study"]"#, Role::Study, &[]),
    ] {
        assert_eq!(opened(tags, "1. c3-d4"), (role, owners.to_vec()), "{tags}");
    }
    let friend = restore(include_bytes!("../data/games/friend-1.pdn")).unwrap();
    assert_eq!(friend.remote().unwrap().series, "guest-3b958545abb960ea");
}

#[test]
fn saves_in_format_2_open_whole() {
    for (name, role, owners) in [
        ("easy", Role::Contest(Style::Easy), [PersonId(1)]),
        ("practice", PRACTICE, [PersonId(1)]),
        ("study", Role::Study, [PersonId(1)]),
        ("whole", CONTEST, [PersonId(0)]),
    ] {
        let text = std::fs::read_to_string(format!("tests/data/games/{name}-2.pdn")).unwrap();
        let game = restore(text.as_bytes()).unwrap();
        assert_eq!((saved_text(&game), &game.role), (text, &role));
        assert!(game.owners().eq(owners) && game.source.is_some() == game.is_study());
    }
}

#[test]
fn the_suitable_level_rises_with_a_win_and_falls_with_two_losses() {
    let after = |results: &[(u8, char)]| {
        let games = results.iter().map(|&(level, result)| {
            let outcome = match result {
                '+' => Outcome::Win(Side::Black),
                '-' => Outcome::Win(Side::White),
                _ => Outcome::Draw,
            };
            (Level::try_from(level).unwrap(), outcome, Side::Black)
        });
        u8::from(suitable_level(games))
    };
    assert_eq!(after(&[(1, '-'), (1, '-'), (1, '=')]), 1);
    assert_eq!(after(&[(1, '+'), (1, '+'), (9, '-'), (9, '-')]), 2);
    assert_eq!(after(&[(5, '+'), (6, '-'), (6, '-'), (5, '-')]), 5);
    assert_eq!(after(&[(10, '+')]), 10);
}
