//! Where one piece can go, by a step or a chain of jumps.

use super::{Jumps, Rules, SIZE};
use crate::board::bits::Bits;

/// The board as a moving piece finds it. The square that it left is empty.
pub struct Terrain {
    rules: Rules,
    from: u64,
    others: u64,
}

impl Terrain {
    pub fn new(rules: Rules, occupied: u64, from: u64) -> Self {
        Self { rules, from, others: occupied & !from }
    }

    pub fn destinations(&self) -> u64 {
        self.waves().fold(self.steps(), |all, wave| all | wave)
    }

    /// The start and every landing of the shortest way to `to`, which must be a destination.
    pub fn route(&self, to: u64) -> Vec<u64> {
        let mut route = vec![to];
        if self.steps() & to == 0 {
            let nearer: Vec<_> = self.waves().take_while(|wave| wave & to == 0).collect();
            // Every jump can be made in reverse, so the way back is found by jumping.
            for wave in nearer.into_iter().rev() {
                route.push((self.jumps(route[route.len() - 1]) & wave).lowest());
            }
        }
        route.push(self.from);
        route.reverse();
        route
    }

    fn steps(&self) -> u64 {
        neighbours(self.rules, self.from) & !self.others
    }

    /// The squares first reached by one jump, then by two, and so on.
    fn waves(&self) -> impl Iterator<Item = u64> {
        let (mut seen, mut wave) = (self.from, self.from);
        std::iter::from_fn(move || {
            wave = self.jumps(wave) & !seen;
            seen |= wave;
            wave.any().then_some(wave)
        })
    }

    /// Where one jump lands from any of `starts`.
    pub fn jumps(&self, starts: u64) -> u64 {
        let longest_run_up = match self.rules.jumps {
            Jumps::Symmetric => (SIZE - 1) / 2,
            Jumps::Short => 1,
        };
        let mut landings = 0;
        for &way in self.rules.directions() {
            let mut running = starts;
            for distance in 1..=longest_run_up {
                let next = shifted(running, way);
                let hurdles = next & self.others;
                landings |= (0..distance).fold(hurdles, |at, _| shifted(at, way) & !self.others);
                running = next & !self.others;
            }
        }
        landings
    }
}

/// Every square one step from any of `squares`.
pub fn neighbours(rules: Rules, squares: u64) -> u64 {
    rules.directions().iter().fold(0, |all, &way| all | shifted(squares, way))
}

fn shifted(squares: u64, (files, ranks): (i8, i8)) -> u64 {
    const FILE_A: u64 = 0x0101_0101_0101_0101;
    let would_wrap = match files {
        -1 => FILE_A,
        1 => FILE_A << 7,
        _ => 0,
    };
    (squares & !would_wrap).shift(i32::from(ranks * SIZE as i8 + files))
}
