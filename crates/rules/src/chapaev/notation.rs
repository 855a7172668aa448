//! Positions and flicks as text.

use std::fmt;

use shashki_words::{Detail, say};

use super::position::TURN_QUOTA;
use super::table::{self, RADIUS, SIZE, TOP_SPEED};
use super::{Disc, Edge, Equipment, Flick, Layout, Position, QUIET_LIMIT, Rules, Vec2};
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
        let heavy = self.layout.discs().filter(|&(disc, _)| self.equipment.is_heavy(disc));
        write_list(
            f,
            'H',
            heavy.map(|(disc, _)| format!("{}{}", disc.side.letter(), disc.letter())),
        )?;
        write_list(f, 'G', self.equipment.pegs())?;
        write_list(f, 'L', self.equipment.rails().map(Edge::name))?;
        if self.is_solo() {
            return Ok(());
        }
        write!(f, ":R{}-{}", self.ranks.white + 1, self.ranks.black + 1)?;
        write!(f, ":Q{}:O{}", self.quiet_flicks, self.opener.letter())?;
        if self.rules.formation.cycle() > 1 {
            write!(f, ":P{}", self.parade + 1)?;
        }
        write_list(f, 'T', self.quota)
    }
}

/// An empty list is left out.
fn write_list(
    f: &mut fmt::Formatter,
    tag: char,
    items: impl IntoIterator<Item: ToString>,
) -> fmt::Result {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    if items.is_empty() { Ok(()) } else { write!(f, ":{tag}{}", items.join(",")) }
}

impl fmt::Display for Flick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}/{}", self.disc.letter(), self.angle, self.speed)
    }
}

impl Position {
    /// Reads `W:Wa0.5/0.5,…:Ba0.5/7.5,…:R1-8:Q0:OW`. A parade adds `:P1`, and the fair
    /// rule `:T2` for the discs that the turn may still take. Heavy discs, pegs and rails are written
    /// `:HWa,Bc:Gd4,e5:Lleft,far`. The fields after the lists may be left out.
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let fen = Fen::split(text, &['r', 'q', 'o', 'p', 't', 'h', 'g', 'l'])?;
        let equipment = equipment(&fen)?;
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
                } else if equipment.clearance(place) < RADIUS - OVERLAP {
                    return Err(say!("chapaev-disc-on-obstacle", text = text).into());
                }
                layout[disc] = Some(place);
            }
        }
        if let Some(missing) =
            Disc::all().find(|&disc| equipment.is_heavy(disc) && layout[disc].is_none())
        {
            let text = format!("{}{}", missing.side.letter(), missing.letter());
            return Err(say!("chapaev-heavy-missing", text = text).into());
        }
        let mut position = Self {
            parade: fen.number('p', 1..=rules.formation.cycle())?.unwrap_or(1) - 1,
            rules,
            layout: layout.discs().collect(),
            equipment,
            turn: fen.turn,
            quota: None,
            ranks: fen.field('r', ranks)?.unwrap_or(rules.length.first_ranks()),
            quiet_flicks: fen.number('q', 0..=QUIET_LIMIT)?.unwrap_or(0),
            opener: fen.field('o', fen::side_named)?.unwrap_or(fen.turn),
        };
        let stated = fen.number('t', 1..=TURN_QUOTA)?;
        let start = position.start_of_round();
        let is_opening = position.layout == start.layout && position.turn == start.turn;
        position.quota = match position.quota_of_a_turn() {
            Some(_) if stated.is_some() => stated,
            Some(_) if is_opening => start.quota,
            whole_turn => whole_turn,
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

fn equipment(fen: &Fen) -> Result<Equipment, PositionError> {
    fn list<T>(fen: &Fen, tag: char, read: fn(&str) -> Option<T>) -> Result<Vec<T>, PositionError> {
        Ok(fen.field(tag, |items| items.split(',').map(read).collect())?.unwrap_or_default())
    }
    let disc = |text: &str| {
        let (side, letter) = text.split_at_checked(1)?;
        let side = fen::side_named(side)?;
        Disc::all().find(|disc| disc.side == side && letter == disc.letter().to_string())
    };
    let mut equipment = Equipment::default();
    for heavy in list(fen, 'h', disc)? {
        equipment.set_heavy(heavy, true);
    }
    for peg in list(fen, 'g', |name| fen::square(name, SIZE).ok())? {
        equipment.set_peg(peg, true);
    }
    for rail in list(fen, 'l', |name| Edge::ALL.into_iter().find(|edge| edge.name() == name))? {
        equipment.set_rail(rail, true);
    }
    Ok(equipment)
}

fn ranks(text: &str) -> Option<BySide<u8>> {
    let (white, black) = text.split_once('-')?;
    let from_zero = |rank: &str| rank.parse::<u8>().ok()?.checked_sub(1);
    let ranks = BySide { white: from_zero(white)?, black: from_zero(black)? };
    (ranks.white < ranks.black && ranks.black < SIZE).then_some(ranks)
}
