//! Where one piece can go, by a step or a chain of jumps.

use super::squares::SquareSet;
use super::{Jumps, Rules};

/// Joins what `$reach` gives for each direction. They are spelled out, so that every shift is
/// compiled for a constant direction.
macro_rules! every_way {
    ($diagonals:expr, $way:ident => $reach:expr) => {{
        let straight = every_way!($way => $reach; (0, 1), (1, 0), (0, -1), (-1, 0));
        if $diagonals {
            straight | every_way!($way => $reach; (1, 1), (1, -1), (-1, -1), (-1, 1))
        } else {
            straight
        }
    }};
    ($way:ident => $reach:expr; $($each:expr),*) => {
        $({ let $way = $each; $reach })|*
    };
}

/// The board as a moving piece finds it. The square that it left is empty.
pub struct Terrain<S> {
    rules: Rules,
    from: S,
    others: S,
}

impl<S: SquareSet> Terrain<S> {
    #[inline(always)]
    pub(super) fn new(rules: Rules, occupied: S, from: u8) -> Self {
        let from = S::only(from);
        Self { rules, from, others: occupied & !from }
    }

    /// Where the piece can go, by a step or a chain of jumps.
    #[inline(always)]
    pub fn destinations(&self) -> S {
        let mut seen = self.from;
        let mut wave = self.from;
        while wave.any() {
            wave = self.inlined_jumps(wave) & !seen;
            seen = seen | wave;
        }
        (seen ^ self.from) | self.steps()
    }

    /// The start and every landing of the shortest way to `to`, which must be a destination.
    pub(super) fn route(&self, to: u8) -> Vec<u8> {
        let mut waves = vec![self.from];
        if !self.steps().has(to) {
            let mut seen = self.from;
            let mut wave = self.jumps(self.from);
            while wave.any() && !wave.has(to) {
                waves.push(wave);
                seen = seen | wave;
                wave = self.jumps(wave) & !seen;
            }
        }
        let mut route = vec![to];
        // Every jump can be made in reverse, so the way back is found by jumping.
        for &wave in waves[1..].iter().rev() {
            route.extend((self.jumps(S::only(route[route.len() - 1])) & wave).pop());
        }
        route.extend(self.from.indices());
        route.reverse();
        route
    }

    #[inline(always)]
    fn steps(&self) -> S {
        neighbours(self.rules, self.from) & !self.others
    }

    /// Where one jump lands from any of `starts`.
    #[inline(never)]
    pub(super) fn jumps(&self, starts: S) -> S {
        self.inlined_jumps(starts)
    }

    /// This is a lot of code, so only the generator has its own copy.
    #[inline(always)]
    fn inlined_jumps(&self, starts: S) -> S {
        let diagonals = self.rules.diagonals;
        match self.rules.jumps {
            Jumps::Short => every_way!(diagonals, way => self.landings(starts, way, 1)),
            Jumps::Symmetric => {
                every_way!(diagonals, way => self.landings(starts, way, (S::SIZE - 1) / 2))
            }
        }
    }

    /// Finds the hurdles at each distance, and then carries each as far again, the furthest first.
    #[inline(always)]
    fn landings(&self, starts: S, way: (i8, i8), longest_run_up: u8) -> S {
        const LONGEST_RUN_UP: usize = 7;
        let mut running = starts;
        let mut hurdles = [S::EMPTY; LONGEST_RUN_UP];
        let hurdles = &mut hurdles[..usize::from(longest_run_up)];
        for hurdle in hurdles.iter_mut() {
            let next = running.shifted(way);
            *hurdle = next & self.others;
            running = next & !self.others;
        }
        let mut flying = S::EMPTY;
        for &hurdle in hurdles.iter().rev() {
            flying = (flying | hurdle).shifted(way) & !self.others;
        }
        flying
    }
}

/// Every square one step from any of `squares`.
#[inline(always)]
pub fn neighbours<S: SquareSet>(rules: Rules, squares: S) -> S {
    every_way!(rules.diagonals, way => squares.shifted(way))
}
