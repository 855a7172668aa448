//! How the sides line up for a round. The formations are in `data/formations.txt`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use super::table::{RADIUS, SIZE};
use super::{Disc, Equipment, Layout, Vec2};
use crate::RuleOption;
use crate::board::{BySide, Side};

static TROOPS: LazyLock<Vec<Troops>> = LazyLock::new(|| {
    let lines = include_str!("../../data/formations.txt").lines();
    let rows = lines.filter(|line| !line.starts_with('#'));
    rows.map(|row| Troops::read(row).expect("a valid formation")).collect()
});

/// The first edition had only this many kinds of troops.
const FIRST_EDITION_TROOPS: usize = 3;
const FIRST_EDITION_PREFIX: &str = "first-edition-";

/// How each side's discs stand at the start of a round: as one kind of troops, or as each in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Formation {
    /// Its place in the data. The parade has none.
    troops: Option<u8>,
    is_first_edition: bool,
}

struct Troops {
    name: &'static str,
    /// White's, from left to right, each with whether it is heavy.
    discs: Vec<(Vec2, bool)>,
    description: &'static str,
}

impl Formation {
    /// Eight in a row.
    pub const INFANTRY: Self = Self { troops: Some(0), is_first_edition: false };
    /// Every kind of troops in turn, a round each.
    pub const PARADE: Self = Self { troops: None, is_first_edition: false };

    /// The formation as games that release 0.2.0 stored were played with it. There the parade has
    /// three kinds of troops, and none of them steps back to make room.
    pub fn in_first_edition(self) -> Self {
        let has_changed =
            self.troops.is_none_or(|nth| (1..FIRST_EDITION_TROOPS).contains(&nth.into()));
        Self { is_first_edition: has_changed, ..self }
    }

    /// Whether it lines up as it did then, and not as it does in a new game.
    pub fn is_first_edition(self) -> bool {
        self.is_first_edition
    }

    /// Its name, for a player.
    pub fn title(self) -> Phrase {
        say!("formation-name", name = self.name().unwrap_or_default().to_owned())
    }

    /// What it looks like, in English.
    pub fn description(self) -> &'static str {
        self.troops.map_or("Each of the others in turn", |nth| TROOPS[usize::from(nth)].description)
    }

    /// After this many rounds it lines up as it did in the first.
    pub fn cycle(self) -> u8 {
        match self.troops {
            Some(_) => 1,
            None if self.is_first_edition => FIRST_EDITION_TROOPS as u8,
            None => TROOPS.len() as u8,
        }
    }

    /// Both sides' discs, for a round at this place in the cycle. Ranks count from zero.
    pub fn line_up(self, place_in_cycle: u8, ranks: BySide<u8>) -> (Layout, Equipment) {
        let wanted = &TROOPS[usize::from(self.troops.unwrap_or(place_in_cycle))];
        match wanted.step_back(ranks) {
            step if step > 0.0 && self.is_first_edition => TROOPS[0].line_up(ranks, 0.0),
            step => wanted.line_up(ranks, step),
        }
    }
}

impl Troops {
    fn read(row: &'static str) -> Option<Self> {
        let disc = |text: &str| {
            let (x, y) = text.trim_end_matches('+').split_once('/')?;
            Some((Vec2::new(x.parse().ok()?, y.parse().ok()?), text.ends_with('+')))
        };
        let mut cells = row.split('|').map(str::trim);
        Some(Self {
            name: cells.next()?,
            discs: cells.next()?.split(' ').map(disc).collect::<Option<_>>()?,
            description: cells.next()?,
        })
    }

    /// How far each side has to stand behind its rank, to leave a clear rank between the two. The
    /// front rows end no further apart than the ranks are.
    fn step_back(&self, ranks: BySide<u8>) -> f32 {
        let depth = self.discs.iter().fold(0.0, |most, (place, _)| place.y.max(most));
        let clear = f32::from(ranks.black - ranks.white) - 2.0 * (depth + RADIUS);
        ((1.0 - clear) / 2.0).ceil().clamp(0.0, depth)
    }

    /// Black's discs are White's, turned about the centre of the board.
    fn line_up(&self, ranks: BySide<u8>, step_back: f32) -> (Layout, Equipment) {
        // Where one side has no room to step back, the other steps back for both.
        let lacking = |room: u8| (step_back - f32::from(room)).max(0.0);
        let shift = lacking(ranks.white) - lacking(SIZE - 1 - ranks.black);
        let mut layout = Layout::default();
        let mut equipment = Equipment::default();
        for (nth, &(place, is_heavy)) in self.discs.iter().enumerate() {
            let place = place - Vec2::Y * step_back;
            for side in Side::BOTH {
                let rank = f32::from(ranks[side]) + 0.5 + shift;
                let (file, centre) = match side {
                    Side::White => (nth, Vec2::new(0.0, rank) + place),
                    Side::Black => {
                        (self.discs.len() - 1 - nth, Vec2::new(SIZE.into(), rank) - place)
                    }
                };
                let disc = Disc { side, file: file as u8 };
                layout[disc] = Some(centre);
                equipment.set_heavy(disc, is_heavy);
            }
        }
        (layout.discs().collect(), equipment)
    }
}

impl Default for Formation {
    fn default() -> Self {
        Self::INFANTRY
    }
}

impl RuleOption for Formation {
    fn named_values() -> impl Iterator<Item = (Self, &'static str)> {
        let named = |(nth, troops): (u8, &Troops)| {
            (Self { troops: Some(nth), is_first_edition: false }, troops.name)
        };
        (0..).zip(TROOPS.iter()).map(named).chain([(Self::PARADE, "parade")])
    }

    fn name(self) -> Option<&'static str> {
        Self::named_values().find(|(value, _)| value.troops == self.troops).map(|(_, name)| name)
    }
}

impl From<Formation> for String {
    fn from(formation: Formation) -> Self {
        let prefix = if formation.is_first_edition { FIRST_EDITION_PREFIX } else { "" };
        format!("{prefix}{}", formation.name().unwrap_or_default())
    }
}

impl TryFrom<String> for Formation {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let formation = match text.strip_prefix(FIRST_EDITION_PREFIX) {
            Some(name) => Self::from_name(name).map(Self::in_first_edition),
            None => Self::from_name(&text),
        };
        formation.ok_or_else(|| format!("there is no formation `{text}`"))
    }
}
