//! The game in words that are meant to be heard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::{Position, Step};
use shashki_rules::board::{Outcome, Side, Square};
use shashki_words::{Phrase, say};

use crate::app::base::{Reading, RosterFile};
use crate::app::games::{GameSummary, ui_of};
use crate::app::menu::panel::clock_of;
use crate::app::scene::space::centre_of;
use crate::app::scene::{Grid, SquareNumbers};
use crate::app::session::Session;

#[derive(SystemParam)]
pub struct Speech<'w> {
    session: Res<'w, Session>,
    summary: Res<'w, GameSummary>,
    grid: Res<'w, Grid>,
    numbers: Res<'w, SquareNumbers>,
    roster: Res<'w, RosterFile>,
}

impl Speech<'_> {
    /// Which game this is, and who plays it.
    pub fn opening(&self) -> impl Iterator<Item = Phrase> {
        let game = self.session.game();
        let rules = game.start().rules();
        let own = game.seating().own_side().filter(|_| !self.session.is_lesson());
        let players = own.map(|side| {
            let opponent = self.roster.contents.name_of_participant(&game.participant(!side));
            say!("spoken-players", side = side, opponent = opponent)
        });
        [ui_of(rules.kind()).title(rules)].into_iter().chain(players)
    }

    /// Any step but a move is an ending, which [`Self::standing`] tells.
    pub fn step(&self, before: &Position, step: &Step) -> Option<Phrase> {
        let Step::Move(played) = step else { return None };
        let text = ui_of(before.kind()).spoken_move(before, played);
        Some(say!("labelled", label = say!("side", side = before.turn()), value = text))
    }

    pub fn last_move(&self) -> Phrase {
        let last = self.session.shown_past().find_map(|turn| self.step(turn.before, turn.step));
        last.map_or(say!("spoken-no-moves"), |text| say!("spoken-last-move", text = text))
    }

    /// How the game has ended, or else whose turn it is, if that is someone's at this screen.
    pub fn standing(&self) -> Vec<Phrase> {
        let session = &self.session;
        let own = session.game().seating().own_side();
        if let Some(ending) = session.shown_ending() {
            let has_won = own.is_some_and(|own| ending.outcome == Outcome::Win(own));
            let result = [ending.outcome.phrase(), ending.explanation()];
            return result.into_iter().chain(has_won.then(|| say!("finale-win"))).collect();
        } else if !session.is_local_turn() || session.is_lesson() {
            return Vec::new();
        }
        let turn = match own {
            Some(_) if session.is_live() => say!("turn-yours"),
            _ => say!("turn", side = session.shown_position().turn()),
        };
        self.summary.warnings.iter().cloned().chain([turn]).collect()
    }

    /// The square's name, and what stands on it.
    pub fn square(&self, square: Square) -> Phrase {
        let name = self.numbers.name_of(square);
        match self.piece_on(square) {
            Some((side, king)) => {
                say!("spoken-piece", square = name, side = side, king = u8::from(king))
            }
            None => say!("spoken-empty", square = name),
        }
    }

    /// Where the piece can go that has come by this route.
    pub fn chosen(&self, route: &[Square]) -> Option<Phrase> {
        let square = self.numbers.name_of(*route.last()?);
        let routes = self.session.shown_position().moves().into_iter().map(|legal| legal.squares());
        let onward = routes.filter_map(|legal| legal.strip_prefix(route)?.first().copied());
        let mut landings = Vec::from_iter(onward.map(|square| self.numbers.name_of(square)));
        landings.sort();
        landings.dedup();
        Some(say!("spoken-chosen", square = square, landings = landings.join(", ")))
    }

    pub fn reading(&self, reading: Reading) -> Vec<Phrase> {
        let position = self.session.shown_position();
        let is_aimed = position.kind().features().aiming;
        match reading {
            Reading::Position => {
                let pieces = Side::BOTH.into_iter().flat_map(|side| {
                    let tally = self.summary.tallies[side].clone();
                    if is_aimed {
                        tally.map(|tally| of_side(side, tally))
                    } else {
                        Some(self.pieces(side))
                    }
                });
                let turn = self
                    .session
                    .shown_ending()
                    .is_none()
                    .then(|| say!("turn", side = position.turn()));
                pieces.chain(self.summary.remarks.iter().cloned()).chain(turn).collect()
            }
            Reading::LastMove => vec![self.last_move()],
            Reading::Clocks => {
                let clock = |side| {
                    let seconds = clock_of(&self.session, side)?.left.as_secs() as u32;
                    Some(of_side(
                        side,
                        say!("spoken-time", minutes = seconds / 60, seconds = seconds % 60),
                    ))
                };
                let clocks = Vec::from_iter(Side::BOTH.into_iter().filter_map(clock));
                if clocks.is_empty() { vec![say!("spoken-no-clocks")] } else { clocks }
            }
            Reading::Moves if self.session.shown_ending().is_some() => {
                vec![say!("refusal-game-over")]
            }
            Reading::Moves if is_aimed => {
                vec![ui_of(position.kind()).typing_help(position.rules())]
            }
            Reading::Moves => {
                let moves = Vec::from_iter(position.moves().iter().map(ToString::to_string));
                vec![say!("spoken-moves", moves = moves.join(", "))]
            }
        }
    }

    fn pieces(&self, side: Side) -> Phrase {
        let names = |king| {
            let squares = Square::all(self.grid.size)
                .filter(|&square| self.piece_on(square) == Some((side, king)));
            Vec::from_iter(squares.map(|square| self.numbers.name_of(square))).join(", ")
        };
        let (men, kings) = (names(false), names(true));
        let text = match (men.is_empty(), kings.is_empty()) {
            (true, true) => say!("tally-pieces", count = 0_u8),
            (false, true) => say!("verbatim", text = men),
            (true, false) => say!("spoken-kings", kings = kings),
            (false, false) => say!("spoken-men-and-kings", men = men, kings = kings),
        };
        of_side(side, text)
    }

    /// Its side, and whether it is a king.
    fn piece_on(&self, square: Square) -> Option<(Side, bool)> {
        let position = self.session.shown_position();
        let pieces = ui_of(position.kind()).arrangement(position);
        let found = pieces.on_board().find(|&(_, at, _)| at == centre_of(square));
        found.map(|(side, _, king)| (side, king))
    }
}

fn of_side(side: Side, text: Phrase) -> Phrase {
    say!("labelled", label = say!("side", side = side), value = text)
}
