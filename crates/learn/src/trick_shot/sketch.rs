//! A table while it is being set up, when it may still lack discs.

use shashki_rules::board::Side;
use shashki_rules::chapaev::table::{self, DISCS_A_SIDE, RADIUS};
use shashki_rules::chapaev::{Disc, Edge, Position, Rules, Vec2};
use shashki_words::{Phrase, say};

use super::TrickShot;

/// Discs are put down on a grid of this many steps to a square.
const STEPS: f32 = 4.0;

/// Nothing on it overlaps. The default is an empty board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableSketch(Position);

/// What a click puts down.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Disc { side: Side, is_heavy: bool },
    Peg,
    Remove,
}

impl Default for TableSketch {
    fn default() -> Self {
        Self(Position::solo(Default::default(), Default::default()))
    }
}

impl TableSketch {
    pub fn of(shot: &TrickShot) -> Self {
        Self(shot.start)
    }

    /// The discs of a match as they lie. `None` if they are only lined up, and for another game.
    pub fn of_match(position: &shashki_game::Position) -> Option<Self> {
        let shashki_game::Position::Chapaev(now) = position else { return None };
        let has_begun = now.layout != now.start_of_round().layout;
        has_begun.then(|| Self(Position::solo(now.layout, now.equipment)))
    }

    pub fn position(self) -> shashki_game::Position {
        shashki_game::Position::Chapaev(self.0)
    }

    /// The error says what it lacks.
    pub fn trick_shot(self) -> Result<TrickShot, Phrase> {
        TrickShot::new(self.0)
    }

    pub fn has_rail(self, edge: Edge) -> bool {
        self.0.equipment.rails().any(|rail| rail == edge)
    }

    pub fn with_rail(mut self, edge: Edge, has_rail: bool) -> Result<Self, Phrase> {
        self.0.equipment.set_rail(edge, has_rail);
        Self::checked(self.0)
    }

    /// The brush replaces what is there. A second click with the same one takes that off again.
    pub fn clicked(self, clicked: Vec2, brush: Brush) -> Result<Self, Phrase> {
        let mut table = self.0;
        let square = table::square_under(clicked);
        let mut place = (clicked * STEPS).round() / STEPS;
        let mut removed = Brush::Remove;
        if let Some((disc, at)) =
            self.0.layout.discs().find(|(_, at)| at.distance(clicked) < RADIUS)
        {
            removed = Brush::Disc { side: disc.side, is_heavy: table.equipment.is_heavy(disc) };
            table.layout[disc] = None;
            table.equipment.set_heavy(disc, false);
            place = at;
        } else if table.equipment.pegs().any(|peg| peg == square) {
            removed = Brush::Peg;
            table.equipment.set_peg(square, false);
        }
        match brush {
            Brush::Remove => {}
            same if same == removed => {}
            Brush::Peg => table.equipment.set_peg(square, true),
            Brush::Disc { side, is_heavy } => {
                let spare =
                    Disc::all().find(|&disc| disc.side == side && table.layout[disc].is_none());
                let disc = spare.ok_or(say!("trick-shot-too-many", most = DISCS_A_SIDE))?;
                table.layout[disc] = Some(place);
                table.equipment.set_heavy(disc, is_heavy);
            }
        }
        Self::checked(table)
    }

    /// Whatever can be set up can also be read back from its text.
    fn checked(table: Position) -> Result<Self, Phrase> {
        let read = Position::from_fen(Rules::solo(), &table.to_string());
        read.map(Self).map_err(|_| say!("trick-shot-no-room"))
    }
}
