//! The games that one button begins.

use shashki_game::{Game, Kind, Level, Participant, PersonId, Player, Role, Seating, Style};
use shashki_learn::suitable_level;
use shashki_rules::board::{BySide, Outcome, Side};

use crate::app::base::settings::NewGame;
use crate::app::games::ui_of;
use crate::app::play::saves::Catalogue;

/// The plain game, whatever the options are, at the level that the person's results lead to.
pub(super) fn easy_game(kind: Kind, person: PersonId, catalogue: &Catalogue) -> Game {
    plain_game(kind, suitable_level(plain_contests(kind, person, catalogue)), Style::Easy)
}

pub(super) fn plain_game(kind: Kind, level: Level, style: Style) -> Game {
    let ui = ui_of(kind);
    let choices = ui.easy_choices(NewGame::easy(level));
    choices.game(ui.start(&choices)).in_role(Role::Contest(style))
}

/// The person's results against the computer at the usual variety, the earliest first.
pub(super) fn plain_contests(
    kind: Kind,
    person: PersonId,
    catalogue: &Catalogue,
) -> impl Iterator<Item = (Level, Outcome, Side)> {
    let plain = ui_of(kind).start(&NewGame::default()).rules().name();
    catalogue.contests(person).filter_map(move |contest| match *contest.opponent {
        Participant::Computer(level) if contest.rules.name() == plain => {
            Some((level, contest.result, contest.side))
        }
        _ => None,
    })
}

/// The level above the one that the game's one person played against.
pub fn next_level(game: &Game) -> Option<Level> {
    match game.seating() {
        Seating::OneSide { opponent: Player::Computer(level), .. } => level.next(),
        _ => None,
    }
}

pub(super) fn against_next_level(last: &Game) -> Option<Game> {
    let mut game = last.again();
    game.players[!last.seating().own_side()?] = Player::Computer(next_level(last)?);
    Some(game)
}

/// The person takes the side to move, against the game's own computer if it had one.
pub(super) fn against_computer(game: Game, choices: &NewGame) -> Game {
    let mut players = BySide::default();
    players[!game.position().turn()] = match game.seating() {
        Seating::OneSide { opponent: computer @ Player::Computer(_), .. } => computer,
        _ => Player::Computer(choices.opponent()),
    };
    game.played_on(players, rand::random())
}
