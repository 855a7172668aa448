//! Positions and flicks as text.

use std::fmt;

use shashki_words::{Detail, say};

use super::table::{self, RADIUS, SIZE, TOP_SPEED};
use super::{Disc, Flick, Formation, Layout, Position, QUIET_LIMIT, Rules, Vec2};
use crate::board::fen::{self, Fen};
use crate::board::{BySide, MoveError, PositionError, Side, Square, typed};

/// Discs at rest may press into each other by this much.
const OVERLAP: f32 = 0.03;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fen::write(f, self.turn, |side| {
            let discs = self.layout.discs_of(side);
            discs.map(|(disc, place)| format!("{}{}/{}", disc.letter(), place.x, place.y))
        })?;
        write!(f, ":R{}-{}", self.ranks.white + 1, self.ranks.black + 1)?;
        write!(f, ":Q{}:O{}", self.quiet_flicks, self.opener.letter())?;
        if self.rules.formation == Formation::Parade {
            write!(f, ":P{}", self.parade + 1)?;
        }
        Ok(())
    }
}

impl fmt::Display for Flick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}/{}", self.disc.letter(), self.angle, self.speed)
    }
}

impl Position {
    /// Reads `W:Wa0.5/0.5,…:Ba0.5/7.5,…:R1-8:Q0:OW`. A parade adds `:P1`. The fields after the
    /// lists may be left out.
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let fen = Fen::split(text, &['r', 'q', 'o', 'p'])?;
        let mut layout = Layout::default();
        for side in Side::BOTH {
            for item in &fen.lists[side] {
                let text = Detail::quoted(item);
                let Some((disc, place)) = placed_disc(side, item) else {
                    return Err(say!("chapaev-bad-disc", text = text).into());
                };
                let touches =
                    |(_, other): (_, Vec2)| other.distance(place) < 2.0 * RADIUS - OVERLAP;
                if layout[disc].is_some() {
                    return Err(say!("chapaev-disc-twice", text = text).into());
                } else if table::room_to_edge(place) < 0.0 {
                    return Err(fen::off_board(item));
                } else if layout.discs().any(touches) {
                    return Err(say!("chapaev-discs-overlap", text = text).into());
                }
                layout[disc] = Some(place);
            }
        }
        let formations =
            if rules.formation == Formation::Parade { Formation::PARADE.len() as u8 } else { 1 };
        let position = Self {
            parade: fen.number('p', 1..=formations)?.unwrap_or(1) - 1,
            rules,
            layout: layout.discs().collect(),
            turn: fen.turn,
            ranks: fen.field('r', ranks)?.unwrap_or(rules.length.first_ranks()),
            quiet_flicks: fen.number('q', 0..=QUIET_LIMIT)?.unwrap_or(0),
            opener: fen.field('o', fen::side_named)?.unwrap_or(fen.turn),
        };
        Ok(position.next_round().unwrap_or(position))
    }

    /// Reads `d@90/20`, or `d1 90 20`: a disc, an angle and a speed. The disc is named by the file
    /// on which it began the round, or by the square on which it stands.
    pub fn read_flick(&self, text: &str) -> Result<Flick, MoveError> {
        let parts = text.split(|c: char| c.is_whitespace() || matches!(c, '@' | '/' | '°'));
        let parts: Vec<_> = parts.map(typed::tidy).filter(|part| !part.is_empty()).collect();
        let unreadable =
            || MoveError::Unreadable(say!("chapaev-unreadable", text = Detail::quoted(text)));
        let [name, angle, speed] = parts.as_slice() else { return Err(unreadable()) };
        let (angle, speed) = number(angle).zip(number(speed)).ok_or_else(unreadable)?;
        if speed <= 0.0 || speed > TOP_SPEED {
            return Err(MoveError::illegal(say!("chapaev-bad-speed", top = TOP_SPEED as u8)));
        }
        let is_named = |&(disc, place): &(Disc, Vec2)| match Square::named(name) {
            Some(square) => table::square_under(place) == square,
            None => *name == disc.letter().to_string(),
        };
        let named = self.layout.discs_of(self.turn).filter(is_named);
        let flicks: Vec<_> =
            named.map(|(disc, _)| Flick::new(disc, angle % 360.0, speed)).collect();
        match flicks.as_slice() {
            [] => Err(MoveError::illegal(say!("chapaev-no-disc", text = Detail::quoted(name)))),
            [only] => Ok(*only),
            several => Err(MoveError::Ambiguous(several.iter().map(Flick::to_string).collect())),
        }
    }
}

impl Layout {
    /// Whether a flick could leave the discs so: none has come back, and none lies on another.
    pub fn can_follow(&self, before: &Self) -> bool {
        // The physics may stop while two discs are still being pushed apart.
        let nearest = 2.0 * RADIUS - 3.0 * OVERLAP;
        self.discs().all(|(disc, place)| {
            let is_apart =
                |(other, at): (Disc, Vec2)| other == disc || at.distance(place) >= nearest;
            before[disc].is_some()
                && table::room_to_edge(place) >= 0.0
                && self.discs().all(is_apart)
        })
    }

    /// The discs that have moved or fallen since `before`, such as `Wd3.5/6.2 Bd`.
    pub fn changes_since(&self, before: &Self) -> String {
        let change = |disc: Disc| {
            let place = self[disc].map(|place| format!("{}/{}", place.x, place.y));
            format!("{}{}{}", disc.side.letter(), disc.letter(), place.unwrap_or_default())
        };
        let changed = Disc::all().filter(|&disc| self[disc] != before[disc]);
        changed.map(change).collect::<Vec<_>>().join(" ")
    }

    /// Applies such changes, if each is of a disc that is on the board and leaves it there or out.
    pub fn with_changes(mut self, changes: &str) -> Option<Self> {
        for change in changes.split_whitespace().map(typed::tidy) {
            let (side, item) = change.split_at_checked(1)?;
            let side = fen::side_named(side)?;
            let (disc, _) =
                self.discs_of(side).find(|(disc, _)| item.starts_with(disc.letter()))?;
            self[disc] = match item.len() {
                1 => None,
                _ => Some(
                    placed_disc(side, item).filter(|(_, at)| table::room_to_edge(*at) >= 0.0)?.1,
                ),
            };
        }
        Some(self.discs().collect())
    }
}

/// Takes a decimal comma as well as a point.
fn number(text: &str) -> Option<f32> {
    text.replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite())
}

fn placed_disc(side: Side, item: &str) -> Option<(Disc, Vec2)> {
    let disc = Disc::all().find(|disc| disc.side == side && item.starts_with(disc.letter()))?;
    let (x, y) = item[1..].split_once('/')?;
    Some((disc, Vec2::new(number(x)?, number(y)?)))
}

fn ranks(text: &str) -> Option<BySide<u8>> {
    let (white, black) = text.split_once('-')?;
    let from_zero = |rank: &str| rank.parse::<u8>().ok()?.checked_sub(1);
    let ranks = BySide { white: from_zero(white)?, black: from_zero(black)? };
    (ranks.white < ranks.black && ranks.black < SIZE).then_some(ranks)
}
