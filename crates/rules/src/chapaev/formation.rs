//! How the sides line up for a round.

use serde::{Deserialize, Serialize};

use super::table::{DISCS_A_SIDE, RADIUS, SIZE};
use super::{Disc, Layout, Vec2};
use crate::RuleOption;
use crate::board::{BySide, Side};

/// From centre to centre of two discs of a tank, which all but touch.
const TANK_PITCH: f32 = 2.0 * RADIUS + 0.01;

/// How each side's discs stand at the start of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// Eight in a row
    #[default]
    Infantry,
    /// Every other disc a rank forward
    Cavalry,
    /// Two diamonds of four
    Tanks,
    /// The three in that order, a round each
    Parade,
}

impl RuleOption for Formation {
    const NAMES: &[(Self, &str)] = &[
        (Self::Infantry, "infantry"),
        (Self::Cavalry, "cavalry"),
        (Self::Tanks, "tanks"),
        (Self::Parade, "parade"),
    ];
}

impl Formation {
    pub(super) const PARADE: [Self; 3] = [Self::Infantry, Self::Cavalry, Self::Tanks];

    /// Ranks count from zero. With less than a clear rank between them, the sides are infantry.
    pub(super) fn layout(self, ranks: BySide<u8>) -> Layout {
        let reach = self.places().iter().fold(0.0, |most, place| place.y.max(most)) + RADIUS;
        let clear = f32::from(ranks.black - ranks.white) - 2.0 * reach;
        let places = if clear < 1.0 { Self::Infantry.places() } else { self.places() };
        let place = |disc: Disc| {
            let index = usize::from(disc.file);
            let rank = f32::from(ranks[disc.side]) + 0.5;
            match disc.side {
                Side::White => Vec2::new(0.0, rank) + places[index],
                Side::Black => Vec2::new(SIZE.into(), rank) - places[DISCS_A_SIDE - 1 - index],
            }
        };
        Disc::all().map(|disc| (disc, place(disc))).collect()
    }

    /// White's discs from left to right, with y counted from the middle of its rank.
    fn places(self) -> [Vec2; DISCS_A_SIDE] {
        let row = TANK_PITCH * 3.0_f32.sqrt() / 2.0;
        let tank =
            [(-TANK_PITCH / 2.0, row), (0.0, 0.0), (0.0, 2.0 * row), (TANK_PITCH / 2.0, row)];
        std::array::from_fn(|index| match self {
            Self::Infantry | Self::Parade => Vec2::new(index as f32 + 0.5, 0.0),
            Self::Cavalry => Vec2::new(index as f32 + 0.5, (index % 2) as f32),
            Self::Tanks => Vec2::new([2.0, 6.0][index / 4], 0.0) + Vec2::from(tank[index % 4]),
        })
    }
}
